"""The screens of squads, the alarm and prisoners, by their keys."""

import pytest

from tests.desk import Desk
from tests.fortress import kit
from tests.fortress.colony.military.scenes import archer, dwarves
from zztpp.fortress.colony.military import squads
from zztpp.fortress.colony.military.records import Duty
from zztpp.fortress.site.creatures.captivity import capture
from zztpp.fortress.site.creatures.shooting import line_of_fire, loose_bolt
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress.colony.fort_view import FortView


@pytest.fixture
def desk(tmp_path):
    game, fort = kit.settled()
    desk = Desk(FortView(fort, OpenWorld.create(tmp_path / "w.world", game)))
    desk.fort = fort
    return desk


def test_the_alarm_the_watch_and_the_refuge(desk):
    military = desk.fort.colony.military
    desk.press("m", "enter")
    assert desk.fort.colony.alarm
    desk.press("m", "w", "r", "enter", "right", "down", "enter", "m")
    assert military.keeps_watch and len(military.refuge) == 4
    assert "civilians keep to the refuge" in desk.text and "for 7 civilians" in desk.text
    desk.click("Remove")
    desk.press("a")
    assert not military.refuge and not desk.fort.colony.alarm


def test_a_squad_is_formed_manned_armed_and_sent_on_patrol(desk):
    desk.press(
        "m", "n", *"Bolts", "enter", "d", "enter", "down", "enter", "escape", "e", "down", "enter", "escape"
    )
    squad = squads.squad_named(desk.fort, "bolts")
    assert len(squads.members(desk.fort, squad)) == 2 and "Lacks crossbow" in desk.text
    desk.press("o", *"po", "enter", "enter", "right", "right", "enter")
    desk.click("Patrol to here")
    desk.click("Bolts")
    assert squad.duty is Duty.PATROL and len(set(squad.points)) == 2
    desk.press("m")
    assert "Bolts: on patrol, 2 points" in desk.text
    desk.press("end", "x", "y")
    assert not squads.squad_named(desk.fort, "bolts") and not any(
        one.settler.drafted for one in dwarves(desk.fort)
    )


def test_a_name_that_is_taken_is_refused(desk):
    desk.press("m", "n", *"guard", "enter")
    assert "already a squad called Guard" in desk.text


def test_a_target_is_chosen_from_those_in_sight(desk):
    desk.press("m", "o", "a", "enter")
    assert "No enemy or beast is in sight" in desk.text
    goblin = desk.fort.creatures.spawn("goblin", "foe", kit.at(desk.fort, 5, 5))
    desk.press("o", "a", "enter", "enter")
    assert squads.first_squad(desk.fort).target == goblin.id and "attacking a goblin" in desk.text


def test_a_prisoners_fate_shows_its_consequences_and_its_objections(desk):
    fort = desk.fort
    goblin = fort.creatures.spawn("goblin", "foe", kit.at(fort, 5, 5))
    capture(fort, goblin, goblin.cell)
    desk.press("m", "end", "enter")
    assert "(no: it has no people who would pay)" in desk.text
    desk.click("Put it to death")
    assert "bound, condemned" in desk.text


def test_a_shot_leaves_a_streak_on_the_map_for_a_moment(desk):
    fort = desk.fort
    shooter = archer(fort, dwarves(fort)[0])
    before = desk.text.count("─")
    flight = line_of_fire(fort, shooter.cell, shooter.cell + 5 * fort.ground.height)
    loose_bolt(fort, shooter, fort.items[shooter.carried[-1]], flight)
    fort.world.now += 6
    assert desk.text.count("─") > before
    fort.world.now += 20
    assert desk.text.count("─") == before
