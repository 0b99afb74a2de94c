"""Splits GLSL or C++ into top-level definitions, and joins definitions into source again."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from os.path import commonprefix

from exercise.migration.signatures import Signature, parse_signature
from exercise.migration.tokens import Token, find_free_names, get_code, join_tokens, tokenize

MAX_DEFINITION_COUNT = 1000  # bounds the merge's quadratic steps for any submission
CLOSING_BRACKETS = {"(": ")", "[": "]", "{": "}"}


class ParseError(Exception):
    """The source cannot be split into definitions, for example because of unbalanced braces."""


@dataclass(eq=False)
class Definition:
    """A function, type, variable, interface block, directive or whole #if ... #endif region."""

    prefix: str  # the comments and blank lines above it
    text: str  # includes a comment on its last line
    namespaces: tuple[str, ...]  # outermost first; "" is an anonymous namespace
    signature: Signature

    @cached_property
    def code(self) -> tuple[str, ...]:
        return get_code(self.text)

    @cached_property
    def free_names(self) -> set[str]:
        return find_free_names(self.code)

    @property
    def names(self) -> frozenset[str]:
        return self.signature.names

    @property
    def is_include(self) -> bool:
        return self.signature.kind == "include"


@dataclass(frozen=True)
class Module:
    definitions: list[Definition]
    suffix: str  # the comments after the last definition


def find_line_end(tokens: Sequence[Token], start: int) -> int:
    newlines = (index for index in range(start, len(tokens)) if tokens[index].kind == "newline")
    return next(newlines, len(tokens))


def find_directive_end(tokens: Sequence[Token], start: int) -> int:
    """Returns the index after the directive at `start`, or after the #endif that matches it."""
    depth = 0
    while start < len(tokens):
        end = find_line_end(tokens, start)
        line = join_tokens(tokens[start:end])
        depth += bool(re.match(r"\s*#\s*if", line)) - bool(re.match(r"\s*#\s*endif", line))
        if depth <= 0:
            return end
        start = end + 1
    raise ParseError("#if has no #endif")


def find_definition_end(tokens: Sequence[Token], start: int) -> int:
    """Returns the index after the definition, or the `namespace ... {`, that begins at `start`."""
    expected_brackets: list[str] = []
    outer_code: list[str] = []  # the tokens outside all brackets, and the outermost brackets
    for index in range(start, len(tokens)):
        if not tokens[index].is_code:
            continue
        text = tokens[index].text
        if text in CLOSING_BRACKETS.values():
            if not expected_brackets or expected_brackets.pop() != text:
                raise ParseError(f"unbalanced '{text}'")
        if not expected_brackets:
            outer_code.append(text)
            if text == ";" or (text == "{" and outer_code[0] == "namespace"):
                return index + 1
            if text == "}" and ends_function(outer_code, tokens, index + 1):
                return index + 1
        if text in CLOSING_BRACKETS:
            expected_brackets.append(CLOSING_BRACKETS[text])
    raise ParseError("the last definition is incomplete")


def ends_function(outer_code: Sequence[str], tokens: Sequence[Token], next_index: int) -> bool:
    """Distinguishes a function's last brace from that of a type, a block or an initializer."""
    remaining = (tokens[index] for index in range(next_index, len(tokens)))
    if next((token.text for token in remaining if token.is_code), "") in (";", ",", "{"):
        return False
    is_variable = "=" in outer_code and "operator" not in outer_code
    return ")" in outer_code and outer_code[0] != "layout" and not is_variable


def skip_trailing_comment(tokens: Sequence[Token], start: int) -> int:
    """Returns the index of the next line or, if more code follows on this line, of that code."""
    for index in range(start, len(tokens)):
        if tokens[index].is_code or tokens[index].kind == "newline":
            return index + (tokens[index].kind == "newline")
    return len(tokens)


def parse_module(source: str) -> Module:
    tokens = tokenize(source)
    definitions: list[Definition] = []
    namespaces: list[str] = []
    prefix = ""
    index = 0
    while index < len(tokens):
        first = tokens[index]
        if not first.is_code:
            prefix += first.text
            index += 1
            continue
        if first.text == "}" and namespaces:
            end = index + 1
        elif first.text == "#":
            end = find_directive_end(tokens, index)
        else:
            end = find_definition_end(tokens, index)
        end = skip_trailing_comment(tokens, end)
        text, index = join_tokens(tokens[index:end]).rstrip(), end
        code = get_code(text)
        if code == ("}",):
            namespaces.pop()
            prefix = prefix.rstrip() + "\n" if prefix.strip() else ""
        elif code[0] == "namespace" and code[-1] == "{":
            namespaces.append("".join(code[1:-1]))
        else:
            definitions.append(Definition(prefix, text, tuple(namespaces), parse_signature(code)))
            prefix = ""
        if len(definitions) + len(namespaces) > MAX_DEFINITION_COUNT:
            raise ParseError(f"more than {MAX_DEFINITION_COUNT} definitions")
    if namespaces:
        raise ParseError(f"namespace '{namespaces[-1]}' is not closed")
    return Module(definitions, prefix)


def get_names(definitions: Iterable[Definition]) -> set[str]:
    return {name for definition in definitions for name in definition.names}


def format_namespace_change(opened: tuple[str, ...], required: tuple[str, ...]) -> str:
    shared_count = len(commonprefix([opened, required]))
    lines = [f"}}  // namespace {name}" for name in reversed(opened[shared_count:])]
    lines += [f"namespace {name}".rstrip() + " {" for name in required[shared_count:]]
    return "".join(f"\n{line.rstrip()}" for line in lines) + "\n" if lines else ""


def format_module(module: Module) -> str:
    source = ""
    opened: tuple[str, ...] = ()
    for definition in module.definitions:
        source += format_namespace_change(opened, definition.namespaces)
        source += re.sub(r"\A\n+", "\n", definition.prefix) + definition.text + "\n"
        opened = definition.namespaces
    return source + format_namespace_change(opened, ()) + module.suffix
