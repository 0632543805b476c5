"""Dialogs that ask for values: one line of text, a number, a file name, or a form of many."""

from __future__ import annotations

import os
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

from .app import PROBLEM_COLOUR, Mouse, Refusal, View
from .dialogs import Menu, Question
from .keymap import Keymap
from .layout import clamp
from .list_view import Line, Piece
from .styles import ADVICE, BAD, CHOSEN, DIALOG_HEADING, DIALOG_TEXT, DIM, FormStyle, Frame

FIELD, SELECTED = 0x0F, 0x30
LABEL_WIDTH = 18
BYTES, SIGNED = range(256), range(-32768, 32768)
LONGEST_PATH = 4096
STEPS = {"left": -1, "-": -1, "right": 1, "+": 1, "=": 1, "shift+left": -10, "shift+right": 10}


class Prompt(View):
    """One line of text, at first selected whole. If `answered` raises Refusal, the prompt comes back."""

    see_through = True
    keymap: Keymap[Prompt] = Keymap()
    keymap.add_each({"left": -1, "right": 1}, "", lambda prompt, by: prompt._move(by))
    keymap.add_each(
        {"home": -1, "end": 1}, "", lambda prompt, way: prompt._move(way * len(prompt.buffer.text))
    )
    keymap.add("backspace", "", lambda prompt: prompt.buffer.delete_before_cursor())
    keymap.add("ctrl+v", "", lambda prompt: prompt._type(prompt.app.clipboard.get().strip()))
    keymap.add("escape", "", lambda prompt: prompt.close())

    def __init__(
        self, label: str, text: str, answered: Callable[[str], object], room: int = 50, cp437: bool = True
    ) -> None:
        self.label, self.answered, self.room, self.cp437 = label, answered, room, cp437
        self.buffer: Buffer = Buffer(document=Document(text))
        self._all_selected = True

    def draw(self, screen: CellScreen) -> None:
        frame, document = Frame.within(self.area, height=5, widens=self.room > 50), self.buffer.document
        frame.draw(screen)
        left, top, room, _ = frame.text
        width = min(self.room + 1, room)
        first = max(document.cursor_position + 1 - width, 0)
        screen.write(left, top, self.label[:room], DIALOG_TEXT)
        screen.write(left, top + 1, " " * width, FIELD)
        screen.write(left, top + 1, document.text[first:][:width], SELECTED if self._all_selected else FIELD)
        screen.write(left + document.cursor_position - first, top + 1, document.current_char or " ", CHOSEN)
        screen.write(left, top + 2, "Enter accepts, Esc cancels.", ADVICE)

    @property
    def takes_text(self) -> bool:
        return True

    def key(self, key: str) -> None:
        if len(key) == 1:
            self._type(key)
        else:
            super().key(key)
        self._all_selected = False

    def _move(self, by: int) -> None:
        self.buffer.cursor_position += by

    def _type(self, typed: str) -> None:
        if self.cp437 and not set(typed) <= set(GLYPHS):
            raise Refusal("ZZT has no such character.")
        if typed and self._all_selected:
            self.buffer.text = ""
        room_left = max(self.room - len(self.buffer.text), 0)
        self.buffer.insert_text(typed[:room_left], fire_event=False)

    @keymap("delete")
    def _delete(self) -> None:
        if self._all_selected:
            self.buffer.text = ""
        self.buffer.delete()

    @keymap("enter")
    def _accept(self) -> None:
        self.close()
        try:
            self.answered(self.buffer.text)
        except Refusal as refusal:
            self.app.push(self)
            self.app.say(str(refusal), PROBLEM_COLOUR)

    def mouse(self, mouse: Mouse) -> None:
        if mouse.clicks("right"):
            self.close()


def number_prompt(label: str, value: int, allowed: range, answered: Callable[[int], object]) -> Prompt:
    """Ask for a whole number in a range."""

    def read(text: str) -> None:
        if not text.strip().removeprefix("-").isdecimal() or int(text) not in allowed:
            raise Refusal(f"{label} must be a whole number from {allowed[0]} to {allowed[-1]}.")
        answered(int(text))

    return Prompt(f"{label} ({allowed[0]} to {allowed[-1]})", str(value), read, room=10)


def file_prompt(
    label: str, usual: Path, write: Callable[[Path], object], own: Path | None = None, *, kind: FileKind
) -> Prompt:
    """Ask for a name beside `usual`, or a path, to write a file of this kind to.

    The path of a folder stands for the usual name in that folder.
    Any file but `own` is replaced only after asking, and one of another kind is refused.
    """

    def named(text: str) -> None:
        if not text.strip() or "\0" in text:
            raise Refusal("A file needs a name.")
        with blaming(text):
            file = usual.parent / Path(text.strip()).expanduser()
            # A bare word is a name, even if a folder has it too: `town` beside TOWN's folder of source.
            is_path = file.name != text.strip() or file.name == ".."
            if is_path and (file.is_dir() or text.strip().endswith(("/", os.sep))):
                file /= usual.name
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
    """One row of a form: a label, a value as text, and the ways to change the value."""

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
        lambda by: put(clamp(value + by, allowed[0], allowed[-1])),
        takes_digits=True,
    )


def choice_row(label: str, names: Sequence[str], index: int, put: Callable[[int], object]) -> Row:
    """Make a row for one of several names. An index that is out of range shows as a number."""
    shown = names[index] if 0 <= index < len(names) else f"({index})"
    return Row(
        label, shown, lambda: Menu(label, names, put, index), lambda by: put((index + by) % len(names))
    )


def switch_row(label: str, on: object, put: Callable[[int], object]) -> Row:
    def flip(_by: int = 0) -> None:
        put(int(not on))

    return Row(label, "Yes" if on else "No", flip, flip)


def text_row(label: str, text: str, put: Callable[[str], object], room: int) -> Row:
    """Make a row for text in a file, where a picture such as ☺ is a control character."""
    return Row(label, text, lambda: Prompt(label, pictures(text), lambda new: put(as_stored(new)), room))


def as_stored(text: str) -> str:
    """Turn typed pictures, such as ☺, into the control characters that a file holds for them."""
    return encode(text).decode("cp437")


def field(record: object, name: str) -> tuple[Any, Callable[[Any], None]]:
    """Return an attribute's value and a way to change it, as the rows take them."""
    return getattr(record, name), lambda value: setattr(record, name, value)


class Form(Menu):
    """Rows of values. They are made afresh at each key and each drawing, so they are never out of date."""

    label_width = LABEL_WIDTH
    style = FormStyle()
    footer = "Enter edits, ← → step, Esc closes"
    keymap: Keymap[Form] = Keymap(Menu.keymap)
    keymap.add_each(STEPS, "", lambda form, by: form._step(by))
    keymap.add_each(
        {digit: digit for digit in "0123456789"},
        "",
        lambda form, digit: form._begin_number(digit),
        when=lambda form: form.row.takes_digits,
    )
    keymap.add("space", "", lambda form: form.choose())

    def __init__(
        self, title: str, rows: Callable[[], Sequence[Row]], closed: Callable[[], object] = tuple
    ) -> None:
        super().__init__(title, ())
        self._make_rows, self._closed = rows, closed
        self.refresh()

    @property
    def row(self) -> Row:
        """The row under the cursor."""
        return self.rows[self.index]

    def make_lines(self) -> list[Line]:
        self.rows = self._make_rows()
        current = min(self.index, len(self.rows) - 1)
        return [_line(row, index == current, self.label_width) for index, row in enumerate(self.rows)]

    def draw(self, screen: CellScreen) -> None:
        self.refresh()
        super().draw(screen)

    def key(self, key: str) -> None:
        self.refresh()
        super().key(key)

    def choose(self) -> None:
        if self.row.edit and (dialog := self.row.edit()):
            self.app.push(dialog)

    def back(self) -> None:
        self.close()
        self._closed()

    def _step(self, by: int) -> None:
        if self.row.step:
            self.row.step(by)

    def _begin_number(self, digit: str) -> None:
        self.choose()
        self.app.top.key(digit)


def _line(row: Row, is_current: bool, label_width: int) -> Line:
    label = row.label[:label_width].ljust(label_width) if row.value else row.label
    value_colour = CHOSEN if is_current and row.edit else DIALOG_HEADING
    return [
        Piece(label, DIALOG_TEXT if row.edit else DIM),
        Piece(row.value, BAD if row.alarming else value_colour),
    ]
