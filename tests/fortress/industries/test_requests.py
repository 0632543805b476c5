"""What caravans bring, asked and unasked."""

import pytest

from tests.fortress.kit import RAWS, check_books, conjure, erect, give, settled, twin
from zztpp.fortress.colony import trade
from zztpp.fortress.colony.industries import requests
from zztpp.fortress.colony.livestock.herds import dogs
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.entities import Item


def caravan_at_the_depot(fort):
    history = fort.world.history
    group = history.groups[history.events[fort.colony.founding].group]
    depot = next(iter(fort.buildings.built("depot")), None) or erect(fort, "depot", 4, 4)
    trade.send_caravan(fort, group, history.sites_of(group)[0])
    caravan = fort.colony.caravans[-1]
    fort.creatures.move(fort.creatures[caravan.merchant], depot.cell)
    trade.mind_caravans(fort)
    return caravan


def see_off(fort, caravan):
    caravan.leaves = fort.world.now - 1
    trade.mind_caravans(fort)


def test_a_request_comes_with_the_next_caravan_at_a_price():
    game, fort = settled()
    first = caravan_at_the_depot(fort)
    give(fort, "request 3 steel bar\nrequest 2 sand sack")
    assert not any(item.material == "steel" for item in trade.wares(fort, first))
    see_off(fort, first)
    assert "has promised to bring 3 steel bars and 2 sand sacks next time" in fort.log.entries[-1].text
    fort = twin(game).game
    second = caravan_at_the_depot(fort)
    steel = [item for item in trade.wares(fort, second) if item.material == "steel"]
    usual = trade.asked(fort, second, [Item(0, "bar", "steel")])
    assert len(steel) == 3 and trade.asked(fort, second, steel[:1]) == pytest.approx(1.75 * usual, abs=1)
    conjure(fort, "goblet", "gold", 5)
    give(fort, "trade goblet for requests")
    assert fort.stock.counts["bar"] == {"steel": 3} and fort.stock.counts["sack"] == {"sand": 2}
    assert not fort.colony.industries.promised
    check_books(fort)


def test_the_first_caravan_sells_dogs_tin_and_seed_for_cloth():
    _, fort = settled()
    caravan_at_the_depot(fort)
    conjure(fort, "goblet", "gold", 8)
    give(fort, "trade goblet for dog\ntrade goblet for tin bar\ntrade goblet for ropeweed seed")
    assert dogs(fort) and not fort.stock["dog"]
    assert list(fort.stock.counts["bar"]) == ["tin"] and fort.stock.counts["seed"]["ropeweed"]
    check_books(fort)


def test_every_raw_material_that_a_recipe_names_can_be_requested():
    for wanted in {wanted for recipe in RAWS.recipes.values() for wanted in recipe.takes}:
        named, _, kinds = wanted.rpartition(" ")
        offered = {name for kind in kinds.split("|") for name in requests.materials_offered(RAWS, kind)}
        called = {name for word in named.split("|") for name in RAWS.materials_called.get(word, ())}
        assert offered & called if named else offered, wanted


@pytest.mark.parametrize(
    ("kind", "material", "count", "told"),
    [("corpse", "", 1, "cannot get"), ("ore", "steel", 1, "only of copper"), ("log", "oak", 21, "0 to 20")],
)
def test_a_bad_request_is_refused(kind, material, count, told):
    with pytest.raises(Refused, match=told):
        requests.request(settled()[1], kind, material, count)
