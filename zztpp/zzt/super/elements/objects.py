"""Super ZZT's object. Its p2 counts the moves that a / or a ? has left it to make."""

from __future__ import annotations

from dataclasses import replace

from zztpp.oop.run import AnyRun, Run
from zztpp.tiles.directions import IDLE
from zztpp.zzt.elements import objects
from zztpp.zzt.engine.pushing import push
from zztpp.zzt.engine.stats import move_stat
from zztpp.zzt.programs.running import OBJECT_TITLE, run_program, tell
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.moments import Waiting
from zztpp.zzt.state.stat import Stat


def run_object(game: GameState, stat: Stat) -> Waiting | None:
    """An object runs its program unless it has moves left, and then walks if it has a step."""
    if stat.position >= 0 and not stat.p2:
        run = Run(game.host, stat, OBJECT_TITLE)
        if window := run_program(game, run):
            return _walk_after(window, run, game, stat)
        if run.ending:
            return None
    _walk(game, stat)
    return None


def _walk_after(window: Waiting, run: AnyRun, game: GameState, stat: Stat) -> Waiting:
    yield from window
    if not run.ending:
        _walk(game, stat)


def _walk(game: GameState, stat: Stat) -> None:
    if not stat.step_x and not stat.step_y:
        if stat.p2:
            stat.p2 -= 1
        return
    board, walkable = game.board, game.elements.walkable
    # A push may slide another stat into the slot, so its place and step are read afresh each time.
    if not walkable[board.element_at(stat.x + stat.step_x, stat.y + stat.step_y)]:
        push(game, stat.x + stat.step_x, stat.y + stat.step_y, stat.step_x, stat.step_y)
    x, y = stat.x + stat.step_x, stat.y + stat.step_y
    if walkable[board.element_at(x, y)]:
        move_stat(game, stat, x, y)
        if stat.p2:
            stat.p2 -= 1
            if not stat.p2:
                stat.step_x, stat.step_y = IDLE
    elif not stat.p2:
        tell(game, stat, "THUD")
        stat.step_x, stat.step_y = IDLE


OBJECT = replace(objects.OBJECT, tick=run_object)
