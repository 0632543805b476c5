"""What is stored about squads, the refuge and prisoners."""

from __future__ import annotations

from msgspec import Struct


class Military(Struct):
    pass
