"""The menus of elements that F1, F2 and F3 open in the sidebar."""

from __future__ import annotations

from zztpp.editor.canvas import glyph_and_colour
from zztpp.editor.model.board_edits import Thing, move_player, player_spot
from zztpp.editor.model.catalogue import MENUS, PROGRAMMED, SETTINGS, THE_PLAYER, Item, make_thing
from zztpp.editor.state import Editor
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse, Refusal, View
from zztpp.ui.toolkit.keymap import Button
from zztpp.ui.toolkit.sidebar import Sidebar


def place(editor: Editor, thing: Thing) -> None:
    """Put a thing at the cursor, and pick it up so that Space places another."""
    if editor.cursor == player_spot(editor.board):
        raise Refusal("The player stands here. F1, Z moves it.")
    editor.plot(thing)
    if not editor.brush.locked:
        editor.brush.pick_up(thing)


class ElementMenu(View):
    """One menu of the catalogue. Any key closes it, and an item's key places that item."""

    see_through = True

    def __init__(self, editor: Editor, title: str) -> None:
        self.editor, self.title, self.sidebar = editor, title, Sidebar()

    def _thing(self, item: Item) -> Thing:
        return make_thing(item, self.editor.brush, self.editor.last_used.get(item.element))

    def draw(self, screen: CellScreen) -> None:
        sidebar = self.sidebar
        sidebar.begin(screen, self.title)
        sidebar.line()
        for item in MENUS[self.title]:
            row = sidebar.row
            sidebar.keys([Button(item.key, item.name)])
            screen.put(screen.width - 2, row, *glyph_and_colour(self._thing(item)))
        sidebar.row = screen.height - 2
        sidebar.keys([Button("escape", "Cancel")])

    def key(self, key: str) -> None:
        self.close()
        item = next((item for item in MENUS[self.title] if item.key == key.lower()), None)
        if item is THE_PLAYER:
            move_player(self.editor.board, self.editor.cursor)
        elif item:
            place(self.editor, self._thing(item))
            if item.element in PROGRAMMED:
                self.app.say("E writes its program, and Enter opens its settings.")
            elif item.element in SETTINGS:
                self.app.say("Enter opens its settings.")
        elif key in ("f1", "f2", "f3", "f4"):
            self.app.top.key(key)  # The editor opens the other menu.

    def mouse(self, mouse: Mouse) -> None:
        if mouse.action == "press":
            self.key(self.sidebar.pressed(mouse) or "escape")
