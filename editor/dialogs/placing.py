"""The menus of F1, F2 and F3, in the sidebar."""

from __future__ import annotations

from zztpp.editor.canvas import look_of
from zztpp.editor.model.board_edits import Thing, move_player, player_spot
from zztpp.editor.model.catalogue import MENUS, PROGRAMMED, SETTINGS, THE_PLAYER, Item, make
from zztpp.editor.panel import LEFT, clear_sidebar
from zztpp.editor.state import Editor
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import COLUMNS, Mouse, Refusal, View
from zztpp.ui.toolkit.sidebar import Buttons


def place(editor: Editor, thing: Thing) -> None:
    if editor.cursor == player_spot(editor.board):
        raise Refusal("The player stands here. F1, Z moves it.")
    editor.plot(thing)
    if not editor.brush.locked:
        editor.brush.pick_up(thing)


class ThingMenu(View):
    see_through = True

    def __init__(self, editor: Editor, title: str) -> None:
        self.editor, self.title, self.buttons = editor, title, Buttons()

    def _thing(self, item: Item) -> Thing:
        return make(item, self.editor.brush, self.editor.last_used.get(item.element))

    def draw(self, screen: CellScreen) -> None:
        clear_sidebar(screen, self.title)
        self.buttons.places.clear()
        for row, item in enumerate(MENUS[self.title], start=2):
            self.buttons.draw(screen, LEFT, row, item.key, item.name)
            glyph, colour = look_of(self._thing(item))
            screen.put(COLUMNS - 2, row, glyph, colour)
        self.buttons.draw(screen, LEFT, 23, "escape", "Cancel")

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
            self.app.top.key(key)

    def mouse(self, mouse: Mouse) -> None:
        if mouse.action == "press":
            self.key(self.buttons.pressed(mouse) or "escape")
