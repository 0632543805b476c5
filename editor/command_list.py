"""The list of an editor's commands, which typing narrows down."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.keymap import Command, Keymap, spelled
from zztpp.ui.toolkit.list_view import Line, Piece
from zztpp.ui.toolkit.styles import DIALOG_HEADING, DIALOG_TEXT, DIM, FormStyle

SECTION_WIDTH = 6
ROOM_FOR_SECTIONS = 50
"""A narrower list leaves out the names of the sections, so that no label is cut."""


class CommandList(Menu):
    """The commands on offer, in the order of their `sections`. `only` limits the list to one section."""

    style = FormStyle()
    types_ahead = False
    footer = "Type to search, Enter runs, Esc closes"

    def __init__(
        self, target: Any, keymap: Keymap[Any], sections: Sequence[str] = (), only: str = ""
    ) -> None:
        super().__init__("", ())
        order = {title: place for place, title in enumerate(sections)}
        named = [command for command in keymap.offered(target) if command.label_for(target)]
        self._commands = sorted(named, key=lambda command: order.get(command.section, len(order)))
        self._target, self._only = target, only
        self._search("")

    @property
    def takes_text(self) -> bool:
        return True

    def _search(self, text: str) -> None:
        """List the commands that have every typed word. Those whose label starts so come first."""

        def matches(command: Command[Any]) -> bool:
            keys = " ".join(map(spelled, command.keys))
            words = f"{command.label_for(self._target)} {command.section} {keys}".lower()
            return all(word in words for word in text.lower().split())

        def starts_otherwise(command: Command[Any]) -> bool:
            return not command.label_for(self._target).lower().startswith(text.lower())

        if text:
            self._found = sorted(filter(matches, self._commands), key=starts_otherwise)
        else:
            self._found = [command for command in self._commands if self._only in ("", command.section)]
        self._text, self.index = text, 0
        self.title = f"Commands: {text}_" if text else self._only or "Commands"
        self.refresh()

    def make_lines(self) -> list[Line]:
        width = self.body.width - 1
        section_width = SECTION_WIDTH if width >= ROOM_FOR_SECTIONS else 0
        lines = []
        for command in self._found:
            section = command.section.ljust(section_width)[:section_width]
            label, key = command.label_for(self._target), spelled(command.first_key)
            lines.append(
                [
                    Piece(section, DIM),
                    Piece(label, DIALOG_TEXT),
                    Piece(f" {key}".rjust(width - len(section + label)), DIALOG_HEADING),
                ]
            )
        return lines or [[Piece("No command has those words.", DIM)]]

    def key(self, key: str) -> None:
        if len(key) == 1:
            self._search(self._text + key)
        elif key == "backspace":
            self._search(self._text[:-1])
        else:
            super().key(key)

    def choose(self) -> None:
        if self._found:
            self.close()
            self._found[self.index].run(self._target)
