"""Every key of the board editor. Importing the modules fills the key maps, in the order of the menu."""

# isort: off
from zztpp.editor.board.commands.keymaps import ANY_TIME, KEYS
from zztpp.editor.board.commands import files, world, drawing, brushes, moving, blueprints  # noqa: F401

__all__ = ["ANY_TIME", "KEYS"]
