"""Floors, flowing water, lava, forest, webs, lines and stones."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from zztpp.tiles.arithmetic import wrap16
from zztpp.tiles.cp437 import encode
from zztpp.tiles.directions import EAST, NORTH, SIDES, SOUTH, WEST
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.elements import terrain
from zztpp.zzt.engine.combat import damage_tile
from zztpp.zzt.engine.messages import show_hint, show_message
from zztpp.zzt.engine.stats import set_tile
from zztpp.zzt.sound.music import Sound
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import BACKGROUND, FIRST_BRIGHT, WHITE, Kind
from zztpp.zzt.state.stat import Stat
from zztpp.zzt.super.kinds import SuperKind
from zztpp.zzt.super.movement import ground_at
from zztpp.zzt.super.state import state_of

FLOWS = {
    SuperKind.WATER_NORTH: NORTH,
    SuperKind.WATER_SOUTH: SOUTH,
    SuperKind.WATER_WEST: WEST,
    SuperKind.WATER_EAST: EAST,
}
WATER_COLOUR, PATH_COLOUR = 0x19, 0x02
FOREST_NOTES = bytes([69, 64, 71, 80, 70, 65, 72, 81])
FOREST_TUNE = [Sound(3, bytes([note, 1])) for note in FOREST_NOTES]
WEB_GLYPHS = encode("·│││─┘┐┤─└┌├─┴┬┼")
LETTERS = 26
STONE_MESSAGE = "You have found a", "Stone of Power!"


def _ground(kind: int, name: str, glyph: int, colour: int | None = None) -> Element:
    """Describe something to walk on. Nothing but the player can be pushed onto it."""
    return Element(kind, name, glyph, colour, walkable=True, lends_background=True, stops_pushes=True)


FLOOR = _ground(SuperKind.FLOOR, "Floor", 176)
WATERS = [
    _ground(kind, f"Water {side}", glyph, WATER_COLOUR)
    for kind, side, glyph in zip(FLOWS, "NSWE", encode("▲▼◄►"), strict=True)
]
FAKE = replace(terrain.FAKE, stops_pushes=True)
LAVA = replace(terrain.WATER, id=SuperKind.LAVA, name="Lava", glyph=ord("o"), colour=0x4E)


def clear_forest(game: GameState, x: int, y: int, _motion: Motion) -> None:
    """Cut a path, with the next note of the forest's tune."""
    set_tile(game, x, y, SuperKind.FLOOR, PATH_COLOUR)
    state = state_of(game)
    state.forest_note = (state.forest_note + 1) % len(FOREST_TUNE)
    game.play(FOREST_TUNE[state.forest_note])
    show_hint(game, game.ruleset.wording.forest_hint)


FOREST = replace(terrain.FOREST, touch=clear_forest)


def _joining(kind: int, glyphs: bytes) -> Callable[[GameState, int, int], int]:
    """Make the draw rule of an element that joins its like and board edges, even under a stat."""

    def glyph(game: GameState, x: int, y: int) -> int:
        joins = 0
        for side, (dx, dy) in enumerate(SIDES):
            if ground_at(game, x + dx, y + dy)[0] in (kind, Kind.EDGE):
                joins |= 1 << side
        return glyphs[joins]

    return glyph


LINE = replace(terrain.LINE, draw=_joining(Kind.LINE, terrain.LINE_GLYPHS))
WEB = replace(_ground(SuperKind.WEB, "Web", 197), draw=_joining(SuperKind.WEB, WEB_GLYPHS))


def stone_glyph(game: GameState, _x: int, _y: int) -> int:
    # QUIRK(drawing_a_stone_rolls): so what is in view changes how every creature moves.
    return ord("A") + game.random.roll(LETTERS)


def glitter(game: GameState, stat: Stat) -> None:
    background = game.board.colour_at(stat.x, stat.y) & BACKGROUND
    game.board.set_colour(stat.x, stat.y, background + FIRST_BRIGHT + game.random.roll(7))
    redraw(game, stat.x, stat.y)


def take_stone(game: GameState, x: int, y: int, _motion: Motion) -> None:
    game.world.stones = wrap16(max(game.world.stones, 0) + 1)
    damage_tile(game, x, y)
    game.display.refresh_sidebar(game)
    show_message(game, STONE_MESSAGE)


STONE = Element(
    SuperKind.STONE, "Stone", ord("Z"), WHITE, cycle=1, tick=glitter, touch=take_stone, draw=stone_glyph
)
