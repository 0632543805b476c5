"""ZZT as it is played: the title screen's commands, and the files behind them."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from pathlib import Path

from zztpp.storage.files import FileProblem, Place, entries, suffix
from zztpp.storage.saves import Store, data_folder
from zztpp.storage.sources import OUR_WORLDS, SAVE, WORLD, Source, open_world
from zztpp.tiles import CellScreen
from zztpp.zzt import sidebar
from zztpp.zzt.events import Event, Saved, Signal
from zztpp.zzt.game import Game

from .companions import looks_of, read_document
from .dialogs import Question, message
from .pickers import FilePicker
from .time_view import TimeView

FORTRESS_ROW = 19


class Player(TimeView):
    source: Source
    """The world in play; a saved game only if its world cannot be found."""

    def __init__(self, source: Source, saves: Path | None = None, seed: int | None = None) -> None:
        seed = secrets.randbits(32) if seed is None else seed
        super().__init__(Game(seed, lambda name: read_document(self.source, name)))
        self.source, self.saves = source, saves
        self.on_edit: Callable[[Player], None] = lambda _player: None

    def opened(self) -> None:
        super().opened()
        self.load(self.source)

    @property
    def store(self) -> Store:
        return Store(self.source, self.saves)

    def load(self, source: Source, picked: bool = False) -> None:
        """Show a world's title screen, or go on with a saved game."""
        game = self.game
        if source.is_save:
            same_world = not self.source.is_save and self.source.world.name == source.world.name
            self.source = self.source if same_world else Store(source, self.saves).world_of_save() or source
            game.fresh_world = None if self.source.is_save else self.source.world
            game.restore(source.world)
        else:
            self.source = source
            (game.switch_to if picked else game.show_title)(source.world)
        game.high_scores = self.store.high_scores()
        self.looks, self.caption = looks_of(self.source, self.app.say), self.source.file.name
        self.app.audio.silence()
        self.react_to_start()

    @property
    def _offers_fortress(self) -> bool:
        return not self.game.playing and not self.reading

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        if self._offers_fortress:  # The game's own screen stays as the original has it.
            screen.write(sidebar.LEFT, FORTRESS_ROW, " F ", sidebar.GREY_CAP)
            screen.write(sidebar.LEFT + 3, FORTRESS_ROW, " Fortress", sidebar.YELLOW)

    def key(self, key: str) -> None:
        if key in ("f", "F") and self._offers_fortress:
            from .fortress.menu import FortressMenu  # Playing ZZT imports none of it.

            self.app.audio.silence()
            self.app.push(FortressMenu())
        else:
            super().key(key)

    def _pick(self, file: Place) -> None:
        self.load(open_world(file), picked=True)

    def drop(self, file: Path) -> None:
        if self.game.playing:
            question = f"End this game and open {file.name}?"
            self.app.push(Question(question, {"Yes": lambda: self._pick(file), "No": None}))
        else:
            self._pick(file)

    def react(self, event: Event) -> None:
        if isinstance(event, Saved):
            self._keep("The game", lambda: self._save(event))
        elif event is Signal.SCORES_CHANGED:
            self._keep("The high score", lambda: self.store.keep_high_scores(self.game.high_scores))
        elif event is Signal.PICK_WORLD:
            self._pick_world()
        elif event is Signal.PICK_SAVE:
            self._pick_save()
        elif event is Signal.WORLD_MISSING:
            name = self.source.world.name + WORLD
            self.app.push(message(f"A new game needs {name}, which was not found. Press W to look for it."))
        elif event is Signal.EDIT:
            self.on_edit(self)
        elif event is Signal.QUIT:
            self.close()
        else:
            super().react(event)

    def _save(self, saved: Saved) -> None:
        self.app.say(f"Saved as {self.store.save(saved.name, saved.data)}")

    def _keep(self, what: str, write: Callable[[], None]) -> None:
        """A failure must not pass unseen, so it stops the game until it is answered."""
        try:
            write()
        except FileProblem as problem:
            answers = {"Try again": lambda: self._keep(what, write), "Play on": None}
            self.app.push(Question(f"{what} was not saved.\n\n{problem}", answers))

    def _pick_world(self) -> None:
        shortcuts: dict[str, Place] = {"current folder": Path.cwd(), "zztpp's own worlds": OUR_WORLDS}
        self.app.push(FilePicker("ZZT Worlds", self.source.folder, [WORLD], self._pick, shortcuts))

    def _pick_save(self) -> None:
        shortcuts: dict[str, Place] = {
            "saves of this world": self.store.folder,
            "beside the world": self.source.folder,
            "saves of all worlds": data_folder() / "saves",
        }
        with_saves = (place for place in shortcuts.values() if SAVE in map(suffix, entries(place)))
        folder = next(with_saves, self.store.folder)
        self.app.push(FilePicker("Saved Games", folder, [SAVE], self._pick, shortcuts))
