"""Reading the legends, by following their links."""

from __future__ import annotations

from functools import partial

from zztpp.fortress.history.legends import CONTENTS, Legends
from zztpp.fortress.history.narration import Link
from zztpp.fortress.world import World
from zztpp.ui.fortress.list_view import LINK, TEXT, Keys, Piece, Row, Sheet, flowed


class LegendsView(Sheet):
    def __init__(self, world: World, page: Link = CONTENTS) -> None:
        super().__init__()
        self.legends, self.page = Legends(world), page
        self._trail: list[tuple[Link, int, int, int]] = []

    def make_rows(self) -> list[Row]:
        self.title, paragraphs = self.legends.page(self.page)
        indent = 0 if self.page.sort == "event" else 6
        pieces = (
            [
                Piece(text, LINK if link else TEXT, link and partial(self.turn_to, link))
                for text, link in spans
            ]
            for spans in paragraphs
        )
        return [row for paragraph in pieces for row in flowed(paragraph, self.width, indent)]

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

    def keys(self) -> Keys:
        return {
            "tab": ("Next link", partial(self._step_link, 1)),
            "enter": ("Follow", self.follow),
            "c": ("Contents", partial(self.turn_to, CONTENTS)),
            "n": ("English" if self.legends.native else "Native names", self._translate),
            "q": ("Close", self.close),
        }
