"""What is stored of an adventurer's quests."""

from __future__ import annotations

from msgspec import Struct


class Quests(Struct):
    pass
