"""How the toolkit looks: its colours, the frame of a dialog, and the styles that a list can be drawn in."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.tiles import CellScreen

from .layout import COLUMNS, ROWS, Rect, clamp

# A colour is a text attribute. These are for sidebars and full lists, whose background is blue.
TEXT, HEADING, LINK, DIM, GOOD, BAD, RULE = 0x1F, 0x1E, 0x1B, 0x17, 0x1A, 0x1C, 0x19
SIDEBAR, LABEL, FIGURE = TEXT, HEADING, LINK
CHOSEN, LIT = 0x70, 0x2F
CAPS = 0x70, 0x30
"""ZZT's key caps are grey and cyan by turns."""
# Dialogs look like ZZT's text window, which has yellow text and white headings.
DIALOG_TEXT, DIALOG_HEADING, FRAME, ADVICE, SCROLL_ARROW = 0x1E, 0x1F, 0x0F, 0x1A, 0x1D

DIALOG_LEFT, DIALOG_WIDTH, DIALOG_MARGIN = 5, 49, 3
"""Where ZZT's text window stands on a screen of 80x25. The margin is above and below it."""
DIALOG_TEXT_WIDTH, DIALOG_LINES, FRAME_AND_TITLE_ROWS = 42, 15, 4
MOST_DIALOG_GROWTH = 24
"""Columns. A wider list would be hard to read across."""


class Frame(NamedTuple):
    """The frame of a dialog."""

    outside: Rect

    @classmethod
    def within(cls, area: Rect, height: int = 0, widens: bool = False) -> Frame:
        """Place a frame where ZZT has its text window. With no `height`, it is as tall as the area allows."""
        spare = area.width - COLUMNS
        growth = clamp(spare // 2, 0, MOST_DIALOG_GROWTH) if widens else 0
        left = max(DIALOG_LEFT + (spare - growth) // 2, 0)
        width = min(DIALOG_WIDTH + growth, area.width)
        margin = DIALOG_MARGIN if area.height >= ROWS else 0
        height = height or area.height - 2 * margin
        return cls(Rect(left, max((area.height - height) // 2, 0), width, height))

    @property
    def inside(self) -> Rect:
        return self.outside.inset(2, 1, 2, 1)

    @property
    def text(self) -> Rect:
        """The part of the inside that holds text. The rest is a margin for markers."""
        return self.inside.inset(left=2, right=1)

    def draw(self, screen: CellScreen, title: str | None = None, footer: str = "") -> None:
        """Draw the frame and clear it. A title takes two rows, and a footer is set in the bottom edge."""
        outside, inside = self.outside, self.inside
        bar = "═" * inside.width
        screen.write(outside.left, outside.top, f"╞╤{bar}╤╡", FRAME)
        for row in inside.rows:
            screen.write(outside.left, row, " │" + " " * inside.width + "│ ", FRAME)
        screen.write(outside.left, outside.bottom - 1, f"╞╧{bar}╧╡", FRAME)
        inside.fill(screen, DIALOG_TEXT)
        if title is not None:
            title = title[: self.text.width]
            screen.write(outside.left + (outside.width + 1 - len(title)) // 2, inside.top, title, DIALOG_TEXT)
            screen.write(outside.left, inside.top + 1, f" ╞{bar}╡ ", FRAME)
        if footer:
            screen.write(self.text.left - 1, outside.bottom - 1, f" {footer} ", FRAME)


class Surround(NamedTuple):
    """What a style is told, so that it can draw all of a list but its lines. Lines count from 0."""

    title: str
    footer: str
    length: int
    first: int
    """The line in the top row. It is below 0 if the list starts further down."""
    cursor: int
    """The line under the cursor."""


def centred(index: int, count: int, height: int) -> int:
    """Return the top line that puts line `index` as near the middle as leaves no row empty."""
    return clamp(index - height // 2, 0, count - height)


class ListStyle:
    """A list with a title bar and nothing else, for a pane. The other styles say how they differ from it."""

    wheel_lines = 1
    """How far one notch of the wheel moves."""

    def outline(self, area: Rect, length: int) -> Rect:
        """Return the part of its view that a list of this many lines covers. A click outside closes the list.

        The other methods are given this as their `area`.
        """
        return area

    def body(self, area: Rect) -> Rect:
        """Return the rectangle that the lines are written in."""
        return area.inset(left=2, top=1, right=1)

    def heading_row(self, area: Rect) -> int | None:
        """Return the row for the headings of columns, if the style has one."""
        return None

    def key_row(self, area: Rect) -> int | None:
        """Return the row that shows the list's keys, if the style has one."""
        return None

    def scrolled(self, first: int, index: int, count: int, height: int) -> int:
        """Return the line for the top row. This style scrolls as little as keeps the cursor in view."""
        return clamp(clamp(first, index + 1 - height, index), 0, count - height)

    def draw(self, screen: CellScreen, area: Rect, surround: Surround) -> None:
        area.fill(screen, TEXT)
        screen.write(0, 0, surround.title.center(area.width), CHOSEN)
        self.draw_markers(screen, self.body(area), surround, HEADING)

    def draw_markers(self, screen: CellScreen, body: Rect, surround: Surround, arrow_colour: int) -> None:
        """Mark the cursor's line, and show whether there is more above and below."""
        screen.write(body.left - 2, body.top + surround.cursor - surround.first, "»", BAD)
        if surround.first > 0:
            screen.write(body.right, body.top, "▲", arrow_colour)
        if surround.first + body.height < surround.length:
            screen.write(body.right, body.bottom - 1, "▼", arrow_colour)


class FullStyle(ListStyle):
    """A list that fills the window, with headings above it and its keys along the foot."""

    wheel_lines = 3

    def body(self, area: Rect) -> Rect:
        return area.inset(2, 2, 1, 2)

    def heading_row(self, area: Rect) -> int:
        return 1

    def key_row(self, area: Rect) -> int:
        return area.height - 1


class FormStyle(ListStyle):
    """A dialog that fills from the top and scrolls only if it must, so that a short list is seen whole."""

    widens = True

    def rows_wanted(self, length: int) -> int:
        return length

    def outline(self, area: Rect, length: int) -> Rect:
        """In a large window it grows beyond the size of ZZT's text window, but no taller than it needs."""
        tallest = Frame.within(area).outside.height
        height = max(self.rows_wanted(length), DIALOG_LINES) + FRAME_AND_TITLE_ROWS
        return Frame.within(area, min(height, tallest), self.widens).outside

    def body(self, area: Rect) -> Rect:
        return Frame(area).text.inset(top=2)

    def scrolled(self, first: int, index: int, count: int, height: int) -> int:
        return centred(index, count, height)

    def draw(self, screen: CellScreen, area: Rect, surround: Surround) -> None:
        Frame(area).draw(screen, surround.title, surround.footer)
        self.draw_markers(screen, self.body(area), surround, SCROLL_ARROW)


class WindowStyle(FormStyle):
    """A dialog like ZZT's text window: the cursor stays in the middle, and the lines move past it."""

    def rows_wanted(self, length: int) -> int:
        return 2 * length - 1  # With this many, all lines are in view wherever the cursor is.

    def scrolled(self, first: int, index: int, count: int, height: int) -> int:
        return index - height // 2

    def draw_markers(self, screen: CellScreen, body: Rect, surround: Surround, arrow_colour: int) -> None:
        left, width, row_of_line_0 = body.left - 2, body.width + 3, body.top - surround.first
        screen.write(left, row_of_line_0 + surround.cursor, "»" + " " * (width - 2) + "«", BAD)
        for row in (row_of_line_0 - 1, row_of_line_0 + surround.length):
            if row in body.rows:
                screen.write(left, row, "    •" * (width // 5), DIALOG_TEXT)


class PageStyle(WindowStyle):
    """A text window for lines that are wrapped already, and so would gain nothing from a wider frame."""

    widens = False
