"""A town's shops, its tavern and its healer."""

import pytest

from tests.fortress.adventure.test_sites import before, enter, landmark
from tests.fortress.kit import twin
from zztpp.fortress.adventure.folk.opinion import warm
from zztpp.fortress.adventure.places import towns_of
from zztpp.fortress.adventure.sites import services, shops
from zztpp.fortress.adventure.sites.finding import keeper_of
from zztpp.fortress.bodies import State
from zztpp.fortress.calendar import MONTH
from zztpp.fortress.problems import Refused


def shop_at(adventure, sign):
    return shops.shop_of(adventure, keeper_of(adventure, landmark(adventure, sign)))


def test_each_race_builds_its_own_way_and_has_its_own_wares_and_keepers():
    _, adventure, _ = before("hall")
    maps, stocks = set(), set()
    for town in towns_of(adventure.world)[:3]:
        maps.add(bytes(enter(adventure, town).ground.elements))
        stocks.add(
            tuple(ware.sample.product for ware in shops.wares(adventure, shop_at(adventure, "Smithy")))
        )
        healer = keeper_of(adventure, landmark(adventure, "Healer")).figure
        enter(adventure, town)
        assert keeper_of(adventure, landmark(adventure, "Healer")).figure == healer
    assert len(maps) == len(stocks) == 3


def test_a_shop_sells_out_until_the_next_month():
    game, adventure, _ = before("hall")
    adventure.journey.coins, shop = 1000, shop_at(adventure, "Smithy")
    ware = shops.wares(adventure, shop)[0]
    for _ in range(ware.left):
        shops.buy(adventure, shop, ware)
    assert adventure.journey.coins == 1000 - ware.left * ware.price
    assert ware.sample not in [left.sample for left in shops.wares(twin(game).game, shop)]
    fewer = len(shops.wares(adventure, shop))
    adventure.world.now += MONTH
    assert len(shops.wares(adventure, shop)) == fewer + 1
    adventure.journey.coins = 0
    with pytest.raises(Refused, match="only 0 coins"):
        shops.buy(adventure, shop, ware)


def test_a_keeper_who_likes_you_asks_less_but_nothing_sells_for_more_than_it_cost():
    _, adventure, _ = before("hall")
    usual = shops.wares(adventure, shop_at(adventure, "Smithy"))
    warm(adventure, adventure.here.figure_of(keeper_of(adventure, landmark(adventure, "Smithy"))), 100, "")
    shop = shop_at(adventure, "Smithy")
    kinder = shops.wares(adventure, shop)
    assert sum(ware.price for ware in kinder) < sum(ware.price for ware in usual)
    assert all(shops.offer(adventure, shop, ware.sample) <= ware.price for ware in kinder)


def test_a_healer_ends_a_fever_and_mends_a_broken_limb_in_the_days_that_are_promised():
    _, adventure, _ = before("hall")
    shop, hero = shop_at(adventure, "Healer"), adventure.hero
    assert not services.services(adventure, shop)
    arm = next(part for part in hero.parts if part.name.endswith("arm"))
    arm.state, arm.open, arm.festering, hero.infection = State.BROKEN, True, True, 9
    services.engage(adventure, services.services(adventure, shop)[0])
    assert not (arm.festering or hero.infection) and arm.open
    services.engage(adventure, services.services(adventure, shop)[1])
    assert arm.state == State.WHOLE


def test_a_tavern_feeds_a_traveller_and_a_round_buys_a_secret():
    _, adventure, _ = before("hall")
    adventure.journey.road.is_lean = True
    for service in services.services(adventure, shop_at(adventure, "Tavern")):
        services.engage(adventure, service)
    [secret] = adventure.journey.sites.secrets
    assert adventure.world.history.sites[secret].square in adventure.journey.heard_of
    assert not adventure.journey.road.is_lean
