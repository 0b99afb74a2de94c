"""Charts the cost of shadows over a day, and cost against error for each way to follow the sun."""
from __future__ import annotations

import argparse
import json
import math
import subprocess
import sys
from pathlib import Path
from typing import Any

BUILD = Path(__file__).resolve().parents[2] / "build"
STRATEGIES = ["lagging", "redraw", "forced", "coarse", "stepped", "adaptive", "frozen", "combined"]
CASCADES = "cascades"
# The length of a day in minutes, and the frames for a whole round of every strategy. Each count
# ends just before a step, where stepping is at its worst.
DAYS = {1: 60, 6: 120, 48: 240, 240: 480, 1440: 1020}
SKIPPED_FRAMES = 10


def parse() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        "./run bench day",
        description=__doc__,
        allow_abbrev=False,
        epilog="--scene, --camera, --fov and --size work as they do for a chapter.",
    )
    parser.add_argument("--sun", type=vector, default="0.35,1,0.15", help="where each run ends")
    parser.add_argument("--out", type=Path, default=BUILD / "benchmark" / "day")
    parser.add_argument("--step", choices=["measure", "report"], help="do only this one")
    parser.add_argument("--programs", type=Path, default=BUILD / "bin", help=argparse.SUPPRESS)
    return parser.parse_known_args()


def vector(text: str) -> tuple[float, float, float]:
    x, y, z = map(float, text.split(","))
    return x, y, z


def earlier(sun: tuple[float, float, float], degrees: float) -> str:
    """Turned back about the Z axis, as an option's text."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return f"{sun[0] * cos + sun[1] * sin},{sun[1] * cos - sun[0] * sin},{sun[2]}"


def run(program: Path, out: Path, name: str, options: list[str]) -> None:
    files = ["--stats", str(out / f"{name}.json"), "--screenshot", str(out / f"{name}.png")]
    subprocess.run([str(program), "--headless", *options, *files], check=True)
    print(f"Measured {name}", flush=True)


def measure(options: argparse.Namespace, common: list[str]) -> None:
    common = [*common, "--view", "visibility"]
    whole_day = "--frames 360 --set day.hour=0 --set day.minutes=0.1".split()
    run(options.programs / "12_day_night", options.out, "hours", common + whole_day)
    for minutes, frames in DAYS.items():
        start = earlier(options.sun, (frames - 1) * 360 / (minutes * 3600))
        path = [
            *common,
            f"--sun={start}",
            f"--sun-to={earlier(options.sun, 0)}",
            "--frames",
            f"{frames}",
        ]
        run(options.programs / "03_csm", options.out, f"{CASCADES}_{minutes}", path)
        for strategy in STRATEGIES:
            chosen = [*path, "--set", f"sun.strategy={strategy}"]
            run(options.programs / "16_complete_vsm", options.out, f"{strategy}_{minutes}", chosen)


def statistics(out: Path, name: str) -> Any:
    return json.loads((out / f"{name}.json").read_text(encoding="utf-8"))


def report(options: argparse.Namespace, common: list[str]) -> None:
    """Every run ends under the same sun, so one reference scores them all."""
    from PIL import Image, ImageChops, ImageStat

    from . import day_charts

    out = options.out
    for view in ("reference", "error"):
        if not (out / f"{view}.png").exists():
            shot = [*common, f"--sun={earlier(options.sun, 0)}", "--frames", "1", "--view", view]
            run(options.programs / "01_shadow_map", out, view, shot)
    truth = Image.open(out / "reference.png").convert("L")
    scored = Image.open(out / "error.png").convert("L").point(lambda grey: min(grey, 1))

    points: dict[str, list[day_charts.Point]] = {}
    lines = [
        "| Strategy | Day, minutes | Mean ms | Pages drawn, % | Error, % |",
        "|---|---|---|---|---|",
    ]
    for strategy in [*STRATEGIES, CASCADES]:
        for minutes in DAYS:
            frames = statistics(out, f"{strategy}_{minutes}")["frames"][SKIPPED_FRAMES:]
            picture = Image.open(out / f"{strategy}_{minutes}.png").convert("L")
            error = ImageStat.Stat(ImageChops.difference(picture, truth), scored).mean[0] / 2.55
            cost, drawn, requested = (
                sum(frame[key] for frame in frames)
                for key in ("shadow_ms", "pages_drawn", "pages_requested")
            )
            points.setdefault(strategy, []).append((minutes, cost / len(frames), error))
            share = 100 * drawn / max(requested, 1)
            lines.append(
                f"| {strategy} | {minutes} | {cost / len(frames):.3f} | {share:.1f} | {error:.3f} |"
            )

    hours = statistics(out, "hours")
    day_charts.draw_hours(hours["frames"], hours["gpu"], out / "day_cost.svg")
    day_charts.draw_strategies(points, hours["gpu"], out / "strategies.svg")
    (out / "report.md").write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"Wrote {out / 'report.md'}, and two charts beside it")


def main() -> int:
    options, common = parse()
    common = ["--set", "scene.animate=false", *common]
    if not any(word.startswith("--scene") for word in common):
        common += ["--scene", "courtyard"]
    try:
        options.out.mkdir(parents=True, exist_ok=True)
        if options.step != "report":
            for stale in ("reference.png", "error.png"):
                (options.out / stale).unlink(missing_ok=True)
            measure(options, common)
        if options.step != "measure":
            report(options, common)
    except subprocess.CalledProcessError as error:
        return 2 if error.returncode == 2 else 1
    except (OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
