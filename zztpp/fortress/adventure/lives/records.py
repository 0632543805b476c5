"""What is stored of who an adventurer is."""

from __future__ import annotations

from msgspec import Struct


class Life(Struct):
    pass
