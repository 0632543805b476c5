"""The board editor's two tables of keys."""

from __future__ import annotations

from zztpp.editor.state import Editor
from zztpp.ui.toolkit.keymap import Keymap

ANY_TIME: Keymap[Editor] = Keymap()
"""These work in the middle of a paste, a shape or a gradient too."""
BETWEEN_MODES: Keymap[Editor] = Keymap()
