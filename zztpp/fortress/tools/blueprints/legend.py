"""What each thing on a ZZT board stands for in a blueprint, and how a fortress's things are drawn there."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.formats import Board, Stat, Tile
from zztpp.formats.blueprint_mark import blueprint_version, is_blueprint
from zztpp.fortress.colony.blueprints.records import FLOOR, OPEN, RAMP, STAIR, WALL, Fixture, Shape
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.migrations import Format
from zztpp.tiles.cp437 import GLYPHS, encode
from zztpp.zzt.state.kinds import Kind

FORMAT = Format("blueprint")
"""Its version is that of this mapping. A board with no mark is read by today's."""
MOST_OBJECTS = 150
LINK_WORD, ROOM_WORD = "link", "room"


class Meaning(NamedTuple):
    shape: Shape | None = FLOOR
    """With none, the tile is left as it is."""
    building: str = ""
    takes: str = ""
    """For a stockpile, the sort of goods."""


ROCK = Meaning(None)
MEANINGS: dict[int, Meaning] = {
    **dict.fromkeys((Kind.NORMAL, Kind.BREAKABLE, Kind.INVISIBLE, Kind.EDGE), ROCK),
    **dict.fromkeys((Kind.SOLID, Kind.LINE), Meaning(WALL)),
    Kind.PASSAGE: Meaning(STAIR),
    Kind.WATER: Meaning(OPEN),
    Kind.DOOR: Meaning(building="door"),
    Kind.KEY: Meaning(building="lever"),
    Kind.FOREST: Meaning(building="farm"),
    Kind.BOULDER: Meaning(building="support"),
    Kind.RICOCHET: Meaning(building="fortification"),
    **dict.fromkeys((Kind.SLIDER_NS, Kind.SLIDER_EW), Meaning(building="floodgate")),
    **dict.fromkeys((Kind.BOMB, Kind.SPINNING_GUN), Meaning(building="trap")),
    Kind.GEM: Meaning(building="stockpile", takes="treasure"),
    Kind.AMMO: Meaning(building="stockpile", takes="arms"),
    Kind.TORCH: Meaning(building="stockpile", takes="wood"),
    Kind.ENERGIZER: Meaning(building="stockpile", takes="food"),
}
"""Text is rock too. Every other element, such as a lion, stands on a floor and is nothing more."""
NAMELESS_OBJECT = "statue"

ROCK_TILE, BARE_FLOOR = Tile(Kind.NORMAL, 0x08), Tile()
PLAIN_TILES = Tile(Kind.DOOR, 0x6F), Tile(Kind.RICOCHET, 0x07), Tile(Kind.BOULDER, 0x07)
SHAPE_TILES: dict[Shape, Tile] = {
    FLOOR: BARE_FLOOR,
    WALL: Tile(Kind.SOLID, 0x07),
    OPEN: Tile(Kind.WATER, 0x19),
    STAIR: Tile(Kind.PASSAGE, 0x1F),
}
RAMP_GLYPH = "▲"
"""A ramp has no element, and is an object named for its shape."""
SHAPE_NAMES: dict[str, Shape] = {"ramp": RAMP, "stair": STAIR, "channel": OPEN, "floor": FLOOR, "wall": WALL}
FURNITURE_COLOUR, LABEL_COLOUR, OBJECT_CYCLE = 0x0F, 0x0E, 3


def meaning_of(element: int) -> Meaning:
    return ROCK if element >= Kind.BLUE_TEXT else MEANINGS.get(element, Meaning())


def is_a_patch(raws: Raws, kind: str) -> bool:
    """Tell whether one object names a whole area, as for a stockpile. A drawbridge is drawn tile by tile."""
    facts = building_kind(raws, kind)
    return facts.is_area and facts.terrain is None


def plain_tile(kind: str) -> Tile | None:
    """Return the tile for a building that comes in rows, and so should not use up a board's objects."""
    return next((tile for tile in PLAIN_TILES if meaning_of(tile.element).building == kind), None)


def check_version(board: Board) -> None:
    if is_blueprint(board):
        FORMAT.check_version(blueprint_version(board))


def object_stat(glyph: str, lines: list[str], program: bytes = b"") -> Stat:
    text = b"".join(encode(line) + b"\r" for line in lines)
    return Stat(cycle=OBJECT_CYCLE, p1=GLYPHS.index(glyph), program=text + program)


def fixture_stat(raws: Raws, fixture: Fixture, more: list[str]) -> Stat:
    """Make the object that stands for a building: its glyph, kind and name, and a line a setting."""
    lines = [f"@{fixture.kind} {fixture.name}".rstrip()]
    lines += [f"{word} {value}".rstrip() for word, value in fixture.settings.items()]
    return object_stat(raws.buildings[fixture.kind].glyph, [*lines, *more], fixture.program)


def room_stat(kind: str) -> Stat:
    initial = kind[0].upper()
    return object_stat(initial if initial in GLYPHS else "?", [f"@{kind}"])
