"""The program editor's view: it sends keys and clicks to the editor's state, and plays its music."""

from __future__ import annotations

from math import inf

from zztpp.editor.program.commands import KEYS
from zztpp.editor.program.state import ProgramEditor
from zztpp.editor.program.text_pane import TextPane, fault_colour
from zztpp.oop.encoding import to_program_text
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.ui.toolkit.dialogs import wrapped
from zztpp.ui.toolkit.layout import COLUMNS
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import CHOSEN, DIALOG_TEXT, FIGURE, SIDEBAR, Frame
from zztpp.ui.zzt.pc_speaker import speaker_of
from zztpp.zzt.sound.music import MUSIC_PRIORITY, Sound

SIDEBAR_KEYS = (
    "escape f1 f2 f10 tab ctrl+z ctrl+f ctrl+h ctrl+g alt+r ctrl+a alt+p ctrl+t alt+m f8 alt+- alt++"
)
BAR_KEYS = "escape f1 f2 f10 tab ctrl+f alt+p"
"""These are shown along the foot when the view fills the window, and has no sidebar."""
COMPLETION, CHOSEN_COMPLETION = 0x70, 0x0F
DOCKING_COLUMNS, DOCKED_WIDTH, WARNING_ROWS = 20, 52, 3
COMPLETIONS_SHOWN = 6
WHEEL_LINES = 3
POLL_SECONDS = 0.01
CHECK_DELAY = 0.05
"""A key press is drawn at once, and the program is checked this many seconds later."""


class ProgramView(View):
    """A program in a frame like ZZT's text window with a sidebar, or filling the whole window."""

    see_through = copies = True

    def __init__(self, editor: ProgramEditor) -> None:
        self.editor, self.pane, self.sidebar = editor, TextPane(editor), Sidebar()
        self.fills_window = editor.fills_window
        self._dragging = False

    def settle(self) -> None:
        self.editor.report_change()
        self.fills_window = self.editor.fills_window
        if self.editor.finished:
            self.close()

    @property
    def _is_docked(self) -> bool:
        return self.area.width >= COLUMNS + DOCKING_COLUMNS

    @property
    def _frame(self) -> Frame:
        """In a large window it stands beside the sidebar, which leaves more of the board in sight."""
        if not self._is_docked:
            return Frame.within(self.area)
        _, strip = self.area.inset(right=self.sidebar.width).split_right(DOCKED_WIDTH)
        return Frame(strip.inset(top=1, bottom=WARNING_ROWS))

    def _place_pane(self) -> None:
        if self.fills_window:
            self.pane.put_at(self.area.inset(top=1, bottom=2))
        else:
            self.pane.put_at(self._frame.inside.inset(top=2))
        self.pane.shows_numbers = self.fills_window
        self.editor.visible_rows = self.pane.bounds.height

    def draw(self, screen: CellScreen) -> None:
        self._place_pane()
        if self.fills_window:
            self._draw_bars(screen)
        else:
            self._draw_frame(screen)
            self._draw_sidebar(screen)
        self.pane.draw_in_place(screen)
        self._draw_completions(screen)

    def _status(self) -> list[str]:
        editor, document = self.editor, self.editor.script.document
        typing = "Overwrite" if editor.overwrite else "Insert"
        return [
            f"Line {document.cursor_position_row + 1}, col {document.cursor_position_col + 1}",
            f"{len(document.text):,} bytes",
            f"{typing}, wrap {editor.wrap_width}" if editor.wrap_width else typing,
        ]

    def _warning(self) -> tuple[str, int]:
        """Return the text and colour for the fault on the cursor's line, or else for the first fault."""
        faults = self.editor.faults
        fault = faults.get(self.editor.script.row) or next(iter(faults.values()), None)
        return (f"Line {fault.line}: {fault.message}", fault_colour(fault)) if fault else ("", SIDEBAR)

    def _draw_frame(self, screen: CellScreen) -> None:
        frame = self._frame
        frame.draw(screen, self.editor.title)
        if self._is_docked:
            frame.outside._replace(top=frame.outside.bottom, height=WARNING_ROWS).fill(screen, 0)
        text, colour = self._warning()
        if text:
            outside = frame.outside
            for row, line in enumerate(wrapped(text, outside.width - 2)[:WARNING_ROWS], start=outside.bottom):
                screen.write(outside.left, row, f" {line}".ljust(outside.width), colour)

    def _draw_sidebar(self, screen: CellScreen) -> None:
        self.sidebar.begin(screen, "Program")
        for line in ("", *self._status(), ""):
            self.sidebar.line(line, FIGURE)
        self.sidebar.keys(KEYS.buttons(self.editor, SIDEBAR_KEYS), aligned=True)

    def _draw_bars(self, screen: CellScreen) -> None:
        """Draw the status along the top, and the warning and the keys along the foot."""
        self.area.fill(screen, DIALOG_TEXT)
        status = "   ".join([self.editor.title, *self._status()])
        screen.write(0, 0, f" {status}".ljust(screen.width), CHOSEN)
        text, colour = self._warning()
        screen.write(0, screen.height - 2, f" {text}".ljust(screen.width), colour)
        buttons = KEYS.buttons(self.editor, BAR_KEYS)
        one_word_each = (button._replace(label=button.label.split()[0].strip(",")) for button in buttons)
        self.sidebar.buttons.draw_bar(screen, screen.height - 1, one_word_each)

    def _draw_completions(self, screen: CellScreen) -> None:
        """List the completions under the word that is being typed, or above it if there is no room."""
        editor = self.editor
        first = max(editor.completion_index - COMPLETIONS_SHOWN + 1, 0)
        shown = editor.completions[first : first + COMPLETIONS_SHOWN]
        if not shown:
            return
        column, row = self.pane.cursor_cell()
        word_column = self.pane.bounds.left + column + shown[0].start_position
        row += self.pane.bounds.top
        top = row + 1 if row + len(shown) < screen.height - 1 else row - len(shown)
        width = max(len(completion.text) for completion in shown) + 2
        for offset, completion in enumerate(shown):
            colour = CHOSEN_COMPLETION if first + offset == editor.completion_index else COMPLETION
            screen.write(word_column - 1, top + offset, f" {completion.text}".ljust(width), colour)

    @property
    def takes_text(self) -> bool:
        return True

    def key(self, key: str) -> None:
        editor = self.editor
        editor.last_input = self.app.now
        self._place_pane()
        self.app.hush()
        if self._stop_music() or self._completion_key(key):
            return
        if len(key) == 1:
            editor.type(to_program_text(key))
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
        if key := self.sidebar.pressed(mouse):
            self.key(key)
            return
        if mouse.action == "press":
            self._dragging = self.pane.bounds.contains(mouse.column, mouse.row)
            self.editor.completions, self.editor.last_input = [], self.app.now
        if self._dragging and mouse.action in ("press", "drag"):
            selecting = mouse.action == "drag" or "shift+" in mouse.modifiers
            in_pane = mouse.within(self.pane.bounds)
            self.editor.script.go_to(*self.pane.text_position(in_pane.column, in_pane.row), selecting)
