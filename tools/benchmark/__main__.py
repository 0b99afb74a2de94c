"""Measures scenes x regimes x techniques, and writes tables and charts."""
from __future__ import annotations

import argparse
import subprocess
import sys
from pathlib import Path
from typing import Any

from . import plan, results, tables
from .results import Result

BUILD = Path(__file__).resolve().parents[2] / "build"


def parse() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        "./run bench",
        description=__doc__,
        allow_abbrev=False,
        epilog="--camera, --sun, --fov, --set and --preset work as they do for a chapter.",
    )
    several: dict[str, Any] = {"nargs": "+", "action": "extend"}
    parser.add_argument("--scene", help="built-in scenes or model files, with no sweeps", **several)
    parser.add_argument(
        "--size", metavar="WxH", help="1920x1080 and 3840x2160 by default", **several
    )
    parser.add_argument("--regime", choices=plan.REGIMES, **several)
    parser.add_argument("--technique", metavar="CHAPTER[:NAME=VALUE]", **several)
    parser.add_argument(
        "--sweep", choices=list(plan.SWEEPS), help="these, with no scenes", **several
    )
    parser.add_argument("--frames", type=int, default=120, help="of each run")
    parser.add_argument("--seconds", type=float, default=10, help="after which a run is cut short")
    parser.add_argument(
        "--small",
        action="store_true",
        help="640x360, and sweeps a hundredth the size; the default with no GPU",
    )
    parser.add_argument("--out", type=Path, default=BUILD / "benchmark", help="the report's folder")
    parser.add_argument(
        "--report",
        type=Path,
        metavar="JSON",
        help="measure nothing; write the report of an earlier results.json",
    )
    parser.add_argument(
        "--program", type=Path, default=BUILD / "bin" / "vsm_bench", help=argparse.SUPPRESS
    )
    return parser.parse_known_args()


def calls_of(options: argparse.Namespace) -> list[plan.Call]:
    small = options.small or "llvmpipe" in plan.gpu_name(options.program)
    sizes = options.size or (["640x360"] if small else plan.SIZES)
    scenes = options.scene or ([] if options.sweep else plan.SCENES)
    sweeps = options.sweep or ([] if options.scene or options.regime else plan.USUAL_SWEEPS)
    calls = plan.scene_calls(scenes, sizes, options.regime or plan.REGIMES)
    for sweep in sweeps:
        calls += plan.sweep_calls(sweep, sizes[0], 0.01 if small else 1)
    return calls


def measure_all(options: argparse.Namespace, common: list[str]) -> list[Result]:
    """Saves after each run, so that a benchmark that is stopped loses none."""
    measured: list[Result] = []
    common = ["--frames", str(options.frames), "--seconds", str(options.seconds), *common]
    for call in calls_of(options):
        for result in plan.measure(
            options.program, call, options.technique or plan.TECHNIQUES, common
        ):
            measured.append(result)
            results.save(measured, options.out / "results.json")
            print(
                f"{result.scene:24} {result.size:10} {tables.label(result)[0]:9} "
                f"{result.technique:24} {result.median('shadow_ms'):9.3f} ms",
                flush=True,
            )
    return measured


def write_report(measured: list[Result], folder: Path) -> None:
    from . import charts  # it takes a second to load, and mistakes should be named at once

    sections: dict[tuple[str, str], list[Result]] = {}
    for result in measured:
        sections.setdefault((result.scene, result.size), []).append(result)
    parts = [
        f"# Shadows on {tables.text(measured[0].gpu)}",
        "Counts are medians over the frames. docs/performance.md gives the method.",
    ]
    for number, section in enumerate(sections.values(), 1):
        charts.draw(section, folder / f"chart{number}.svg")
        parts.append(tables.section(section, f"chart{number}.svg"))
    (folder / "report.md").write_text("\n\n".join(parts) + "\n", encoding="utf-8")
    print(f"Wrote {folder / 'report.md'}")


def main() -> int:
    options, common = parse()
    try:
        options.out.mkdir(parents=True, exist_ok=True)
        measured = results.load(options.report) if options.report else measure_all(options, common)
        if not measured:
            raise ValueError("no technique suits those regimes; no_cache needs chapter 08 or later")
        write_report(measured, options.out)
    except subprocess.CalledProcessError as error:
        return 2 if error.returncode == 2 else 1
    except (OSError, ValueError, TypeError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(f"\nStopped. For a report: ./run bench --report {options.out / 'results.json'}")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
