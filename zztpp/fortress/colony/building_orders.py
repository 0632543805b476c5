"""Finding what a building offers to the player, and the orders of stockpiles."""

from __future__ import annotations

from collections.abc import Iterator
from typing import get_args

from zztpp.fortress.content.raws import Goods
from zztpp.fortress.site.buildings.behaviours import rule_of
from zztpp.fortress.site.entities import Building

from .buildings.offers import Offer, Switches, offers
from .buildings.stockpiles import STOCKPILE, set_accepted
from .fort import Fort


def offers_of(fort: Fort, building: Building) -> list[Offer]:
    """List what can be ordered of a building by its own rule, whichever module declared that."""
    rule = rule_of(offers, fort.raws, building.kind)
    return list(rule(fort, building)) if rule else []


@offers(STOCKPILE.id)
def choose_goods(fort: Fort, pile: Building) -> Iterator[Offer]:
    def takes(goods: str) -> bool:
        return goods in pile.state.accepts

    def turn(goods: str, on: bool) -> None:
        set_accepted(fort, pile, [sort for sort in get_args(Goods) if (on if sort == goods else takes(sort))])

    yield Switches("Choose what it takes", "This stockpile takes", get_args(Goods), takes, turn)
