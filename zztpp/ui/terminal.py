"""The terminal back end. Only glyphs of code page 437 and colours reach it, never a user's bytes."""

from __future__ import annotations

import asyncio
import shutil
import signal
import sys
import time
from itertools import groupby
from typing import Literal

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth

from zztpp.storage.files import FileProblem
from zztpp.tiles.cp437 import GLYPHS

from .app import COLUMNS, ROWS, App, Mouse, View
from .looks import shown_cells

SHOWN = GLYPHS.replace("\0", " ").replace("\xa0", " ")
ESCAPE_SECONDS, SHORTEST_FRAME = 0.05, 1 / 60
_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace"}
_BUTTONS: dict[MouseButton, Literal["left", "right"]] = {MouseButton.LEFT: "left", MouseButton.RIGHT: "right"}
_ACTIONS: dict[MouseEventType, Literal["press", "drag", "release"]] = {
    MouseEventType.MOUSE_DOWN: "press",
    MouseEventType.MOUSE_UP: "release",
}
_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}


def key_name(key: str) -> str:
    """From prompt_toolkit's name to ours."""
    return _NAMES.get(key) or key.replace("c-", "ctrl+").replace("s-", "shift+")


class _Picture(FormattedTextControl):
    def __init__(self, app: App) -> None:
        super().__init__(self._cells, show_cursor=False, focusable=True)
        self.app, self.stirred = app, asyncio.Event()

    def _cells(self) -> StyleAndTextTuples:
        app, fragments = self.app, StyleAndTextTuples()
        if not app.running:
            return fragments
        names = [f"#{bytes(rgb).hex()}" for rgb in app.looks.rgb]
        for row in shown_cells(app.screen(), app.blinked_off).tolist():
            for colour, cells in groupby(row, key=lambda cell: cell[1]):
                text = "".join(SHOWN[glyph] for glyph, _ in cells)
                fragments.append((f"{names[colour & 0x0F]} bg:{names[colour >> 4]}", text))
            fragments.append(("", "\n"))
        return fragments[:-1]

    def mouse_handler(self, mouse_event: MouseEvent) -> None:
        button, sort = _BUTTONS.get(mouse_event.button), mouse_event.event_type
        if sort in _WHEEL:
            self.app.wheel(_WHEEL[sort])
        elif button:
            self.app.mouse(Mouse(_ACTIONS.get(sort, "drag"), *mouse_event.position, button))
        self.stirred.set()


def terminal_application(app: App) -> tuple[Application[None], asyncio.Event]:
    picture, bindings = _Picture(app), KeyBindings()

    def pressed(event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        app.now = time.monotonic()
        if key == Keys.ControlC:
            app.quit()
        else:
            app.key(key_name(key.value) if isinstance(key, Keys) else key)
        picture.stirred.set()

    # Each is named, or prompt_toolkit's own meaning of it would come first.
    for key in Keys:
        if key is Keys.Any or not key.value.startswith("<"):
            bindings.add(key, eager=key is not Keys.Any)(pressed)
    terminal: Application[None] = Application(
        Layout(Window(picture)),
        key_bindings=bindings,
        full_screen=True,
        mouse_support=True,
        color_depth=ColorDepth.from_env(),
    )
    terminal.ttimeoutlen = ESCAPE_SECONDS
    return terminal, picture.stirred


async def show_in_terminal(first: View) -> None:
    app = App()
    app.now = time.monotonic()
    app.push(first)
    terminal, stirred = terminal_application(app)
    running = asyncio.ensure_future(terminal.run_async())

    def hang_up() -> None:
        """Nobody is left to answer a question, but what can be saved is."""
        app.quit()
        app.views.clear()
        stirred.set()

    if sys.platform != "win32":
        for number in (signal.SIGHUP, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, hang_up)
    try:
        while app.running and not running.done():
            size = terminal.output.get_size()
            app.room = max(size.columns, COLUMNS), max(size.rows, ROWS)
            due = app.advance(time.monotonic())
            terminal.invalidate()
            await asyncio.sleep(SHORTEST_FRAME)
            timer = asyncio.get_running_loop().call_later(due - time.monotonic(), stirred.set)
            await stirred.wait()
            timer.cancel()
            stirred.clear()
    finally:
        if running.done():
            hang_up()
        if terminal.is_running and not running.done():
            terminal.exit()
        await running


def run_in_terminal(first: View) -> None:
    """Returns when the last view has closed."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise FileProblem("--terminal", "input and output must be a terminal")
    columns, rows = shutil.get_terminal_size()
    if columns < COLUMNS or rows < ROWS:
        raise FileProblem("--terminal", f"the terminal is {columns}x{rows}, and {COLUMNS}x{ROWS} is needed")
    asyncio.run(show_in_terminal(first))
