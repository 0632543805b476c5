"""Centipedes. Only the head's tick moves the chain, and it gathers its segments as it goes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.tiles.arithmetic import IDLE, Direction, sign, wrap16
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.combat import attack
from zztpp.zzt.engine.stats import move_stat
from zztpp.zzt.engine.steering import random_direction
from zztpp.zzt.state.kinds import WALKABLE, Kind
from zztpp.zzt.state.memory_overrun import SLOTS
from zztpp.zzt.state.moments import on_tick
from zztpp.zzt.state.stat import NO_LINK

if TYPE_CHECKING:
    from zztpp.zzt.state.stat import Stat

    from ..game import Game

ORPHAN = -2
"""QUIRK(orphan_marker): the leader of a segment that has had one turn without any. A head that was
promoted from such a segment keeps it, and so it shows in saves as 0xFFFE."""
_WALK = range(2 * SLOTS)
"""Longer than any chain but a ring."""


@on_tick(Kind.SEGMENT)
def segment(game: Game, stat: Stat) -> None:
    if stat.leader == NO_LINK:
        stat.leader = ORPHAN
    elif stat.leader < NO_LINK:
        # QUIRK(promotion_is_not_drawn): it looks like a segment until it moves.
        game.board.set_element(stat.x, stat.y, Kind.HEAD)


@on_tick(Kind.HEAD)
def head(game: Game, stat: Stat) -> None:
    _steer(game, stat)
    if not _is_open(game, stat, stat.step_x, stat.step_y):
        stat.step_x, stat.step_y = _way_round(game, stat)
    x, y = stat.x + stat.step_x, stat.y + stat.step_y
    if not stat.step_x and not stat.step_y:
        _reverse(game, stat)
    elif game.board.element_at(x, y) == Kind.PLAYER:
        _bite(game, stat, x, y)
    else:
        move_stat(game, stat, x, y)
        _pull_chain(game, stat)


def _steer(game: Game, stat: Stat) -> None:
    player, roll = game.board.player, game.random.roll
    intelligence, deviance = stat.p1, stat.p2
    if stat.x == player.x and roll(10) < intelligence:
        stat.step_x, stat.step_y = 0, sign(player.y - stat.y)
    elif stat.y == player.y and roll(10) < intelligence:
        stat.step_x, stat.step_y = sign(player.x - stat.x), 0
    elif roll(10) * 4 < deviance or (not stat.step_x and not stat.step_y):
        stat.step_x, stat.step_y = random_direction(game)


def _is_open(game: Game, stat: Stat, dx: int, dy: int) -> bool:
    element = game.board.element_at(stat.x + dx, stat.y + dy)
    return WALKABLE[element] or element == Kind.PLAYER


def _way_round(game: Game, stat: Stat) -> Direction:
    """To one side, to the other, or back. Both draws are made, though only one can matter."""
    dx = (2 * game.random.roll(2) - 1) * stat.step_y
    dy = (2 * game.random.roll(2) - 1) * stat.step_x
    for way_x, way_y in ((dx, dy), (-dx, -dy), (-stat.step_x, -stat.step_y)):
        if _is_open(game, stat, way_x, way_y):
            return wrap16(way_x), wrap16(way_y)
    return IDLE


def _reverse(game: Game, link: Stat) -> None:
    """Head and tail change places. Nothing moves and nothing is redrawn."""
    board = game.board
    board.set_element(link.x, link.y, Kind.SEGMENT)
    link.leader = NO_LINK
    for _ in _WALK:
        if link.follower <= 0 or not (follower := board.slot(link.follower)):
            break
        link.follower, link.leader = link.leader, link.follower
        link = follower
    # QUIRK(reversed_head_keeps_its_leader): the new head's two links both name the segment behind it.
    link.follower = link.leader
    board.set_element(link.x, link.y, Kind.HEAD)


def _bite(game: Game, stat: Stat, x: int, y: int) -> None:
    if heir := game.board.slot(stat.follower):
        game.board.set_element(heir.x, heir.y, Kind.HEAD)
        heir.step_x, heir.step_y = stat.step_x, stat.step_y
        redraw(game, heir.x, heir.y)
    attack(game, stat, x, y)


def _pull_chain(game: Game, link: Stat) -> None:
    slots = game.board.stats.slots
    for _ in _WALK:
        x, y = link.x - link.step_x, link.y - link.step_y
        if link.follower < 0:
            _adopt(game, link, x, y)
        if not 0 <= link.follower < SLOTS:
            return
        follower = slots[link.follower]
        if follower.index > 0:
            follower.leader, follower.p1, follower.p2 = link.index, link.p1, link.p2
            dx, dy = x - follower.x, y - follower.y
            follower.step_x, follower.step_y = (dx, dy) if dx * dx + dy * dy < 3 else (wrap16(dx), wrap16(dy))
            move_stat(game, follower, x, y)
        link = follower
    game.note("A centipede's links form a ring.")
    link.follower = NO_LINK


def _adopt(game: Game, link: Stat, x: int, y: int) -> None:
    """Take on a leaderless segment from behind or beside the cell that the link has just left."""
    board, dx, dy = game.board, link.step_x, link.step_y
    for column, row in ((x - dx, y - dy), (x - dy, y - dx), (x + dy, y + dx)):
        if board.element_at(column, row) == Kind.SEGMENT and (stray := board.stat_at(column, row)).leader < 0:
            link.follower = stray.index
            return
