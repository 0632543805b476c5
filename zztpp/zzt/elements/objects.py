"""The two elements that run programs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.oop.interpreter import OBJECT_TITLE, SCROLL_TITLE, run_program
from zztpp.oop.messages import tell
from zztpp.zzt.engine.stats import clear_tile, move_stat, remove_stat, set_tile
from zztpp.zzt.sound import effects
from zztpp.zzt.state.kinds import WALKABLE, Kind
from zztpp.zzt.state.moments import Waiting, on_draw, on_tick, on_touch

from .projectiles import next_rainbow_colour

if TYPE_CHECKING:
    from zztpp.zzt.state.stat import Stat

    from ..game import Game


@on_draw(Kind.OBJECT)
def object_glyph(game: Game, x: int, y: int) -> int:
    return game.board.stat_at(x, y).p1


@on_touch(Kind.OBJECT)
def touch_object(game: Game, x: int, y: int) -> None:
    tell(game, game.board.stat_at(x, y), "TOUCH")


@on_tick(Kind.OBJECT)
def run_object(game: Game, stat: Stat) -> Waiting | None:
    if stat.position >= 0 and (window := run_program(game, stat, OBJECT_TITLE)):
        return _walk_after(window, game, stat)
    if stat.step_x or stat.step_y:
        _walk(game, stat)
    return None


def _walk_after(window: Waiting, game: Game, stat: Stat) -> Waiting:
    yield from window
    if stat.step_x or stat.step_y:
        _walk(game, stat)


def _walk(game: Game, stat: Stat) -> None:
    # QUIRK(dead_object_walks_its_successor): after #die the slot holds the next stat, which takes this step.
    x, y = stat.x + stat.step_x, stat.y + stat.step_y
    if WALKABLE[game.board.element_at(x, y)]:
        move_stat(game, stat, x, y)
    else:
        tell(game, stat, "THUD")


@on_tick(Kind.SCROLL)
def shimmer(game: Game, stat: Stat) -> None:
    set_tile(game, stat.x, stat.y, Kind.SCROLL, next_rainbow_colour(game.board.colour_at(stat.x, stat.y)))


@on_touch(Kind.SCROLL)
def read_scroll(game: Game, x: int, y: int) -> Waiting:
    game.play(effects.SCROLL)
    if stat := game.board.stats.at(x, y):
        stat.position = 0
        yield from run_program(game, stat, SCROLL_TITLE) or ()
    else:
        clear_tile(game, x, y)
    remove_stat(game, game.board.stat_at(x, y))
