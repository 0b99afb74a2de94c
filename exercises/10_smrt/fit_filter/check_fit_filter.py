"""Smooths noisy samples of a known penumbra, and measures the error and the reads."""

import struct

from exercise import gpu
from exercise.bench import Bench, Dispatch, Picture, Texture, criterion, require

SIZE = 96
PIXELS = [(x, y) for y in range(SIZE) for x in range(SIZE)]


def judge(
    bench: Bench, truth: list[float], depths: list[float], width: float, error: float, reads: int
) -> None:
    """`width` is the penumbra's, in pixels."""
    samples = b"".join(
        struct.pack(
            "<eef",
            sum(bench.random.random() < share for _ in range(7)) / 7,
            width * depth / SIZE,
            -depth,  # the sign says that it was traced
        )
        for share, depth in zip(truth, depths)
    )
    results = bench.probe(
        [Dispatch("fit_filter_probe.comp", (SIZE // 8, SIZE // 8), {"denoiseRadius": ("int", 2)})],
        {"Frame": gpu.frame(SIZE, 0.05), "Reads": gpu.uints([0])},
        {
            "rawSamples": Texture("RG32UI", SIZE, SIZE, samples),
            "visibility": Texture("R32F", SIZE, SIZE, bytes(4 * SIZE**2)),
        },
    )
    smoothed = Picture(SIZE, gpu.as_floats(results["visibility"]))
    bench.require_picture(smoothed, Picture(SIZE, truth), error, "Grain or blur remains.")
    mean = gpu.as_uints(results["Reads"])[0] / SIZE**2
    require(mean <= reads, f"A pixel reads {mean:.1f} samples, and at most {reads} pass.")


@criterion(4, "A wide penumbra has less grain")
def wide(bench: Bench) -> None:
    truth = [(x + 0.5) / SIZE for x, _ in PIXELS]
    judge(bench, truth, [bench.random.uniform(1, 50)] * SIZE**2, SIZE, 1.9, 130)


@criterion(3, "A sharp shadow stays sharp, and costs next to nothing")
def sharp(bench: Bench) -> None:
    stripe = bench.random.randint(3, 7)
    truth = [float((x + y) // stripe % 2) for x, y in PIXELS]
    judge(bench, truth, [bench.random.uniform(1, 50)] * SIZE**2, 0.2, 0.1, 3)


@criterion(3, "Surfaces far apart share no rays")
def two_depths(bench: Bench) -> None:
    strip, depth = bench.random.randint(14, 20), bench.random.uniform(1, 5)
    truth = [abs(y // strip % 2 - (x + 0.5) / SIZE) for x, y in PIXELS]
    judge(bench, truth, [depth * (1 + 9 * (y // strip % 2)) for _, y in PIXELS], SIZE, 2.2, 130)
