"""The list of the messages that were ignored on this board."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from zztpp.tiles import CellScreen
from zztpp.ui.debugger.ignored_messages import MOST_TIMES_COUNTED, Ignored, When
from zztpp.ui.toolkit.dialogs import Menu, wrapped
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.styles import ADVICE, FormStyle

DETAIL_ROWS = 4


class _Style(FormStyle):
    def body(self, area: Rect) -> Rect:
        return super().body(area).inset(bottom=DETAIL_ROWS)


class IgnoredList(Menu):
    """`step` is the number of the game's last step."""

    style = _Style()
    footer = "Enter shows the line, Esc closes"

    def __init__(
        self,
        entries: Sequence[tuple[Ignored, list[When]]],
        step: int,
        chosen: Callable[[Ignored], object],
    ) -> None:
        labels = [f"{ignored.label}: {ignored.reason}" for ignored, _ in entries]
        super().__init__("Ignored messages, the latest first", labels, lambda n: chosen(entries[n][0]))
        self._entries, self._step = entries, step

    def _details(self) -> str:
        ignored, times = self._entries[self.index]
        sender = "the game" if ignored.sender is None else ignored.sender
        receiver = "" if ignored.receiver is None else f" to {ignored.receiver}"
        ago = self._step - times[-1][0]
        when = f"{ago} ticks ago" if ago > 1 else "just now"
        more = " or more" if len(times) == MOST_TIMES_COUNTED else ""
        return f"From {sender}{receiver}, {when}." + (f" {len(times)} times{more}." if len(times) > 1 else "")

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        body = self.body
        for row, line in enumerate(wrapped(self._details(), body.width)[: DETAIL_ROWS - 1], body.bottom + 1):
            screen.write(body.left, row, line, ADVICE)
