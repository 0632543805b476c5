"""Dialogs that ask for values: one line of text, a number, a file name, or a form of many."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document

from zztpp.storage.file_kinds import FileKind, check_output
from zztpp.storage.files import blaming
from zztpp.tiles import CellScreen
from zztpp.tiles.cp437 import GLYPHS, encode, pictures
from zztpp.zzt.display import text_window
from zztpp.zzt.display.text_window import CURRENT_ROW, LINES_EACH_WAY, VISIBLE_WIDTH

from .app import PROBLEM_COLOUR, Mouse, Refusal, View
from .dialogs import KEY_CAP, TEXT_COLUMN, TEXT_ROWS, Menu, Question

FIELD, CURSOR, ALARM = 0x0F, 0x70, 0x1C
LABEL_WIDTH = 18
BYTES, SIGNED = range(256), range(-32768, 32768)
LONGEST_PATH = 4096
_STEPS = {"left": -1, "-": -1, "right": 1, "+": 1, "=": 1, "shift+left": -10, "shift+right": 10}


class Prompt(View):
    """One line of text, at first selected whole. If `answered` raises Refusal, the prompt comes back."""

    see_through = True

    def __init__(
        self, label: str, text: str, answered: Callable[[str], object], room: int = 50, cp437: bool = True
    ) -> None:
        self.label, self.answered, self.room, self.cp437 = label, answered, room, cp437
        self.buffer = Buffer(document=Document(text))
        self._untouched = True

    def draw(self, screen: CellScreen) -> None:
        top, document = CURRENT_ROW - 3, self.buffer.document
        text_window.draw_frame(screen, top, top + 4)
        inside = range(text_window.INNER_LEFT, text_window.INNER_LEFT + text_window.INNER_WIDTH)
        screen.fill(inside, range(top + 1, top + 4), text_window.TEXT)
        screen.write(TEXT_COLUMN, top + 1, self.label[:VISIBLE_WIDTH], text_window.TEXT)
        width = min(self.room + 1, VISIBLE_WIDTH)
        first = max(document.cursor_position + 1 - width, 0)
        screen.write(TEXT_COLUMN, top + 2, " " * width, FIELD)
        screen.write(TEXT_COLUMN, top + 2, document.text[first:][:width], 0x30 if self._untouched else FIELD)
        screen.write(
            TEXT_COLUMN + document.cursor_position - first, top + 2, document.current_char or " ", CURSOR
        )
        screen.write(TEXT_COLUMN, top + 3, "Enter accepts, Esc cancels.", text_window.ADVICE)

    @property
    def takes_text(self) -> bool:
        return True

    def key(self, key: str) -> None:
        buffer = self.buffer
        typed = self.app.clipboard.get().strip() if key == "ctrl+v" else key if len(key) == 1 else ""
        if self._untouched and (typed or key == "delete"):
            buffer.text = ""
        self._untouched = False
        moves = {"left": -1, "right": 1, "home": -self.room, "end": self.room}
        if self.cp437 and not set(typed) <= set(GLYPHS):
            self.app.say("ZZT has no such character.", PROBLEM_COLOUR)
        elif typed:
            buffer.insert_text(typed[: max(self.room - len(buffer.text), 0)], fire_event=False)
        elif key in moves:
            buffer.cursor_position += moves[key]
        elif key == "backspace":
            buffer.delete_before_cursor()
        elif key == "delete":
            buffer.delete()
        elif key == "escape":
            self.close()
        elif key == "enter":
            self.close()
            try:
                self.answered(buffer.text)
            except Refusal as refusal:
                self.app.push(self)
                self.app.say(str(refusal), PROBLEM_COLOUR)

    def mouse(self, mouse: Mouse) -> None:
        if mouse.action == "press" and mouse.button == "right":
            self.close()


def number_prompt(label: str, value: int, allowed: range, answered: Callable[[int], object]) -> Prompt:
    def read(text: str) -> None:
        if not text.strip().removeprefix("-").isdecimal() or int(text) not in allowed:
            raise Refusal(f"{label} is a whole number from {allowed[0]} to {allowed[-1]}.")
        answered(int(text))

    return Prompt(f"{label} ({allowed[0]} to {allowed[-1]})", str(value), read, room=10)


def file_prompt(
    label: str, usual: Path, write: Callable[[Path], object], own: Path | None = None, *, kind: FileKind
) -> Prompt:
    """Ask for a name beside `usual`, or a path, to write a file of this kind to.

    Any file but `own` is replaced only after asking, and one of another kind is refused.
    """

    def named(text: str) -> None:
        if not text.strip() or "\0" in text:
            raise Refusal("A file needs a name.")
        with blaming(text):
            file = usual.parent / Path(text.strip()).expanduser()
            file = file if file.suffix or file == own else file.with_suffix(usual.suffix)
            taken = file != own and file.exists()
        if taken:
            check_output(file, kind, advice="choose another name")
            prompt.app.push(Question(f"{file} exists. Replace it?", {"No": None, "Yes": lambda: write(file)}))
        else:
            write(file)

    prompt = Prompt(label, usual.name, named, LONGEST_PATH, cp437=False)
    return prompt


@dataclass
class Row:
    label: str
    value: str = ""
    edit: Callable[[], View | None] | None = None
    """What Enter does. It may return a dialog to open."""
    step: Callable[[int], object] | None = None
    """What Left and Right do."""
    alarming: bool = False
    takes_digits: bool = False


def number_row(label: str, value: int, put: Callable[[int], object], allowed: range, shown: str = "") -> Row:
    return Row(
        label,
        shown or str(value),
        lambda: number_prompt(label, value, allowed, put),
        lambda by: put(max(allowed[0], min(value + by, allowed[-1]))),
        takes_digits=True,
    )


def choice_row(label: str, names: Sequence[str], index: int, put: Callable[[int], object]) -> Row:
    """An index that is out of range shows as a number."""
    shown = names[index] if 0 <= index < len(names) else f"({index})"
    return Row(
        label, shown, lambda: Menu(label, names, put, index), lambda by: put((index + by) % len(names))
    )


def switch_row(label: str, on: object, put: Callable[[int], object]) -> Row:
    def flip(_by: int = 0) -> None:
        put(int(not on))

    return Row(label, "Yes" if on else "No", flip, flip)


def text_row(label: str, text: str, put: Callable[[str], object], room: int) -> Row:
    """For text in a file, where a picture such as ☺ is a control character."""
    return Row(label, text, lambda: Prompt(label, pictures(text), lambda new: put(as_stored(new)), room))


def as_stored(text: str) -> str:
    return encode(text).decode("cp437")


def field(record: object, name: str) -> tuple[Any, Callable[[Any], None]]:
    """An attribute's value and a way to change it, as the rows take them."""
    return getattr(record, name), lambda value: setattr(record, name, value)


class Form(Menu):
    """Rows of values. They are asked for afresh all the time, so they always show what is so."""

    advice = "Enter edits, ← → step, Esc closes"

    def __init__(
        self, title: str, rows: Callable[[], Sequence[Row]], closed: Callable[[], object] = tuple
    ) -> None:
        super().__init__(title, ())
        self._make_rows, self._closed = rows, closed
        self.refresh()

    def refresh(self) -> None:
        self.rows = self._make_rows()
        self.show([row.label for row in self.rows], self.index)

    def draw(self, screen: CellScreen) -> None:
        self.refresh()
        super().draw(screen)
        screen.write(TEXT_COLUMN - 1, text_window.BOTTOM, f" {self.advice} ", text_window.FRAME)

    def draw_lines(self, screen: CellScreen) -> None:
        """Unlike ZZT's lists, it fills the window, and scrolls only if it must."""
        first = max(min(self.index - LINES_EACH_WAY, len(self.rows) - len(TEXT_ROWS)), 0)
        self.current_row = TEXT_ROWS[self.index - first]
        inside = range(text_window.INNER_LEFT, text_window.INNER_LEFT + text_window.INNER_WIDTH)
        screen.fill(inside, TEXT_ROWS, text_window.TEXT)
        screen.write(inside[0], self.current_row, "»", text_window.MARKER)
        screen.write(inside[-1], TEXT_ROWS[0], "▲" * bool(first), text_window.ARROW)
        screen.write(
            inside[-1], TEXT_ROWS[-1], "▼" * (first + len(TEXT_ROWS) < len(self.rows)), text_window.ARROW
        )
        super().draw_lines(screen)

    def draw_line(self, screen: CellScreen, row: int, index: int) -> None:
        entry = self.rows[index]
        screen.write(TEXT_COLUMN, row, entry.label[:VISIBLE_WIDTH], text_window.TEXT if entry.edit else 0x17)
        colour = KEY_CAP if index == self.index and entry.edit else text_window.HEADING
        value = entry.value[: VISIBLE_WIDTH - LABEL_WIDTH]
        screen.write(TEXT_COLUMN + LABEL_WIDTH, row, value, ALARM if entry.alarming else colour)

    def choose(self) -> None:
        if (edit := self.rows[self.index].edit) and (dialog := edit()):
            self.app.push(dialog)

    def key(self, key: str) -> None:
        self.refresh()
        row = self.rows[self.index]
        if key in _STEPS:
            if row.step:
                row.step(_STEPS[key])
        elif key == "escape":
            self.close()
            self._closed()
        elif key.isdecimal() and row.takes_digits:
            self.choose()
            self.app.top.key(key)
        else:
            super().key("enter" if key == " " else key)
