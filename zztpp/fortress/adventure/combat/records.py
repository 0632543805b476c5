"""What is stored of an adventurer's fights."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct


class Combat(Struct):
    winding: Annotated[int, Meta(ge=0, le=100)] = 0
    """How many turns of winding the crossbow needs before it can be shot."""
    spared: set[int] = set()
    """The sites that have had one of their own spared by the adventurer, and owe a life."""
    wronged: set[int] = set()
    """The sites that have had one of their own killed after yielding, and give no quarter."""
