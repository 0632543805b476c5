"""The world as a map of small boards."""

from zztpp.editor.dialogs.atlas.view import Atlas

__all__ = ["Atlas"]
