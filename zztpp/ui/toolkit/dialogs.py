"""Dialogs in the look of ZZT's text window. Each closes itself before it calls back."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Mapping, Sequence

from zztpp.tiles import CellScreen
from zztpp.zzt.display import text_window
from zztpp.zzt.display.text_window import CURRENT_ROW, LINES_EACH_WAY, PAGE, VISIBLE_WIDTH, TextWindow
from zztpp.zzt.state.window_text import link_of

from .app import Mouse, View

TEXT_COLUMN = 9
TEXT_ROWS = range(CURRENT_ROW - LINES_EACH_WAY, CURRENT_ROW + LINES_EACH_WAY + 1)
KEY_CAP = 0x70
TYPE_AHEAD_SECONDS = 1.0
_MOVES = {"up": -1, "down": 1, "pageup": -PAGE, "pagedown": PAGE}


def wrapped(text: str, width: int = VISIBLE_WIDTH) -> list[str]:
    return [line for part in text.split("\n") for line in textwrap.wrap(part, width) or [""]]


class Scroller(View):
    """A text window that the keys, the wheel and clicks move through."""

    see_through = True
    current_row = CURRENT_ROW

    def __init__(self, title: str, lines: Sequence[str]) -> None:
        self.window = TextWindow(title[:VISIBLE_WIDTH], list(lines) or [""])

    def choose(self) -> None:
        self.close()

    def draw(self, screen: CellScreen) -> None:
        self.window.draw_whole(screen)

    def key(self, key: str) -> None:
        if key in _MOVES:
            self.window.move(_MOVES[key])
        elif key in ("home", "end"):
            self.window.line = 1 if key == "home" else len(self.window.lines)
        elif key == "enter":
            self.choose()
        elif key == "escape":
            self.close()

    def wheel(self, lines: int) -> None:
        self.window.move(lines)

    def mouse(self, mouse: Mouse) -> None:
        if mouse.action != "press":
            return
        inside = mouse.column in text_window.COVERED_COLUMNS and mouse.row in text_window.COVERED_ROWS
        distance = mouse.row - self.current_row
        if mouse.button == "right" or not inside:
            self.key("escape")
        elif mouse.row in TEXT_ROWS and 1 <= self.window.line + distance <= len(self.window.lines):
            self.window.move(distance)
            self.clicked()

    def clicked(self) -> None:
        self.key("enter")


class Page(Scroller):
    """Our own text in ZZT's markup: `$` headings, `!label;links` and `:label;targets`."""

    def choose(self) -> None:
        current = self.window.current
        if not (current.startswith("!") and self.window.jump_to(f"{link_of(current)};")):
            self.close()

    def clicked(self) -> None:
        if self.window.current.startswith("!"):
            self.choose()


class Menu(Scroller):
    """A list to pick from. Its lines are shown as they are, whatever they begin with."""

    def __init__(
        self, title: str, lines: Sequence[str], chosen: Callable[[int], object] = int, start: int = 0
    ) -> None:
        super().__init__(title, ())
        self.chosen = chosen
        self.show(lines, start)
        self._typed, self._typed_at = "", 0.0

    def show(self, lines: Sequence[str], start: int = 0) -> None:
        self.lines = list(lines)
        self.window.lines, self.window.line = [""] * max(len(lines), 1), 1
        self.window.move(start)

    @property
    def index(self) -> int:
        return self.window.line - 1

    def choose(self) -> None:
        self.close()
        if self.lines:
            self.chosen(self.index)

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        self.draw_lines(screen)

    def draw_lines(self, screen: CellScreen) -> None:
        for row in TEXT_ROWS:
            if 0 <= (index := self.index + row - self.current_row) < len(self.lines):
                self.draw_line(screen, row, index)

    def draw_line(self, screen: CellScreen, row: int, index: int) -> None:
        screen.write(TEXT_COLUMN, row, self.lines[index][:VISIBLE_WIDTH], text_window.TEXT)

    def key(self, key: str) -> None:
        if len(key) != 1:
            super().key(key)
            return
        earlier = self._typed if self.app.now < self._typed_at + TYPE_AHEAD_SECONDS else ""
        self._typed, self._typed_at = earlier + key.lower(), self.app.now
        found = (index for index, line in enumerate(self.lines) if line.lower().startswith(self._typed))
        self.window.line = next(found, self.index) + 1


class Question(View):
    """Some text and a row of answers. An answer's first letter picks it, and Escape picks none."""

    see_through = True

    def __init__(self, text: str, answers: Mapping[str, Callable[[], object] | None]) -> None:
        self.lines = wrapped(text)[: 2 * LINES_EACH_WAY]
        self.answers, self.current = list(answers.items()), 0
        self._top = CURRENT_ROW - 3 - len(self.lines) // 2
        self._answer_row = self._top + len(self.lines) + 2

    def _places(self) -> list[range]:
        places, column = [], TEXT_COLUMN
        for label, _ in self.answers:
            places.append(range(column, column + len(label) + 2))
            column = places[-1].stop + 1
        return places

    def draw(self, screen: CellScreen) -> None:
        text_window.draw_frame(screen, self._top, self._answer_row + 1)
        inside = range(text_window.INNER_LEFT, text_window.INNER_LEFT + text_window.INNER_WIDTH)
        screen.fill(inside, range(self._top + 1, self._answer_row + 1), text_window.TEXT)
        for row, line in enumerate(self.lines, start=self._top + 1):
            screen.write(TEXT_COLUMN, row, line, text_window.TEXT)
        for index, ((label, _), place) in enumerate(zip(self.answers, self._places(), strict=True)):
            colour = KEY_CAP if index == self.current else text_window.HEADING
            screen.write(place.start, self._answer_row, f" {label} ", colour)
            initial = colour | 4 if colour == KEY_CAP else text_window.ADVICE
            screen.write(place.start + 1, self._answer_row, label[0], initial)

    def _answer(self, index: int) -> None:
        self.close()
        if action := self.answers[index][1]:
            action()

    def key(self, key: str) -> None:
        initials = [label[0].lower() for label, _ in self.answers]
        if self.app.repeating:
            return  # A key still held from before is no answer.
        if key.lower() in initials:
            self._answer(initials.index(key.lower()))
        elif key in ("left", "right", "tab"):
            self.current = (self.current + (-1 if key == "left" else 1)) % len(self.answers)
        elif key == "enter":
            self._answer(self.current)
        elif key == "escape":
            self.close()

    def mouse(self, mouse: Mouse) -> None:
        for index, place in enumerate(self._places()):
            if mouse.action == "press" and mouse.row == self._answer_row and mouse.column in place:
                self._answer(index)


def message(text: str) -> Question:
    return Question(text, {"OK": None})
