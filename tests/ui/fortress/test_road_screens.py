"""The travel screen, an encounter and a shop, by their keys, at 80x25."""

from tests.desk import Desk
from tests.fortress.adventure.test_road import come_upon, on_the_road
from tests.fortress.adventure.test_sites import before
from zztpp.fortress.adventure.folk.bearings import locate
from zztpp.fortress.adventure.places import towns_of
from zztpp.fortress.adventure.road import baggage, walking
from zztpp.ui.fortress.adventure.view import AdventureView
from zztpp.ui.fortress.road.encounter_page import EncounterPage
from zztpp.ui.fortress.road.shop_screen import ShopScreen
from zztpp.ui.fortress.world.travel_view import TravelView


def desk_for(adventure):
    desk = Desk(AdventureView(adventure, None))
    desk.wait(0.01)
    return desk


def test_a_walk_goes_on_until_something_happens_and_then_into_the_town_that_it_was_for():
    _, adventure = on_the_road()
    adventure.world.raws.tuning.road.encounters = {
        "herbs": adventure.world.raws.tuning.road.encounters["herbs"]
    }
    town = towns_of(adventure.world)[-1]
    desk = desk_for(adventure)
    desk.press("g")
    desk.click(adventure.world.say(town.name))
    assert "days to" in desk.text and "Food for" in desk.text
    desk.wait(1)
    assert isinstance(desk.app.top, EncounterPage) and "lose 1 day" in desk.text and "%" in desk.text
    while isinstance(desk.app.top, EncounterPage):
        desk.press("3", "enter", "enter")
        desk.wait(2)
    assert adventure.here.site is town and isinstance(desk.app.top, AdventureView)
    assert "more line" not in desk.text and desk.app.top.foot_row >= 25 - 9, "the road's news covers the map"


def test_one_click_shows_the_way_a_second_walks_it_and_a_key_halts():
    _, adventure = on_the_road()
    adventure.world.raws.tuning.road.encounter_chances = [0]
    desk, goal = desk_for(adventure), towns_of(adventure.world)[1].square
    view, (x, y), began = desk.app.top, adventure.world.land.xy(goal), adventure.world.now
    spot = desk.at_tile(x - view.x, y - view.y)
    desk.click(spot)
    assert adventure.journey.road.route[0] == goal and adventure.world.now == began
    desk.click(spot)
    desk.wait(0.6)
    desk.press(" ")
    halted = adventure.world.now
    desk.wait(1)
    assert began < halted == adventure.world.now


def test_every_bearing_can_be_read_however_many_there_are():
    _, adventure = on_the_road()
    sites = [site for site in adventure.world.history.sites if site.square != adventure.journey.square]
    for site in sites:
        locate(adventure, site)
    desk = desk_for(adventure)
    assert "more: press G" in desk.text
    desk.press("g")
    assert all(adventure.world.say(site.name)[:19] in desk.text for site in sites)


def test_an_encounter_that_is_put_off_comes_back_and_a_caravan_trades_before_it_is_decided():
    _, adventure = on_the_road()
    come_upon(adventure, "caravan")
    desk, food = desk_for(adventure), len(baggage.rations(adventure))
    desk.press("escape")
    assert isinstance(desk.app.top, TravelView)
    desk.press("left", "1", "enter")
    assert isinstance(desk.app.top, ShopScreen)
    desk.press("enter", "escape")
    assert len(baggage.rations(adventure)) == food + 1 and isinstance(desk.app.top, EncounterPage)


def test_with_no_food_the_cursor_passes_over_sharing_it_and_foul_weather_is_still_a_choice():
    _, adventure = on_the_road()
    for ration in baggage.rations(adventure):
        baggage.give_up(adventure, ration)
    come_upon(adventure, "refugees")
    desk = desk_for(adventure)
    assert "» 2." in desk.text
    come_upon(adventure, "weather")
    for weather in adventure.world.raws.tuning.road.weather:
        adventure.journey.road.meeting.weather = weather
        _, push_on = walking.options(adventure)
        assert [term.text for term in push_on.failure.terms] == ["take a wound"]


def test_the_go_to_list_walks_to_the_tavern():
    _, adventure, _ = before("hall")
    desk, coins = desk_for(adventure), adventure.journey.coins
    desk.press("o")
    desk.type("tav\n")
    desk.wait(2)
    desk.press("b")
    assert "Tavern" in desk.text and "For hire" in desk.text
    desk.click("Stand a round")
    assert "back way" in " ".join(desk.text.split()) and adventure.journey.coins < coins
