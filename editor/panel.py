"""The blue panel to the right of the board, in which the editor's screens list their keys."""

from __future__ import annotations

from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import COLUMNS
from zztpp.ui.toolkit.styles import CAPS, SIDEBAR

LEFT = WIDTH + 1
ROOM = COLUMNS - LEFT


def clear_sidebar(screen: CellScreen, title: str) -> None:
    screen.fill(range(WIDTH, COLUMNS), range(HEIGHT), SIDEBAR)
    screen.write(LEFT, 0, title[: ROOM - 1].center(ROOM - 1), CAPS[0])
