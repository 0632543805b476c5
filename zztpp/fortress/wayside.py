"""How adventurers have left the places that they visited. It outlives each of them."""

from __future__ import annotations

from msgspec import Struct


class Wayside(Struct):
    pass
