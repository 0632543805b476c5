"""Drawing the program editor, and finding the place in the text that a cell shows."""

from __future__ import annotations

from zztpp.editor.check import ERROR
from zztpp.editor.panel import LEFT, ROOM, clear_sidebar
from zztpp.editor.program.encoding import to_bytes
from zztpp.editor.program.state import ProgramEditor
from zztpp.oop.reader import Role
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import BLINK_SECONDS
from zztpp.ui.toolkit.dialogs import wrapped
from zztpp.ui.toolkit.layout import ZZT_SCREEN
from zztpp.ui.toolkit.sidebar import Buttons
from zztpp.ui.toolkit.styles import CHOSEN as KEY_CAP
from zztpp.ui.toolkit.styles import FIGURE, SIDEBAR, Frame
from zztpp.zzt.classic.language import read_line
from zztpp.zzt.display import text_window

TEXT_COLUMN = Frame.within(ZZT_SCREEN).text.left
BLUE, SELECTED, OVERFLOW, POPUP, CHOSEN, NUMBERS = 0x10, 0x30, 0x4E, 0x70, 0x0F, 0x17
COLOURS = {
    **dict.fromkeys((Role.MARK, Role.COMMAND), 0x0A),
    **dict.fromkeys((Role.KEYWORD, Role.COUNTER, Role.DIRECTION), 0x0F),
    **dict.fromkeys((Role.COLOUR, Role.KIND, Role.NUMBER, Role.MUSIC), 0x0B),
    **dict.fromkeys((Role.FLAG_SET, Role.FLAG_CLEARED, Role.FLAG_TESTED, Role.NAME, Role.BOUND), 0x0D),
    **dict.fromkeys((Role.LABEL, Role.SENT, Role.SENT_BARE, Role.ZAPPED), 0x0C),
    Role.COMMENT: 0x03,
    Role.TEXT: 0x0E,
}
UNREAD = 0x07
POPUP_ROWS, GUTTER = 6, 7
KEYS = {
    "escape": "Done",
    "f1": "Help",
    "f2": "Grow, shrink",
    "f10": "All commands",
    "tab": "Complete",
    "ctrl+z": "Undo",
    "ctrl+f": "Find",
    "ctrl+h": "Replace",
    "ctrl+a": "Character",
    "alt+p": "Preview text",
    "ctrl+t": "Play music",
    "f8": "Next warning",
    "alt+-": "Wrap sooner",
    "alt++": "Wrap later",
}
SHORT_KEYS = "escape", "f1", "f2", "f10", "ctrl+f", "alt+p"


def line_colours(line: str) -> bytearray:
    colours = bytearray([BLUE | UNREAD]) * len(line)
    for role, start, end, _ in read_line(to_bytes(line + "\n")).tokens:
        end = min(end, len(line))
        colours[start:end] = bytes([BLUE | COLOURS[role]]) * (end - start)
        if role is Role.TEXT:
            hidden = line.find(";", start) + 1 if line[start] == "!" else start + (line[start] == "$")
            colours[start:hidden] = bytes([BLUE | COLOURS[Role.LABEL]]) * (hidden - start)
            fits = start + text_window.LINE_ROOM if line[start] in "!$" else start + text_window.VISIBLE_WIDTH
            colours[fits:end] = bytes([OVERFLOW]) * (end - fits) if end > fits else colours[fits:end]
    return colours


class Page:
    def __init__(self, editor: ProgramEditor) -> None:
        self.editor, self.buttons = editor, Buttons()
        self.top = self.left = 0
        """The first row and column of the text that show."""

    @property
    def area(self) -> tuple[range, range]:
        if self.editor.fills_window:
            columns, rows = self.editor.app.room
            return range(GUTTER, columns), range(1, rows - 2)
        return range(TEXT_COLUMN, TEXT_COLUMN + text_window.VISIBLE_WIDTH + 1), range(
            text_window.TOP + 3, text_window.BOTTOM
        )

    def follow_cursor(self) -> None:
        (columns, rows), document = self.area, self.editor.script.document
        row, column = document.cursor_position_row, document.cursor_position_col
        self.top = max(min(self.top, row, max(document.line_count - len(rows), 0)), row - len(rows) + 1)
        self.left = 0 if column < len(columns) else max(min(self.left, column), column - len(columns) + 1)

    def place_at(self, column: int, row: int) -> tuple[int, int]:
        columns, rows = self.area
        return self.top + row - rows.start, max(self.left + column - columns.start, 0)

    def draw(self, screen: CellScreen) -> None:
        self.follow_cursor()
        self.buttons.places.clear()
        (self._draw_grown if self.editor.fills_window else self._draw_window)(screen)
        self._draw_text(screen)
        self._draw_completions(screen)

    def _status(self) -> list[str]:
        editor, document = self.editor, self.editor.script.document
        return [
            f"Line {document.cursor_position_row + 1}, col {document.cursor_position_col + 1}",
            f"{len(document.text):,} bytes",
            ("Overwrite" if editor.overwrite else "Insert")
            + (f", wrap {editor.wrap_width}" if editor.wrap_width else ""),
        ]

    def _warning(self) -> tuple[str, int]:
        """That of the cursor's line, or else the first."""
        faults = self.editor.faults
        fault = faults.get(self.editor.script.row) or next(iter(faults.values()), None)
        if fault is None:
            return "", SIDEBAR
        return f"Line {fault.line}: {fault.message}", 0x4F if fault.severity == ERROR else 0x6F

    def _draw_window(self, screen: CellScreen) -> None:
        text_window.TextWindow(self.editor.title, [""]).draw_whole(screen)
        screen.fill(
            range(text_window.INNER_LEFT, text_window.INNER_LEFT + text_window.INNER_WIDTH),
            self.area[1],
            text_window.TEXT,
        )
        clear_sidebar(screen, "Program")
        for row, line in enumerate(self._status(), start=2):
            screen.write(LEFT, row, line[:ROOM], FIGURE)
        for row, (key, label) in enumerate(KEYS.items(), start=6):
            self.buttons.draw(screen, LEFT, row, key, label, width=len("Alt+P"))
        text, colour = self._warning()
        for row, line in enumerate(wrapped(text, 47)[:2] if text else (), start=text_window.BOTTOM + 1):
            screen.write(text_window.LEFT, row, f" {line:<48}", colour)

    def _draw_grown(self, screen: CellScreen) -> None:
        screen.fill(range(screen.width), range(screen.height), text_window.TEXT)
        screen.write(
            0, 0, f" {'   '.join([self.editor.title, *self._status()])}".ljust(screen.width), KEY_CAP
        )
        text, colour = self._warning()
        screen.write(0, screen.height - 2, f" {text}".ljust(screen.width), colour)
        column = 1
        for key in SHORT_KEYS:
            self.buttons.draw(screen, column, screen.height - 1, key, KEYS[key].split()[0].strip(","))
            column = self.buttons.places[-1][0].stop + 2

    def _draw_text(self, screen: CellScreen) -> None:
        editor, script, (columns, rows) = self.editor, self.editor.script, self.area
        first, last = script.selection
        blinked = (editor.app.now - editor.last_input) // (2 * BLINK_SECONDS) % 2
        for number, row in zip(range(self.top, script.document.line_count), rows, strict=False):
            line, start = script.document.lines[number], script.line_span(number)[0]
            glyphs, colours = to_bytes(line) + b" ", line_colours(line) + bytes([text_window.TEXT])
            for at, column in zip(range(self.left, len(glyphs)), columns, strict=False):
                colour = SELECTED if first <= start + at < last else colours[at]
                is_cursor = start + at == script.cursor and not blinked
                screen.put(column, row, glyphs[at], KEY_CAP if is_cursor else colour)
            if editor.fills_window:
                screen.write(0, row, f"{number + 1:>4}", NUMBERS)
            if fault := editor.faults.get(number):
                screen.write(columns.start - 2, row, "!", 0x4F if fault.severity == ERROR else 0x6F)
            elif number == script.row:
                screen.write(columns.start - 2, row, "»", text_window.MARKER)

    def _draw_completions(self, screen: CellScreen) -> None:
        editor, (columns, rows) = self.editor, self.area
        first = max(editor.completion_index - POPUP_ROWS + 1, 0)
        shown = editor.completions[first : first + POPUP_ROWS]
        if shown:
            width = max(len(completion.text) for completion in shown) + 2
            column = (
                columns.start
                + editor.script.document.cursor_position_col
                - self.left
                + shown[0].start_position
            )
            row = rows.start + editor.script.row - self.top
            top = row + 1 if row + len(shown) < screen.height - 1 else row - len(shown)
            for index, completion in enumerate(shown):
                colour = CHOSEN if first + index == editor.completion_index else POPUP
                screen.write(column - 1, top + index, f" {completion.text}".ljust(width), colour)
