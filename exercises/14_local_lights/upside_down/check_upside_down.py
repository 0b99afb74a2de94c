"""Draws a letter into each face and reads it back. A face may be stored any way up."""

import math
from dataclasses import astuple, dataclass
from itertools import product

from exercise import gpu
from exercise.bench import Bench, Dispatch, Picture, criterion, require

AXES = ["+z", "-z", "+x", "-x", "+y", "-y"]
# No turn or reflection leaves it the same.
LETTER = [
    "........",
    "..#####.",
    "..#.....",
    "..####..",
    "..#.....",
    "..#.....",
    "..#.....",
    "........",
]
SIDE = len(LETTER)


@dataclass(frozen=True)
class Place:
    u: float
    v: float
    depth: float
    face: float

    def texel(self) -> tuple[float, float, float]:
        return self.u * SIDE // 1, self.v * SIDE // 1, self.face

    def is_near(self, other: "Place") -> bool:
        return math.dist(astuple(self), astuple(other)) < 1e-4

    def __str__(self) -> str:
        return f"uv ({self.u:.3f}, {self.v:.3f}) of face {self.face:.0f}, at depth {self.depth:.3f}"


@dataclass(frozen=True)
class Trip:
    point: list[float]
    drawn: Place
    read: Place
    back: list[float]


def text(vector: list[float]) -> str:
    return "({:.3f}, {:.3f}, {:.3f})".format(*vector)


def travel(bench: Bench, faces: int, spread: float = 1) -> list[Trip]:
    """A point for each texel, row by row through all faces side by side. With a `spread` above 1
    they reach beyond the faces' edges."""
    uniform = bench.random.uniform
    tangent = 1 if faces == 6 else uniform(0.2, 2)
    data = b""
    for row, face, column in product(range(SIDE), range(faces), range(SIDE)):
        x, y = (2 * (index + uniform(0.1, 0.9)) / SIDE - 1 for index in (column, row))
        turned = [x * tangent * spread, -y * tangent * spread, -1 if face % 2 else 1]
        depth = uniform(0.2, 9)
        point = [depth * turned[(axis - face // 2) % 3] for axis in range(3)]
        data += gpu.floats([*point, face]) + bytes(48)

    buffers = {"LightViews": gpu.local_light_view(faces, tangent, 40), "Trips": data}
    buffers |= {"Frame": gpu.frame(8), "TileCells": bytes(24)}
    result = bench.probe([Dispatch("face_probe.comp", (faces * SIDE**2 // 64, 1))], buffers)
    values = gpu.as_floats(result["Trips"])
    rows = [values[first : first + 16] for first in range(0, len(values), 16)]
    return [Trip(row[:3], Place(*row[4:8]), Place(*row[8:12]), row[12:15]) for row in rows]


def judge_lookup(bench: Bench, faces: int) -> None:
    trips = travel(bench, faces)
    letters = [float(mark == "#") for row in LETTER for mark in row * faces]
    stored = {trip.drawn.texel(): value for trip, value in zip(trips, letters)}
    seen = [stored.get(trip.read.texel(), 0.5) for trip in trips]
    which = f"each of a point light's faces ({', '.join(AXES)})" if faces == 6 else "a spot's face"
    bench.require_picture(
        Picture(faces * SIDE, seen),
        Picture(faces * SIDE, letters),
        0,
        f"An F was drawn into {which}, and the lookup sees something else.",
    )
    for trip in trips:
        require(
            trip.read.is_near(trip.drawn),
            f"The point {text(trip.point)} is drawn at {trip.drawn}, "
            f"and looked up at {trip.read}.",
        )


@criterion(6, "Every face is read the way up that it was drawn")
def lookup(bench: Bench) -> None:
    judge_lookup(bench, 6)
    judge_lookup(bench, 1)


@criterion(4, "A point's uv leads back to it, also from beyond the face's edge")
def way_back(bench: Bench) -> None:
    trips = travel(bench, 6)
    for trip in trips + travel(bench, 6, spread=1.5) + travel(bench, 1, spread=1.5):
        require(
            math.dist(trip.back, trip.point) < 1e-3,
            f"The point {text(trip.point)} is drawn at {trip.drawn}. "
            f"From there getFaceDirection leads to {text(trip.back)}.",
        )
    for trip in trips:
        require(
            trip.read.is_near(trip.drawn),
            f"From {trip.drawn}, getFaceDirection leads to {text(trip.back)}. "
            f"That point is looked up at {trip.read}.",
        )
