"""Gives each of eight maps a box of its own, and compares the dirty pages with its outline."""

import math
from itertools import combinations, product

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require, require_pages

Point = tuple[int, int]
Box = list[list[float]]  # the centre and three half axes: x, y and height, all in pages
SIZE = 16
MAPS = 8
PAGES = [(x, y) for y in range(SIZE) for x in range(SIZE)]
CELLS = 341


def turned(bench: Bench, halves: list[float], tilt: float, roll: float) -> Box:
    """Near the middle of the map, and roughly along one of its diagonals."""
    heading = bench.random.uniform(0.5, 1.07) + bench.random.randrange(4) * math.pi / 2
    axes = [[half * (i == j) for j in range(3)] for i, half in enumerate(halves)]
    for angle, i, j in [(roll, 1, 2), (tilt, 0, 2), (heading, 0, 1)]:
        cos, sin = math.cos(angle), math.sin(angle)
        for axis in axes:
            axis[i], axis[j] = cos * axis[i] - sin * axis[j], sin * axis[i] + cos * axis[j]
    bench.random.shuffle(axes)
    return [[bench.random.uniform(6, 10), bench.random.uniform(6, 10), 0], *axes]


def pages_under(box: Box, margin: float) -> set[Point]:
    """Slices the outline into rows of pages. Each page is first shrunk by `margin`."""
    corners = [
        [box[0][i] + sum(sign * axis[i] for sign, axis in zip(signs, box[1:])) for i in (0, 1)]
        for signs in product((-1, 1), repeat=3)
    ]
    pages = set()
    for row in range(SIZE):
        low, high = row + margin, row + 1 - margin
        xs = [x for x, y in corners if low <= y <= high]
        for ((x0, y0), (x1, y1)), y in product(combinations(corners, 2), (low, high)):
            if min(y0, y1) < y < max(y0, y1):
                xs.append(x0 + (x1 - x0) * (y - y0) / (y1 - y0))
        if xs:
            pages |= {(x, row) for x in range(SIZE) if min(xs) - 1 + margin < x < max(xs) - margin}
    return pages


def invalidate(bench: Bench, boxes: list[Box], roofed: int = 0) -> list[set[Point]]:
    """Returns each map's dirty pages. The first `roofed` maps lie under a static roof."""
    physical = bench.random.sample(range(MAPS * SIZE**2), MAPS * SIZE**2)
    records, bounds = [b""] * len(physical), [b""] * len(physical)
    roof, floor = gpu.floats([500, 500]) * CELLS, gpu.floats([-500, -500]) * CELLS
    for page, (level, place) in zip(physical, product(range(MAPS), PAGES)):
        table_index = (level * SIZE + place[1]) * SIZE + place[0]
        records[page] = gpu.pack_metadata(level, place, table_index, age=1)
        bounds[page] = roof if level < roofed else floor
    maps, packed = [], b""
    for level, box in enumerate(boxes):
        metres = 2.0 ** (level % 4 - 1)  # of a page
        maps.append(gpu.Map(metres / 128, SIZE, caster_mask=1 << level))
        for (x, y, height), word in zip(box, [1 + level % 2 * 2, 1 << level, 0, 0]):
            packed += gpu.floats([x * metres, height * metres, -y * metres]) + gpu.uints([word])
    values = {"mapCount": MAPS, "poolPages": len(physical), "firstInvalidation": 0, "firstOwner": 0}
    uniforms = {name: ("uint", value) for name, value in values.items()}
    uniforms["skipOccluded"] = ("int", 1)
    results = bench.probe(
        [Dispatch("08_caching/invalidate_pages.comp", (MAPS, MAPS), uniforms)],
        {
            "Maps": gpu.maps(maps),
            "Invalidations": packed,
            "PageTable": gpu.uints(page | gpu.RESIDENT for page in physical),
            "PageMetadata": b"".join(records),
            "Hzb": b"".join(bounds),
        },
    )
    layers = gpu.as_uints(results["PageMetadata"])[4 :: gpu.METADATA_WORDS]
    dirty: list[set[Point]] = [set() for _ in boxes]
    for page, (level, place) in zip(physical, product(range(MAPS), PAGES)):
        if layers[page]:
            right = layers[page] == 1 + level % 2 * 2
            require(right, f"Page {place} of map {level} has dirty layers that its box lacks.")
            dirty[level].add(place)
    for box, marked in list(zip(boxes, dirty))[roofed:]:
        needed = pages_under(box, 2 / 128)
        require_pages(marked & needed, needed, "An old shadow would stay in the missing pages:")
    return dirty


def require_tight(bench: Bench, boxes: list[Box], percent: int) -> None:
    pairs = list(zip(invalidate(bench, boxes), [pages_under(box, 0) for box in boxes]))
    extra = sum(len(marked - touched) for marked, touched in pairs)
    waste = 100 * extra / sum(len(touched) for _, touched in pairs)
    if waste > percent:
        marked, touched = max(pairs, key=lambda pair: len(pair[0] - pair[1]))
        message = f"The waste is {waste:.0f}%, and at most {percent}% passes. The worst box marks:"
        require_pages(marked, touched, message)


@criterion(4, "Diagonal beams")
def beams(bench: Bench) -> None:
    pick = bench.random.uniform
    require_tight(bench, [turned(bench, [pick(6, 10), 0.2, 0.2], 0, 0) for _ in range(MAPS)], 30)


@criterion(3, "Tumbling boxes")
def tumbling(bench: Bench) -> None:
    pick = bench.random.uniform
    sizes = [[pick(4, 6), pick(2, 3), pick(1, 2)] for _ in range(MAPS)]
    require_tight(bench, [turned(bench, size, pick(0.3, 0.8), pick(0, 3)) for size in sizes], 10)


@criterion(2, "Flat cards")
def cards(bench: Bench) -> None:
    rolls = [0, 0, 0.5, 0.9, 1.2, 1.4, math.pi / 2, math.pi / 2]
    require_tight(bench, [turned(bench, [7, 1, 0], 0, roll) for roll in rolls], 30)


@criterion(1, "Hidden boxes, and boxes for other maps, still cost nothing")
def hidden(bench: Bench) -> None:
    boxes = [turned(bench, [2, 1, 1], 0.3, 0.3) for _ in range(MAPS)]
    boxes[-1][0][0] += 100  # off its map, which only another map's box could now mark
    dirty = invalidate(bench, boxes, roofed=3)
    for marked in dirty[:3]:
        require_pages(marked, [], "A static roof hides this box, yet it marks:")
    require_pages(dirty[-1], [], "No box with this map's casterMask is on it, yet these are dirty:")
