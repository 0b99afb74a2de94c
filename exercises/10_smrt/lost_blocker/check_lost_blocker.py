"""Each of 64 pages holds a receiver, and one texel that differs from the rest of the page."""

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require

HEIGHT = 10.0  # where the cone's radius is 12.8 texels
Answer = tuple[str, float, bool]


def reaches(bench: Bench, usual: float, odd: float, far: bool = False) -> list[Answer]:
    bounds: list[float] = []
    points: list[float] = []
    places = []
    for page in range(64):
        x, y = (bench.random.randint(16, 46 if far else 111) for _ in "xy")
        u, v = (at + (70 if far else bench.random.randint(-8, 8)) for at in (x, y))
        for shift in range(3, 8):
            side = 128 >> shift
            cells = [(usual, usual)] * side**2
            cells[(v >> shift) * side + (u >> shift)] = (min(usual, odd), max(usual, odd))
            bounds += [depth for cell in cells for depth in cell]
        points += [page % 8 + (x + 0.5) / 128, 0, -(page // 8 + (y + 0.5) / 128), 0]
        places.append(f"texel {u, v}, and the receiver is at {x, y}")
    uniforms = {
        "mapCount": ("uint", 1),
        "dilationTexels": ("float", 16),
        "normalBiasTexels": ("float", 0.5),
        "sceneRayLengthMetres": ("float", 1.02 * HEIGHT),
    }
    results = bench.probe(
        [Dispatch("lost_blocker_probe.comp", uniforms=uniforms)],
        {
            "Frame": gpu.frame(8, 0.01),
            "Maps": gpu.maps([gpu.Map()]),
            "PageTable": gpu.uints(page | gpu.READABLE for page in range(64)),
            "Hzb": gpu.floats(bounds),
            "Points": gpu.floats(points),
        },
    )
    words = gpu.as_floats(results["Points"])
    return list(zip(places, words[::4], map(bool, words[1::4])))


@criterion(7, "Rays reach a small blocker under the cone, and ignore one far outside it")
def small_blockers(bench: Bench) -> None:
    for place, metres, _ in reaches(bench, 0, HEIGHT):
        message = f"A blocker {HEIGHT} m up is at {place}: under the cone."
        require(metres > 0.99 * HEIGHT, f"{message} Your reach is only {metres:.2f} m.")
    for place, metres, _ in reaches(bench, 0, HEIGHT, far=True):
        message = f"The only blocker is at {place}: far outside the cone."
        require(metres < 0.5, f"{message} Your reach is still {metres:.2f} m.")


@criterion(3, "The cone is covered only if it has no way out")
def small_holes(bench: Bench) -> None:
    for place, _, covered in reaches(bench, HEIGHT, 0):
        require(not covered, f"A roof has a hole at {place}. Yet the cone counts as covered.")
    for place, _, covered in reaches(bench, HEIGHT, 0, far=True):
        require(covered, f"A roof's only hole is at {place}. That is umbra, and needs no rays.")
