"""What a check is written with. It runs the student's code in another process, and judges here."""

import json
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PIL import Image

from exercise.building import BUILD, TIME_LIMIT_SECONDS, program_with, run_limited, shaders_with
from exercise.catalogue import Exercise


class Wrong(Exception):
    """A criterion is not met. Say what is wrong, in the lesson's words."""


def require(condition: bool, message: str) -> None:
    if not condition:
        raise Wrong(message)


@dataclass(frozen=True)
class Criterion:
    points: int
    title: str
    judge: Callable[["Bench"], None]


def criterion(points: int, title: str) -> Callable[[Callable[["Bench"], None]], Criterion]:
    """Marks a function of a check as one line of the rubric."""
    return lambda judge: Criterion(points, title, judge)


@dataclass(frozen=True)
class Picture:
    """Values from 0 to 1, row by row from the top."""

    width: int
    values: Sequence[float]

    def mean(self) -> float:
        return sum(self.values) / len(self.values)

    def error(self, other: "Picture") -> float:
        """The mean difference over all pixels, in percent."""
        return 100 * Picture(self.width, self.difference(other)).mean()

    def difference(self, other: "Picture") -> list[float]:
        return [abs(a - b) for a, b in zip(self.values, other.values)]

    def save(self, file: Path) -> None:
        grey = bytes(round(255 * value) if 0 <= value <= 1 else 255 for value in self.values)
        size = (self.width, len(grey) // self.width)
        zoom = max(640 // self.width, 1)
        Image.frombytes("L", size, grey).resize((size[0] * zoom, size[1] * zoom), 0).save(file)


@dataclass(frozen=True)
class Run:
    picture: Picture
    frames: list[dict[str, Any]]  # as --stats writes them
    printed: str


@dataclass(frozen=True)
class Texture:
    format: str  # R32F, RG32F, RGBA32F, R32UI or RG32UI
    width: int
    height: int
    texels: bytes  # the bottom row first
    layers: int = 0  # 1 or more make it an array


@dataclass(frozen=True)
class Dispatch:
    shader: str  # under shaders/, or a file of the exercise's own
    groups: tuple[int, int] = (1, 1)
    uniforms: Mapping[str, tuple[str, Any]] = field(default_factory=dict)  # ("uint", 3) and so on
    hooks: Mapping[str, str] = field(default_factory=dict)  # they override the chapter's table
    aliases: Mapping[str, str] = field(default_factory=dict)  # block -> buffer of another name


class Bench:
    def __init__(self, exercise: Exercise, work: Path, scratch: Path, evidence: Path) -> None:
        self.exercise = exercise
        self.work = work
        self.scratch = scratch
        self.evidence = evidence
        self.random = random.Random()
        self.shaders = shaders_with(exercise, work, scratch)

    def write(self, name: str, text: str) -> str:
        """Saves an input, such as an OBJ scene, and returns its path."""
        (self.scratch / name).write_text(text, encoding="utf-8")
        return str(self.scratch / name)

    def render(self, *options: str) -> Run:
        """The chapter with the student's file: by default the visibility view at 160 x 90."""
        return self._play(program_with(self.exercise, self.work, self.scratch), options)

    def reference(self, *options: str) -> Picture:
        """The ray-traced truth for the same options. None of the student's code takes part."""
        program = BUILD / "bin" / self.exercise.chapter
        return self._play(program, [*options, "--view", "reference"], students=False).picture

    def _play(self, program: Path, options: Iterable[str], students: bool = True) -> Run:
        defaults = ["--headless", "--scene", "minimal", "--size", "160x90", "--view", "visibility"]
        files = ["--screenshot", "picture.png", "--stats", "stats.json"]
        env = {"VSM_SHADERS": str(self.shaders)} if students else {}
        command = [str(program), *defaults, *options, *files]
        printed = run_limited(command, self.scratch, TIME_LIMIT_SECONDS, env)
        with Image.open(self.scratch / "picture.png") as image:
            picture = Picture(image.width, [value / 255 for value in image.getchannel(0).tobytes()])
        stats = json.loads((self.scratch / "stats.json").read_text())
        return Run(picture, stats["frames"], printed)

    def probe(
        self,
        passes: Sequence[Dispatch],
        buffers: Mapping[str, bytes],
        textures: Mapping[str, Texture] | None = None,
    ) -> dict[str, bytes]:
        """Runs compute shaders in turn. Returns every buffer and texture as they left it."""
        textures = textures or {}
        contents = {**buffers, **{name: texture.texels for name, texture in textures.items()}}
        for name, data in contents.items():
            (self.scratch / name).write_bytes(data)
        hooks = self.exercise.load_hooks()
        job = {
            "shaders": str(self.shaders),
            "buffers": list(buffers),
            "textures": {name: {**vars(each), "texels": 0} for name, each in textures.items()},
            "passes": [{**vars(each), "hooks": {**hooks, **each.hooks}} for each in passes],
        }
        command = [str(BUILD / "bin" / "vsm_probe"), self.write("job.json", json.dumps(job))]
        run_limited(command, self.scratch, TIME_LIMIT_SECONDS, {})
        return {name: (self.scratch / name).read_bytes() for name in contents}

    def drive(self, text: str) -> str:
        """Gives `text` to the exercise's driver.cpp, linked with the student's C++."""
        driver = program_with(self.exercise, self.work, self.scratch, driver=True)
        return run_limited([str(driver)], self.scratch, TIME_LIMIT_SECONDS, {}, text)

    def require_picture(
        self, actual: Picture, expected: Picture, percent: float, message: str
    ) -> None:
        """On failure, saves the expected, actual and difference images."""
        error = actual.error(expected)
        if error <= percent and len(actual.values) == len(expected.values):
            return
        self.evidence.mkdir(parents=True, exist_ok=True)
        expected.save(self.evidence / "expected.png")
        actual.save(self.evidence / "actual.png")
        Picture(actual.width, actual.difference(expected)).save(self.evidence / "difference.png")
        raise Wrong(
            f"{message} The error is {error:.2f}%, and at most {percent:.2f}% passes.\n"
            f"See expected.png, actual.png and difference.png in {self.evidence}"
        )


def require_pages(
    actual: Iterable[tuple[int, int]], expected: Iterable[tuple[int, int]], message: str
) -> None:
    """On failure, draws the pages as a grid, with y rising upward."""
    have, want = set(actual), set(expected)
    if have == want:
        return
    x0, y0 = min(have ^ want)
    near = [(x, y) for x, y in have | want if abs(x - x0) < 16 and abs(y - y0) < 16]
    xs = range(min(x for x, _ in near) - 1, max(x for x, _ in near) + 2)
    ys = range(max(y for _, y in near) + 1, min(y for _, y in near) - 2, -1)
    rows = [
        f"{y:4} " + " ".join(".MX#"[((x, y) in want) + 2 * ((x, y) in have)] for x in xs)
        for y in ys
    ]
    key = f"     x starts at {xs[0]}.  # right   M missing   X extra"
    raise Wrong("\n".join([message, *rows, key]))
