"""What is stored of the people whom an adventurer has met."""

from __future__ import annotations

from msgspec import Struct


class Folk(Struct):
    pass
