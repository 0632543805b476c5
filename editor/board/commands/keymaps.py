"""The board editor's key maps. The sidebar, the menus and the list of commands are made from them.

Add a command to the section where an author would look for it. One with "" for its keys is only in the menus.
"""

from __future__ import annotations

from collections.abc import Callable

from zztpp.editor.state import Editor
from zztpp.ui.toolkit.keymap import Keymap

ANY_TIME: Keymap[Editor] = Keymap().section("Brush")
"""These keys work in the middle of a paste, a shape or a gradient too."""
KEYS: Keymap[Editor] = Keymap(ANY_TIME)
"""These are all the keys that work when no mode is active."""
SECTIONS = "File", "Edit", "Draw", "Brush", "Board", "World", "View", "Help"
FILE, EDIT, DRAW, BRUSH, BOARD, WORLD, VIEW, HELP = map(KEYS.section, SECTIONS)

WATCHERS: list[Callable[[Editor], object]] = []
"""Each is called several times a second while no dialog is open, so it must be quick."""
