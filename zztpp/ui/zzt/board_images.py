"""Pictures of boards: one alone, a world's atlas, and two worlds side by side."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from zztpp.formats import Board, World, layout_of
from zztpp.formats.layout import Layout
from zztpp.storage.files import FileProblem
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.font_palette import CELL_HEIGHT, CELL_WIDTH, Looks, Pixels
from zztpp.ui.toolkit.image_files import write_numbers
from zztpp.zzt.rulesets import ruleset_for
from zztpp.zzt.tools.atlas import lay_out
from zztpp.zzt.tools.diff_boards import match_boards
from zztpp.zzt.tools.differences import MOVED, Difference
from zztpp.zzt.tools.render_board import render_board

MOST_PLACES, MOST_PIXELS = 600, 300_000_000
"""One picture holds at most this many boards and gaps, and this many pixels in the standard font."""
CAPTION, MARK = 0x70, 13


def _stretch(layout: Layout) -> int:
    """Super ZZT's screen has 40 columns, so its characters are twice as wide."""
    return 2 if ruleset_for(layout).screen.wide else 1


def _write(file: Path, pixels: Pixels, looks: Looks, layout: Layout, scale: int) -> None:
    write_numbers(file, pixels.repeat(scale * _stretch(layout), axis=1).repeat(scale, axis=0), looks)


def write_board(file: Path, board: Board, looks: Looks, scale: int = 1) -> None:
    _write(file, looks.colour_numbers(render_board(board)), looks, layout_of(board), scale)


def _sheet(file: Path, layout: Layout, columns: int, rows: int, scale: int = 1) -> CellScreen:
    """Make room for so many boards, each with a caption above it and a gap beside it."""
    what = f"a picture of {columns} by {rows} boards"
    if columns * rows > MOST_PLACES:
        raise FileProblem(file, f"{what} is over the limit of {MOST_PLACES}")
    width, height = columns * (layout.width + 1) - 1, rows * (layout.height + 1)
    if width * CELL_WIDTH * _stretch(layout) * height * CELL_HEIGHT * scale**2 > MOST_PIXELS:
        raise FileProblem(file, f"{what} at scale {scale} is over the limit of {MOST_PIXELS:,} pixels")
    return CellScreen(width, height)


def _corner(board: Board, column: int, row: int) -> tuple[int, int]:
    return column * (board.width + 1), row * (board.height + 1)


def _add(sheet: CellScreen, column: int, row: int, world: World, number: int, label: str = "") -> None:
    board = world.boards[number]
    left, top = _corner(board, column, row)
    sheet.write(left, top, f" {label}{number} {board.title}".ljust(board.width)[: board.width], CAPTION)
    sheet.stamp(render_board(board), left, top + 1)


def write_atlas(file: Path, world: World, looks: Looks, scale: int = 1) -> None:
    """Draw all of a world's boards, laid out by their exits."""
    layout = layout_of(world)
    if len(world.boards) > MOST_PLACES:  # Laying them out would be slow.
        raise FileProblem(file, f"a picture of {len(world.boards)} boards is over the limit of {MOST_PLACES}")
    places = lay_out([board.settings.exits for board in world.boards])
    columns, rows = (max(axis) + 1 for axis in zip(*places.values(), strict=True))
    sheet = _sheet(file, layout, columns, rows, scale)
    for number, (column, row) in places.items():
        _add(sheet, column, row, world, number)
    _write(file, looks.colour_numbers(sheet), looks, layout, scale)


def write_comparison(file: Path, a: World, b: World, differences: Sequence[Difference], looks: Looks) -> None:
    """Draw the boards that differ, with a frame round each cell that does, or else the current board."""
    pairs, layout = match_boards(a, b), layout_of(a)
    numbers = sorted({d.board for d in differences if d.board in pairs and d.field not in ("board", MOVED)})
    numbers = numbers or [a.current_board if a.current_board in pairs else min(pairs, default=0)]
    sheet = _sheet(file, layout, 2, len(numbers))
    for row, number in enumerate(numbers):
        _add(sheet, 0, row, a, number, "A: ")
        _add(sheet, 1, row, b, pairs.get(number, 0), "B: ")
    pixels, height = looks.colour_numbers(sheet), looks.masks.shape[1]
    for difference in differences:
        for column, spot in enumerate((difference.at_a, difference.at_b)):
            if spot and layout.board_record.has_place(*spot) and difference.board in numbers:
                left, top = _corner(a.boards[0], column, numbers.index(difference.board))
                x, y = (left + spot[0] - 1) * CELL_WIDTH, (top + spot[1]) * height
                cell = pixels[y : y + height, x : x + CELL_WIDTH]
                cell[[0, -1]] = cell[:, [0, -1]] = MARK
    _write(file, pixels, looks, layout, scale=1)
