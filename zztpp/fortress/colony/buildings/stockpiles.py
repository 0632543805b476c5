"""Stockpiles, to which goods are hauled."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import get_args

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.records import Stockpile
from zztpp.fortress.content.raws import Goods
from zztpp.fortress.site.buildings.behaviours import described, drawn
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.scene import Scene

from .offers import Offer, Switches, offers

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


@offers(STOCKPILE.id)
def choose_goods(fort: Fort, pile: Building) -> Iterator[Offer]:
    def takes(goods: str) -> bool:
        return goods in pile.state.accepts

    def turn(goods: str, on: bool) -> None:
        set_accepted(fort, pile, [sort for sort in get_args(Goods) if (on if sort == goods else takes(sort))])

    yield Switches("Choose what it takes", "This stockpile takes", get_args(Goods), takes, turn)
