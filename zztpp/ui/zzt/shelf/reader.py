"""The text files that came with a game, on the whole screen."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from zztpp.storage.files import Place
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import COLUMNS, Rect
from zztpp.ui.toolkit.list_view import FullList, Line, Piece
from zztpp.ui.toolkit.styles import CHOSEN, TEXT, FullStyle, Surround

from .preview import lines_of

DOS_TEXT = 0x07


def fitted(lines: Iterable[str], width: int) -> Iterator[str]:
    """Wrap the lines that are too long. The others keep their spaces, which may draw a picture."""
    for line in lines:
        yield from textwrap.wrap(line, width) if len(line) > width else [line]


class ReaderStyle(FullStyle):
    """It has no margin and no cursor, since a DOS text takes all of 80 columns."""

    def body(self, area: Rect) -> Rect:
        margin = max(area.width - COLUMNS, 0) // 2
        return area.inset(margin, 1, margin, 1)

    def scrolled(self, first: int, index: int, count: int, height: int) -> int:
        return index

    def draw(self, screen: CellScreen, area: Rect, surround: Surround) -> None:
        area.fill(screen, TEXT)
        area.inset(bottom=1).fill(screen, DOS_TEXT)
        last = min(surround.first + self.body(area).height, surround.length)
        title = f"{surround.title}, lines {surround.first + 1}-{last} of {surround.length}"
        screen.write(0, 0, title.center(area.width), CHOSEN)


class Reader(FullList):
    style = ReaderStyle()

    def __init__(self, files: Sequence[Place]) -> None:
        super().__init__()
        self._files = list(files)

    def make_lines(self) -> list[Line]:
        self.title = self._files[0].name
        return [[Piece(line, DOS_TEXT)] for line in fitted(lines_of(self._files[0]), self.body.width)]

    def go_to(self, index: int, link: int = 0) -> None:
        """The cursor is the top line, so it stops where the last line has come into sight."""
        super().go_to(min(index, len(self.lines) - self.body.height))

    def choose(self) -> None:
        self.close()

    def _next_file(self) -> None:
        self._files.append(self._files.pop(0))
        self.index = 0
        self.refresh()

    keymap: Keymap[Reader] = Keymap(FullList.keymap)
    keymap.add(
        "tab", lambda view: f"Read {view._files[1].name}", _next_file, when=lambda view: view._files[1:]
    )
    keymap.add("tab", "", choose)
    keymap.add("space", "", lambda view: view.turn_page(1))
