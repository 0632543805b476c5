"""The screen on which the legends are read, by following their links."""

from __future__ import annotations

from functools import partial

from zztpp.fortress.history.narration import Link
from zztpp.fortress.history.telling.legends import CONTENTS, Legends
from zztpp.fortress.world import World
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.styles import LINK, TEXT


class LegendsView(FullList):
    def __init__(self, world: World, page: Link = CONTENTS) -> None:
        super().__init__()
        self.legends: Legends = Legends(world)
        self.page = page
        self._trail: list[tuple[Link, int, int, int]] = []
        """The pages that led here, each with its cursor and scrolling, for going back."""

    def make_lines(self) -> list[Line]:
        self.title, paragraphs = self.legends.page(self.page)
        indent = 0 if self.page.sort == "event" else 6
        lines: list[Line] = []
        for spans in paragraphs:
            pieces = [
                Piece(text, LINK, partial(self.turn_to, link)) if link else Piece(text, TEXT)
                for text, link in spans
            ]
            lines += flowed(pieces, self.prose_width, indent)
        return lines

    def turn_to(self, page: Link) -> None:
        self._trail.append((self.page, self.index, self.link, self.first))
        self.page, self.index, self.link, self.first = page, 0, 0, 0
        self.refresh()

    def back(self) -> None:
        if self._trail:
            self.page, self.index, self.link, self.first = self._trail.pop()
            self.refresh()
        else:
            self.close()

    def _translate(self) -> None:
        self.legends = Legends(self.legends.world, not self.legends.native)
        self.refresh()

    keymap: Keymap[LegendsView] = Keymap(FullList.keymap)
    keymap.add("tab", "Next link", lambda view: view.step_link(1))
    keymap.add("enter", "Follow", FullList.choose)
    keymap.add("c", "Contents", lambda view: view.turn_to(CONTENTS))
    keymap.add("n", lambda view: "English" if view.legends.native else "Native names", _translate)
    keymap.add("q", "Close", FullList.close)
