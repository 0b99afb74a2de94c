"""The exercises, and the variants of each that derive from the reference source."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from excerpts import span_of
from pages import ROOT, read

STRING_OR_COMMENT = re.compile(r'("(?:\\.|[^"\\\n])*")|//[^\n]*|/\*.*?\*/', re.S)


class Refusal(Exception):
    """A request that cannot be met. The message names the cause and the remedy."""


@dataclass(frozen=True)
class Exercise:
    folder: Path
    title: str
    kind: str
    minutes: int
    file: str  # the one file of the reference source that the student's copy overrides
    show: list[str]  # the options with which the chapter's window shows the work
    driver_replaces: str = ""  # the file of which driver.cpp redefines some functions

    @property
    def chapter(self) -> str:
        return self.folder.parent.name

    @property
    def name(self) -> str:
        return f"{self.chapter[:2]}/{self.folder.name}"

    @property
    def is_shader(self) -> bool:
        return self.file.startswith("shaders/")

    @property
    def work_path(self) -> Path:
        """Of the student's file, within their work folder or their submission."""
        return Path(self.chapter, self.folder.name, Path(self.file).name)

    def variant(self, name: str) -> str:
        """The reference file after the edits in NAME.edit, or as it is if there are none."""
        edits = self.folder / f"{name}.edit"
        source = read(ROOT / self.file)
        return apply_edits(source, read(edits), edits) if edits.exists() else source

    def load_hooks(self) -> dict[str, str]:
        """Returns the table of the chapter's getHooks(). Chapters 01 to 03 have none."""
        files = sorted(ROOT.glob(f"chapters/{self.chapter}/*_shadows.cpp"))
        table = re.search(r"::getHooks\(\) \{(.*?)^\}", "".join(map(read, files)), re.M | re.S)
        return dict(re.findall(r'\{"(\w+)",\s*"([^"]+)"\}', table[1])) if table else {}

    def wrong_answers(self) -> list[str]:
        return sorted(file.stem for file in self.folder.glob("wrong*.edit"))

    def hints(self) -> list[str]:
        return re.split(r"^## .*\n", read(self.folder / "hints.md"), flags=re.M)[1:]


def apply_edits(source: str, edits: str, where: Path) -> str:
    """
    @@ body NAME      the lines below become the body of the function NAME
    @@ comment NAME   they become the comment above the definition NAME
    @@ insert NAME    they are inserted above the definition NAME and its comment
    @@ header         they become the comment that begins the file
    @@ find           they occur exactly once in the source, ignoring whitespace and comments...
    @@ replace        ...and are replaced by these
    """
    parts = re.split(r"^@@ +(\w+) *(\S*)[ \t]*\n", edits, flags=re.M)[1:]
    if not parts or parts[-3] == "find":
        raise Refusal(f"{where} must end in a part that changes the source, such as @@ replace")
    found = ""
    for verb, name, text in zip(parts[::3], parts[1::3], parts[2::3]):
        if verb in ("body", "comment", "insert"):
            source = edit_definition(source, verb, name, text, where)
        elif verb == "header":
            source = text + re.sub(r"\A(?://.*\n)*", "", source)
        elif verb == "find":
            found = text
        else:
            spans = find_code(source, found) or find_text(source, found)
            if verb != "replace" or len(spans) != 1:
                raise Refusal(f"{where} no longer fits the source at: {found.strip()}; update it")
            source = source[: spans[0][0]] + text.strip() + source[spans[0][1] :]
    return source


def blank_comments(source: str) -> str:
    """Replaces each character of a comment by a space, so that all offsets stay valid."""
    return STRING_OR_COMMENT.sub(lambda match: match[1] or " " * len(match[0]), source)


def find_code(source: str, snippet: str) -> list[tuple[int, int]]:
    """Returns the offsets at which the code of `snippet` starts and ends in `source`.

    If `snippet` begins or ends with a comment, each span includes the whole comment that `source`
    has there, whatever its wording.
    """
    code = blank_comments(snippet)
    pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", code)))
    if not pattern:
        return []
    spans = []
    for match in re.finditer(pattern, blank_comments(source)):
        start, end = match.span()
        above = re.search(r"^[ \t]*((?://.*\n[ \t]*)+)\Z", source[:start], re.M)
        if above and snippet.lstrip().startswith("//"):
            start = above.start(1)
        below = re.match(r"(?:[ \t]*\n?[ \t]*//.*)+", source[end:])
        if below and len(code.rstrip()) < len(snippet.rstrip()):
            end += below.end()
        spans.append((start, end))
    return spans


def find_text(source: str, snippet: str) -> list[tuple[int, int]]:
    """Like `find_code`, for a `snippet` that quotes a comment word for word."""
    pattern = r"\s+".join(map(re.escape, snippet.split()))
    return [match.span() for match in re.finditer(pattern, source)]


def edit_definition(source: str, verb: str, name: str, text: str, where: Path) -> str:
    lines = source.splitlines()
    span = span_of(lines, name)
    if span is None:
        raise Refusal(f"{where} names {name}, which the source does not define; update it")
    first, last = span
    comment_start = first
    while comment_start > 0 and lines[comment_start - 1].lstrip().startswith("//"):
        comment_start -= 1
    if verb == "body":
        head = "\n".join(lines[first : last + 1]).partition("{")[0]
        lines[first : last + 1] = [f"{head}{{\n{text}}}"]
    elif verb == "comment":
        lines[comment_start:first] = text.splitlines()
    else:
        lines[comment_start:comment_start] = [text.rstrip(), ""]
    return "\n".join([*lines, ""])


def all_exercises() -> list[Exercise]:
    files = sorted(ROOT.glob("exercises/[0-9]*/*/exercise.json"))
    exercises = [Exercise(file.parent, **json.loads(read(file))) for file in files]
    order = ["implement", "bug hunt", "extend"]
    return sorted(exercises, key=lambda exercise: (exercise.chapter, order.index(exercise.kind)))


def select(names: list[str]) -> list[Exercise]:
    """Each name is a chapter's number, a task, or both as 06/task. None means all."""
    exercises = all_exercises()
    chosen = []
    for name in names:
        parts = [part.zfill(2) for part in Path(name).parts if part != "exercises"]
        matching = [
            exercise
            for exercise in exercises
            if parts
            and set(parts) <= {exercise.chapter, exercise.chapter[:2], exercise.folder.name}
        ]
        if not matching:
            raise Refusal(f"there is no exercise '{name}'; ./run exercise list shows them")
        chosen += [exercise for exercise in matching if exercise not in chosen]
    return chosen if names else exercises
