"""What is stored of an adventurer's fights."""

from __future__ import annotations

from msgspec import Struct


class Combat(Struct):
    pass
