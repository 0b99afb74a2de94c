"""The sun stands straight above, and each of eight levels leans away from it in its own way."""

import math

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require

LEVELS = 8


def leaning_map(texel: float, lag: tuple[float, float]) -> bytes:
    """A map along whose x and y the direction straight up has these parts."""
    a, b = lag
    c = math.sqrt(1 - a * a - b * b)
    k = 1 / (1 + c)
    columns = [(1 - k * a * a, -k * a * b, -a), (a, b, c), (k * a * b, k * b * b - 1, b)]
    matrix = [value for x, y, z in columns for value in (x / texel, y / texel, z, 0)]
    return gpu.floats(matrix) + gpu.maps([gpu.Map(texel, 128, (8200, 8150))])[48:]


def judge(bench: Bench, true_radius: float, lagging: bool = True) -> None:
    uniform = bench.random.uniform
    most = 0.012 if lagging else 0
    wide = true_radius + 0.0175
    lags = [(uniform(-most, most), uniform(-most, most)) for _ in range(LEVELS)]
    rays = [(wide * uniform(-0.7, 0.7), wide * uniform(-0.7, 0.7), i % LEVELS) for i in range(64)]
    uniforms = {
        "mapCount": ("uint", LEVELS),
        "levelsLag": ("int", int(lagging)),
        "trueTanRadius": ("float", true_radius),
    }
    results = bench.probe(
        [Dispatch("aim_probe.comp", uniforms=uniforms)],
        {
            "Frame": gpu.frame(8, wide),
            "Maps": b"".join(leaning_map(2**i / 128, lag) for i, lag in enumerate(lags)),
            "Rays": gpu.floats(value for ray in rays for value in (*ray, 0)),
        },
    )
    words = gpu.as_floats(results["Rays"])
    scale = true_radius / wide if lagging else 1
    for index, (x, y, level) in enumerate(rays):
        lag = lags[level]
        slope = (scale * x + lag[0], scale * y + lag[1])
        cases = [("getLevelLag", lag, 4 * index + 2), ("getRaySlopeInMap", slope, 4 * index)]
        for name, truth, at in cases:
            require(
                math.dist(words[at : at + 2], truth) < 5e-5,
                f"In map {level}, {name} should give ({truth[0]:.5f}, {truth[1]:.5f}), and gives "
                f"({words[at]:.5f}, {words[at + 1]:.5f}). The ray came as ({x:.5f}, {y:.5f}), with "
                f"a radius of {wide:.5f} for the frame's sun and {true_radius:.5f} for the true.",
            )


@criterion(5, "A hard shadow's one ray goes to the middle of the sun, in every level")
def hard(bench: Bench) -> None:
    judge(bench, 0)


@criterion(4, "A soft shadow's rays fill the true disc")
def soft(bench: Bench) -> None:
    judge(bench, bench.random.uniform(0.004, 0.02))


@criterion(1, "Without a lag, rays are left alone")
def settled(bench: Bench) -> None:
    judge(bench, bench.random.uniform(0.004, 0.02), lagging=False)
