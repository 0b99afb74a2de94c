"""What an instructor gives out: a hand-out for students, and a bundle for Gradescope."""

import re
import shutil
import tempfile
import zipfile
from pathlib import Path

from excerpts import with_fresh_excerpts
from pages import ROOT, read

from exercise.building import BUILD
from exercise.catalogue import Exercise, Refusal
from exercise.migration.rules import RENAME_TABLE, get_data_directory

PARTS = ["CMakeLists.txt", "CMakePresets.json", "vcpkg.json", "LICENSE", "run", "run.ps1"]
PARTS += ["cmake", "common", "include", "tools"]
PAGES = ["manual.md", "exercises.md", "platforms.md", "troubleshooting.md"]


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))
    else:
        shutil.copy(source, target)


def copy_course(exercises: list[Exercise], out: Path) -> None:
    """The framework, the chapters up to the exercises' last, and those exercises."""
    last = max(exercise.chapter for exercise in exercises)
    chapters = [each.name for each in sorted(ROOT.glob("chapters/[0-9]*")) if each.name <= last]
    parts = [*PARTS, "shaders/common", "exercises/CMakeLists.txt", "exercises/probe.cpp"]
    parts += [f"{folder}/{chapter}" for folder in ("chapters", "shaders") for chapter in chapters]
    parts += [str(exercise.folder.relative_to(ROOT)) for exercise in exercises]
    # Another exercise's version 1 starter may contain the solution of one of these.
    migration_data = [RENAME_TABLE, *map(get_data_directory, exercises)]
    parts += [str(path.relative_to(ROOT)) for path in migration_data]
    for part in [*parts, ".devcontainer", ".gitignore", *(f"docs/{page}" for page in PAGES)]:
        if (ROOT / part).exists():
            copy(ROOT / part, out / part)
    lines = read(ROOT / "chapters/CMakeLists.txt").splitlines(keepends=True)
    kept = [line for line in lines if any(f"({chapter}" in line for chapter in chapters)]
    (out / "chapters/CMakeLists.txt").write_text("".join(kept), encoding="utf-8")


def unlink_what_is_absent(page: Path) -> str:
    def keep_text(link: re.Match[str]) -> str:
        target = link[2].partition("#")[0]
        return link[0] if "://" in target or (page.parent / target).exists() else link[1]

    return re.sub(r"!?\[([^\]]*)\]\(([^)\s]+)\)", keep_text, read(page))


def export_handout(exercises: list[Exercise], out: Path) -> None:
    if out.exists():
        raise Refusal(f"{out} exists; choose another --out")
    if len({exercise.chapter for exercise in exercises}) != 1:
        raise Refusal("a hand-out keeps earlier chapters whole; choose exercises of one chapter")
    if len({exercise.file for exercise in exercises}) != len(exercises):
        raise Refusal("two of these exercises share a file; hand them out separately")
    copy_course(exercises, out)

    # The starters take the reference's place, in the source and in the lessons' excerpts.
    for exercise in exercises:
        (out / exercise.file).write_text(exercise.variant("starter"), encoding="utf-8")
    (out / ".handout").touch()
    for edit in out.glob("exercises/*/*/*.edit"):
        edit.unlink()
    for page in [*out.glob("docs/*.md"), *out.glob("chapters/*/*.md"), *out.glob("ex*/*/*/*.md")]:
        page.write_text(with_fresh_excerpts(unlink_what_is_absent(page), out), encoding="utf-8")

    chapter = exercises[0].chapter
    tasks = "".join(
        f"- [{each.title}]({each.folder.relative_to(ROOT).as_posix()}/README.md), `{each.name}`\n"
        for each in exercises
    )
    (out / "README.md").write_text(
        f"# Assignment: {chapter}\n\nRead [the lesson](chapters/{chapter}/README.md), then do:\n\n"
        f"{tasks}\n```sh\n./run exercise start {exercises[0].name}\n"
        f"./run exercise check {exercises[0].name}\n./run exercise pack\n```\n\n"
        "[Doing the exercises](docs/exercises.md) has the rest.\n",
        encoding="utf-8",
    )
    print(f"The hand-out is in {out}")


def export_bundle(exercises: list[Exercise], seed: int, out: Path) -> None:
    """It holds the solutions, so it is for the autograder alone."""
    if out.exists():
        raise Refusal(f"{out} exists; choose another --out")
    with tempfile.TemporaryDirectory() as scratch:
        bundle = Path(scratch)
        copy_course(exercises, bundle / "course")
        copy(BUILD / "glad", bundle / "course/build/glad")  # Ubuntu 22.04 has no glad 2
        for script in (ROOT / "tools/gradescope").iterdir():
            shutil.copy(script, bundle)
        (bundle / "seed").write_text(str(seed))
        with zipfile.ZipFile(out, "x", zipfile.ZIP_DEFLATED) as archive:
            for file in sorted(bundle.rglob("*")):
                archive.write(file, file.relative_to(bundle))
    print(f"Upload {out} as the autograder")
