"""Duplicators, transporters, blink walls and pushers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.tiles.arithmetic import BYTE, divide
from zztpp.tiles.cp437 import encode
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.combat import damage_tile, hurt_player
from zztpp.zzt.engine.pushing import push, transport
from zztpp.zzt.engine.stats import add_stat, clear_tile, move_stat, set_tile
from zztpp.zzt.sound import effects
from zztpp.zzt.state.kinds import DESTRUCTIBLE, GLYPH, WALKABLE, Kind
from zztpp.zzt.state.memory_overrun import CELLS, SLOTS
from zztpp.zzt.state.moments import Waiting, on_draw, on_tick, on_touch, touch

if TYPE_CHECKING:
    from zztpp.zzt.state.stat import Stat

    from ..game import Game

DUPLICATOR_GLYPHS = dict(enumerate(encode("∙°oO"), start=2))
PUSHER_GLYPHS = encode("►◄▲▼")
DUPLICATOR_READY, SLOWEST_RATE = 5, 9
# Four phases each of north and south, and of west and east. The original keeps the length first.
VERTICAL_GLYPHS, HORIZONTAL_GLYPHS = encode("\x08^~^-v_v-"), encode("\x08(<(│)>)│")


@on_draw(Kind.DUPLICATOR)
def duplicator_glyph(game: Game, x: int, y: int) -> int:
    return DUPLICATOR_GLYPHS.get(game.board.stat_at(x, y).p1, GLYPH[Kind.DUPLICATOR])


@on_tick(Kind.DUPLICATOR)
def duplicator(game: Game, stat: Stat) -> Waiting:
    """It copies the tile ahead of it to the opposite side."""
    if stat.p1 < DUPLICATOR_READY:
        stat.p1 += 1
    else:
        stat.p1 = 0
        if game.board.element_at(stat.x - stat.step_x, stat.y - stat.step_y) == Kind.PLAYER:
            # QUIRK(duplicator_touches_for_the_player): a player in the way touches the source from afar.
            yield from touch(game, stat.x + stat.step_x, stat.y + stat.step_y)
        else:
            _duplicate(game, stat)
        stat.p1 = 0
    redraw(game, stat.x, stat.y)
    stat.cycle = (SLOWEST_RATE - stat.p2) * 3


def _duplicate(game: Game, stat: Stat) -> None:
    board = game.board
    if board.element_at(stat.x - stat.step_x, stat.y - stat.step_y) != Kind.EMPTY:
        push(game, stat.x - stat.step_x, stat.y - stat.step_y, -stat.step_x, -stat.step_y)
    output, source = (
        (stat.x - stat.step_x, stat.y - stat.step_y),
        (stat.x + stat.step_x, stat.y + stat.step_y),
    )
    if board.element_at(*output) != Kind.EMPTY:
        game.play(effects.DUPLICATOR_BLOCKED)
        return
    model = board.stats.at(*source)
    if model is None:
        set_tile(game, *output, *board.tile_at(*source))
    elif model.index > 0:
        add_stat(game, *output, *board.tile_at(*source), model.cycle, model)
        redraw(game, *output)
    game.play(effects.DUPLICATED)


@on_draw(Kind.TRANSPORTER)
def transporter_glyph(game: Game, x: int, y: int) -> int:
    stat = game.board.stat_at(x, y)
    if not stat.cycle:
        game.note("A transporter has a cycle of 0.")
    turns = divide(game.tick, stat.cycle or 1)
    phase = turns - 4 * divide(turns, 4)
    glyphs = HORIZONTAL_GLYPHS if stat.step_x else VERTICAL_GLYPHS
    entry = 2 * (stat.step_x or stat.step_y) + 3 + phase
    # QUIRK(long_step_transporter): a step of 256, as one without a stat has, finds spaces further on.
    if entry > BYTE:
        return ord(" ")
    return glyphs[entry] if 0 <= entry < len(glyphs) else 0


@on_tick(Kind.TRANSPORTER)
def animate_transporter(game: Game, stat: Stat) -> None:
    redraw(game, stat.x, stat.y)


@on_touch(Kind.TRANSPORTER)
def enter_transporter(game: Game, x: int, y: int) -> None:
    transport(game, x, y, game.input.dx, game.input.dy)
    game.input.cancel_direction()


@on_tick(Kind.BLINK_WALL)
def blink_wall(game: Game, stat: Stat) -> None:
    """p1 is its starting time, p2 its period, and p3 counts down to the next switch."""
    countdown = stat.p3 or stat.p1 + 1
    if countdown != 1:
        stat.p3 = countdown - 1
        return
    stat.p3 = countdown
    ray = Kind.RAY_EW if stat.step_x else Kind.RAY_NS
    if not _erase_ray(game, stat, ray):
        _lay_ray(game, stat, ray)
    stat.p3 = (2 * stat.p2 + 1) & BYTE


def _erase_ray(game: Game, stat: Stat, ray: int) -> bool:
    board = game.board
    x, y = start = stat.x + stat.step_x, stat.y + stat.step_y
    lit = ray, board.colour_at(stat.x, stat.y)
    while board.tile_at(x, y) == lit:
        clear_tile(game, x, y)
        x, y = x + stat.step_x, y + stat.step_y
    return (x, y) != start


def _lay_ray(game: Game, stat: Stat, ray: int) -> None:
    board = game.board
    x, y = stat.x + stat.step_x, stat.y + stat.step_y
    for _ in range(CELLS):
        if element := board.element_at(x, y):
            if DESTRUCTIBLE[element]:
                damage_tile(game, x, y)
            if board.element_at(x, y) == Kind.PLAYER and not _shove_aside(game, stat, x, y):
                return
            if board.element_at(x, y) != Kind.EMPTY:
                return
        set_tile(game, x, y, ray, board.colour_at(stat.x, stat.y))
        x, y = x + stat.step_x, y + stat.step_y


def _shove_aside(game: Game, wall: Stat, x: int, y: int) -> bool:
    """Whether the player got out of the ray's way. One who cannot is killed."""
    board = game.board
    victim = board.stat_at(x, y)
    if wall.step_x:
        for row in (y - 1, y + 1):
            if board.element_at(x, row) == Kind.EMPTY:
                move_stat(game, victim, x, row)
                break
    # QUIRK(ray_shoves_east): if only the west is free, the player still goes east, onto whatever is there.
    elif Kind.EMPTY in (board.element_at(x + 1, y), board.element_at(x - 1, y)):
        move_stat(game, victim, x + 1, y)
    if board.element_at(x, y) != Kind.PLAYER:
        return True
    if victim.index != 0:
        game.note("A blink wall trapped a player tile that is not the player.")
    while victim.index == 0 and game.world.health > 0:
        hurt_player(game)
    return False


@on_draw(Kind.PUSHER)
def pusher_glyph(game: Game, x: int, y: int) -> int:
    stat = game.board.stat_at(x, y)
    east, west, north, south = PUSHER_GLYPHS
    return east if stat.step_x == 1 else west if stat.step_x == -1 else north if stat.step_y == -1 else south


@on_tick(Kind.PUSHER)
def pusher(game: Game, stat: Stat) -> None:
    """When it moves, a pusher right behind it that faces the same way follows at once."""
    board = game.board
    for _ in range(SLOTS):
        x, y = stat.x, stat.y
        if not WALKABLE[board.element_at(x + stat.step_x, y + stat.step_y)]:
            push(game, x + stat.step_x, y + stat.step_y, stat.step_x, stat.step_y)
        stat = board.stat_at(x, y)
        dx, dy = stat.step_x, stat.step_y
        if not WALKABLE[board.element_at(stat.x + dx, stat.y + dy)]:
            return
        move_stat(game, stat, stat.x + dx, stat.y + dy)
        game.play(effects.PUSH)
        behind = stat.x - 2 * dx, stat.y - 2 * dy
        stat = board.stat_at(*behind)
        if board.element_at(*behind) != Kind.PUSHER or (stat.step_x, stat.step_y) != (dx, dy):
            return
