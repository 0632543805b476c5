"""What happens on the screen while the game stands still: board transitions, and windows on the move."""

from __future__ import annotations

import random
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from zztpp.tiles import Area, CellScreen
from zztpp.zzt.display.text_window import draw_frame
from zztpp.zzt.state.events import WindowClosed, WindowOpened, Wipe
from zztpp.zzt.state.screen_layout import ScreenLayout, WindowLayout

BLOCK, WIPE_COLOUR = 219, 0x05
WIPE_FRAMES, WIPE_SECONDS = 6, 0.018
OPENING_SECONDS, CLOSING_SECONDS = 0.025, 0.018


class Frame(NamedTuple):
    screen: CellScreen
    seconds: float


def frames(event: Wipe | WindowOpened | WindowClosed, layout: ScreenLayout) -> Iterator[Frame]:
    if isinstance(event, Wipe):
        return _wipe(event, layout.viewport)
    return (
        _opening(event, layout.window) if isinstance(event, WindowOpened) else _closing(event, layout.window)
    )


def _wipe(wipe: Wipe, viewport: Area) -> Iterator[Frame]:
    screen, order = wipe.after.copy(), list(product(viewport.columns, viewport.rows))
    screen.paste(wipe.before, viewport.columns, viewport.rows)
    random.shuffle(order)  # This randomness is only for show, and stays apart from the game's.
    for covering in (True, False):
        for part in range(WIPE_FRAMES):
            for x, y in order[part::WIPE_FRAMES]:
                screen.put(x, y, *((BLOCK, WIPE_COLOUR) if covering else wipe.after.get(x, y)))
            yield Frame(screen, WIPE_SECONDS)


def _insets(window: WindowLayout) -> range:
    """Return how many rows the frame may stand in from its top and bottom, as it opens or closes."""
    return range((window.bottom - window.top) // 2 + 1)


def _opening(opened: WindowOpened, window: WindowLayout) -> Iterator[Frame]:
    screen = opened.behind.copy()
    for inset in reversed(_insets(window)):
        draw_frame(screen, window.top + inset, window.bottom - inset, window)
        yield Frame(screen, OPENING_SECONDS)


def _closing(closed: WindowClosed, window: WindowLayout) -> Iterator[Frame]:
    for inset in _insets(window):
        screen = closed.behind.copy()
        draw_frame(screen, window.top + inset, window.bottom - inset, window)
        screen.paste(
            closed.window, window.covered_columns, range(window.top + inset + 1, window.bottom - inset)
        )
        yield Frame(screen, CLOSING_SECONDS)
