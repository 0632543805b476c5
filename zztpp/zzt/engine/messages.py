"""The flashing message, which is a stat at (0, 0) like any other."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING

from zztpp.formats.records import MESSAGE_ROOM
from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.display.drawing import redraw_frame
from zztpp.zzt.state.kinds import Kind

from .stats import add_stat, remove_stat

if TYPE_CHECKING:
    from zztpp.zzt.game import Game

USUAL_TIME, SHORT_TIME = 200, 100


class Hint(Enum):
    """Messages that are shown only once."""

    DARK = "Room is dark - you need to light a torch!"
    AMMO = "Ammunition - 5 shots per container."
    TORCH = "Torch - used for lighting in the underground."
    GEM = "Gems give you Health!"
    ENERGIZER = "Energizer - You are invincible"
    FOREST = "A path is cleared through the forest."
    FAKE = "A fake wall - secret passage!"
    NO_SHOOTING = "Can't shoot in this place!"
    NO_AMMO = "You don't have any ammo!"
    NO_TORCHES = "You don't have any torches!"
    NOT_DARK = "Don't need torch - room is not dark!"


def clear_message(game: Game) -> None:
    if timer := game.board.stats.at(0, 0):
        remove_stat(game, timer)
        redraw_frame(game)


def show_message(game: Game, text: str, time: int = USUAL_TIME) -> None:
    clear_message(game)
    if text:
        timer = add_stat(game, 0, 0, Kind.MESSAGE_TIMER, 0, cycle=1)
        timer.p2 = time // (game.interval + 1) & BYTE
        game.board.settings.message = text[:MESSAGE_ROOM]


def show_hint(game: Game, hint: Hint, time: int = USUAL_TIME) -> None:
    if hint not in game.hints_seen:
        game.hints_seen.add(hint)
        show_message(game, hint.value, time)
