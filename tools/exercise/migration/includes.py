"""Finds the definitions that a file obtains through #include in the current course."""

import contextlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from exercise.migration.definitions import Definition, ParseError, parse_module


class IncludeResolver:
    def __init__(self, search_directories: Sequence[Path], own_file: Path | None = None) -> None:
        """`own_file` is the reference file that the student's overrides. It is never read."""
        self.search_directories = search_directories
        self.own_file = own_file
        self.cache: dict[Path, list[Definition]] = {}

    def find_file(self, include: Definition) -> Path | None:
        """Returns None for a system header, a hook, or a file that the course does not have."""
        operand = include.signature.name
        path = Path(operand.strip('"'))
        if not operand.startswith('"') or path.anchor or ".." in path.parts:
            return None
        candidates = (directory / path for directory in self.search_directories)
        with contextlib.suppress(OSError):  # the operand may exceed the maximum path length
            return next((file for file in candidates if file.is_file()), None)
        return None

    def load_definitions(self, file: Path) -> list[Definition]:
        if file not in self.cache:
            try:
                self.cache[file] = parse_module(file.read_text(encoding="utf-8")).definitions
            except (ParseError, UnicodeDecodeError):
                self.cache[file] = []
        return self.cache[file]

    def collect_included(self, definitions: Iterable[Definition]) -> list[Definition]:
        """Returns what the includes among `definitions` define, directly or transitively."""
        included: list[Definition] = []
        visited = {self.own_file}
        pending = list(definitions)
        while pending:
            definition = pending.pop()
            file = self.find_file(definition) if definition.is_include else None
            if file and file not in visited:
                visited.add(file)
                included += self.load_definitions(file)
                pending += self.load_definitions(file)
        return included
