"""Ground, walls, text, and the things that are there only to be pushed."""

from __future__ import annotations

from zztpp.tiles.cp437 import encode
from zztpp.tiles.directions import SIDES
from zztpp.zzt.engine.messages import SHORT_TIME, show_hint, show_message
from zztpp.zzt.engine.pushing import push
from zztpp.zzt.engine.stats import empty_tile, set_tile
from zztpp.zzt.sound import effects
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import COLOUR_NAMES, Kind

FAKE_HINT_TIME = 150
LINE_GLYPHS = encode("∙╨╥║╡╝╗╣╞╚╔╠═╩╦╬")
"""The index is the sum of 1, 2, 4 and 8 for a neighbour to the north, south, west and east."""

EMPTY = Element(Kind.EMPTY, "Empty", 32, 0x70, walkable=True, pushable=True)
SOLID = Element(Kind.SOLID, "Solid", 219)
NORMAL = Element(Kind.NORMAL, "Normal", 178)
BREAKABLE = Element(Kind.BREAKABLE, "Breakable", 177)
RICOCHET = Element(Kind.RICOCHET, "Ricochet", 42, 0x0A)


def text_elements(first_id: int) -> list[Element]:
    """Describe the seven colours of text. They must have the highest ids of a table."""
    return [
        Element(first_id + number, f"{name} text", 32, nameable=False)
        for number, name in enumerate(COLOUR_NAMES)
    ]


def touch_water(game: GameState, _x: int, _y: int, _motion: Motion) -> None:
    game.play(effects.WATER)
    show_message(game, game.ruleset.wording.blocked_by_water, SHORT_TIME)


WATER = Element(Kind.WATER, "Water", 176, lends_background=True, shots_cross=True, touch=touch_water)


def clear_forest(game: GameState, x: int, y: int, _motion: Motion) -> None:
    empty_tile(game, x, y)
    game.play(effects.FOREST)
    show_hint(game, game.ruleset.wording.forest_hint)


FOREST = Element(Kind.FOREST, "Forest", 176, 0x20, touch=clear_forest)


def shove(game: GameState, x: int, y: int, motion: Motion) -> None:
    push(game, x, y, motion.dx, motion.dy)
    game.play(effects.PUSH)


BOULDER = Element(Kind.BOULDER, "Boulder", 254, pushable=True, touch=shove)
SLIDER_NS = Element(Kind.SLIDER_NS, "Slider (NS)", 18, touch=shove)
SLIDER_EW = Element(Kind.SLIDER_EW, "Slider (EW)", 29, touch=shove)


def touch_fake_wall(game: GameState, _x: int, _y: int, _motion: Motion) -> None:
    show_hint(game, game.ruleset.wording.fake_wall_hint, FAKE_HINT_TIME)


FAKE = Element(Kind.FAKE, "Fake", 178, walkable=True, lends_background=True, touch=touch_fake_wall)


def reveal_wall(game: GameState, x: int, y: int, _motion: Motion) -> None:
    set_tile(game, x, y, Kind.NORMAL, game.board.colour_at(x, y))
    game.play(effects.INVISIBLE)
    show_message(game, game.ruleset.wording.blocked_by_invisible_wall, SHORT_TIME)


INVISIBLE = Element(Kind.INVISIBLE, "Invisible", 32, touch=reveal_wall)


def line_glyph(game: GameState, x: int, y: int) -> int:
    """A line joins the lines and board edges beside it."""
    joins = 0
    for side, (dx, dy) in enumerate(SIDES):
        if game.board.element_at(x + dx, y + dy) in (Kind.LINE, Kind.EDGE):
            joins |= 1 << side
    return LINE_GLYPHS[joins]


LINE = Element(Kind.LINE, "Line", 206, draw=line_glyph)
