"""Buying and selling, in a town's shops or with a caravan. The wares are the fortress's kinds of item."""

from __future__ import annotations

import math
from typing import NamedTuple

from zztpp.fortress.adventure.folk.opinion import price_factor
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.road import baggage, odds
from zztpp.fortress.calendar import MONTH
from zztpp.fortress.colony.industries.wares import materials_of
from zztpp.fortress.dice import Dice, seed_of
from zztpp.fortress.history.records import Site
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.map.survey import missing_minerals, survey
from zztpp.fortress.wayside import Sales

from .trades import trade_of

CARAVAN = "caravan"
FINEST_QUALITY, SOFTEST_ARMS, MOST_OF_A_FOOD, MOST_OF_A_WARE = 3, 40, 8, 2
CHEAP = 4
"""A shop has many of any kind of item that is worth no more than this."""


class Ware(NamedTuple):
    sample: Item
    price: int
    left: int


class Shop(NamedTuple):
    town: Site
    trade: str
    factor: float
    """What the keeper's opinion does to prices."""


def shop_of(adventure: Adventure, keeper: Creature) -> Shop | None:
    """Return the shop that someone keeps here. In a town with no shops, anybody will barter."""
    town, trade = adventure.here.site, trade_of(adventure.legacy, keeper.figure)
    if town is None or keeper.home != town.id or keeper.side != "guest" or keeper.tactic == "yielded":
        return None
    if (
        not any(landmark.trade for landmark in adventure.journey.sites.landmarks)
        and not town.facts.is_lawless
    ):
        trade = CARAVAN
    is_shop = trade in adventure.world.raws.tuning.road.towns.shops
    return Shop(town, trade, price_factor(adventure, keeper)) if is_shop else None


def caravan_from(adventure: Adventure, town: Site) -> Shop:
    return Shop(town, CARAVAN, 1 - odds.good_name(adventure) / 100)


def _materials(adventure: Adventure, town: Site, kind: str) -> list[str]:
    """List what a town can make a kind of item of: what its own land grows and holds, if that will do."""
    world, raws = adventure.world, adventure.world.raws
    land, missing, facts = survey(world, town.square), missing_minerals(world, town.square), raws.items[kind]
    usual = [name for name in materials_of(raws, kind) if name not in missing] or raws.of_family(
        facts.made_of
    )
    if facts.goods == "arms" and facts.made_of == "metal":
        metals = [
            name for name in raws.of_family("metal") if raws.all_materials[name].hardness >= SOFTEST_ARMS
        ]
        is_smiths_town = "sword" in town.facts.exports
        return [name for name in metals if is_smiths_town or raws.all_materials[name].veins] or usual
    return [name for name in usual if name in (*land.crops, *land.trees)] or usual


def _sales(adventure: Adventure, town: Site) -> Sales:
    month, sales = adventure.world.now // MONTH, adventure.legacy.wayside.sales
    if town.id not in sales or sales[town.id].month != month:
        sales[town.id] = Sales(month)
    return sales[town.id]


def wares(adventure: Adventure, shop: Shop) -> list[Ware]:
    """List what is left of this month's stock."""
    world, town = adventure.world, shop.town
    tuning, sales = world.raws.tuning.road.towns, _sales(adventure, town)
    dice = Dice(seed_of(world.seed, "stock", town.id, shop.trade, sales.month))
    finest = min(town.wealth // tuning.wealth_a_quality, FINEST_QUALITY)
    stock = []
    for kind in tuning.shops[shop.trade].sells if shop.trade in tuning.shops else ():
        if not (facts := world.raws.items.get(kind)) or not (materials := _materials(adventure, town, kind)):
            continue
        is_export, is_cheap = kind in town.facts.exports, facts.value <= CHEAP or facts.goods == "food"
        for material in dice.shuffled(materials)[: 2 if is_export and not is_cheap else 1]:
            quality = int(dice.fraction() * (finest + 1))
            sample = Item(0, kind, material, quality if facts.graded and not is_cheap else 0)
            count = (
                dice.between(MOST_OF_A_FOOD // 2, MOST_OF_A_FOOD)
                if is_cheap
                else dice.between(1, MOST_OF_A_WARE)
            )
            markup = tuning.export_markup if is_export else tuning.markup
            price = max(math.ceil(sample.value(world.raws) * markup * shop.factor / 100), 1)
            if (left := count - sales.sold.get(f"{shop.trade} {sample.product}", 0)) > 0:
                stock.append(Ware(sample, price, left))
    return stock


def pay(adventure: Adventure, price: int) -> None:
    if price > adventure.journey.coins:
        raise Refused(f"That costs {price}, and you have only {counted(adventure.journey.coins, 'coin')}.")
    adventure.journey.coins -= price


def buy(adventure: Adventure, shop: Shop, ware: Ware) -> None:
    sample, sold = ware.sample, _sales(adventure, shop.town).sold
    if baggage.room_left(adventure) <= 0 and not adventure.world.raws.items[sample.kind].covers:
        raise Refused("You can carry no more.")
    pay(adventure, ware.price)
    key = f"{shop.trade} {sample.product}"
    sold[key] = sold.get(key, 0) + 1
    baggage.stow(adventure, Item(0, sample.kind, sample.material, sample.quality))


def offer(adventure: Adventure, shop: Shop, item: Item) -> int:
    """Return what a shop would pay. It pays best for the goods that it deals in."""
    raws, tuning = adventure.world.raws, adventure.world.raws.tuning.road.towns
    deals_in_it = shop.trade in tuning.shops and raws.items[item.kind].goods in tuning.shops[shop.trade].buys
    share = (tuning.offer if deals_in_it else tuning.poor_offer) / 100
    return int(item.value(raws) * min(share / shop.factor, 1))


def sell(adventure: Adventure, shop: Shop, item: Item) -> None:
    """A treasure joins the town's hoard."""
    if not (price := offer(adventure, shop, item)):
        raise Refused("They will give nothing for that.")
    adventure.journey.coins += price
    baggage.give_up(adventure, item)
    if item.treasure is not None:
        adventure.world.history.treasures[item.treasure].site = shop.town.id
