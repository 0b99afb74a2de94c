"""Sends rays past the edge of a roof, which each level has seen from another direction."""

from exercise import gpu
from exercise.bench import Bench, Dispatch, Texture, criterion, require

LEVELS = 4
TEXEL = 1 / 128


def pool(height: float, edges: list[int]) -> Texture:
    """One page a level. The finest is drawn only within the margin."""
    row = [
        height if (x + 0.5) * 2**level > edge and (level > 0 or abs(x + 0.5) < 16) else 0
        for level, edge in enumerate(edges)
        for x in range(-64, 64)
    ]
    return Texture("R32UI", 128 * LEVELS, 128, gpu.uints(map(gpu.stored_depth, row)) * 128)


def judge(bench: Bench, edge: int, shifts: list[int], spread: float, slack: float) -> None:
    """Distances across are in finest texels. A level's lag moves the roof by its shift."""
    height = bench.random.uniform(10, 30)
    offsets = [edge + (-1) ** i * bench.random.uniform(slack, spread) for i in range(64)]
    rays = [value for offset in offsets for value in (offset * TEXEL / height, 1.02 * height)]
    uniforms = {
        "mapCount": ("uint", LEVELS),
        "stepsPerRay": ("int", 8),
        "dilationTexels": ("float", 16),
        "normalBiasTexels": ("float", 0.5),
    }
    hooks = {"MAP_SELECTION": "05_clipmap/clipmap_selection.glsl"}
    hooks["LEVEL_BASIS"] = "twitch_basis.glsl"
    parents = [*range(1, LEVELS), gpu.NO_MAP]
    results = bench.probe(
        [Dispatch("twitch_probe.comp", uniforms=uniforms, hooks=hooks)],
        {
            "Frame": gpu.frame(8, 80 * TEXEL / height),
            "Maps": gpu.maps(
                gpu.Map(TEXEL * 2**i, 1, (64, 64), parents[i]) for i in range(LEVELS)
            ),
            "PageTable": gpu.uints(level | gpu.READABLE for level in range(LEVELS)),
            "Lags": gpu.floats(shift * TEXEL / height for shift in shifts),
            "Rays": gpu.floats(rays),
        },
        {"pool": pool(height, [edge + shift for shift in shifts])},
    )
    for offset, answer in zip(offsets, gpu.as_floats(results["Rays"])[::2]):
        require(
            abs(answer - height) < 0.1 * height if offset > edge else answer > 1e8,
            f"A roof {height:.2f} m up covers all from {edge} texels on. At that height a ray is "
            f"at {offset:.1f} texels, so it is {'blocked' if offset > edge else 'clear'}. "
            f"You returned {'kRayMiss' if answer > 1e8 else round(answer, 2)}.",
        )


@criterion(2, "Short rays, in a level that lags")
def short_rays(bench: Bench) -> None:
    judge(bench, 3, [bench.random.randint(4, 5), -8, 8, 0], 5, 1.5)


@criterion(2, "Long rays, while all levels lag alike")
def alike(bench: Bench) -> None:
    judge(bench, 35, [bench.random.randint(-3, 3)] * LEVELS, 15, 5)


@criterion(6, "Long rays, while each level has a lag of its own")
def unlike(bench: Bench) -> None:
    for sign in (-1, 1):
        shifts = [sign * (-1) ** level * bench.random.randint(12, 16) for level in range(1, LEVELS)]
        judge(bench, 35, [bench.random.randint(-2, 2), *shifts], 15, 5)
