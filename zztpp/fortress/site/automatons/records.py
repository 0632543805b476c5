"""What is stored about a site's automatons, such as the flags that they share."""

from __future__ import annotations

from msgspec import Struct


class Automatons(Struct):
    pass
