"""Walks across the edges of a square shadow, in a map of 2 x 2 shuffled pages."""

import math

from exercise import gpu
from exercise.bench import Bench, Dispatch, Texture, criterion, require
from exercise.catalogue import edit_definition

PAGES = [(0, 0), (1, 0), (0, 1), (1, 1)]
STEPS = [(step - 31.5) / 8 for step in range(64)]  # texels from the edge, into the light


def stand_in_for_translate(bench: Bench, slots: dict[tuple[int, int], int]) -> None:
    """Writing translateTexel is another exercise, so this one knows just these few pages."""
    body = ""
    for (x, y), slot in slots.items():
        body += (
            f"if (floor(vec2(virtualTexel) / 128.0) == vec2({x}, {y})) return PhysicalTexel("
            f"virtualTexel + ivec2({128 * (slot - x)}, {-128 * y}), true);\n"
        )
    body += "return PhysicalTexel(ivec2(0), false);\n"
    file = bench.shaders / "04_page_table" / "table.glsl"
    source = edit_definition(file.read_text("utf-8"), "body", "translateTexel", body, file)
    file.write_text(source, "utf-8")


def walks(bench: Bench, edge: int, slope: float = 0, unmap: bool = False) -> list[list[float]]:
    """Texels below `edge` in both x and y are covered. Walks out along x, then along y."""

    def ground(x: float, y: float) -> float:
        return 20 + slope * (x + y) / 128

    # No two pages are neighbours in the pool, and what lies between them is a high caster.
    slots = dict(zip(PAGES[:1] if unmap else PAGES, bench.random.sample([0, 2, 4, 6], 4)))
    pool = [gpu.stored_depth(90)] * (1024 * 128)
    lit = [gpu.stored_depth(ground(diagonal + 0.5, 0.5)) for diagonal in range(512)]
    for (page_x, page_y), slot in slots.items():
        for row in range(128):
            x, y = 128 * page_x, 128 * page_y + row
            first = max(edge - x, 0) if y < edge else 0
            start = 1024 * row + 128 * slot
            pool[start + first : start + 128] = lit[x + y + first : x + y + 128]
    stand_in_for_translate(bench, slots)

    aside = bench.random.uniform(10, 30)
    texels = [(edge + step, aside) for step in STEPS] + [(aside, edge + step) for step in STEPS]
    normal = [value / math.hypot(slope, 1, slope) for value in (-slope, 1, slope, 0)]
    points = [value for x, y in texels for value in (x / 128, ground(x, y), -y / 128, 0)]
    run = Dispatch(
        "seamless_probe.comp",
        (2, 1),
        {"normalBiasTexels": ("float", 0.1), "mapCount": ("uint", 1)},
        {"MAP_SELECTION": "04_page_table/single_map.glsl"},
    )
    buffers = {
        "Frame": gpu.frame(128),
        "Maps": gpu.maps([gpu.Map(size_pages=2)]),
        "PageTable": gpu.uints(slots[p] | gpu.READABLE if p in slots else 0 for p in PAGES),
        "Points": gpu.floats(normal + points),
    }
    results = bench.probe([run], buffers, {"pool": Texture("R32UI", 1024, 128, gpu.uints(pool))})
    values = gpu.as_floats(results["Points"])[7::4]
    return [values[:64], values[64:]]


def judge(profiles: list[list[float]], where: str, centred: bool = True) -> None:
    for axis, values in zip("xy", profiles):
        seen = f"\nVisibility every quarter of a texel along {axis}, {where}:\n"
        seen += " ".join(f"{value:.2f}" for value in values[::2])
        require(all(abs(v) < 0.01 for v in values[:8]), f"Light leaks into the shadow.{seen}")
        require(all(abs(v - 1) < 0.01 for v in values[-8:]), f"Open ground is not lit.{seen}")
        jump = max(abs(a - b) for a, b in zip(values, values[1:]))
        require(jump <= 0.2, f"The edge has a step of {jump:.2f}.{seen}")
        shift = (32 - sum(values)) / 8
        require(abs(shift) <= 0.1 or not centred, f"The edge moved by {shift:.2f} texels.{seen}")


@criterion(3, "Edges are smooth")
def smooth(bench: Bench) -> None:
    judge(walks(bench, bench.random.randint(50, 110)), "inside a page", centred=False)


@criterion(2, "Edges stay where they are")
def in_place(bench: Bench) -> None:
    judge(walks(bench, bench.random.randint(50, 110)), "inside a page")


@criterion(3, "No seam shows between pages")
def seams(bench: Bench) -> None:
    judge(walks(bench, 128), "from one page into the next")
    judge(walks(bench, 128, unmap=True), "into an unmapped page")


@criterion(2, "Sloping ground does not shadow itself")
def slopes(bench: Bench) -> None:
    slope = bench.random.choice([-1, 1]) * math.sqrt(1.5)
    judge(walks(bench, bench.random.randint(50, 110), slope), "on a slope")
