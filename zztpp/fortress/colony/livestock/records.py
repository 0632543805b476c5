"""What is stored about the animals that a fortress keeps."""

from __future__ import annotations

from msgspec import Struct


class Livestock(Struct):
    pass
