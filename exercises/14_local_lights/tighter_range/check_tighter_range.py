"""Builds each box around the point that is to be its nearest, so its distance is known exactly."""

import math
from dataclasses import dataclass
from itertools import product

from exercise import gpu
from exercise.bench import Bench, Dispatch, Wrong, criterion

Vector = list[float]

EACH = 64  # boxes of one sort
CORNER, EDGE, SIDE, INSIDE = range(4)  # the number of axes along which the nearest point is free
WHERE = ["at a corner", "on an edge", "on a side", "inside it"]
ROD, SHEET, SOLID = 1, 2, 3  # the number of axes that have a length


def dot(a: Vector, b: Vector) -> float:
    return sum(x * y for x, y in zip(a, b))


def scaled(vector: Vector, factor: float) -> Vector:
    return [factor * value for value in vector]


def moved(point: Vector, step: Vector, times: float) -> Vector:
    return [value + times * along for value, along in zip(point, step)]


def text(vector: Vector) -> str:
    return "({:.4f}, {:.4f}, {:.4f})".format(*vector)


@dataclass(frozen=True)
class Box:
    what: str
    centre: Vector
    half_axes: list[Vector]
    range_metres: float
    nearest: Vector
    where: int

    def distance_to_outer_box(self) -> float:
        reaches = [sum(map(abs, row)) for row in zip(*self.half_axes)]
        return math.hypot(*(max(abs(c) - reach, 0) for c, reach in zip(self.centre, reaches)))

    def __str__(self) -> str:
        return (
            f"  centre    {text(self.centre)}\n"
            f"  halfAxes  {' '.join(map(text, self.half_axes))}\n"
            f"Its nearest point is {WHERE[self.where]}, at {text(self.nearest)}. That is "
            f"{math.hypot(*self.nearest):.4f} m away, and the range is {self.range_metres:.4f} m."
        )


def across(vector: Vector, units: list[Vector]) -> Vector:
    """Its direction, without the parts along `units`, which are at right angles to each other."""
    for unit in units:
        vector = moved(vector, unit, -dot(vector, unit))
    return scaled(vector, 1 / math.hypot(*vector))


def directions(bench: Bench, first: list[Vector]) -> list[Vector]:
    """Three at right angles. They begin with those that span `first`, and go on at random."""
    units: list[Vector] = []
    for vector in first + [[bench.random.gauss(0, 1) for _ in "xyz"] for _ in range(3)]:
        if len(units) < 3:
            units.append(across(vector, units))
    return units


def box_at(bench: Bench, share: float, where: int, shape: int, sheared: bool = False) -> Box:
    """Its nearest point is that share of the range away."""
    uniform = bench.random.uniform
    range_metres = 2 ** uniform(-1, 4)
    units = directions(bench, [])
    if sheared:
        stretch, amount = directions(bench, [])[0], uniform(1, 4)
        units = [across(moved(unit, stretch, amount * dot(unit, stretch)), []) for unit in units]
    axes = [scaled(unit, range_metres * 2 ** uniform(-6, 2)) for unit in units[:shape]]

    # The box lies wholly beyond the plane through the nearest point, and its free axes lie in it.
    toward = [0.0] * 3 if where == INSIDE else directions(bench, axes[:where])[where]
    centre = nearest = scaled(toward, share * range_metres)
    for index, axis in enumerate(axes):
        times = uniform(-1, 1) if index < where else math.copysign(1, dot(axis, toward))
        centre = moved(centre, axis, times)
    axes += [[0.0] * 3] * (3 - shape)
    what = ("sheared " if sheared else "") + {ROD: "rod", SHEET: "sheet", SOLID: "box"}[shape]
    return Box(what, centre, bench.random.sample(axes, 3), range_metres, nearest, where)


def judge(bench: Bench, sorts: list[tuple[int, int]]) -> None:
    """`sorts` are the boxes to be culled: where the nearest point lies, and the shape."""
    uniform = bench.random.uniform
    near = [
        box_at(bench, uniform(0.99, 0.998) if index % 4 else uniform(0, 1), where, shape, sheared)
        for sheared, shape in product((False, True), (SOLID, SHEET, ROD))
        for where in range(shape + 1)
        for index in range(EACH)
    ]
    near += [Box("point", [0, 0, 1], [[0.0] * 3] * 3, 2, [0, 0, 1], CORNER)]
    far = [box_at(bench, uniform(1.02, 1.1), *sort) for sort in sorts for _ in range(EACH)]
    skewed = [box_at(bench, uniform(1, 4), i % 3, SOLID, sheared=True) for i in range(4 * EACH)]
    far += [box for box in skewed if box.distance_to_outer_box() > 1.02 * box.range_metres]

    boxes = near + far
    groups = math.ceil(len(boxes) / 64)
    questions = b"".join(
        gpu.floats([*box.centre, box.range_metres, *(v for a in box.half_axes for v in [*a, 0])])
        for box in boxes
    )
    buffers = {
        "Frame": gpu.frame(8),
        "Questions": questions.ljust(64 * 64 * groups, b"\0"),
        "Answers": bytes(256 * groups),
    }
    buffers |= {"LightViews": bytes(96), "TileCells": bytes(24)}  # declared, and not read
    results = bench.probe([Dispatch("range_probe.comp", (groups, 1))], buffers)
    answers = gpu.as_uints(results["Answers"])

    lost = [box for box, in_range in zip(near, answers) if not in_range]
    if lost:
        raise Wrong(
            f"Of {len(near)} boxes in range you culled {len(lost)}, and their shadows are lost. "
            f"One is this {lost[0].what}:\n{lost[0]}"
        )
    kept = [box for box, in_range in zip(far, answers[len(near) :]) if in_range]
    if kept:
        raise Wrong(
            f"No shadow is lost. But of {len(far)} boxes out of range you kept {len(kept)}. "
            f"One is this {kept[0].what}:\n{kept[0]}"
        )


@criterion(4, "A box that turns a side to the light is culled when out of range")
def sides(bench: Bench) -> None:
    judge(bench, [(SIDE, SOLID)])


@criterion(3, "So is one that turns an edge or a corner to it")
def edges_and_corners(bench: Bench) -> None:
    judge(bench, [(EDGE, SOLID), (CORNER, SOLID)])


@criterion(3, "So are sheets and rods")
def flat(bench: Bench) -> None:
    judge(bench, [(where, shape) for shape in (SHEET, ROD) for where in range(shape + 1)])
