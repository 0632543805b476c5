"""Object libraries (.ZZL): lines of text, where those that begin with * between objects are comments.

A title and a count come first. Each object is its name, then
"lines,character,foreground,background,x step,y step,cycle", and then that many lines of program.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from zztpp.formats.board import LONGEST_PROGRAM
from zztpp.formats.records import ENCODING, FormatError, Stat

NEW_LINE = b"\r\n"
_NUMBERS = re.compile(rb"\s*(\d{1,5})" + rb"\s*,\s*(-?\d{1,5})" * 6 + rb"\s*")


class Entry(NamedTuple):
    name: str
    colour: int
    stat: Stat


def _lines(data: bytes) -> list[bytes]:
    """Where lines end in CRLF, a lone LF is a program's ◙."""
    return re.split(NEW_LINE if NEW_LINE in data else b"[\r\n]", data)


def _read(data: bytes) -> tuple[list[bytes], int, list[Entry]]:
    """The lines up to the end of the last object, the index of the count among them, and the objects."""
    lines, at = _lines(data), 0

    def next_line(what: str) -> bytes:
        nonlocal at
        while at < len(lines) and lines[at].startswith(b"*"):
            at += 1
        if at >= len(lines):
            raise FormatError(f"not a whole object library: it ends before {what}")
        at += 1
        return lines[at - 1]

    next_line("its title")
    count, count_at, entries = next_line("its count of objects").strip(), at - 1, []
    if not count.isdigit() or len(count) > 5:
        raise FormatError(f"not an object library: line {at} should be its count of objects")
    for number in range(1, int(count) + 1):
        name = next_line(f"object {number}").decode(ENCODING)
        if not (numbers := _NUMBERS.fullmatch(next_line(f"the numbers of object {number}"))):
            raise FormatError(f"line {at} should be seven numbers with commas between")
        length, character, foreground, background, dx, dy, cycle = map(int, numbers.groups())
        program = b"".join(line + b"\r" for line in lines[at : at + length])
        if at + length > len(lines) or len(program) > LONGEST_PROGRAM:
            raise FormatError(f"the program after line {at} is cut short or too long")
        at += length
        # Older tools mark blinking by adding 16 to the foreground.
        colour = (foreground & 0x0F | (foreground & 0x10) << 3 | background << 4) & 0xFF
        entries.append(Entry(name, colour, Stat(0, 0, dx, dy, cycle, character & 0xFF, program=program)))
    return lines[:at], count_at, entries


def parse_library(data: bytes) -> list[Entry]:
    return _read(data)[2]


def empty_library(title: str) -> bytes:
    return title.lstrip("*").encode(ENCODING, "replace") + NEW_LINE + b"0" + NEW_LINE


def with_entry(data: bytes, entry: Entry) -> bytes:
    """The library with one more object. Its comments stay."""
    lines, count_at, entries = _read(data)
    after = _lines(data)[len(lines) :]
    lines[count_at] = b"%d" % (len(entries) + 1)
    stat = entry.stat
    program = stat.program.removesuffix(b"\r").split(b"\r") if stat.program else []
    numbers = (
        len(program),
        stat.p1,
        entry.colour & 0x0F,
        entry.colour >> 4,
        stat.step_x,
        stat.step_y,
        stat.cycle,
    )
    lines += [entry.name.lstrip("*").encode(ENCODING), b"%d,%d,%d,%d,%d,%d,%d" % numbers, *program]
    return NEW_LINE.join(lines + (after or [b""]))
