"""The orders that levers, doors and stockpiles offer to the player."""

from __future__ import annotations

from collections.abc import Iterator
from typing import get_args

from zztpp.fortress.content.raws import Goods
from zztpp.fortress.prose import counted
from zztpp.fortress.site.buildings.behaviours import rule_of
from zztpp.fortress.site.buildings.doors import DOOR
from zztpp.fortress.site.buildings.levers import LEVER
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import LOCKED_DOOR

from . import orders
from .buildings.offers import AimedOrder, Offer, PlainOrder, Switches, offers
from .buildings.stockpiles import STOCKPILE, set_accepted
from .fort import Fort


def offers_of(fort: Fort, building: Building) -> list[Offer]:
    """List what can be ordered of a building by its own rule, whichever module declared that."""
    rule = rule_of(offers, fort.raws, building.kind)
    return list(rule(fort, building)) if rule else []


@offers(LEVER.id)
def pull_or_link(fort: Fort, lever: Building) -> Iterator[Offer]:
    links = counted(len(lever.state.links), "link")
    yield PlainOrder(f"Pull the lever, which has {links}", lambda: orders.pull(fort, lever))
    yield AimedOrder(
        "Link it to a gate or a door",
        "Link",
        f"Choose {orders.linkable(fort)}. Each link takes a mechanism.",
        lambda cell: orders.link(fort, lever, orders.building_at(fort, cell)),
    )


@offers(DOOR.id)
def lock_or_unlock(fort: Fort, door: Building) -> Iterator[Offer]:
    locked = fort.ground.elements[door.cell] == LOCKED_DOOR
    yield PlainOrder(
        "Unlock the door" if locked else "Lock the door", lambda: orders.lock(fort, door, not locked)
    )


@offers(STOCKPILE.id)
def choose_goods(fort: Fort, pile: Building) -> Iterator[Offer]:
    def takes(goods: str) -> bool:
        return goods in pile.state.accepts

    def turn(goods: str, on: bool) -> None:
        set_accepted(fort, pile, [sort for sort in get_args(Goods) if (on if sort == goods else takes(sort))])

    yield Switches("Choose what it takes", "This stockpile takes", get_args(Goods), takes, turn)
