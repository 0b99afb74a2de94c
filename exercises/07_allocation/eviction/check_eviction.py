"""Plays traces of requests through the allocator, and compares its hit rate with LRU's."""

from functools import cache

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require, require_pages

POOL = 64
SIZE = 32
FRAMES = 150
WARM_UP = 30
Trace = list[set[int]]  # for each frame, indices of the table
GAINS = {"laps": 25, "errands": 10}


def grid(indices: set[int]) -> list[tuple[int, int]]:
    return [(index % SIZE, index // SIZE) for index in indices]


def make_trace(bench: Bench, name: str) -> Trace:
    # The places are shuffled, so that only a page's history says anything about its future.
    places = bench.random.sample(range(SIZE**2), SIZE**2)
    lap = 4 * bench.random.randint(22, 24)
    trace = []
    for frame in range(FRAMES):
        if name == "laps":
            trace.append({places[(4 * frame + i) % lap] for i in range(8)})
        elif name == "moving house":
            home = 40 * (frame // 50)
            trace.append({places[home + i] for i in bench.random.sample(range(40), 8)})
        elif frame % 18 < 8:
            trace.append(set(bench.random.sample(places[:32], 8)))
        else:
            trace.append({places.pop() for _ in range(8)})
    return trace


def play(bench: Bench, trace: Trace, max_age: int = 1000) -> Trace:
    """Returns the pages that are resident after each frame."""
    buffers = {
        "Maps": gpu.maps([gpu.Map(size_pages=SIZE)]),
        "PageTable": bytes(4 * SIZE**2),
        "PageMetadata": gpu.pack_metadata() * POOL,
        "LruList": gpu.uints(range(POOL)),
        "CandidateList": bytes(4 * POOL),
        "Counters": bytes(4),
        "Record": bytes(8 * POOL * len(trace)),
    }
    values = {"mapCount": 1, "poolPages": POOL, "maxAge": max_age}
    values |= {"newCounter": 0, "evictedCounter": 0}
    passes = []
    for frame, view in enumerate(trace):
        aliases = {"Requests": f"Requests{frame}", "RequestList": f"RequestList{frame}"}
        bits = sum(1 << index for index in view).to_bytes(SIZE**2 // 8, "little")
        requests = b"".join(gpu.uints([x, y, 0, y * SIZE + x]) for x, y in sorted(grid(view)))
        buffers[aliases["Requests"]] = gpu.uints([len(view), *[0] * 31]) + bits
        buffers[aliases["RequestList"]] = gpu.uints([len(view), 0]) + requests
        uniforms = {name: ("uint", n) for name, n in {**values, "frameNumber": frame}.items()}
        for stage in ("07_allocation/sort_pool", "07_allocation/assign_pages", "record_probe"):
            passes.append(Dispatch(f"{stage}.comp", uniforms=uniforms, aliases=aliases))

    words = iter(gpu.as_uints(bench.probe(passes, buffers)["Record"]))
    resident: Trace = []
    before: dict[int, int] = {}
    for frame, view in enumerate(trace):
        records = [(next(words), next(words)) for _ in range(POOL)]
        now = {owner: page for page, (owner, _) in enumerate(records) if owner != gpu.NO_OWNER}
        flags = gpu.RESIDENT | gpu.READABLE
        readable = {owner for owner, page in now.items() if records[page][1] == page | flags}
        require_pages(grid(readable), grid(view), f"These pages are readable in frame {frame}:")
        kept = all(now[owner] == before[owner] for owner in view & before.keys())
        require(kept, f"In frame {frame}, a page was evicted although it was requested.")
        require(now.keys() <= view | before.keys(), f"Frame {frame} maps an unrequested page.")
        resident.append(set(now))
        before = now
    return resident


def least_recently_used(trace: Trace) -> Trace:
    last_seen: dict[int, int] = {}
    resident = []
    for frame, view in enumerate(trace):
        last_seen |= dict.fromkeys(view, frame)
        resident.append(set(sorted(last_seen, key=last_seen.__getitem__)[-POOL:]))
    return resident


def hit_rate(trace: Trace, resident: Trace) -> float:
    coming = [(trace[i] - trace[i - 1], resident[i - 1]) for i in range(WARM_UP, FRAMES)]
    return 100 * sum(len(new & held) for new, held in coming) / sum(len(new) for new, _ in coming)


@cache
def rates(bench: Bench, name: str) -> tuple[float, float]:
    """The student's hit rate and LRU's, in percent."""
    trace = make_trace(bench, name)
    return hit_rate(trace, play(bench, trace)), hit_rate(trace, least_recently_used(trace))


def require_gain(bench: Bench, name: str, gain: float) -> None:
    own, lru = rates(bench, name)
    require(
        own >= lru + gain,
        f"On '{name}' your hit rate is {own:.1f}% and LRU's {lru:.1f}%. {lru + gain:.1f}% passes.",
    )


@criterion(3, "Keeps part of a lap that is longer than the pool")
def laps(bench: Bench) -> None:
    require_gain(bench, "laps", GAINS["laps"])


@criterion(3, "Keeps the home pages during an errand")
def errands(bench: Bench) -> None:
    require_gain(bench, "errands", GAINS["errands"])


@criterion(3, "Improves on LRU, and still lets go of a place that was left for good")
def moving_house(bench: Bench) -> None:
    require_gain(bench, "moving house", -20)
    better = any(rates(bench, name)[0] >= rates(bench, name)[1] + GAINS[name] for name in GAINS)
    require(better, "This counts only once the policy passes on laps or on errands.")


@criterion(1, "Free pages go first, and forgotten pages are freed")
def rules(bench: Bench) -> None:
    trace = [set(bench.random.sample(range(SIZE**2), 8)) for _ in range(16)]
    for frame, resident in enumerate(play(bench, trace, max_age=5)):
        recent = {index for age in range(min(frame, 5) + 1) for index in trace[frame - age]}
        message = f"The pool has room, and maxAge is 5. These pages are resident in frame {frame}:"
        require_pages(grid(resident), grid(recent), message)
