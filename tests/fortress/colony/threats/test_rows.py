"""For each kind of army, a scene in which it beats a defence, and one in which its answer beats it."""

import pytest

from tests.fortress.colony.threats.hold import (
    DEPTH,
    GATE,
    HALL,
    arrive,
    attack,
    below,
    draft,
    fight_out,
    hold,
    lay_traps,
    lock_door,
    set_out,
    told,
    wall_up,
)
from tests.fortress.kit import at, check_books, conjure, erect, give, goblin_cave, run, twin
from tests.fortress.machines.yard import put_up
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.petitions import docket
from zztpp.fortress.colony.society.migrants import draw_migrants
from zztpp.fortress.colony.threats.forces import members_of
from zztpp.fortress.colony.threats.reasons import CONQUEST
from zztpp.fortress.colony.trade import send_caravan
from zztpp.fortress.saves.world_file import to_bytes
from zztpp.fortress.site.buildings.signals import switch
from zztpp.fortress.site.map import terrain


def is_open(fort):
    return fort.ground.components[fort.entrance] == fort.ground.components[below(fort, HALL)]


def alerts(fort):
    return " | ".join(alert.text for alert in standing_alerts(fort))


def lessons(fort, force):
    return fort.colony.threats.grudges[force.group].lessons


def raise_bridge(fort):
    switch(fort, put_up(fort, "drawbridge", (GATE, 0, DEPTH)), True)
    run(fort, ticks=20)
    assert not is_open(fort)


def dig_moat(fort):
    for dx in (GATE, GATE + 1):
        fort.reshape(below(fort, dx, 0, -1), terrain.FLOOR)
        fort.reshape(below(fort, dx), terrain.OPEN)
    assert not is_open(fort)


# Archers.


def face_archers(is_answered):
    """Three soldiers stand in the open. The answer is to give them crossbows, shields and cover."""
    _, fort = hold()
    wall_up(fort)
    soldiers = draft(fort, 3, crossbows=is_answered, shields=is_answered)
    for cell in (at(fort, x, y) for x in range(1, 16) for y in range(-4, 5)):
        fort.reshape(cell, terrain.FLOOR)
        fort.reshape(cell + fort.ground.up, terrain.OPEN)
    for dy, soldier in enumerate(soldiers, -1):
        fort.creatures.move(soldier, at(fort, 3, dy))
    for x, y in ((x, y) for x in (2, 3, 4) for y in range(-2, 3) if x != 3 or abs(y) == 2):
        fort.reshape(at(fort, x, y), terrain.FORTIFICATION if is_answered else terrain.FLOOR, "granite")
    force = attack(fort, 6, archers=6)
    for place, archer in enumerate(members_of(fort, force)):
        fort.creatures.move(archer, at(fort, 12, place - 3))
    run(fort, days=2, until=lambda: force.outcome or force.kills)
    return fort, force


def test_archers_shoot_a_melee_guard_in_the_open_and_fortifications_and_crossbows_beat_them():
    fort, force = face_archers(False)
    assert force.kills and any("The goblin shoots" in entry.text for entry in told(fort, "struck"))
    fort, force = face_archers(True)
    assert force.has_failed and lessons(fort, force) == ["crossbows"] and len(fort.dwarves) == 7


def test_the_scouts_of_archers_are_seen_days_before_they_come():
    _, fort = hold()
    force = attack(fort, 5, archers=2)
    assert "They bring 2 archers." in told(fort, "army set out")[0].text
    assert "is 5 days off" in told(fort, "scouts seen")[0].text
    carried = [{item.kind for item in fort.items.carried_by(foe)} for foe in members_of(fort, force)]
    assert sum("crossbow" in kinds for kinds in carried) == 2


# Trolls.


@pytest.mark.parametrize("kind", ["door", "floodgate", "hatch"])
def test_a_troll_breaks_what_keeps_warriors_out(kind):
    _, fort = hold()
    if kind == "hatch":
        barrier = fort.buildings.complete(fort.buildings.plan(kind, at(fort, 0, 0, -1), [at(fort, 0, 0, -1)]))
        fort.reshape(barrier.cell, terrain.LOCKED_HATCH)
    else:
        switch(fort, barrier := erect(fort, kind, GATE, 0, DEPTH), kind == "door")
        fort.reshape(barrier.cell, terrain.LOCKED_DOOR if kind == "door" else terrain.SHUT_GATE)
    force = attack(fort, 3, trolls=1)
    assert not is_open(fort) and "They bring a troll." in told(fort, "army set out")[0].text
    run(fort, days=3, until=lambda: force.breach.work)
    assert "Battering: 1 day" in alerts(fort)
    run(fort, days=6, until=lambda: force.kills)
    assert barrier.id not in fort.buildings and force.kills
    assert f"troll has smashed the {kind}! The way in is open." in told(fort, "broke in")[0].text


def test_a_troll_clears_the_traps_for_its_warriors():
    _, fort = hold()
    traps = lay_traps(fort)
    force = attack(fort, 3, trolls=1)
    run(fort, days=4, until=lambda: force.kills or force.outcome)
    assert force.kills and "traps" not in force.losses
    assert not any(trap.id in fort.buildings for trap in traps[:4])
    assert "Trolls have smashed" in told(fort, "smashed")[0].text


@pytest.mark.parametrize("answer", [raise_bridge, dig_moat])
def test_a_raised_bridge_or_a_moat_stops_trolls(answer):
    _, fort = hold()
    answer(fort)
    force = attack(fort, 3, trolls=2)
    assert fight_out(fort, force) == "have found no way in"
    assert not force.kills and lessons(fort, force) == ["bridge"]


def test_soldiers_stop_a_troll():
    _, fort = hold()
    lock_door(fort)
    draft(fort)
    force = attack(fort, 2, trolls=1)
    fight_out(fort, force)
    assert force.has_failed and force.losses and len(fort.dwarves) >= 6


# Sappers.


def test_sappers_are_heard_in_time_and_then_dig_through_a_wall():
    game, fort = hold(wall_days=4)
    wall_up(fort)
    force = attack(fort, 5, sappers=2)
    run(fort, days=3, until=lambda: force.breach.work > 100)
    (heard,) = told(fort, "digging heard")
    assert "5 tiles west of the meeting place. Sappers will be through in 2 days." in heard.text
    assert "Digging: 2 days" in alerts(fort) and heard.cell == below(fort, GATE + 1)
    copy = twin(game)
    for one in (fort, copy.game):
        run(one, days=2.5)
    assert to_bytes(copy) == to_bytes(game)
    (breach,) = told(fort, "broke in")
    assert is_open(fort) and breach.cause == heard.id and breach.moment - heard.moment >= 1.8 * DAY


@pytest.mark.parametrize("defence", [raise_bridge, dig_moat])
def test_sappers_dig_round_a_bridge_or_a_moat(defence):
    _, fort = hold(stone_days=2)
    defence(fort)
    attack(fort, 6, sappers=4)
    run(fort, days=6, until=lambda: told(fort, "broke in"))
    assert is_open(fort)


def test_sappers_go_down_through_soil_rather_than_through_a_thick_wall():
    _, fort = hold()
    wall_up(fort, 5)
    for level in (0, 1, 2):
        fort.reshape(below(fort, HALL, 0, level), terrain.STAIR)
    fort.reshape(at(fort, HALL, 0, -1), terrain.SOIL)
    fort.reshape(at(fort, HALL, 0), terrain.GRASS)
    attack(fort, 4, sappers=2)
    run(fort, days=5, until=lambda: told(fort, "broke in"))
    assert is_open(fort) and fort.ground.elements[below(fort, GATE + 1)] == terrain.WALL


def test_deep_stone_outlasts_sappers_but_they_come_back_for_longer_and_get_through():
    _, fort = hold(stay_days=3, more_days_for_stone=6, stone_days=3)
    for dx in range(GATE - 2, GATE + 2):
        fort.reshape(below(fort, dx), terrain.ROCK)
    first = attack(fort, 6, sappers=2)
    assert fight_out(fort, first) == "have run out of food" and not is_open(fort)
    second = attack(fort, 6, sappers=2)
    assert "They remember the slow digging, and bring 4 sappers." in told(fort, "army set out")[-1].text
    run(fort, days=9, until=lambda: told(fort, "broke in"))
    assert is_open(fort) and not second.outcome


def test_flooding_the_tunnel_beats_sappers():
    _, fort = hold(wall_days=10)
    wall_up(fort)
    force = attack(fort, 4, sappers=2)
    run(fort, days=3, until=lambda: force.breach.work)
    for dx in range(GATE + 1):
        fort.ground.fill(below(fort, dx), terrain.FULL, "sprung")
    assert fight_out(fort, force, 1) == "have been flooded out of their tunnel"
    assert lessons(fort, force) == ["water"] and fort.ground.elements[below(fort, GATE + 1)] == terrain.WALL


def test_a_sally_that_kills_the_sappers_saves_the_wall():
    _, fort = hold(wall_days=10)
    wall_up(fort)
    force = attack(fort, 3, sappers=2)
    run(fort, days=3, until=lambda: force.breach.work)
    for soldier in draft(fort, 5):
        fort.creatures.move(soldier, fort.creatures.free_cell_near(below(fort, 1)))
    fight_out(fort, force, 3)
    assert force.has_failed and lessons(fort, force) == ["soldiers"] and not is_open(fort)


# A siege that stays.


def besieged(**tuning):
    game, fort = hold(**tuning)
    wall_up(fort)
    force = set_out(fort, 8, CONQUEST, siege=True)
    (petition,) = docket.open_petitions(fort)
    assert petition.deadline < fort.world.now + fort.raws.tuning.sieges.least_notice_days * DAY
    return game, fort, force, petition


def test_a_siege_stops_trade_migrants_and_work_outside():
    _, fort, force, petition = besieged()
    docket.answer(fort, petition, "refuse")
    woodcutter = next(iter(fort.dwarves.values()))
    fort.creatures.move(woodcutter, at(fort, 3, 3))
    woodcutter.stunned = fort.world.now + 5 * DAY
    arrive(fort)
    assert told(fort, "army arrived")[0].text.startswith("A siege!") and "Siege: 70 days left" in alerts(fort)
    conjure(fort, "goblet", "gold", 60, fort.home)
    draw_migrants(fort)
    send_caravan(fort, fort.world.history.groups[fort.site.owner], goblin_cave(fort.world))
    assert not fort.colony.caravans and len(fort.dwarves) == 7 and len(told(fort, "turned back")) == 2
    run(fort, days=4, until=lambda: force.kills)
    assert woodcutter.id not in fort.dwarves and not force.outcome


@pytest.mark.parametrize("has_stores", [False, True])
def test_a_siege_starves_a_fortress_with_no_stores_and_one_that_has_them_outlasts_it(has_stores):
    _, fort, force, _ = besieged(starving_days=4)
    fort.raws.needs["thirst"].days, fort.raws.needs["thirst"].fatal_days = 1, 3
    for ale in [] if has_stores else list(fort.stock["ale"].values()):
        fort.items.destroy(ale)
    arrive(fort)
    fight_out(fort, force)
    assert (len(fort.dwarves), force.outcome) == ((7, "have found no way in") if has_stores else (0, ""))


@pytest.mark.parametrize("word", ["pay", "feed"])
def test_tribute_turns_a_siege_back_and_doubles_the_next_demand(word):
    game, fort, force, petition = besieged()
    wealth = fort.colony.wealth
    docket.answer(fort, petition, word)
    assert not fort.colony.armies and fort.colony.wealth < wealth and force.group in fort.colony.truces
    check_books(fort)
    fort = twin(game).game
    set_out(fort, 8, CONQUEST, siege=True)
    assert docket.open_petitions(fort)[0].count == 2 * petition.count


def test_the_envoy_comes_again_and_a_script_can_pay_to_lift_the_siege():
    _, fort, force, petition = besieged()
    docket.answer(fort, petition, "refuse")
    arrive(fort)
    give(fort, "answer siege pay")
    fort.colony.petitions.pending[0].due = fort.world.now
    run(fort, days=4, until=lambda: force.ended)
    assert force.outcome == "have been paid to go" and not fort.creatures.sides["foe"]


def test_the_envoy_is_back_before_a_camp_has_stood_for_a_month():
    _, fort, force, petition = besieged()
    docket.answer(fort, petition, "refuse")
    arrive(fort)
    run(fort, days=1)
    assert not docket.open_petitions(fort)
    force.arrived -= 22 * DAY
    run(fort, days=1)
    assert "is back" in docket.open_petitions(fort)[0].story


def test_a_sally_breaks_a_siege():
    _, fort, force, _ = besieged()
    arrive(fort)
    run(fort, days=1)
    for soldier in draft(fort):
        fort.creatures.move(soldier, fort.creatures.free_cell_near(force.camp))
    fight_out(fort, force, 3)
    assert force.has_failed and force.losses and "Siege" not in alerts(fort)
