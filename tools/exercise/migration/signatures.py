"""Identifies a top-level definition, so that it can be matched in another version of its file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from exercise.migration.tokens import find_declared_names

TYPE_KEYWORDS = {"struct", "class", "enum", "union"}
INTERFACE_KEYWORDS = {"uniform", "buffer", "in", "out"}
PARAMETER_QUALIFIERS = {"const", "in", "highp", "mediump", "lowp"}


@dataclass(frozen=True)
class Signature:
    # function, prototype, type, variable, interface, macro, include, conditional or other
    kind: str
    name: str  # for an include, its operand with the quotes
    names: frozenset[str] = frozenset()  # all that it declares, such as the members of a block
    parameter_types: tuple[str, ...] = ()

    @property
    def key(self) -> tuple[str, str, tuple[str, ...]]:
        return self.kind, self.name, self.parameter_types


def iterate_outer_tokens(code: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Yields the index and text of each token outside brackets, and of the outermost brackets."""
    depth = 0
    for index, text in enumerate(code):
        depth -= text in (")", "]", "}")
        if depth == 0:
            yield index, text
        depth += text in ("(", "[", "{")


def parse_parameter_types(parameters: Sequence[str]) -> tuple[str, ...]:
    types = []
    for parameter in " ".join(parameters).split(","):
        words = parameter.partition("=")[0].split()
        words = [word for word in words if word not in PARAMETER_QUALIFIERS]
        has_name = len(words) > 1 and words[-1].isidentifier() and words[-2] != "::"
        types.append(" ".join(words[:-1] if has_name else words))
    return tuple(each for each in types if each not in ("", "void"))


def parse_directive(code: Sequence[str]) -> Signature:
    directive, operand = [*code, "", ""][1:3]
    if directive == "include":
        return Signature("include", operand, frozenset(code[4:5]))  # #include "file" as function
    if directive == "define":
        return Signature("macro", operand, frozenset([operand]))
    if directive.startswith("if"):
        outer_code = [text for _, text in iterate_outer_tokens(code)]
        names = frozenset(find_declared_names([*outer_code, ";"]))
        return Signature("conditional", " ".join(sorted(names)), names)
    return Signature("other", " ".join(code))


def parse_function(code: Sequence[str], opening: int, closing: int) -> Signature:
    """`opening` and `closing` are the indices of the parentheses around the parameters."""
    start = opening - 1
    while start >= 2 and code[start - 1] == "::":
        start -= 2
    name = "".join(code[start:opening])
    kind = "function" if "{" in code[closing:] else "prototype"
    parameter_types = parse_parameter_types(code[opening + 1 : closing])
    return Signature(kind, name, frozenset([name]), parameter_types)


def parse_signature(code: Sequence[str]) -> Signature:
    if code[0] == "#":
        return parse_directive(code)
    outer = list(iterate_outer_tokens(code))
    words = [text for _, text in outer]
    for position, (index, text) in enumerate(outer[:-1]):
        if text in ("=", "{"):
            break
        if text == "(" and position > 0 and words[position - 1] != "layout":
            return parse_function(code, index, outer[position + 1][0])

    # An initializer declares nothing, up to the comma before the next declarator.
    names = []
    is_initializer = False
    for text, following in zip(words, words[1:]):
        is_initializer = text == "=" or (is_initializer and text != ",")
        if not is_initializer and text.isidentifier() and following in ("=", ";", ",", "[", "{"):
            names.append(text)
    if words[0] == "layout" and names in (["in"], ["out"]):
        return Signature("other", "layout")
    if not names or words[:2] == ["using", "namespace"]:
        return Signature("other", " ".join(code))
    if INTERFACE_KEYWORDS.intersection(words):
        members = find_declared_names(code) if words[-2:] == ["}", ";"] else set()
        return Signature("interface", names[0], frozenset([*names, *members]))
    if TYPE_KEYWORDS.intersection(words):
        name = words[words.index(":") - 1] if ":" in words else names[0]
        return Signature("type", name, frozenset([name, *names[1:]]))
    return Signature("variable", names[0], frozenset(names))
