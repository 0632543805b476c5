"""The window's loop: it sleeps until there is input or the App wants time."""

from __future__ import annotations

import gc
import math
import os
import time
from datetime import datetime
from pathlib import Path
from typing import Literal

import pygame
from pygame._sdl2 import controller

from zztpp.storage.files import FileProblem, make_folder
from zztpp.storage.folders import data_folder
from zztpp.ui.toolkit.app import App, Mouse, View
from zztpp.ui.toolkit.keymap import ARROWS
from zztpp.ui.toolkit.shutdown import keep_all_work, keeping_work
from zztpp.ui.toolkit.square_tiles.layers import Canvas

from .devices import SystemClipboard, open_loudspeaker
from .display import Display
from .gamepad import Gamepads
from .keyboard import KEYPAD, Keystroke, modifiers
from .x11 import on_losing_display

REPEAT_DELAY_MS, REPEAT_MS = 300, 33
SHORTEST_FRAME = 1 / 120
UNSEEN_DRIVERS = ("offscreen", "dummy")
_BUTTONS: dict[int, Literal["left", "middle", "right"]] = {1: "left", 2: "middle", 3: "right"}
_PRESSES = pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL
_ZOOMS = {"ctrl+=": 1, "ctrl++": 1, "ctrl+shift+=": 1, "ctrl+-": -1}


def run_in_window(first: View, full_screen: bool = False, sound: bool = True) -> None:
    """Run until the last view has closed. Raise Interrupted if a signal ends it first."""
    app = App()
    try:
        # This comes before SDL starts, which would otherwise turn SIGTERM into a request to close the window.
        with keeping_work(app) as interruption:
            desktop = Desktop(first, app)
            with on_losing_display(lambda: keep_all_work(app, after_error=False)):
                desktop.display.set_full_screen(full_screen)
                desktop.frame()
                # These can be slow to start, so the picture comes first.
                app.audio.output = open_loudspeaker() if sound else None
                controller.init()
                while app.running and not interruption:
                    desktop.wait(desktop.frame())
    finally:
        pygame.quit()


class Desktop:
    def __init__(self, first: View, app: App | None = None) -> None:
        # Windows would stretch and blur the picture on a scaled display. Other systems ignore this hint.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            if pygame.display.get_driver() in UNSEEN_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("there is no display")
            self.display = Display()
        except pygame.error as error:
            raise FileProblem("cannot open a window", str(error)) from error
        pygame.key.set_repeat(REPEAT_DELAY_MS, REPEAT_MS)
        pygame.key.start_text_input()
        self.gamepads = Gamepads()
        self._repeating = False
        self._released: set[int] = set()
        """The codes of the keys that go up among the events in hand."""
        self._stroke: Keystroke | None = None
        """The key that has just gone down, while its text may yet follow."""
        self._expects_text = True
        """It is False after a key that has acted already, such as a Mac's keypad digit."""
        self._pointer: tuple[int, int] | None = None
        self.app = app or App()
        self.app.clipboard = SystemClipboard()
        self.app.input_waits = lambda: pygame.event.peek(_PRESSES)
        self.app.now = time.monotonic()
        self._measure()
        self.app.push(first)
        gc.freeze()  # Or the collector would go through all that is loaded, in the middle of a key press.

    def _measure(self) -> None:
        """Tell the App how many cells the window has, and how large they are."""
        app, display = self.app, self.display
        display.small_text = app.small_text
        app.room, app.canvas = display.room, Canvas(display.text_cell)

    def frame(self) -> float:
        """Let time pass and show the result. Return when the next frame is due."""
        app, now = self.app, time.monotonic()
        self._measure()
        due = app.advance(now)
        if app.running:
            self._measure()  # A view that has just opened may want another size of text.
            self.display.show(app.screen(), app.looks, app.blinked_off, app.layers)
            if self.display.window.title != app.caption:
                self.display.window.title = app.caption
        return max(due, now + SHORTEST_FRAME)

    def wait(self, until: float) -> None:
        milliseconds = math.ceil((until - time.monotonic()) * 1000)
        first = [pygame.event.wait(milliseconds)] if milliseconds > 0 else []
        self.app.now = time.monotonic()
        events = first + pygame.event.get()
        self._released = {event.key for event in events if event.type == pygame.KEYUP}
        for event in events:
            self.handle(event)
        self._finish_stroke()

    def handle(self, event: pygame.Event) -> None:
        app = self.app
        if event.type == pygame.TEXTINPUT:
            self._text(event.text)
            return
        self._finish_stroke()
        if event.type == pygame.KEYDOWN:
            self._key_down(Keystroke(event))
        elif event.type == pygame.KEYUP:
            app.held.pop(Keystroke(event).held_name, None)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
            self._mouse(event)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            app.wheel(-event.y)
        elif event.type == pygame.DROPFILE:
            app.drop(Path(event.file))
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.display.forget()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            app.has_focus = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type == pygame.QUIT:
            app.quit()
        else:
            self._gamepad(event)

    def _key_down(self, stroke: Keystroke) -> None:
        app = self.app
        self._repeating = stroke.held_name in app.held
        app.held.setdefault(stroke.held_name, app.now)
        if name := stroke.special_name(app.takes_text):
            self._expects_text = stroke.code not in KEYPAD
            if not self._is_stale_repeat(stroke):
                self._key(name)
        elif stroke.belongs_to_system:
            self._expects_text = False
        else:
            self._stroke = stroke

    def _is_stale_repeat(self, stroke: Keystroke) -> bool:
        """pygame repeats a key until it has read its release, so a tap that starts slow work seems held."""
        return self._repeating and stroke.code in self._released

    def _text(self, text: str) -> None:
        stroke = self._stroke
        if stroke and not stroke.types(text):
            self._finish_stroke()
        elif self._expects_text:
            self._stroke = None
            for character in text:
                self.app.type(character, stroke.latin(character) if stroke else character, self._repeating)

    def _finish_stroke(self) -> None:
        """Stop waiting for the last key's text. With Ctrl or Alt, the key is then a shortcut."""
        stroke, self._stroke, self._expects_text = self._stroke, None, True
        if stroke and stroke.shortcut and not self._is_stale_repeat(stroke):
            self._key(stroke.shortcut)

    def _key(self, name: str) -> None:
        if name in ("f11", "alt+enter"):
            if not self._repeating:
                self.display.set_full_screen(not self.display.full_screen)
        elif name == "f12":
            if not self._repeating:
                self._screenshot()
        elif name in _ZOOMS:
            self.display.change_zoom(_ZOOMS[name], self.app.fills_window)
        else:
            self.app.key(name, self._repeating)

    def _mouse(self, event: pygame.Event) -> None:
        before, self._pointer = self._pointer, self.display.cell_at(*event.pos)
        held, pixel = modifiers(pygame.key.get_mods()), self.display.pixel_in_cell(*event.pos)
        if event.type == pygame.MOUSEMOTION:
            down = [_BUTTONS[number] for number in _BUTTONS if event.buttons[number - 1]]
            if self._pointer != before or self.app.layers:  # A layer's tiles do not line up with the cells.
                self.app.mouse(
                    Mouse("drag" if down else "move", *self._pointer, down[0] if down else "", held, pixel)
                )
        elif event.button in _BUTTONS:
            pressed = event.type == pygame.MOUSEBUTTONDOWN
            self.app.mouse(
                Mouse("press" if pressed else "release", *self._pointer, _BUTTONS[event.button], held, pixel)
            )

    def _gamepad(self, event: pygame.Event) -> None:
        app = self.app
        for key, down in self.gamepads.changes(event):
            app.held.pop(key, None)
            if down:
                app.held[key] = app.now
                app.key(f"shift+{key}" if "shift" in app.held and key in ARROWS else key)

    def _screenshot(self) -> None:
        from zztpp.ui.toolkit.image_files import write_png  # Start-up does not need Pillow.

        with self.app.reporting():
            name = f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"[:-3]
            file = make_folder(data_folder() / "screenshots") / f"{name}.png"
            app, screen = self.app, self.app.screen(with_note=False)
            if app.layers:
                self.display.show(screen, app.looks, False, app.layers)
            looks = app.looks
            write_png(file, self.display.picture() if app.layers else looks.rgb[screen.colour_numbers(looks)])
            self.app.say(f"Saved as {file}")
