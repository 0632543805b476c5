"""Several views on one screen."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from zztpp.tiles import CellScreen

from .app import Mouse, View
from .layout import Rect


class Panes(View):
    """Views side by side, each in a rectangle of its own. Closing one closes them all.

    They share the width evenly, unless a subclass overrides `arrange`. A key that this view's own key map
    does not take goes to the pane in `focus`, and so does the wheel. A click moves the focus.
    """

    fills_window = True

    def __init__(self, *panes: View) -> None:
        self.panes, self.focus = panes, panes[0]

    def arrange(self, area: Rect) -> Sequence[Rect | None]:
        """Return a rectangle for each pane, or None for one that there is no room for."""
        return area.split_evenly(len(self.panes))

    def resized(self) -> None:
        self.shown: list[View] = []
        for pane, place in zip(self.panes, self.arrange(self.area), strict=True):
            pane.app, pane.parent = self.app, self
            if place:
                pane.put_at(place)
                self.shown.append(pane)
        if self.focus not in self.shown:
            self.focus = self.shown[0]

    def opened(self) -> None:
        self.resized()
        for pane in self.panes:
            pane.opened()

    def focus_next(self) -> None:
        self.focus = self.shown[(self.shown.index(self.focus) + 1) % len(self.shown)]

    def draw(self, screen: CellScreen) -> None:
        for pane in self.shown:
            pane.draw_in_place(screen)

    @property
    def takes_text(self) -> bool:
        return self.focus.takes_text

    def key(self, key: str) -> None:
        if not self.keymap.run(key, self):
            self.focus.key(key)

    def mouse(self, mouse: Mouse) -> None:
        under = (pane for pane in self.shown if pane.bounds.contains(mouse.column, mouse.row))
        # A drag stays with the pane that it began in.
        pane = self.focus if mouse.action in ("drag", "release") else next(under, None)
        if pane:
            if mouse.action == "press":
                self.focus = pane
            pane.mouse(mouse.within(pane.bounds))

    def wheel(self, lines: int) -> None:
        self.focus.wheel(lines)

    def drop(self, file: Path) -> None:
        self.focus.drop(file)

    def advance(self, now: float) -> float:
        return min(pane.advance(now) for pane in self.shown)

    def uncovered(self) -> None:
        for pane in self.panes:
            pane.uncovered()

    def settle(self) -> None:
        for pane in self.panes:
            pane.settle()

    def holds_up_quitting(self) -> bool:
        return any(pane.holds_up_quitting() for pane in self.panes)

    def keep_work(self, after_error: bool) -> None:
        for pane in self.panes:
            pane.keep_work(after_error)
