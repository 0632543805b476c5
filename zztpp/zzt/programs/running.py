"""Running a stat's program, with the window that it may open, and sending it the game's own messages."""

from __future__ import annotations

from zztpp.formats.records import ENCODING
from zztpp.oop.host import Host
from zztpp.oop.interpreter import finish, perform
from zztpp.oop.messages import SELF, Message
from zztpp.oop.program import NAME_MARK
from zztpp.oop.reader import Reader
from zztpp.oop.run import AnyRun, Run
from zztpp.zzt.display.reading import show_window
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.moments import Waiting
from zztpp.zzt.state.stat import Stat

OBJECT_TITLE, SCROLL_TITLE = "Interaction", "Scroll"


def tell(game: GameState, stat: Stat, label: str) -> None:
    """Send one of the game's own messages, such as TOUCH."""
    if game.host.message_watcher:
        game.host.message_watcher(stat, Message(SELF, label), True)
    if stat.index < 0:
        # QUIRK(statless_object_tells_stat_one): -1 is also how the original says "stat 1, locked or not".
        game.host.go_to_label(game.board.stats.slots[1], label)
    elif not game.host.is_locked(stat):
        game.host.go_to_label(stat, label)


def tell_all(game: GameState, label: str) -> None:
    """Send one of the game's own messages to every stat but the player."""
    for stat in game.host.actors():
        tell(game, stat, label)


def run_program(game: GameState, run: Run[Host[Stat], Stat]) -> Waiting | None:
    """Run a program for one turn. If it opens a window, return the rest of the turn, to be waited on.

    Afterwards `run.ending` shows whether the turn ended with a #die or a #become.
    """
    perform(run)
    if run.lines or run.ending:
        if len(run.lines) > game.ruleset.message_lines:
            return _converse(game, run)
        finish(run)
    return None


def _converse(game: GameState, run: Run[Host[Stat], Stat]) -> Waiting:
    """Show the run's text in a window, and run on for as long as the player follows links."""
    while len(run.lines) > game.ruleset.message_lines:
        lines, run.lines = run.lines, []
        link = yield from show_window(game, _window_title(game, run), lines, for_program=True)
        if not link or not run.host.send(run.actor, Message.parse(link)):
            break
        # QUIRK(link_forgets_die): the run starts afresh, and drops a #die that was waiting.
        run.command_count, run.retry, run.ending = 0, False, None
        perform(run)
    finish(run)


def _window_title(game: GameState, run: AnyRun) -> str:
    text = run.actor.program.text
    if not text.startswith(NAME_MARK):
        return run.title
    name = Reader(text, len(NAME_MARK)).rest_of_line()
    return name[: game.ruleset.screen.window.longest_line].decode(ENCODING) or OBJECT_TITLE
