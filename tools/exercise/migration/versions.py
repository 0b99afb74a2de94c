"""Records a file's format version in a comment, and infers it where that comment is missing."""

import re

from exercise.migration.rules import Rules
from exercise.migration.tokens import find_declared_names, get_code, get_comments

FORMAT_VERSION = 2
MARKER = re.compile(r"^[ \t]*// vsm-exercise-format: *(\d{1,9})\b.*\n?", re.M)


def read_version(source: str) -> int | None:
    return max(map(int, MARKER.findall(source)), default=None)


def add_marker(source: str) -> str:
    """The marker is the last line, so that it changes no line number."""
    marker = f"// vsm-exercise-format: {FORMAT_VERSION} (the version of this file; keep this line)"
    return f"{MARKER.sub('', source).rstrip()}\n\n{marker}\n"


def extract_features(source: str) -> set[tuple[str, ...]]:
    """Returns the comments and the token trigrams of `source`."""
    code = get_code(source)
    return {*zip(code, code[1:], code[2:]), *((comment,) for comment in get_comments(source))}


def compute_version_score(source: str, starter: str, rules: Rules) -> int:
    """Is positive if `source` resembles the current `starter`, and negative for version 1.

    Each feature that only one of the two starters has counts once. So does each identifier of the
    rename table that `source` uses without declaring it.
    """
    features = extract_features(source)
    old_features, new_features = extract_features(rules.starter), extract_features(starter)
    code = get_code(source)
    external_names = set(code) - find_declared_names(code)
    old_names = {old.rstrip("(") for old, new in rules.identifiers.items() if old != new}
    new_names = set(rules.identifiers.values())
    old_names, new_names = old_names - new_names, new_names - old_names
    return (
        len(features & (new_features - old_features))
        - len(features & (old_features - new_features))
        + len(external_names & (new_names - set(get_code(rules.starter))))
        - len(external_names & (old_names - set(get_code(starter))))
    )
