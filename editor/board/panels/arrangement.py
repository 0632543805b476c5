"""Where the parts of the screen go in a window of any size."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.ui.toolkit.layout import COLUMNS, ROWS, Rect, clamp
from zztpp.ui.toolkit.sidebar import SIDEBAR_WIDTH

BOARD_COLUMNS, BOARD_ROWS = COLUMNS - SIDEBAR_WIDTH, ROWS
"""The panels never leave the board less than this."""
NEIGHBOUR_COLUMNS = 8
"""Panels stand beside the board only if they leave this many more columns, for its neighbours."""
NARROWEST_PANEL, WIDEST_PANEL, LOWEST_PANEL, TALLEST_PANEL = 40, 52, 4, 14
NOWHERE = Rect(0, 0, 0, 0)


class Arrangement(NamedTuple):
    """A rectangle for each part. It is empty for one that there is no room for."""

    board: Rect
    menus: Rect = NOWHERE
    program: Rect = NOWHERE
    findings: Rect = NOWHERE


def arrange(area: Rect, board_width: int = BOARD_COLUMNS, with_panels: bool = True) -> Arrangement:
    """Put the panels beside the board in a wide window, and under it in a tall one."""
    room, menus = area.inset(right=SIDEBAR_WIDTH), NOWHERE
    if room.height > BOARD_ROWS:
        menus, room = room._replace(height=1), room.inset(top=1)
    spare_columns, spare_rows = room.width - BOARD_COLUMNS - NEIGHBOUR_COLUMNS, room.height - BOARD_ROWS
    if with_panels and spare_columns >= NARROWEST_PANEL:
        width = (room.width - board_width - NEIGHBOUR_COLUMNS) * 2 // 3
        board, panels = room.split_right(clamp(width, NARROWEST_PANEL, WIDEST_PANEL))
        return Arrangement(board, menus, *panels.split_bottom(panels.height // 3))
    height = min(spare_rows - 2 * max(spare_rows // 6, 1), TALLEST_PANEL)
    if with_panels and height >= LOWEST_PANEL:
        board, panels = room.split_bottom(height)
        program, findings = panels.split_evenly(2)
        return Arrangement(board, menus, program, findings)
    return Arrangement(room, menus)
