"""What the panels beside the board have in common: a title, and rows that scroll and can be clicked."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.editor.board.panels.arrangement import NOWHERE
from zztpp.editor.state import Editor
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.layout import clamp
from zztpp.ui.toolkit.styles import CAPS, DIALOG_TEXT, RULE, SCROLL_ARROW


class Panel:
    """It shows something of the editor's state, and never takes the keys."""

    def __init__(self, editor: Editor) -> None:
        self.editor, self.place = editor, NOWHERE
        self.first = 0
        """The line in the top row."""
        self._clicks: dict[int, Callable[[], object]] = {}

    @property
    def text_width(self) -> int:
        return self.place.width - 3

    def draw_lines(self, screen: CellScreen) -> None:
        """Call `begin`, and then draw the lines that it returns, in the panel's own cells."""
        raise NotImplementedError

    def begin(self, screen: CellScreen, title: str, advice: str, count: int) -> list[tuple[int, int]]:
        """Draw all but the `count` lines. Return the row and the index of each of those that is in view."""
        width, height = self.place.size
        self.first = clamp(self.first, 0, count - (height - 1))
        screen.fill(range(width), range(height), DIALOG_TEXT)
        screen.fill(range(width - 1, width), range(height), RULE, "│")
        room = width - len(advice) - 3
        screen.write(0, 0, f" {title[: room - 1]:<{room}}{advice} ", CAPS[1])
        if self.first:
            screen.write(width - 1, 1, "▲", SCROLL_ARROW)
        if self.first + height - 1 < count:
            screen.write(width - 1, height - 1, "▼", SCROLL_ARROW)
        return list(zip(range(1, height), range(self.first, count), strict=False))

    def on_click(self, row: int, action: Callable[[], object]) -> None:
        self._clicks[row] = action

    def draw(self, screen: CellScreen) -> None:
        self._clicks.clear()
        if all(self.place.size):
            own = CellScreen(*self.place.size)
            self.draw_lines(own)
            screen.stamp(own, self.place.left, self.place.top)

    def click(self, row: int) -> None:
        """A row of the window was clicked."""
        if action := self._clicks.get(row - self.place.top):
            action()
