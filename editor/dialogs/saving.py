"""The dialogs that keep work from being lost: saving, leaving with changes, and recovering."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from zztpp.editor.model.document import Document
from zztpp.editor.publishing.contents import copy_side_files
from zztpp.editor.state import Editor
from zztpp.refusal import Refusal
from zztpp.storage.editor.recovery import RecoveryFile
from zztpp.storage.file_kinds import FileKind, kind_of_world
from zztpp.storage.files import FileProblem, Place, blaming, suffix
from zztpp.storage.source_folders import MANIFEST, is_manifest
from zztpp.storage.sources import SAVE, WORLDS, open_world
from zztpp.ui.toolkit.dialogs import Question, message
from zztpp.ui.toolkit.forms import LONGEST_PATH, Prompt, file_prompt


class UnsavedChanges(Question):
    """The question about unsaved changes. It has a class so that it is never asked twice at once."""


def _save_as(editor: Editor, file: Path, then: Callable[[], object] | None = None) -> None:
    try:
        editor.document.save_as(file)
    except FileProblem as problem:
        editor.app.push(message(f"The world was not saved.\n\n{problem}\n\nYour work is still here."))
        return
    editor.app.say(f"Saved as {file.parent if is_manifest(file) else file}")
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
    if is_manifest(editor.document.file):
        ask_for_folder(editor, then)
    else:
        _ask_for_file(editor, editor.document.usual_file, then)


def _ask_for_file(editor: Editor, usual: Path, then: Callable[[], object] | None) -> None:
    document, write = editor.document, partial(_save_as, editor, then=then)
    own_file = None if document.changed_on_disk() else document.file
    kind = kind_of_world(editor.draft.header)
    if document.is_lone_board(document.file):
        kind = FileKind.BOARD
    editor.app.push(file_prompt("Save as", usual, write, own_file, kind=kind))


def ask_for_folder(editor: Editor, then: Callable[[], object] | None = None) -> None:
    """Ask for the name of a folder of source, and save. A name with a world's extension is a file's."""
    document = editor.document
    usual = (
        document.file.parent
        if is_manifest(document.file)
        else document.file.with_name(document.file.stem.lower())
    )

    def named(text: str) -> None:
        if not text.strip() or "\0" in text:
            raise Refusal("A folder needs a name.")
        with blaming(text):
            folder = usual.parent / Path(text.strip()).expanduser()
            manifest = folder / MANIFEST
            is_new = not manifest.exists()

        with_its_files = replace(document.source, world=editor.draft.world())

        def saved() -> None:
            if is_new:
                copy_side_files(with_its_files, folder)
            if then:
                then()

        write = partial(_save_as, editor, manifest, saved)
        is_own = manifest == document.file
        if is_new and suffix(folder) in (*WORLDS, SAVE):
            _ask_for_file(editor, folder, then)
        elif is_new or (is_own and not document.changed_on_disk()):
            write()
        else:
            why = "was changed by another program" if is_own else "holds a world"
            editor.app.push(Question(f"{folder} {why}. Replace it?", {"No": None, "Yes": write}))

    editor.app.push(Prompt("Save as a folder of source", usual.name, named, LONGEST_PATH, cp437=False))


def confirm_closing(editor: Editor, then: Callable[[], object]) -> None:
    """Call `then` once any unsaved changes have been saved or discarded."""
    if not editor.draft.unsaved:
        then()
    elif not any(isinstance(view, UnsavedChanges) for view in editor.app.views):
        answers = {"Save": lambda: ask_to_save(editor, then), "Discard": then, "Cancel": None}
        text = f"{editor.document.name} has changes that are not saved."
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
