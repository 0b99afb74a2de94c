"""Finds and migrates a student's file on disk. No original is ever overwritten."""

import itertools
from pathlib import Path

from exercise.catalogue import Exercise
from exercise.migration.conversion import is_starter, migrate_contents
from exercise.migration.rules import get_work_paths


def find_unused_path(preferred: Path) -> Path:
    paths = (preferred.with_stem(f"{preferred.stem}-{number}") for number in itertools.count(2))
    return next(path for path in itertools.chain([preferred], paths) if not path.exists())


def save_original(directory: Path, file_name: str, data: bytes) -> Path:
    """Saves `data` under a name that neither the checks nor grading take for the student's file."""
    path = directory / file_name
    backup = find_unused_path(path.with_stem(f"{path.stem}-version-1"))
    with backup.open("xb") as stream:
        stream.write(data)
    return backup


def list_work_files(exercise: Exercise, work_directory: Path) -> list[Path]:
    """Returns the existing files under the current and the version 1 name, the active one first.

    The current name takes precedence, unless that file is the unedited starter.
    """
    files = [work_directory / path for path in get_work_paths(exercise)]
    files = [file for file in files if file.exists()]
    return files[::-1] if len(files) > 1 and is_starter(exercise, files[0].read_bytes()) else files


def migrate_work(exercise: Exercise, work_directory: Path) -> str:
    """Brings the exercise's file up to date. Returns one line for the student, or ""."""
    files = list_work_files(exercise, work_directory)
    if not files:
        return ""
    source, target = files[0], work_directory / exercise.work_path
    data = source.read_bytes()
    migrated = migrate_contents(exercise, str(source), data)
    if migrated is None and source != target:
        source.replace(target)
        return f"Renamed {source} to {target.name}, the exercise's current file name."
    if migrated is None and len(files) > 1:
        return f"Ignored {files[1]}; to use it, move {target.name} elsewhere."
    if migrated is None:
        return ""
    backup = save_original(target.parent, source.name, data)
    temporary = find_unused_path(target.with_name(f"{target.name}.tmp"))
    temporary.write_bytes(migrated)
    temporary.replace(target)
    if source != target:
        source.unlink()
    return f"Migrated your work from format version 1 to {target}; the original is {backup.name}."
