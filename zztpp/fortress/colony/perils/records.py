"""What is stored about beasts, thieves, the dead, sickness and fire."""

from __future__ import annotations

from msgspec import Struct


class Perils(Struct):
    pass
