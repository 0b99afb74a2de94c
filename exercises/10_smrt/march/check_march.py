"""Sends rays past the edge of a level roof, and compares with where they really cross it."""

from exercise import gpu
from exercise.bench import Bench, Dispatch, Texture, criterion, require

LEVELS = 4
TEXEL = 1 / 128
STEPS = 8


def pool(height: float, edge: float, side: int) -> Texture:
    """One page a level, around the receiver. The roof is drawn only within the margin."""
    row = [
        height if abs(x + 0.5) < 16 and side * (x + 0.5) * 2**level > edge else 0
        for level in range(LEVELS)
        for x in range(-64, 64)
    ]
    return Texture("R32UI", 128 * LEVELS, 128, gpu.uints(map(gpu.stored_depth, row)) * 128)


def judge(bench: Bench, edge: int, widest: float, slack: float) -> None:
    """Distances across are in finest texels, and positive toward the roof."""
    height, side = bench.random.uniform(2, 30), bench.random.choice([-1, 1])
    drawn = (bench.random.uniform(-widest, widest) for _ in range(1000))
    offsets = [offset for offset in drawn if abs(offset - edge) > slack][:64]
    rays: list[float] = []
    for offset in offsets:
        drift = side * offset * TEXEL / height
        rays += [drift, 0.3 * drift, 0, height * bench.random.uniform(1.1, 1.3)]
    uniforms = {
        "mapCount": ("uint", LEVELS),
        "stepsPerRay": ("int", STEPS),
        "dilationTexels": ("float", 16),
        "normalBiasTexels": ("float", 0.5),
    }
    parents = [*range(1, LEVELS), gpu.NO_MAP]
    results = bench.probe(
        [Dispatch("march_probe.comp", uniforms=uniforms)],
        {
            "Frame": gpu.frame(8, widest * TEXEL / height),
            "Maps": gpu.maps(gpu.Map(TEXEL * 2**i, 1, (64, 64), parents[i]) for i in range(LEVELS)),
            "PageTable": gpu.uints(level | gpu.READABLE for level in range(LEVELS)),
            "Rays": gpu.floats(rays),
        },
        {"pool": pool(height, edge, side)},
    )
    answers = gpu.as_floats(results["Rays"])
    for offset, answer, steps in zip(offsets, answers[::4], answers[1::4]):
        right = abs(answer - height) < 0.1 * height if offset > edge else answer > 1e8
        require(
            right,
            f"A roof {height:.2f} m up covers all from {edge} texels on. At that height a ray is "
            f"at {offset:.1f} texels, so it is {'blocked' if offset > edge else 'clear'}. "
            f"You returned {'kRayMiss' if answer > 1e8 else round(answer, 2)}.",
        )
        require(steps <= STEPS, f"A ray took {steps:.0f} steps, and stepsPerRay is {STEPS}.")


@criterion(3, "The outer half of the penumbra")
def outer(bench: Bench) -> None:
    judge(bench, bench.random.randint(3, 5), 10, 1.5)


@criterion(4, "The inner half: rays that pass beside the roof and end under it")
def inner(bench: Bench) -> None:
    judge(bench, -bench.random.randint(3, 5), 10, 1.5)


@criterion(3, "Long rays read coarser levels")
def long_rays(bench: Bench) -> None:
    judge(bench, bench.random.choice([24, 32, 40]), 80, 8)
