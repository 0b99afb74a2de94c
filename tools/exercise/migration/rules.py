"""Loads an exercise's migration data. docs/instructors.md describes the format."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from pages import ROOT, read

from exercise.catalogue import Exercise, Refusal

DATA_DIRECTORY = ROOT / "exercises/migrations/version_1"
RENAME_TABLE = DATA_DIRECTORY / "renames.json"


@dataclass(frozen=True)
class Rewrite:
    """A regular-expression substitution, applied after the renames."""

    pattern: str
    replacement: str
    within: str = ""  # restricts it to the definitions of this name


@dataclass(frozen=True)
class Glue:
    """Definitions to add if the code that the student changed or added matches `when`."""

    lines: list[str]
    when: str = ""


@dataclass(frozen=True)
class Rules:
    file: str  # the reference file's path in version 1
    starter: str  # the starter in version 1
    identifiers: dict[str, str] = field(default_factory=dict)  # "name(" applies to calls only
    includes: dict[str, str] = field(default_factory=dict)
    rewrites: list[Rewrite] = field(default_factory=list)
    glue: list[Glue] = field(default_factory=list)
    remove: list[str] = field(default_factory=list)  # definitions to drop even if changed


def get_data_directory(exercise: Exercise) -> Path:
    return DATA_DIRECTORY / exercise.work_path.parent


def load_rules(exercise: Exercise) -> Rules | None:
    """Combines the global and the exercise's rules. Returns None if version 1 lacked `exercise`."""
    directory = get_data_directory(exercise)
    if not directory.exists():
        return None
    try:
        table = json.loads(read(RENAME_TABLE))
        own = json.loads(read(directory / "rules.json"))
        file = own.pop("file")
        layers = [table, *(each for each in table["scopes"] if re.match(each["files"], file)), own]
        rules = Rules(file, read(directory / "starter.txt"))
        for layer in layers:
            unknown_keys = set(layer) - {*vars(rules), "scopes", "files"}
            if unknown_keys:
                raise ValueError(f"unknown keys {sorted(unknown_keys)}")
            rules.identifiers.update(layer.get("identifiers", {}))
            rules.includes.update(layer.get("includes", {}))
            rules.rewrites.extend(Rewrite(**each) for each in layer.get("rewrites", []))
            rules.glue.extend(Glue(**each) for each in layer.get("glue", []))
            rules.remove.extend(layer.get("remove", []))
        for pattern in [*(r.pattern for r in rules.rewrites), *(g.when for g in rules.glue)]:
            re.compile(pattern)
    except (KeyError, TypeError, ValueError, re.error) as error:
        raise Refusal(f"{directory / 'rules.json'} or {RENAME_TABLE} is invalid: {error!r}")
    return rules


def get_work_paths(exercise: Exercise) -> list[Path]:
    """Returns the exercise's `work_path`, followed by its version 1 path if that differs."""
    rules = load_rules(exercise)
    old_path = exercise.work_path.with_name(Path(rules.file if rules else exercise.file).name)
    return list(dict.fromkeys([exercise.work_path, old_path]))
