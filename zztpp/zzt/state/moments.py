"""The three things that an element can do. The modules in elements/ fill these tables."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import TYPE_CHECKING

from zztpp.tiles import Behaviours

if TYPE_CHECKING:
    from zztpp.zzt.game import Game

    from .stat import Stat


class Moment(StrEnum):
    """Why the game is waiting for input."""

    TICK = "tick"
    PAUSE = "pause"
    WINDOW = "window"
    PROMPT = "prompt"


Waiting = Iterator[Moment]
"""The rest of a rule that can block in mid-tick. After each yield, `game.input` holds a new key."""

on_tick: Behaviours[Callable[[Game, Stat], Waiting | None]] = Behaviours()
on_touch: Behaviours[Callable[[Game, int, int], Waiting | None]] = Behaviours()
on_draw: Behaviours[Callable[[Game, int, int], int]] = Behaviours()


def touch(game: Game, x: int, y: int) -> Waiting:
    """The player tries to enter a tile, going in the input's direction."""
    if rule := on_touch.by_id[game.board.element_at(x, y)]:
        yield from rule(game, x, y) or ()
