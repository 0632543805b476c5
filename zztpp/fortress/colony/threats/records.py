"""What is stored about enemies and the pace at which they come."""

from __future__ import annotations

from msgspec import Struct


class Threats(Struct):
    pass
