"""Compares the optical depth with a sum over many short steps."""

import math

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require

STEPS = 4000
EYE_CELL, EYE_OFFSET = 144, 160  # where they lie in the block Frame


def judge(bench: Bench, eye: float, heights: list[float], deep: float) -> None:
    density = bench.random.uniform(2e-4, 2e-3)
    frame = bytearray(gpu.frame(8))
    frame[EYE_CELL : EYE_CELL + 12] = gpu.uints([0, int(eye // 64), 0])
    frame[EYE_OFFSET : EYE_OFFSET + 12] = gpu.floats([0, eye % 64, 0])
    points = [
        (bench.random.uniform(-3000, 3000), height - eye, bench.random.uniform(-3000, 3000), 0)
        for height in heights
    ]
    results = bench.probe(
        [Dispatch("fog_probe.comp")],
        {
            "Frame": bytes(frame),
            "WeatherNow": gpu.floats([0, density, deep, 0]),
            "Points": gpu.floats(value for point in points for value in point),
        },
    )
    for point, answer in zip(points, gpu.as_floats(results["Points"])[::4]):
        metres = math.hypot(*point)
        total = sum(math.exp(-(eye + point[1] * (i + 0.5) / STEPS) / deep) for i in range(STEPS))
        truth = density * metres * total / STEPS
        require(
            abs(answer - truth) <= 0.01 * truth,
            f"The fog is {deep:.0f} m deep. A line of {metres:.0f} m goes from a height of "
            f"{eye:.2f} m to {eye + point[1]:.2f} m. Its optical depth is {truth:.4g}, and you "
            f"returned {answer:.4g}.",
        )


@criterion(5, "Rays that climb and rays that descend")
def sloping(bench: Bench) -> None:
    heights = [bench.random.uniform(0, 2000) for _ in range(64)]
    judge(bench, bench.random.uniform(150, 400), heights, bench.random.uniform(100, 600))


@criterion(3, "Rays that are level, or nearly")
def level(bench: Bench) -> None:
    eye = bench.random.uniform(2, 200)
    heights = [eye, *(eye + (-0.75) ** i for i in range(63))]
    judge(bench, eye, heights, bench.random.uniform(100, 600))


@criterion(2, "From far above a thin mist")
def from_above(bench: Bench) -> None:
    heights = [bench.random.uniform(0, 200) for _ in range(64)]
    judge(bench, bench.random.uniform(12000, 14000), heights, 110)
