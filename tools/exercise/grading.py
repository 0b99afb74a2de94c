"""Grades submissions. They are code, so run this in a container."""

import csv
import json
import re
import tempfile
import xml.etree.ElementTree as xml
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import IO

from exercise.catalogue import Exercise, Refusal, all_exercises
from exercise.checking import Verdict, all_failed, check
from exercise.migration.conversion import is_starter, migrate_contents
from exercise.migration.rules import get_work_paths
from exercise.migration.stored_work import find_unused_path, save_original

MAX_FILE_BYTES = 1 << 20


def normalise_path(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/").lower())


def find_candidates(names: list[str], exercise: Exercise) -> list[str]:
    """Returns the declared file at any depth, or else the only file of its name.

    If the submission also has a file under the version 1 name, that one is second in the list.
    """
    # Another exercise's file may have the same name, and contain this exercise's solution.
    other_directories = {e.work_path.parts[:2] for e in all_exercises() if e.name != exercise.name}
    names = [name for name in names if normalise_path(name).parts[-3:-1] not in other_directories]
    work_paths = get_work_paths(exercise)
    for part_count in (len(exercise.work_path.parts), 1):
        groups = [
            [name for name in names if normalise_path(name).parts[-part_count:] == suffix]
            for suffix in (path.parts[-part_count:] for path in work_paths)
        ]
        if len(next(filter(None, groups), [])) > 1:
            raise Refusal(f"The submission has several files for {exercise.work_path.as_posix()}.")
        if any(groups):
            return [group[0] for group in groups if len(group) == 1]
    raise Refusal(f"The submission has no file for {exercise.work_path.as_posix()}.")


def read_candidate(
    names: list[str], open_file: Callable[[str], IO[bytes]], exercise: Exercise
) -> tuple[str, bytes]:
    """Reads the first candidate that is not the unedited starter, or else the last."""
    for name in find_candidates(names, exercise):
        with open_file(name) as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise Refusal(f"{normalise_path(name).name} is larger than 1 MiB.")
        if not is_starter(exercise, data):
            break
    return normalise_path(name).name, data


def take_file(submission: Path, exercise: Exercise) -> tuple[str, bytes]:
    """Returns that file's name and contents. Nothing is unpacked, and no link is followed."""
    if submission.is_dir():
        files = [each for each in submission.rglob("*") if each.is_file() and not each.is_symlink()]
        return read_candidate([str(each) for each in files], lambda n: open(n, "rb"), exercise)
    with zipfile.ZipFile(submission) as archive:
        return read_candidate(archive.namelist(), archive.open, exercise)


def stage_file(submission: Path, exercise: Exercise, work: Path, report_directory: Path) -> str:
    """Writes the submitted file to `work` in the current format version.

    The submission is only read. If the file is migrated, both versions are saved in
    `report_directory` and the result is a line that says so. Otherwise it is "".
    """
    file_name, data = take_file(submission, exercise)
    migrated = migrate_contents(exercise, file_name, data)
    work.write_bytes(data if migrated is None else migrated)
    if migrated is None:
        return ""
    report_directory.mkdir(parents=True, exist_ok=True)
    original = save_original(report_directory, file_name, data)
    copy = find_unused_path(report_directory / work.name)
    copy.write_bytes(migrated)
    return (
        f"Migrated {file_name} from format version 1. Line numbers refer to {copy.name}; "
        f"the original is {original.name}."
    )


def grade(submission: Path, exercises: list[Exercise], seed: int, evidence: Path) -> list[Verdict]:
    verdicts = []
    for exercise in exercises:
        report_directory = evidence / exercise.folder.name
        with tempfile.TemporaryDirectory() as scratch:
            work = Path(scratch, exercise.work_path.name)
            try:
                notice = stage_file(submission, exercise, work, report_directory)
            except (Refusal, OSError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
                verdicts += all_failed(exercise, str(error))
                continue
            for each in check(exercise, work, seed, report_directory):
                output = each.output.replace(str(work), exercise.work_path.as_posix())
                verdicts.append(replace(each, output="\n".join(filter(None, [notice, output]))))
                notice = ""
    return verdicts


def gradescope_json(verdicts: list[Verdict]) -> str:
    tests = [
        {**vars(each), "status": "passed" if each.passed else "failed", "visibility": "visible"}
        for each in verdicts
    ]
    return json.dumps({"score": sum(each.score for each in verdicts), "tests": tests}, indent=1)


def printable(text: str) -> str:
    """XML and UTF-8 cannot hold every character that a file name or a crash can."""
    return re.sub("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]", "?", text)


def spreadsheet_text(name: str) -> str:
    """A spreadsheet would take =1+1 for a formula, and 007 for a number."""
    return name if name[:1].isalpha() else f"'{name}"


@dataclass(frozen=True)
class Student:
    name: str
    verdicts: list[Verdict]


def write_junit(students: list[Student], file: Path) -> None:
    suites = xml.Element("testsuites")
    for student in students:
        failed = [each for each in student.verdicts if not each.passed]
        counts = {"tests": str(len(student.verdicts)), "failures": str(len(failed))}
        suite = xml.SubElement(suites, "testsuite", counts, name=student.name)
        for each in student.verdicts:
            case = xml.SubElement(suite, "testcase", classname=student.name, name=each.name)
            if not each.passed:
                xml.SubElement(case, "failure").text = printable(each.output)
    xml.ElementTree(suites).write(file, encoding="utf-8", xml_declaration=True)


def write_csv(students: list[Student], file: Path) -> None:
    with file.open("w", encoding="utf-8-sig", newline="") as stream:
        table = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC)
        titles = [spreadsheet_text(each.name) for each in students[0].verdicts]
        table.writerow(["student", "score", "max_score", *titles])
        for student in students:
            scores = [each.score for each in student.verdicts]
            most = sum(each.max_score for each in student.verdicts)
            table.writerow([spreadsheet_text(student.name), sum(scores), most, *scores])


def grade_class(folder: Path, exercises: list[Exercise], seed: int, out: Path) -> None:
    """`folder` holds a folder or a zip file for each student."""
    submissions = [
        each for each in sorted(folder.iterdir()) if each.is_dir() or each.suffix.lower() == ".zip"
    ]
    if not submissions:
        raise Refusal(f"{folder} holds no submissions; give it a folder or a zip for each student")
    if out.exists():
        raise Refusal(f"{out} exists; choose another --out, so that earlier grades are kept")

    students = []
    for submission in submissions:
        # Both "ada" and "ada.zip" may be there.
        twin = submission.is_file() and submission.with_suffix("").exists()
        name = printable(submission.name if submission.is_dir() or twin else submission.stem)
        report = out / "students" / (name if name.strip(".") else submission.name)
        report.mkdir(parents=True, exist_ok=True)
        verdicts = grade(submission, exercises, seed, report)
        (report / "results.json").write_text(gradescope_json(verdicts), encoding="utf-8")
        students.append(Student(name, verdicts))
        print(f"{sum(each.score for each in verdicts):4}  {name}", flush=True)
    write_junit(students, out / "junit.xml")
    write_csv(students, out / "grades.csv")
    print(f"Graded with seed {seed}. The reports are in {out}")
