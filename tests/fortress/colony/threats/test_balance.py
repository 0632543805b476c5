"""The rules that keep a fight from being a foregone conclusion, and a harmless thing from killing."""

import pytest

from tests.fortress.colony.threats.hold import (
    attack,
    below,
    draft,
    hold,
    lay_traps,
    see_off,
    set_out,
    told,
    wall_up,
)
from tests.fortress.kit import conjure, give, goblin_cave, run
from zztpp.fortress.bodies import State
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.neighbours import founders_sites
from zztpp.fortress.colony.society.migrants import call_migrants_from_hiding, draw_migrants
from zztpp.fortress.colony.threats.armies import march_armies
from zztpp.fortress.colony.threats.field.command import lead_forces
from zztpp.fortress.colony.threats.field.retreat import withdraw
from zztpp.fortress.colony.threats.field.wants import WANTS
from zztpp.fortress.colony.threats.forces import grudge_of, members_of
from zztpp.fortress.colony.threats.reasons import ARTIFACT, BLOOD, LOOT, choose_purpose
from zztpp.fortress.colony.threats.table import THREATS
from zztpp.fortress.site.creatures import fighting
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.map.terrain import OUTSIDE


def warriors(count):
    _, fort = hold()
    goblin_cave(fort.world).population = 100
    return fort, members_of(fort, attack(fort, count))


def test_a_large_force_is_of_veterans_in_mail():
    fort, few = warriors(4)
    assert max(foe.skill("fighting") for foe in few) <= 3
    assert not any(fighting.carried(fort, foe, "mail") for foe in few)
    fort, many = warriors(30)
    assert min(foe.skill("fighting") for foe in many) >= 5
    assert all(fighting.carried(fort, foe, "mail") for foe in many)


def test_training_stops_short_of_the_highest_skill():
    _, fort = hold()
    best = fort.raws.tuning.military.best_drill_level
    veteran, novice = draft(fort, 2)
    veteran.learn("fighting", best)
    novice.learn("fighting", 0)
    before = veteran.practice["fighting"]
    give(fort, "alarm off\nsquad Guard train")
    run(fort, days=2)
    assert veteran.practice["fighting"] == before and novice.practice["fighting"]


def test_the_beaten_do_not_come_for_the_same_thing_twice_running():
    _, fort = hold()
    home = goblin_cave(fort.world)
    grudge_of(fort, home.owner).is_sore = True
    assert choose_purpose(fort, home, None, 10, False).want == BLOOD
    attack(fort, 4, BLOOD)
    assert choose_purpose(fort, home, None, 10, False).want != BLOOD


def test_nobody_marches_for_stone():
    _, fort = hold()
    conjure(fort, "stone", "obsidian", 3000)
    assert "gold goblets" in choose_purpose(fort, goblin_cave(fort.world), None, 2, False).reason.words


def test_a_maggot_can_only_bruise():
    _, fort = hold()
    dwarf, maggot = next(iter(fort.dwarves.values())), fort.creatures.spawn("maggot", "foe", below(fort, 3))
    for _ in range(60):
        maggot.learn("fighting", 0)
        dwarf.pain = 0
        fighting.attack(fort, maggot, dwarf)
    assert max(part.state for part in dwarf.parts) == State.BRUISED


@pytest.mark.parametrize(("hinder", "found"), [(None, ""), (wall_up, "no way in"), (attack, "an army")])
def test_migrants_keep_out_of_a_fortress_that_is_sealed_or_attacked(hinder, found):
    _, fort = hold()
    fort.colony.wealth = 10_000
    max(founders_sites(fort.world), key=lambda site: site.population).population = 300
    if hinder:
        hinder(fort)
    draw_migrants(fort)
    assert (len(fort.dwarves) == 7) == bool(hinder)
    assert [found in entry.text for entry in told(fort, "migrants shut out")] == [True] * bool(hinder)


def test_migrants_who_hid_from_an_army_come_once_it_has_gone():
    _, fort = hold()
    fort.colony.wealth = 10_000
    max(founders_sites(fort.world), key=lambda site: site.population).population = 300
    force = attack(fort)
    draw_migrants(fort)
    withdraw(fort, force, "have lost heart", has_failed=True)
    call_migrants_from_hiding(fort)
    assert len(fort.dwarves) == 7
    see_off(fort, force)
    run(fort, days=2)
    assert len(told(fort, "migrants arrived")) == 1 and not fort.colony.society.are_migrants_hiding


def test_a_troll_leaves_an_artifact_to_a_warrior_who_has_a_home_to_take_it_to():
    _, fort = hold()
    (prize,) = conjure(fort, "goblet", "gold", 1, below(fort, 3))
    force = attack(fort, 1, ARTIFACT, prize.id, trolls=1)
    warrior, troll = members_of(fort, force)
    for foe, takes in ((troll, False), (warrior, True)):
        fort.creatures.move(foe, below(fort, 3 + takes))
        assert WANTS[ARTIFACT].seize(fort, force, foe) == takes


def test_a_labour_that_only_the_dead_had_passes_to_one_of_the_living():
    _, fort = hold()
    for dwarf in fort.dwarves.values():
        dwarf.settler.labours = ["hauling"]
    carpenter, hauler, *_ = fort.dwarves.values()
    carpenter.settler.labours.append("carpentry")
    for dead in (hauler, carpenter):
        kill(fort, dead, "a test")
    assert sum("carpentry" in dwarf.settler.labours for dwarf in fort.dwarves.values()) == 1
    (news,) = told(fort, "labours inherited")
    assert "nobody was left for carpentry." in news.text


def test_the_warning_of_an_army_with_a_map_of_the_traps_advises_new_ones():
    _, fort = hold()
    attack(fort, known_traps=[below(fort, 3)])
    assert "Only new traps" in told(fort, "army set out")[-1].text


def test_nobody_pushes_past_a_troll_that_is_clearing_a_corridor_of_traps():
    _, fort = hold()
    traps = lay_traps(fort, 7)
    force = attack(fort, 5, LOOT, trolls=1)
    *warriors, troll = members_of(fort, force)
    force.storms_at -= DAY
    lead_forces(fort)
    queue = [below(fort, 1), *(below(fort, 0, 0, up) for up in range(5))]
    for foe, cell in zip([troll, *warriors], queue, strict=True):
        fort.creatures.move(foe, cell)
    for _ in range(2 * DAY):
        run(fort, ticks=1)
        assert not any(foe.z == troll.z and foe.x > troll.x for foe in warriors)
        if traps[2].id not in fort.buildings:
            break
    assert traps[2].id not in fort.buildings


def test_a_leader_waits_in_camp_while_its_warriors_go_in():
    _, fort = hold()
    home = goblin_cave(fort.world)
    force = attack(fort, 4, leader=fort.scribe.promote_commoner(home))
    leader, *warriors = members_of(fort, force)
    marks = fort.ground.marks
    run(fort, days=4, until=lambda: not any(marks[foe.cell] & OUTSIDE for foe in warriors))
    assert not any(marks[foe.cell] & OUTSIDE for foe in warriors) and marks[leader.cell] & OUTSIDE


@pytest.mark.parametrize(("order", "waits"), [("train", True), ("sally", False)])
def test_soldiers_leave_raiders_to_the_traps_unless_they_sally(order, waits):
    _, fort = hold()
    traps, (soldier,) = lay_traps(fort), draft(fort, 1)
    give(fort, f"squad Guard {order}")
    raider = fort.creatures.spawn("goblin", "foe", below(fort, 1), errand="raid")
    raider.stunned = fort.world.now + DAY
    run(fort, ticks=200)
    assert (soldier.x > traps[-1].x) == waits


def test_an_army_waits_out_even_the_last_hour_of_a_peace():
    _, fort = hold()
    force = set_out(fort)
    fort.colony.threats.peace_until = fort.world.now + 1
    for _ in range(30):
        march_armies(fort)
    assert not force.arrived
    fort.world.now += 1
    march_armies(fort)
    assert force.arrived


def test_armies_grow_likelier_after_a_lull():
    _, fort = hold()
    urge = THREATS["raiders"].urge
    assert urge(fort) == 1
    fort.world.now += fort.raws.tuning.sieges.lull_days * DAY
    assert urge(fort) == 4
    attack(fort)
    assert urge(fort) == 1


def test_an_army_that_a_petition_brings_takes_the_place_of_a_whole_threat():
    _, fort = hold()
    due = fort.colony.threats.next_threat = fort.world.now + 60 * DAY
    attack(fort)
    assert fort.colony.threats.next_threat == due + min(fort.raws.difficulties["normal"].gap_days) * DAY
