"""A board's stats as text. They name each other by @name or by place, and never by index."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from zztpp.zzt.tools.dump.links import is_passage, slug, symbol_at
from zztpp.zzt.tools.dump.records import BoardRecord, StatRecord
from zztpp.zzt.tools.dump.symbols import Spelling

from .names import Links
from .syntax import (
    PROGRAM_START,
    STAT_HEADING,
    Form,
    Line,
    hex_of,
    junk_key,
    junk_name,
    number_of,
    once,
    program_line,
)

OFF_BOARD = "stat"
NUMBERS = "cycle", "step_x", "step_y", "p1", "p2", "p3", "position", "last_line_open"
REFERENCES = "bound_to", "leader", "follower"
_USUAL = StatRecord(0, 0)


def _place(x: int, y: int, layer: int) -> str:
    """Spell a place. Of several stats on one tile, the second and later ones are numbered."""
    return f"{x},{y}" if layer == 1 else f"{x},{y}#{layer}"


def _object_name(stat: StatRecord) -> str:
    name = slug(stat.program[0]) if stat.program and stat.program[0].startswith("@") else ""
    return name and f"@{name}"


def _element_name(board: BoardRecord, stat: StatRecord, spelling: Spelling) -> str:
    symbol = symbol_at(board, stat)
    return spelling.names[spelling.ids[symbol]] if symbol else OFF_BOARD


def stat_lines(board: BoardRecord, spelling: Spelling, links: Links) -> Iterator[str]:
    layers, places = Counter[tuple[int, int]](), []
    for stat in board.stats:
        layers[stat.x, stat.y] += 1
        places.append(_place(stat.x, stat.y, layers[stat.x, stat.y]))
    names = [*map(_object_name, board.stats)]
    counts = Counter(names)
    labels = [name if name and counts[name] == 1 else at for name, at in zip(names, places, strict=True)]
    for stat, place in zip(board.stats, places, strict=True):
        values = {name: str(int(value)) for name, value in _unusual(stat, NUMBERS)}
        if is_passage(board, stat):
            values.pop("p3", None)
            values = {"to": links.name(stat.p3), **values}
        if any(stat.under):
            values["under"] = f"{spelling.names[stat.under[0]]},{stat.under[1]:02x}"
        for name, index in _unusual(stat, REFERENCES):
            values[name] = labels[index] if 0 < index < len(labels) else str(index)
        values |= {junk_key(name): data for name, data in stat.junk.items()}
        heading = f"{_element_name(board, stat, spelling)} at {place}"
        yield ""
        yield " ".join([f"[{heading}]", *(f"{name}={value}" for name, value in values.items())])
        if stat.program:
            # No two stats start or end with the same line, so git cannot take one's lines for another's.
            yield from (PROGRAM_START, *map(program_line, stat.program), f"[end of {heading}]")


def _unusual(stat: StatRecord, names: Sequence[str]) -> list[tuple[str, int]]:
    return [(name, getattr(stat, name)) for name in names if getattr(stat, name) != getattr(_USUAL, name)]


def read_stats(lines: Sequence[Line], board: BoardRecord, spelling: Spelling, links: Links) -> None:
    """Give a board that has its tiles the stats in these lines."""
    labelled = defaultdict[str, list[int]](list)
    fields: list[dict[str, Line]] = []
    headings: list[Line] = []
    for line in lines:
        if found := STAT_HEADING.match(line.key):
            stat = StatRecord(int(found["x"]), int(found["y"]))
            place = _place(stat.x, stat.y, int(found["layer"] or 1))
            if place in labelled:
                raise line.error(f"two stats are at {place}; if that is meant, put the second at {place}#2")
            named, actual = found["element"].lower(), _element_name(board, stat, spelling)
            if named not in (actual, OFF_BOARD):
                there = "off the board" if actual == OFF_BOARD else f'"{actual}" in [elements]'
                raise line.error(f'this stat is for "{named}", but {place} is {there}')
            labelled[place].append(len(board.stats))
            board.stats.append(stat)
            headings.append(line)
            fields.append(_values(line, found["values"]))
        elif line.form is Form.PROGRAM and not board.stats[-1].program:
            board.stats[-1].program = list(line.program)
            labelled[_object_name(board.stats[-1])].append(len(board.stats) - 1)
        else:
            raise line.error(f'a stat has only its line of values and one "{PROGRAM_START}" with its [end]')
    labelled.pop("", None)
    for stat, heading, values in zip(board.stats, headings, fields, strict=True):
        if is_passage(board, stat) and "to" not in values:
            raise heading.error("a passage needs to= and the name of a board")
        if "to" in values and "p3" in values:
            raise heading.error("to= sets p3, so a stat has only one of them")
        for line in values.values():
            _set_value(stat, line, spelling, links, labelled)
        if stat.bound_to and stat.program:
            raise heading.error("a stat that is bound to another has no program of its own")


def _values(heading: Line, text: str) -> dict[str, Line]:
    values, seen = {}, set[str]()
    for word in re.sub(r" *([=,]) *", r"\1", " ".join(text.split())).split():
        name, _, value = word.partition("=")
        values[name.lower()] = field = Line(heading.number, Form.FIELD, name.lower(), value)
        once(field, seen)
    return values


def _set_value(
    stat: StatRecord, line: Line, spelling: Spelling, links: Links, labelled: dict[str, list[int]]
) -> None:
    if line.key == "to":
        stat.p3 = links.number(line)
    elif line.key in NUMBERS:
        setattr(stat, line.key, number_of(line))
    elif line.key in REFERENCES:
        setattr(stat, line.key, _referred_to(line, labelled))
    elif line.key == "under":
        element, _, colour = line.value.lower().partition(",")
        if element not in spelling.names or not re.fullmatch("[0-9a-f]{2}", colour):
            raise line.error("under must be an element and a colour, such as fake,0e")
        stat.under = spelling.names.index(element), int(colour, 16)
    elif name := junk_name(line):
        stat.junk[name] = hex_of(line)
    else:
        raise line.error(f'a stat has no value called "{line.key}"')


def _referred_to(line: Line, labelled: dict[str, list[int]]) -> int:
    """Return the index of the stat that a value names. A plain number is for an index that is no stat's."""
    is_binding = line.key == "bound_to"
    if re.fullmatch(r"[0-9]+" if is_binding else r"-?[0-9]+", line.value):
        return number_of(line)
    label = f"@{slug(line.value)}" if line.value.startswith("@") else line.value
    found = labelled.get(label, [])
    if len(found) != 1:
        raise line.error(f"{line.key}={line.value} must name one stat, and names {len(found) or 'none'}")
    if is_binding and found == [0]:
        raise line.error("nothing can be bound to the first stat, which is the player")
    return found[0]
