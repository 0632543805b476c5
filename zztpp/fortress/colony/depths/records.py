"""What is stored about the caverns."""

from __future__ import annotations

from msgspec import Struct


class Depths(Struct):
    pass
