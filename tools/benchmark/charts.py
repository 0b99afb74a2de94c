"""A chart for each section of the report."""
from __future__ import annotations

from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from .results import Result

# Okabe and Ito's colours, which readers with any common colour blindness can tell apart.
COLOURS = ["#999999", "#e69f00", "#56b4e9", "#0072b2", "#009e73", "#d55e00", "#cc79a7"]


def draw_bars(axes: Axes, runs: dict[str, list[Result]], regimes: list[str]) -> None:
    width = 0.8 / len(runs)
    for i, (technique, results) in enumerate(runs.items()):
        medians, tails = zip(*(result.figures["shadow_ms"] for result in results))
        axes.bar(
            [regimes.index(r.regime) + (i + 0.5) * width - 0.4 for r in results],
            medians,
            width,
            label=technique,
            color=COLOURS[i % len(COLOURS)],
            error_kw={"lw": 0.8},
            yerr=[[0] * len(results), [tail - m for m, tail in zip(medians, tails)]],
        )
    axes.set_xticks(range(len(regimes)), regimes)
    axes.set_ylabel("ms: median, with the 99th percentile")


def draw_lines(axes: Axes, runs: dict[str, list[Result]]) -> None:
    for i, (technique, results) in enumerate(runs.items()):
        axes.plot(
            [r.amount for r in results],
            [r.median("shadow_ms") for r in results],
            "o-",
            label=technique,
            color=COLOURS[i % len(COLOURS)],
        )
    axes.set_xscale("log")
    axes.set_ylabel("ms: median")


def draw(results: list[Result], file: Path) -> None:
    """Of one scene at one size, or of one sweep."""
    runs: dict[str, list[Result]] = {}
    for result in results:
        runs.setdefault(result.technique, []).append(result)
    first = results[0]

    figure = Figure(figsize=(8, 4), layout="constrained")
    axes = figure.subplots()
    if first.amount is None:
        draw_bars(axes, runs, list(dict.fromkeys(result.regime for result in results)))
    else:
        draw_lines(axes, runs)
        axes.set_xlabel(first.scene)
    axes.set_yscale("log")
    axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axes.yaxis.set_major_formatter("{x:g}")
    axes.yaxis.set_minor_formatter("")
    axes.grid(axis="y", alpha=0.3)
    axes.set_axisbelow(True)
    axes.spines[["top", "right"]].set_visible(False)
    subject = first.scene if first.amount is None else first.regime
    axes.set_title(f"{subject}, {first.size}, {first.gpu}".replace("$", r"\$"), fontsize=10)
    axes.legend(frameon=False, fontsize=9, loc="upper center", bbox_to_anchor=(0.5, -0.14), ncol=4)
    save(figure, file)


def save(figure: Figure, file: Path) -> None:
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "vsm"}):
        figure.savefig(file, metadata={"Date": None, "Creator": None})
