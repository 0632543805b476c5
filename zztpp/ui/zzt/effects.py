"""What happens on the screen while the game stands still: board transitions, and windows on the move."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import NamedTuple

from zztpp.formats.records import HEIGHT, WIDTH
from zztpp.tiles import CellScreen
from zztpp.zzt.display.text_window import BOTTOM, COVERED_COLUMNS, TOP, draw_frame
from zztpp.zzt.state.events import WindowClosed, WindowOpened, Wipe

BLOCK, WIPE_COLOUR = 219, 0x05
WIPE_FRAMES, WIPE_SECONDS = 6, 0.018
OPENING_SECONDS, CLOSING_SECONDS = 0.025, 0.018
HALF_HEIGHT = (BOTTOM - TOP) // 2

# This randomness is only for show, and stays apart from the game's.
_WIPE_ORDER = random.sample([(x, y) for x in range(WIDTH) for y in range(HEIGHT)], WIDTH * HEIGHT)


class Frame(NamedTuple):
    screen: CellScreen
    seconds: float


def frames(event: Wipe | WindowOpened | WindowClosed) -> Iterator[Frame]:
    if isinstance(event, Wipe):
        return _wipe(event)
    return _opening(event) if isinstance(event, WindowOpened) else _closing(event)


def _wipe(wipe: Wipe) -> Iterator[Frame]:
    screen = wipe.before.copy()
    for covering in (True, False):
        for part in range(WIPE_FRAMES):
            for x, y in _WIPE_ORDER[part::WIPE_FRAMES]:
                screen.put(x, y, *((BLOCK, WIPE_COLOUR) if covering else wipe.after.get(x, y)))
            yield Frame(screen, WIPE_SECONDS)


def _opening(opened: WindowOpened) -> Iterator[Frame]:
    screen = opened.behind.copy()
    for inset in range(HALF_HEIGHT, -1, -1):
        draw_frame(screen, TOP + inset, BOTTOM - inset)
        yield Frame(screen, OPENING_SECONDS)


def _closing(closed: WindowClosed) -> Iterator[Frame]:
    for inset in range(HALF_HEIGHT + 1):
        screen = closed.behind.copy()
        draw_frame(screen, TOP + inset, BOTTOM - inset)
        screen.paste(closed.window, COVERED_COLUMNS, range(TOP + inset + 1, BOTTOM - inset))
        yield Frame(screen, CLOSING_SECONDS)
