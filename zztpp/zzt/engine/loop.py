"""The one loop that runs the title screen and play: its start, its passes and its end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.zzt.classic.high_scores import offer_high_score, show_high_scores
from zztpp.zzt.classic.sidebar import BRIGHT, STATUS_ROW, clear_rows, draw_sidebar
from zztpp.zzt.display.drawing import paint, redraw, redraw_area, transition
from zztpp.zzt.display.prompts import ask, choose_speed
from zztpp.zzt.display.text_window import show_document
from zztpp.zzt.state.clock import BEATS_PER_TICK
from zztpp.zzt.state.events import Signal
from zztpp.zzt.state.kinds import ELEMENTS, PLAYER_COLOUR, WALKABLE, Kind
from zztpp.zzt.state.memory_overrun import CELLS, COLUMN
from zztpp.zzt.state.moments import Moment, Waiting, on_tick, touch

from .commands import cheat, offer_to_quit
from .messages import clear_message
from .stats import move_stat, set_tile
from .travel import change_board, enter_board

if TYPE_CHECKING:
    from zztpp.zzt.game import Game

LAST_TICK = 420
TITLE_BOARD = 0
_TICK_RULES = on_tick.by_id
_TITLE_SIGNALS = {"w": Signal.PICK_WORLD, "r": Signal.PICK_SAVE, "e": Signal.EDIT}


def start_loop(game: Game, playing: bool, with_transition: bool = True) -> None:
    game.playing = game.paused = playing
    game.exit_requested = game.sound_blocked = False
    draw_sidebar(game)
    marker = ELEMENTS[Kind.PLAYER if playing else Kind.MONITOR]
    game.board.put(game.board.player.x, game.board.player.y, marker.id, marker.colour or 0)
    if not playing:
        clear_message(game)
    if with_transition:
        transition(game)
    game.interval, game.beats = 2 * game.speed, 0
    if game.opening_seed is not None:
        game.random.seed = game.opening_seed
    _restart_ticks(game)


def _restart_ticks(game: Game) -> None:
    game.tick = game.random.roll(100)
    game.board.stats.cursor = game.board.stats.last + 1


def start_play(game: Game) -> None:
    """P on the title screen."""
    if game.world.saved_game and not game.debug:
        if game.fresh_world is None:
            game.events.append(Signal.WORLD_MISSING)
            start_loop(game, playing=False, with_transition=False)
            return
        game.load(game.fresh_world)
    change_board(game, game.start_board)
    enter_board(game)
    start_loop(game, playing=True)


def return_to_title(game: Game) -> None:
    change_board(game, TITLE_BOARD)
    start_loop(game, playing=False)


def next_moment(game: Game) -> Moment:
    """Do what comes before the next reading of input, between two passes."""
    stats = game.board.stats
    # QUIRK(tick_in_a_pause): with no interval to wait for, a finished tick is followed by the start of
    # another even in a pause, and that one's key is thrown away.
    if not game.paused or (game.interval == 0 and stats.cursor > stats.last):
        game.tick = game.tick % LAST_TICK + 1
        stats.cursor = 0
        if not game.paused:
            game.beats += BEATS_PER_TICK[game.speed]
        return Moment.TICK
    paint(game, game.board.player.x, game.board.player.y, game.player_glyph, PLAYER_COLOUR)
    game.screen.write(64, STATUS_ROW, "Pausing...", BRIGHT)
    return Moment.PAUSE


def run_pass(game: Game) -> Waiting:
    """One tick, or one pass of a pause, with the input just read."""
    board = game.board
    if game.at is Moment.PAUSE:
        yield from _pause(game)
    elif not game.paused:
        elements = board.elements
        for stat in board.stats.due(game.tick):
            cell = stat.x * COLUMN + stat.y
            if rule := _TICK_RULES[elements[cell] if cell < CELLS else board.element_at(stat.x, stat.y)]:
                if waiting := rule(game, stat):
                    yield from waiting
                if game.paused or game.exit_requested:
                    board.stats.cursor += 1
                    break
    if game.exit_requested:
        yield from _end_loop(game)


def _pause(game: Game) -> Waiting:
    board, keys, player = game.board, game.input, game.board.player
    if keys.key == "escape":
        yield from offer_to_quit(game)
    if keys.has_direction:
        yield from touch(game, player.x + keys.dx, player.y + keys.dy)
    old_x, old_y = player.x, player.y
    x, y = old_x + keys.dx, old_y + keys.dy
    if not keys.has_direction or not WALKABLE[board.element_at(x, y)]:
        return
    if board.element_at(old_x, old_y) == Kind.PLAYER:
        move_stat(game, player, x, y)
    else:
        # The passage that the player stood on stays as it is.
        redraw(game, old_x, old_y)
        board.stats.place(player, x & 0xFF, y & 0xFF)
        set_tile(game, player.x, player.y, Kind.PLAYER, PLAYER_COLOUR)
        redraw_area(game, player.x, player.y)
        redraw_area(game, old_x, old_y)
    game.paused = False
    clear_rows(game.screen, STATUS_ROW)
    _restart_ticks(game)
    game.world.saved_game = 1


def _end_loop(game: Game) -> Waiting:
    game.events.append(Signal.SILENCE)
    if game.playing and game.world.health <= 0:
        yield from offer_high_score(game)
    game.board.put(game.board.player.x, game.board.player.y, Kind.PLAYER, PLAYER_COLOUR)
    if game.playing:
        game.events.append(Signal.PLAY_ENDED)
        return_to_title(game)
    elif game.input.command == "p":
        start_play(game)
    else:
        clear_rows(game.screen, STATUS_ROW)
        yield from _title_command(game, game.input.command)
        start_loop(game, playing=False, with_transition=False)


def _title_command(game: Game, command: str) -> Waiting:
    if command in _TITLE_SIGNALS:
        game.events.append(_TITLE_SIGNALS[command])
    elif command == "s":
        yield from choose_speed(game)
    elif command == "a":
        yield from show_document(game, "ABOUT.HLP", "About ZZT...")
    elif command == "h":
        yield from show_high_scores(game)
    elif command == "|":
        yield from cheat(game)
    elif command in ("q", "escape") and (yield from ask(game, "Quit ZZT? ")):
        game.events.append(Signal.QUIT)
