"""The board editor's key maps. The sidebar and the menu of commands are made from them."""

from __future__ import annotations

from zztpp.editor.state import Editor
from zztpp.ui.toolkit.keymap import Keymap

ANY_TIME: Keymap[Editor] = Keymap()
"""These keys work in the middle of a paste, a shape or a gradient too."""
KEYS: Keymap[Editor] = Keymap(ANY_TIME)
"""These are all the keys that work when no mode is active."""
