"""The program editor: its state, typing, completion and the mouse."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from math import inf
from pathlib import Path

from prompt_toolkit.completion import CompleteEvent, Completion

from zztpp.editor.check.programs import Fault
from zztpp.editor.program.commands import KEYS
from zztpp.editor.program.completion import ProgramCompleter
from zztpp.editor.program.context import Surroundings
from zztpp.editor.program.encoding import admitted
from zztpp.editor.program.page import Page
from zztpp.editor.program.script import Script
from zztpp.editor.program.wrapping import wrap
from zztpp.formats.board import LONGEST_PROGRAM
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.zzt.display.text_window import VISIBLE_WIDTH
from zztpp.zzt.sound.music import MUSIC_PRIORITY, Sound

WHEEL_LINES = 3
POLL_SECONDS = 0.01
CHECK_DELAY = 0.05
"""A key is shown first, and its warnings this much later."""


class ProgramEditor(View):
    """`keep` gets the program after every change. With no `surroundings`, nothing is warned of."""

    see_through = copies = True
    script: Script
    page: Page

    def __init__(
        self,
        title: str,
        program: bytes,
        keep: Callable[[bytes], object],
        folder: Path,
        room: int = LONGEST_PROGRAM,
        surroundings: Surroundings | None = None,
    ) -> None:
        self.title, self.keep, self.folder, self.surroundings = title, keep, folder, surroundings
        self.script, self.page = Script(program, room), Page(self)
        self.completer = ProgramCompleter(surroundings or Surroundings())
        self.completions: list[Completion] = []
        self.choice, self._chose = 0, False
        self.overwrite, self.width, self.sought = False, VISIBLE_WIDTH, ""
        self.save_world: Callable[[], object] = tuple
        self.music: deque[tuple[int, bytes]] = deque()
        self.touched, self._dragging = 0.0, False
        self._kept = program
        self.faults: dict[int, Fault] = {}
        """By row; an error before a warning."""
        self._checked: bytes | None = None

    def opened(self) -> None:
        self.touched = self.app.now

    def find_faults(self) -> None:
        if self.surroundings and self._checked != self._kept:
            self.faults = {}
            for fault in sorted(self.surroundings.faults(self._kept)):
                self.faults.setdefault(fault.line - 1, fault)
        self._checked = self._kept

    def settle(self) -> None:
        if (program := self.script.program) != self._kept:
            self._kept = program
            self.keep(program)

    def draw(self, screen: CellScreen) -> None:
        self.page.draw(screen)

    def type(self, text: str) -> None:
        script = self.script
        start, end = script.selection
        if self.overwrite and start == end:
            end += min(len(text), len(script.document.current_line_after_cursor))
        script.replace(start, end, text, run="typing")
        wrap(script, self.width)

    def complete(self, asked: bool) -> None:
        """Unasked, nothing is offered before a word is begun or once it is whole."""
        document = self.script.document
        found = list(self.completer.get_completions(document, CompleteEvent(not asked, asked)))
        unwanted = (
            any(-c.start_position in (0, len(c.text)) for c in found) or document.current_char.isalnum()
        )
        self.completions, self.choice, self._chose = found if asked or not unwanted else [], 0, asked

    def _accept(self, completion: Completion) -> None:
        self.script.replace(
            self.script.cursor + completion.start_position, self.script.cursor, completion.text
        )
        if completion.text.endswith(":"):
            self.complete(asked=True)

    def _choosing(self, key: str) -> bool:
        offered, self.completions = self.completions, []
        if offered and key in ("up", "down"):
            self.choice = (self.choice + (1 if key == "down" else -1)) % len(offered)
            self.completions, self._chose = offered, True
        elif offered and (key == "tab" or (key == "enter" and self._chose)):
            self._accept(offered[self.choice])
        else:
            return bool(offered) and key == "escape"
        return True

    @property
    def takes_text(self) -> bool:
        return True

    def key(self, key: str) -> None:
        self.touched = self.app.now
        self.app.hush()
        if self._stop_music() or self._choosing(key):
            return
        if len(key) == 1:
            self.type(admitted(key))
            self.complete(asked=False)
        else:
            KEYS.run(key, self)

    def _stop_music(self) -> bool:
        was_playing = bool(self.music)
        self.music.clear()
        self.app.audio.silence()
        return was_playing

    def advance(self, now: float) -> float:
        if self.music and not self.app.audio.playing:
            row, notes = self.music.popleft()
            self.script.go_to(row)
            self.app.audio.offer(Sound(MUSIC_PRIORITY, notes))
        if now >= self.touched + CHECK_DELAY:
            self.find_faults()
        return now + POLL_SECONDS if self.music or self._checked != self._kept else inf

    def wheel(self, lines: int) -> None:
        self.completions = []
        self.script.go_to(self.script.row + lines * WHEEL_LINES, self.script.document.cursor_position_col)

    def mouse(self, mouse: Mouse) -> None:
        columns, rows = self.page.area
        if key := self.page.buttons.pressed(mouse):
            self.key(key)
            return
        if mouse.action == "press":
            self._dragging = mouse.row in rows and columns.start - 2 <= mouse.column < columns.stop
            self.completions, self.touched = [], self.app.now
        if self._dragging and mouse.action in ("press", "drag"):
            selecting = mouse.action == "drag" or "shift+" in mouse.modifiers
            self.script.go_to(*self.page.place_at(mouse.column, mouse.row), selecting)
