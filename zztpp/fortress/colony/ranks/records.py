"""What is stored about the fortress's rank."""

from __future__ import annotations

from msgspec import Struct


class Standing(Struct):
    pass
