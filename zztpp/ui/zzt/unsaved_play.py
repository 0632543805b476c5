"""Play since the last save: kept when the program has to end at once, and offered at the next start."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from zztpp.formats import World, build_world
from zztpp.storage.saves import interrupted_games
from zztpp.storage.saves.interrupted_games import InterruptedGame
from zztpp.storage.saves.store import Store
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.dialogs import Question
from zztpp.zzt.game import Game
from zztpp.zzt.replay.rewind import History
from zztpp.zzt.state.kinds import Kind

MOST_STEPS_BACK = 100


class UnsavedPlay:
    """What one game holds that no save of the player's does."""

    def __init__(self, resumed_from: Path | None = None) -> None:
        self.exists = resumed_from is not None
        self._resumed_from = resumed_from
        """The interrupted game that this one went on from. It is deleted once a later file holds more."""

    def note_saved(self) -> None:
        if self._resumed_from:
            interrupted_games.discard(self._resumed_from)
        self.exists, self._resumed_from = False, None

    def keep(self, store: Store, game: Game, history: History, after_error: bool) -> None:
        if self.exists and (world := last_save_point(game, history, after_error)):
            interrupted_games.keep(store, build_world(world))
            if not after_error:
                self.note_saved()


def offer_interrupted(app: App, waiting: list[InterruptedGame], resume: Callable[[Path], None]) -> None:
    """Ask about each game in turn, until the player takes one up."""
    if not waiting:
        return
    game, *rest = waiting

    def discard() -> None:
        interrupted_games.discard(game.file)
        offer_interrupted(app, rest, resume)

    answers = {
        "Continue": lambda: resume(interrupted_games.accept(game.file)),
        "Later": lambda: offer_interrupted(app, rest, resume),
        "Discard": discard,
    }
    name, when = game.world.name or "ZZT", f"{datetime.fromtimestamp(game.time):%Y-%m-%d at %H:%M}"
    app.push(
        Question(f"A game of {name} was interrupted\non {when}, with {game.world.score} points.", answers)
    )


def last_save_point(game: Game, history: History, after_error: bool) -> World | None:
    """Return the game as it last stood between two ticks, or None if it is over. This uses up the history.

    A text window or a prompt stops the game in the middle of a tick, and so may an error. The history then
    replays it, in another Game, up to the start of that tick.
    """
    if not game.playing:
        return None
    if not after_error and (game.exit_requested or game.world.health <= 0):
        return None
    latest = None
    if not after_error and game.can_snapshot:
        latest = game.as_world()
        if not _is_on_a_passage(game):
            return latest
    earlier = Game(0, game.read_document, game.ruleset)
    for _ in range(MOST_STEPS_BACK):
        if not history.go_back(earlier):
            break
        if not _is_on_a_passage(earlier):
            return earlier.as_world()
        latest = latest or earlier.as_world()
    return latest


def _is_on_a_passage(game: Game) -> bool:
    """Say whether the player is paused on a tile that restoring would overwrite for good."""
    player = game.board.player
    return game.paused and game.board.element_at(player.x, player.y) not in (Kind.PLAYER, Kind.EMPTY)
