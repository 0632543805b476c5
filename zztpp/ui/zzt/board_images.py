"""Pictures of many boards: a world's atlas, and two worlds side by side."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from zztpp.formats import World
from zztpp.formats.records import HEIGHT, WIDTH, on_board
from zztpp.storage.files import FileProblem
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.font_palette import CELL_WIDTH, Looks
from zztpp.ui.toolkit.image_files import write_numbers, write_screen
from zztpp.zzt.tools.atlas import lay_out
from zztpp.zzt.tools.differences import Difference, match_boards
from zztpp.zzt.tools.render_board import render_board

ACROSS, DOWN = WIDTH + 1, HEIGHT + 1
MOST_PLACES = 600
"""One picture holds at most this many boards and gaps, which is 100 million pixels."""
CAPTION, MARK = 0x70, 13


def _sheet(file: Path, columns: int, rows: int) -> CellScreen:
    if columns * rows > MOST_PLACES:
        raise FileProblem(file, f"a picture of {columns} by {rows} boards is over the limit of {MOST_PLACES}")
    return CellScreen(columns * ACROSS - 1, rows * DOWN)


def _add(sheet: CellScreen, column: int, row: int, world: World, number: int, label: str = "") -> None:
    board = world.boards[number]
    sheet.write(column * ACROSS, row * DOWN, f" {label}{number} {board.title}".ljust(WIDTH)[:WIDTH], CAPTION)
    sheet.stamp(render_board(board), column * ACROSS, row * DOWN + 1)


def write_atlas(file: Path, world: World, looks: Looks) -> None:
    """Draw all of a world's boards, laid out by their exits."""
    _sheet(file, 1, len(world.boards))  # Too many boards are refused before they are laid out.
    places = lay_out([board.settings.exits for board in world.boards])
    sheet = _sheet(file, *(max(axis) + 1 for axis in zip(*places.values(), strict=True)))
    for number, (column, row) in places.items():
        _add(sheet, column, row, world, number)
    write_screen(file, sheet, looks)


def write_comparison(file: Path, a: World, b: World, differences: Sequence[Difference], looks: Looks) -> None:
    """Draw the boards that differ, with a frame round each cell that does, or else the current board."""
    pairs = match_boards(a, b)
    numbers = sorted({d.board for d in differences if d.board in pairs and d.field != "board"})
    numbers = numbers or [a.current_board if a.current_board in pairs else min(pairs, default=0)]
    sheet = _sheet(file, 2, len(numbers))
    for row, number in enumerate(numbers):
        _add(sheet, 0, row, a, number, "A: ")
        _add(sheet, 1, row, b, pairs.get(number, 0), "B: ")
    pixels, height = looks.colour_numbers(sheet), looks.masks.shape[1]
    for difference in differences:
        for column, spot in enumerate((difference.at_a, difference.at_b)):
            if spot and on_board(*spot) and difference.board in numbers:
                x = (column * ACROSS + spot[0] - 1) * CELL_WIDTH
                y = (numbers.index(difference.board) * DOWN + spot[1]) * height
                cell = pixels[y : y + height, x : x + CELL_WIDTH]
                cell[[0, -1]] = cell[:, [0, -1]] = MARK
    write_numbers(file, pixels, looks)
