"""Our own words on a game's screen, such as "Rewind". They stand where the original leaves room."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.tiles import CellScreen
from zztpp.tiles.cells import SPACE
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.showing.shown_screen import cells_a_character
from zztpp.ui.toolkit.styles import CAPS, HEADING
from zztpp.zzt.game import Game

BADGE = 0x5F


class Places(NamedTuple):
    """These are in narrow cells, of which there are 80 in a row."""

    mode: Rect
    """This says what sort of game it is, such as a replay."""
    state: Rect
    """This says what is happening to its time, such as a rewind."""
    title_key_row: int
    play_key_row: int
    key_column: int
    """The key for the settings is shown here."""


BESIDE_THE_BOARD = Places(Rect(61, 1, 19, 1), Rect(62, 3, 15, 1), 20, 17, 62)
ABOVE_THE_BOARD = Places(Rect(28, 1, 19, 1), Rect(60, 1, 15, 1), 24, 24, 1)


def places_in(game: Game) -> Places:
    return ABOVE_THE_BOARD if game.ruleset.screen.wide else BESIDE_THE_BOARD


def draw_badge(screen: CellScreen, place: Rect, text: str, colour: int = BADGE) -> None:
    screen.write(place.left, place.top, text.center(place.width), colour)


def settings_button(game: Game) -> Rect:
    places = places_in(game)
    row = places.play_key_row if game.playing else places.title_key_row
    return Rect(places.key_column, row, len("F2  Settings"), 1)


def draw_settings_button(screen: CellScreen, game: Game) -> None:
    """Draw it, unless the game has written there, as a long message does."""
    button, across = settings_button(game), cells_a_character(game.screen)
    left, row = button.left, button.top
    if any(game.screen.get(column // across, row)[0] != SPACE for column in button.columns):
        return
    screen.write(left, row, "F2 ", CAPS[1])
    screen.write(left + 3, row, " Settings", HEADING)
