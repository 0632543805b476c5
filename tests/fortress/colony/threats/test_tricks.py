"""Tricks that beat one army. None may beat those that the same people send after it."""

import pytest

from tests.fortress.colony.threats.hold import (
    DEPTH,
    GATE,
    HALL,
    attack,
    below,
    draft,
    fight_out,
    hold,
    see_off,
    told,
)
from tests.fortress.kit import erect, give, goblin_cave, run, twin
from tests.fortress.machines.yard import put_up
from zztpp.fortress.colony.threats.field.retreat import withdraw
from zztpp.fortress.colony.threats.forces import grudge_of
from zztpp.fortress.saves.world_file import to_bytes
from zztpp.fortress.site.buildings.signals import switch
from zztpp.fortress.site.creatures.outfits import give_shield
from zztpp.fortress.site.entities import TOP_SKILL
from zztpp.fortress.site.map import terrain


def stronghold(seed=0, **tuning):
    game, fort = hold(**tuning)
    fort.dice.seed += seed
    goblin_cave(fort.world).population = 300
    return game, fort


def post_a_master(fort):
    """Have the best of fighters, in fine steel, hold the passage alone."""
    (master,) = draft(fort, 1)
    master.learn("fighting", TOP_SKILL)
    for item in fort.items.carried_by(master):
        item.material, item.quality = "steel", 4
    give_shield(fort, master, "steel")
    give(fort, f"squad Guard post {HALL - 3} 0 {DEPTH}")
    return master


def test_a_master_who_holds_a_passage_alone_is_met_with_nets():
    game, fort = stronghold()
    post_a_master(fort)
    first = attack(fort, 12)
    assert fight_out(fort, first) == "have lost heart" and not first.kills
    see_off(fort, first)
    second = attack(fort, 20)
    assert "the one who held the way alone, and bring 5 nets" in told(fort, "army set out")[-1].text
    run(fort, days=4, until=lambda: second.nets_thrown)
    assert told(fort, "netted")
    copy = twin(game)
    for one in (fort, copy.game):
        run(one, ticks=100)
    assert to_bytes(copy) == to_bytes(game)


@pytest.mark.parametrize(("nets", "falls"), [(0, False), (5, True)])
def test_nets_bring_a_master_down(nets, falls):
    def is_slain(seed):
        _, fort = stronghold(seed)
        master, force = post_a_master(fort), attack(fort, 20, nets=nets)
        run(fort, days=8, until=lambda: force.outcome or master.id not in fort.dwarves)
        assert force.nets_thrown <= nets
        return master.id not in fort.dwarves

    assert (sum(map(is_slain, range(3))) >= 2) == falls


@pytest.mark.parametrize(("slain", "lesson"), [([6, 2], "champion"), ([5, 3], "soldiers"), ([3], "soldiers")])
def test_only_one_who_did_nearly_all_of_much_killing_is_remembered(slain, lesson):
    _, fort = stronghold()
    force = attack(fort, 12)
    force.slayers, force.losses = dict(zip(fort.dwarves, slain, strict=False)), {"soldiers": sum(slain)}
    withdraw(fort, force, "have lost heart", has_failed=True)
    assert grudge_of(fort, force.group).lessons == [lesson]


def test_forty_traps_beat_two_armies_and_the_third_brings_trolls_that_clear_them():
    _, fort = stronghold()
    for x in range(1, HALL - 2):
        fort.reshape(below(fort, x), terrain.ROCK, "granite")
    winding = {(x, -y) for x in (0, 2, 4, 6) for y in range(9)} - {(0, 0)}
    winding |= {(1, -8), (3, 0), (5, -8), (7, 0), (8, 0)}
    for x, y in ((x, y) for x in range(-1, 8) for y in range(-9, -5)):
        fort.reshape(below(fort, x, y), terrain.ROCK, "granite")
    for x, y in winding:
        fort.reshape(below(fort, x, y), terrain.FLOOR)
    traps = [erect(fort, "trap", x, y, DEPTH) for x, y in sorted(winding)]
    assert len(traps) == 40
    for size in (8, 12):
        force = attack(fort, size)
        assert fight_out(fort, force) == "have lost heart" and not force.kit.trolls
        see_off(fort, force)
        for trap in traps:
            trap.state.sprung = False
    force = attack(fort, 20)
    run(fort, days=12, until=lambda: force.outcome or not fort.dwarves)
    assert not fort.dwarves and sum(trap.id in fort.buildings for trap in traps) < 20


def raise_bridge(fort):
    switch(fort, put_up(fort, "drawbridge", (GATE, 0, DEPTH)), True)
    run(fort, ticks=20)


def dig_magma_moat(fort):
    for x in (GATE, GATE + 1):
        fort.reshape(below(fort, x, 0, -1), terrain.FLOOR)
        fort.reshape(below(fort, x), terrain.OPEN)
        fort.ground.fill(below(fort, x, 0, -1), terrain.MAGMA | terrain.FULL, "poured")


@pytest.mark.parametrize("shut", [raise_bridge, dig_magma_moat])
def test_a_way_that_is_shut_for_ever_is_dug_round(shut):
    _, fort = stronghold(stone_days=1, starving_days=1)
    shut(fort)
    first = attack(fort, 6)
    assert fight_out(fort, first) == "have found no way in"
    see_off(fort, first)
    second = attack(fort, 6)
    run(fort, days=12, until=lambda: second.outcome or second.kills)
    assert told(fort, "broke in") and second.kills


def test_magma_poured_on_an_army_is_remembered_as_a_flood_and_brings_sappers():
    _, fort = stronghold()
    force = attack(fort, 8)
    for foe in [fort.creatures[number] for number in force.members[:4]]:
        fort.creatures.move(foe, below(fort, 1 + force.members.index(foe.id)))
        fort.ground.fill(foe.cell, terrain.MAGMA | terrain.FULL, "poured")
    assert fight_out(fort, force, 1) == "have lost heart"
    assert grudge_of(fort, force.group).lessons == ["water"]
    kit = attack(fort, 8).kit
    assert kit.sappers and kit.siege
