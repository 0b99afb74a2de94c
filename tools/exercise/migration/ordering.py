"""Orders merged definitions so that each follows the definitions that it depends on."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile

from exercise.migration.definitions import Definition


@dataclass(eq=False)
class Entry:
    """A definition of the merged file, with its index in each input that has a version of it."""

    definition: Definition
    origin: str  # starter, student or glue: the input that supplied the text
    starter_index: int | None = None
    student_index: int | None = None


def compare_source_order(entry: Entry, other: Entry) -> bool | None:
    """Returns whether `other` precedes `entry`, or None if no input contains both."""
    pairs = [(other.starter_index, entry.starter_index), (other.student_index, entry.student_index)]
    for first, second in pairs if entry.origin == "starter" else reversed(pairs):
        if first is not None and second is not None:
            return first < second
    return None


def depends_on(entry: Entry, other: Entry, late_includes: Sequence[Entry]) -> bool:
    """`late_includes` are the starter's includes that follow one of its functions."""
    precedes = compare_source_order(entry, other)
    if other is entry or precedes is False:
        return False
    if other.definition.is_include:
        if other in late_includes:
            return bool(precedes)
        return bool(precedes) or (not entry.definition.is_include and entry.origin != "starter")
    if entry.definition.is_include:
        # An included file may use any macro or definition above the directive.
        return bool(precedes)
    if other.origin == "glue" and other.starter_index is None and entry.origin == "starter":
        return False
    return bool(entry.definition.free_names & other.definition.names)


def insert_entry(entries: list[Entry], entry: Entry) -> None:
    """Inserts an entry that the starter lacks beside its neighbours in the student's file."""
    position = entry.student_index
    neighbours = {
        each.student_index: index
        for index, each in enumerate(entries)
        if each.student_index is not None
    }
    if position is None:
        is_include = entry.definition.is_include
        ends = (index for index, each in enumerate(entries) if not each.definition.is_include)
        entries.insert(next(ends, 0) if is_include else len(entries), entry)
        return
    earlier = [index for index in neighbours if index < position]
    later = [index for index in neighbours if index > position]
    if entry.definition.is_include:
        entries.insert(neighbours[max(earlier)] + 1 if earlier else 0, entry)
    else:
        entries.insert(neighbours[min(later)] if later else len(entries), entry)


def sort_by_dependency(entries: Sequence[Entry]) -> list[Entry]:
    """A stable topological sort: an entry moves only if an earlier entry depends on it."""
    from_first_function = dropwhile(lambda e: e.definition.signature.kind != "function", entries)
    late_includes = [
        each
        for each in from_first_function
        if each.definition.is_include and each.origin == "starter"
    ]
    ordered = []
    visited = set()
    stack = [(entry, False) for entry in reversed(entries)]
    while stack:
        entry, is_expanded = stack.pop()
        if is_expanded:
            ordered.append(entry)
        elif entry not in visited:
            visited.add(entry)
            stack.append((entry, True))
            dependencies = [other for other in entries if depends_on(entry, other, late_includes)]
            stack += [(other, False) for other in reversed(dependencies)]
    return ordered
