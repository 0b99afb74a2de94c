"""Turns the sun over a high roof. The edge of its shadow tells which direction was used."""

import math

from exercise.bench import Bench, criterion, require

ROOF_METRES = 200
VIEW_METRES = 20 * math.tan(math.radians(30)) * 160 / 90  # the ground across the picture
SCENE = f"""v -60 0 -60\nv -60 0 60\nv 60 0 60\nv 60 0 -60\nf 1 2 3 4
v -60 {ROOF_METRES} -60\nv -60 {ROOF_METRES} 60\nv 0 {ROOF_METRES} 60\nv 0 {ROOF_METRES} -60
f 5 6 7 8
"""


def judge(bench: Bench, frames: int, degrees_a_frame: float, most_drawn: int) -> None:
    start = bench.random.uniform(-0.5, 0.5)
    end = start + bench.random.choice([-1, 1]) * degrees_a_frame * (frames - 1)
    first, last = (f"{math.tan(math.radians(angle)):.12f},1,0" for angle in (start, end))
    run = bench.render(
        *["--scene", bench.write("roof.obj", SCENE), "--camera", "0,10,0.01,0,0,0"],
        *[f"--sun={first}", f"--sun-to={last}", "--frames", str(frames)],
        *"--set pool.pages=64 --set smrt.rays=0 --set marking.coarse_pages=false".split(),
        *"--set sun.strategy=redraw".split(),
    )
    used = math.degrees(math.atan((run.picture.mean() - 0.5) * VIEW_METRES / ROOF_METRES))
    require(
        abs(used - end) < 0.25 + 0.05,  # a pixel and a texel of slack
        f"The sun went from {start:.2f} to {end:.2f} degrees off the vertical in {frames} frames, "
        f"but the last shadow is that of a sun at {used:.2f} degrees.",
    )
    drawn = [frame["pages_drawn"] for frame in run.frames]
    require(
        sum(pages > 0 for pages in drawn[1:]) <= most_drawn,
        f"After the first, at most {most_drawn} frames may draw. The pages drawn were {drawn}.",
    )


@criterion(4, "The cache survives a sun at its real speed")
def real_speed(bench: Bench) -> None:
    judge(bench, 12, 0.00007, 2)


@criterion(4, "A time-lapse is followed in steps")
def time_lapse(bench: Bench) -> None:
    judge(bench, 16, bench.random.uniform(0.045, 0.055), 7)


@criterion(2, "A jump is followed at once")
def jump(bench: Bench) -> None:
    judge(bench, 2, bench.random.uniform(0.7, 1.5), 1)
