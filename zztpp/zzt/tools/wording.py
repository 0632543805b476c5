"""Words for tiles, places and amounts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from zztpp.formats import Stat
from zztpp.formats.records import ENCODING
from zztpp.oop.program import NAME_MARK
from zztpp.zzt.state.element import Elements
from zztpp.zzt.state.kinds import COLOUR_NAMES, Kind

KEY_COLOURS = ("black", *map(str.lower, COLOUR_NAMES))
MOST_LISTED = 3
_WALLS = Kind.SOLID, Kind.NORMAL, Kind.BREAKABLE, Kind.FAKE, Kind.INVISIBLE, Kind.LINE
_NOUNS = {
    "Ammo": "ammo box",
    "Head": "centipede head",
    "Segment": "centipede segment",
    "Clockwise": "conveyor",
    "Counter": "conveyor",
    **{name: f"{name.lower()} tile" for name in ("Water", "Lava", "Forest", "Floor", "Unknown")},
}


def key_number(element: int, colour: int) -> int:
    """Return the place in KEY_COLOURS of a key's or a door's colour."""
    return (colour // 16 if element == Kind.DOOR else colour) % len(KEY_COLOURS)


def noun_for(elements: Elements, element: int, colour: int | None = None) -> str:
    name = elements[element].name
    if element in (Kind.KEY, Kind.DOOR) and colour is not None:
        return f"{KEY_COLOURS[key_number(element, colour)]} {name.lower()}"
    if name.endswith(" text"):
        return "text tile"
    return f"{name.lower()} wall" if element in _WALLS else _NOUNS.get(name, name.partition(" (")[0].lower())


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "es" if noun.endswith(("x", "ch")) else "s")


def listed(items: Sequence[object], most: int = MOST_LISTED) -> str:
    """Join the first few items, and say how many more there are."""
    more = f" and {len(items) - most} more" if len(items) > most else ""
    return ", ".join(map(str, items[:most])) + more


def at_places(places: Iterable[tuple[int, int]]) -> str:
    return "at " + listed([f"({x},{y})" for x, y in places])


def name_of(stat: Stat, program: bytes, noun: str = "object") -> str:
    """Call a stat by the name in its program, or else by a noun, and say where it is."""
    first_line = program.partition(b"\r")[0]
    name = first_line[:30].decode(ENCODING).strip() if first_line.startswith(NAME_MARK) else f"the {noun}"
    return f"{name} {at_places([(stat.x, stat.y)])}"
