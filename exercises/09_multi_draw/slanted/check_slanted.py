"""Culls turned boxes, and compares their rectangles with the pages that their edges enclose."""

import math
from itertools import combinations, product

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require, require_pages

BOXES = 24
SIDE = 32  # pages, each a metre wide
CAPACITY = 1 + BOXES * SIDE**2


def turned_axes(bench: Bench, level: bool) -> list[list[float]]:
    axes: list[list[float]] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    for i, j in [(0, 2)] if level else [(1, 2), (0, 1), (0, 2)]:
        angle = bench.random.uniform(0, math.tau)
        cos, sin = math.cos(angle), math.sin(angle)
        for axis in axes:
            axis[i], axis[j] = cos * axis[i] - sin * axis[j], sin * axis[i] + cos * axis[j]
    return axes


def pages_under(corners: list[tuple[float, float]]) -> set[tuple[int, int]]:
    """Column by column, from the lines between the corners. A page's outermost texel is excused."""
    pages: set[tuple[int, int]] = set()
    for column in range(SIDE):
        left, right = column + 0.01, column + 0.99
        ys = [y for x, y in corners if left <= x <= right]
        for (x0, y0), (x1, y1) in combinations(sorted(corners), 2):
            ys += [y0 + (y1 - y0) * (x - x0) / (x1 - x0) for x in (left, right) if x0 < x < x1]
        if ys:
            pages |= {(column, y) for y in range(int(min(ys) + 0.01), int(max(ys) - 0.01) + 1)}
    return pages


def judge(bench: Bench, level: bool, most: float) -> None:
    uniform = bench.random.uniform
    dirty = {page for page in product(range(SIDE), range(SIDE)) if uniform(0, 1) < 0.8}
    instances = meshes = meshlets = b""
    needed = []
    for index in range(BOXES):
        scale = uniform(0.5, 2)
        axes = [[scale * value for value in axis] for axis in turned_axes(bench, level)]
        half = [uniform(6, 9) / scale, uniform(0.1, 0.3 if level else 3) / scale, 0.1 / scale]
        half = half if level else bench.random.sample(half, 3)
        centre = [uniform(-1, 1) for _ in "xyz"]
        origin = [uniform(15, 17), uniform(-9, 9), -uniform(15, 17)]
        instances += gpu.floats(axes[0]) + gpu.uints([index]) + gpu.floats([*axes[1], 0, *axes[2]])
        instances += gpu.uints([1]) + gpu.floats(origin) + bytes(20)
        meshes += gpu.floats(centre) + gpu.uints([index]) + gpu.floats(half) + gpu.uints([1])
        meshlets += gpu.floats([*centre, 0, *half]) + gpu.uints([36])
        corners = []
        for point in product(*((c - h, c + h) for c, h in zip(centre, half))):
            x, z = (origin[i] + sum(p * axis[i] for p, axis in zip(point, axes)) for i in (0, 2))
            corners.append((x, -z))
        needed.append(pages_under(corners) & dirty)

    counts = {"mapCount": 1, "commandCapacity": BOXES, "rectCapacity": CAPACITY}
    counts |= {"trianglesCounter": 0, "drawsCounter": 1}
    uniforms = {name: ("uint", value) for name, value in counts.items()}
    uniforms |= dict.fromkeys(["maskAll", "maskSome", "useStaticLayer"], ("int", 0))
    results = bench.probe(
        [Dispatch("09_multi_draw/cull_meshlets.comp", (BOXES, 1), uniforms)],
        {
            "Frame": gpu.frame(8),
            "Maps": gpu.maps([gpu.Map(size_pages=SIDE)]),
            "PageTable": gpu.uints(page | gpu.READABLE for page in range(SIDE**2)),
            "DirtyPageHierarchies": gpu.pyramid(dirty),
            "Instances": instances,
            "Meshes": meshes,
            "Meshlets": meshlets,
            "Materials": bytes(24),
            "CasterLayers": gpu.uints([1] * BOXES),
            "MaskedCasters": bytes(4),
            "ReadCells": bytes(8 * SIDE**2),
            "Counters": bytes(8),
            "Counts": gpu.uints([BOXES, 1, 1, BOXES, 0, 0, 0]),
            "Batches": gpu.uints(word for index in range(BOXES) for word in (index, 0, 1)),
            "Commands": bytes(2 * 24 * BOXES),
            "ClipRects": bytes(8 * CAPACITY),
        },
    )
    commands, rects = gpu.as_uints(results["Commands"]), gpu.as_uints(results["ClipRects"])[::2]
    listed: list[list[tuple[int, int]]] = [[] for _ in range(BOXES)]
    for count, first, instance in zip(commands[1::6], commands[4::6], commands[5::6]):
        listed[instance % BOXES] += [(word & 255, word >> 8) for word in rects[first:][:count]]
    for own, need in zip(listed, needed):
        allowed = need | (set(own) & dirty)
        require_pages(own, allowed, "A box lost a dirty page under it, or was given a fresh one:")
    total, fewest = sum(map(len, listed)), sum(map(len, needed))
    require(
        total <= most * fewest,
        f"You listed {total} rectangles where {fewest} would do. At most {most} times that passes.",
    )


@criterion(4, "Level beams take at most twice the rectangles that they need")
def roughly(bench: Bench) -> None:
    judge(bench, True, 2)


@criterion(3, "Level beams take hardly more than they need")
def tightly(bench: Bench) -> None:
    judge(bench, True, 1.15)


@criterion(3, "So do boxes that are turned every way")
def any_way(bench: Bench) -> None:
    judge(bench, False, 1.15)
