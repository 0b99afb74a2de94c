"""Turns the sun over a high roof of many meshlets, with receiver masks and without."""

from functools import lru_cache

from exercise.bench import Bench, Run, criterion, require


def scene(height: float) -> str:
    lines = ["v -99 0 -99", "v -99 0 99", "v 99 0 99", "v 99 0 -99", "f 1 2 3 4"]
    lines += [f"v {-2 * x} {height} {2 * z - 80}" for x in range(41) for z in range(81)]
    corners = [5 + 81 * x + z for x in range(40) for z in range(80)]
    return "\n".join(lines + [f"f {i} {i + 81} {i + 82} {i + 1}" for i in corners]) + "\n"


@lru_cache(maxsize=1)
def masked_and_not(bench: Bench) -> list[Run]:
    options = [
        *["--scene", bench.write("roof.obj", scene(bench.random.uniform(190, 210)))],
        *"--camera 0,10,0.01,0,0,0 --sun 0,1,0 --sun-to 0.001,1,0 --frames 3".split(),
        *"--set pool.pages=128 --set sun.angle=4 --set marking.coarse_pages=false".split(),
        *"--set sun.strategy=redraw".split(),  # masks need a frame in which all is redrawn
        *"--set lod.error=0".split(),  # or the flat roof would be simplified to a few clusters
    ]
    return [bench.render(*options, f"--set=cull.receiver_masks={on}") for on in ("true", "false")]


def require_same_picture(bench: Bench) -> list[Run]:
    masked, whole = masked_and_not(bench)
    message = "While the sun turns, masks cull casters that the rays go on to look for."
    bench.require_picture(masked.picture, whole.picture, 0.05, message)
    return [masked, whole]


@criterion(6, "Masks do not change the picture")
def same_picture(bench: Bench) -> None:
    require_same_picture(bench)


@criterion(4, "They do so while still saving triangles")
def fewer_triangles(bench: Bench) -> None:
    runs = require_same_picture(bench)
    masked, whole = (run.frames[-1]["triangles_drawn"] for run in runs)
    require(
        masked <= 0.9 * whole,
        f"Masks should save a tenth of the {whole} triangles, but {masked} were drawn.",
    )
