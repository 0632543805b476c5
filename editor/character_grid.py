"""The grid of all 256 characters."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.tiles import CellScreen
from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.styles import ADVICE, BAD, CHOSEN, DIALOG_HEADING, Frame

CODES, ACROSS = 256, 32
DOWN = CODES // ACROSS
FRAME_HEIGHT = DOWN + 6
"""Besides the grid there are two edges, a title with its rule, a marker and a line of advice."""


class CharacterGrid(View):
    """A dialog for picking one of 256 codes. It closes before it calls `chosen`, and Escape picks none."""

    see_through = True

    def __init__(self, current: int, chosen: Callable[[int], None]) -> None:
        codes = [self.code_at(index) for index in range(CODES)]
        self.index = codes.index(current % CODES)
        """The cell under the cursor, counted row by row."""
        self.chosen = chosen

    def code_at(self, index: int) -> int:
        return index

    def cell_for(self, code: int) -> tuple[int, int]:
        """Return the glyph and the colour that show a code."""
        return code, CHOSEN if code == self.current else DIALOG_HEADING

    def title(self) -> str:
        return f"Character {self.current:<3} {GLYPHS[self.current]}"

    @property
    def current(self) -> int:
        return self.code_at(self.index)

    @property
    def takes_text(self) -> bool:
        return True

    @property
    def _frame(self) -> Frame:
        outside = Frame.within(self.area, FRAME_HEIGHT).outside
        # One row lower, it leaves the title of a dialog beneath it in view.
        return Frame(outside._replace(top=outside.top + 1))

    @property
    def _grid(self) -> Rect:
        inside = self._frame.inside
        return Rect(inside.left + (inside.width - ACROSS) // 2, inside.top + 2, ACROSS, DOWN)

    def draw(self, screen: CellScreen) -> None:
        frame, grid = self._frame, self._grid
        frame.draw(screen, self.title())
        for index in range(CODES):
            row, column = divmod(index, ACROSS)
            screen.put(grid.left + column, grid.top + row, *self.cell_for(self.code_at(index)))
        row, column = divmod(self.index, ACROSS)
        screen.write(grid.left + column, grid.bottom, "▲", BAD)
        screen.write(frame.inside.left, grid.top + row, "»", BAD)
        screen.write(frame.inside.right - 1, grid.top + row, "«", BAD)
        screen.write(frame.text.left, grid.bottom + 1, "Arrows move, Enter chooses, Esc cancels.", ADVICE)

    def _choose(self) -> None:
        self.close()
        self.chosen(self.current)

    def _move(self, cells: int) -> None:
        self.index = (self.index + cells) % CODES

    def _go_to_column(self, column: int) -> None:
        self.index += column - self.index % ACROSS

    def key(self, key: str) -> None:
        if not self.keymap.run(key, self) and len(key) == 1 and key in GLYPHS:
            self.index = GLYPHS.index(key)

    def wheel(self, lines: int) -> None:
        self._move(lines * ACROSS)

    def mouse(self, mouse: Mouse) -> None:
        grid, pressed = self._grid, mouse.action == "press"
        if pressed and (mouse.button == "right" or not self._frame.outside.contains(mouse.column, mouse.row)):
            self.close()
        elif grid.contains(mouse.column, mouse.row) and mouse.action != "release":
            self.index = (mouse.row - grid.top) * ACROSS + mouse.column - grid.left
            if pressed:
                self._choose()

    keymap: Keymap[CharacterGrid] = Keymap()
    keymap.add_each({"left": -1, "right": 1, "up": -ACROSS, "down": ACROSS}, "Move", _move)
    keymap.add_each({"home": 0, "end": ACROSS - 1}, "", _go_to_column)
    keymap.add("enter space", "Choose", _choose)
    keymap.add("escape", "Cancel", View.close)
