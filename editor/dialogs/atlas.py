"""The world as a map of small boards, laid out by their exits."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

import numpy as np

from zztpp.editor.state import Editor
from zztpp.formats import Board
from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.ui.toolkit.font_palette import Looks, shown_cells, standard_looks
from zztpp.ui.toolkit.keymap import ARROWS, Keymap
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.styles import CAPS, SIDEBAR
from zztpp.zzt.tools.atlas import lay_out
from zztpp.zzt.tools.render_board import render_board

if TYPE_CHECKING:
    from numpy.typing import NDArray

THUMBNAIL_SIZES = (10, 4), (15, 6), (30, 12), (WIDTH, HEIGHT)
THUMBNAILS_PER_FRAME = 2
"""Only this many are made for one frame, so that no key press waits for them all."""
INK_SHARE = 0.3
"""A tile counts as its foreground colour if its glyph covers more than this share of it."""
BLACK_WEIGHT = 0.3
"""Black counts for less than other colours, or thin walls would vanish."""
SIDEWAYS_COST = 3
"""An arrow key prefers a board that is straight ahead to a nearer one off to the side."""
UPPER_HALF, LOWER_HALF, FULL, DARK_COLOURS = 223, 220, 219, 8
CHOSEN, GAP = 0x5F, 0x08


def thumbnail(board: Board, looks: Looks, width: int, height: int) -> CellScreen:
    """Draw a board in a few cells. Each cell shows two dots, one above the other."""
    picture = render_board(board)
    if width == WIDTH:
        return picture
    dots = _shrunk(_tile_colours(picture, looks), width, 2 * height)
    top, bottom = dots[0::2], dots[1::2]
    # A bright colour cannot be a background, so a bright lower dot is drawn as the foreground.
    lower_is_ink = bottom >= DARK_COLOURS
    glyphs = np.where(top == bottom, FULL, np.where(lower_is_ink, LOWER_HALF, UPPER_HALF))
    foreground = np.where(lower_is_ink, bottom, top)
    background = np.where(lower_is_ink, top % DARK_COLOURS, bottom)
    small = CellScreen(width, height)
    small.glyphs[:] = glyphs.astype(np.uint8).tobytes()
    small.colours[:] = (foreground | (background << 4)).astype(np.uint8).tobytes()
    return small


def _tile_colours(picture: CellScreen, looks: Looks) -> NDArray[np.intp]:
    """Return the one colour that each tile shows most."""
    glyphs, colours = shown_cells(picture, False).transpose(2, 0, 1)
    foreground, background = colours & 0x0F, colours >> 4
    ink = looks.masks.mean(axis=(1, 2))[glyphs]
    shows_ink = (ink > INK_SHARE) | ((ink > 0) & (background == 0))
    return np.asarray(np.where(shows_ink, foreground, background), np.intp)


def _shrunk(colours: NDArray[np.intp], width: int, height: int) -> NDArray[np.intp]:
    """Scale a board's colours down. Each dot gets the colour that most of its tiles have."""
    votes = np.zeros((height, width, 16))
    rows, columns = np.indices(colours.shape)
    weights = np.where(colours == 0, BLACK_WEIGHT, 1)
    np.add.at(votes, (rows * height // HEIGHT, columns * width // WIDTH, colours), weights)
    winners: NDArray[np.intp] = votes.argmax(axis=2)
    return winners


def _scroll(chosen: int, count: int, size: int, room: int) -> int:
    """Return the first cell to show along one axis, where `count` boards of `size` cells each lie."""
    whole = count * size
    if whole <= room:
        return (whole - room) // 2
    return clamp(chosen * size + (size - room) // 2, 0, whole - room)


class Atlas(View):
    fills_window = True

    def __init__(self, editor: Editor) -> None:
        self.draft, self.looks, self.chosen = editor.draft, editor.looks, editor.draft.number
        self.places = lay_out([self.draft.board_at(n).settings.exits for n in range(len(self.draft.boards))])
        self.zoom = 1
        self._pictures: dict[tuple[int, int], CellScreen] = {}

    def _shown(self) -> dict[int, Rect]:
        """Return the rectangle of each board in view. Its title takes the first row."""
        (width, height), area = THUMBNAIL_SIZES[self.zoom], self.area
        step_x, step_y = width + 1, height + 1
        xs, ys = zip(*self.places.values(), strict=True)
        chosen_x, chosen_y = self.places[self.chosen]
        first_column = _scroll(chosen_x, max(xs) + 1, step_x, area.width)
        first_row = _scroll(chosen_y, max(ys) + 1, step_y, area.height - 1)
        shown = {}
        for number, (x, y) in self.places.items():
            rect = Rect(x * step_x - first_column, y * step_y - first_row, width, height + 1)
            if rect.right > 0 and rect.left < area.width and rect.bottom > 0 and rect.top < area.height:
                shown[number] = rect
        return shown

    def advance(self, now: float) -> float:
        missing = [number for number in self._shown() if (number, self.zoom) not in self._pictures]
        for number in missing[:THUMBNAILS_PER_FRAME]:
            board, looks = self.draft.board_at(number), self.looks or standard_looks()
            self._pictures[number, self.zoom] = thumbnail(board, looks, *THUMBNAIL_SIZES[self.zoom])
        return now if missing[THUMBNAILS_PER_FRAME:] else inf

    def draw(self, screen: CellScreen) -> None:
        screen.fill(range(screen.width), range(screen.height), GAP, "░")
        for number, (column, row, width, _) in self._shown().items():
            title = f"{number} {self.draft.title(number)}"[:width].ljust(width)
            screen.write(column, row, title, CHOSEN if number == self.chosen else CAPS[0])
            if picture := self._pictures.get((number, self.zoom)):
                screen.stamp(picture, column, row + 1)
        advice = "Arrows choose, Enter opens, + - zoom, Esc "
        status = f" {self.chosen} {self.draft.title(self.chosen)}"[: screen.width - len(advice) - 1]
        screen.write(0, screen.height - 1, status.ljust(screen.width - len(advice)) + advice, SIDEBAR)

    def _move(self, direction: tuple[int, int]) -> None:
        """Choose the nearest board in this direction, if there is one."""
        (dx, dy), (from_x, from_y) = direction, self.places[self.chosen]
        costs = []
        for number, (x, y) in self.places.items():
            ahead = (x - from_x) * dx + (y - from_y) * dy
            aside = abs((x - from_x) * dy + (y - from_y) * dx)
            if ahead > 0:
                costs.append((ahead + SIDEWAYS_COST * aside, number))
        if costs:
            _, self.chosen = min(costs)

    def _zoom_in(self, steps: int) -> None:
        self.zoom = clamp(self.zoom + steps, 0, len(THUMBNAIL_SIZES) - 1)

    def _open_chosen(self) -> None:
        self.close()
        self.draft.go_to(self.chosen)

    def wheel(self, lines: int) -> None:
        self._zoom_in(-lines)

    def mouse(self, mouse: Mouse) -> None:
        if mouse.clicks("right"):
            self.close()
        elif mouse.clicks("left"):
            for number, rect in self._shown().items():
                if rect.contains(mouse.column, mouse.row):
                    self.chosen = number
                    self._open_chosen()

    keymap: Keymap[Atlas] = Keymap()
    keymap.add_each(ARROWS, "Choose a board", _move)
    keymap.add_each({"+": 1, "=": 1, "-": -1}, "Zoom", _zoom_in)
    keymap.add("enter", "Open the board", _open_chosen)
    keymap.add("escape f6", "Back", View.close)
