"""The kinds of line in a file of source, and how text is quoted in them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple

from zztpp.zzt.tools.dump.records import bytes_of, composed

PROGRAM_START, ESCAPE, NUL = "program:", "¦", "␀"
"""Code page 437 has neither of the last two, so no world's text can hold them."""
_PLACE = r"(?P<x>\d{1,3})\s*,\s*(?P<y>\d{1,3})(?:#(?P<layer>\d{1,5}))?"
STAT_HEADING = re.compile(rf"\[\s*(?P<element>[\w-]+)\s+at\s+{_PLACE}\s*\](?P<values>.*)", re.IGNORECASE)
_PROGRAM_END = re.compile(r"\[end( of [^]]*)?\]$", re.IGNORECASE)
_CONFLICT = re.compile(r"(<{7}|>{7}) ")
_SECTION = re.compile(r"\[(\w+)\]$")
_ROW = re.compile(r"(\d{1,3})\s*\|(.*)\|$")
_FIELD = re.compile(r"([\w.]+)\s*:(.*)")


class SourceError(ValueError):
    """A file of source is wrong. The message is for the user."""

    def __init__(self, cause: str, file: str = "") -> None:
        super().__init__(cause)
        self.file = file
        """This is its path within the folder."""


@contextmanager
def in_file(file: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise SourceError(str(error), getattr(error, "file", "") or file) from None


class Form(Enum):
    COMMENT = auto()
    FIELD = auto()
    SECTION = auto()
    ROW = auto()
    STAT = auto()
    PROGRAM = auto()
    WORDS = auto()


class Line(NamedTuple):
    number: int
    form: Form
    key: str
    """A field's or a section's name, a row's number, or the whole of any other line."""
    value: str = ""
    program: tuple[str, ...] = ()

    def error(self, cause: str) -> SourceError:
        return SourceError(f"line {self.number}: {cause}")


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(re.split(r"\r*\n|\r", composed(text).rstrip("\x1a")), start=1):
        if _CONFLICT.match(line):
            raise SourceError(f"line {number}: a merge conflict has not been resolved")
        yield number, line


def scan(text: str) -> Iterator[Line]:
    """Yield every line that is not blank. A whole program counts as one."""
    lines = _numbered(text)
    for number, whole in lines:
        line = whole.strip(" \t")
        if line.startswith("#"):
            yield Line(number, Form.COMMENT, line)
        elif line.lower() == PROGRAM_START:
            yield Line(number, Form.PROGRAM, "program", program=tuple(_program(lines, number)))
        elif STAT_HEADING.match(line):
            yield Line(number, Form.STAT, line)
        elif found := _SECTION.match(line):
            yield Line(number, Form.SECTION, found[1].lower())
        elif found := _ROW.match(line):
            yield Line(number, Form.ROW, found[1], found[2].replace(NUL, "\0"))
        elif found := _FIELD.match(line):
            yield Line(number, Form.FIELD, found[1].lower(), found[2].strip(" \t"))
        elif line:
            yield Line(number, Form.WORDS, line)


def _program(lines: Iterator[tuple[int, str]], start: int) -> Iterator[str]:
    for number, line in lines:
        if _PROGRAM_END.match(line.strip()):
            return
        if STAT_HEADING.match(line.strip()):
            break
        yield checked_text(line.removeprefix(ESCAPE), number)
    raise SourceError(f"line {start}: this program has no [end] line")


def checked_text(text: str, line_number: int) -> str:
    """Return text as a record holds it, unless it has a character that no world can."""
    text = text.replace(NUL, "\0")
    try:
        bytes_of(text)
    except ValueError as error:
        raise SourceError(f"line {line_number}: {error}") from None
    return text


def program_line(line: str) -> str:
    """Return a program's line as it is written: escaped, if it would be taken for a line of ours."""
    bare = line.strip()
    looks_ours = _PROGRAM_END.match(bare) or STAT_HEADING.match(bare) or _CONFLICT.match(line)
    return (ESCAPE if looks_ours else "") + line.replace("\0", NUL)


def quoted(text: str) -> str:
    """Return a field's text as it is written: in quotes, if its ends would otherwise be lost."""
    needs_quotes = text != text.strip() or text.startswith('"') or not text
    return (f'"{text}"' if needs_quotes else text).replace("\0", NUL)


def text_of(line: Line) -> str:
    value = line.value
    is_quoted = len(value) > 1 and value[0] == value[-1] == '"'
    return checked_text(value[1:-1] if is_quoted else value, line.number)


def number_of(line: Line) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,10}", line.value):
        raise line.error(f'{line.key} must be a whole number, and is "{line.value}"')
    return int(line.value)


def hex_of(line: Line) -> str:
    if not re.fullmatch(r"[0-9A-Fa-f]*", line.value) or len(line.value) % 2:
        raise line.error(f"{line.key} must be pairs of hex digits")
    return line.value


def junk_key(name: str) -> str:
    return "junk." + name.replace("flag ", "flag_")


def junk_name(line: Line) -> str | None:
    """Return the name of the junk that this field holds, if it holds any."""
    return line.key.removeprefix("junk.").replace("flag_", "flag ") if line.key.startswith("junk.") else None


def once(line: Line, seen: set[str]) -> None:
    if line.key in seen:
        raise line.error(f"{line.key} is given twice")
    seen.add(line.key)


def _anchors(text: str) -> Iterator[tuple[Line, str]]:
    """Pair each line with a name for it that outlasts a change of its value."""
    section = ""
    for line in scan(text):
        if line.form in (Form.SECTION, Form.STAT):
            section = line.key.partition("]")[0]
        yield line, section if line.form is Form.STAT else f"{section} {line.key}"


def with_comments_of(old: str, new: str) -> str:
    """Give a new text the comments and line ends of the old. Those whose line is gone go to the top."""
    lines, comments = new.split("\n"), defaultdict[str, list[str]](list)
    waiting: list[str] = []
    try:
        for line, anchor in _anchors(old):
            if line.form is not Form.COMMENT:
                comments[anchor] += waiting
                waiting = []
            elif line.key not in lines:
                waiting.append(line.key)
    except SourceError:
        pass  # The comments above the fault are still kept.
    for line, anchor in _anchors(new):
        lines[line.number - 1] = "\n".join([*comments.pop(anchor, []), lines[line.number - 1]])
    orphans = [comment for group in comments.values() for comment in group]
    text = "\n".join([*orphans, *lines[:-1], *waiting, ""])
    return text.replace("\n", "\r\n") if "\r\n" in old else text
