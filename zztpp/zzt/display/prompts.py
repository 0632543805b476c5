"""Questions and typed answers in the sidebar."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING

from zztpp.zzt.classic.sidebar import BRIGHT, STATUS_ROW, YELLOW, clear_rows, draw_speed
from zztpp.zzt.state.clock import SLOWEST_SPEED
from zztpp.zzt.state.moments import Moment, Waiting

if TYPE_CHECKING:
    from zztpp.zzt.game import Game

FIELD_COLUMN, FIELD_COLOUR, CURSOR_COLOUR = 63, 0x0F, 0x9E


def ask(game: Game, question: str) -> Generator[Moment, None, bool]:
    screen = game.screen
    clear_rows(screen, 3, 4, STATUS_ROW)
    screen.write(FIELD_COLUMN, STATUS_ROW, question, BRIGHT)
    screen.write(FIELD_COLUMN + len(question), STATUS_ROW, "_", CURSOR_COLOUR)
    yield Moment.PROMPT
    while game.input.command not in ("y", "n", "escape"):
        yield Moment.PROMPT
    clear_rows(screen, STATUS_ROW)
    return game.input.command == "y"


def file_name_character(character: str) -> str:
    return character.upper() if character.isalnum() or character == "-" else ""


def type_text(
    game: Game,
    width: int,
    initial: str = "",
    accept: Callable[[str], str] = str,
    place: tuple[int, int] = (FIELD_COLUMN, STATUS_ROW),
    colours: tuple[int, int] = (FIELD_COLOUR, YELLOW),
) -> Generator[Moment, None, str]:
    """What was typed; nothing if Escape cancelled it. `colours` are the field's and the row above's."""
    (column, row), (field, above) = place, colours
    text, untouched = initial, True
    while True:
        game.screen.write(column, row - 1, " " * (width + 1), above)
        game.screen.write(column + len(text), row - 1, "▼", above | 0x0F)
        game.screen.write(column, row, text.ljust(width), field)
        yield Moment.PROMPT
        key = game.input.key
        if key in ("enter", "escape"):
            return text if key == "enter" else ""
        if key in ("backspace", "left"):
            text = text[:-1]
        elif len(key) == 1 and " " <= key <= "\x7f" and (untouched or len(text) < width):
            text = ("" if untouched else text) + accept(key)
        untouched = untouched and not key


def choose_speed(game: Game) -> Waiting:
    keys = game.input
    while True:
        draw_speed(game.screen, game.speed, choosing=True)
        yield Moment.PROMPT
        if len(keys.key) == 1 and "1" <= keys.key <= "9":
            game.speed = int(keys.key) - 1
        else:
            game.speed = max(0, min(game.speed + keys.dx, SLOWEST_SPEED))
        if keys.key in ("enter", "escape") or keys.shift:
            return
