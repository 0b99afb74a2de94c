"""Lists a patch of pages full of receivers, then tries lookups on it and around it."""

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require, require_pages

SIDE, LEVELS, WIDE, HIGH = 64, 5, 12, 10
Page = tuple[int, int, int]  # map, x, y


class Patch:
    def __init__(self, bench: Bench, level: int) -> None:
        self.bench, self.level = bench, level
        self.x, self.y = bench.random.randint(6, 14), bench.random.randint(36, 46)
        # As in a clipmap, the eye is within half a page of the middle, and all grids line up.
        eye = [bench.random.uniform(0, 1e4) for _ in "xy"]
        self.eyes = [[SIDE / 2 + e / 2**i - round(e / 2**i) for e in eye] for i in range(LEVELS)]
        maps = [
            gpu.Map(2**i / 128, SIDE, (128 * x, 128 * y), i + 1 if i + 1 < LEVELS else gpu.NO_MAP)
            for i, (x, y) in enumerate(self.eyes)
        ]
        cells = [0] * (LEVELS * SIDE**2)
        for x, y in self.pages(0):
            cells[(level * SIDE + y) * SIDE + x] = 0xFFFFFFFF
        listed = [level << 16 | y << 8 | x for x, y in self.pages(0)]
        uniforms = {"dilationTexels": ("float", 16), "mapCount": ("uint", LEVELS)}
        results = bench.probe(
            [Dispatch("06_marking/request_receivers.comp", (16, 1), uniforms)],
            {
                "Maps": gpu.maps(maps),
                "ReceiverCells": gpu.uints(cells),
                "ReceiverList": gpu.uints([len(listed), 0, 0, *listed]) + bytes(4 * len(cells)),
                "Requests": bytes(4 * 32 + len(cells) // 8),
            },
        )
        words = gpu.as_uints(results["Requests"])
        entries = [i for i in range(len(cells)) if words[32 + i // 32] >> i % 32 & 1]
        self.requests = {(i // SIDE**2, i % SIDE, i // SIDE % SIDE) for i in entries}
        own = [page for page in self.pages(1) if (level, *page) in self.requests]
        require_pages(own, self.pages(1), "The receivers and their margin must still be requested:")
        require(sum(words[:32]) == len(entries), "requestCounts must count each request once.")

    def pages(self, border: int) -> list[tuple[int, int]]:
        columns = range(self.x - border, self.x + WIDE + border)
        return [(x, y) for y in range(self.y - border, self.y + HIGH + border) for x in columns]

    def above(self, x: int, y: int, level: int) -> Page:
        """The page of `level` that lies over the middle of a page of the patch's level."""
        places = zip((x, y), self.eyes[self.level], self.eyes[level])
        x, y = (int((p + 0.5 - a) * 2 ** (self.level - level) + b) for p, a, b in places)
        return level, x, y

    def require_hits(self, border: int, first: int = 0) -> None:
        levels = range(self.level + first, min(self.level + 3, LEVELS))
        tried = self.pages(border)
        hits = [p for p in tried if any(self.above(*p, i) in self.requests for i in levels)]
        if len(hits) < 0.99 * len(tried):
            rate = f"{len(hits) / len(tried):.0%} of lookups from map {self.level} of {LEVELS} hit"
            require_pages(hits, tried, f"Only {rate} in maps {list(levels)} (M is a miss):")


@criterion(3, "A net lies under the receivers")
def under(bench: Bench) -> None:
    Patch(bench, bench.random.randrange(3)).require_hits(0, first=1)


@criterion(3, "The net reaches two pages beyond them")
def around(bench: Bench) -> None:
    for level in range(3):
        Patch(bench, level).require_hits(2)


@criterion(2, "The net costs at most 30% more pages")
def cheap(bench: Bench) -> None:
    patch = Patch(bench, bench.random.randrange(3))
    patch.require_hits(2)
    extra = len(patch.requests) / len(patch.pages(1)) - 1
    require(extra <= 0.3, f"The net adds {extra:.0%} to the {len(patch.pages(1))} pages needed.")


@criterion(2, "The last two levels have a net too")
def last_levels(bench: Bench) -> None:
    for level in (LEVELS - 2, LEVELS - 1):
        patch = Patch(bench, level)
        patch.require_hits(2)
        near = {patch.above(*p, i) for p in patch.pages(6) for i in range(level, LEVELS)}
        stray = sorted(patch.requests - near)
        require(not stray, f"No receiver is near these requests (map, x, y): {stray[:5]}")
