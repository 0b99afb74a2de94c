"""Marks from made-up depth buffers, seen from straight above, into two maps of 8 x 8 pages."""

from exercise import gpu
from exercise.bench import Bench, Dispatch, Texture, criterion, require, require_pages

SIZE = 31
PIXELS = [(x, y) for y in range(SIZE) for x in range(SIZE)]
MAPS = [gpu.Map(1 / 64, 8, (500, 532), parent=1), gpu.Map(1 / 32, 8, (540, 484))]
Page = tuple[int, int, int]  # map, x, y
Scene = dict[tuple[int, int], float]  # view depths; other pixels show the sky


def texel_of(pixel: tuple[int, int], depth: float) -> list[float]:
    layout = MAPS[depth > 8]
    metres = [((2 * value + 1) / SIZE - 1) * depth for value in pixel]
    return [eye + aside / layout.texel_metres for eye, aside in zip(layout.eye_texel, metres)]


def scatter(bench: Bench, pixels: list[tuple[int, int]], far: float = 24) -> Scene:
    """Random depths that keep clear of the borders of cells and of levels."""
    scene: Scene = {}
    for pixel in pixels:
        while pixel not in scene:
            depth = bench.random.uniform(3, far)
            if abs(depth - 8) > 0.1 and all(0.1 < t % 8 < 7.9 for t in texel_of(pixel, depth)):
                scene[pixel] = depth
    return scene


def cells_of(scene: Scene) -> dict[Page, int]:
    cells: dict[Page, int] = {}
    for pixel, depth in scene.items():
        (x, column), (y, row) = (divmod(int(t // 8), 16) for t in texel_of(pixel, depth))
        if 0 <= x < 8 and 0 <= y < 8:
            page = (int(depth > 8), x, y)
            cells[page] = cells.get(page, 0) | 2**column | 2 ** (16 + row)
    return cells


def mark(
    bench: Bench, scene: Scene, stride: int = 1, away: Scene | None = None, kept: int = 0
) -> tuple[dict[Page, int], list[Page]]:
    """The words that are not zero, and the list. Surfaces in `away` face away from the sun."""
    away = away or {}
    textures = gpu.camera(SIZE, [scene.get(pixel, away.get(pixel)) for pixel in PIXELS])
    normals = gpu.floats(1 if pixel in away else 0.5 for pixel in PIXELS for _ in "xy")
    textures["cameraNormals"] = Texture("RG32F", SIZE, SIZE, normals)
    groups = -(-SIZE // (8 * stride))
    run = Dispatch(
        "06_marking/find_receivers.comp",
        (groups, groups),
        {"stride": ("int", stride), "mapCount": ("uint", 2)},
        {"MAP_SELECTION": "receivers_choice.glsl"},
    )
    buffers = {
        "Frame": gpu.frame(SIZE),
        "Maps": gpu.maps(MAPS),
        "ReceiverCells": bytes(4 * 128),
        "ReceiverList": gpu.uints([0, kept, 0] + [0] * 1024),
    }
    results = bench.probe([run], buffers, textures)
    words = enumerate(gpu.as_uints(results["ReceiverCells"]))
    count, _, _, *listed = gpu.as_uints(results["ReceiverList"])
    return (
        {(i // 64, i % 8, i // 8 % 8): word for i, word in words if word},
        [(word >> 16, word & 255, word >> 8 & 255) for word in listed[:count]],
    )


def require_listed(listed: list[Page], scene: Scene) -> None:
    wanted = cells_of(scene)
    for index in sorted({page[0] for page in [*listed, *wanted]}):
        require_pages(
            [(x, y) for m, x, y in listed if m == index],
            [(x, y) for m, x, y in wanted if m == index],
            f"These pages of map {index} are on the list:",
        )


@criterion(3, "Lists each page with a receiver, once")
def lists_pages(bench: Bench) -> None:
    scene = scatter(bench, bench.random.sample(PIXELS, 300), 14)
    _, listed = mark(bench, scene)
    require_listed(listed, scene)
    require(len(listed) == len(set(listed)), f"{len(set(listed))} pages fill {len(listed)} slots.")


@criterion(3, "Notes the columns and rows of the receivers")
def notes_cells(bench: Bench) -> None:
    scene = scatter(bench, bench.random.sample(PIXELS, 150), 14)
    cells, _ = mark(bench, scene)
    for (index, x, y), word in cells_of(scene).items():
        have = cells.get((index, x, y), 0)
        require(have == word, f"Page {x}, {y} of map {index} has {have:#010x}, not {word:#010x}.")


@criterion(2, "Skips faces turned from the sun, points outside the map, and frames that are kept")
def skips(bench: Bench) -> None:
    pixels = bench.random.sample(PIXELS, 120)
    scene = {**scatter(bench, pixels[:40]), (0, 15): 30.0, (30, 15): 30.0, (15, 0): 30.0}
    away = scatter(bench, [pixel for pixel in pixels[40:] if pixel not in scene])
    require_listed(mark(bench, scene, away=away)[1], scene)
    require(mark(bench, scene, kept=1) == ({}, []), "The receivers were kept, but you added some.")


@criterion(2, "With a stride, asks fewer pixels and yet misses no thin pole")
def strides(bench: Bench) -> None:
    stride = bench.random.randint(2, 3)
    start = bench.random.randrange(2)
    for axis, name in enumerate(["column", "row"]):
        # Each pole has a column or row of pages to itself, in map 0.
        poles = [line + start for line in (2, 7, 12, 17, 22, 27)]
        scene = {pixel: 7.0 for pixel in PIXELS if pixel[axis] in poles}
        cells, listed = mark(bench, scene, stride)
        for pole in poles:
            line = texel_of((pole, pole), 7)[axis] // 128
            seen = any(page[1 + axis] == line for page in listed)
            require(seen, f"At stride {stride}, a pole in pixel {name} {pole} got no page.")
        require(cells != cells_of(scene), f"At stride {stride}, every pixel still seems to ask.")
