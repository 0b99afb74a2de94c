"""Keeps the identifiers that a student declared distinct from the course's new identifiers."""

import itertools
from collections import defaultdict
from collections.abc import Sequence

from exercise.migration.definitions import Definition, parse_module
from exercise.migration.renaming import apply_renames
from exercise.migration.rules import Rules
from exercise.migration.tokens import find_declared_names, get_code


def make_unique_name(name: str, used_names: set[str]) -> str:
    candidates = (f"{name.rstrip('_')}_v1{'_' + str(n) if n else ''}" for n in itertools.count())
    return next(candidate for candidate in candidates if candidate not in used_names)


def resolve_rename_collisions(source: str, rules: Rules) -> dict[str, str]:
    """Returns overrides that prevent two identifiers of `source` from receiving the same name."""
    code = get_code(source)
    used_names = set(code)
    own_names = find_declared_names(code) - set(get_code(rules.starter))
    old_names_by_new = defaultdict(set)
    for old, new in zip(code, get_code(apply_renames(source, rules, {}))):
        old_names_by_new[new].add(old)
    # A rewrite may introduce a name too, such as that of a new parameter.
    for rewrite in rules.rewrites:
        for name in get_code(rewrite.replacement):
            if name not in rewrite.pattern:
                old_names_by_new[name].add("")
    return {
        old: make_unique_name(old, used_names)
        for old_names in old_names_by_new.values()
        if len(old_names) > 1
        for old in old_names & own_names
    }


def is_redefinition(first: Definition, second: Definition) -> bool:
    if not first.names & second.names:
        return False
    are_functions = {first.signature.kind, second.signature.kind} <= {"function", "prototype"}
    return not are_functions or first.signature.parameter_types == second.signature.parameter_types


def resolve_definition_collisions(
    source: str, rules: Rules, starter: Sequence[Definition], included: Sequence[Definition]
) -> dict[str, str]:
    """Returns overrides for the student's definitions whose names the course now defines too.

    `starter` and `included` are the definitions of the current starter and of its includes.
    """
    base = parse_module(rules.starter).definitions
    base_codes = {definition.code for definition in base}
    base_names = {name for definition in base for name in definition.names}
    starter_identifiers = {text for definition in starter for text in definition.code}
    used_names = set(get_code(source)) | starter_identifiers
    renamed = parse_module(apply_renames(source, rules, {})).definitions
    # A C++ header declares the functions that the exercise's file has always defined.
    implemented = [each for each in included if each.signature.kind != "prototype"]
    overrides = {}
    for old, new in zip(parse_module(source).definitions, renamed):
        # The program binds uniforms and blocks by name, so those keep their names.
        if old.code in base_codes or old.signature.kind in ("interface", "conditional"):
            continue
        for name in old.names:
            is_added = name not in base_names
            others = [*included, *starter] if is_added else implemented
            is_macro = is_added and old.signature.kind == "macro"
            if any(is_redefinition(new, other) for other in others) or (
                is_macro and name in starter_identifiers - set(get_code(rules.starter))
            ):
                overrides[name] = make_unique_name(name, used_names)
    return overrides
