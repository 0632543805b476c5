"""Offering to reload a world that another program has changed."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf

from zztpp.editor.board.commands.keymaps import FILE, WATCHERS
from zztpp.editor.dialogs.saving import confirm_closing
from zztpp.editor.model.document import Document, open_or_create
from zztpp.editor.state import Editor
from zztpp.formats import layout_of
from zztpp.refusal import Refusal
from zztpp.storage.editor.worlds import stamp_of
from zztpp.storage.files import FileProblem
from zztpp.storage.sources import Source
from zztpp.ui.toolkit.app import PROBLEM_COLOUR
from zztpp.ui.toolkit.dialogs import Question

LOOK_SECONDS = 0.4


@dataclass
class _LastLook:
    at: float = -inf
    stamp: object = None


def _read_again(document: Document) -> Source:
    document.stamp = stamp_of(document.file)
    if document.stamp is None:
        raise Refusal(f"There is no {document.name} on disk to reload.")
    return open_or_create(document.file)


@FILE("", "Reload from disk")
def reload(editor: Editor) -> None:
    source = _read_again(editor.document)
    if layout_of(source.world) is not editor.game.layout:
        confirm_closing(editor, lambda: editor.open(Document(source)))
        return
    editor.leave_modes()
    editor.document.reload(source)
    editor.app.say(f"Reloaded {editor.document.name}. Undo brings back what you had.")


def offer_reload(editor: Editor) -> None:
    """Ask once about each change, when two looks in a row agree: git writes a folder file by file."""
    document, last = editor.document, editor.memory(_LastLook)
    if editor.app.now < last.at + LOOK_SECONDS:
        return
    earlier, last.stamp, last.at = last.stamp, stamp_of(document.file), editor.app.now
    if last.stamp in (None, document.stamp) or last.stamp != earlier:
        return
    try:
        source = _read_again(document)
    except FileProblem as problem:
        editor.app.say(f"The world has changed on disk, and cannot be read: {problem}", PROBLEM_COLOUR)
        return
    if source.data != document.source.data:
        text = f"{document.name} has changed on disk. Reload it?"
        if editor.draft.unsaved:
            text += "\n\nThat replaces your unsaved changes, which undo brings back."
        editor.app.push(Question(text, {"Reload": lambda: reload(editor), "Keep mine": None}))


WATCHERS.append(offer_reload)
