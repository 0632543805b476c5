"""The strips under the map: what is pointed at, the guide, and the latest news."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import islice

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.log import LogEntry
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.list_view import Line, Piece, flowed, text_of

NEWS_COLOURS = {"news": 0x0F, "alert": 0x0C, "decision": 0x0E}
OLD_NEWS_COLOUR, AGE_COLOUR, FRESH_DAYS = 0x07, 0x08, 7
GUIDE_COLOUR, POINTING_BACKGROUND = 0x30, 0x10
POINTING_ROWS, NEWS_ROWS, ROWS_A_NEWS_ROW = 2, (2, 5), 10
"""The news has one row for every ten of the window, within these bounds."""


def _write(screen: CellScreen, area: Rect, lines: list[Line], background: int) -> None:
    area.fill(screen, background)
    for row, line in zip(area.rows, lines, strict=False):
        column = area.left + 1
        for piece in line:
            screen.write(column, row, piece.text, background | piece.colour & 0x0F)
            column += len(piece.text)


@lru_cache(maxsize=4)
def _wrapped(advice: str, width: int) -> list[Line]:
    """The map asks for its own size many times a frame, and that depends on the guide's."""
    return flowed([Piece(advice, GUIDE_COLOUR)], width) if advice else []


class Foot:
    """No text is cut. If a strip needs more rows than it has, the foot grows over the bottom of the map."""

    def __init__(self, fort: Fort, open_event: Callable[[LogEntry], object]) -> None:
        self.fort, self.open_event = fort, open_event
        self.advice = ""
        self.actions: dict[int, Callable[[], object] | None] = {}
        """By each row that it covered when it was last drawn, what a click there does."""

    def _guide_lines(self, width: int) -> list[Line]:
        return _wrapped(self.advice, width - 2)

    def rows_wanted(self, area: Rect) -> int:
        """Return its usual height, given all the room that it shares with the map."""
        return POINTING_ROWS + len(self._guide_lines(area.width)) + self._news_rows(area.height)

    def _news_rows(self, height: int) -> int:
        return clamp(height // ROWS_A_NEWS_ROW, *NEWS_ROWS)

    def _news_lines(self, width: int, rows: int) -> list[Line]:
        """Give the latest entry whole, after as many whole ones before it as there are rows for."""
        lines: list[Line] = []
        for entry in islice((e for e in reversed(self.fort.log.entries) if e.level != "detail"), rows):
            days, action = (self.fort.world.now - entry.moment) // DAY, partial(self.open_event, entry)
            colour = NEWS_COLOURS[entry.level] if days < FRESH_DAYS else OLD_NEWS_COLOUR
            own = flowed([Piece(entry.text, colour, action)], width - 2, indent=1)
            if days and len(text_of(own[-1]) + (age := f" {days}d")) < width:
                own[-1].append(Piece(age, AGE_COLOUR, action))
            if lines and len(lines) + len(own) > rows:
                break
            lines = own + lines
        return [Line()] * (rows - len(lines)) + lines

    def draw(self, screen: CellScreen, area: Rect, pointed_at: Line) -> None:
        """Draw it along the bottom of the room that it shares with the map."""
        pointing = flowed(pointed_at, area.width - 2)
        strips = (
            (self._news_lines(area.width, self._news_rows(area.height)), 0),
            (self._guide_lines(area.width), GUIDE_COLOUR),
            (pointing + [Line()] * (POINTING_ROWS - len(pointing)), POINTING_BACKGROUND),
        )
        self.actions = {}
        for lines, background in strips:
            area, strip = area.split_bottom(len(lines))
            _write(screen, strip, lines, background)
            for row, line in zip(strip.rows, lines, strict=False):
                self.actions[row] = line[-1].action if line else None
