"""Converts the contents of a student's file to the current format version. It writes no file."""

import codecs
from pathlib import Path

from pages import ROOT

from exercise.catalogue import Exercise, Refusal
from exercise.migration.collisions import resolve_definition_collisions, resolve_rename_collisions
from exercise.migration.definitions import ParseError, format_module, parse_module
from exercise.migration.includes import IncludeResolver
from exercise.migration.merging import Merge
from exercise.migration.renaming import apply_renames, apply_rewrites
from exercise.migration.rules import Rules, load_rules
from exercise.migration.tokens import get_code
from exercise.migration.versions import (
    FORMAT_VERSION,
    MARKER,
    add_marker,
    compute_version_score,
    read_version,
)


def decode_source(data: bytes) -> str:
    """Bytes that are not UTF-8, such as those of a Latin-1 comment, survive `encode_source`."""
    return data.decode("utf-8-sig", "surrogateescape").replace("\r\n", "\n")


def encode_source(source: str, original: bytes) -> bytes:
    """Uses the line endings and the byte-order mark of `original`."""
    source = source.replace("\n", "\r\n") if b"\r\n" in original else source
    byte_order_mark = codecs.BOM_UTF8 if original.startswith(codecs.BOM_UTF8) else b""
    return byte_order_mark + source.encode("utf-8", "surrogateescape")


def ensure_marker(data: bytes) -> bytes:
    """Marks `data` as being of the current version, unless it records a version already."""
    source = decode_source(data)
    return data if read_version(source) else encode_source(add_marker(source), data)


def is_starter(exercise: Exercise, data: bytes) -> bool:
    """Returns whether `data` is the unedited current starter."""
    return add_marker(decode_source(data)) == add_marker(exercise.variant("starter"))


def migrate_source(source: str, starter: str, rules: Rules, resolver: IncludeResolver) -> str:
    """Merges the version 1 `source` into the current `starter`, or else only renames it."""
    overrides = resolve_rename_collisions(source, rules)
    try:
        current = parse_module(starter)
        included = resolver.collect_included(current.definitions)
        redefined = resolve_definition_collisions(source, rules, current.definitions, included)
        base = parse_module(apply_rewrites(apply_renames(rules.starter, rules, {}), rules))
        renamed = apply_renames(source, rules, overrides | redefined)
        student = parse_module(apply_rewrites(renamed, rules))
        merge = Merge(base, student, current, rules, resolver)
        # An empty or unrelated file must not receive the starter's code and its partial score.
        if merge.base_by_student:
            return format_module(merge.build_module())
    except ParseError:
        pass
    return apply_renames(source, rules, overrides)


def migrate_contents(exercise: Exercise, file_name: str, data: bytes) -> bytes | None:
    """Returns `data` in the current format version, or None if it needs no migration."""
    source = decode_source(data)
    version = read_version(source)
    if version is not None and version > FORMAT_VERSION:
        raise Refusal(
            f"{file_name} has format version {version}, but this course supports versions up to "
            f"{FORMAT_VERSION}; update the course"
        )
    rules = load_rules(exercise)
    if version == FORMAT_VERSION or rules is None:
        return None
    starter = exercise.variant("starter")
    has_old_name = Path(file_name).name.lower() != exercise.work_path.name
    score = compute_version_score(source, starter, rules)
    if version is None and score > 0:
        return None
    directories = [ROOT / "shaders"] if exercise.is_shader else [ROOT / "chapters", ROOT]
    resolver = IncludeResolver(directories, ROOT / exercise.file)
    migrated = migrate_source(MARKER.sub("", source), starter, rules, resolver)
    # The score depends on comments too, so a file is rewritten only if its code would differ.
    if not has_old_name and get_code(migrated) == get_code(source):
        return None
    return encode_source(add_marker(migrated), data)
