"""Which rules play a world."""

from __future__ import annotations

from zztpp.formats import ZZT, Board, World, layout_of
from zztpp.formats.layout import Layout
from zztpp.zzt.classic.ruleset import CLASSIC
from zztpp.zzt.state.ruleset import Ruleset


def ruleset_for(layout: Layout) -> Ruleset:
    """Return the rules of the game whose files have this layout."""
    if layout is ZZT:
        return CLASSIC
    from zztpp.zzt.super.ruleset import SUPER  # Starting a ZZT game does not need it.

    return SUPER


def ruleset_of(record: World | Board) -> Ruleset:
    """Return the rules of the game that a world or a board is of."""
    return ruleset_for(layout_of(record))
