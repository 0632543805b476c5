"""A game as it is played: the commands of its title screen or menu, and the files behind them."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from pathlib import Path

from zztpp.storage.files import FileProblem, Place, on_disk, same_name, stem
from zztpp.storage.saves import interrupted_games
from zztpp.storage.saves.store import Store
from zztpp.storage.sources import (
    OUR_WORLD,
    Source,
    open_world,
    related_worlds,
    sequel_of,
)
from zztpp.tiles import CellScreen
from zztpp.ui.debugger.editing import ProgramLine
from zztpp.ui.lent_editors import PROGRAM_LINE, lent_editor
from zztpp.ui.toolkit.app import Mouse, Refusal
from zztpp.ui.toolkit.dialogs import Question, message
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.manual import help_page
from zztpp.zzt.classic import sidebar
from zztpp.zzt.game import Game
from zztpp.zzt.state.events import Event, Saved, Signal
from zztpp.zzt.state.game_state import FIRST_SAVE_NAME
from zztpp.zzt.state.keyboard import NO_KEY

from .game_pickers import save_picker, world_picker, zip_picker
from .rewind_view import RewindView
from .screen.menu import GameMenu, has_menu
from .unsaved_play import UnsavedPlay, offer_interrupted
from .world_assets import looks_of, read_document

FORTRESS_ROW = 19


class Player(RewindView):
    source: Source
    """The world in play. It is a saved game only if that game's world cannot be found."""

    def __init__(self, source: Source, saves: Path | None = None, seed: int | None = None) -> None:
        seed = secrets.randbits(32) if seed is None else seed
        super().__init__(Game(seed, lambda name: read_document(self.source, name)))
        self.source, self.saves = source, saves
        self.on_edit: Callable[[Player], None] = lambda _player: None
        self._sequel: Source | None = None
        """The world that the stored name points to, if that is another."""
        self._has_played = False
        self._menu: GameMenu | None = None
        self._unsaved = UnsavedPlay()

    def opened(self) -> None:
        super().opened()
        first = self.source
        self.load(first)
        self.greet(first)

    def greet(self, first: Source) -> None:
        """At the start, offer a zip's other worlds, and over that any game that was interrupted."""
        if len(first.choices) > 1:
            if first.is_save or not same_name(stem(first.file), on_disk(first.file).stem):
                self.app.push(zip_picker(first, self._pick))
            else:
                self.app.say(f"This zip holds {len(first.choices)} worlds. W lists them.")
        # With no world named, the player may have been in any world last time.
        self._offer_interrupted(any_world=first.file == OUR_WORLD)

    @property
    def store(self) -> Store:
        return Store(self.source, self.saves)

    def load(self, source: Source, picked: bool = False) -> None:
        """Show a world's title screen or menu, or go on with a saved game."""
        self.drop_effects()
        had_menu = self._menu
        if source.is_save:
            self._adopt(Store(source, self.saves).world_of_save(self.source) or source)
            self.game.restore(source.world)
        else:
            self._adopt(source)
            (self.game.switch_to if picked and not self._menu else self.game.show_title)(source.world)
        if (had_menu or self._menu) and not source.is_save:
            self.game.save_name = FIRST_SAVE_NAME  # In its place, Super ZZT offers the new world's name.
        self._has_played = source.is_save
        self._aim_new_game()
        self.app.audio.silence()
        self.react_to_start()
        if picked and self.game.at_menu:
            self.controls.waiting.append("i")

    def _adopt(self, source: Source) -> None:
        """Take up a world's saves, scores, help files and looks."""
        self.source, self._sequel = source, sequel_of(source)
        store = self.store
        store.follow_world()
        self.game.high_scores = store.high_scores()
        self.looks, self.caption = looks_of(source, self.app.say), source.file.name
        self._menu = GameMenu(source.world, stem(source.file)) if has_menu(source.world) else None

    def _aim_new_game(self) -> None:
        """Set the world that P loads afresh.

        ZZT loads the file that the stored name points to. In a zip, the author put that file there. In a
        folder it may be a stranger with the same name, so there `_ask_about_sequel` lets the player decide.
        """
        if self._sequel and not isinstance(self._sequel.file, Path):
            self.game.fresh_world = self._sequel.world
        else:
            self.game.fresh_world = None if self.source.is_save else self.source.world

    @property
    def _takes_commands(self) -> bool:
        """Whether the game waits for P and the like, at its menu or on its title screen."""
        return self.game.at_menu if self._menu else not self.game.playing and not self.reading

    @property
    def _p_reloads(self) -> bool:
        """Whether P would load a world afresh, as ZZT does once the one in memory has been played."""
        game = self.game
        return not game.playing and bool(game.world.saved_game) and not game.debug

    @property
    def _doubtful_sequel(self) -> Source | None:
        """The sequel in a folder, when P would lead to it. The first game is in the world that was opened."""
        due = self._has_played and self._p_reloads and self._takes_commands
        return self._sequel if due and self._sequel and isinstance(self._sequel.file, Path) else None

    def _ask_about_sequel(self) -> None:
        sequel = self._doubtful_sequel
        assert sequel

        def play(source: Source) -> None:
            self.game.fresh_world = None if source.is_save else source.world
            self.controls.waiting.append("p")

        question = (
            f"{self.source.file.name} leads on to {sequel.file.name}. Go there, or play this one again?"
        )
        self.app.push(Question(question, {"Go on": lambda: play(sequel), "Again": lambda: play(self.source)}))

    def react_to_start(self) -> None:
        self._unsaved = UnsavedPlay()
        super().react_to_start()

    def take_step(self, key: str) -> list[Event]:
        game, sequel, reloads = self.game, self._sequel, self._p_reloads
        if game.playing:
            self._has_played = True
            self._unsaved.exists |= key != NO_KEY
        was_playing, header = game.playing, game.world  # Loading a world replaces the header.
        events = super().take_step(key)
        if game.playing and not was_playing:
            self._unsaved = UnsavedPlay()
        if reloads and sequel and game.fresh_world is sequel.world and game.world is not header:
            self._adopt(sequel)
            self._aim_new_game()
            self.app.say(f"The game goes on in {sequel.file.name}.")
        return events

    def edit_line(self, line: ProgramLine) -> None:
        """The game waits under the editor, and can go on afterwards."""
        if self.source.is_save:
            raise Refusal("The world of this saved game was not found, so there is nothing to edit.")
        self.app.push(lent_editor(PROGRAM_LINE)(self.app, self.source, line, self._offer_edited))

    def _offer_edited(self, source: Source) -> None:
        def start_again() -> None:
            self.app.close_above(self)
            self.load(source)

        def play_on() -> None:
            self._adopt(source)
            self._aim_new_game()

        question = "The world was saved, but this game began before that."
        self.app.push(Question(question, {"Play on": play_on, "Start again": start_again}))

    def keep_work(self, after_error: bool) -> None:
        self._unsaved.keep(self.store, self.game, self.history, after_error)

    def _offer_interrupted(self, any_world: bool = False) -> None:
        if any_world:
            waiting = interrupted_games.of_any_world(self.saves)
        else:
            waiting = interrupted_games.of(Store(world, self.saves) for world in related_worlds(self.source))
        offer_interrupted(self.app, waiting, self._resume)

    def _resume(self, file: Path) -> None:
        if self.app.top is not self:
            self.app.top.close()  # The list of a zip's worlds.
        self.load(open_world(file))
        self._unsaved = UnsavedPlay(resumed_from=file)

    @property
    def _menu_on_show(self) -> GameMenu | None:
        return self._menu if self.game.at_menu and not (self._frame and self.on_top) else None

    def mouse(self, mouse: Mouse) -> None:
        if not (menu := self._menu_on_show):
            super().mouse(mouse)
        elif key := menu.sidebar.pressed(mouse):
            self.key(key)

    def row_to_show(self) -> int | None:
        return 0 if self._menu_on_show else super().row_to_show()

    def draw(self, screen: CellScreen) -> None:
        if menu := self._menu_on_show:
            menu.draw(self.app, screen)
            return
        super().draw(screen)
        if self._takes_commands and not self._menu:  # The game's own screen stays as the original has it.
            screen.write(sidebar.LEFT, FORTRESS_ROW, " F ", sidebar.GREY_CAP)
            screen.write(sidebar.LEFT + 3, FORTRESS_ROW, " Fortress", sidebar.YELLOW)

    def _open_fortress(self) -> None:
        from zztpp.ui.fortress.title_view import FortressMenu  # Playing ZZT imports none of it.

        self.app.audio.silence()
        self.app.push(FortressMenu())

    def _pick(self, file: Place) -> None:
        source, known = open_world(file), on_disk(self.source.file)
        self.load(source, picked=True)
        if len(source.choices) > 1:
            self.greet(source)
        elif not source.is_save and on_disk(source.file) != known:
            self._offer_interrupted()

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
            self.app.push(world_picker(self.source, self._pick))
        elif event is Signal.PICK_SAVE:
            self.app.push(save_picker(self.source, self.saves, self._pick))
        elif event is Signal.WORLD_MISSING:
            name = self.source.world.name + self.source.world_suffix
            self.app.push(message(f"A new game needs {name}, which was not found. Press W to look for it."))
        elif event is Signal.EDIT:
            self.on_edit(self)
        elif event is Signal.QUIT:
            self.close()
        else:
            super().react(event)

    def _save(self, saved: Saved) -> None:
        self.app.say(f"Saved as {self.store.save(saved.name, saved.data)}")
        self._unsaved.note_saved()

    def _keep(self, what: str, write: Callable[[], None]) -> None:
        """Write a file. A failure must not pass unseen, so it stops the game until it is answered."""
        try:
            write()
        except FileProblem as problem:
            answers = {"Try again": lambda: self._keep(what, write), "Play on": None}
            self.app.push(Question(f"{what} was not saved.\n\n{problem}", answers))

    keymap: Keymap[Player] = Keymap(RewindView.keymap)
    keymap.add("f", "Fortress", _open_fortress, when=lambda player: player._takes_commands)
    keymap.add("q escape", "Quit", RewindView.offer_to_leave, when=lambda player: player.game.at_menu)
    keymap.add("f1", "Help", lambda player: player.app.push(help_page(player, "playing")))
    keymap.add("p", "Play", _ask_about_sequel, when=lambda player: player._doubtful_sequel)
