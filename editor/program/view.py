"""The program editor's view: it sends keys and clicks to the editor's state, and plays its music."""

from __future__ import annotations

from math import inf

from zztpp.editor.program.commands import KEYS
from zztpp.editor.program.encoding import admitted
from zztpp.editor.program.page import Page
from zztpp.editor.program.state import ProgramEditor
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.ui.zzt.pc_speaker import speaker_of
from zztpp.zzt.sound.music import MUSIC_PRIORITY, Sound

WHEEL_LINES = 3
POLL_SECONDS = 0.01
CHECK_DELAY = 0.05
"""A key press is drawn at once, and the program is checked this many seconds later."""


class ProgramView(View):
    see_through = copies = True

    def __init__(self, editor: ProgramEditor) -> None:
        self.editor, self.page = editor, Page(editor)
        self._dragging = False

    def settle(self) -> None:
        self.editor.report_change()
        self.fills_window = self.editor.fills_window
        if self.editor.finished:
            self.close()

    def draw(self, screen: CellScreen) -> None:
        self.page.draw(screen)

    @property
    def takes_text(self) -> bool:
        return True

    def key(self, key: str) -> None:
        editor = self.editor
        editor.last_input, editor.visible_rows = self.app.now, len(self.page.area[1])
        self.app.hush()
        if self._stop_music() or self._completion_key(key):
            return
        if len(key) == 1:
            editor.type(admitted(key))
            editor.complete(asked=False)
        else:
            KEYS.run(key, editor)

    def _completion_key(self, key: str) -> bool:
        """Say whether the list of completions took the key. Any key but Up and Down closes the list."""
        editor = self.editor
        offered, editor.completions = editor.completions, []
        if not offered:
            return False
        if key in ("up", "down"):
            step = 1 if key == "down" else -1
            editor.completion_index = (editor.completion_index + step) % len(offered)
            editor.completions, editor.enter_completes = offered, True
        elif key == "tab" or (key == "enter" and editor.enter_completes):
            editor.accept_completion(offered[editor.completion_index])
        else:
            return key == "escape"
        return True

    def _stop_music(self) -> bool:
        """Stop the music, and say whether any was playing."""
        was_playing = bool(self.editor.music)
        self.editor.music.clear()
        self.app.audio.silence()
        return was_playing

    def advance(self, now: float) -> float:
        editor = self.editor
        if editor.music and not self.app.audio.playing:
            row, notes = editor.music.popleft()
            editor.script.go_to(row)
            speaker_of(self.app.audio).offer(Sound(MUSIC_PRIORITY, notes))
        if now >= editor.last_input + CHECK_DELAY:
            editor.find_faults()
        return now + POLL_SECONDS if editor.music or editor.needs_check else inf

    def wheel(self, lines: int) -> None:
        script = self.editor.script
        self.editor.completions = []
        script.go_to(script.row + lines * WHEEL_LINES, script.document.cursor_position_col)

    def mouse(self, mouse: Mouse) -> None:
        columns, rows = self.page.area
        if key := self.page.buttons.pressed(mouse):
            self.key(key)
            return
        if mouse.action == "press":
            self._dragging = mouse.row in rows and columns.start - 2 <= mouse.column < columns.stop
            self.editor.completions, self.editor.last_input = [], self.app.now
        if self._dragging and mouse.action in ("press", "drag"):
            selecting = mouse.action == "drag" or "shift+" in mouse.modifiers
            self.editor.script.go_to(*self.page.place_at(mouse.column, mouse.row), selecting)
