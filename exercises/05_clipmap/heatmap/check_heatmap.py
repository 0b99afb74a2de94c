"""Picks a colour for each pixel, and puts a surface at the depth that should earn it."""

import math

from exercise import gpu
from exercise.bench import Bench, Dispatch, Texture, criterion, require

NAMES = ["blue", "green", "yellow", "red", "purple", "untinted", "some other colour"]
BANDS = [(0.3, 0.47), (0.53, 1.9), (2.1, 3.8), (4.2, 9)]


def judge(bench: Bench, used: int | None, slant: bool = False, unlit: bool = False) -> None:
    """Of five maps, map 0 and those from `used` on have pages. All pixels want map 1."""
    finest = bench.random.uniform(0.005, 0.02)
    texel = finest * 2 ** (used or 1)
    depths: list[float | None] = []
    normals: list[float] = []
    expected: list[tuple[str, str]] = []
    for pixel in range(64):
        angle = bench.random.uniform(0.7, 1.4) if slant else 0
        turn = bench.random.uniform(0, math.tau)
        x, z = math.sin(angle) * math.cos(turn), math.sin(angle) * math.sin(turn)
        y = math.cos(angle)
        footprint = texel / y / bench.random.uniform(*BANDS[pixel % 4])
        depths.append(4 * footprint)
        normals += [0.5 + 0.5 * value / (abs(x) + y + abs(z)) for value in (x, z)]
        what = (
            f"A pixel {1000 * footprint:.1f} mm wide wants texels of {2000 * finest:.1f} mm and "
            f"reads {1000 * texel:.1f} mm. Its normal is "
            f"{math.degrees(angle):.0f} degrees from the sun."
        )
        expected.append((NAMES[pixel % 4], what) if used else ("purple", "No level has the page."))
        if unlit and pixel % 5 == 0:
            depths[-1], expected[-1] = None, ("untinted", "A pixel shows the sky.")
        if unlit and pixel % 5 == 1:
            normals[-2:], expected[-1] = [1, 1], ("untinted", "A face is turned from the sun.")

    maps = [gpu.Map(finest * 2**i, 8, (512, 512), i + 1 if i < 4 else gpu.NO_MAP) for i in range(5)]
    entries = [gpu.READABLE if i == 0 or i >= (used or 5) else 0 for i in range(5)]
    hooks = {"MAP_SELECTION": "heatmap_choice.glsl"}
    results = bench.probe(
        [Dispatch("heatmap_probe.comp", uniforms={"mapCount": ("uint", 5)}, hooks=hooks)],
        {
            "Frame": gpu.frame(8),
            "Maps": gpu.maps(maps),
            "PageTable": gpu.uints(entry for entry in entries for _ in range(64)),
            "Colours": bytes(4 * 64),
        },
        {**gpu.camera(8, depths), "cameraNormals": Texture("RG32F", 8, 8, gpu.floats(normals))},
    )
    for (name, what), answer in zip(expected, gpu.as_uints(results["Colours"])):
        require(NAMES[answer] == name, f"{what} It should be {name}, but is {NAMES[answer]}.")


@criterion(3, "Compares the texel with the footprint")
def compares(bench: Bench) -> None:
    judge(bench, 1)


@criterion(2, "Measures the level that is really read")
def falls_back(bench: Bench) -> None:
    judge(bench, bench.random.randint(2, 4))


@criterion(3, "Allows for slanting light")
def slants(bench: Bench) -> None:
    judge(bench, 1, slant=True)


@criterion(2, "Tells missing pages from pixels that need none")
def has_no_page(bench: Bench) -> None:
    judge(bench, None, unlit=True)
