"""Object libraries (.ZZL), in KevEdit's layout.

The first line is a title, and the lines directly after it that begin with * are comments. Objects follow
to the end of the file. Each is its name, then "lines,character,foreground,background,x step,y step,cycle",
and then that many lines of program.

zztpp 0.1.0 wrote a layout of its own, the counted layout, which is still read. It has the number of objects
after the title, and allows comments between objects.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from zztpp.formats.board import LONGEST_PROGRAM
from zztpp.formats.records import ENCODING, FormatError, Stat

NEW_LINE, COMMENT = b"\r\n", b"*"
END_OF_FILE = b"\x1a"
"""DOS editors put Ctrl+Z after the text, and junk may follow it."""
_NUMBERS = re.compile(rb"\s*\+?(\d{1,5})" + rb"\s*,\s*([-+]?\d{1,5})" * 6 + rb"\s*")
_COUNT = re.compile(rb"\s*\d{1,5}\s*")
_LAST_ENDING = rb"(?<!\x1a)\x1a*\Z"
"""The last line may end with the file, or with Ctrl+Z."""
_STAT_NUMBERS = range(-0x8000, 0x8000)


class Entry(NamedTuple):
    name: str
    colour: int
    stat: Stat


def _line_ending(data: bytes) -> bytes:
    """Return the ending of the file's first line."""
    found = re.search(rb"\r\n|\r|\n", data)
    return found[0] if found else NEW_LINE


class _Lines:
    """This reads the lines of a file one at a time."""

    def __init__(self, data: bytes, lone_lf_is_text: bool) -> None:
        self.data, self.position, self.number = data, 0, 0
        self.lacks_last_line = False
        """Text editors trim the empty line with which an object that has no program ends the file."""
        self._ending = re.compile((rb"\r\n|" if lone_lf_is_text else rb"\r\n|\r|\n|") + _LAST_ENDING)
        self._text_end = len(data.rstrip(b" \t\r\n\0" + END_OF_FILE))

    def take(self, what: str) -> bytes:
        ending = self._ending.search(self.data, self.position)
        if not ending or self.is_used_up:
            raise FormatError(f"not a whole object library: it ends before {what}")
        line = self.data[self.position : ending.start()]
        self.position, self.number = ending.end(), self.number + 1
        return line

    def take_comments(self) -> list[bytes]:
        comments = []
        while self.data.startswith(COMMENT, self.position):
            comments.append(self.take("a comment"))
        return comments

    @property
    def is_used_up(self) -> bool:
        return self.position >= len(self.data)

    @property
    def has_only_junk_left(self) -> bool:
        return self.position >= self._text_end or self.data.startswith(END_OF_FILE, self.position)


@dataclass
class _Library:
    heading: list[bytes]
    """These lines are the title and the comments."""
    entries: list[Entry] = field(default_factory=list)
    end: int | None = None
    """A new object goes at this offset. It is None if the file has to be written afresh first."""


def _read_object(lines: _Lines, name: bytes) -> Entry:
    numbers = _NUMBERS.fullmatch(lines.take(f"the numbers of the object on line {lines.number}"))
    if not numbers:
        raise FormatError(f"not an object library: line {lines.number} should be seven numbers with commas")
    length, character, foreground, background, step_x, step_y, cycle = map(int, numbers.groups())
    if any(number not in _STAT_NUMBERS for number in (step_x, step_y, cycle)):
        raise FormatError(f"line {lines.number} has a step or a cycle that is too large")
    if length == 1 and lines.is_used_up:
        length, lines.lacks_last_line = 0, True
    what = f"the end of the program after line {lines.number}"
    program = b"".join(lines.take(what) + b"\r" for _ in range(length))
    if len(program) > LONGEST_PROGRAM:
        raise FormatError(f"the program that ends on line {lines.number} is too long")
    # Older tools mark blinking by adding 16 to the foreground.
    colour = (foreground & 0x0F | (foreground & 0x10) << 3 | background << 4) & 0xFF
    stat = Stat(0, 0, step_x, step_y, cycle, character & 0xFF, program=program)
    return Entry(name.decode(ENCODING), colour, stat)


def _read_kevedit(lines: _Lines) -> _Library:
    library = _Library([lines.take("its title"), *lines.take_comments()])
    while not lines.has_only_junk_left:
        entry = _read_object(lines, lines.take("a name"))
        if entry.stat.program == b"\r":
            entry.stat.program = b""  # KevEdit writes no program as one empty line.
        library.entries.append(entry)
    if lines.data.endswith((b"\r", b"\n"), 0, lines.position) and not lines.lacks_last_line:
        library.end = lines.position
    return library


def _read_counted(lines: _Lines) -> _Library:
    comments = lines.take_comments()
    library = _Library([lines.take("its title"), *comments, *lines.take_comments()])
    if not _COUNT.fullmatch(count := lines.take("its count of objects")):
        raise FormatError("not an object library")
    for number in range(1, int(count) + 1):
        library.heading += lines.take_comments()
        name = lines.take(f"object {number}")
        library.heading += lines.take_comments()
        library.entries.append(_read_object(lines, name))
    library.heading += lines.take_comments()
    return library


def _read(data: bytes) -> _Library:
    """Read whichever layout fits. If none does, report the fault of the one that got furthest."""
    # Where lines end in CRLF, a lone LF is a program's ◙, unless the file makes sense only without that.
    readings = (True, False) if _line_ending(data) == NEW_LINE else (False,)
    faults = []
    for lone_lf_is_text in readings:
        for read in (_read_kevedit, _read_counted):
            lines = _Lines(data, lone_lf_is_text)
            try:
                library = read(lines)
            except FormatError as fault:
                faults.append((lines.position, fault))
                continue
            # A damaged KevEdit library whose first object is named "0" is no empty counted one.
            if library.entries or lines.has_only_junk_left:
                return library
    raise max(faults, key=lambda found: found[0])[1]


def parse_library(data: bytes) -> list[Entry]:
    """Return a library's objects. Raises FormatError if it is no library."""
    return _read(data).entries


def empty_library(title: str) -> bytes:
    return title.encode(ENCODING, "replace") + NEW_LINE


def _object_lines(entry: Entry, is_first: bool) -> list[bytes]:
    stat, name = entry.stat, entry.name.encode(ENCODING)
    program = stat.program.removesuffix(b"\r").split(b"\r")
    background, foreground = divmod(entry.colour, 16)
    numbers = len(program), stat.p1, foreground, background, stat.step_x, stat.step_y, stat.cycle
    # Directly after the heading, a name that began with * would be read as a comment.
    return [name.lstrip(COMMENT) if is_first else name, b"%d,%d,%d,%d,%d,%d,%d" % numbers, *program]


def with_entry(data: bytes, entry: Entry) -> bytes:
    """Return the library with one more object at its end.

    Nothing earlier changes, except that a library in the counted layout is rewritten in KevEdit's,
    with all its comments under the title.
    """
    library, ending = _read(data), _line_ending(data)
    if ending != NEW_LINE and b"\n" in entry.stat.program:
        raise FormatError("this library's line endings do not allow character 10 in a program")
    lines = _object_lines(entry, not library.entries)
    if library.end is not None:
        return data[: library.end] + ending.join([*lines, data[library.end :]])
    earlier = [line for number, old in enumerate(library.entries) for line in _object_lines(old, not number)]
    return ending.join([*library.heading, *earlier, *lines, b""])
