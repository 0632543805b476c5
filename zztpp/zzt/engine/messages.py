"""The flashing message. Its timer is a stat at (0, 0), which takes its turns like any other."""

from __future__ import annotations

from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.ruleset import Lines
from zztpp.zzt.state.stat import Stat

from .stats import add_stat

USUAL_TIME, SHORT_TIME = 200, 100
"""Messages last so many hundredths of a second."""


def show_message(game: GameState, lines: Lines, time: int = USUAL_TIME) -> None:
    game.display.show_message(game, lines, time)


def show_hint(game: GameState, hint: Lines, time: int = USUAL_TIME) -> None:
    """Show a message unless it has been shown before."""
    if hint not in game.hints_seen:
        game.hints_seen.add(hint)
        show_message(game, hint, time)


def message_timer(game: GameState) -> Stat | None:
    return game.board.stats.at(0, 0)


def add_message_timer(game: GameState, time: int) -> None:
    """Add the timer, with the ticks that are left in its p2."""
    timer = add_stat(game, 0, 0, Kind.MESSAGE_TIMER, 0, cycle=1)
    timer.p2 = time // (game.interval + 1) & BYTE
