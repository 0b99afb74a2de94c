"""Overflows a pool with the requests of three levels, whose origins do not line up."""

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require, require_pages

Pages = set[tuple[int, int]]
SIZE = 128
WORDS = SIZE * SIZE // 32


class Overflow:
    """Fits random requests to a pool so small that `given_up` levels have to go."""

    def __init__(self, bench: Bench, given_up: int) -> None:
        pick = bench.random.randint
        eyes = [(pick(60, 63) + 4 * level, pick(62, 66)) for level in range(3)]
        # Over half of the requests are the coarsest level's, so no pool here is twice overfull.
        near = [(x, y) for x in range(-8, 8) for y in range(-8, 8)]
        from_eye = [set(bench.random.sample(near, count)) for count in (60, 60, 140)]
        self.asked = [{(x + u, y + v) for x, y in each} for each, (u, v) in zip(from_eye, eyes)]
        self.expected: list[Pages] = [set(), set(), set()]
        for level, pages in enumerate(from_eye):
            home = max(level, min(given_up, 2))
            (u, v), scale = eyes[home], 2 ** (home - level)
            self.expected[home] |= {(x // scale + u, y // scale + v) for x, y in pages}
        self.pool = sum(map(len, self.expected)) + (2 if given_up < 3 else -5)

        bits = [0] * (3 * WORDS)
        for level, pages in enumerate(self.asked):
            for x, y in pages:
                bits[level * WORDS + (y * SIZE + x) // 32] |= 1 << x % 32
        maps = [
            gpu.Map(2**level / 128, SIZE, (128 * x, 128 * y), [1, 2, gpu.NO_MAP][level])
            for level, (x, y) in enumerate(eyes)
        ]
        uniforms = {"mapCount": 3, "pageBudget": self.pool}
        uniforms |= {"requestedCounter": 0, "unservedCounter": 1}
        typed = {name: ("uint", value) for name, value in uniforms.items()}
        results = bench.probe(
            [Dispatch("07_allocation/handle_overflow.comp", uniforms=typed)],
            {
                "Maps": gpu.maps(maps),
                "Requests": gpu.uints([*map(len, self.asked), *[0] * 29, *bits]),
                "Load": bytes(24),
                "RequestList": bytes(8 + 16 * self.pool),
                "Counters": bytes(8),
            },
        )
        words = gpu.as_uints(results["Requests"])
        self.totals = words[:3]
        self.unserved = gpu.as_uints(results["Counters"])[1]
        self.left: list[Pages] = [set(), set(), set()]
        for index, word in enumerate(words[32:]):
            level, y, x = index // WORDS, index % WORDS // 4, index % 4 * 32
            self.left[level] |= {(x + bit, y) for bit in range(32) if word >> bit & 1}

    def require_requests(self) -> None:
        for level, (left, expected) in enumerate(zip(self.left, self.expected)):
            require_pages(left, expected, f"Level {level}'s requests, in a pool of {self.pool}:")


@criterion(5, "The finest level's requests move to the pages of its parent that cover them")
def one_level(bench: Bench) -> None:
    Overflow(bench, 1).require_requests()


@criterion(3, "Two levels are given up in turn, and the totals and the counter follow")
def two_levels(bench: Bench) -> None:
    fitted = Overflow(bench, 2)
    fitted.require_requests()
    totals = [len(pages) for pages in fitted.expected]
    require(fitted.totals == totals, f"requestCounts should be {totals}, but is {fitted.totals}.")
    moved = len(fitted.asked[0]) + len(fitted.asked[1])
    require(
        fitted.unserved == moved,
        f"{moved} of the original requests were moved, but {fitted.unserved} count as unserved.",
    )


@criterion(2, "The coarsest level keeps its requests, even if they do not fit")
def no_parent(bench: Bench) -> None:
    Overflow(bench, 3).require_requests()
