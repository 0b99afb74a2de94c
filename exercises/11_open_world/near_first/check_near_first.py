"""Releases pages from a pool of 2500, where some hundreds wait, with several budgets."""

from collections.abc import Iterator
from dataclasses import dataclass

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require

POOL = 2500
FIRST_OWNER = 32
DYNAMIC, STATIC, DEFERRED = 1, 2, 4
BOTH = DYNAMIC | STATIC


@dataclass
class Page:
    map: int
    age: int
    before: int  # its dirty layers
    after: int = 0

    def pack(self) -> bytes:
        owner = gpu.NO_OWNER if self.map == gpu.NO_MAP else FIRST_OWNER + self.map
        return gpu.pack_metadata(owner, age=self.age, dirty_layers=self.before)

    def needs_turn(self) -> bool:
        return self.map != gpu.NO_MAP and self.age == 0 and self.before & ~DYNAMIC == DEFERRED


def trials(bench: Bench) -> Iterator[tuple[int, list[Page]]]:
    pick = bench.random.choice
    states = [0, 0, DYNAMIC, BOTH, 0xFFFFFFFC, DEFERRED, DEFERRED | DYNAMIC, DEFERRED | BOTH]
    for budget in (1, 4, bench.random.randint(50, 200), 1024):
        pages = [
            Page(pick([*range(2, 17), 31, gpu.NO_MAP]), pick([0, 0, 7]), pick(states))
            for _ in range(POOL)
        ]
        uniforms = {
            "poolPages": ("uint", POOL),
            "mapCount": ("uint", 32),
            "firstOwner": ("uint", FIRST_OWNER),
            "budgetPages": ("uint", budget),
            "firstPage": ("uint", bench.random.randrange(POOL)),
        }
        metadata = b"".join(page.pack() for page in pages)
        results = bench.probe(
            [Dispatch("11_open_world/release_deferred.comp", uniforms=uniforms)],
            {"PageMetadata": metadata},
        )
        dirty_layers = gpu.as_uints(results["PageMetadata"])[4 :: gpu.METADATA_WORDS]
        for page, after in zip(pages, dirty_layers):
            page.after = after
        yield budget, pages


@criterion(5, "The finest maps go first")
def order(bench: Bench) -> None:
    for budget, pages in trials(bench):
        queue = [page for page in pages if page.needs_turn()]
        served = max((page.map for page in queue if page.after == BOTH), default=0)
        left = min((page.map for page in queue if page.after != BOTH), default=32)
        message = f"With a budget of {budget}, a page of map {served} got a turn"
        require(served <= left, f"{message} while one of map {left} still waits.")


@criterion(3, "The budget is spent, and not exceeded")
def spending(bench: Bench) -> None:
    for budget, pages in trials(bench):
        queue = [page for page in pages if page.needs_turn()]
        turns = sum(page.after == BOTH for page in queue)
        message = f"{len(queue)} pages wait, and the budget is {budget}. {turns} got a turn."
        require(turns == min(budget, len(queue)), message)
        for page in queue:
            message = f"A page got no turn, but its bits went from {page.before} to {page.after}."
            require(page.after in (BOTH, page.before), message)


@criterion(2, "Pages that need no turn are treated as before")
def others(bench: Bench) -> None:
    for _, pages in trials(bench):
        for page in pages:
            if page.needs_turn() or page.map == gpu.NO_MAP:
                continue
            expected = BOTH if page.before >> 2 == 1 else page.before & BOTH
            require(
                page.after == expected,
                f"A page of age {page.age} has the dirty bits {page.before:#x}. They should become "
                f"{expected:#x}, and yours are {page.after:#x}.",
            )
