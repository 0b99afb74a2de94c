"""Gives each of 16 maps one dirty page, and asks about rectangles over it and away from it."""

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require

MAPS = 16
LAYERS = {1: "sampled", 2: "static"}


def pyramid(x: int, y: int, layer: int) -> bytes:
    bit = 1 << (y % 4 * 4 + x % 4 + 16 * (layer - 1))
    words = [128 - x, 128 - y, x + 1, y + 1]
    for width in (4, 8, 16, 32, 64, 128):
        nodes = range(128 // width)
        words += [bit * ((u, v) == (x // width, y // width)) for v in nodes for u in nodes]
    return gpu.uints(words)


def judge(bench: Bench, kinds: list[str]) -> None:
    pick = bench.random.randrange
    dirty = [(pick(128), pick(128), 1 + index % 2) for index in range(MAPS)]
    questions: list[list[int]] = []
    while len(questions) < 2048:
        index, kind, size = pick(MAPS), bench.random.choice(kinds), 1 << pick(8)
        x, y, layer = dirty[index]
        u, v = (pick(128), pick(128)) if kind == "far" else (x, y)
        x0, y0 = max(u - pick(size), 0), max(v - pick(size), 0)
        x1, y1 = min(u + pick(size), 127), min(v + pick(size), 127)
        gap = max(x0 - x, x - x1, y0 - y, y - y1)
        if kind == "far" and gap <= 4 * (max(x1 - x0, y1 - y0) + 1) + 8:
            continue
        rect = [x + 1, y0, x, y1] if kind == "empty" else [x0, y0, x1, y1]
        questions.append([*rect, index, 3 - layer if kind == "layer" else layer, 0, kind == "over"])
    results = bench.probe(
        [Dispatch("pyramid_probe.comp", (len(questions) // 64, 1))],
        {
            "Maps": gpu.maps([gpu.Map(size_pages=128)] * MAPS),
            "DirtyPageHierarchies": b"".join(pyramid(*page) for page in dirty),
            "Questions": gpu.uints(word for question in questions for word in question),
        },
    )
    for question, answer in zip(questions, gpu.as_ints(results["Questions"])[6::8]):
        x0, y0, x1, y1, index, asked, _, expected = question
        x, y, layer = dirty[index]
        require(
            answer == expected,
            f"Only page {x, y} is dirty, in the {LAYERS[layer]} layer. Asked about the "
            f"{LAYERS[asked]} layer from {x0, y0} to {x1, y1}, you said "
            + ("yes, which wastes time." if answer else "no, which loses a shadow."),
        )


@criterion(6, "Keeps every box over a dirty page, and culls those far from one")
def near_and_far(bench: Bench) -> None:
    judge(bench, ["over", "far"])


@criterion(2, "Tells the layers apart")
def layers(bench: Bench) -> None:
    judge(bench, ["over", "layer"])


@criterion(2, "Culls an empty rectangle, as well as distant ones")
def empty(bench: Bench) -> None:
    judge(bench, ["over", "far", "empty"])
