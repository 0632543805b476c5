"""What is stored about blueprints that are being carried out."""

from __future__ import annotations

from msgspec import Struct


class Plans(Struct):
    pass
