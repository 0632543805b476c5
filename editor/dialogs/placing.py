"""The menus of elements that F1, F2 and F3 open in the sidebar."""

from __future__ import annotations

from zztpp.editor.canvas import glyph_and_colour
from zztpp.editor.model.board_edits import Thing, move_player, player_spot
from zztpp.editor.model.catalogue import PROGRAMMED, make_thing
from zztpp.editor.model.games.classic import THE_PLAYER
from zztpp.editor.model.games.facts import Item, ItemMenu
from zztpp.editor.state import Editor
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse, Refusal, View
from zztpp.ui.toolkit.keymap import Button
from zztpp.ui.toolkit.layout import ROWS
from zztpp.ui.toolkit.sidebar import Sidebar


def place(editor: Editor, thing: Thing, hint: str = "") -> None:
    """Put a thing at the cursor, and pick it up so that Space places another. A warning outranks the hint."""
    if editor.cursor == player_spot(editor.board):
        raise Refusal("The player stands here. F1, Z moves it.")
    if editor.plot(thing) and hint:
        editor.app.say(hint)
    if not editor.brush.locked:
        editor.brush.pick_up(thing)


class ElementMenu(View):
    """One menu of the catalogue. Any key closes it, and an item's key places that item."""

    see_through = True

    def __init__(self, editor: Editor, menu: ItemMenu) -> None:
        self.editor, self.menu, self.sidebar = editor, menu, Sidebar()

    @property
    def _next_menu(self) -> ItemMenu:
        """The menu that this one's key opens next. That is this one again, unless several have the key."""
        menus = [menu for menu in self.editor.game.menus if menu.key == self.menu.key]
        return menus[(menus.index(self.menu) + 1) % len(menus)]

    def _hint(self, item: Item) -> str:
        if item.element in PROGRAMMED:
            return "E writes its program, and Enter opens its settings."
        return "Enter opens its settings." if item.element in self.editor.game.settings else ""

    def _thing(self, item: Item) -> Thing:
        return make_thing(item, self.editor.brush, self.editor.last_used.get(item.element))

    def draw(self, screen: CellScreen) -> None:
        sidebar, game = self.sidebar, self.editor.game
        sidebar.begin(screen, self.menu.title)
        sidebar.line()
        for item in self.menu.items:
            row = sidebar.row
            sidebar.keys([Button(item.key, item.label or game.elements[item.element].name)])
            screen.put(screen.width - 2, row, *glyph_and_colour(game, self._thing(item)))
        sidebar.row = min(screen.height, ROWS) - 2
        if self._next_menu is not self.menu:
            sidebar.keys([Button(self.menu.key, self._next_menu.title)])
        sidebar.keys([Button("escape", "Cancel")])

    def key(self, key: str) -> None:
        self.close()
        item = next((item for item in self.menu.items if item.key == key.lower()), None)
        if item == THE_PLAYER:
            move_player(self.editor.board, self.editor.cursor)
        elif item:
            place(self.editor, self._thing(item), self._hint(item))
        elif key == self.menu.key:
            self.app.push(ElementMenu(self.editor, self._next_menu))
        elif key in ("f1", "f2", "f3", "f4"):
            self.app.top.key(key)  # The editor opens the other menu.

    def mouse(self, mouse: Mouse) -> None:
        if mouse.action == "press":
            self.key(self.sidebar.pressed(mouse) or "escape")
