import pytest

from tests.desk import Desk
from tests.fortress.kit import at
from tests.fortress.machines.yard import pit, put_up, yard
from zztpp.ui.fortress.colony.fort_view import FortView


@pytest.fixture
def desk():
    _game, fort = yard()
    desk = Desk(FortView(fort, None))
    desk.view, desk.fort = desk.app.top, fort
    return desk


def act_on(desk, building):
    desk.view.jump_to(building.cell)
    desk.press("enter")


def test_every_building_can_be_seen_in_its_group_on_the_smallest_screen(desk):
    desk.press("b")
    seen = ""
    for _ in desk.app.top.groups:
        seen += desk.text
        desk.press("end")
        seen += desk.text
        desk.press("right")
    for kind, entry in desk.fort.raws.buildings.items():
        assert kind == "stockpile" or f"{entry.glyph} {entry.about}" in seen


@pytest.mark.parametrize("name", ["magma forge", "trap", "water wheel"])
def test_a_building_is_chosen_by_typing_its_name(desk, name):
    desk.press("b", *("space" if letter == " " else letter for letter in name), "enter")
    assert desk.view.tool.name.lower() == name


def test_a_pump_is_named_turned_stopped_and_listed(desk):
    pit(desk.fort, 4, 4)
    pump = put_up(desk.fort, "pump", (4, 4))
    act_on(desk, pump)
    desk.click("Name the pump")
    desk.type("bilge\n")
    act_on(desk, pump)
    desk.click("Turn the pump")
    desk.click("South")
    act_on(desk, pump)
    desk.click("Stop the pump")
    assert (pump.name, pump.state.facing) == ("bilge", "south")
    desk.press("b", *"list", "enter")
    assert "bilge" in desk.text and "Pump (stopped)" in desk.text


def test_a_plate_is_set_and_its_links_are_previewed_and_shown(desk):
    plate, gate = put_up(desk.fort, "plate", (2, 7)), put_up(desk.fort, "floodgate", (7, 7))
    act_on(desk, plate)
    desk.click("Choose what water")
    desk.click("5 deep")
    assert plate.state.depth == 5
    act_on(desk, plate)
    desk.click("Link it")
    desk.view.jump_to(at(desk.fort, 4, 4))
    assert "Not possible" in desk.text
    desk.press("escape")
    plate.state.links.append(gate.id)
    assert "∙∙∙∙" not in desk.text.replace(" ", "")
    desk.view.jump_to(plate.cell)
    assert "∙∙∙∙" in desk.text.replace(" ", "")
