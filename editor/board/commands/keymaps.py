"""The board editor's two tables of keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.ui.toolkit.keymap import Keymap

if TYPE_CHECKING:
    from zztpp.editor.board.view import Editor

ANY_TIME: Keymap[Editor] = Keymap()
"""These work in the middle of a paste, a shape or a gradient too."""
BETWEEN_MODES: Keymap[Editor] = Keymap()
