"""A list that fills the window, with links in it and its keys along the foot."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.ui.toolkit.keymap import cap
from zztpp.ui.toolkit.sidebar import Buttons

TEXT, HEADING, LINK, DIM, GOOD, BAD, CHOSEN = 0x1F, 0x1E, 0x1B, 0x17, 0x1A, 0x1C, 0x70
LEFT, TOP, WIDEST_PROSE = 2, 2, 100


class Piece(NamedTuple):
    text: str
    colour: int = TEXT
    action: Callable[[], object] | None = None


Row = list[Piece]
Keys = dict[str, tuple[str, Callable[[], object]]]


def flowed(pieces: Iterable[Piece], width: int, indent: int = 0) -> list[Row]:
    rows, used = [Row()], 0
    for piece in pieces:
        for number, word in enumerate(re.findall(r"\S+\s*|\s+", piece.text)):
            if used + len(word.rstrip()) > width and used > indent and word.strip(" .,;"):
                rows.append([Piece(" " * indent)])
                used = indent
            elif number:
                word, used = rows[-1][-1].text + word, used - len(rows[-1].pop().text)
            rows[-1].append(piece._replace(text=word))
            used += len(word)
    return rows


class Sheet(View):
    fills_window = True
    title = ""
    heading = ""
    """It stays above the rows."""

    def __init__(self) -> None:
        self.rows: Sequence[Row] = []
        self.index = self.link = self.first = 0
        self.buttons, self._room = Buttons(), (0, 0)

    def make_rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def keys(self) -> Keys:
        return {}

    @property
    def width(self) -> int:
        return min(self.app.room[0] - 2 * LEFT, WIDEST_PROSE)

    @property
    def height(self) -> int:
        return self.app.room[1] - TOP - 2

    def refresh(self) -> None:
        self.rows, self._room = self.make_rows() or [[]], self.app.room
        self.go_to(self.index, self.link)

    def opened(self) -> None:
        self.refresh()

    def go_to(self, index: int, link: int = 0) -> None:
        self.index = min(max(index, 0), len(self.rows) - 1)
        self.link = min(link, max(len(self._links(self.index)) - 1, 0))
        self.first = max(
            min(self.first, self.index, len(self.rows) - self.height), self.index + 1 - self.height, 0
        )

    def _links(self, index: int) -> list[Piece]:
        return [piece for piece in self.rows[index] if piece.action]

    def draw(self, screen: CellScreen) -> None:
        if self._room != self.app.room:
            self.refresh()
        screen.fill(range(screen.width), range(screen.height), TEXT)
        screen.write(0, 0, self.title.center(screen.width), CHOSEN)
        screen.write(LEFT, 1, self.heading, HEADING)
        for row, index in enumerate(
            range(self.first, min(self.first + self.height, len(self.rows))), start=TOP
        ):
            column, links = LEFT, self._links(index)
            screen.write(0, row, "»" * (index == self.index), BAD)
            for piece in self.rows[index]:
                chosen = index == self.index and bool(links) and piece is links[self.link]
                screen.write(column, row, piece.text, piece.colour)
                screen.write(column, row, piece.text.rstrip() * chosen, CHOSEN)
                column += len(piece.text)
        screen.write(screen.width - 1, TOP, "▲" * bool(self.first), HEADING)
        screen.write(
            screen.width - 1,
            TOP + self.height - 1,
            "▼" * (self.first + self.height < len(self.rows)),
            HEADING,
        )
        self.buttons.places.clear()
        column = 1
        for key, (label, _) in self._all_keys().items():
            self.buttons.draw(screen, column, screen.height - 1, key, label)
            column += len(cap(key)) + len(label) + 3

    def _all_keys(self) -> Keys:
        return self.keys() | {"escape": ("Back", self.back)}

    def back(self) -> None:
        self.close()

    def follow(self) -> None:
        if (links := self._links(self.index)) and (action := links[self.link].action):
            action()

    def _step_link(self, way: int) -> None:
        if 0 <= self.link + way < len(self._links(self.index)):
            self.link += way
        elif (
            index := next(
                (
                    n
                    for n in range(self.index + way, len(self.rows) if way > 0 else -1, way)
                    if self._links(n)
                ),
                None,
            )
        ) is not None:
            self.go_to(index, 0 if way > 0 else len(self.rows[index]))

    def key(self, key: str) -> None:
        self.app.hush(problem_too=True)
        moves = {
            "up": -1,
            "down": 1,
            "pageup": -self.height,
            "pagedown": self.height,
            "home": -len(self.rows),
            "end": len(self.rows),
        }
        if entry := self._all_keys().get(key.lower()):
            entry[1]()
        elif key in moves:
            self.first = max(self.first + moves[key] * key.startswith("page"), 0)
            self.go_to(self.index + moves[key], self.link)
        elif key in ("left", "right", "tab", "shift+tab"):
            self._step_link(1 if key in ("right", "tab") else -1)
        elif key in ("enter", " "):
            self.follow()

    def wheel(self, lines: int) -> None:
        self.first = max(self.first + 3 * lines, 0)
        self.go_to(self.index + 3 * lines)

    def mouse(self, mouse: Mouse) -> None:
        index = self.first + mouse.row - TOP
        if key := self.buttons.pressed(mouse):
            self.key(key)
        elif mouse.action == "press" and mouse.button == "right":
            self.back()
        elif mouse.action == "press" and self.first <= index < min(len(self.rows), self.first + self.height):
            self.go_to(index)
            column = LEFT
            for piece in self.rows[index]:
                if piece.action and column <= mouse.column < column + len(piece.text):
                    self.link = self._links(index).index(piece)
                    piece.action()
                    return
                column += len(piece.text)


class LiveSheet(Sheet):
    """Its rows are made again after whatever the player does."""

    def key(self, key: str) -> None:
        super().key(key)
        self.refresh()

    def mouse(self, mouse: Mouse) -> None:
        super().mouse(mouse)
        if mouse.action == "press":
            self.refresh()

    def uncovered(self) -> None:
        self._room = 0, 0  # A dialog calls back after it has closed, so the rows wait for the next drawing.


class TextSheet(Sheet):
    def __init__(self, title: str, lines: Iterable[str]) -> None:
        super().__init__()
        self.title, self.lines = title, list(lines)

    def make_rows(self) -> list[Row]:
        return [
            row
            for line in self.lines
            for row in flowed([Piece(line, TEXT if line[:1] == " " else HEADING)], self.width, 4)
        ]
