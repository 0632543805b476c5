"""Every key of the board editor. Importing the modules fills the tables, in the order of the menu."""

# isort: off
from zztpp.editor.board.commands.keymaps import ANY_TIME, BETWEEN_MODES
from zztpp.editor.board.commands import files, world, drawing, brushes, moving  # noqa: F401

__all__ = ["ANY_TIME", "BETWEEN_MODES"]
