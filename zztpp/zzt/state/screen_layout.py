"""Where a game puts its board and its text window on the screen."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.tiles import Area, CellScreen


@dataclass(eq=False, repr=False)
class WindowLayout:
    """The frame starts in column `left`, and its first and last rows are `top` and `bottom`."""

    left: int
    top: int
    bottom: int
    inner_width: int
    """There are this many columns between the two sides of the frame."""
    first_dot: int
    """The dotted rules above and below the text start in this column."""
    longest_line: int
    """A title, or a line of a help file, is cut to this many characters."""

    @property
    def inner_left(self) -> int:
        return self.left + 2

    @property
    def covered_columns(self) -> range:
        """Closing the window puts these columns back as they were. They are one more than its frame."""
        return range(self.left, self.inner_left + self.inner_width + 3)

    @property
    def covered_rows(self) -> range:
        return range(self.top, self.bottom + 1)

    @property
    def text_rows(self) -> range:
        return range(self.top + 3, self.bottom)

    @property
    def current_row(self) -> int:
        return self.text_rows[len(self.text_rows) // 2]

    @property
    def page(self) -> int:
        """Page Up and Page Down move by this many lines."""
        return len(self.text_rows) - 1


@dataclass(eq=False, repr=False)
class ScreenLayout:
    """The screen has this width and height in cells."""

    width: int
    height: int
    viewport: Area
    """These cells show the board. If the board is larger, the view scrolls."""
    window: WindowLayout
    wide: bool = False
    """Each character is twice as wide as usual."""
    screen_type: type[CellScreen] = CellScreen
    """A subclass can treat text otherwise, as by running it on past the last column."""
