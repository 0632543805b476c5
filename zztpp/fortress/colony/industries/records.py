"""What is stored about hunting, clothes and requests to caravans."""

from __future__ import annotations

from msgspec import Struct


class Industries(Struct):
    pass
