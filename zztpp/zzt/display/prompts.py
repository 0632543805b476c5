"""Waiting for an answer, or for text typed into a field."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import NamedTuple

from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.kinds import WHITE
from zztpp.zzt.state.moments import Moment

CURSOR_COLOUR = 0x9E


class TextField(NamedTuple):
    column: int
    row: int
    width: int
    colour: int
    colour_above: int
    """The row above the field, where the cursor is, has this colour."""


def ask_yes_or_no(
    game: GameState, column: int, row: int, question: str, colour: int
) -> Generator[Moment, None, bool]:
    """Write a question and wait for Y, N or Escape."""
    game.screen.write(column, row, question, colour)
    game.screen.write(column + len(question), row, "_", CURSOR_COLOUR)
    yield Moment.PROMPT
    while game.input.command not in ("y", "n", "escape"):
        yield Moment.PROMPT
    return game.input.command == "y"


def file_name_character(character: str) -> str:
    """Return the character as a file name has it, or nothing if it is not allowed there."""
    return character.upper() if character.isalnum() or character == "-" else ""


def type_text(
    game: GameState, box: TextField, initial: str = "", accept: Callable[[str], str] = str
) -> Generator[Moment, None, str]:
    """Wait for a line of text, which is empty if Escape cancels it. A first character replaces `initial`."""
    text, untouched = initial, True
    while True:
        game.screen.write(box.column, box.row - 1, " " * (box.width + 1), box.colour_above)
        game.screen.write(box.column + len(text), box.row - 1, "▼", box.colour_above | WHITE)
        game.screen.write(box.column, box.row, text.ljust(box.width), box.colour)
        yield Moment.PROMPT
        key = game.input.key
        if key in ("enter", "escape"):
            return text if key == "enter" else ""
        is_printable = len(key) == 1 and " " <= key <= "\x7f"
        if key in ("backspace", "left"):
            text = text[:-1]
        elif is_printable and untouched:
            text = accept(key)
        elif is_printable and len(text) < box.width:
            text += accept(key)
        untouched = untouched and not key
