"""An open world: its draft, the file that it is saved to, and its recovery copy."""

from __future__ import annotations

from math import inf
from pathlib import Path

from zztpp.editor.model.board_order import new_board, new_world
from zztpp.editor.model.draft import Draft, Version
from zztpp.editor.model.games import GAMES, USUAL_GAME, GameFacts
from zztpp.formats import BoardList, World
from zztpp.formats.records import ENCODING, NAME_ROOM
from zztpp.storage.editor import worlds
from zztpp.storage.editor.recovery import RecoveredWork, RecoveryFile
from zztpp.storage.files import FileProblem, read_file, suffix
from zztpp.storage.source_folders import is_manifest, write_folder
from zztpp.storage.sources import BOARD, FolderSource, Source, board_or_world, locate, open_world
from zztpp.tiles.cp437 import encode
from zztpp.zzt.tools.diff_boards import match_boards

NEW_FILE = "UNTITLED.ZZT"
RECOVERY_SECONDS = 1.0
"""At most this much work is lost if the editor is killed."""


def world_name_for(file: Path) -> str:
    """Return the name that a world must store for ZZT to find it again in this file."""
    name = file.parent.name if is_manifest(file) else file.stem
    return encode(name.upper()).decode(ENCODING)[:NAME_ROOM]


def game_named_by(file: Path) -> GameFacts | None:
    """Return the game whose worlds have this file's extension, if one has."""
    return next((game for game in GAMES.values() if game.layout.world_suffix == suffix(file)), None)


def new_source(file: Path) -> Source:
    """Start a board or a world, of the game that the file's extension names."""
    if suffix(file) == BOARD:
        return Source(file, b"", World(boards=BoardList([new_board("Untitled")])))
    return Source(file, b"", new_world(world_name_for(file), game_named_by(file) or USUAL_GAME))


def open_or_create(file: Path) -> Source:
    """Open a world or a lone board. If the file is missing, start a new one that will be saved there."""
    file = worlds.with_world_suffix(file)
    if worlds.is_missing(file):
        return new_source(file)
    place = locate(file)
    return board_or_world(place, read_file(place)) if suffix(file) == BOARD else open_world(file)


def editing_locks(draft: Draft) -> list[str]:
    """Name the tricks with which this world keeps ZZT's own editor out."""
    titles = map(draft.title, range(len(draft.boards)))
    tricks = {
        "the flag SECRET": "SECRET" in draft.header.flags,
        "the saved-game mark": draft.header.saved_game,
        "a board named as a link": any(title.startswith((":", "!")) for title in titles),
    }
    return [name for name, is_used in tricks.items() if is_used]


class Document:
    """A draft together with its files."""

    def __init__(self, source: Source) -> None:
        self.source = source
        """The world as it was last opened or saved."""
        self.file = worlds.save_path_for(source.file)
        """For a folder of source, this is its manifest."""
        self.stamp = worlds.stamp_of(self.file)
        """This is how the file stood when the editor last read or wrote it."""
        self.draft = Draft(source.world)
        self.was_saved = False
        self.recovery = RecoveryFile()
        self._recovery_version: Version | None = None
        """The version that the recovery file holds."""
        self._recovery_due = inf

    @classmethod
    def recovered(cls, recovery: RecoveryFile, work: RecoveredWork) -> Document:
        """Make an unsaved document of recovered work. It takes over the recovery file."""
        on_disk = worlds.read_if_possible(work.file) or b""
        document = cls(Source(work.file, on_disk, work.world))
        document.draft.saved = None
        document.recovery, document._recovery_version = recovery, document.draft.version
        return document

    def changed_on_disk(self) -> bool:
        """Say whether the file no longer holds what was last opened or saved."""
        return worlds.read_if_possible(self.file) != self.source.data

    def reload(self, source: Source) -> None:
        """Take what the file now holds as one more change, so that undo brings back what the author had."""
        draft = self.draft
        number = match_boards(draft.world(), source.world).get(draft.number, draft.number)
        fresh = Draft(source.world)
        draft.header, draft.boards = fresh.header, fresh.boards
        draft.reopen(number)
        draft.commit()
        draft.saved, self.source, self.was_saved = draft.version, source, True

    @property
    def name(self) -> str:
        return self.file.parent.name if is_manifest(self.file) else self.file.name

    @property
    def usual_file(self) -> Path:
        """Return where to save. A lone board that has gained others becomes a world."""
        has_outgrown = suffix(self.file) == BOARD and len(self.draft.boards) > 1
        return self.file.with_suffix(self.draft.game.layout.world_suffix) if has_outgrown else self.file

    def is_lone_board(self, file: Path) -> bool:
        """Say whether the draft would be saved in this file as a board, and not as a world."""
        return suffix(file) == BOARD and len(self.draft.boards) == 1

    def save_as(self, file: Path) -> None:
        """Save the draft. Its stored name follows a new file name, unless the author chose another."""
        draft, old_name = self.draft, self.draft.header.name
        if file != self.file and game_named_by(file) not in (None, draft.game):
            advice = f"the name of a {draft.game.name} world ends in {draft.game.layout.world_suffix}"
            raise FileProblem(file, advice)
        named_after_file = old_name.upper() in ("", world_name_for(self.file))
        # A folder's name says nothing of the file that will be built from it.
        takes_name = not (is_manifest(file) and self.source.data)
        if file != self.file and named_after_file and takes_name and not self.source.is_save:
            draft.header.name = world_name_for(file)
        draft.store()
        data = draft.boards[0] if self.is_lone_board(file) else draft.to_bytes()
        source = Source(file, data, draft.world())
        try:
            if is_manifest(file):
                source = FolderSource(file, data, source.world, holds_save=self.source.is_save)
                write_folder(file.parent, source.world, source.is_save)
            else:
                worlds.save_with_backup(file, data)
        except FileProblem:
            draft.header.name = old_name
            raise
        draft.commit()
        draft.saved, self.was_saved = draft.version, True
        self.file, self.source, self.stamp = file, source, worlds.stamp_of(file)

    def update_recovery(self, now: float) -> None:
        """Write the recovery copy if a change has waited long enough, or delete it if all is saved."""
        if not self.draft.unsaved:
            self.discard_recovery()
        elif self.draft.version is not self._recovery_version:
            self._recovery_due = min(self._recovery_due, now + RECOVERY_SECONDS)
            if now >= self._recovery_due:
                self._recovery_due = inf
                self.write_recovery()

    def write_recovery(self) -> None:
        """Write the recovery copy at once. It holds the last finished change, so never half of one."""
        version = self.draft.version
        if self.draft.unsaved and version is not self._recovery_version:
            self.recovery.write(self.file, version.to_bytes())
            self._recovery_version = version

    def discard_recovery(self) -> None:
        if self._recovery_version:
            self.recovery.discard()
        self._recovery_version, self._recovery_due = None, inf
