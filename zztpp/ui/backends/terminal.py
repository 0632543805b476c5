"""The terminal back end. Only glyphs of code page 437 and colours reach it, never a user's bytes."""

from __future__ import annotations

import asyncio
import os
import shutil
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import Any, Literal

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.output.vt100 import Vt100_Output

from zztpp.interruption import Interruption
from zztpp.storage.files import FileProblem
from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.toolkit.app import App, Mouse, View
from zztpp.ui.toolkit.layout import COLUMNS, ROWS
from zztpp.ui.toolkit.showing.shown_screen import RIGHT_HALF
from zztpp.ui.toolkit.shutdown import HANG_UP, keeping_work

from .keyboard_layouts import latin_for
from .terminal_keys import FOCUS_REPORTS, backspace_is_ctrl_h, is_keyboard_key, key_name

SHOWN = GLYPHS.replace("\0", " ").replace("\xa0", " ")
_CARRIED_ON = {
    **{block: block for block in "░▒▓█▄▀"},
    **dict.fromkeys("─┌└├┬┴┼╓╙╟╥╨╫", "─"),
    **dict.fromkeys("═╔╚╠╦╩╬╒╘╞╤╧╪", "═"),
}
_HALF_BLOCKS = {"▌": "█ ", "▐": " █"}
WIDE = [_HALF_BLOCKS.get(glyph, glyph + _CARRIED_ON.get(glyph, " ")) for glyph in SHOWN]
"""The two cells of each wide character. A terminal cannot stretch one, but walls and lines still join up."""
FEWEST_ROWS = ROWS - 1
"""Most terminals open with 24 rows."""
REPORT_FOCUS, STOP_REPORTING_FOCUS = "\x1b[?1004h", "\x1b[?1004l"
ESCAPE_SECONDS, SHORTEST_FRAME = 0.05, 1 / 60
_BUTTONS: dict[MouseButton, Literal["left", "right"]] = {MouseButton.LEFT: "left", MouseButton.RIGHT: "right"}
_ACTIONS: dict[MouseEventType, Literal["press", "drag", "release"]] = {
    MouseEventType.MOUSE_DOWN: "press",
    MouseEventType.MOUSE_UP: "release",
}
_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}


def styled_text(app: App) -> StyleAndTextTuples:
    """Return the screen as runs of text in one colour."""
    fragments: StyleAndTextTuples = []
    names = [f"#{bytes(rgb).hex()}" for rgb in app.looks.rgb]
    for row in app.screen().cells(app.blinked_off).tolist():
        for colour, cells in groupby(row, key=lambda cell: cell[1]):
            text = "".join(
                WIDE[glyph][part == RIGHT_HALF] if part else SHOWN[glyph] for glyph, _, part in cells
            )
            fragments.append((f"{names[colour & 0x0F]} bg:{names[colour >> 4]}", text))
        fragments.append(("", "\n"))
    return fragments[:-1]


class Terminal(FormattedTextControl):
    """Shows an App through prompt_toolkit.

    prompt_toolkit's callbacks only queue input, and `run` hands it on. So an exception in a view comes out
    of `run`, instead of being printed by the event loop while the program carries on.
    """

    def __init__(self, app: App, ctrl_h_erases: bool) -> None:
        super().__init__(show_cursor=False, focusable=True)
        self.app, self._ctrl_h_erases = app, ctrl_h_erases
        self._inputs: deque[Callable[[], None]] = deque()
        self._stirred = asyncio.Event()
        self._failure: BaseException | None = None
        bindings = KeyBindings()
        # Each is named, or prompt_toolkit's own meaning of it would come first.
        for key in Keys:
            if key is Keys.Any or is_keyboard_key(key):
                bindings.add(key, eager=key is not Keys.Any)(self._pressed)
        bindings.add(Keys.BracketedPaste)(lambda event: self._queue(partial(app.paste, event.data)))
        self._application: Application[None] = Application(
            Layout(Window(self)),
            key_bindings=bindings,
            full_screen=True,
            mouse_support=True,
            color_depth=ColorDepth.from_env(),
        )
        self._application.ttimeoutlen = ESCAPE_SECONDS

    def _queue(self, action: Callable[[], None]) -> None:
        self._inputs.append(action)
        self._stirred.set()

    def _pressed(self, event: KeyPressEvent) -> None:
        press = event.key_sequence[0]
        if not is_keyboard_key(press.key):
            return
        if name := key_name(press, self._application.key_processor.input_queue, self._ctrl_h_erases):
            self._queue(partial(self._key, name))

    def _key(self, name: str) -> None:
        if name in FOCUS_REPORTS.values():
            self.app.has_focus = name == FOCUS_REPORTS["I"]
        elif name == "ctrl+c" and not any(view.copies for view in self.app.views):
            self.app.quit()
        elif len(name) == 1:
            self.app.type(name, latin_for(name))
        else:
            self.app.key(name)

    def mouse_handler(self, mouse_event: MouseEvent) -> None:
        button, sort = _BUTTONS.get(mouse_event.button), mouse_event.event_type
        if sort in _WHEEL:
            self._queue(partial(self.app.wheel, _WHEEL[sort]))
        elif button:
            mouse = Mouse(_ACTIONS.get(sort, "drag"), *mouse_event.position, button)
            self._queue(partial(self.app.mouse, mouse))
        elif sort is MouseEventType.MOUSE_MOVE:
            self._queue(partial(self.app.mouse, Mouse("move", *mouse_event.position, "")))

    def _note_failure(self, _loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        self._failure = self._failure or context.get("exception")

    async def run(self, interruption: Interruption) -> None:
        """Run until the last view has closed, a signal has come or the terminal has hung up."""
        asyncio.get_running_loop().set_exception_handler(self._note_failure)
        showing = asyncio.ensure_future(
            self._application.run_async(set_exception_handler=False, handle_sigint=False)
        )
        try:
            await asyncio.sleep(0)  # It starts here, and can be told to exit from now on.
            self._send(REPORT_FOCUS)
            while self.app.running and not (interruption or self._failure or showing.done()):
                await self._wait(self._frame())
        finally:
            if self._application.future and not self._application.future.done():
                self._application.exit()
            (outcome,) = await asyncio.gather(showing, return_exceptions=True)
            self._send(STOP_REPORTING_FOCUS)
        failure = self._failure or outcome
        if isinstance(failure, EOFError | OSError):
            interruption.signal_number = interruption.signal_number or HANG_UP
            # Python would try the lost terminal again when it flushes on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._application.output.fileno())
        elif failure:
            raise failure

    def _send(self, sequence: str) -> None:
        output = self._application.output
        if isinstance(output, Vt100_Output):
            with suppress(OSError):  # A terminal that has hung up is noticed by its input.
                output.write_raw(sequence)
                output.flush()

    def _frame(self) -> float:
        """Hand on the input, let time pass and show the result. Return when the next frame is due."""
        app, size = self.app, self._application.output.get_size()
        app.now, app.room = time.monotonic(), (max(size.columns, COLUMNS), max(size.rows, FEWEST_ROWS))
        while self._inputs:
            self._inputs.popleft()()
        due = app.advance(time.monotonic())
        if app.running:
            self.text = styled_text(app)
            self._application.invalidate()
        return due

    async def _wait(self, until: float) -> None:
        await asyncio.sleep(SHORTEST_FRAME)
        timer = asyncio.get_running_loop().call_later(until - time.monotonic(), self._stirred.set)
        await self._stirred.wait()
        timer.cancel()
        self._stirred.clear()


async def show_in_terminal(first: View, ctrl_h_erases: bool = False) -> None:
    app = App()
    with keeping_work(app) as interruption:
        app.now = time.monotonic()
        app.push(first)
        await Terminal(app, ctrl_h_erases).run(interruption)


def run_in_terminal(first: View) -> None:
    """Run until the last view has closed. Raise Interrupted if a signal ends it first."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise FileProblem("--terminal", "input and output must be a terminal")
    columns, rows = shutil.get_terminal_size()
    if columns < COLUMNS or rows < FEWEST_ROWS:
        needed = f"{COLUMNS}x{FEWEST_ROWS}"
        raise FileProblem("--terminal", f"the terminal is {columns}x{rows}, and {needed} is needed")
    asyncio.run(show_in_terminal(first, backspace_is_ctrl_h()))
