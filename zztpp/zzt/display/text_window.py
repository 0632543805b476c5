"""How a text window looks. Our own dialogs are drawn the same way, in the standard layout."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from zztpp.tiles import CellScreen
from zztpp.tiles.arithmetic import divide
from zztpp.zzt.state.screen_layout import WindowLayout
from zztpp.zzt.state.window_text import WindowText

FRAME, TEXT, HEADING, MARKER, ARROW, ADVICE = 0x0F, 0x1E, 0x1F, 0x1C, 0x1D, 0x1A
ADVICE_LINE = -4
"""A window that shows a file says how to read it, so far above its first line."""

# The standard layout is that of ZZT 3.2. Rules use their ruleset's layout, and never these numbers.
LEFT, TOP, BOTTOM, INNER_WIDTH, LINE_ROOM = 5, 3, 21, 45, 50
STANDARD_WINDOW = WindowLayout(LEFT, TOP, BOTTOM, INNER_WIDTH, first_dot=11, longest_line=LINE_ROOM)


class FrameRows(NamedTuple):
    """The four sorts of row that a frame is made of."""

    top: str
    divider: str
    sides: str
    bottom: str

    @classmethod
    def around(cls, inner_width: int) -> FrameRows:
        rule, gap = "═" * inner_width, " " * inner_width
        return cls(f"╞╤{rule}╤╡", f" ╞{rule}╡ ", f" │{gap}│ ", f"╞╧{rule}╧╡")


def draw_frame(
    screen: CellScreen, top: int = TOP, bottom: int = BOTTOM, layout: WindowLayout = STANDARD_WINDOW
) -> None:
    """Draw an empty frame of the layout's width, from one row to another."""
    rows = FrameRows.around(layout.inner_width)
    for row in range(top + 1, bottom):
        screen.write(layout.left, row, rows.sides, FRAME)
    screen.write(layout.left, top, rows.top, FRAME)
    screen.write(layout.left, bottom, rows.bottom, FRAME)


@dataclass(eq=False, repr=False)
class TextWindow(WindowText):
    """A window's text, which can draw itself."""

    layout: WindowLayout = STANDARD_WINDOW

    def draw_whole(self, screen: CellScreen) -> None:
        layout = self.layout
        draw_frame(screen, layout.top, layout.bottom, layout)
        screen.write(layout.left, layout.top + 2, FrameRows.around(layout.inner_width).divider, FRAME)
        self.draw(screen)

    def draw(self, screen: CellScreen, title: str | None = None) -> None:
        """Draw what is inside the frame, perhaps under another title."""
        layout, title = self.layout, self.title if title is None else title
        current_row = layout.current_row
        for row in layout.text_rows:
            self._draw_row(screen, row, self.line + row - current_row)
        screen.write(layout.inner_left, layout.top + 1, " " * layout.inner_width, TEXT)
        screen.write(self._column_to_centre(title), layout.top + 1, title, TEXT)

    def _column_to_centre(self, text: str) -> int:
        return self.layout.left + divide(len(self.layout.covered_columns) - len(text), 2)

    def _draw_row(self, screen: CellScreen, row: int, number: int) -> None:
        left, width = self.layout.inner_left, self.layout.inner_width
        if number == self.line:
            screen.write(left, row, "»" + " " * (width - 2) + "«", MARKER)
        else:
            screen.write(left, row, " " * width, TEXT)
        if 1 <= number <= len(self.lines):
            self._draw_line(screen, row, self.lines[number - 1], left)
        elif number in (0, len(self.lines) + 1):
            dots = " " * (self.layout.first_dot - left) + "•    " * (width // 5)
            screen.write(left, row, dots[:width], TEXT)
        elif self.shows_file and number == ADVICE_LINE:
            screen.write(left + 3, row, "Use            to view text.", ADVICE)
            screen.write(left + 7, row, "↑ ↓, Enter", HEADING)

    def _draw_line(self, screen: CellScreen, row: int, line: str, left: int) -> None:
        # QUIRK(long_lines_stain_the_board): nothing is clipped, and closing puts back only the frame's area.
        caption = line[line.find(";") + 1 :]
        if line.startswith("$"):
            screen.write(self._column_to_centre(line), row, line[1:], HEADING)
        elif line.startswith("!"):
            screen.write(left + 4, row, "►", ARROW)
            screen.write(left + 7, row, caption, HEADING)
        elif line.startswith(":"):
            screen.write(left + 2, row, caption, HEADING)
        else:
            screen.write(left + 2, row, line, TEXT)
