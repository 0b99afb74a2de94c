"""Loads the version 1 answers in tests/version_1_work/, which must never be regenerated."""

import json
from pathlib import Path

from exercise.catalogue import all_exercises
from exercise.migration.rules import load_rules
from pages import ROOT, read

ANSWER_DIRECTORY = ROOT / "tests/version_1_work"
EXERCISES = [e for e in all_exercises() if (ANSWER_DIRECTORY / e.work_path.parent).exists()]


def get_old_work_path(exercise):
    return exercise.work_path.with_name(Path(load_rules(exercise).file).name)


def load_answers(exercise):
    """Returns the source of the solution, the starter and each wrong answer, by name.

    A wrong answer is stored as a list of [start, end, text]: `text` replaces the solution's lines
    from the zero-based index `start` up to, but excluding, `end`. Another solution is stored as a
    list of [old, new] replacements in the solution's text, and its name begins with "solution".
    """
    directory = ANSWER_DIRECTORY / exercise.work_path.parent
    solution = read(directory / "solution.txt")
    answers = {"solution": solution, "starter": load_rules(exercise).starter}
    for name, edits in json.loads(read(directory / "wrong_answers.json")).items():
        lines = solution.splitlines(keepends=True)
        for start, end, text in reversed(edits):
            lines[start:end] = [text]
        answers[name] = "".join(lines)
    others = directory / "other_solutions.json"
    for name, replacements in json.loads(read(others) if others.exists() else "{}").items():
        source = solution
        for old, new in replacements:
            source = source.replace(old, new, 1)
        answers[f"solution_{name}"] = source
    return answers
