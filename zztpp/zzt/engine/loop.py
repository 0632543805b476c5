"""The one loop that runs both the title screen and play. Each pass of it is a tick, or part of a pause."""

from __future__ import annotations

from zztpp.tiles.arithmetic import BYTE
from zztpp.zzt.display.drawing import paint, redraw, redraw_area
from zztpp.zzt.state.clock import BEATS_PER_TICK
from zztpp.zzt.state.events import Signal
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import PLAYER_COLOUR, Kind
from zztpp.zzt.state.moments import AT_PAUSE, AT_TICK, Moment, Waiting

from .commands import offer_to_quit
from .messages import show_message
from .stats import move_stat, set_tile
from .travel import touch

LAST_TICK = 420
"""The tick counter goes from 1 to this, and then starts again."""


def start_loop(game: GameState, playing: bool, with_transition: bool = True) -> None:
    game.playing = game.paused = playing
    game.exit_requested = game.sound_blocked = False
    game.display.draw_sidebar(game)
    player, stand_in = game.board.player, game.elements[Kind.PLAYER if playing else Kind.MONITOR]
    game.board.put(player.x, player.y, stand_in.id, stand_in.colour or 0)
    if not playing:
        show_message(game, ())
    if with_transition:
        game.display.transition(game)
    game.interval = 2 * game.speed
    _restart_ticks(game)


def _restart_ticks(game: GameState) -> None:
    game.tick = game.random.roll(100)
    game.board.stats.cursor = game.board.stats.last + 1


def next_moment(game: GameState) -> Moment:
    """Do what comes between two passes, before the next reading of input."""
    stats = game.board.stats
    # QUIRK(tick_in_a_pause): with no interval to wait for, a finished tick is followed by the start of
    # another even in a pause, and that one's key is thrown away.
    if not game.paused or (game.interval == 0 and stats.cursor > stats.last):
        game.tick = game.tick % LAST_TICK + 1
        stats.cursor = 0
        if not game.paused:
            game.beats += BEATS_PER_TICK[game.speed]
        return AT_TICK
    paint(game, game.board.player.x, game.board.player.y, game.player_glyph, PLAYER_COLOUR)
    game.display.show_pausing(game)
    return AT_PAUSE


def run_pass(game: GameState) -> Waiting:
    """Run one tick, or one pass of a pause, with the input just read."""
    board = game.board
    if game.at is AT_PAUSE:
        yield from _pause(game)
    elif not game.paused:
        stats, elements, tick_rules = board.stats, board.elements, game.elements.tick
        for stat in stats.turns(game.tick):
            stats.cursor = stat.index
            try:
                rule = tick_rules[elements[stat.cell]]
            except IndexError:
                rule = tick_rules[board.element_at(stat.x, stat.y)]
            if waiting := rule(game, stat):
                yield from waiting
                if game.paused or game.exit_requested:
                    stats.end_tick()
    if game.exit_requested:
        game.events.append(Signal.SILENCE)
        yield from game.ruleset.session.end_loop(game)


def _pause(game: GameState) -> Waiting:
    """Only a step onto a walkable tile ends a pause."""
    board, keys, player = game.board, game.input, game.board.player
    if keys.key == "escape":
        yield from offer_to_quit(game)
    if keys.has_direction:
        yield from touch(game, player.x + keys.dx, player.y + keys.dy, keys)
    x, y = player.x + keys.dx, player.y + keys.dy
    if not keys.has_direction or not game.elements.walkable[board.element_at(x, y)]:
        return
    if board.element_at(player.x, player.y) == Kind.PLAYER:
        move_stat(game, player, x, y)
    else:
        _step_off_other_tile(game, x & BYTE, y & BYTE)
    game.paused = False
    game.display.hide_pausing(game)
    _restart_ticks(game)
    game.world.saved_game = 1


def _step_off_other_tile(game: GameState, x: int, y: int) -> None:
    """Give the player a new tile, and leave the passage or entry point that it stood on as it is."""
    board, player = game.board, game.board.player
    old_x, old_y = player.x, player.y
    redraw(game, old_x, old_y)
    # QUIRK(unpausing_forgets_the_floor): the tile that this step covers is lost.
    if not game.ruleset.quirks.unpausing_forgets_the_floor:
        player.under_element, player.under_colour = board.tile_at(x, y)
    board.stats.place(player, x, y)
    set_tile(game, x, y, Kind.PLAYER, PLAYER_COLOUR)
    redraw_area(game, x, y)
    redraw_area(game, old_x, old_y)
