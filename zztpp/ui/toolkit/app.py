"""A stack of views. A back end feeds it keys, clicks and the time, and shows the screen that it draws.

A key is a typed character, or a name with any of "ctrl+", "alt+" and "shift+" before it, in that order:
"a", "A", " ", "enter", "shift+up", "ctrl+s", "alt+t", "f1".
"""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from typing import Literal, NamedTuple

from zztpp.refusal import Refusal as Refusal
from zztpp.storage.files import FileProblem, printable
from zztpp.tiles import CellScreen

from .audio import Audio
from .font_palette import Looks, standard_looks

COLUMNS, ROWS = 80, 25
BLINK_SECONDS = 0.23
NOTE_SECONDS, NOTE_SECONDS_A_LETTER = 2.0, 0.04
NOTE_COLOUR, PROBLEM_COLOUR = 0x70, 0x4F


class Mouse(NamedTuple):
    action: Literal["press", "drag", "release", "move"]
    column: int
    row: int
    button: Literal["left", "middle", "right", ""] = "left"
    modifiers: str = ""
    """As before a key: "ctrl+shift+"."""


class Clipboard:
    """Text that was copied. The window has one that other programs share."""

    _text = ""

    def get(self) -> str:
        return self._text

    def put(self, text: str) -> None:
        self._text = text


class View:
    """One screen or dialog. Only the top one gets input and time."""

    app: App
    see_through = False
    """The view below is drawn first."""
    fills_window = False
    """It takes as many cells as fit, instead of 80x25."""
    looks: Looks | None = None
    """A font and palette for it and for the dialogs over it."""
    caption = ""
    """For the window's title bar."""
    copies = False
    """Ctrl+C copies in it. In a terminal, that key quits unless such a view is open."""

    @property
    def takes_text(self) -> bool:
        """Whether characters are text here. If they are commands, those of other scripts arrive as Latin."""
        return False

    def opened(self) -> None:
        """It is on the stack, and has its `app`."""

    def uncovered(self) -> None:
        """The view above it has closed."""

    def draw(self, screen: CellScreen) -> None:
        raise NotImplementedError

    def key(self, key: str) -> None:
        pass

    def mouse(self, mouse: Mouse) -> None:
        pass

    def wheel(self, lines: int) -> None:
        """Positive is down."""

    def drop(self, file: Path) -> None:
        """A file was dropped on the window."""

    def advance(self, now: float) -> float:
        """Let time pass. Returns when it is next needed; the screen is drawn after every call."""
        return inf

    def settle(self) -> None:
        """Every view on the stack hears this after each input, and whenever time has passed."""

    def holds_up_quitting(self) -> bool:
        """The window is to close. A view with unsaved work asks about it, and returns True."""
        return False

    def keep_work(self, after_error: bool) -> None:
        """Store whatever is unsaved, because the program is ending and cannot ask.

        On a signal this comes between two ticks, so the state is whole. After an error it may not be, and
        must not replace a good save.
        """

    def close(self) -> None:
        self.app.remove(self)


class App:
    def __init__(self, first: View | None = None) -> None:
        self.views: list[View] = []
        self.now = 0.0
        self.held: dict[str, float] = {}
        """The keys that are down, oldest first, with when each went down. A terminal never knows of any."""
        self.repeating = False
        """The key in hand comes from the keyboard's auto-repeat."""
        self.room = COLUMNS, ROWS
        """The cells that fit in the window."""
        self.audio = Audio()
        self.clipboard = Clipboard()
        self._note, self._note_colour, self._note_ends = "", NOTE_COLOUR, 0.0
        if first:
            self.push(first)

    @property
    def running(self) -> bool:
        return bool(self.views)

    @property
    def top(self) -> View:
        return self.views[-1]

    def push(self, view: View) -> None:
        view.app = self
        self.views.append(view)
        view.opened()

    def remove(self, view: View) -> None:
        """Close a view and all above it."""
        if view in self.views:
            del self.views[self.views.index(view) :]
            if self.views:
                self.top.uncovered()

    def quit(self) -> None:
        if not any(view.holds_up_quitting() for view in self.views[::-1]):
            self.views.clear()

    def say(self, text: str, colour: int = NOTE_COLOUR) -> None:
        """Show a note along the bottom of the screen for a few seconds."""
        self._note, self._note_colour = text, colour
        self._note_ends = self.now + NOTE_SECONDS + NOTE_SECONDS_A_LETTER * len(text)

    def hush(self, problem_too: bool = False) -> None:
        """Take away the note, which covers the screen. A problem stays, or a typist would miss it."""
        if problem_too or self._note_colour != PROBLEM_COLOUR:
            self._note_ends = 0.0

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A refusal or trouble with a file ends the action and is shown; the program goes on."""
        try:
            yield
        except (FileProblem, Refusal) as problem:
            self.say(str(problem), PROBLEM_COLOUR)

    @contextmanager
    def _input(self) -> Iterator[View]:
        with self.reporting():
            yield self.top if self.views else View()
        for view in self.views[::-1]:
            with self.reporting():
                view.settle()

    def key(self, key: str, repeating: bool = False) -> None:
        self.repeating = repeating
        with self._input() as view:
            view.key(key)

    @property
    def takes_text(self) -> bool:
        return self.running and self.top.takes_text

    def type(self, character: str, latin: str, repeating: bool = False) -> None:
        """A character was typed. `latin` is on the same key of a US keyboard, if the layout is not Latin."""
        self.key(character if self.takes_text else latin, repeating)

    def paste(self, text: str) -> None:
        """A terminal has pasted text. It is never taken for commands."""
        self.clipboard.put(text)
        self.key("ctrl+v")

    def mouse(self, mouse: Mouse) -> None:
        with self._input() as view:
            view.mouse(mouse)

    def wheel(self, lines: int) -> None:
        with self._input() as view:
            view.wheel(lines)

    def drop(self, file: Path) -> None:
        with self._input() as view:
            view.drop(file)

    def advance(self, now: float) -> float:
        """Returns when it is next needed, which is at the next blink or sooner."""
        self.now, wanted = now, now
        top = self.views[-1:]
        with self._input() as view:
            wanted = view.advance(now)
        if self.views[-1:] != top:
            wanted = now
        return min(wanted, self.audio.advance(now), (now // BLINK_SECONDS + 1) * BLINK_SECONDS)

    @property
    def blinked_off(self) -> bool:
        return self.now // BLINK_SECONDS % 2 == 1

    @property
    def _visible(self) -> list[View]:
        solid = [index for index, view in enumerate(self.views) if not view.see_through]
        return self.views[max(solid, default=0) :]

    @property
    def looks(self) -> Looks:
        return next((view.looks for view in self._visible[::-1] if view.looks), standard_looks())

    @property
    def caption(self) -> str:
        captions = (f"{view.caption} - zztpp" for view in self.views[::-1] if view.caption)
        return printable(next(captions, "zztpp"))

    @property
    def fills_window(self) -> bool:
        return any(view.fills_window for view in self._visible)

    def screen(self, with_note: bool = True) -> CellScreen:
        screen = CellScreen(*(self.room if self.fills_window else (COLUMNS, ROWS)))
        for view in self._visible:
            view.draw(screen)
        if with_note and self.now < self._note_ends:
            lines = textwrap.wrap(self._note, screen.width - 2, max_lines=4, break_on_hyphens=False)
            for row, line in enumerate(lines, start=screen.height - len(lines)):
                screen.write(0, row, f" {line}".ljust(screen.width), self._note_colour)
        return screen
