"""The two charts of a turning sun."""
from __future__ import annotations

from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from .charts import COLOURS, save

Point = tuple[int, float, float]  # minutes in a day, milliseconds, and error in percent


def draw_hours(frames: list[dict[str, Any]], gpu: str, file: Path) -> None:
    """Of one whole day. The first frames build shaders, and are left out."""
    hours = [24 * i / len(frames) for i in range(len(frames))][3:]
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    time, pages = figure.subplots(2, sharex=True)
    time.plot(hours, [frame["shadow_ms"] for frame in frames[3:]], color=COLOURS[3])
    time.set(ylabel="ms", ylim=(0, None), title=f"Chapter 12 on {gpu}")
    for name, style in (
        ("requested", {"lw": 4, "color": COLOURS[2]}),
        ("drawn", {"lw": 1.2, "color": COLOURS[5]}),
    ):
        pages.plot(hours, [frame[f"pages_{name}"] for frame in frames[3:]], label=name, **style)
    pages.set(xlabel="hour", ylabel="pages", ylim=(0, None), xticks=range(0, 25, 3))
    pages.legend(frameon=False)
    save(figure, file)


def draw_strategies(points: dict[str, list[Point]], gpu: str, file: Path) -> None:
    """A panel for each length of day."""
    days = [minutes for minutes, _, _ in next(iter(points.values()))]
    figure = Figure(figsize=(10, 3.8), layout="constrained")
    panels = figure.subplots(1, len(days), sharex=True, sharey=True)
    for i, (strategy, runs) in enumerate(points.items()):
        style = {
            "color": COLOURS[(i + 5) % len(COLOURS)],
            "marker": "*o+sv^xDP"[i % 9],
            "ls": "",
            "ms": 7 if i else 14,
        }
        for panel, (minutes, cost, error) in zip(panels, runs):
            panel.plot(cost, error, label=strategy, **style)
            panel.set(xscale="log", yscale="log", title=f"a day of {minutes} min", xlabel="mean ms")
    for axis in (panels[0].xaxis, panels[0].yaxis):
        axis.set_major_locator(LogLocator(subs=(1, 3)))
        axis.set_major_formatter("{x:g}")
        axis.set_minor_formatter("")
    panels[0].set_ylabel("error, %")
    panels[-1].legend(frameon=False, fontsize=9, loc="upper left", bbox_to_anchor=(1, 1))
    figure.suptitle(gpu, fontsize=10)
    save(figure, file)
