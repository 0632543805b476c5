"""Stockpiles, to which goods are hauled."""

from __future__ import annotations

from collections.abc import Sequence
from typing import get_args

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.records import Stockpile
from zztpp.fortress.content.raws import Goods
from zztpp.fortress.site.buildings.behaviours import described, drawn
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.scene import Scene

USUAL_GOODS: tuple[Goods, ...] = tuple(goods for goods in get_args(Goods) if goods != "remains")
STOCKPILE = BUILDINGS.declare("stockpile", state=Stockpile, is_area=True, is_zone=True)


@drawn(STOCKPILE.id)
def draw_stockpile(scene: Scene, pile: Building, cell: int, glyph: str) -> tuple[str, int]:
    return glyph, 0x08


@described(STOCKPILE.id)
def describe_stockpile(scene: Scene, pile: Building) -> str:
    accepts = pile.state.accepts
    return f"stockpile ({'all' if len(accepts) >= len(USUAL_GOODS) else ', '.join(accepts) or 'nothing'})"


def set_accepted(fort: Fort, pile: Building, accepts: Sequence[Goods]) -> None:
    pile.state.accepts = list(accepts)
    fort.stock.relist(pile.cells)
