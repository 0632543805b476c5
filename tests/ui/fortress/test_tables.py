"""The screens offer whatever the fortress's tables hold, so that new content needs no edit to them."""

import pytest

from tests.desk import Desk
from tests.fortress import kit
from zztpp.fortress.colony.buildings.offers import PlainOrder, offers
from zztpp.fortress.colony.work.table import MARKINGS
from zztpp.fortress.content.raws import BuildingFacts, Labour
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.map.terrain import LOCKED_DOOR
from zztpp.ui.fortress.colony.fort_view import FortView


@pytest.fixture
def desk():
    _game, fort = kit.settled()
    desk = Desk(FortView(fort, None))
    desk.view, desk.fort = desk.app.top, fort
    return desk


def act_on(desk, building):
    desk.view.jump_to(building.cell)
    desk.press("enter")


def test_every_marking_has_a_key_a_button_and_a_line_of_help(desk):
    for marking in (marking for marking in MARKINGS.values() if marking.key):
        assert marking.key in [button.key for button in desk.view.keymap.buttons(desk.view)]
        desk.press(marking.key)
        assert desk.view.tool.about == marking.about
        desk.press("escape")
    desk.app.room = 80, 60
    desk.press("h")
    assert desk.text.count("Mark tiles: ") == sum(bool(marking.key) for marking in MARKINGS.values()) + 2


def test_labours_that_do_not_fit_are_scrolled_to_and_a_wide_window_shows_them_all(desk, monkeypatch):
    for number in range(20):
        monkeypatch.setitem(desk.fort.raws.labours, f"craft {number}", Labour(f"{number}"))
    desk.press("u")
    assert " 18 19" not in desk.text
    desk.press(*["right"] * len(desk.fort.raws.labours), "enter")
    assert " 18 19" in desk.text and "Mi Fe" not in desk.text
    assert "craft 19" in next(iter(desk.fort.dwarves.values())).settler.labours
    desk.app.room = 160, 25
    assert " 18 19" in desk.text and "Mi Fe" in desk.text


def test_a_new_building_is_in_the_build_menu(desk, monkeypatch):
    monkeypatch.setitem(desk.fort.raws.buildings, "gong", BuildingFacts("O", "Makes a noise"))
    desk.press("b", *"gong", "enter")
    assert desk.view.tool.name == "Gong"


def test_a_buildings_own_rule_gives_its_menu(desk, monkeypatch):
    struck, by_id = [], list(offers.by_id)
    by_id[building_kind(desk.fort.raws, "trap").id] = lambda fort, trap: [
        PlainOrder("Oil it", lambda: struck.append(trap))
    ]
    monkeypatch.setattr(offers, "by_id", by_id)
    trap = kit.erect(desk.fort, "trap", 4, 4)
    act_on(desk, trap)
    desk.click("Oil it")
    assert struck == [trap]


def test_a_door_is_locked_a_lever_linked_and_a_stockpile_set_from_the_tile_menu(desk):
    door, lever, pile = (
        kit.erect(desk.fort, kind, 4, y) for y, kind in enumerate(("door", "lever", "stockpile"))
    )
    act_on(desk, door)
    desk.click("Lock the door")
    assert desk.fort.ground.elements[door.cell] == LOCKED_DOOR
    act_on(desk, lever)
    desk.click("Link it")
    act_on(desk, door)
    assert any(job.subjects() == (lever.id, door.id) for job in desk.fort.jobs.values())
    took_wood = "wood" in pile.state.accepts
    act_on(desk, pile)
    desk.click("Choose what it takes")
    desk.press(*"wood", "enter")
    assert ("wood" in pile.state.accepts) != took_wood
