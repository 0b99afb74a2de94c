"""Moves three maps over a pool of random pages, and follows each page."""

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require, require_pages

Point = tuple[int, int]
SIZE = 8
POOL = 100
FIRST_OWNER = 32
PAGES = [(x, y) for y in range(SIZE) for x in range(SIZE)]


def get_table_index(level: int, page: Point) -> int:
    return (level * SIZE + page[1]) * SIZE + page[0]


def pan(bench: Bench, steps: list[Point], keeps: list[bool], map_count: int = 3) -> None:
    pick = bench.random.randint
    before = [(pick(-900, 900), pick(-900, 900)) for _ in steps]
    now = [(x + dx, y + dy) for (x, y), (dx, dy) in zip(before, steps)]
    owners = [(level, page) for level in range(3) for page in bench.random.sample(PAGES, 30)]
    owners += [(-1, (0, 0))] * (POOL - len(owners))
    bench.random.shuffle(owners)
    keys = [FIRST_OWNER + level if level >= 0 else gpu.NO_OWNER for level, _ in owners]
    records = [
        gpu.pack_metadata(key, page, get_table_index(level, page), pick(0, 50), pick(0, 3))
        for key, (level, page) in zip(keys, owners)
    ]
    uniforms = {"mapCount": ("uint", map_count), "poolPages": ("uint", POOL)}
    uniforms["firstOwner"] = ("uint", FIRST_OWNER)
    results = bench.probe(
        [Dispatch("08_caching/pan_pages.comp", (2, 1), uniforms)],
        {
            "Maps": gpu.maps(gpu.Map(origin_page=origin) for origin in now),
            "MapHistories": gpu.uints(n for at, keep in zip(before, keeps) for n in (*at, keep, 0)),
            "PageTable": bytes(4 * 3 * SIZE**2),
            "PageMetadata": b"".join(records),
        },
    )
    table, words = gpu.as_uints(results["PageTable"]), gpu.as_uints(results["PageMetadata"])
    after = [words[gpu.METADATA_WORDS * page :][: gpu.METADATA_WORDS] for page in range(POOL)]

    kept = set()
    for level, (dx, dy) in enumerate(steps):
        entries = {page: entry for page, entry in zip(PAGES, table[level * SIZE**2 :]) if entry}
        valid = keeps[level] and level < map_count
        sources = {(x, y): (level, (x + dx, y + dy)) for x, y in PAGES if valid}
        expected = {page: owners.index(old) for page, old in sources.items() if old in owners}
        event = f"moved by {dx, dy}" if valid else "is not bound, or has a new cache key"
        require_pages(entries, expected, f"Map {level} {event}. These pages are in its table:")
        for page, physical in expected.items():
            require(
                entries[page] == physical | gpu.RESIDENT,
                f"Map {level} {event}. Its page {page} should have physical page {physical}, "
                f"resident and not readable, but the entry is {entries[page]:#x}.",
            )
            actual = [*after[physical][:5], after[physical][7]]
            unchanged = gpu.as_uints(records[physical])[2:5]
            expected_fields = [*page, *unchanged, get_table_index(level, page)]
            require(
                actual == expected_fields,
                f"The x, y, owner, age, dirtyLayers and tableIndex of physical page {physical} "
                f"should be {expected_fields}, but are {actual}.",
            )
            kept.add(physical)
    foreign = {page for page, (level, _) in enumerate(owners) if level >= map_count}
    changed = sorted(page for page in foreign if after[page] != gpu.as_uints(records[page]))
    require(not changed, f"Physical pages {changed} have another owner, and must not change.")
    unmapped = sorted(set(range(POOL)) - kept - foreign)
    leaked = [page for page in unmapped if after[page][2] != gpu.NO_OWNER]
    require(not leaked, f"Physical pages {leaked} have no entry, but their records are not free.")


@criterion(5, "Pages keep their place in the world, and those that fall off the edge are freed")
def walks(bench: Bench) -> None:
    pick = bench.random.randint
    pan(bench, [(pick(1, 3), -pick(1, 3)), (-pick(1, 3), pick(1, 3)), (0, 0)], [True] * 3)


@criterion(2, "A jump of exactly one table width keeps nothing of that map")
def jumps(bench: Bench) -> None:
    pan(bench, [(SIZE, 0), (0, -SIZE), (SIZE // 2, 0)], [True] * 3)


@criterion(3, "A map loses its pages when its key changes, and other owners keep theirs")
def cache_keys(bench: Bench) -> None:
    pan(bench, [(0, 0), (1, 0), (0, 0)], [False, True, True], map_count=2)
