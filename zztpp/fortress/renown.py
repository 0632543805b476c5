"""What people remember of adventurers. It outlives each of them."""

from __future__ import annotations

from msgspec import Struct


class Renown(Struct):
    pass
