"""The sidebar, and buttons that stand for keys."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence
from math import ceil

from zztpp.tiles import CellScreen

from .app import Mouse, View
from .keymap import Button, cap
from .layout import Rect
from .styles import CAPS, LABEL, LIT, RULE, SIDEBAR

SIDEBAR_WIDTH = 20
"""The width of ZZT's own sidebar."""


class Buttons:
    """The places on a screen where a click stands for a key. They are laid out afresh at each drawing."""

    def __init__(self) -> None:
        self.places: list[tuple[range, int, str]] = []

    def draw(
        self,
        screen: CellScreen,
        column: int,
        row: int,
        key: str,
        label: str,
        on: bool = False,
        width: int = 1,
    ) -> int:
        """Draw a key cap at least `width` wide and its label. Return the column after them."""
        shown = cap(key).center(width)
        label_column = column + len(shown) + 1
        screen.write(column, row, shown, CAPS[row % 2])
        screen.write(label_column, row, label, LIT if on else SIDEBAR)
        self.places.append((range(column, label_column + len(label)), row, key))
        return label_column + len(label)

    def draw_bar(self, screen: CellScreen, row: int, buttons: Iterable[Button]) -> None:
        """Draw buttons side by side along a row, in place of all others. They close up if they must."""
        self.places.clear()
        column, buttons = 1, list(buttons)
        gap = 2 if sum(len(f"{cap(key)} {label}  ") for key, label, *_ in buttons) - 1 <= screen.width else 1
        for button in buttons:
            column = self.draw(screen, column, row, *button) + gap

    def pressed(self, mouse: Mouse) -> str | None:
        """Return the key of the button that was clicked, if one was."""
        if not mouse.clicks("left"):
            return None
        hits = (key for columns, row, key in self.places if mouse.row == row and mouse.column in columns)
        return next(hits, None)


class Sidebar:
    """A strip down the right of a view. After `begin`, it is written from the top down.

    `left` is the column where text starts, and `row` is the next row to write, which may be set to skip some.
    """

    def __init__(self, width: int = SIDEBAR_WIDTH) -> None:
        self.width, self.buttons = width, Buttons()
        self.screen = CellScreen(0, 0)
        self.left = self.row = 0

    @property
    def text_width(self) -> int:
        return self.width - 1

    def begin(self, screen: CellScreen, title: str) -> None:
        """Clear the strip at the right of the screen, and write its title."""
        _, strip = Rect(0, 0, screen.width, screen.height).split_right(self.width)
        self.screen, self.left, self.row = screen, strip.left + 1, 1
        self.buttons.places.clear()
        strip.fill(screen, SIDEBAR)
        screen.write(self.left, 0, title[: self.width - 2].center(self.width - 2), CAPS[0])

    def line(self, text: str = "", colour: int = SIDEBAR) -> None:
        """Write one row, cut off at the edge."""
        self.screen.write(self.left, self.row, text, colour)
        self.row += 1

    def say(self, text: str, colour: int = SIDEBAR) -> None:
        """Write text over as many rows as it needs. Except in a label, the later rows are indented."""
        indent = "" if colour == LABEL else " "
        for line in textwrap.wrap(text, self.text_width, subsequent_indent=indent) or [""]:
            self.line(line, colour)

    def rule(self) -> None:
        self.line("─" * (self.width - 2), RULE)

    def keys(self, buttons: Sequence[Button], columns: int = 1, aligned: bool = False) -> None:
        """Write buttons, filling each row before the next. If `aligned`, a column's caps are equally wide."""
        for column in range(columns):
            own = buttons[column::columns]
            cap_width = max((len(cap(button.key)) for button in own), default=1) if aligned else 1
            left = self.left + column * (self.width // columns)
            for row, button in enumerate(own, start=self.row):
                self.buttons.draw(self.screen, left, row, *button, cap_width)
        self.row += ceil(len(buttons) / columns)

    def keys_at_foot(self, buttons: Sequence[Button], columns: int = 1) -> None:
        """Write buttons in the last rows, over any text that reached them."""
        rows = ceil(len(buttons) / columns)
        self.row = self.screen.height - rows
        Rect(self.left, self.row, self.text_width, rows).fill(self.screen, SIDEBAR)
        self.keys(buttons, columns)

    def pressed(self, mouse: Mouse) -> str | None:
        """Return the key of the button that was clicked, if one was."""
        return self.buttons.pressed(mouse)


class SidebarView(View):
    """A picture beside a sidebar. The key map's buttons stand at the sidebar's foot, and can be clicked."""

    sidebar_width = SIDEBAR_WIDTH
    key_columns = 1
    foot_rows = 0
    """How many rows are kept free under the picture."""

    def __init__(self) -> None:
        self.sidebar = Sidebar(self.sidebar_width)

    @property
    def picture(self) -> Rect:
        return self.area.inset(right=self.sidebar_width, bottom=self.foot_rows)

    @property
    def foot(self) -> Rect:
        return self.area.inset(right=self.sidebar_width, top=self.picture.height)

    @property
    def sidebar_title(self) -> str:
        return self.caption

    def draw_picture(self, screen: CellScreen) -> None:
        """Draw all that is left of the sidebar. Whatever runs under the sidebar is covered."""
        raise NotImplementedError

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        """Write the sidebar's text, below its title."""

    def draw_keys(self, sidebar: Sidebar) -> None:
        sidebar.keys_at_foot(self.keymap.buttons(self), self.key_columns)

    def draw(self, screen: CellScreen) -> None:
        self.draw_picture(screen)
        self.sidebar.begin(screen, self.sidebar_title)
        self.fill_sidebar(self.sidebar)
        self.draw_keys(self.sidebar)

    def mouse(self, mouse: Mouse) -> None:
        if key := self.sidebar.pressed(mouse):
            self.key(key)
        elif self.picture.contains(mouse.column, mouse.row):
            self.mouse_on_picture(mouse)

    def mouse_on_picture(self, mouse: Mouse) -> None:
        """The mouse has acted on the picture."""
