"""Recipes, chains, crops, animals and requests, by the keys."""

import pytest

from tests.desk import Desk
from tests.fortress import kit
from tests.fortress.industries.test_requests import caravan_at_the_depot
from zztpp.fortress.colony.industries.records import Request
from zztpp.fortress.colony.livestock.herds import limit_of, new_animal
from zztpp.ui.fortress.colony.fort_view import FortView


@pytest.fixture
def desk():
    _game, fort = kit.settled()
    desk = Desk(FortView(fort, None))
    desk.view, desk.fort = desk.app.top, fort
    return desk


def test_a_recipe_is_found_by_typing_and_its_chain_shows_all_that_is_lacking(desk):
    kit.erect(desk.fort, "forge", 4, 4)
    desk.press("o", "n", *"cross")
    assert "1 crossbow" in desk.text and "barrel" not in desk.text and "A weapon" in desk.text
    desk.press("enter", "down", "down", "down", "enter", *"steel", "enter")
    assert "It would wait: needs a smelter" in desk.text
    desk.press("home", "enter")
    assert "Make 3 steel crossbow" in desk.text
    desk.press("enter")
    assert all(
        lack in desk.text for lack in ("needs a smelter", "needs a furnace", "from mining iron", "flux stone")
    )


def test_a_word_that_no_recipe_has_can_be_rubbed_out(desk):
    desk.press("o", "n", *"bedz", "enter")
    assert "No recipe has that word" in desk.text
    desk.press("backspace", "enter")
    assert "Order: bed" in desk.text


def test_a_farms_crop_is_chosen_from_its_tile(desk):
    farm = kit.erect(desk.fort, "farm", 3, 3)
    desk.view.jump_to(farm.cell)
    desk.press("enter")
    desk.click("Choose the crop")
    assert "slow: likes the dark" in desk.text
    desk.press(*"flax", "enter")
    assert farm.state.crop == "flax" and "farm of flax (no seeds left)" in desk.text.lower()


def test_stocks_are_searched_and_lead_to_animals_and_requests(desk):
    new_animal(desk.fort, "cow", desk.fort.entrance)
    desk.press("k", "f", *"pick", "enter")
    assert "copper pick" in desk.text and "cavecap" not in desk.text
    desk.press("escape", "a", "down", "+")
    assert limit_of(desk.fort, "cow") == 7 and "1: no pasture" in desk.text
    desk.press("escape", "r", "n", *"bar", "enter", *"tin", "enter", "+")
    assert desk.fort.colony.industries.requests == [Request("bar", "tin", 5)]
    desk.press("x")
    assert not desk.fort.colony.industries.requests


def test_what_was_picked_for_trade_stays_in_view_during_a_search(desk):
    caravan_at_the_depot(desk.fort)
    desk.press("t")
    desk.click("live dog")
    desk.press("f", *"bar", "enter")
    assert "live dog" in desk.text and "tin bar" in desk.text and "live hen" not in desk.text
