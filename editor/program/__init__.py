"""The editor of object programs."""

from .editor import ProgramEditor

__all__ = ["ProgramEditor"]
