"""Tile phrases such as "red key": reading, finding and placing them."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.oop.dialect import Parser
from zztpp.oop.reader import Role
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.combat import damage_tile
from zztpp.zzt.engine.stats import add_stat, set_tile
from zztpp.zzt.state.element import Elements
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import COLOUR_NAMES, FIRST_BRIGHT, WHITE, Kind, white_on

COLOURS = {name.upper(): FIRST_BRIGHT + number for number, name in enumerate(COLOUR_NAMES)}
BAD_KIND = -1


class Phrase(NamedTuple):
    kind: int
    colour: int = 0
    """This is 0 if no colour was named."""


def kind_words(elements: Elements) -> dict[str, int]:
    """Return the words that programs have for these elements."""
    # QUIRK(nameless_kind): the board edge is the first element with no name, so no word at all means it.
    return {element.word: element.id for element in elements if element.word} | {"": Kind.EDGE}


def read_phrase(parser: Parser) -> Phrase:
    word, kinds = parser.word(), parser.dialect.kinds
    colour = COLOURS.get(word, 0)
    if colour:
        parser.mark(Role.COLOUR)
        word = parser.word()
    if word in kinds:
        parser.mark(Role.KIND)
    else:
        parser.complain(f"{word} is not a kind of tile")
    return Phrase(kinds.get(word, BAD_KIND), colour)


def place_tile(game: GameState, x: int, y: int, phrase: Phrase) -> None:
    """Put the phrase's tile in place of any but the player's, with a new stat if it needs one."""
    kind, named_colour = phrase
    new = game.elements.records[kind]
    old_element, old_colour = game.board.tile_at(x, y)
    if old_element == Kind.PLAYER:
        return
    if new.colour is not None:
        colour = new.colour
    else:
        colour = named_colour or old_colour or WHITE
        if new.colours_background:
            colour = white_on(colour)
    if old_element != kind:
        damage_tile(game, x, y)
    if old_element == kind or new.cycle is None:
        set_tile(game, x, y, kind, colour)
    else:
        add_stat(game, x, y, kind, colour, new.cycle)
        redraw(game, x, y)
