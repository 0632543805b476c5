"""A map beside a sidebar, which is the shape of most of the mode's screens."""

from __future__ import annotations

from abc import ABC, abstractmethod

from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.keymap import ARROWS, Keymap
from zztpp.ui.toolkit.layout import clamp
from zztpp.ui.toolkit.sidebar import SidebarView

Step = tuple[int, int]
SHIFTED_ARROWS = {f"shift+{key}": step for key, step in ARROWS.items()}
STRIDE = 10
"""How many tiles an arrow moves with Shift."""
MARGIN = 5
"""The map scrolls to keep this many tiles in view beyond the cursor."""
CURSOR_BACKGROUND, CURSOR_BLINK = 0x70, 0x6E


def toward(dx: int, dy: int) -> str:
    """Name the arrow key that goes most nearly that way, or nothing if that is no way at all."""
    if not (dx or dy):
        return ""
    if abs(dx) >= abs(dy):
        return "right" if dx > 0 else "left"
    return "down" if dy > 0 else "up"


def _scrolled(first: int, cursor: int, shown: int, extent: range, margin: int) -> int:
    """Return the first column or row to show, so that the cursor and a margin round it are in view."""
    margin = min(margin, (shown - 1) // 2)
    first = min(max(first, cursor + margin + 1 - shown), cursor - margin)
    # No part of the window is spent beyond a map that could fill it.
    return clamp(first, extent.start, extent.stop - shown) if len(extent) >= shown else first


class FortressScreen(SidebarView):
    """A screen of the fortress mode. It fills the window, and its sidebar is wider than ZZT's."""

    fills_window = True
    sidebar_width = 25


class MapView(FortressScreen, ABC):
    """A cursor on a map that scrolls to follow it. `left` and `top` are the map's first tile in view."""

    def __init__(self, x: int, y: int) -> None:
        super().__init__()
        self.x, self.y = x, y
        self.left = self.top = 0

    @property
    @abstractmethod
    def extent(self) -> tuple[range, range]:
        """The columns and rows of the map that the cursor can reach."""

    @property
    def shown(self) -> tuple[int, int]:
        """How many whole tiles are in view, across and down."""
        return self.picture.size

    def tile_at(self, mouse: Mouse) -> tuple[int, int]:
        return self.left + mouse.column, self.top + mouse.row

    def opened(self) -> None:
        self.centre()

    def resized(self) -> None:
        self.centre()

    def centre(self) -> None:
        self.left, self.top = self.x - self.shown[0] // 2, self.y - self.shown[1] // 2

    def move_to(self, x: int, y: int, margin: int = MARGIN) -> None:
        columns, rows = self.extent
        self.x, self.y = clamp(x, columns[0], columns[-1]), clamp(y, rows[0], rows[-1])
        self.left = _scrolled(self.left, self.x, self.shown[0], columns, margin)
        self.top = _scrolled(self.top, self.y, self.shown[1], rows, margin)

    def move_by(self, step: Step, times: int = 1) -> None:
        self.move_to(self.x + step[0] * times, self.y + step[1] * times)

    def keep_cursor_in_view(self) -> None:
        self.move_to(self.x, self.y, margin=0)

    def draw_cursor(self, screen: CellScreen) -> None:
        self.keep_cursor_in_view()
        column, row = self.x - self.left, self.y - self.top
        if self.app.blinked_off:
            screen.write(column, row, "X", CURSOR_BLINK)
        else:
            glyph, colour = screen.get(column, row)
            dark = colour & 7
            # Grey would not show on the cursor's grey, so it turns black.
            screen.put(column, row, glyph, CURSOR_BACKGROUND | (0 if dark == 7 else dark))

    def mouse_on_picture(self, mouse: Mouse) -> None:
        self.pointed(mouse, *self.tile_at(mouse))

    def pointed(self, mouse: Mouse, x: int, y: int) -> None:
        """The mouse has acted on a tile. A click moves the cursor, and a right click centres the map too."""
        if mouse.action == "press":
            self.move_to(x, y, margin=0)
            if mouse.button != "left":
                self.centre()

    keymap: Keymap[MapView] = Keymap()
    keymap.add_each(ARROWS, "Move the cursor", lambda view, step: view.move_by(step), hint="")
    keymap.add_each(SHIFTED_ARROWS, "Move ten tiles", lambda view, step: view.move_by(step, STRIDE), hint="")
