"""Bullets and stars."""

from __future__ import annotations

from zztpp.tiles.arithmetic import BYTE, wrap16
from zztpp.tiles.cp437 import encode
from zztpp.tiles.directions import Direction
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.combat import BY_PLAYER, add_score, attack
from zztpp.zzt.engine.pushing import push
from zztpp.zzt.engine.stats import move_stat, remove_acting_stat, remove_stat
from zztpp.zzt.engine.steering import seek_direction
from zztpp.zzt.programs.running import tell
from zztpp.zzt.sound import effects
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import FIRST_BRIGHT, WHITE, Kind
from zztpp.zzt.state.stat import Stat

SPINNING_GLYPHS = encode("│/─\\")
PLAYER_OR_BREAKABLE = Kind.PLAYER, Kind.BREAKABLE
"""Any bullet, star or bear attacks these."""


def run_into(game: GameState, x: int, y: int, _motion: Motion) -> None:
    """This is the touch of projectiles and creatures: the player attacks them."""
    attack(game, game.board.player, x, y)


def next_rainbow_colour(colour: int) -> int:
    colour = (colour + 1) & BYTE
    return FIRST_BRIGHT if colour > WHITE else colour


def bullet(game: GameState, stat: Stat, may_bounce: bool = True) -> None:
    ahead = move_stat(game, stat, stat.x + stat.step_x, stat.y + stat.step_y, game.elements.open_to_shots)
    if ahead is not None:
        _hit(game, stat, ahead, may_bounce)


def _hit(game: GameState, stat: Stat, ahead: int, may_bounce: bool) -> None:
    """A bullet that cannot fly on attacks what is ahead of it, bounces, or is spent."""
    board, elements = game.board, game.elements
    x, y = stat.x + stat.step_x, stat.y + stat.step_y
    if ahead in PLAYER_OR_BREAKABLE or (elements.destructible[ahead] and stat.p1 == BY_PLAYER):
        if elements.score[ahead]:
            add_score(game, elements.score[ahead])
        attack(game, stat, x, y)
        if not game.ruleset.quirks.bullets_leave_their_target_undrawn:
            redraw(game, x, y)
    elif may_bounce and (bounce := _bounce(game, stat)):
        stat.step_x, stat.step_y = map(wrap16, bounce)
        game.play(effects.RICOCHET)
        bullet(game, stat, may_bounce=False)
    else:
        remove_acting_stat(game, stat)
        if ahead in (Kind.OBJECT, Kind.SCROLL):
            tell(game, board.stat_at(x, y), "SHOT")


def _bounce(game: GameState, stat: Stat) -> Direction | None:
    """A blocked bullet flies away from a ricochet that is ahead of it or beside it."""
    dx, dy = stat.step_x, stat.step_y
    for side_x, side_y in ((dx, dy), (dy, dx), (-dy, -dx)):
        if game.board.element_at(stat.x + side_x, stat.y + side_y) == Kind.RICOCHET:
            return -side_x, -side_y
    return None


BULLET = Element(Kind.BULLET, "Bullet", 248, WHITE, cycle=1, destructible=True, tick=bullet, touch=run_into)


def star_glyph(game: GameState, x: int, y: int) -> int:
    # QUIRK(drawing_changes_a_star): its colour on the board moves on with every redraw, whatever the cause.
    game.board.set_colour(x, y, next_rainbow_colour(game.board.colour_at(x, y)))
    return SPINNING_GLYPHS[game.tick % 4]


def star(game: GameState, stat: Stat) -> None:
    """A star chases the player on every second turn, until its p2 has counted down to 0."""
    stat.p2 = (stat.p2 - 1) & BYTE
    if stat.p2 == 0:
        remove_stat(game, stat)
    elif stat.p2 % 2:
        redraw(game, stat.x, stat.y)
    else:
        _chase(game, stat)


def _chase(game: GameState, stat: Stat) -> None:
    board = game.board
    stat.step_x, stat.step_y = seek_direction(game, stat)
    x, y = stat.x + stat.step_x, stat.y + stat.step_y
    ahead = board.element_at(x, y)
    if ahead in PLAYER_OR_BREAKABLE:
        attack(game, stat, x, y)
        return
    if not game.elements.walkable[ahead]:
        push(game, x, y, stat.step_x, stat.step_y)
        ahead = board.element_at(x, y)
    if game.elements.open_to_shots[ahead]:
        move_stat(game, stat, stat.x + stat.step_x, stat.y + stat.step_y)


STAR = Element(Kind.STAR, "Star", 83, WHITE, cycle=1, tick=star, touch=run_into, draw=star_glyph)
