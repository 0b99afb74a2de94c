"""Asks for every row of many triangles, and compares with their edges in double precision."""

import math
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from exercise import gpu
from exercise.bench import Bench, Dispatch, Wrong, criterion, require_pages

SIDE = 128
Corner = tuple[float, ...]  # x, y, depth
Row = tuple[int, int, float, float]  # first, last, and the depth at each


@dataclass(frozen=True)
class Case:
    corners: list[Corner]
    first: tuple[int, int]  # the window's texels, both included
    last: tuple[int, int]

    def __str__(self) -> str:
        return "the triangle " + ", ".join(f"({x:.8g}, {y:.8g})" for x, y, _ in self.corners)

    def area(self) -> float:
        """Twice the signed area."""
        (ax, ay, _), (bx, by, _), (cx, cy, _) = self.corners
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    def rounding(self) -> float:
        """How far, in texels, any arithmetic in floats may misplace an edge."""
        return 1e-3 + 1e-6 * max(abs(value) for corner in self.corners for value in corner[:2])

    def columns(self, row: int, grown_by: float) -> range:
        """The window's texels in the triangle, once each edge has moved outward by that much."""
        left, right = self.first[0] - 1.0, self.last[0] + 1.0
        around = self.corners if self.area() > 0 else self.corners[::-1]
        for (x0, y0, _), (x1, y1, _) in zip(around, around[1:] + around[:1]):
            room = (x1 - x0) * (row + 0.5 - y0) + grown_by * math.hypot(x1 - x0, y1 - y0)
            if y1 > y0:
                right = min(right, x0 + room / (y1 - y0) - 0.5)
            elif y1 < y0:
                left = max(left, x0 + room / (y1 - y0) - 0.5)
            elif room < 0:
                return range(0)
        if not self.first[1] <= row <= self.last[1]:
            return range(0)
        return range(max(math.ceil(left), self.first[0]), min(math.floor(right), self.last[0]) + 1)

    def depth(self, column: int, row: int) -> tuple[float, float]:
        """At a texel's centre, and the error that is excused."""
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = self.corners
        per_x = ((bz - az) * (cy - ay) - (cz - az) * (by - ay)) / self.area()
        per_y = ((cz - az) * (bx - ax) - (bz - az) * (cx - ax)) / self.area()
        depth = az + per_x * (column + 0.5 - ax) + per_y * (row + 0.5 - ay)
        return depth, 1e-3 + 2 * self.rounding() * math.hypot(per_x, per_y)


def case(bench: Bench, points: list[tuple[float, float]], tile: bool = False) -> Case:
    """With depths at random, as the GPU will hold it. The window is the page or one tile."""
    corners = [(x, y, bench.random.uniform(-20, 20)) for x, y in points]
    rounded = [tuple(gpu.as_floats(gpu.floats(corner))) for corner in corners]
    rounded.sort(key=lambda corner: corner[1])
    if not tile:
        return Case(rounded, (0, 0), (SIDE - 1, SIDE - 1))
    x, y = bench.random.randrange(0, SIDE, 32), bench.random.randrange(0, SIDE, 32)
    return Case(rounded, (x, y), (x + 31, y + 31))


def spans(bench: Bench, cases: list[Case]) -> Iterator[tuple[Case, list[Row]]]:
    data = b""
    for each in cases:
        data += gpu.floats(value for corner in each.corners for value in (*corner, 0))
        data += gpu.uints([*each.first, *each.last])
    buffers = {"Cases": data, "Rows": bytes(16 * SIDE * len(cases))}
    buffers["Maps"] = gpu.maps([gpu.Map()] * 32)
    results = bench.probe([Dispatch("span_probe.comp", (len(cases), 1))], buffers)
    rows = [(a, b, c, d) for a, b, c, d in struct.iter_unpack("<iiff", results["Rows"])]
    return ((each, rows[SIDE * i : SIDE * (i + 1)]) for i, each in enumerate(cases))


def describe(columns: range) -> str:
    return f"texels {columns[0]} to {columns[-1]}" if columns else "no texel"


def holds(outer: range, inner: range) -> bool:
    return not inner or (inner[0] in outer and inner[-1] in outer)


def judge_coverage(each: Case, rows: list[Row]) -> None:
    for y, (first, last, _, _) in enumerate(rows):
        drawn = range(first, last + 1)
        needed, allowed = each.columns(y, -each.rounding()), each.columns(y, each.rounding())
        if not (holds(drawn, needed) and holds(allowed, drawn)):
            raise Wrong(
                f"In row {y}, within columns {each.first[0]} to {each.last[0]}, {each} covers "
                f"{describe(each.columns(y, 0))}. Your span has {describe(drawn)}."
            )


def judge_depths(each: Case, rows: list[Row]) -> None:
    for y, (first, last, *depths) in enumerate(rows):
        for x, depth in zip((first, last), depths if first <= last else []):
            expected, excused = each.depth(x, y)
            if not abs(depth - expected) <= excused:
                raise Wrong(
                    f"At the centre of texel ({x}, {y}), {each} has a depth of {expected:.4f}. "
                    f"From your span, getSpanDepth gives {depth:.4f}."
                )


def judge(bench: Bench, cases: list[Case], depths: bool = True) -> None:
    for each, rows in spans(bench, cases):
        judge_coverage(each, rows)
        if depths:
            judge_depths(each, rows)


def ordinary(bench: Bench) -> list[Case]:
    uniform = bench.random.uniform
    cases = []
    for reach, tile in [(3, False), (30, False), (150, False), (150, True)] * 12:
        x, y = uniform(0, SIDE), uniform(0, SIDE)
        points = [(x + uniform(-reach, reach), y + uniform(-reach, reach)) for _ in range(3)]
        cases.append(case(bench, points, tile))
    return cases


@criterion(3, "Covers the texels whose centres lie in the triangle")
def coverage(bench: Bench) -> None:
    judge(bench, ordinary(bench), depths=False)


@criterion(2, "Gives the depth at each centre")
def depth(bench: Bench) -> None:
    judge(bench, ordinary(bench))


@criterion(2, "Flat tops, flat bottoms and tips, on a row's centres and between them")
def flat(bench: Bench) -> None:
    cases = []
    for within, up, _ in product([0.5, 0.25], [-1, 1], range(8)):
        left, right, tip = (bench.random.randrange(x, x + 50) + within for x in (10, 70, 40))
        y = bench.random.randrange(50, 78) + within
        base = bench.random.sample([(left, y), (right, y)], 2)
        cases.append(case(bench, [*base, (tip, y + up * bench.random.randint(1, 45))]))
    judge(bench, cases)


@criterion(1, "Triangles that reach far beyond the page")
def huge(bench: Bench) -> None:
    uniform = bench.random.uniform
    cases = []
    for reach, tile, _ in product([1e4, 1e6, 1e10], [False, True], range(6)):
        # One edge crosses the page, unless floats are too coarse to say where.
        turns = [0, 1 / 2, 1 / 4] if reach < 1e7 else [0, 1 / 3, 2 / 3]
        start, x, y = uniform(0, 1), uniform(0, SIDE), uniform(0, SIDE)
        angles = [math.tau * (start + turn) for turn in turns]
        points = [(x + reach * math.cos(a), y + reach * math.sin(a)) for a in angles]
        cases.append(case(bench, points, tile))
    judge(bench, cases)


def mesh(bench: Bench, step: int) -> list[Case]:
    """It covers the page. Corners are whole steps apart, so every edge runs through centres."""
    cells = range(-1, SIDE // (5 * step) + 3)
    shifts = {at: bench.random.choices([-1, 0, 1], k=2) for at in product(cells, cells)}
    points = {
        (i, j): ((5 * i + dx) * step + 0.5, (5 * j + dy) * step + 0.5)
        for (i, j), (dx, dy) in shifts.items()
    }
    cases = []
    for i, j in product(cells[:-1], cells[:-1]):
        ring = [points[i, j], points[i + 1, j], points[i + 1, j + 1], points[i, j + 1]]
        a, b, c, d = ring if bench.random.random() < 0.5 else ring[1:] + ring[:1]
        cases += [case(bench, [a, b, c]), case(bench, [a, c, d])]
    return cases


def quad(bench: Bench, scale: int) -> list[Case]:
    """It covers the page. Its long diagonal passes a line of centres so closely that rounding
    decides on which side they fall. The larger the scale, the coarser that rounding."""
    randint, uniform = bench.random.randint, bench.random.uniform
    x, y = randint(40, 88) + 0.5, randint(40, 88) + 0.5
    dx, dy = bench.random.choice([-3, -2, -1, 1, 2, 3]), randint(1, 3)
    dx, dy = scale * dx, scale * dy
    ends = [(x + n * dx, y + n * dy) for n in (-uniform(400, 900), uniform(400, 900))]
    # Level with the diagonal on one side and above it on the other, so that it is the long edge of
    # one triangle and a short edge of the other.
    side = bench.random.choice([-1, 1]) * randint(3000, 4000) * scale
    thirds = [(x + side, y), (x + 1000 * dx - side, y + 1000 * dy)]
    return [case(bench, [*ends, third]) for third in thirds]


@criterion(2, "No texel falls between the triangles of a mesh")
def watertight(bench: Bench) -> None:
    meshes = [mesh(bench, step) for step in (7, 11, 23)]
    meshes += [quad(bench, scale) for scale in (1, 16) for _ in range(40)]
    answers = spans(bench, [each for cases in meshes for each in cases])
    for cases in meshes:
        covered: set[tuple[int, int]] = set()
        for _, (each, rows) in zip(cases, answers):
            judge_coverage(each, rows)
            covered |= {(x, y) for y, row in enumerate(rows) for x in range(row[0], row[1] + 1)}
        require_pages(
            covered,
            product(range(SIDE), range(SIDE)),
            "A mesh covers the page, but no triangle took the texels marked M. Their centres lie "
            "on an edge, or within rounding of one:",
        )
