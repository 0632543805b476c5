"""A map with a sidebar: the shape of most of the mode's screens."""

from __future__ import annotations

import textwrap
from abc import ABC, abstractmethod

import numpy as np

from zztpp.fortress.dice import Ints
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.ui.toolkit.sidebar import Buttons
from zztpp.ui.toolkit.styles import LABEL, SIDEBAR

PANEL_WIDTH = 25
ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
STRIDE, MARGIN = 10, 5
CURSOR = 0x70


def arrow(key: str) -> tuple[int, int] | None:
    """With Shift it goes further."""
    dx, dy = ARROWS.get(key.removeprefix("shift+"), (0, 0))
    stride = STRIDE if key.startswith("shift+") else 1
    return (dx * stride, dy * stride) if dx or dy else None


def cells_from(glyphs: Ints, colours: Ints) -> CellScreen:
    """Both are indexed [row, column]."""
    cells = CellScreen(*glyphs.shape[::-1])
    cells.glyphs[:], cells.colours[:] = glyphs.astype(np.uint8).tobytes(), colours.astype(np.uint8).tobytes()
    return cells


class Panel:
    """It is written from the top down, afresh at each drawing."""

    def __init__(self, screen: CellScreen, title: str, buttons: Buttons) -> None:
        self.screen, self.buttons, self.row = screen, buttons, 1
        self.left = screen.width - PANEL_WIDTH + 1
        screen.fill(range(self.left - 1, screen.width), range(screen.height), SIDEBAR)
        screen.write(self.left, 0, title[: PANEL_WIDTH - 2].center(PANEL_WIDTH - 2), 0x70)
        buttons.places.clear()

    def say(self, text: str, colour: int = SIDEBAR) -> None:
        for line in textwrap.wrap(text, PANEL_WIDTH - 1, subsequent_indent=" " * (colour != LABEL)) or [""]:
            self.screen.write(self.left, self.row, line, colour)
            self.row += 1

    def keys(self, *entries: tuple[str, str], columns: int = 1, on: str = "") -> None:
        for index, (key, label) in enumerate(entries):
            self.buttons.draw(
                self.screen, self.left + index % columns * (PANEL_WIDTH // 2), self.row, key, label, key == on
            )
            self.row += index % columns == columns - 1 or index == len(entries) - 1

    def keys_at_foot(self, *entries: tuple[str, str], columns: int = 1, on: str = "") -> None:
        self.row = self.screen.height - -(-len(entries) // columns)
        self.screen.fill(range(self.left, self.screen.width), range(self.row, self.screen.height), SIDEBAR)
        self.keys(*entries, columns=columns, on=on)


class PanelView(View):
    """A picture beside a sidebar whose keys can be clicked."""

    fills_window = True
    foot = 0
    """The rows under the picture."""

    def __init__(self) -> None:
        self.buttons = Buttons()

    @property
    def window(self) -> tuple[int, int]:
        return self.area.width - PANEL_WIDTH, self.area.height - self.foot

    def mouse(self, mouse: Mouse) -> None:
        if key := self.buttons.pressed(mouse):
            self.key(key)
        elif 0 <= mouse.column < self.window[0] and 0 <= mouse.row < self.window[1]:
            self.mouse_on_picture(mouse)

    def mouse_on_picture(self, mouse: Mouse) -> None:
        pass


class MapView(PanelView, ABC):
    """A cursor on a map that scrolls to follow it."""

    def __init__(self, x: int, y: int) -> None:
        super().__init__()
        self.x, self.y = x, y
        self.left = self.top = 0
        self._centred_in = 0, 0

    @property
    @abstractmethod
    def extent(self) -> tuple[range, range]:
        """The columns and rows of the map that the cursor can reach."""

    def opened(self) -> None:
        self.centre()

    def centre(self) -> None:
        self._centred_in = self.app.room
        self.left, self.top = self.x - self.window[0] // 2, self.y - self.window[1] // 2

    def move_to(self, x: int, y: int, margin: int = MARGIN) -> None:
        (xs, ys), (width, height) = self.extent, self.window
        self.x, self.y = min(max(x, xs[0]), xs[-1]), min(max(y, ys[0]), ys[-1])
        if self._centred_in != self.app.room:
            self.centre()
        self.left = min(max(self.left, self.x + margin + 1 - width), self.x - margin)
        self.top = min(max(self.top, self.y + margin + 1 - height), self.y - margin)
        # No part of the window is spent beyond a map that could fill it.
        self.left = min(max(self.left, xs[0]), xs.stop - width) if len(xs) >= width else self.left
        self.top = min(max(self.top, ys[0]), ys.stop - height) if len(ys) >= height else self.top

    def draw_cursor(self, screen: CellScreen) -> None:
        self.move_to(self.x, self.y, 0)
        column, row = self.x - self.left, self.y - self.top
        glyph, colour = screen.get(column, row)
        screen.put(
            column, row, *((ord("X"), 0x6E) if self.app.blinked_off else (glyph, CURSOR | (colour & 7) % 7))
        )

    def mouse_on_picture(self, mouse: Mouse) -> None:
        self.pointed(mouse, self.left + mouse.column, self.top + mouse.row)

    def pointed(self, mouse: Mouse, x: int, y: int) -> None:
        if mouse.action == "press":
            self.move_to(x, y, 0)
            if mouse.button != "left":
                self.centre()
