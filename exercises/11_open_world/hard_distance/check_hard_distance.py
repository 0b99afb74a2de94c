"""Filters four texels at a time, each of ground or of a crown, and shades the ground below."""

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require

WEIGHTS = (1 / 3, 1 / 3, 1 / 6, 1 / 6)


def judge(bench: Bench, ground: float) -> None:
    cases = []
    for index in range(64):
        height = bench.random.randint(4, 60) / 4
        crowns = index % 15  # a bit for each texel, and never all four
        cases.append([ground + height * (crowns >> texel & 1) for texel in range(4)])
    results = bench.probe(
        [Dispatch("hard_distance_probe.comp")],
        {
            "Maps": gpu.maps([gpu.Map()]),
            "PageTable": bytes(4 * 64),
            "Depths": gpu.floats(depth for depths in cases for depth in depths),
        },
    )
    words = gpu.as_floats(results["Depths"])
    for index, depths in enumerate(cases):
        mean, variance, below, above = words[4 * index : 4 * index + 4]
        true_mean = sum(weight * depth for weight, depth in zip(WEIGHTS, depths))
        spread = sum(weight * (depth - true_mean) ** 2 for weight, depth in zip(WEIGHTS, depths))
        open_share = sum(weight for weight, depth in zip(WEIGHTS, depths) if depth == ground)
        lit = max((open_share - 0.3) / 0.7, 0)
        given = f"The depths {depths} have weights of 2, 2, 1 and 1."
        require(
            abs(mean - true_mean) < 0.01 and abs(variance - spread) < 0.01 + 0.01 * spread,
            f"{given} Their mean is {true_mean:.2f} and their variance {spread:.2f}. "
            f"Yours are {mean:.2f} and {variance:.2f}.",
        )
        require(
            abs(below - lit) < 0.02,
            f"{given} The ground should get {lit:.2f} of the light, and gets {below:.2f}.",
        )
        require(above > 0.99, f"{given} A receiver above them all gets only {above:.2f}.")


@criterion(6, "Ground that is partly under crowns is partly lit")
def near_the_anchor(bench: Bench) -> None:
    judge(bench, bench.random.randint(-20, 20))


@criterion(4, "The same holds 10 km from the anchor")
def far_from_it(bench: Bench) -> None:
    for side in (-1, 1):
        judge(bench, side * bench.random.randint(9000, 11000))
