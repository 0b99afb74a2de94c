"""Keeps the lessons and the manual true to the code. `./run docs` calls it."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from excerpts import with_fresh_excerpts
from pages import ROOT, SCREENSHOT, Command, PageError, all_pages, broken_links, commands_in, read
from settings_table import with_fresh_table
from website import build_site

IMAGE_BUDGET_BYTES = 15_000_000


def run(arguments: list[str], line: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        result = subprocess.run(arguments, cwd=scratch, capture_output=True, text=True)
    if result.returncode != 0 or "warning: the" in result.stderr:
        raise PageError(f"{line} fails: {result.stderr.strip()}")


def fresh(page: Path, programs: Path) -> str:
    return with_fresh_table(with_fresh_excerpts(read(page)), programs)


def update(page: Path, programs: Path) -> None:
    page.write_text(fresh(page, programs), encoding="utf-8", newline="\n")


def check(page: Path, programs: Path) -> None:
    problems = broken_links(page)
    if fresh(page, programs) != read(page):
        problems.append("an excerpt or table is stale; run ./run docs update and reread the text")
    for command in dict.fromkeys(commands_in(read(page))):
        try:
            tiny = ["--headless", "--size", "48x27", "--frames", "2"]
            tiny += ["--set", "valley.size=2", "--set", "valley.detail=0.1"]
            if "--inspect" in command.line:
                tiny += ["--inspect", "24,20"]
            run(command.arguments(programs) + tiny, command.line)
        except PageError as error:
            problems.append(str(error))
    if problems:
        raise PageError("\n  ".join(problems))


def screenshots(page: Path, programs: Path, only_missing: bool = False) -> None:
    from PIL import Image

    for line, name in SCREENSHOT.findall(read(page)):
        target = page.parent / name
        if only_missing and target.exists():
            continue
        program, *options = Command(line).arguments(programs)
        with tempfile.TemporaryDirectory() as scratch:
            shot = str(Path(scratch) / "shot.png")
            run([program, "--headless", "--size", "800x450", *options, "--screenshot", shot], line)
            target.parent.mkdir(exist_ok=True)
            Image.open(shot).save(target, quality=85, subsampling=0, optimize=True)


def missing_screenshots(page: Path, programs: Path) -> None:
    screenshots(page, programs, only_missing=True)


def image_bytes() -> int:
    folders = [ROOT / "docs", *ROOT.glob("chapters/*")]
    return sum(file.stat().st_size for folder in folders for file in folder.glob("images/*"))


def main() -> int:
    actions: dict[str, Callable[[Path, Path], None]] = {
        "check": check,
        "update": update,
        "screenshots": screenshots,
        "missing-screenshots": missing_screenshots,
    }
    parser = argparse.ArgumentParser(prog="./run docs", description=__doc__)
    parser.add_argument("action", choices=[*actions, "site"])
    parser.add_argument("pages", nargs="*", type=Path, help="all of them, if none is given")
    parser.add_argument("--programs", type=Path, default=ROOT / "build" / "bin")
    arguments = parser.parse_args()
    if arguments.action == "site":
        build_site()
        return 0

    def attempt(page: Path) -> bool:
        try:
            actions[arguments.action](page.resolve(), arguments.programs.resolve())
        except (PageError, OSError) as error:
            print(f"{page}:\n  {error}", file=sys.stderr)
            return False
        return True

    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        outcomes = list(pool.map(attempt, arguments.pages or all_pages()))
    if image_bytes() > IMAGE_BUDGET_BYTES:
        print(f"The images take {image_bytes()} bytes; keep them under 15 MB.", file=sys.stderr)
        return 1
    print(f"pages: {outcomes.count(True)} passed, {outcomes.count(False)} failed")
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
