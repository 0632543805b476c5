"""What is stored of the places that an adventurer visits."""

from __future__ import annotations

from msgspec import Struct


class Landmark(Struct, omit_defaults=True):
    """A spot that has a name, and that the adventurer can be told to walk to."""

    name: str
    cell: int
    trade: str = ""
    """For a shop, the trade of its keeper."""
    is_secret: bool = False
    """It is unknown until it has been seen, or told of."""


class Sites(Struct):
    landmarks: list[Landmark] = []
    """Those of the present place."""
    wardens: dict[int, int] = {}
    """By id, the place in the present site's plan of each guard that history does not count."""
    explored: dict[int, list[int]] = {}
    """By site, the cells that were seen on earlier visits."""
    secrets: list[int] = []
    """The sites whose back ways the adventurer has been told of."""
