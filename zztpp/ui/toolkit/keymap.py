"""Keys and what they do, kept in one table so that menus, sidebars and help cannot disagree with it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from zztpp.tiles import CellScreen

from .app import Mouse
from .dialogs import Menu

T = TypeVar("T")
SIDEBAR, LABEL, FIGURE = 0x1F, 0x1E, 0x1B
CAPS = 0x70, 0x30
"""ZZT's key caps are grey and cyan by turns."""
_LONG = {" ": "Space", "escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn"}
_SHORT = {
    "ctrl+": "^",
    "alt+": "Alt+",
    "escape": "Esc",
    "enter": "◄┘",
    " ": "Sp",
    "insert": "Ins",
    "right": "→",
}


def spelled(key: str) -> str:
    """As the manual writes it. A plain letter keeps its case, which may matter."""
    if len(key) == 1 and key != " ":
        return key
    held, plus, last = key[:-1].rpartition("+")
    return held.title() + plus + _LONG.get(last + key[-1], (last + key[-1]).title())


def cap(key: str) -> str:
    for long, short in _SHORT.items():
        if key.startswith(long):
            return short + key.removeprefix(long).title()
    return key.title()


@dataclass(frozen=True)
class Command(Generic[T]):
    keys: tuple[str, ...]
    label: str
    """With none, it is left out of the menu."""
    run: Callable[[T], object]


class Keymap(Generic[T]):
    def __init__(self) -> None:
        self.commands: list[Command[T]] = []
        self._by_key: dict[str, Command[T]] = {}

    def add(self, keys: str, label: str, run: Callable[[T], object]) -> None:
        """`keys` are parted by spaces, and "space" is the space bar."""
        command = Command(tuple(" " if key == "space" else key for key in keys.split()), label, run)
        self.commands.append(command)
        for key in command.keys:
            if self._by_key.setdefault(key, command) is not command:
                raise ValueError(f"{key} has two meanings")

    def __call__(self, keys: str, label: str = "") -> Callable[[Callable[[T], None]], Callable[[T], None]]:
        def register(run: Callable[[T], None]) -> Callable[[T], None]:
            self.add(keys, label, run)
            return run

        return register

    def run(self, key: str, target: T) -> bool:
        """Whether the key means anything. A capital with no meaning of its own acts as the small letter."""
        command = self._by_key.get(key) or self._by_key.get(key.lower())
        if command:
            command.run(target)
        return command is not None


def command_menu(target: T, *keymaps: Keymap[T]) -> Menu:
    listed = [command for keymap in keymaps for command in keymap.commands if command.label]
    lines = [f"{command.label:<30}{spelled(command.keys[0]):>12}" for command in listed]
    return Menu("Commands", lines, lambda index: listed[index].run(target))


class Buttons:
    """Places on the screen that stand for keys. They are laid out afresh at each drawing."""

    def __init__(self) -> None:
        self.places: list[tuple[range, int, str]] = []

    def draw(
        self,
        screen: CellScreen,
        column: int,
        row: int,
        key: str,
        label: str,
        on: bool = False,
        width: int = 1,
    ) -> None:
        shown = cap(key).center(width)
        screen.write(column, row, shown, CAPS[row % 2])
        screen.write(column + len(shown) + 1, row, label, 0x2F if on else SIDEBAR)
        self.places.append((range(column, column + len(shown) + 1 + len(label)), row, key))

    def pressed(self, mouse: Mouse) -> str | None:
        hits = (key for columns, row, key in self.places if mouse.row == row and mouse.column in columns)
        return next(hits, None) if mouse.action == "press" and mouse.button == "left" else None
