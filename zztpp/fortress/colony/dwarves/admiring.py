"""What a dwarf thinks of the furniture that it uses."""

from __future__ import annotations

from zztpp.fortress.prose import a
from zztpp.fortress.site.entities import QUALITIES, Building, Creature
from zztpp.fortress.site.events import Feelings
from zztpp.fortress.site.thoughts import thought_kind

ADMIRED = thought_kind("admired", "admired {}", 2)
LEAST_QUALITY_ADMIRED = QUALITIES.index("fine")


def admire(dwarf: Creature, furniture: Building) -> Feelings:
    finest = max(furniture.pieces, key=lambda piece: piece.quality, default=None)
    if finest and finest.quality >= LEAST_QUALITY_ADMIRED:
        yield dwarf, ADMIRED(a(finest.product), bonus=2 * finest.quality)
