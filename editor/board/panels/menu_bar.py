"""The row of menus along the top of a large window."""

from __future__ import annotations

from zztpp.editor.board.commands import KEYS, SECTIONS
from zztpp.editor.command_list import CommandList
from zztpp.editor.state import Editor
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.styles import CAPS, DIALOG_WIDTH, FRAME_AND_TITLE_ROWS

ADVICE, ADVICE_COLOUR = "Ctrl+P finds a command", 0x78
_TITLES = [f" {title} " for title in SECTIONS]
_STARTS = [len("".join(_TITLES[:index])) for index in range(len(_TITLES))]


def draw_menu_bar(screen: CellScreen, place: Rect) -> None:
    titles = "".join(_TITLES)
    screen.write(place.left, place.top, titles.ljust(place.width), CAPS[0])
    if len(titles + ADVICE) < place.width:
        screen.write(place.right - len(ADVICE) - 1, place.top, ADVICE, ADVICE_COLOUR)


def menu_at(editor: Editor, column: int) -> CommandList:
    """Make the menu whose title is in this column. Beyond the titles, it is the list of all commands."""
    for index, (start, title) in enumerate(zip(_STARTS, _TITLES, strict=True)):
        if start <= column < start + len(title):
            return DropDown(editor, index)
    return CommandList(editor, KEYS, SECTIONS)


class DropDown(CommandList):
    """One section's commands, under its title. Typing searches all of them."""

    footer = "← → other menus, or type to search"

    def __init__(self, editor: Editor, section: int) -> None:
        self.editor, self.section = editor, section
        super().__init__(editor, KEYS, SECTIONS, SECTIONS[section])

    @property
    def outline(self) -> Rect:
        height = min(len(self.lines) + FRAME_AND_TITLE_ROWS, self.area.height - 1)
        return Rect(min(_STARTS[self.section], self.area.width - DIALOG_WIDTH), 1, DIALOG_WIDTH, height)

    def _switch(self, by: int) -> None:
        self.close()
        self.app.push(DropDown(self.editor, (self.section + by) % len(SECTIONS)))

    def mouse(self, mouse: Mouse) -> None:
        if mouse.clicks("left") and mouse.row == 0:
            self.close()
            other = menu_at(self.editor, mouse.column)
            if other.title != SECTIONS[self.section]:
                self.app.push(other)
        else:
            super().mouse(mouse)

    keymap: Keymap[DropDown] = Keymap(CommandList.keymap)
    keymap.add_each({"left": -1, "right": 1}, "", _switch)
