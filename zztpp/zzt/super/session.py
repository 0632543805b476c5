"""How Super ZZT leads from its menu through the introduction into play, and back.

The introduction is board 0, running as ZZT's title screen does. Nothing runs behind the menu.
"""

from __future__ import annotations

from zztpp.tiles import CellScreen
from zztpp.zzt.engine.loop import start_loop
from zztpp.zzt.engine.travel import change_board, enter_board, restore_player_tile
from zztpp.zzt.state.events import Signal
from zztpp.zzt.state.game_state import TITLE_BOARD, GameState
from zztpp.zzt.state.moments import Moment, Waiting
from zztpp.zzt.state.ruleset import Session

from .cheats import ask_for_cheat
from .high_scores import offer_high_score, show_high_scores
from .sidebar import BRIGHT, LABEL, YELLOW
from .state import state_of

MENU = ("Play", "Introduction", "Restore game", "World", "High scores", "Edit", "Quit")
"""Each is chosen by its first letter."""
_MENU_SIGNALS = {"w": Signal.PICK_WORLD, "r": Signal.PICK_SAVE, "e": Signal.EDIT}


class SuperSession(Session):
    def show_title(self, game: GameState) -> Waiting:
        return _run_menu(game)

    def introduce(self, game: GameState) -> None:
        _start_introduction(game, then_play=True)

    def start_play(self, game: GameState) -> Waiting | None:
        if not _make_world_fresh(game):
            return _run_menu(game)
        self.continue_save(game)
        return None

    def continue_save(self, game: GameState) -> None:
        change_board(game, game.start_board)
        _start_on(game, game.start_board, playing=True)

    def end_loop(self, game: GameState) -> Waiting:
        was_playing = game.playing
        if was_playing and game.world.health <= 0:
            yield from offer_high_score(game)
        restore_player_tile(game)
        if was_playing:
            game.events.append(Signal.PLAY_ENDED)
        elif state_of(game).plays_after_introduction:
            # QUIRK(nameless_world_forgets_its_introduction): it is taken for no world yet, and loaded again.
            if not game.world.name and game.fresh_world:
                game.load(game.fresh_world)
            _start_on(game, game.start_board, playing=True)
            return
        yield from _run_menu(game)


def _start_on(game: GameState, board: int, playing: bool) -> None:
    game.playing, game.at_menu = playing, False
    change_board(game, board)
    # QUIRK(restoring_enters_the_board): a restored game gets a new entry point, and its time afresh.
    enter_board(game)
    start_loop(game, playing)


def _start_introduction(game: GameState, then_play: bool) -> None:
    state_of(game).plays_after_introduction = then_play
    _start_on(game, TITLE_BOARD, playing=False)


def _make_world_fresh(game: GameState) -> bool:
    """Load the world again if the one in memory has been played. Return False if it cannot be found."""
    if game.world.saved_game and not game.debug:
        if game.fresh_world is None:
            game.events.append(Signal.WORLD_MISSING)
            return False
        game.load(game.fresh_world)
    return True


def _draw_menu(screen: CellScreen, world_name: str) -> None:
    screen.fill(range(screen.width), range(screen.height), BRIGHT)
    screen.write(0, 3, "Super ZZT".center(screen.width), LABEL)
    screen.write(0, 5, world_name.center(screen.width), BRIGHT)
    for number, command in enumerate(MENU):
        screen.write(12, 8 + 2 * number, f" {command[0]} ", LABEL)
        screen.write(16, 8 + 2 * number, command, YELLOW)


def _run_menu(game: GameState) -> Waiting:
    """Obey the menu's keys until one starts the introduction."""
    game.playing = game.paused = game.sound_blocked = False
    game.at_menu = True
    game.events.append(Signal.MENU)
    while True:
        _draw_menu(game.screen, game.world.name)
        yield Moment.PROMPT
        command = game.input.command
        if command == "i" or (command == "p" and _make_world_fresh(game)):
            _start_introduction(game, then_play=command == "p")
            return
        game.at_menu = False
        if command in _MENU_SIGNALS:
            game.events.append(_MENU_SIGNALS[command])
        elif command == "h":
            yield from show_high_scores(game)
        elif command == "|":
            yield from ask_for_cheat(game)
        elif command in ("q", "escape") and (yield from game.display.ask(game, "Quit ZZT?  ")):
            game.events.append(Signal.QUIT)
        game.at_menu = True
