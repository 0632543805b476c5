"""The world as a map of small boards, laid out by their exits."""

from __future__ import annotations

from math import inf

import numpy as np

from zztpp.editor.model.draft import peek
from zztpp.editor.state import Editor
from zztpp.formats import Board
from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.tiles import CellScreen
from zztpp.tiles.directions import SIDES
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.ui.toolkit.font_palette import Looks, shown_cells, standard_looks
from zztpp.ui.toolkit.styles import CAPS, SIDEBAR
from zztpp.ui.zzt.controls import WALKING
from zztpp.zzt.tools.atlas import lay_out
from zztpp.zzt.tools.render_board import render_board

SIZES = (10, 4), (15, 6), (30, 12), (WIDTH, HEIGHT)
DRAWN_A_FRAME = 2
"""The rest follow, so that no key press waits for them all."""
INK_SHARE = 0.3
UPPER_HALF, LOWER_HALF, FULL, DARK_COLOURS = 223, 220, 219, 8
CHOSEN, GAP = 0x5F, 0x08


def thumbnail(board: Board, looks: Looks, width: int, height: int) -> CellScreen:
    """Two dots to a cell, each in the colour that most of its tiles show."""
    picture = render_board(board)
    if width == WIDTH:
        return picture
    glyphs, colours = shown_cells(picture, False).transpose(2, 0, 1)
    ink = looks.masks.mean(axis=(1, 2))[glyphs]
    dots = np.where((ink > INK_SHARE) | ((ink > 0) & (colours >> 4 == 0)), colours & 0x0F, colours >> 4)
    votes = np.zeros((2 * height, width, 16))
    rows, columns = np.indices(dots.shape)
    # Black counts for less, or thin walls would vanish.
    np.add.at(votes, (rows * 2 * height // HEIGHT, columns * width // WIDTH, dots), np.where(dots, 1, 0.3))
    top, bottom = votes.argmax(axis=2).reshape(height, 2, width).transpose(1, 0, 2)
    flip = bottom >= DARK_COLOURS
    small = CellScreen(width, height)
    small.glyphs[:] = (
        np.where(top == bottom, FULL, np.where(flip, LOWER_HALF, UPPER_HALF)).astype(np.uint8).tobytes()
    )
    small.colours[:] = (
        np.where(flip, bottom | top % DARK_COLOURS << 4, top | bottom << 4).astype(np.uint8).tobytes()
    )
    return small


class Atlas(View):
    fills_window = True

    def __init__(self, editor: Editor) -> None:
        self.draft, self.looks, self.chosen = editor.draft, editor.looks, editor.draft.number
        self.places = lay_out([peek(packed).settings.exits for packed in self.draft.boards])
        self.zoom = 1
        self._pictures: dict[tuple[int, int], CellScreen] = {}

    def _shown(self) -> dict[int, tuple[int, int]]:
        """The corner of each board in view. Its title takes the first row."""
        (width, height), (columns, rows) = SIZES[self.zoom], self.app.room
        starts = []
        for axis, (size, room) in enumerate(((width + 1, columns), (height + 1, rows - 1))):
            whole = (max(place[axis] for place in self.places.values()) + 1) * size
            centred = self.places[self.chosen][axis] * size + (size - room) // 2
            starts.append(max(0, min(centred, whole - room)) if whole > room else (whole - room) // 2)
        corners = {
            n: (x * (width + 1) - starts[0], y * (height + 1) - starts[1])
            for n, (x, y) in self.places.items()
        }
        return {n: (x, y) for n, (x, y) in corners.items() if -width < x < columns and -height <= y < rows}

    def advance(self, now: float) -> float:
        missing = [number for number in self._shown() if (number, self.zoom) not in self._pictures]
        for number in missing[:DRAWN_A_FRAME]:
            board, looks = self.draft.look_at(number), self.looks or standard_looks()
            self._pictures[number, self.zoom] = thumbnail(board, looks, *SIZES[self.zoom])
        return now if missing[DRAWN_A_FRAME:] else inf

    def draw(self, screen: CellScreen) -> None:
        width = SIZES[self.zoom][0]
        screen.fill(range(screen.width), range(screen.height), GAP, "░")
        for number, (column, row) in self._shown().items():
            title = f"{number} {self.draft.title(number)}"[:width].ljust(width)
            screen.write(column, row, title, CHOSEN if number == self.chosen else CAPS[0])
            if picture := self._pictures.get((number, self.zoom)):
                screen.stamp(picture, column, row + 1)
        advice = "Arrows choose, Enter opens, + - zoom, Esc "
        status = f" {self.chosen} {self.draft.title(self.chosen)}"[: screen.width - len(advice) - 1]
        screen.write(0, screen.height - 1, status.ljust(screen.width - len(advice)) + advice, SIDEBAR)

    def key(self, key: str) -> None:
        if key in WALKING:
            (dx, dy), (x, y) = SIDES[WALKING.index(key)], self.places[self.chosen]
            ahead = [
                (along + 3 * abs((a - x) * dy + (b - y) * dx), number)
                for number, (a, b) in self.places.items()
                if (along := (a - x) * dx + (b - y) * dy) > 0
            ]
            self.chosen = min(ahead, default=(0, self.chosen))[1]
        elif key in ("+", "=", "-"):
            self.wheel(1 if key == "-" else -1)
        elif key in ("enter", "escape", "f6"):
            self.close()
            self.draft.go_to(self.chosen if key == "enter" else self.draft.number)

    def wheel(self, lines: int) -> None:
        self.zoom = max(0, min(self.zoom - lines, len(SIZES) - 1))

    def mouse(self, mouse: Mouse) -> None:
        if mouse.action != "press":
            return
        width, height = SIZES[self.zoom]
        for number, (column, row) in self._shown().items():
            if (
                mouse.button == "left"
                and 0 <= mouse.column - column < width
                and 0 <= mouse.row - row <= height
            ):
                self.chosen = number
                self.key("enter")
        if mouse.button == "right":
            self.close()
