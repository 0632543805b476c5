"""What is stored about what is burning."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.site.log import Cause


class Blaze(Struct):
    """One outbreak, from its first flame until nothing has burned for a day."""

    outbreak: Cause | None
    cell: int
    last_flame: int
    """The latest moment at which anything was burning."""
    tiles: int = 0
    """How many have caught."""
    doused: int = 0
    """How many were put out with water."""
    lost: dict[str, int] = {}
    """How many of each kind of building, item or plant it has destroyed."""


class Fires(Struct):
    blaze: Blaze | None = None
    burning: dict[int, int] = {}
    """By cell, the moment at which its fuel is used up."""
    damp: dict[int, int] = {}
    """By cell, the moment until which it is too wet to catch."""
    ashes: dict[int, int] = {}
    """By cell, the moment until which its ground is burnt bare."""
