"""Looks down on level ground under a roof, through four levels that each lag in their own way."""

import math

from exercise import gpu
from exercise.bench import Bench, Dispatch, Texture, criterion, require

LEVELS = 4
SIZE = 8
PIXEL = 2 / SIZE  # metres wide, for each metre of depth
TEXEL = 0.25


def leaning_map(level: int, lag: float) -> bytes:
    """4 x 4 pages around the eye, turned by `lag` radians about the world's Z."""
    texel = TEXEL * 2**level
    cos, sin = math.cos(lag), math.sin(lag)
    columns = [cos / texel, 0, -sin, 0, sin / texel, 0, cos, 0, 0, -1 / texel, 0, 0]
    layouts = gpu.maps(gpu.Map(TEXEL * 2**i, 4, (256, 256)) for i in range(LEVELS))
    size = len(layouts) // LEVELS
    return gpu.floats(columns) + layouts[level * size + 48 : (level + 1) * size]


def judge(bench: Bench, depths: list[float | None], roof: float | None) -> None:
    """`roof` is its height above the eye."""
    lags = [0.002 * 2**level * bench.random.uniform(0.7, 1) for level in range(LEVELS)]
    slips: list[float] = []
    for depth in depths:
        if depth is None or roof is None:
            slips.append(-1 if depth is None else 0)
        else:
            lag = lags[int(math.log2(depth * PIXEL / TEXEL))]
            slips.append((roof + depth) * lag / (depth * PIXEL))
    stored = gpu.EMPTY_DEPTH if roof is None else gpu.stored_depth(roof)
    uniforms = {
        "mapCount": ("uint", LEVELS),
        "normalBiasTexels": ("float", 0.5),
        "levelsLag": ("int", 1),
    }
    hooks = {"MAP_SELECTION": "05_clipmap/clipmap_selection.glsl"}
    pool = Texture("R32UI", 128 * LEVELS, 128, gpu.uints([stored]) * (LEVELS * 128**2))
    results = bench.probe(
        [Dispatch("slip_probe.comp", uniforms=uniforms, hooks=hooks)],
        {
            "Frame": gpu.frame(SIZE),
            "Maps": b"".join(leaning_map(level, lag) for level, lag in enumerate(lags)),
            "PageTable": gpu.uints(page // 16 | gpu.READABLE for page in range(16 * LEVELS)),
            "Slips": gpu.floats(slips),
        },
        {"pool": pool, **gpu.camera(SIZE, depths)},
    )
    for depth, slip, miss in zip(depths, slips, gpu.as_floats(results["Slips"])):
        if depth is None:
            require(miss < 0.001, "The sky has changed its colour.")
            continue
        above = "nothing" if roof is None else f"a caster {roof + depth:.0f} m"
        require(
            miss < 0.03,
            f"A receiver {depth:.1f} m from the eye has {above} above it. Its slip is {slip:.2f} "
            "pixels, and your colour is not the ramp's for that.",
        )


@criterion(4, "The slip grows with the caster's height")
def heights(bench: Bench) -> None:
    for roof in (40, 120, 240):
        judge(bench, [bench.random.uniform(1.5, 1.9)] * SIZE**2, roof)


@criterion(4, "Each pixel has its own width, and its own level's lag")
def levels(bench: Bench) -> None:
    depths = (2 ** (i % LEVELS) * bench.random.uniform(1.1, 1.9) for i in range(SIZE**2))
    judge(bench, [*depths], bench.random.uniform(100, 200))


@criterion(2, "Open ground has no slip, and the sky no tint")
def nothing_above(bench: Bench) -> None:
    judge(bench, [None if i % 3 else bench.random.uniform(1.1, 15) for i in range(SIZE**2)], None)
