"""What is stored about the caverns."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

from zztpp.fortress.site.log import Cause

Deed = Literal["tree", "gathering", "harvest", "digging", "ore"]


class Rising(Struct):
    """A beast of the deep that is on the map."""

    beast: int
    figure: int
    arrival: Cause | None
    old_wounds: int = 0
    kills: int = 0
    loot: int = 0
    is_hurt: bool = False
    """Its wounds have driven it off."""
    slain_by: str = ""


class Depths(Struct, omit_defaults=True):
    is_reached: bool = False
    """The miners have been as deep as the caverns, which have been stocked."""
    is_opened: bool = False
    """A cavern has been seen."""
    opening: Cause | None = None
    """The latest event that told of either."""
    unrest: dict[Deed, Annotated[int, Meta(ge=0)]] = {}
    """How much each sort of deed has disturbed the depths since a beast last woke."""
    disturbed: int = 0
    """The cell of the latest such deed."""
    woken: int = 0
    """When a beast last woke."""
    rising: Rising | None = None
