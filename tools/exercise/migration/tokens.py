"""A lossless tokenizer for GLSL and C++: the tokens' texts concatenate to the source."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

TOKEN = re.compile(
    r"""(?P<comment>//(?:\\\n|[^\n])*|/\*.*?(?:\*/|\Z))
    |(?P<newline>\n)
    |(?P<space>(?:[^\S\n]|\\\n)+)
    |(?P<string>R"(?P<delimiter>\w{0,16})\(.*?(?:\)(?P=delimiter)"|\Z)
        |"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){1,4}'
        |(?:(?<=include)|(?<=include\ ))<[\w./]+>)
    |(?P<number>\d(?:\w|\.\d|'\w)*)
    |(?P<identifier>\w+)
    |(?P<operator>::|->|\+\+|--|&&|\|\||[-+*/%&|^=!<>]=|.)""",
    re.S | re.X,
)
NON_TYPE_KEYWORDS = {"return", "else", "case", "do", "new", "delete", "throw", "if", "ifdef"}
DECLARATOR_ENDS = {"=", ";", ",", "(", ")", "[", "{", ":"}
MEMBER_OPERATORS = {".", "->"}


class Token(NamedTuple):
    kind: str  # the name of a group of TOKEN
    text: str

    @property
    def is_code(self) -> bool:
        return self.kind not in ("comment", "newline", "space")


def tokenize(source: str) -> list[Token]:
    return [Token(match.lastgroup or "", match[0]) for match in TOKEN.finditer(source)]


def join_tokens(tokens: Iterable[Token]) -> str:
    return "".join(token.text for token in tokens)


def get_code(source: str) -> tuple[str, ...]:
    """Returns the token texts of `source` without comments and whitespace."""
    return tuple(token.text for token in tokenize(source) if token.is_code)


def get_comments(source: str) -> list[str]:
    return [token.text.rstrip() for token in tokenize(source) if token.kind == "comment"]


def find_declared_names(code: Sequence[str]) -> set[str]:
    """Returns the names declared at any depth, recognised by the pattern `Type name`."""
    names = set()
    declaration_depth = None  # the bracket depth at which a comma begins another declarator
    depth = 0
    for index in range(1, len(code) - 1):
        previous, name, following = code[index - 1 : index + 2]
        depth += (previous in ("(", "[", "{")) - (previous in (")", "]", "}"))
        if previous == ";" or depth < (declaration_depth or 0):
            declaration_depth = None
        if not name.isidentifier() or (following not in DECLARATOR_ENDS and previous != "define"):
            continue
        follows_type = previous.isidentifier() and previous not in NON_TYPE_KEYWORDS
        follows_modifier = previous in ("&", "*", ">") and following in ("=", ":")
        if follows_type or follows_modifier or (previous == "," and depth == declaration_depth):
            names.add(name)
            declaration_depth = None if following == "(" else depth
    return names


def find_free_names(code: Sequence[str]) -> set[str]:
    """Returns the names that `code` calls, or uses without declaring. Members are excluded."""
    declared = find_declared_names(code)
    return {
        name
        for previous, name, following in zip(["", *code], code, [*code[1:], ""])
        if name.isidentifier()
        and previous not in MEMBER_OPERATORS
        and (name not in declared or following == "(")
    }
