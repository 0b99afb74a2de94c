"""Draws bins into two tiles each, compares every depth with the exact one, and counts the work."""

import math
from dataclasses import dataclass, field

from exercise import gpu
from exercise.bench import Bench, Dispatch, Wrong, criterion, require

TILE = 32
TILES = 2  # side by side, at the page's corner
TEXELS = [(TILE * t + x, y) for t in range(TILES) for y in range(TILE) for x in range(TILE)]
BIN_CAPACITY = 160
EMPTY = -2.3e18
DYNAMIC, STATIC = 1, 2  # layers; the probe draws the static one
PLAIN, MIRRORED, CLEAR_LEAF, SOLID_LEAF = range(4)  # instances


@dataclass(frozen=True)
class Triangle:
    points: list[tuple[float, float]]  # in texels
    plane: tuple[float, float, float]  # depth at the origin, and its slopes
    instance: int = PLAIN
    layer: int = STATIC

    def depth(self, x: float, y: float) -> float:
        return self.plane[0] + self.plane[1] * x + self.plane[2] * y

    def flipped(self) -> "Triangle":
        return Triangle(self.points[::-1], self.plane, self.instance, self.layer)

    def box(self) -> tuple[int, int, int, int]:
        """The page's texels under it: first x and y, last x and y."""
        xs, ys = zip(*self.points)
        x0, y0 = (max(math.ceil(min(values) - 0.5), 0) for values in (xs, ys))
        x1, y1 = (min(math.floor(max(values) - 0.5), 127) for values in (xs, ys))
        return x0, y0, x1, y1

    def inside(self, x: float, y: float) -> float:
        """How far, in texels. It is negative outside."""
        distances = [
            ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / math.hypot(x1 - x0, y1 - y0)
            for (x0, y0), (x1, y1) in zip(self.points, self.points[1:] + self.points[:1])
        ]
        return max(min(distances), -max(distances))


@dataclass(frozen=True)
class Scene:
    what: str
    triangles: list[Triangle]
    held: list[float] = field(default_factory=lambda: [EMPTY] * len(TEXELS))


def around(bench: Bench, x: float, y: float, radius: float) -> list[tuple[float, float]]:
    """Counter-clockwise, so facing the light. It covers a circle of half that radius."""
    start = bench.random.uniform(0, math.tau)
    angles = [start + math.tau * i / 3 for i in range(3)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def wide(bench: Bench) -> list[tuple[float, float]]:
    return around(bench, 32, 16, bench.random.uniform(300, 900))


def tilted(bench: Bench, depth: float, slope: float) -> tuple[float, float, float]:
    """A plane with that depth in the middle of the tiles."""
    angle = bench.random.uniform(0, math.tau)
    per_x, per_y = slope * math.cos(angle), slope * math.sin(angle)
    return depth - 32 * per_x - 16 * per_y, per_x, per_y


def traps(bench: Bench) -> list[Scene]:
    """Scenes in which what looks safe to skip is not."""
    uniform = bench.random.uniform

    def sheet(depth: float, slope: float = 0, kind: int = PLAIN, layer: int = STATIC) -> Triangle:
        return Triangle(wide(bench), tilted(bench, depth, slope), kind, layer)

    def scrap(radius: float) -> Triangle:
        points = around(bench, uniform(2, 62), uniform(2, 30), radius)
        return Triangle(points, tilted(bench, uniform(0, 9), 0.05))

    # Its box holds the first tile, and it has texels in every row, but it leaves a corner open.
    cut = uniform(2, 9)
    clipped = Triangle([(cut + 300, -300), (400, 400), (-300, cut + 300)], (5, 0, 0))
    pinhole = [9.0] * len(TEXELS)
    pinhole[bench.random.randrange(len(TEXELS))] = EMPTY
    return [
        Scene("a sheet that faces away from the light", [sheet(-3, 0.02).flipped()]),
        Scene("a mirrored sheet", [sheet(uniform(1, 50), 1e-7, MIRRORED)]),
        Scene("ground under a roof that leaves a corner open", [clipped, sheet(1)]),
        Scene("ground under a leaf's transparent part", [sheet(5, kind=CLEAR_LEAF), sheet(1)]),
        Scene("a leaf over the ground", [sheet(1), sheet(5, kind=SOLID_LEAF)]),
        Scene("static ground under a moving roof", [sheet(5, layer=DYNAMIC), sheet(1)]),
        Scene("sheets that cut through each other", [sheet(uniform(-1, 1), 0.1) for _ in "abcd"]),
        Scene("ground under a roof, already drawn, with a hole of one texel", [sheet(1)], pinhole),
        Scene("more triangles than one batch", [sheet(3, 0.05), *(scrap(5) for _ in range(150))]),
    ]


def tile_index(x: int, y: int) -> int:
    return (x // TILE * TILE + y) * TILE + x % TILE


def judge_depths(scene: Scene, depths: list[float]) -> None:
    """A centre within rounding of an edge may count as inside or as outside."""
    least, most = list(scene.held), list(scene.held)
    for triangle in scene.triangles:
        if triangle.instance == CLEAR_LEAF or triangle.layer != STATIC:
            continue
        x0, y0, x1, y1 = triangle.box()
        for y in range(y0, min(y1 + 1, TILE)):
            for x in range(x0, min(x1 + 1, TILE * TILES)):
                inside, depth = triangle.inside(x + 0.5, y + 0.5), triangle.depth(x + 0.5, y + 0.5)
                i = tile_index(x, y)
                least[i] = max(least[i], depth if inside > 0.01 else EMPTY)
                most[i] = max(most[i], depth if inside > -0.01 else EMPTY)
    for texel, low, high, depth in zip(TEXELS, least, most, depths):
        if not (low - 0.002 <= depth <= high + 0.002 or max(low, depth) < -1e18):
            want, have = ("nothing" if d < -1e18 else f"a depth of {d:.3f}" for d in (low, depth))
            raise Wrong(
                f"The picture has changed. The scene is {scene.what}. "
                f"Texel {texel} should hold {want}, and holds {have}."
            )


def inputs(scenes: list[Scene]) -> dict[str, bytes]:
    """The map's texels are a metre wide, so the world's (x, y, z) is (x, depth, -y) in the page."""
    vertices: list[float] = []
    bins: list[int] = []
    binned: list[int] = []
    tiles = b""
    for slot, scene in enumerate(scenes):
        bins += [slot, DYNAMIC | STATIC, len(scene.triangles), 0, DYNAMIC | STATIC, 0, 0]
        for triangle in scene.triangles:
            x0, y0, x1, y1 = triangle.box()
            texels = x0 | y0 << 7 | x1 << 14 | y1 << 21 | triangle.layer << 28
            binned += [triangle.instance, len(vertices) // 9, texels]
            mirror = -1 if triangle.instance == MIRRORED else 1
            for x, y in triangle.points[::mirror]:
                vertices += [mirror * x, triangle.depth(x, y), -y, 0, 0, 0, 0, 0, 0]
        binned += [0, 0, 0] * (BIN_CAPACITY - len(scene.triangles))
        for first in range(0, len(TEXELS), TILE**2):
            tiles += bytes(8) + gpu.floats(scene.held[first : first + TILE**2])

    instances = b""
    for mirror, material in [(1, 0), (-1, 0), (1, 1), (1, 2)]:
        instances += gpu.floats([mirror, 0, 0, 0, 0, 1, 0]) + gpu.uints([material])
        instances += gpu.floats([0, 0, 1]) + gpu.uints([1]) + bytes(32)
    materials = (gpu.uints([1, 1, 1, mode]) + gpu.floats([0.5, 0]) for mode in (0, 1, 1))
    return {
        "Frame": gpu.frame(8),
        "Maps": gpu.maps([gpu.Map(texel_metres=1)] * 32),
        "Instances": instances,
        "CasterLayers": gpu.uints([STATIC] * 4),
        "Materials": b"".join(materials),
        "AlphaMipStarts": gpu.uints([0] * 32 + [1] * 16),
        "AlphaTexels": bytes([0, 255, 0, 0]),
        "Vertices": gpu.floats(vertices),
        "ClusterIndices": gpu.uints(range(len(vertices) // 9)),
        "Work": gpu.uints([0] * 23 + [len(scenes)] + [0] * 9),  # pages.count in WorkCounts
        "Bins": gpu.uints(bins),
        "BinnedTriangles": gpu.uints(binned),
        "DirtyPageList": gpu.uints([len(scenes), 1, 1, 0]) + bytes(16 * len(scenes)),
        "Tiles": tiles,
    }


def judge(bench: Bench, hidden: list[Scene], most: float) -> None:
    """`most` is the number of fragments that `hidden` may take for each texel."""
    scenes = traps(bench) + hidden
    uniforms = {"binnedTriangleLimit": ("uint", BIN_CAPACITY * len(scenes))}
    uniforms |= {"drawPass": ("uint", 0), "mapCount": ("uint", 1)}
    probe = Dispatch("bin_probe.comp", (len(scenes), TILES), uniforms)
    result = bench.probe([probe], inputs(scenes))["Tiles"]

    size = 8 + 4 * TILE**2
    tiles = [result[first : first + size] for first in range(0, len(result), size)]
    work = []
    for number, scene in enumerate(scenes):
        own = tiles[TILES * number : TILES * (number + 1)]
        judge_depths(scene, [depth for tile in own for depth in gpu.as_floats(tile[8:])])
        work.append(sum(max(gpu.as_uints(tile[:8])) for tile in own) / len(TEXELS))
    mean = sum(work[-len(hidden) :]) / len(hidden)
    require(
        mean <= most,
        f"The picture is right. But for {hidden[0].what}, you worked out {mean:.2f} depths for "
        f"each texel, and at most {most} passes.",
    )


def slabs(bench: Bench, what: str, slope: float) -> Scene:
    """Two, one over the other. Each has a face toward the light and a face away from it."""
    depth, per_x, per_y = tilted(bench, bench.random.uniform(-20, 20), slope)
    instance = bench.random.choice([PLAIN, MIRRORED])
    faces = []
    for top in (depth, depth - 7):
        points = wide(bench)
        faces.append(Triangle(points, (top, per_x, per_y), instance))
        faces.append(Triangle(points[::-1], (top - 3, per_x, per_y), instance))
    return Scene(what, bench.random.sample(faces, len(faces)))


@criterion(4, "Of level slabs, only the top face is drawn")
def level(bench: Bench) -> None:
    judge(bench, [slabs(bench, "a stack of two level slabs", 0) for _ in range(4)], 1.5)


@criterion(3, "The same for tilted slabs")
def slanted(bench: Bench) -> None:
    judge(bench, [slabs(bench, "a stack of two tilted slabs", 0.05) for _ in range(4)], 1.5)


@criterion(3, "Nothing is drawn beneath what the tile already holds")
def beneath(bench: Bench) -> None:
    scenes = []
    for _ in range(4):
        scene = slabs(bench, "slabs under a rough roof that is already drawn", 0.05)
        top = max(face.depth(32, 16) for face in scene.triangles)
        held = [top + bench.random.uniform(3, 5) for _ in TEXELS]
        scenes.append(Scene(scene.what, scene.triangles, held))
    judge(bench, scenes, 0.5)
