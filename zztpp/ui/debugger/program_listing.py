"""A ZZT-OOP program as the debugger lists it, with its current line and its breakpoints."""

from __future__ import annotations

from zztpp.formats.records import ENCODING
from zztpp.oop import breakpoints
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.list_view import Line, ListView, Piece
from zztpp.ui.toolkit.styles import CAPS, FIGURE, LABEL, ListStyle, Surround, centred

CURRENT, STOP = 0x2F, 0x4F


class ListingStyle(ListStyle):
    """The lines take the whole width, and the cursor keeps to the middle to show what is round it."""

    def body(self, area: Rect) -> Rect:
        return area.inset(top=1)

    def scrolled(self, first: int, index: int, count: int, height: int) -> int:
        return centred(index, count, height)

    def draw(self, screen: CellScreen, area: Rect, surround: Surround) -> None:
        area.fill(screen, LABEL)


class ProgramListing(ListView):
    """Choosing a line, or clicking on it, sets or clears a breakpoint there."""

    style = ListingStyle()

    def __init__(self, stops: breakpoints.Breakpoints) -> None:
        super().__init__()
        self._breakpoints = stops
        self._source: list[tuple[breakpoints.Line, str]] = []
        self._current: int | None = None
        self._reason = ""

    def show(self, name: str, text: bytes, start: breakpoints.Line, position: int, reason: str) -> None:
        """List a program whose first line is `start`. `reason` names the breakpoint that was hit, if any."""
        self._source, offset = [], 0
        for line in text.removesuffix(b"\r").split(b"\r"):
            self._source.append((start._replace(start=offset), line.decode(ENCODING)))
            offset += len(line) + 1
        # After a jump, the position is on the CR before the label.
        self._current = text.count(b"\r", 0, position + 1) if position >= 0 else None
        self.title = f"{name}: halted" if self._current is None else name
        self._reason, self.index = reason, self._current or 0
        self.refresh()

    def make_lines(self) -> list[Line]:
        stops = self._breakpoints.lines
        return [
            [
                Piece("•", STOP) if place in stops else Piece(" ", LABEL),
                Piece(f"{index + 1:>4}", FIGURE, self._toggle_breakpoint),
                Piece(f"►{text}", CURRENT) if index == self._current else Piece(f" {text}", LABEL),
            ]
            for index, (place, text) in enumerate(self._source)
        ]

    def _toggle_breakpoint(self) -> None:
        place, _text = self._source[self.index]
        self._breakpoints.lines ^= {place}

    def clicked(self, on_link: bool) -> None:
        self.choose()

    def draw(self, screen: CellScreen) -> None:
        self.refresh()  # The breakpoints may have changed.
        super().draw(screen)
        title = f" {self.title}   {self._reason}"
        screen.write(0, 0, title.ljust(screen.width), STOP if self._reason else CAPS[1])
