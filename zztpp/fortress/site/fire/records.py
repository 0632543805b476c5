"""What is stored about what is burning."""

from __future__ import annotations

from msgspec import Struct


class Fires(Struct):
    pass
