"""Objects and scrolls, the two elements that run programs."""

from __future__ import annotations

from zztpp.oop.run import Run
from zztpp.zzt.engine.stats import empty_tile, move_stat, remove_stat, set_tile
from zztpp.zzt.programs.running import OBJECT_TITLE, SCROLL_TITLE, run_program, tell
from zztpp.zzt.sound import effects
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import WHITE, Kind
from zztpp.zzt.state.moments import Waiting
from zztpp.zzt.state.stat import Stat

from .projectiles import next_rainbow_colour


def object_glyph(game: GameState, x: int, y: int) -> int:
    return game.board.stat_at(x, y).p1


def touch_object(game: GameState, x: int, y: int, _motion: Motion) -> None:
    tell(game, game.board.stat_at(x, y), "TOUCH")


def run_object(game: GameState, stat: Stat) -> Waiting | None:
    """An object runs its program unless that has halted, and then walks if it has a step."""
    if stat.position >= 0 and (window := run_program(game, Run(game.host, stat, OBJECT_TITLE))):
        return _walk_after(window, game, stat)
    if stat.step_x or stat.step_y:
        _walk(game, stat)
    return None


def _walk_after(window: Waiting, game: GameState, stat: Stat) -> Waiting:
    yield from window
    if stat.step_x or stat.step_y:
        _walk(game, stat)


def _walk(game: GameState, stat: Stat) -> None:
    # QUIRK(dead_object_walks_its_successor): after #die the slot holds the next stat, which takes this step.
    if move_stat(game, stat, stat.x + stat.step_x, stat.y + stat.step_y, game.elements.walkable) is not None:
        tell(game, stat, "THUD")


OBJECT = Element(Kind.OBJECT, "Object", 2, cycle=3, tick=run_object, touch=touch_object, draw=object_glyph)


def shimmer(game: GameState, stat: Stat) -> None:
    set_tile(game, stat.x, stat.y, Kind.SCROLL, next_rainbow_colour(game.board.colour_at(stat.x, stat.y)))


def read_scroll(game: GameState, x: int, y: int, _motion: Motion) -> Waiting:
    """Run the scroll's program from its start, and then remove the scroll."""
    game.play(effects.SCROLL)
    if stat := game.board.stats.at(x, y):
        stat.position = 0
        run = Run(game.host, stat, SCROLL_TITLE)
        yield from run_program(game, run) or ()
        # QUIRK(replaced_scroll_is_still_removed): whatever stat is now at its place goes, and if there is
        # none the original crashes. Without the quirk its slot goes, unless it ended in #die or #become.
        if not game.ruleset.quirks.replaced_scroll_is_still_removed:
            if not run.ending:
                remove_stat(game, stat)
            return
    else:
        empty_tile(game, x, y)
    remove_stat(game, game.board.stat_at(x, y))


SCROLL = Element(Kind.SCROLL, "Scroll", 232, WHITE, cycle=1, pushable=True, tick=shimmer, touch=read_scroll)
