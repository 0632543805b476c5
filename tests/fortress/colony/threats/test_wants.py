"""An army goes for what it wants, leaves when it has it or loses heart, and comes back prepared."""

import pytest

from tests.fortress.colony.petitions.scenes import CAUSES
from tests.fortress.colony.threats.hold import (
    HALL,
    attack,
    below,
    draft,
    fight_out,
    hold,
    lay_traps,
    lock_door,
    see_off,
    told,
    wall_up,
)
from tests.fortress.kit import check_books, goblin_cave, run, twin
from zztpp.fortress.calendar import YEAR
from zztpp.fortress.colony.threats.downfall import why_it_fell
from zztpp.fortress.colony.threats.enemies import champion_of
from zztpp.fortress.colony.threats.forces import members_of
from zztpp.fortress.colony.threats.raids import send_force
from zztpp.fortress.colony.threats.reasons import (
    ARTIFACT,
    BLOOD,
    CHILD,
    CONQUEST,
    HEAD,
    LOOT,
    famous_treasure,
)
from zztpp.fortress.colony.threats.records import Kit
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.captivity import capture
from zztpp.fortress.site.creatures.lifecycle import kill


def hide_everyone(fort, but=None):
    """Wall the dwarves into a cell of their own."""
    fort.reshape(cell := below(fort, HALL, 4), fort.ground.elements[below(fort, HALL)])
    for dwarf in fort.dwarves.values():
        if dwarf is not but:
            fort.creatures.move(dwarf, cell)
            dwarf.stunned = fort.world.now + YEAR


def slay(fort, foe, slayer):
    foe.attacker = slayer.id
    kill(fort, foe, "blood loss", slain_by=fort.name_of(slayer))


def test_looters_take_the_dearest_goods_and_go():
    _, fort = hold()
    hide_everyone(fort)
    force = attack(fort, 4, LOOT)
    assert fight_out(fort, force) == "have filled their sacks"
    see_off(fort, force)
    assert fort.colony.ledger.totals("lost") == {"gold goblet": 12}
    check_books(fort)


def test_an_artifact_is_carried_home():
    _, fort = hold()
    CAUSES["buyer"](fort)
    artifact = famous_treasure(fort)
    fort.items.put(artifact, below(fort, HALL))
    hide_everyone(fort)
    force = attack(fort, 3, ARTIFACT, artifact.id)
    assert "artifact" in fight_out(fort, force)
    see_off(fort, force)
    assert fort.world.history.treasures[artifact.treasure].site == force.home
    assert len(fort.stock["goblet"]) == 20


@pytest.mark.parametrize("is_rescued", [False, True])
def test_a_child_is_carried_off_for_ransom_unless_its_captor_is_killed(is_rescued):
    game, fort = hold()
    child = next(iter(fort.dwarves.values()))
    hide_everyone(fort, but=child)
    child.stunned = fort.world.now + YEAR
    force = attack(fort, 3, CHILD, child.id)
    run(fort, days=3, until=lambda: force.carrier)
    for foe in members_of(fort, force) if is_rescued else ():
        kill(fort, foe, "blood loss")
    see_off(fort, force)
    assert not child.unseen
    assert (child.id in fort.dwarves) == is_rescued and fort.people[child.id].alive
    assert [case.kind for case in twin(game).game.colony.petitions.waiting] == ["ransom"] * (not is_rescued)


def test_those_who_want_one_head_leave_when_they_have_it():
    _, fort = hold()
    quarry = next(iter(fort.dwarves.values()))
    hide_everyone(fort, but=quarry)
    assert fight_out(fort, attack(fort, 4, HEAD, quarry.id)) == "have had their revenge"
    assert quarry.id not in fort.dwarves


def test_a_force_flees_when_half_are_dead_or_taken_and_the_next_wants_their_slayer():
    _, fort = hold()
    force, hero = attack(fort, 6), next(iter(fort.dwarves.values()))
    first, second, third, *_ = members_of(fort, force)
    slay(fort, first, hero)
    slay(fort, second, hero)
    assert not force.outcome
    capture(fort, third, third.cell, captor=hero)
    assert force.outcome == "have lost heart"
    see_off(fort, force)
    send_force(fort, Kit(), 8)
    back = fort.colony.threats.forces[-1]
    assert (back.group, back.want, back.quarry, back.kit.archers) == (force.group, HEAD, hero.id, 3)
    warning = told(fort, "army set out")[-1]
    assert f"for the head of {fort.name_of(hero)}" in warning.text
    assert "They remember the defenders, and bring 3 archers." in warning.text
    assert warning.cause == told(fort, "army withdrew")[0].id


def test_a_force_flees_when_its_leader_falls_and_brings_shields_against_crossbows():
    _, fort = hold()
    force = attack(fort, 6, leader=champion_of(fort, goblin_cave(fort.world)))
    slay(fort, members_of(fort, force)[0], draft(fort, 1, crossbows=True)[0])
    assert force.outcome == "have lost their leader"
    foe = members_of(fort, attack(fort, 3))[0]
    assert "shield" in [item.kind for item in fort.items.carried_by(foe)]


@pytest.mark.parametrize(
    ("defence", "warning"),
    [(lock_door, "a locked door, and bring a troll"), (wall_up, "the walls, and bring 2 sappers")],
)
def test_a_door_brings_trolls_and_a_wall_brings_sappers(defence, warning):
    _, fort = hold()
    defence(fort)
    first = attack(fort, 3, LOOT)
    assert fight_out(fort, first) == "have found no way in"
    see_off(fort, first)
    send_force(fort, Kit(), 7)
    assert f"They remember {warning}." in told(fort, "army set out")[-1].text
    fort.colony.armies[0].route.clear()
    second = fort.colony.threats.forces[-1]
    run(fort, days=8, until=lambda: second.kills)
    assert second.want == BLOOD and second.kills


def test_those_whom_traps_beat_know_where_they_are_the_next_time():
    _, fort = hold(known_traps_avoided=100, losses_borne=20)
    hide_everyone(fort)
    traps = lay_traps(fort)
    fight_out(fort, first := attack(fort, 4, LOOT))
    assert list(first.losses) == ["traps"]
    for foe in members_of(fort, first):
        kill(fort, foe, "blood loss")
    second = attack(fort, 4, LOOT)
    known = [trap for trap in traps if trap.cell in second.kit.known_traps]
    for trap in traps:
        trap.state.sprung = trap not in known
    assert known and fight_out(fort, second) == "have filled their sacks"
    assert not any(trap.state.sprung for trap in known)


def test_a_fall_is_explained_with_its_warnings_and_its_answer_and_the_ruin_is_quiet():
    game, fort = hold()
    lock_door(fort)
    force = attack(fort, 12, CONQUEST, trolls=2)
    assert not why_it_fell(fort)
    run(fort, days=8)
    cause, warning, answer = why_it_fell(fort)
    assert "were the death of the last 7 dwarves. They brought 2 trolls. A troll smashed the door." in cause
    assert warning.startswith("Warning, on 1 early spring") and "They bring 2 trolls." in warning
    assert answer == "The answer to trolls: a raised bridge, a moat or soldiers."
    game.end_game()
    reclaimed = twin(game).reclaim(fort.site_id)
    run(reclaimed, ticks=100)
    assert not any(foe.tactic or foe.aim == force.id for foe in reclaimed.creatures.sides["foe"].values())


@pytest.mark.parametrize(
    ("field", "value"), [("want", "cake"), ("home", 999), ("camp", -5), ("lessons", ["x"])]
)
def test_a_damaged_force_is_refused(field, value):
    game, fort = hold()
    setattr(attack(fort), field, value)
    with pytest.raises(Refused, match="damaged"):
        twin(game)
