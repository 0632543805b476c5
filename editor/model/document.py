"""Opening and saving, and seeing that no work is lost on the way."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from zztpp.editor.model.board_order import new_world
from zztpp.editor.model.draft import Draft, Version
from zztpp.formats import BoardList, build_world
from zztpp.formats.records import NAME_ROOM
from zztpp.storage.editor.recovery import Recovery, Rescued, orphans
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import FileProblem, Place, blaming, make_folder, on_disk, read_file, write_file
from zztpp.storage.folders import data_folder
from zztpp.storage.sources import OUR_WORLDS, WORLD, Source, locate, open_world
from zztpp.ui.toolkit.app import PROBLEM_COLOUR
from zztpp.ui.toolkit.dialogs import Question, message
from zztpp.ui.toolkit.forms import as_stored, file_prompt
from zztpp.ui.zzt.world_assets import looks_of

if TYPE_CHECKING:
    from zztpp.editor.board.view import Editor

NEW_FILE = "UNTITLED.ZZT"
BACKUP = ".bak"
RECOVERY_SECONDS = 1.0
"""The most work that a kill can cost."""


def name_for(file: Path) -> str:
    return as_stored(file.stem.upper())[:NAME_ROOM]


def source_at(file: Path) -> Source:
    """A missing file is a new world."""
    with blaming(file):
        if not file.exists() and not file.suffix:
            file = file.with_suffix(WORLD)
        exists = file.exists() or locate(file) != file
    return open_world(file) if exists else Source(file, b"", new_world(name_for(file)))


def _home_of(file: Place) -> Path:
    """A zip and our own folder are not written to."""
    if not isinstance(file, Path):
        return on_disk(file).with_name(file.name)
    return data_folder() / "worlds" / file.name if file.absolute().parent == OUR_WORLDS else file.absolute()


def save_with_backup(file: Path, data: bytes) -> None:
    with blaming(file):
        exists = file.exists()
    if exists:
        if not os.access(file, os.W_OK):
            raise FileProblem(file, "the file is read-only")
        if (old := read_file(file)) != data:
            write_file(file.with_name(file.name + BACKUP), old)
    elif file.parent == data_folder() / "worlds":
        make_folder(file.parent)
    write_file(file, data)


def locks(draft: Draft) -> list[str]:
    """The tricks that keep ZZT's own editor out."""
    found = {
        "the flag SECRET": "SECRET" in draft.header.flags,
        "the saved-game mark": draft.header.saved_game,
        "a board named as a link": any(
            draft.title(n).startswith((":", "!")) for n in range(len(draft.boards))
        ),
    }
    return [name for name, there in found.items() if there]


class Keeper:
    """The file behind an editor's draft."""

    file: Path

    def __init__(self, editor: Editor) -> None:
        self.editor, self.recovery = editor, Recovery()
        self._kept: Version | None = None
        self._due = inf
        self._asking: Question | None = None
        self._complained = False
        self.has_saved = False

    def open(self, source: Source) -> None:
        editor = self.editor
        self.source, self.file, self.has_saved = source, _home_of(source.file), False
        editor.looks = looks_of(source, editor.app.say)
        editor.begin(Draft(source.world))
        if not source.is_save and (found := locks(editor.draft)):
            editor.app.say(
                f"This world is locked with {' and '.join(found)}. Here it can be edited all the same."
            )

    def open_new(self) -> None:
        file = self.file.with_name(NEW_FILE)
        self.open(Source(file, b"", new_world(name_for(file))))

    def _is_as_opened(self) -> bool:
        try:
            return read_file(self.file) == self.source.data
        except FileProblem:
            return False

    def save(self, then: Callable[[], object] = tuple) -> None:
        """A file that something else has written since is replaced only after asking."""
        own = self.file if self._is_as_opened() else None
        kind = FileKind.SAVE if self.editor.draft.header.saved_game else FileKind.WORLD
        prompt = file_prompt("Save as", self.file, lambda file: self._write(file, then), own, kind=kind)
        self.editor.app.push(prompt)

    def _write(self, file: Path, then: Callable[[], object]) -> None:
        draft, app = self.editor.draft, self.editor.app
        name = draft.header.name
        if file != self.file and name.upper() in ("", name_for(self.file)) and not self.source.is_save:
            # ZZT finds a world again by this name.
            draft.header.name = name_for(file)
        data = draft.data()
        try:
            save_with_backup(file, data)
        except FileProblem as problem:
            draft.header.name = name
            app.push(message(f"The world was not saved.\n\n{problem}\n\nYour work is still here."))
            return
        draft.commit()
        draft.saved, self.has_saved = draft.version, True
        self.file, self.source = file, Source(file, data, draft.world())
        app.say(f"Saved as {file}")
        then()

    def before_leaving(self, then: Callable[[], object]) -> None:
        app = self.editor.app
        if not self.editor.draft.unsaved:
            then()
        elif self._asking not in app.views:
            answers = {"Save": lambda: self.save(then), "Discard": then, "Cancel": None}
            self._asking = Question(f"{self.file.name} has changes that are not saved.", answers)
            app.push(self._asking)

    def watch(self) -> None:
        """Keep the recovery copy up with the draft."""
        draft, app = self.editor.draft, self.editor.app
        if not draft.unsaved:
            self.forget()
        elif draft.version is not self._kept:
            self._due = min(self._due, app.now + RECOVERY_SECONDS)
            if app.now >= self._due:
                self._kept, self._due = draft.version, inf
                try:
                    self.recovery.keep(self.file, draft.data())
                except FileProblem as problem:
                    if not self._complained:
                        app.say(f"No copy can be kept for recovery: {problem}", PROBLEM_COLOUR)
                    self._complained = True

    def keep_now(self) -> None:
        """Write the recovery copy at once. It holds the last finished change, so never half of one."""
        draft = self.editor.draft
        if draft.unsaved and draft.version is not self._kept:
            header, boards = draft.version
            self.recovery.keep(self.file, build_world(replace(header, boards=BoardList(boards))))
            self._kept = draft.version

    def forget(self) -> None:
        if self._kept:
            self.recovery.discard()
        self._kept, self._due = None, inf

    def offer_recovery(self, waiting: Iterator[Recovery] | None = None) -> None:
        app, waiting = self.editor.app, waiting or orphans()
        for orphan in waiting:
            with app.reporting():
                self._offer(orphan, orphan.read(), waiting)
                return

    def _offer(self, orphan: Recovery, rescued: Rescued, waiting: Iterator[Recovery]) -> None:
        def recover() -> None:
            try:
                on_disk = read_file(rescued.file)
            except FileProblem:
                on_disk = b""
            self.open(Source(rescued.file, on_disk, rescued.world))
            self.editor.draft.saved = None
            self.recovery, self._kept = orphan, self.editor.draft.version

        def pass_over(act: Callable[[], None]) -> Callable[[], None]:
            def answer() -> None:
                act()
                self.offer_recovery(waiting)

            return answer

        answers = {
            "Recover": recover,
            "Discard": pass_over(orphan.discard),
            "Later": pass_over(orphan.release),
        }
        self.editor.app.push(Question(f"The editor ended with unsaved work on\n{rescued.file}", answers))
