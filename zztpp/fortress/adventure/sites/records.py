"""What is stored of the places that an adventurer visits."""

from __future__ import annotations

from msgspec import Struct


class Sites(Struct):
    pass
