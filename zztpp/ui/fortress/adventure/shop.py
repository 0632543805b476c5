"""Going into a shop, a tavern or a healer's house."""

from __future__ import annotations

from functools import partial

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.sites import trades
from zztpp.fortress.adventure.sites.services import SERVICES
from zztpp.fortress.adventure.sites.shops import shop_of
from zztpp.fortress.site.entities import Creature
from zztpp.ui.fortress.road.shop_screen import ShopScreen
from zztpp.ui.toolkit.app import App

from .talk import screen_topic, talk


def _keeps(adventure: Adventure, keeper: Creature, trade: str) -> bool:
    """With no trade, tell whether someone keeps a shop that has only wares."""
    shop = shop_of(adventure, keeper)
    return shop is not None and (shop.trade == trade if trade else shop.trade not in SERVICES)


@screen_topic("Buy and sell", when=partial(_keeps, trade=""), order=5, key="b")
@screen_topic(
    "A bed, a drink, or a sword for hire", when=partial(_keeps, trade=trades.INNKEEPER), order=5, key="b"
)
@screen_topic("Be healed, or buy dressings", when=partial(_keeps, trade=trades.HEALER), order=5, key="b")
def open_shop(app: App, adventure: Adventure, keeper: Creature) -> None:
    if not (shop := shop_of(adventure, keeper)):
        return
    place = adventure.here
    for_hire = {
        f"{place.name_of(guest)}, fighting {guest.skill('fighting')}": partial(talk, app, adventure, guest)
        for guest in place.creatures.sides["guest"].values()
        if shop.trade == trades.INNKEEPER
        and trades.trade_of(adventure.legacy, guest.figure) == trades.SELLSWORD
    }
    sign = next(
        (mark.name for mark in adventure.journey.sites.landmarks if mark.trade == shop.trade), "Barter"
    )
    app.push(ShopScreen(adventure, shop, f"{sign}: {place.name_of(keeper)}", for_hire))
