"""The grid of all 256 characters."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.tiles import CellScreen
from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.ui.toolkit.layout import ZZT_SCREEN
from zztpp.ui.toolkit.styles import CHOSEN as KEY_CAP
from zztpp.ui.toolkit.styles import Frame
from zztpp.zzt.display import text_window

TEXT_COLUMN = Frame.within(ZZT_SCREEN).text.left
CODES, ACROSS = 256, 32
TOP = 6
COLUMNS = range(13, 13 + ACROSS)
ROWS = range(TOP + 3, TOP + 3 + CODES // ACROSS)
BOTTOM = ROWS.stop + 2
_MOVES = {"left": -1, "right": 1, "up": -ACROSS, "down": ACROSS}


class CharacterGrid(View):
    """It closes itself before it calls back. Escape chooses nothing."""

    see_through = True

    def __init__(self, current: int, chosen: Callable[[int], None]) -> None:
        self.place, self.chosen = [*map(self.code_at, range(CODES))].index(current % CODES), chosen

    def code_at(self, place: int) -> int:
        return place

    def look(self, code: int) -> tuple[int, int]:
        return code, KEY_CAP if code == self.current else text_window.HEADING

    def title(self) -> str:
        return f"Character {self.current:<3} {GLYPHS[self.current]}"

    @property
    def current(self) -> int:
        return self.code_at(self.place)

    def draw(self, screen: CellScreen) -> None:
        text_window.draw_frame(screen, TOP, BOTTOM)
        inside = range(text_window.INNER_LEFT, text_window.INNER_LEFT + text_window.INNER_WIDTH)
        screen.fill(inside, range(TOP + 1, BOTTOM), text_window.TEXT)
        screen.write(text_window.LEFT, TOP + 2, text_window.DIVIDER, text_window.FRAME)
        screen.write(inside.start, TOP + 1, self.title().center(len(inside)), text_window.TEXT)
        for place in range(CODES):
            row, column = divmod(place, ACROSS)
            screen.put(COLUMNS[column], ROWS[row], *self.look(self.code_at(place)))
        row = ROWS[self.place // ACROSS]
        screen.write(COLUMNS[self.place % ACROSS], ROWS.stop, "▲", text_window.MARKER)
        screen.write(inside[0], row, "»", text_window.MARKER)
        screen.write(inside[-1], row, "«", text_window.MARKER)
        screen.write(TEXT_COLUMN, BOTTOM - 1, "Arrows move, Enter chooses, Esc cancels.", text_window.ADVICE)

    def _choose(self) -> None:
        self.close()
        self.chosen(self.current)

    @property
    def takes_text(self) -> bool:
        return True

    def key(self, key: str) -> None:
        if key in _MOVES:
            self.place = (self.place + _MOVES[key]) % CODES
        elif key in ("home", "end"):
            self.place += (0 if key == "home" else ACROSS - 1) - self.place % ACROSS
        elif key in ("enter", " "):
            self._choose()
        elif key == "escape":
            self.close()
        elif len(key) == 1 and key in GLYPHS:
            self.place = GLYPHS.index(key)

    def wheel(self, lines: int) -> None:
        self.place = (self.place + lines * ACROSS) % CODES

    def mouse(self, mouse: Mouse) -> None:
        pressed = mouse.action == "press"
        in_frame = mouse.column in text_window.COVERED_COLUMNS and TOP <= mouse.row <= BOTTOM
        if pressed and (mouse.button == "right" or not in_frame):
            self.close()
        elif mouse.column in COLUMNS and mouse.row in ROWS and mouse.action != "release":
            self.place = ROWS.index(mouse.row) * ACROSS + COLUMNS.index(mouse.column)
            if pressed:
                self._choose()
