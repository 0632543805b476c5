"""Reading the text of one object on a blueprint's board."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from zztpp.formats.records import ENCODING
from zztpp.fortress.colony.blueprints.records import Fixture, Shape
from zztpp.fortress.colony.blueprints.settings import settings_of
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.content.tuning.automatons import LONGEST_PROGRAM
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.automatons.stands import STAND, checked_program
from zztpp.fortress.site.buildings.signals import NAME
from zztpp.tiles.cp437 import GLYPHS

from .legend import LINK_WORD, NAMELESS_OBJECT, ROOM_WORD, SHAPE_NAMES

COMMAND_MARKS = b"#/?:"
_SEND = re.compile(r"#(?:send +)?(\w+):")


@dataclass
class Label:
    """All that an object says."""

    fixture: Fixture | None = None
    shape: Shape | None = None
    tag: str = ""
    """What links call it. If that is a proper name and not a number, the building gets it as its own."""
    links: list[str] = field(default_factory=list)
    rooms: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def _longest(kinds: Iterable[str], title: str) -> str:
    """Find the kind that a title begins with. A kind may be several words, as "dining hall" is."""
    return max(
        (kind for kind in kinds if f"{title.lower()} ".startswith(f"{kind.lower()} ")), key=len, default=""
    )


def read_label(raws: Raws, text: bytes, glyph: int, is_scroll: bool = False) -> Label:
    """Read an object or a scroll. A scroll that names nothing is only a note for people."""
    first, _, rest = text.partition(b"\r")
    title = " ".join(first[1:].decode(ENCODING).split()) if first.startswith(b"@") else ""
    body = rest if first.startswith(b"@") else text
    if title.lower() in SHAPE_NAMES:
        return Label(shape=SHAPE_NAMES[title.lower()])
    kind = _longest([*raws.buildings, *raws.rooms], title)
    if kind and kind not in raws.buildings:
        return Label(rooms=[kind])
    # In an ordinary world, "@Mechanic" with labels to go to is someone to talk to, and no workshop.
    if kind and (kind == STAND.name or b"\r:" not in text):
        return _building(raws, kind, title[len(kind) :].strip(), body)
    if is_scroll:
        return Label()
    if STAND.name in raws.buildings and any(line[:1] in COMMAND_MARKS for line in body.split(b"\r") if line):
        return _building(raws, STAND.name, title if NAME.fullmatch(title) else "", body)
    if title and not body.strip():
        return Label(notes=[f"no building or room is called {title[:30]!r}"])
    alike = (kind for kind, facts in raws.buildings.items() if facts.glyph == GLYPHS[glyph] and not text)
    kind = next(alike, NAMELESS_OBJECT)
    return Label(Fixture(kind, [])) if kind in raws.buildings else Label()


def _building(raws: Raws, kind: str, tag: str, body: bytes) -> Label:
    fixture = Fixture(kind, [], tag if NAME.fullmatch(tag) else "")
    label = Label(fixture, tag=tag.lower())
    if kind == STAND.name:
        try:
            fixture.program = checked_program(body)
        except Refused:
            return Label(notes=[f"the program is over {LONGEST_PROGRAM:,} bytes, too long for an automaton"])
        return label
    settings = settings_of(raws, kind)
    for line in body.decode(ENCODING).lower().split("\r"):
        word, _, value = " ".join(line.replace(",", " ").split()).partition(" ")
        if sent := _SEND.match(line.strip()):
            label.links.append(sent[1])
        elif word == LINK_WORD:
            label.links += value.split()
        elif word == ROOM_WORD and (room := _longest(raws.rooms, value)):
            label.rooms.append(room)
        elif word in settings and settings[word].allows(value):
            fixture.settings[word] = value
        elif word in settings:
            label.notes.append(f"{word} is followed by one of {', '.join(settings[word].choices)}")
        elif word[:1].isalpha():
            label.notes.append(f"{line.strip()[:30]!r} means nothing to the {kind}")
    return label
