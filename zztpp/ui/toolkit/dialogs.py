"""Dialogs in the look of ZZT's text window. Each closes itself before it calls back."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from zztpp.tiles import CellScreen

from .app import Mouse, View
from .keymap import Keymap, spelled
from .layout import Rect, clamp
from .list_view import Line, ListView, Piece
from .styles import (
    ADVICE,
    CHOSEN,
    DIALOG_HEADING,
    DIALOG_TEXT,
    DIALOG_TEXT_WIDTH,
    FormStyle,
    Frame,
    ListStyle,
    PageStyle,
    WindowStyle,
)

T = TypeVar("T")
Choices = Mapping[str, Callable[[], object]]
MOST_QUESTION_LINES = 14
CHOSEN_INITIAL = 0x74


def wrapped(text: str, width: int = DIALOG_TEXT_WIDTH) -> list[str]:
    """Wrap text into lines, and keep its own line breaks."""
    return [line for part in text.split("\n") for line in textwrap.wrap(part, width) or [""]]


class Page(ListView):
    """Text to read. Enter or Escape closes it."""

    see_through = True
    style = PageStyle()

    def __init__(self, title: str, lines: Sequence[Line], start: int = 0) -> None:
        super().__init__()
        self.title, self._text, self.index = title, lines, start

    def make_lines(self) -> Sequence[Line]:
        return self._text

    def choose(self) -> None:
        self.close()


class Menu(ListView):
    """Labels to pick from. `chosen` is given the index of the one that was picked."""

    see_through = True
    style: ListStyle = WindowStyle()

    def __init__(
        self, title: str, labels: Sequence[str], chosen: Callable[[int], object] = int, start: int = 0
    ) -> None:
        super().__init__()
        self.title, self.chosen = title, chosen
        self.labels, self.index = list(labels), start

    def show(self, labels: Sequence[str], start: int = 0) -> None:
        """Replace the labels, and put the cursor on `start`."""
        self.labels, self.index = list(labels), start
        self.refresh()

    def colour_of(self, index: int) -> int:
        return DIALOG_TEXT

    def make_lines(self) -> list[Line]:
        return [[Piece(label, self.colour_of(index))] for index, label in enumerate(self.labels)]

    def choose(self) -> None:
        self.close()
        if self.labels:
            self.chosen(self.index)

    def clicked(self, on_link: bool) -> None:
        self.key("enter")


class Choice(Menu):
    """A menu of actions, by their names."""

    style = FormStyle()
    footer = "Enter chooses, Esc closes"
    keymap: Keymap[Choice] = Keymap(Menu.keymap)
    keymap.add("space", "", lambda menu: menu.choose())

    def __init__(self, title: str, choices: Choices) -> None:
        actions = list(choices.values())
        super().__init__(title, list(choices), lambda index: actions[index]())

    @property
    def outline(self) -> Rect:
        """It grows as wide as its longest line needs, if the screen has room."""
        usual = super().outline
        lacking = max(map(len, [self.title, *self.labels])) - self.style.body(usual).width
        width = clamp(usual.width + lacking, usual.width, self.area.width)
        return usual._replace(left=min(usual.left, self.area.width - width), width=width)


def command_menu(view: T, *keymaps: Keymap[T]) -> Menu:
    """List the commands that the key maps offer, each with its key, and run the one that is picked."""
    listed = [command for keymap in keymaps for command in keymap.offered(view) if command.label_for(view)]
    labels = [f"{command.label_for(view):<30}{spelled(command.keys[0]):>12}" for command in listed]
    return Menu("Commands", labels, lambda index: listed[index].run(view))


class Question(View):
    """Some text and a row of answers. An answer's first letter picks it, and Escape picks none."""

    see_through = True
    keymap: Keymap[Question] = Keymap()
    keymap.add_each({"left": -1, "right": 1, "tab": 1}, "", lambda question, by: question._step(by))
    keymap.add("enter", "", lambda question: question._answer(question.current))
    keymap.add("escape", "", lambda question: question.cancel())

    def __init__(self, text: str, answers: Mapping[str, Callable[[], object] | None]) -> None:
        self.lines = wrapped(text)[:MOST_QUESTION_LINES]
        self.answers = list(answers.items())
        self.current: int = 0

    @property
    def _frame(self) -> Frame:
        return Frame.within(self.area, height=len(self.lines) + 4)

    def _answer_places(self) -> tuple[list[range], int]:
        """Return the columns of each answer, and the row that they all stand in."""
        text = self._frame.text
        places, column = [], text.left
        for label, _ in self.answers:
            places.append(range(column, column + len(label) + 2))
            column = places[-1].stop + 1
        return places, text.bottom - 1

    def draw(self, screen: CellScreen) -> None:
        frame = self._frame
        frame.draw(screen)
        for row, line in enumerate(self.lines, start=frame.text.top):
            screen.write(frame.text.left, row, line, DIALOG_TEXT)
        places, row = self._answer_places()
        for index, ((label, _), place) in enumerate(zip(self.answers, places, strict=True)):
            colour, initial = (CHOSEN, CHOSEN_INITIAL) if index == self.current else (DIALOG_HEADING, ADVICE)
            screen.write(place.start, row, f" {label} ", colour)
            screen.write(place.start + 1, row, label[0], initial)

    def cancel(self) -> None:
        """Escape was pressed."""
        self.close()

    def _step(self, by: int) -> None:
        self.current = (self.current + by) % len(self.answers)

    def _answer(self, index: int) -> None:
        self.close()
        if action := self.answers[index][1]:
            action()

    def key(self, key: str) -> None:
        if self.app.repeating:
            return  # A key still held from before is no answer.
        initials = [label[0].lower() for label, _ in self.answers]
        if key.lower() in initials:
            self._answer(initials.index(key.lower()))
        else:
            super().key(key)

    def mouse(self, mouse: Mouse) -> None:
        places, row = self._answer_places()
        for index, place in enumerate(places):
            if mouse.action == "press" and mouse.row == row and mouse.column in place:
                self._answer(index)


def message(text: str) -> Question:
    return Question(text, {"OK": None})
