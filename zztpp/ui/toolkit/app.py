"""Views, and the App that stacks them. A back end feeds it input and the time, and shows its screen."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from typing import Any, Literal, NamedTuple

from zztpp.refusal import Refusal as Refusal
from zztpp.storage.files import FileProblem, printable
from zztpp.storage.settings import PAUSE_WITHOUT_FOCUS, Settings
from zztpp.tiles import CellScreen

from .audio import Audio
from .font_palette import Looks, standard_looks
from .keymap import Keymap
from .layout import ZZT_SCREEN, Rect, clamp
from .showing.shown_screen import ShownScreen
from .square_tiles.layers import SEE_THROUGH, Canvas, Layer

BLINK_SECONDS = 0.23
NOTE_SECONDS, NOTE_SECONDS_A_LETTER = 2.0, 0.04
NOTE_COLOUR, PROBLEM_COLOUR, REMINDER_COLOUR = 0x70, 0x4F, 0x30


class Mouse(NamedTuple):
    """What the mouse did, and in which cell."""

    action: Literal["press", "drag", "release", "move"]
    column: int
    row: int
    button: Literal["left", "middle", "right", ""] = "left"
    modifiers: str = ""
    """They are written as before a key: "ctrl+shift+"."""
    pixel: tuple[int, int] = (0, 0)
    """Where in the cell it was."""

    def clicks(self, button: str) -> bool:
        """Return whether this is that button going down."""
        return self.action == "press" and self.button == button

    def within(self, place: Rect) -> Mouse:
        """Return the same action, with its cell counted from the corner of a rectangle."""
        return self._replace(column=self.column - place.left, row=self.row - place.top)


class Clipboard:
    """Text that was copied. The window has one that other programs share."""

    _text = ""

    def get(self) -> str:
        return self._text

    def put(self, text: str) -> None:
        self._text = text


class View:
    """One screen, dialog or pane. Of those on the App's stack, only the top one gets input and time.

    A view is given a rectangle and lays itself out in it. It draws on a screen of that size, and counts
    cells from its own corner, so it need not know where it stands.
    """

    app: App
    parent: View | None = None
    """The view that this one is a pane of."""
    bounds = ZZT_SCREEN
    """The rectangle that it was given, in the cells of its parent."""
    keymap: Keymap[Any] = Keymap()
    see_through = False
    """Whether the view below is drawn first."""
    fills_window = False
    """Whether it takes as many cells as fit in the window, instead of 80x25."""
    small_text = False
    """Whether a window draws text smaller while it is open, to leave more room for a map."""
    looks: Looks | None = None
    """A font and palette for it and for the dialogs over it."""
    caption = ""
    """The text for the window's title bar."""
    copies = False
    """Whether Ctrl+C copies in it. In a terminal, that key quits unless such a view is open."""

    @property
    def takes_text(self) -> bool:
        """Whether characters are text here. If they are commands, those of other scripts arrive as Latin."""
        return False

    @property
    def blinking(self) -> bool:
        """Whether a colour's top bit blinks, or else brightens the background. This goes with `looks`."""
        return True

    @property
    def area(self) -> Rect:
        """All of its rectangle, in its own cells."""
        return Rect(0, 0, *self.bounds.size)

    @property
    def on_top(self) -> bool:
        """Whether it is open, with no dialog over it."""
        return self.parent.on_top if self.parent else self.app.views[-1:] == [self]

    def put_at(self, place: Rect) -> None:
        """Give it a rectangle."""
        before, self.bounds = self.bounds, place
        if place.size != before.size:
            self.resized()

    def resized(self) -> None:
        """This is called when its `area` has changed, which may be before `opened`."""

    def opened(self) -> None:
        """This is called once it has its `app` and its rectangle."""

    def uncovered(self) -> None:
        """This is called when the view above it has closed."""

    def reminder(self) -> str:
        """Return any words that must stay in sight while other views are over this one."""
        return ""

    def row_to_show(self) -> int | None:
        """Return the row that must be in sight, if a terminal is too short for them all. None is any row."""
        return None if self.see_through else 0

    def draw(self, screen: CellScreen) -> None:
        raise NotImplementedError

    def draw_in_place(self, screen: CellScreen) -> None:
        """Draw it as a pane, on its parent's screen. Nothing shows outside its rectangle."""
        own = CellScreen(*self.bounds.size)
        self.draw(own)
        screen.stamp(own, self.bounds.left, self.bounds.top)

    def key(self, key: str) -> None:
        self.keymap.run(key, self)

    def mouse(self, mouse: Mouse) -> None:
        pass

    def wheel(self, lines: int) -> None:
        """The wheel has turned. A positive number is downwards."""

    def drop(self, file: Path) -> None:
        """A file was dropped on the window."""

    def advance(self, now: float) -> float:
        """Let time pass. Return when it is next needed; the screen is drawn after every call."""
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
        if self.parent:
            self.parent.close()
        else:
            self.app.remove(self)


class App:
    """A stack of views, with what they share: the time, the sound, the clipboard and a line for notes."""

    def __init__(self, first: View | None = None) -> None:
        self.views: list[View] = []
        self.now = 0.0
        self.held: dict[str, float] = {}
        """The keys that are down, oldest first, with when each went down. A terminal never knows of any."""
        self.repeating = False
        """Whether the key in hand comes from the keyboard's auto-repeat."""
        self.room = ZZT_SCREEN.size
        """The cells that fit in the window."""
        self.scrolled = 0
        """How many rows of an 80x25 view are out of sight above a terminal that is shorter."""
        self.has_focus = True
        """Whether the keyboard's input comes to this window."""
        self.canvas = Canvas()
        self.layers: list[Layer] = []
        """The pictures under the text of the last screen, for a back end that has pixels."""
        self.input_waits: Callable[[], bool] = lambda: False
        """A view asks this during long work, and stops early for a key or a click."""
        self.settings = Settings()
        self.audio = Audio(self.settings)
        self.clipboard = Clipboard()
        self._note, self._note_colour, self._note_ends = "", NOTE_COLOUR, 0.0
        self._problem_is_new = False
        self._pressed_in: View | None = None
        """The view that got the last key that was no repeat."""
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
        self._lay_out()
        view.opened()

    def _lay_out(self) -> None:
        """Give each view its rectangle. A dialog gets that of the view under it."""
        fills = False
        for view in self.views:
            fills = view.fills_window or (view.see_through and fills)
            view.put_at(Rect(0, 0, *self.room) if fills else ZZT_SCREEN)

    def remove(self, view: View) -> None:
        """Close a view and all above it."""
        if view in self.views:
            del self.views[self.views.index(view) :]
            if self.views:
                self.top.uncovered()

    def close_above(self, view: View) -> None:
        """Close all the views that are over this one."""
        if above := self.views[self.views.index(view) + 1 :]:
            self.remove(above[0])

    def quit(self) -> None:
        if not any(view.holds_up_quitting() for view in self.views[::-1]):
            self.views.clear()

    def say(self, text: str, colour: int = NOTE_COLOUR) -> None:
        """Show a note along the bottom for a few seconds, unless it would hide a new problem."""
        if self._problem_is_new and colour != PROBLEM_COLOUR:
            return
        self._problem_is_new = colour == PROBLEM_COLOUR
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
        self._problem_is_new = False
        self._lay_out()
        with self.reporting():
            yield self.top if self.views else View()
        for view in self.views[::-1]:
            with self.reporting():
                view.settle()

    def key(self, key: str, repeating: bool = False) -> None:
        self.repeating, self.has_focus = repeating, True
        with self._input() as view:
            if not repeating:
                self._pressed_in = view
            # A key that is still down from opening or closing a view is not meant for the next one.
            if self._pressed_in in (view, None):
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
        self.has_focus |= mouse.action == "press"
        with self._input() as view:
            view.mouse(mouse._replace(row=mouse.row + self.scrolled))

    def wheel(self, lines: int) -> None:
        with self._input() as view:
            view.wheel(lines)

    def drop(self, file: Path) -> None:
        with self._input() as view:
            view.drop(file)

    def advance(self, now: float) -> float:
        """Let time pass. Return when this is next needed, which is at the next blink or sooner."""
        self.now, wanted = now, now
        top = self.views[-1:]
        with self._input() as view:
            wanted = view.advance(now)
        if self.views[-1:] != top:
            wanted = now
        next_sound = inf if self.stands_still else self.audio.advance(now)
        return min(wanted, next_sound, (now // BLINK_SECONDS + 1) * BLINK_SECONDS)

    @property
    def stands_still(self) -> bool:
        """Whether a game and its music are to wait, because the player is in another window."""
        return not self.has_focus and bool(self.settings.get(PAUSE_WITHOUT_FOCUS))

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
    def blinking(self) -> bool:
        return next((view.blinking for view in self._visible[::-1] if view.looks), True)

    @property
    def caption(self) -> str:
        captions = (f"{view.caption} - zztpp" for view in self.views[::-1] if view.caption)
        return printable(next(captions, "zztpp"))

    @property
    def fills_window(self) -> bool:
        return any(view.fills_window for view in self._visible)

    @property
    def small_text(self) -> bool:
        return any(view.small_text for view in self.views)

    def show_layer(self, screen: CellScreen, layer: Layer) -> None:
        """Draw a picture that has its own grid. Text that is written afterwards covers it."""
        place = layer.place
        if self.canvas.has_pixels:
            screen.fill(place.columns, place.rows, 0, SEE_THROUGH)
            self.layers.append(layer)
        else:
            screen.stamp(layer.as_text(), place.left, place.top)

    def show_game(self, screen: CellScreen, picture: CellScreen, wide: bool) -> None:
        """Draw a game's own screen, or part of one, in the corner. A wide character takes two cells."""
        if wide and isinstance(screen, ShownScreen):
            screen.reserve_wide(picture, 0, 0)
        else:
            screen.stamp(picture, 0, 0)

    def _scroll(self, height: int, shown: int) -> None:
        """Scroll as little as brings into sight the row that the topmost view asks for."""
        wanted = (row for view in self._visible[::-1] if (row := view.row_to_show()) is not None)
        row = next(wanted, self.scrolled)
        self.scrolled = clamp(clamp(self.scrolled, row + 1 - shown, row), 0, height - shown)

    def _draw_reminder(self, screen: CellScreen) -> None:
        """A menu leaves the top rows free. A list that fills the screen leaves those over its keys."""
        for view in self.views[:-1]:
            if reminder := view.reminder():
                lines = textwrap.wrap(reminder, screen.width - 2, max_lines=4, break_on_hyphens=False)
                first = 0 if view in self._visible else screen.height - 1 - len(lines)
                for row, line in enumerate(lines, start=first):
                    screen.write(0, row, f" {line}".ljust(screen.width), REMINDER_COLOUR)
                return

    def screen(self, with_note: bool = True) -> ShownScreen:
        """Draw the views that can be seen."""
        self._lay_out()
        screen = ShownScreen(*(self.room if self.fills_window else ZZT_SCREEN.size), self.blinking)
        shown = min(screen.height, self.room[1])
        self._scroll(screen.height, shown)
        self.layers = []
        for view in self._visible:
            view.draw(screen)
        self._draw_reminder(screen)
        if with_note and self.now < self._note_ends:
            lines = textwrap.wrap(self._note, screen.width - 2, max_lines=8, break_on_hyphens=False)
            for row, line in enumerate(lines, start=self.scrolled + shown - len(lines)):
                screen.write(0, row, f" {line}".ljust(screen.width), self._note_colour)
        screen.finish()
        return screen if shown == screen.height else screen.rows_from(self.scrolled, shown)
