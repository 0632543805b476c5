"""Saving an open world from the window, and offering what was rescued from it."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import FileProblem, blaming, printable
from zztpp.storage.fortress.file_names import copy_name
from zztpp.storage.fortress.save_files import OpenWorld, PackedWorld, adopt_rescued_game, discard_rescued_game
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.dialogs import Question
from zztpp.ui.toolkit.forms import file_prompt
from zztpp.ui.toolkit.shutdown import report

Action = Callable[[], object]
Opener = Callable[[], OpenWorld]


def save(app: App, opened: OpenWorld, then: Action = lambda: None, give_up: Action | None = None) -> bool:
    """Save and do `then`, or else offer another name and return False. `give_up` leaves without saving."""
    try:
        opened.save()
    except FileProblem as problem:
        _offer_another_name(app, opened, problem, then, give_up)
        return False
    then()
    return True


def _offer_another_name(
    app: App, opened: OpenWorld, problem: FileProblem, then: Action, give_up: Action | None
) -> None:
    def save_as(file: Path) -> None:
        try:
            opened.save_as(file)
        except FileProblem as another_problem:
            _offer_another_name(app, opened, another_problem, then, give_up)
        else:
            app.say(f"Saved as {file}")
            then()

    def ask_name() -> None:
        usual = copy_name(opened.file.absolute())
        app.push(file_prompt("Save the world as", usual, save_as, kind=FileKind.FORTRESS_WORLD))

    answers: dict[str, Action | None] = {"Save as...": ask_name, "Not now": None}
    if give_up:
        answers["Quit anyway"] = give_up
    # The folder is left out, so that the cause fits in the question however long the path is.
    text = f"The game was not saved.\n\n{Path(str(problem.file)).name}: {problem.cause}"
    app.push(Question(text, answers))


def holds_up_quitting(app: App, opened: OpenWorld) -> bool:
    """Save before the window closes. If that fails, ask what to do and return True."""
    try:
        opened.save()
    except FileProblem as problem:
        _offer_another_name(app, opened, problem, then=app.quit, give_up=app.views.clear)
        return True
    return False


def save_or_rescue(opened: OpenWorld, after_error: bool) -> None:
    """Keep the play when the program is ending and cannot ask. After an error the save is left alone."""
    if not after_error:
        with suppress(FileProblem):
            opened.save()
            return
    if rescued := opened.rescue():
        report(printable(f"the play since the last save was rescued as {rescued}"))


class RescueQuestion(Question):
    """Asks whether to open a world's last save, or the newest play that was rescued from it."""

    def __init__(self, packed: PackedWorld, rescued: Path, show: Callable[[Opener], object]) -> None:
        self._packed, self._rescued, self._show = packed, rescued, show
        with blaming(rescued):
            when = time.strftime("%Y-%m-%d at %H:%M", time.localtime(rescued.stat().st_mtime))
        text = (
            f"Play in {packed.file.name} that could not be saved as usual was rescued on {when}.\n\n"
            "It opens as a world of its own, and the last save stays as it is."
        )
        answers = {"Open it": self._open, "Last save": self._open_last_save, "Delete it": self._delete}
        super().__init__(text, answers)

    def cancel(self) -> None:
        super().cancel()
        self._packed.lock.release()

    def _open(self) -> None:
        self._packed.lock.release()
        self._show(lambda: adopt_rescued_game(self._rescued, self._packed.file))

    def _open_last_save(self) -> None:
        self._show(self._packed.unpack)

    def _delete(self) -> None:
        with self.app.reporting():
            discard_rescued_game(self._rescued)
        self._open_last_save()
