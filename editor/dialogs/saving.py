"""The dialogs that keep work from being lost: saving, leaving with changes, and recovering."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from zztpp.editor.model.document import Document
from zztpp.editor.state import Editor
from zztpp.storage.editor.recovery import RecoveryFile
from zztpp.storage.file_kinds import FileKind, kind_of_world
from zztpp.storage.files import FileProblem, Place
from zztpp.storage.sources import open_world
from zztpp.ui.toolkit.dialogs import Question, message
from zztpp.ui.toolkit.forms import file_prompt


class UnsavedChanges(Question):
    """The question about unsaved changes. It has a class so that it is never asked twice at once."""


def _save_as(editor: Editor, file: Path, then: Callable[[], object] | None = None) -> None:
    try:
        editor.document.save_as(file)
    except FileProblem as problem:
        editor.app.push(message(f"The world was not saved.\n\n{problem}\n\nYour work is still here."))
        return
    editor.app.say(f"Saved as {file}")
    if then:
        then()


def save(editor: Editor) -> None:
    """Save at once, unless the world has no file of its own yet, or another program has written that."""
    document = editor.document
    if document.changed_on_disk() or document.usual_file != document.file:
        ask_to_save(editor)
    else:
        _save_as(editor, document.file)


def ask_to_save(editor: Editor, then: Callable[[], object] | None = None) -> None:
    """Ask for a file name and save. A file that another program has written is replaced only after asking."""
    document, write = editor.document, partial(_save_as, editor, then=then)
    own_file = None if document.changed_on_disk() else document.file
    kind = kind_of_world(editor.draft.header)
    if document.is_lone_board(document.file):
        kind = FileKind.BOARD
    editor.app.push(file_prompt("Save as", document.usual_file, write, own_file, kind=kind))


def confirm_closing(editor: Editor, then: Callable[[], object]) -> None:
    """Call `then` once any unsaved changes have been saved or discarded."""
    if not editor.draft.unsaved:
        then()
    elif not any(isinstance(view, UnsavedChanges) for view in editor.app.views):
        answers = {"Save": lambda: ask_to_save(editor, then), "Discard": then, "Cancel": None}
        text = f"{editor.document.file.name} has changes that are not saved."
        editor.app.push(UnsavedChanges(text, answers))


def load(editor: Editor, file: Place) -> None:
    """Open another world. It is read first, so that nothing is discarded for a file that will not open."""
    source = open_world(file)
    confirm_closing(editor, lambda: editor.open(Document(source)))


def offer_recovery(editor: Editor, waiting: Iterator[RecoveryFile]) -> None:
    """Offer the next recovery file that can be read. If the author declines it, offer the one after."""
    for recovery in waiting:
        with editor.app.reporting():
            editor.app.push(_recovery_question(editor, recovery, waiting))
            return


def _recovery_question(editor: Editor, recovery: RecoveryFile, waiting: Iterator[RecoveryFile]) -> Question:
    work = recovery.read()

    def decline(let_go: Callable[[], None]) -> None:
        let_go()
        offer_recovery(editor, waiting)

    answers = {
        "Recover": lambda: editor.open(Document.recovered(recovery, work)),
        "Discard": lambda: decline(recovery.discard),
        "Later": lambda: decline(recovery.release),
    }
    return Question(f"The editor ended with unsaved work on\n{work.file}", answers)
