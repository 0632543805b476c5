"""A game whose time can be turned back, recorded, and stopped in the debugger."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from zztpp.oop.breakpoints import Breakpoints, Trace
from zztpp.oop.messages import Message
from zztpp.tiles import CellScreen
from zztpp.ui.debugger.editing import ProgramLine
from zztpp.ui.debugger.ignored_messages import IgnoredMessages
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.styles import BAD
from zztpp.zzt.game import Game
from zztpp.zzt.replay.rewind import History
from zztpp.zzt.state.events import Event, Signal
from zztpp.zzt.state.moments import Moment
from zztpp.zzt.state.stat import Stat

from .game_view import SECONDS_TO_GET_READY, GameView
from .screen.badges import draw_badge, places_in

if TYPE_CHECKING:
    from zztpp.zzt.replay.recordings import Recording

REWIND_KEY, DEBUG_KEY = "backspace", "f3"
REWIND_SECONDS = 0.04
"""A tick at the usual speed goes back in this long."""


class RewindView(GameView):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.history, self.breakpoints = History(), Breakpoints()
        self.ignored = IgnoredMessages()
        self.trace: Trace | None = None
        """The commands that ran in the last step, if the debugger wanted them."""
        self.recording: Recording | None = None
        self._rewound = -inf

    def react_to_start(self) -> None:
        if self.recording:
            self.end_recording()
        self._forget_the_past()
        super().react_to_start()

    def _forget_the_past(self) -> None:
        self.history, self.trace, self.ignored = History(), None, IgnoredMessages()

    def take_step(self, key: str) -> list[Event]:
        game, was_playing = self.game, self.game.playing
        self.history.note(game, key)
        is_watched = self.breakpoints or not self.on_top
        self.trace = Trace(game.host, self.breakpoints) if is_watched else None
        game.host.watcher = self.trace.see if self.trace else None
        game.host.message_watcher = self._see_message
        events = game.step(key)
        game.host.watcher = game.host.message_watcher = None
        # What follows the end of play depends on the high scores, which are no part of a recording.
        if self.recording and (game.exit_requested or Signal.PLAY_ENDED in events):
            self.end_recording()
        elif self.recording:
            self.recording.add(key, game, events)
        if game.playing != was_playing:
            self._forget_the_past()
        elif self.trace:
            self.trace.finish()
            if self.trace.stops and self.on_top:
                self._debug(min(self.trace.stops))
        return events

    def _see_message(self, stat: Stat, message: Message, from_game: bool) -> None:
        when = self.history.steps, len(self.trace.stats) if self.trace else 0
        self.ignored.note(self.game.host, stat, message, from_game, when)

    def changed_by_hand(self) -> None:
        """The debugger has set something in the game, between two ticks."""
        self.history.note_change()
        self.trace = None

    def edit_line(self, line: ProgramLine) -> None:
        """Open the editor at a line that the debugger shows."""
        raise Refusal("The editor cannot be opened from here.")

    def _debug(self, command: int | None) -> None:
        from .debugger.view import Debugger  # Start-up does not need it.

        self.app.push(Debugger(self, command))

    def end_recording(self) -> None:
        self.recording = self.game.opening_seed = None

    @property
    def _may_rewind(self) -> bool:
        return self.game.playing and not self.game.exit_requested and self.game.at is not Moment.PROMPT

    def rewind(self) -> None:
        self._rewound, self.trace = self.app.now, None
        if self._may_rewind and self.history.go_back(self.game):
            self.ignored.forget_after(self.history.steps)
            self.controls.waiting.clear()
            self.drop_effects()
            self.app.audio.silence()
            if self.recording:
                self.recording.cut(self.history.steps)

    def _rewind_pressed(self) -> None:
        if not self.app.repeating:  # While the key is held, `advance` sets the pace.
            self.rewind()

    def _debug_pressed(self) -> None:
        self.trace = None
        self._debug(None)

    def pass_to_game(self, key: str) -> None:
        self._rewound = -inf
        super().pass_to_game(key)

    def advance(self, now: float) -> float:
        if REWIND_KEY in self.app.held and self._may_rewind:
            if now >= self._rewound + REWIND_SECONDS:
                self.rewind()
            return self._rewound + REWIND_SECONDS
        resumes_at = self._rewound + SECONDS_TO_GET_READY
        return resumes_at if now < resumes_at else super().advance(now)

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        if self.app.now < self._rewound + SECONDS_TO_GET_READY:
            draw_badge(screen, places_in(self.game).state, "◄◄ Rewind")
        elif self.recording and not (self.reading or self.app.stands_still):
            draw_badge(screen, places_in(self.game).state, "• Recording", BAD)

    keymap: Keymap[RewindView] = Keymap(GameView.keymap)
    keymap.add(REWIND_KEY, "Rewind", _rewind_pressed, when=lambda view: view._may_rewind)
    keymap.add(DEBUG_KEY, "Debug", _debug_pressed, when=lambda view: not view.game.at_menu)
