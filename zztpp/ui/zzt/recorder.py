"""Play that is written to a recording."""

from __future__ import annotations

from pathlib import Path

from zztpp.storage.files import on_disk, write_file
from zztpp.storage.sources import Source
from zztpp.zzt.replay.cases import Case
from zztpp.zzt.replay.digests import digests
from zztpp.zzt.replay.recordings import Recording, world_hash

from .player import Player

WRITE_SECONDS = 10.0
"""The recording is written this often, so that little is lost if the program is killed."""


class Recorder(Player):
    """A Player that starts in play, as a conformance case does, and records until that game ends."""

    def __init__(self, source: Source, saves: Path | None, seed: int | None, file: Path) -> None:
        super().__init__(source, saves, seed)
        self.file, self._first = file, source
        mode = "restore" if source.is_save else "play"
        case = Case(file.stem, str(on_disk(source.file)), self.game.random.seed, mode=mode)
        self.kept = Recording(case, world_hash(source.data), [digests(case.begin(source.world), [])])
        self.write()

    def opened(self) -> None:
        super().opened()
        case, before = self.kept.case, self.game

        def read_document(name: str) -> bytes:
            data = before.read_document(name)
            if self.recording and data:
                case.documents[name] = data.decode("latin-1")
            return data

        self.game = case.begin(self._first.world)
        self.game.read_document, self.game.high_scores = read_document, before.high_scores
        self.game.fresh_world = before.fresh_world
        self.drop_effects()
        self.react_to_start()
        self.recording, self._due = self.kept, self.app.now + WRITE_SECONDS

    def greet(self, first: Source) -> None:
        """Offer nothing, since taking up another game would end the recording."""

    def keep_work(self, after_error: bool) -> None:
        try:
            super().keep_work(after_error)
        finally:
            # An error may have come between noting a key and noting what it led to.
            self.kept.cut(len(self.kept.steps) - 1)
            self.write()

    def write(self) -> None:
        write_file(self.file, self.kept.to_json())

    def settle(self) -> None:
        if self.recording and self.app.now >= self._due:
            self._due = self.app.now + WRITE_SECONDS
            self.write()

    def end_recording(self) -> None:
        super().end_recording()
        with self.app.reporting():
            self.write()
            self.app.say(f"The recording is in {self.file}")
