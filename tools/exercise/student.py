"""A student's commands. None of them ever destroys work."""

import contextlib
import os
import subprocess
import tempfile
import textwrap
import time
import zipfile
from pathlib import Path

from pages import ROOT, read

from exercise.building import WORK, build_reference, program_with, refresh_shaders, shaders_with
from exercise.catalogue import Exercise, Refusal, all_exercises
from exercise.checking import PRACTICE_SEED, check, criteria_of
from exercise.migration.conversion import ensure_marker
from exercise.migration.stored_work import find_unused_path, list_work_files, migrate_work
from exercise.migration.versions import add_marker


def find_work(exercise: Exercise) -> Path:
    """Returns the student's file as it is stored, which may be in an earlier format version."""
    files = list_work_files(exercise, WORK)
    if not files:
        work = WORK / exercise.work_path
        raise Refusal(f"{work} is not there yet; run ./run exercise start {exercise.name}")
    return files[0]


def prepare_work(exercise: Exercise) -> Path:
    """Returns the student's file, after migrating it to the current format version."""
    find_work(exercise)
    # In a hand-out, the student's other files take part in every check.
    for each in all_exercises() if (ROOT / ".handout").exists() else [exercise]:
        if message := migrate_work(each, WORK):
            print(message, flush=True)
    return WORK / exercise.work_path


def write_starter(exercise: Exercise, starter: str) -> Path:
    work = WORK / exercise.work_path
    work.parent.mkdir(parents=True, exist_ok=True)
    work.write_text(add_marker(starter), encoding="utf-8")
    return work


def started(exercises: list[Exercise]) -> list[Exercise]:
    """Of several, those under way."""
    under_way = [exercise for exercise in exercises if list_work_files(exercise, WORK)]
    find_work((under_way or exercises)[0])
    return under_way


def print_list(exercises: list[Exercise]) -> None:
    for exercise in exercises:
        points = sum(each.points for each in criteria_of(exercise))
        mark = "*" if list_work_files(exercise, WORK) else " "
        language = "GLSL" if exercise.is_shader else "C++"
        print(
            f"{mark} {exercise.name:<24}{exercise.kind:<10}{language:<5}{exercise.minutes:3} min "
            f"{points:3} points  {exercise.title}"
        )
    print("* started. Begin one with ./run exercise start NAME.")


def start(exercise: Exercise) -> None:
    if list_work_files(exercise, WORK):
        print(f"You have started this already, and your work is in {prepare_work(exercise)}")
        return
    work = write_starter(exercise, exercise.variant("starter"))
    print(read(exercise.folder / "README.md"))
    for each in criteria_of(exercise):
        print(f"  {each.points:2} points  {each.title}")
    print(f"\nAbout {exercise.minutes} minutes. Edit {work}")
    print(f"and then run ./run exercise check {exercise.name}")


def reset(exercise: Exercise) -> None:
    find_work(exercise)
    starter = exercise.variant("starter")
    backups = [
        file.rename(find_unused_path(file.with_stem(f"{file.stem}-before-reset")))
        for file in list_work_files(exercise, WORK)
    ]
    work = write_starter(exercise, starter)
    print(f"{work} is the starter again. Your version is kept as {backups[0]}")


def hint(exercise: Exercise) -> None:
    """One more each time, after those already seen."""
    seen = find_work(exercise).parent / ".hints"
    with seen.open("a") as tally:
        tally.write(".")
    hints = exercise.hints()
    for number, text in enumerate(hints[: seen.stat().st_size], 1):
        print(f"Hint {number} of {len(hints)}\n{textwrap.indent(text.strip(), '  ')}\n")


def print_check(exercises: list[Exercise], seed: int = PRACTICE_SEED) -> bool:
    build_reference(exercises)
    verdicts = []
    for exercise in exercises:
        work = prepare_work(exercise)
        for verdict in check(exercise, work, seed, work.parent / "feedback"):
            mark = "pass" if verdict.passed else "FAIL"
            print(f"{mark} {verdict.score:2}/{verdict.max_score:<2} {verdict.name}")
            if verdict.output:
                print(textwrap.indent(verdict.output, " " * 11))
            verdicts.append(verdict)
    print(f"{sum(v.score for v in verdicts)} of {sum(v.max_score for v in verdicts)} points")
    return all(verdict.passed for verdict in verdicts)


def watch(exercise: Exercise, seed: int) -> None:
    work = prepare_work(exercise)
    checked = None
    while True:
        try:
            saved = work.read_bytes()
        except FileNotFoundError:  # an editor is in the middle of saving
            saved = checked or b""
        if saved != checked:
            checked = saved
            print_check([exercise], seed)
            print(f"Waiting for a change to {work}. Ctrl+C stops.", flush=True)
        time.sleep(0.3)


def show(exercise: Exercise, options: list[str]) -> int:
    """Opens the chapter's window with the student's file. A shader reloads as it is saved."""
    build_reference([exercise])
    work = prepare_work(exercise)
    with tempfile.TemporaryDirectory() as scratch:
        shaders = shaders_with(exercise, work, Path(scratch))
        command = [str(program_with(exercise, work, Path(scratch))), *exercise.show, *options]
        with subprocess.Popen(command, env={**os.environ, "VSM_SHADERS": str(shaders)}) as window:
            while window.poll() is None:
                time.sleep(0.1)
                with contextlib.suppress(OSError):  # an editor may be halfway through saving
                    refresh_shaders(exercise, work, Path(scratch))
        return window.returncode


def pack(exercises: list[Exercise]) -> None:
    contents = [ensure_marker(prepare_work(exercise).read_bytes()) for exercise in exercises]
    archive = find_unused_path(WORK / "submission.zip")
    with zipfile.ZipFile(archive, "x", zipfile.ZIP_DEFLATED) as packed:
        for exercise, data in zip(exercises, contents):
            member = zipfile.ZipInfo(exercise.work_path.as_posix(), time.localtime()[:6])
            member.external_attr = 0o100644 << 16  # a regular file that everyone can read
            packed.writestr(member, data, zipfile.ZIP_DEFLATED)
    print(f"{archive} holds {', '.join(exercise.name for exercise in exercises)}")
