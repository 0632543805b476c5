"""Duplicators, transporters and pushers."""

from __future__ import annotations

from zztpp.tiles.arithmetic import BYTE, divide
from zztpp.tiles.cp437 import encode
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.engine.pushing import push, transport
from zztpp.zzt.engine.stats import add_stat, move_stat, set_tile
from zztpp.zzt.engine.travel import touch
from zztpp.zzt.sound import effects
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import Motion
from zztpp.zzt.state.kinds import WHITE, Kind
from zztpp.zzt.state.moments import Waiting
from zztpp.zzt.state.stat import Stat

DUPLICATOR_GLYPHS = dict(enumerate(encode("∙°oO"), start=2))
DUPLICATOR_READY, SLOWEST_RATE = 5, 9
PUSHER_GLYPHS = encode("►◄▲▼")
# A transporter has four phases each for north and south, and for west and east. The original keeps the
# length of each string first.
VERTICAL_GLYPHS, HORIZONTAL_GLYPHS = encode("\x08^~^-v_v-"), encode("\x08(<(│)>)│")


def duplicator_glyph(game: GameState, x: int, y: int) -> int:
    return DUPLICATOR_GLYPHS.get(game.board.stat_at(x, y).p1, DUPLICATOR.glyph)


def duplicator(game: GameState, stat: Stat) -> Waiting:
    """A duplicator copies the tile ahead of it to the opposite side. p1 is its phase, and p2 its rate."""
    if stat.p1 < DUPLICATOR_READY:
        stat.p1 += 1
    else:
        stat.p1 = 0
        if game.board.element_at(*_output_of(stat)) == Kind.PLAYER:
            # QUIRK(duplicator_touches_for_the_player): a player in the way touches the source from afar.
            yield from touch(game, stat.x + stat.step_x, stat.y + stat.step_y, game.input)
        else:
            _duplicate(game, stat)
        stat.p1 = 0
    redraw(game, stat.x, stat.y)
    game.board.stats.set_cycle(stat, (SLOWEST_RATE - stat.p2) * 3)


def _output_of(duplicator: Stat) -> tuple[int, int]:
    return duplicator.x - duplicator.step_x, duplicator.y - duplicator.step_y


def _duplicate(game: GameState, stat: Stat) -> None:
    board = game.board
    if board.element_at(*_output_of(stat)) != Kind.EMPTY:
        push(game, *_output_of(stat), -stat.step_x, -stat.step_y)
    output, source = _output_of(stat), (stat.x + stat.step_x, stat.y + stat.step_y)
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


DUPLICATOR = Element(
    Kind.DUPLICATOR, "Duplicator", 250, WHITE, cycle=2, tick=duplicator, draw=duplicator_glyph
)


def transporter_glyph(game: GameState, x: int, y: int, bytes_before: bytes = b"") -> int:
    """A long step north reads before the vertical glyphs, where the game's memory has `bytes_before`."""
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
    if not stat.step_x and -len(bytes_before) <= entry < 0:
        return bytes_before[entry]
    return glyphs[entry] if 0 <= entry < len(glyphs) else 0


def animate(game: GameState, stat: Stat) -> None:
    redraw(game, stat.x, stat.y)


def enter_transporter(game: GameState, x: int, y: int, motion: Motion) -> None:
    transport(game, x, y, motion.dx, motion.dy)
    motion.cancel_direction()


TRANSPORTER = Element(
    Kind.TRANSPORTER,
    "Transporter",
    197,
    cycle=2,
    tick=animate,
    touch=enter_transporter,
    draw=transporter_glyph,
)


def pusher_glyph(game: GameState, x: int, y: int) -> int:
    stat = game.board.stat_at(x, y)
    east, west, north, south = PUSHER_GLYPHS
    if stat.step_x in (1, -1):
        return east if stat.step_x == 1 else west
    return north if stat.step_y == -1 else south


def pusher(game: GameState, stat: Stat) -> None:
    """When a pusher moves, one right behind it that faces the same way follows at once."""
    board, walkable = game.board, game.elements.walkable
    for _ in board.stats.slots:
        x, y = stat.x, stat.y
        ahead = board.element_at(x + stat.step_x, y + stat.step_y)
        if not walkable[ahead] and game.elements.may_give_way[ahead]:
            push(game, x + stat.step_x, y + stat.step_y, stat.step_x, stat.step_y)
        stat = board.stat_at(x, y)
        dx, dy = stat.step_x, stat.step_y
        if move_stat(game, stat, stat.x + dx, stat.y + dy, walkable) is not None:
            return
        game.play(effects.PUSH)
        behind = stat.x - 2 * dx, stat.y - 2 * dy
        stat = board.stat_at(*behind)
        if board.element_at(*behind) != Kind.PUSHER or (stat.step_x, stat.step_y) != (dx, dy):
            return


PUSHER = Element(Kind.PUSHER, "Pusher", 16, cycle=4, tick=pusher, draw=pusher_glyph)
