"""Takes pages from their owners, and compares the table with the pool's records."""

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require, require_pages

POOL = 64
SIZE = 16


def grid(indices: list[int]) -> list[tuple[int, int]]:
    return [(index % SIZE, index // SIZE) for index in indices]


def pool_of(owners: list[int | None]) -> dict[str, bytes]:
    """Idle pages of one map. Each owner is an index of the table."""
    table, records = [0] * SIZE**2, b""
    for page, owner in enumerate(owners):
        if owner is None:
            records += gpu.pack_metadata()
        else:
            table[owner] = page | gpu.RESIDENT
            records += gpu.pack_metadata(0, (owner % SIZE, owner // SIZE), owner, age=1)
    maps = gpu.maps([gpu.Map(size_pages=SIZE)])
    return {"Maps": maps, "PageTable": gpu.uints(table), "PageMetadata": records}


@criterion(5, "A view that was evicted gets its pages back")
def look_away_and_back(bench: Bench) -> None:
    places = bench.random.sample(range(SIZE**2), POOL + 40)
    away, back = places[POOL:], bench.random.sample(places[:POOL], 40)
    buffers = pool_of([*places[:POOL]])
    buffers |= {"Counters": bytes(4), "LruList": gpu.uints(range(POOL))}
    buffers |= {"CandidateList": bytes(4 * POOL)}
    values = {"mapCount": 1, "poolPages": POOL, "maxAge": 1000, "newCounter": 0, "firstOwner": 0}
    uniforms = {name: ("uint", value) for name, value in {**values, "evictedCounter": 0}.items()}
    passes = []
    for name, view in {"Away": away, "Back": back}.items():
        bits = sum(1 << index for index in view).to_bytes(SIZE**2 // 8, "little")
        buffers[name] = gpu.uints([len(view), *[0] * 31]) + bits
        # Overflow handling would have reserved these slots.
        buffers[f"{name}List"] = gpu.uints([len(view), 0]) + bytes(16 * POOL)
        aliases = {"Requests": name, "RequestList": f"{name}List"}
        for stage in ("list_requests", "sort_pool", "assign_pages"):
            shader = f"07_allocation/{stage}.comp"
            passes.append(Dispatch(shader, uniforms=uniforms, aliases=aliases))

    table = gpu.as_uints(bench.probe(passes, buffers)["PageTable"])
    readable = [index for index, entry in enumerate(table) if entry & gpu.READABLE]
    message = "The camera looked away and back. These requested pages are readable:"
    require_pages(grid(readable), grid(back), message)
    named = [entry & 0xFFFF for entry in table if entry]
    require(len(named) == len(set(named)), "Two entries of the table name one physical page.")


@criterion(5, "The table and the records agree after a release")
def records_agree(bench: Bench) -> None:
    owners: list[int | None] = [0, *bench.random.sample(range(1, SIZE**2), POOL - 9), *[None] * 8]
    chosen = [0, *[bench.random.randint(0, 1) for _ in range(POOL - 9)], *[1] * 8]
    uniforms = {"mapCount": ("uint", 1), "poolPages": ("uint", POOL), "firstOwner": ("uint", 0)}
    results = bench.probe(
        [Dispatch("release_probe.comp", uniforms=uniforms)],
        {**pool_of(owners), "Chosen": gpu.uints(chosen)},
    )
    kept = [owner for owner, gone in zip(owners, chosen) if owner is not None and not gone]
    mapped = [index for index, entry in enumerate(gpu.as_uints(results["PageTable"])) if entry]
    message = "Some pages were released. These virtual pages still seem to have one:"
    require_pages(grid(mapped), grid(kept), message)
    for page, owner in enumerate(gpu.as_uints(results["PageMetadata"])[2 :: gpu.METADATA_WORDS]):
        state = "free" if chosen[page] else "owned"
        right = (owner == gpu.NO_OWNER) == bool(chosen[page])
        require(right, f"Physical page {page} should be {state}, but its record says otherwise.")
