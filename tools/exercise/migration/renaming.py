"""Applies renames and rewrites to version 1 source. Renames never alter comments."""

import re
from collections.abc import Mapping
from dataclasses import replace

from exercise.migration.definitions import format_module, parse_module
from exercise.migration.rules import Rules
from exercise.migration.tokens import MEMBER_OPERATORS, find_declared_names, get_code, tokenize


def find_member_names(source: str) -> set[str]:
    """Returns the names that are declared in the structs and classes of `source`."""
    bodies = re.findall(r"\b(?:struct|class) \w+ \{([^{}]*)", " ".join(get_code(source)))
    return {name for body in bodies for name in find_declared_names(body.split())}


def apply_renames(source: str, rules: Rules, overrides: Mapping[str, str]) -> str:
    """`overrides` renames the student's own identifiers, and takes precedence over `rules`."""
    tokens = tokenize(source)
    texts = [token.text for token in tokens]
    indices = [index for index, token in enumerate(tokens) if token.is_code]
    code = ["", *(texts[index] for index in indices), ""]
    own_members = find_member_names(source)
    for index, previous, text, following in zip(indices, code, code[1:], code[2:]):
        is_external = previous in (*MEMBER_OPERATORS, "::") and text not in own_members
        if text.startswith('"') and text.endswith('"') and len(text) > 1:
            # C++ refers to shader files and to uniforms by string literals.
            content = text[1:-1]
            is_name = content != content.lower()  # "target" is more probably prose
            renamed = rules.identifiers.get(content, content) if is_name else content
            texts[index] = f'"{rules.includes.get(content, renamed)}"'
        elif text in overrides and not is_external:
            texts[index] = overrides[text]
        elif following == "(" and f"{text}(" in rules.identifiers:
            texts[index] = rules.identifiers[f"{text}("]
        else:
            texts[index] = rules.identifiers.get(text, text)
    return "".join(texts)


def apply_rewrites(source: str, rules: Rules) -> str:
    for rewrite in rules.rewrites:
        pattern = re.compile(rewrite.pattern, re.M)
        if not rewrite.within:
            source = pattern.sub(rewrite.replacement, source)
            continue
        module = parse_module(source)
        definitions = [
            replace(each, text=pattern.sub(rewrite.replacement, each.text))
            if each.signature.name == rewrite.within
            else each
            for each in module.definitions
        ]
        source = format_module(replace(module, definitions=definitions))
    return source
