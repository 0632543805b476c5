"""Perils as a player meets them, on a screen of 80 by 25."""

import pytest

from tests.desk import Desk
from tests.fortress.colony.perils.scenes import HALL, built, hall
from tests.fortress.kit import at
from zztpp.fortress.colony.perils.beasts import leave_tracks
from zztpp.fortress.colony.perils.plague import break_out
from zztpp.fortress.site.fire.flames import ignite
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress.colony.fort_view import FortView


@pytest.fixture
def scene(tmp_path):
    game, fort = hall()
    view = FortView(fort, OpenWorld.create(tmp_path / "w.world", game))
    return Desk(view), view, fort


def test_a_fire_is_drawn_named_and_has_an_alert_that_goes_to_it(scene):
    desk, view, fort = scene
    view.jump_to(at(fort, 9, 4, HALL))
    desk.wait(2)
    before = desk.text.count("▲")
    ignite(fort, at(fort, 9, 4, HALL), None)
    view.jump_to(at(fort, 12, 2, HALL))
    desk.wait(2)
    assert desk.text.count("▲") > before
    desk.click("Fire: 1 tile")
    assert "On fire." in desk.text


def test_the_sick_are_counted_and_named_when_pointed_at(scene):
    desk, _, fort = scene
    break_out(fort, next(iter(fort.dwarves.values())), "who met the caravan", None)
    desk.wait(2)
    desk.click("1 sick with plague")
    assert " ".join(desk.text.split()).count("sick with plague") >= 2


def test_a_warning_is_listed_among_the_dangers_with_its_answer(scene):
    desk, _, fort = scene
    leave_tracks(fort)
    desk.press("w")
    assert "Hungry beasts: in about 8 days" in desk.text and "Fences, hunters and dogs" in desk.text


def test_a_pyre_is_told_whom_to_burn_from_its_menu(scene):
    desk, view, fort = scene
    view.jump_to(built(fort, "pyre", 16, 4).cell)
    desk.press("enter")
    desk.click("Choose whom it burns")
    desk.press("down", "enter")
    assert fort.colony.perils.pyres.own
