"""What is stored of an adventurer's travels."""

from __future__ import annotations

from msgspec import Struct


class Road(Struct):
    pass
