"""Moves the moon through the Earth's shadow, and sums the sun's free share strip by strip."""

import math

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require

SUN, EARTH = 0.268, 0.95  # radii in degrees
FULL_MOON = [2.5e-6 * part for part in (0.65, 0.9, 1.45)]


def shares(bench: Bench, nearest: float, farthest: float) -> list[tuple[float, list[float]]]:
    """Degrees from the shadow's middle, and the light there over that without an eclipse."""
    angles = [nearest, *(bench.random.uniform(nearest, farthest) for _ in range(63))]
    pairs: list[float] = []
    for degrees in angles:
        sun = bench.random.uniform(0, math.tau)
        moon = sun + math.pi + bench.random.choice([-1, 1]) * math.radians(degrees)
        for angle in (sun, moon):
            pairs += [math.cos(angle), 0.6 * math.sin(angle), 0.8 * math.sin(angle), 0]
    results = bench.probe([Dispatch("eclipse_probe.comp")], {"Pairs": gpu.floats(pairs)})
    words = gpu.as_floats(results["Pairs"])
    found = []
    for index, degrees in enumerate(angles):
        phase = math.cos(math.radians(degrees) / 2) ** 4
        light = words[8 * index : 8 * index + 3]
        found.append((degrees, [part / (phase * full) for part, full in zip(light, FULL_MOON)]))
    return found


def free_share(apart: float) -> float:
    free = whole = 0.0
    for strip in range(500):
        y = SUN * (strip + 0.5) / 500
        half = math.sqrt(SUN**2 - y**2)
        free += min(max(apart + half - math.sqrt(EARTH**2 - y**2), 0), 2 * half)
        whole += 2 * half
    return free / whole


@criterion(2, "Outside the shadow, the moon is as it was")
def outside(bench: Bench) -> None:
    for degrees, light in shares(bench, 1.23, 5) + shares(bench, 5, 150):
        require(
            all(abs(part - 1) < 0.002 for part in light),
            f"The moon is {degrees:.2f} degrees from the shadow's middle. Its light has changed.",
        )


@criterion(5, "In the penumbra, it follows the free share of the sun")
def penumbra(bench: Bench) -> None:
    for degrees, (_, green, _) in shares(bench, EARTH - SUN, EARTH + SUN):
        truth = free_share(degrees)
        require(
            abs(green - truth) <= 0.01,
            f"With the discs {degrees:.3f} degrees apart, {truth:.3f} of the sun is free. Your "
            f"moon has {green:.3f} of its green light.",
        )


@criterion(3, "In the umbra, it is dim and red")
def umbra(bench: Bench) -> None:
    for degrees, (red, green, blue) in shares(bench, 0, 0.67):
        require(
            1e-4 <= red <= 1e-2 and 0 <= 2 * blue <= red and 0 <= green <= red,
            f"At {degrees:.2f} degrees the sun is hidden. Your moon has {red:.2g} of its red, "
            f"{green:.2g} of its green and {blue:.2g} of its blue.",
        )
