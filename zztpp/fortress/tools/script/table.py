"""The table of the orders that a script can give."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.world import World

from .words import Words

Action = Callable[[Fort], object]
Reader = Callable[[str, Words, World], Action]
"""Given the first word, it reads the rest of the line, and returns what to do when the line is due."""
VERBS: dict[str, Reader] = {}


def verb(*names: str) -> Callable[[Reader], Reader]:
    """Declare how to read the orders that begin with these words."""

    def declare(reader: Reader) -> Reader:
        assert VERBS.keys().isdisjoint(names)
        VERBS.update(dict.fromkeys(names, reader))
        return reader

    return declare
