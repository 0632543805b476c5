"""Tile phrases such as "red key": reading, finding and placing them."""

from __future__ import annotations

from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from zztpp.formats.records import on_board
from zztpp.oop.reader import Reader, Role
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.combat import damage_tile
from zztpp.zzt.engine.stats import add_stat
from zztpp.zzt.state.budget import TILE_CHANGED
from zztpp.zzt.state.kinds import COLOUR_NAMES, ELEMENTS, FIRST_BRIGHT, FOREGROUND, WHITE, Kind, white_on
from zztpp.zzt.state.memory_overrun import COLUMN

if TYPE_CHECKING:
    from zztpp.zzt.game import Game

COLOURS = {name.upper(): FIRST_BRIGHT + number for number, name in enumerate(COLOUR_NAMES)}
# QUIRK(nameless_kind): the board edge is the first element with no name, so no word at all means it.
KINDS = {element.word: element.id for element in ELEMENTS if element.word} | {"": Kind.EDGE}
BAD_KIND = -1


class Phrase(NamedTuple):
    kind: int
    colour: int = 0
    """0 if no colour was named."""


def read_phrase(reader: Reader) -> Phrase:
    word = reader.word()
    colour = COLOURS.get(word, 0)
    if colour:
        reader.mark(Role.COLOUR)
        word = reader.word()
    if word in KINDS:
        reader.mark(Role.KIND)
    else:
        reader.complain(f"{word} is not a kind of tile")
    return Phrase(KINDS.get(word, BAD_KIND), colour)


def matches(game: Game, x: int, y: int, phrase: Phrase) -> bool:
    element, colour = game.board.tile_at(x, y)
    if element != phrase.kind or not phrase.colour:
        return element == phrase.kind
    facts = ELEMENTS[element]
    # QUIRK(fixed_colours_never_match): there is no such thing as a "red lion", even a red one.
    if facts.colour is not None:
        return False
    return phrase.colour == (colour // 16 + 8 if facts.colours_background else colour & FOREGROUND)


def any_tile(game: Game, phrase: Phrase) -> bool:
    for cell in game.board.grid.cells_of(phrase.kind):
        game.effort_left -= 1
        x, y = divmod(cell, COLUMN)
        if on_board(x, y) and matches(game, x, y, phrase):
            return True
    return False


def change_tiles(game: Game, old: Phrase, new: Phrase) -> None:
    # Placing a tile changes no other, so the candidates can be listed beforehand.
    places = sorted(game.board.places_of(old.kind), key=itemgetter(1))
    game.effort_left -= len(places) * TILE_CHANGED
    for x, y in places:
        if matches(game, x, y, old):
            place_tile(game, x, y, new)


def place_tile(game: Game, x: int, y: int, phrase: Phrase) -> None:
    board, facts = game.board, ELEMENTS[phrase.kind]
    element, colour = board.tile_at(x, y)
    if element == Kind.PLAYER:
        return
    if facts.colour is not None:
        colour = facts.colour
    else:
        colour = phrase.colour or colour or WHITE
        if facts.colours_background:
            colour = white_on(colour)
    if element != phrase.kind:
        damage_tile(game, x, y)
    if element == phrase.kind or facts.cycle is None:
        board.put(x, y, phrase.kind, colour)
    else:
        add_stat(game, x, y, phrase.kind, colour, facts.cycle)
    redraw(game, x, y)
