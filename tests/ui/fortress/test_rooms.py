"""The screens of rooms, by their keys."""

import pytest

from tests.desk import Desk
from tests.fortress import kit
from zztpp.fortress.colony.rooms.owners import give_room, own_room
from zztpp.fortress.site.artwork import Finish, Image
from zztpp.fortress.site.map.terrain import FLOOR
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress.colony.fort_view import FortView
from zztpp.ui.fortress.descriptions import cell_lines


@pytest.fixture
def desk(tmp_path):
    game, fort = kit.settled()
    desk = Desk(FortView(fort, OpenWorld.create(tmp_path / "w.world", game)))
    desk.fort = fort
    return desk


def test_a_room_is_marked_out_listed_with_what_it_lacks_and_removed(desk):
    desk.press("q", "n", *"tem", "enter", "enter", "right", "down", "enter", "q")
    assert "Temple" in desk.text and "Needs an altar" in desk.text
    desk.press("x", "y")
    assert not desk.fort.rooms and "There are none" in desk.text
    desk.press("f")
    assert "it takes a dining hall or a tavern" in desk.text


def test_giving_a_bedroom_says_who_is_turned_out(desk):
    fort, room = desk.fort, kit.furnished(desk.fort, "bedroom", 3, 3)
    owner, heir, *_ = fort.dwarves.values()
    give_room(fort, room, owner)
    desk.press("q")
    assert fort.name_of(owner) in desk.text and "a cabinet" in desk.text
    desk.press("g")
    assert f"Turn {fort.name_of(owner)} out" in desk.text
    desk.press("enter")
    assert own_room(fort, heir) is room and fort.name_of(heir) in desk.text


def test_stone_is_marked_from_the_list_of_rooms(desk):
    cell = desk.app.top.cell
    desk.fort.reshape(cell, FLOOR, "granite")
    for key, kind in (("s", "smooth"), ("e", "engrave")):
        desk.press("q", key, "enter", "enter")
        assert desk.fort.jobs.marked[cell].kind == kind


def test_an_engraving_is_read_on_its_tile_on_its_rooms_page_and_in_the_list_of_art(desk):
    fort, room = desk.fort, kit.furnished(desk.fort, "temple", 3, 3)
    fort.finishes[room.middle] = Finish(Image("The gate fell."), quality=2)
    assert any("The gate fell." in text for text, _ in cell_lines(fort, room.middle))
    for key in ("enter", "p"):
        desk.press("q", key)
        assert "A fine engraving. The gate fell." in desk.text
        desk.press("escape", "escape")
