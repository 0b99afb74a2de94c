"""A three-way merge by top-level definition.

The inputs are the base (the version 1 starter), the student's file and the current starter. The
first two are renamed and rewritten already. No solution is an input, so none can enter the result.
"""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from exercise.migration.definitions import Definition, Module, get_names, parse_module
from exercise.migration.includes import IncludeResolver
from exercise.migration.ordering import Entry, insert_entry, sort_by_dependency
from exercise.migration.rules import Rules
from exercise.migration.tokens import get_comments

# From the strictest to the loosest. The last one matches a function whose parameters changed.
MATCH_KEYS: list[Callable[[Definition], Hashable]] = [
    lambda definition: definition.code,
    lambda definition: definition.signature.key,
    lambda definition: (definition.signature.kind, definition.signature.name),
]


def match_definitions(
    sources: Sequence[Definition],
    targets: Sequence[Definition],
    keys: Sequence[Callable[[Definition], Hashable]] = MATCH_KEYS,
) -> dict[Definition, Definition]:
    """Maps each of `sources` that has a counterpart in `targets` to it, one to one."""
    matches: dict[Definition, Definition] = {}
    unmatched = list(targets)
    for get_key in keys:
        for source in sources:
            target = next((each for each in unmatched if get_key(each) == get_key(source)), None)
            if target and source not in matches:
                matches[source] = target
                unmatched.remove(target)
    return matches


class Merge:
    def __init__(
        self,
        base: Module,
        student: Module,
        starter: Module,
        rules: Rules,
        resolver: IncludeResolver,
    ) -> None:
        self.base, self.student, self.starter = base, student, starter
        self.rules, self.resolver = rules, resolver
        self.base_by_student = match_definitions(student.definitions, base.definitions)
        self.edited = [
            each
            for each in student.definitions
            if not self.is_unchanged(each) and each.signature.name not in rules.remove
        ]
        self.entries = [
            Entry(each, "starter", index) for index, each in enumerate(starter.definitions)
        ]

    def is_unchanged(self, definition: Definition) -> bool:
        base = self.base_by_student.get(definition)
        if base is None:
            return False
        return base.code == definition.code and base.namespaces == definition.namespaces

    def build_module(self) -> Module:
        self.add_glue()
        entry_by_base = self.match_entries(self.base.definitions, MATCH_KEYS)
        obsolete = self.add_student_definitions(entry_by_base)
        retained = set(self.base_by_student.values())
        self.apply_deletions([each for base, each in entry_by_base.items() if base not in retained])
        self.restore_dependencies(obsolete)
        return self.merge_comments(sort_by_dependency(self.entries))

    def match_entries(
        self, definitions: Sequence[Definition], keys: Sequence[Callable[[Definition], Hashable]]
    ) -> dict[Definition, Entry]:
        """Matches `definitions` with the entries that only the current starter has supplied."""
        available = {
            each.definition: each
            for each in self.entries
            if each.origin == "starter" and each.student_index is None
        }
        matches = match_definitions(definitions, list(available), keys)
        return {source: available[target] for source, target in matches.items()}

    def add_glue(self) -> None:
        """Glue replaces the starter's definition of the same signature, if there is one."""
        edited_text = "\n".join(each.text for each in self.edited)
        for glue in self.rules.glue:
            if not self.edited or not re.search(glue.when, edited_text, re.M):
                continue
            definitions = parse_module("\n".join(["", *glue.lines])).definitions
            matches = self.match_entries(definitions, MATCH_KEYS[:2])
            for definition in definitions:
                if definition not in matches:
                    insert_entry(self.entries, Entry(definition, "glue"))
                elif not definition.is_include:
                    matches[definition].definition, matches[definition].origin = definition, "glue"

    def add_student_definitions(self, entry_by_base: dict[Definition, Entry]) -> list[Entry]:
        """Returns the unchanged definitions that the current starter no longer has."""
        matches = {
            each: entry_by_base[base]
            for each, base in self.base_by_student.items()
            if base in entry_by_base
        }
        added = [each for each in self.edited if each not in matches]
        for definition, entry in self.match_entries(added, MATCH_KEYS[:2]).items():
            if entry not in matches.values():
                matches[definition] = entry
        unmatched = []
        for index, definition in enumerate(self.student.definitions):
            if definition in matches:
                entry = matches[definition]
                entry.student_index = index
                if definition in self.edited:
                    entry.definition, entry.origin = definition, "student"
            elif definition.signature.name not in self.rules.remove:
                unmatched.append(Entry(definition, "student", None, index))
        for entry in unmatched:
            if entry.definition in self.edited:
                insert_entry(self.entries, entry)
        return [each for each in unmatched if each.definition not in self.edited]

    def apply_deletions(self, deleted: Sequence[Entry]) -> None:
        """Removes what the student deleted, unless the remaining code still needs it."""
        candidates = [each for each in deleted if each.origin == "starter"]
        remaining = [each for each in self.entries if each not in candidates]
        student_names = get_names(self.edited)
        while True:
            used_names = {name for each in remaining for name in each.definition.free_names}
            required = [
                each
                for each in candidates
                if each not in remaining
                and self.is_required(each.definition, used_names, student_names)
            ]
            if not required:
                break
            remaining += required
        self.entries = [each for each in self.entries if each in remaining]

    def is_required(
        self, deleted: Definition, used_names: set[str], student_names: set[str]
    ) -> bool:
        if not deleted.is_include:
            return bool(deleted.names & used_names) and not deleted.names & student_names
        # A redundant include is harmless, unless the student has replaced its definitions.
        is_hook = deleted.signature.name.isidentifier()
        included_names = get_names(self.resolver.collect_included([deleted]))
        return not is_hook and not included_names & student_names

    def restore_dependencies(self, obsolete: list[Entry]) -> None:
        """Retains those of the `obsolete` definitions that the student's code still uses."""
        while self.edited:
            definitions = [each.definition for each in self.entries]
            defined_names = get_names([*definitions, *self.resolver.collect_included(definitions)])
            own = [each.definition for each in self.entries if each.origin != "starter"]
            missing_names = {name for each in own for name in each.free_names} - defined_names
            required = (each for each in obsolete if self.provides(each.definition, missing_names))
            entry = next(required, None)
            if entry is None:
                return
            obsolete.remove(entry)
            insert_entry(self.entries, entry)

    def provides(self, definition: Definition, names: set[str]) -> bool:
        is_system_header = definition.is_include and definition.signature.name.startswith("<")
        included = self.resolver.collect_included([definition])
        return is_system_header or bool(get_names([definition, *included]) & names)

    def merge_comments(self, entries: Sequence[Entry]) -> Module:
        """Takes the current starter's comments, and adds those that the student wrote."""
        base_texts = [each.prefix + each.text for each in self.base.definitions]
        base_comments = set(get_comments("\n".join([*base_texts, self.base.suffix])))

        def format_own_comments(text: str) -> str:
            return "".join(f"{each}\n" for each in get_comments(text) if each not in base_comments)

        definitions = []
        omitted = dict(enumerate(self.student.definitions))
        for entry in entries:
            prefix = entry.definition.prefix
            if entry.starter_index is not None:
                prefix = self.starter.definitions[entry.starter_index].prefix
            if entry.student_index is not None:
                own = omitted.pop(entry.student_index)
                if entry.starter_index is not None:
                    is_replaced = entry.origin != "student"
                    prefix += format_own_comments(own.prefix + (own.text if is_replaced else ""))
            definitions.append(replace(entry.definition, prefix=prefix))
        orphaned = [*(each.prefix + each.text for each in omitted.values()), self.student.suffix]
        return Module(definitions, self.starter.suffix + format_own_comments("\n".join(orphaned)))
