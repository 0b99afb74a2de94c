"""Which scenes are measured, and the calls of vsm_bench that measure them."""
from __future__ import annotations

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from .results import Result, summarise

REGIMES = ["still", "walking", "flight", "cuts", "sun", "no_cache", "movers"]
TECHNIQUES = ["03", "10", "16:raster.path=hardware", "16"]
SCENES = ["courtyard", "statues"]
SIZES = ["1920x1080", "3840x2160"]

DISTANCE = "shadow distance, m"
INSTANCES = "instances out of view"
TRIANGLES = "triangles"
VALLEY = "shadow distance in the valley, m"
SWEEPS = {"distance": DISTANCE, "instances": INSTANCES, "triangles": TRIANGLES, "valley": VALLEY}
USUAL_SWEEPS = ["distance", "instances", "triangles"]


@dataclass
class Call:
    scene: str
    size: str
    regimes: list[str]
    options: list[str]
    amount: float | None = None


def scene_calls(scenes: list[str], sizes: list[str], regimes: list[str]) -> list[Call]:
    return [
        Call(Path(scene).name, size, regimes, ["--scene", scene])
        for scene in scenes
        for size in sizes
    ]


def sweep_calls(sweep: str, size: str, scale: float) -> list[Call]:
    """`scale` shrinks the counts of instances and triangles."""
    name = SWEEPS[sweep]
    if name == DISTANCE:
        return [
            Call(name, size, ["walking"], ["--field", f"{m}", "--set", f"csm.distance={m}"], m)
            for m in (50, 200, 1000, 5000)
        ]
    if name == VALLEY:
        calm = "--scene valley --set wind.strength=0 --set camera.path=walk"
        return [
            Call(
                name,
                size,
                ["walking"],
                f"{calm} --set valley.view={m / 1000} --set csm.distance={m}".split(),
                m,
            )
            for m in (200, 800, 3000, 12000)
        ]
    if name == INSTANCES:
        counts = [round(n * scale) for n in (1_000, 10_000, 100_000, 1_000_000)]
        return [
            Call(name, size, ["walking"], ["--field", "500", "--behind", f"{n}"], n) for n in counts
        ]
    counts = [max(round(n * scale), 100) for n in (10_000, 100_000, 1_000_000)]
    return [Call(name, size, ["sun"], ["--statue-triangles", f"{n}"], 50 * n) for n in counts]


def measure(
    program: Path, call: Call, techniques: list[str], common: list[str]
) -> Iterator[Result]:
    """Raises CalledProcessError after the program has said what is wrong."""
    command = [
        str(program),
        "--technique",
        *techniques,
        "--regime",
        *call.regimes,
        "--size",
        call.size,
        *call.options,
        *common,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        for line in process.stdout or []:
            yield summarise(json.loads(line), call.scene, call.amount, call.size)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)


def gpu_name(program: Path) -> str:
    call = Call("", "3x3", ["still"], ["--scene", "minimal", "--set", "map.size=256"])
    return list(measure(program, call, ["01"], ["--frames", "1"]))[0].gpu
