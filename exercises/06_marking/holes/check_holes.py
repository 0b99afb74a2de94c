"""Hands the pass last frame's receivers, and looks at what it leaves for this frame."""

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require, require_pages

SIDE = 48


def forget(bench: Bench, count: int, still: bool = False, old_bias: float = 0) -> None:
    entries = bench.random.sample(range(2 * SIDE**2), count)
    cells, listed = [0] * (2 * SIDE**2), [0] * (2 * SIDE**2)
    for slot, entry in enumerate(entries):
        cells[entry] = 0x10001 << bench.random.randrange(16)
        listed[slot] = entry // SIDE**2 << 16 | entry // SIDE % SIDE << 8 | entry % SIDE
    uniforms = {"stillFrame": ("int", int(still)), "mapCount": ("uint", 2)}
    results = bench.probe(
        [Dispatch("06_marking/clear_receivers.comp", uniforms=uniforms)],
        {
            "Maps": gpu.maps([gpu.Map(size_pages=SIDE)] * 2),
            "ReceiverCells": gpu.uints(cells),
            "ReceiverList": gpu.uints([count, 0]) + gpu.floats([old_bias]) + gpu.uints(listed),
        },
    )
    after = gpu.as_uints(results["ReceiverCells"])
    left, kept, bias, *pages = gpu.as_uints(results["ReceiverList"])
    require(bias == 0, "The pass must note the bias that this frame's receivers are found with.")
    if still and old_bias == 0:
        same = (after, left, kept, pages) == (cells, count, 1, listed)
        require(same, "A still frame must keep its receivers, and set receiversReused to 1.")
        return
    stale = [(entry % SIDE, entry // SIDE) for entry, word in enumerate(after) if word]
    require_pages(stale, [], f"Of last frame's {count} pages, {len(stale)} cannot be listed again:")
    require(left == 0, f"The new frame starts with {left} pages on its list.")
    require(kept == 0, "receiversReused is set, so nobody will look for the new receivers.")


@criterion(4, "A few hundred pages can all be found again")
def hundreds(bench: Bench) -> None:
    forget(bench, bench.random.randint(300, 500))


@criterion(3, "So can thousands")
def thousands(bench: Bench) -> None:
    forget(bench, bench.random.randint(4200, 4600))


@criterion(3, "A still frame keeps its receivers, unless the bias has changed")
def still_frames(bench: Bench) -> None:
    forget(bench, bench.random.randint(300, 500), still=True)
    forget(bench, bench.random.randint(300, 500), still=True, old_bias=1)
