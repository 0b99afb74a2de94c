"""Finds where each point's ray meets the clouds, and asks for the shadow from several eyes."""

import math

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require

CLOUD_METRES = 2600
EYE_CELL, EYE_OFFSET = 144, 160  # where they lie in the block Frame


def judge(bench: Bench, cell: list[int]) -> None:
    uniform = bench.random.uniform
    offset = [uniform(-30, 30) for _ in "xyz"]
    eye = [64 * whole + part for whole, part in zip(cell, offset)]
    frame = bytearray(gpu.frame(8))
    frame[EYE_CELL : EYE_CELL + 12] = gpu.uints(cell)
    frame[EYE_OFFSET : EYE_OFFSET + 12] = gpu.floats(offset)

    points: list[float] = []
    for _ in range(256):
        x, y, z = uniform(-8000, 8000), uniform(0, 1500), uniform(-8000, 8000)
        bearing, up = uniform(0, math.tau), uniform(0.3, 0.9)
        east, south = (math.sqrt(1 - up**2) * part(bearing) for part in (math.sin, math.cos))
        metres = (CLOUD_METRES - y) / math.sqrt(up**2 + 0.004)  # with the Earth's curve
        points += [x - eye[0], y - eye[1], z - eye[2], 0, east, up, south, 0]
        points += [x + east * metres, z + south * metres, 0, 0]
    results = bench.probe(
        [Dispatch("jumping_clouds_probe.comp", (4, 1))],
        {
            "Frame": bytes(frame),
            "WeatherNow": gpu.floats([0.5, 0, 500, uniform(0, 5000)]),
            "Points": gpu.floats(points),
        },
    )
    words = gpu.as_floats(results["Points"])
    answers, truths = words[::12], words[1::12]
    require(min(truths) < 0.5 < max(truths), "Half the sky is cloud, but the shade is all alike.")
    wrong = sum(not abs(answer - truth) < 0.02 for answer, truth in zip(answers, truths))
    require(
        wrong == 0,
        f"With the eye at {[round(part) for part in eye]}, {wrong} of 256 points do not have the "
        "shadow of the cloud that stands between them and the light.",
    )


@criterion(2, "Near the world's origin")
def near(bench: Bench) -> None:
    judge(bench, [0, 0, 0])


@criterion(5, "Kilometres away")
def far(bench: Bench) -> None:
    judge(bench, [bench.random.randint(20, 100), 0, -bench.random.randint(20, 100)])


@criterion(3, "High above the ground")
def high(bench: Bench) -> None:
    judge(bench, [0, bench.random.randint(10, 30), 0])
