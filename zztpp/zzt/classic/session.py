"""How ZZT 3.2 leads from its title screen into play and back."""

from __future__ import annotations

from zztpp.zzt.display.reading import show_document
from zztpp.zzt.engine.loop import start_loop
from zztpp.zzt.engine.travel import change_board, enter_board, restore_player_tile
from zztpp.zzt.state.clock import SLOWEST_SPEED
from zztpp.zzt.state.element import Element
from zztpp.zzt.state.events import Signal
from zztpp.zzt.state.game_state import TITLE_BOARD, GameState
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.moments import Moment, Waiting
from zztpp.zzt.state.ruleset import Session
from zztpp.zzt.state.stat import Stat

from . import sidebar
from .cheats import ask_for_cheat
from .high_scores import offer_high_score, show_high_scores

TITLE_KEYS = {"escape", *"aehnpqrsw|"}
_TITLE_SIGNALS = {"w": Signal.PICK_WORLD, "r": Signal.PICK_SAVE, "e": Signal.EDIT}


def listen_for_title_command(game: GameState, _stat: Stat) -> None:
    """The monitor stands in for the player on the title screen, and ends the loop for a command."""
    if game.input.command in TITLE_KEYS:
        game.exit_requested = True
        game.board.stats.end_tick()


MONITOR = Element(Kind.MONITOR, "Monitor", 32, 0x07, cycle=1, tick=listen_for_title_command)


class ClassicSession(Session):
    def show_title(self, game: GameState) -> None:
        change_board(game, TITLE_BOARD)
        _start_loop(game, playing=False)

    introduce = show_title

    def start_play(self, game: GameState) -> None:
        if game.world.saved_game and not game.debug:
            if game.fresh_world is None:
                game.events.append(Signal.WORLD_MISSING)
                _start_loop(game, playing=False, with_transition=False)
                return
            game.load(game.fresh_world)
        change_board(game, game.start_board)
        enter_board(game)
        _start_loop(game, playing=True)

    def continue_save(self, game: GameState) -> None:
        change_board(game, game.start_board)
        _start_loop(game, playing=True)

    def end_loop(self, game: GameState) -> Waiting:
        if game.playing and game.world.health <= 0:
            yield from offer_high_score(game)
        restore_player_tile(game)
        if game.playing:
            game.events.append(Signal.PLAY_ENDED)
            self.show_title(game)
        elif game.input.command == "p":
            self.start_play(game)
        else:
            sidebar.clear_rows(game.screen, sidebar.STATUS_ROW)
            yield from _obey_title_command(game, game.input.command)
            _start_loop(game, playing=False, with_transition=False)


def _start_loop(game: GameState, playing: bool, with_transition: bool = True) -> None:
    """Start the loop with the clock at 0, and with the generator at its opening seed if there is one."""
    game.beats = 0
    if game.opening_seed is not None:
        game.random.seed = game.opening_seed
    start_loop(game, playing, with_transition)


def _obey_title_command(game: GameState, command: str) -> Waiting:
    if command in _TITLE_SIGNALS:
        game.events.append(_TITLE_SIGNALS[command])
    elif command == "s":
        yield from _choose_speed(game)
    elif command == "a":
        yield from show_document(game, "ABOUT.HLP", "About ZZT...")
    elif command == "h":
        yield from show_high_scores(game)
    elif command == "|":
        yield from ask_for_cheat(game)
    elif command in ("q", "escape") and (yield from game.display.ask(game, "Quit ZZT? ")):
        game.events.append(Signal.QUIT)


def _choose_speed(game: GameState) -> Waiting:
    keys = game.input
    while True:
        sidebar.draw_speed(game.screen, game.speed, choosing=True)
        yield Moment.PROMPT
        if len(keys.key) == 1 and "1" <= keys.key <= "9":
            game.speed = int(keys.key) - 1
        else:
            game.speed = max(0, min(game.speed + keys.dx, SLOWEST_SPEED))
        if keys.key in ("enter", "escape") or keys.shift:
            return
