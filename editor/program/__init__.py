"""The editor of object programs."""

from zztpp.editor.program.editor import ProgramEditor

__all__ = ["ProgramEditor"]
