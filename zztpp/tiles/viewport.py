"""The viewport: a rectangle of the screen that shows part of a grid, and may scroll over it."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from .cells import CellScreen
from .grid import Grid

OUT_OF_VIEW, OFF_PLAYFIELD = -1, -2


class Area(NamedTuple):
    """A rectangle of tiles or of screen cells."""

    left: int
    top: int
    width: int
    height: int

    @property
    def columns(self) -> range:
        return range(self.left, self.left + self.width)

    @property
    def rows(self) -> range:
        return range(self.top, self.top + self.height)

    def contains(self, x: int, y: int) -> bool:
        left, top, width, height = self
        return left <= x < left + width and top <= y < top + height


class Viewport:
    """It says where on the screen a tile is shown. What a tile looks like is the game's business."""

    __slots__ = ("_grid", "cells", "frame", "places", "playfield", "screen", "view")

    def __init__(self, screen: CellScreen, frame: Area, grid: Grid, playfield: Area) -> None:
        """Show the top left of `playfield`, an area of the grid, in `frame`, an area of the screen."""
        self.screen, self.frame, self._grid, self.playfield = screen, frame, grid, playfield
        self.view = frame._replace(left=playfield.left, top=playfield.top)
        """These tiles are in view."""
        self.cells = _cells_by_position(grid.width, grid.height)
        """`cells[x][y]` is a tile's index in the grid's planes. Off the grid it raises KeyError."""
        self.places = [OFF_PLAYFIELD] * grid.size
        """By that index, this has the tile's index in the screen's planes, or OUT_OF_VIEW or OFF_PLAYFIELD.
        The two serve rules that draw too often to work these out each time."""
        if playfield != self.view:
            self._update_places(playfield, in_view=False)
        self._update_places(self.view, in_view=True)

    def screen_place(self, x: int, y: int) -> tuple[int, int]:
        """Return the column and row of a tile. They lie outside the frame if it is out of view."""
        return self.frame.left + x - self.view.left, self.frame.top + y - self.view.top

    def look_at(self, left: int, top: int) -> None:
        """Make this the top left tile in view. The screen stays as it is until the game redraws it."""
        before, self.view = self.view, self.view._replace(left=left, top=top)
        if self.view != before:
            self._update_places(before, in_view=False)
            self._update_places(self.view, in_view=True)

    def centre_on(self, x: int, y: int) -> None:
        """Bring a tile as near to the middle as it can be with nothing in view but the playfield."""
        field, width, height = self.playfield, self.frame.width, self.frame.height
        last_left, last_top = field.columns.stop - width, field.rows.stop - height
        left, top = min(x - width // 2, last_left), min(y - height // 2, last_top)
        self.look_at(max(left, field.left), max(top, field.top))

    def scroll(self, dx: int, dy: int) -> list[tuple[int, int]]:
        """Move the view and shift the screen's cells to match. Return the tiles that came into view."""
        before, frame, width = self.view, self.frame, self.screen.width
        self.look_at(before.left + dx, before.top + dy)
        first_kept, columns_kept = frame.left + max(-dx, 0), max(frame.width - abs(dx), 0)
        for plane in (self.screen.glyphs, self.screen.colours):
            shown = bytes(plane)
            for row in range(frame.top + max(-dy, 0), frame.rows.stop - max(dy, 0)):
                here = row * width + first_kept
                there = here + dy * width + dx
                plane[here : here + columns_kept] = shown[there : there + columns_kept]
        columns, rows = before.columns, self.view.rows
        new_rows = [y for y in rows if y not in before.rows]
        return [(x, y) for x in self.view.columns for y in (new_rows if x in columns else rows)]

    def _update_places(self, area: Area, in_view: bool) -> None:
        """Enter the playfield tiles of an area in `places`, either as in view or as out of it."""
        playfield_rows, screen_width = self.playfield.rows, self.screen.width
        rows = range(max(area.top, playfield_rows.start), min(area.rows.stop, playfield_rows.stop))
        for x in self.playfield.columns:
            if area.left <= x < area.left + area.width:
                column, row = self.screen_place(x, rows.start)
                cell, top = self._grid.cell(x, rows.start), row * screen_width + column
                shown_at = range(top, top + len(rows) * screen_width, screen_width)
                self.places[cell : cell + len(rows)] = shown_at if in_view else [OUT_OF_VIEW] * len(rows)


@cache
def _cells_by_position(width: int, height: int) -> dict[int, dict[int, int]]:
    # Lists would take a negative coordinate as counting from their end.
    return {x: {y: x * height + y for y in range(height)} for x in range(width)}
