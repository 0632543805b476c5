"""One creature to a tile."""

from collections import Counter

from tests.fortress import kit
from tests.fortress.colony.military.scenes import dwarves, enlisted, field, fight, foes, outfit, tile, told
from zztpp.fortress.colony.military import squads
from zztpp.fortress.colony.military.records import Duty
from zztpp.fortress.site.creatures import ai, footwork
from zztpp.fortress.site.creatures.fighting import Missed, Struck
from zztpp.fortress.site.map.kernels import EXPANDED

CORRIDOR = """
    ###########.....
    ###########.....
    ..D.............
    ###########.....
    ###########.....
"""
PLAIN = CORRIDOR.replace("#", ".")


def _siege(drawing, seed=1, count=14):
    fort = field(drawing, seed)
    for _ in range(count):
        goblin = fort.creatures.spawn("goblin", "foe", tile(fort, 15, 3), errand="raid")
        outfit(fort, goblin, "copper spear", fighting=1)
    (guard,) = dwarves(fort)
    fort.colony.meeting = tile(fort, 1, 3)
    outfit(fort, guard, "iron sword", "iron mail", "iron helm", "iron shield", fighting=5)
    squads.command(fort, enlisted(fort, [guard]), Duty.POST, [guard.cell])
    return fort, guard


def test_a_siege_of_14_never_shares_a_tile_and_comes_down_a_corridor_one_at_a_time():
    fort, guard = _siege(CORRIDOR)
    for _ in range(600):
        assert max(Counter(one.cell for one in fort.creatures.values()).values()) == 1
        assert guard.x == 3 and all(foe.x > guard.x for foe in foes(fort))
        kit.pass_ticks(fort, 1)
    assert told(fort, Struck.kind) and told(fort, Missed.kind)


def test_a_corridor_lets_one_soldier_beat_those_who_would_overwhelm_it_in_the_open():
    wins = {name: sum(fight(_siege(name, seed, 8)[0]) for seed in range(6)) for name in (CORRIDOR, PLAIN)}
    assert wins[CORRIDOR] >= wins[PLAIN] + 3


def test_foes_step_round_each_other_to_surround_their_prey():
    fort = field(".......\n.D..GGG\n.......")
    (victim,) = dwarves(fort)
    victim.stunned = 10**9
    outfit(fort, victim, "steel mail", "steel helm")
    kit.pass_ticks(fort, 110)
    assert [ai.apart(foe, victim) for foe in foes(fort)] == [1, 1, 1]


def test_comrades_who_meet_in_a_corridor_change_places_and_one_who_stands_is_passed():
    fort = field("G...G...G")
    east, idler, west = foes(fort)
    for _ in range(30):
        fort.world.now += east.cycle
        fort.creatures.walk(east, tile(fort, 9, 1))
        fort.creatures.walk(west, tile(fort, 1, 1))
        assert len({east.cell, idler.cell, west.cell}) == 3
    assert (east.x, west.x) == (9, 1)


def test_dwarves_squeeze_past_each_other_but_never_past_an_enemy():
    fort = field("DD.G.")
    walker = dwarves(fort)[0]
    steps = []
    for _ in range(20):
        fort.world.now += walker.cycle
        fort.creatures.walk(walker, tile(fort, 5, 1))
        steps.append(walker.x)
    assert steps[:2] == [2, 3] and set(steps[2:]) == {3}


def test_nobody_fights_or_idles_on_a_shared_tile():
    fort = field("DDDG")
    first, second, third = dwarves(fort)
    for dwarf in (first, second):
        fort.creatures.move(dwarf, third.cell)
    ai.strike_or_chase(fort, second, foes(fort)[0])
    assert fort.creatures.crowd.on[second.cell] == [second] and second.x == 3
    fort = field("DDD.\n....")
    fort.colony.alarm = True  # It keeps them from their pastimes.
    for dwarf in dwarves(fort):
        fort.creatures.move(dwarf, tile(fort, 1, 1))
    kit.pass_ticks(fort, 20)
    assert len({dwarf.cell for dwarf in dwarves(fort)}) == 3


def test_the_unseen_are_passed_over_and_slip_past_all_but_soldiers():
    fort = field("GD.D.")
    (thief,), (civilian, soldier) = foes(fort), dwarves(fort)
    thief.unseen = soldier.settler.drafted = True
    assert not ai.nearest_of(fort, civilian, ai.FOES, 5) and not fort.creatures.foes_in_sight()
    for _ in range(9):
        fort.creatures.walk(thief, tile(fort, 5, 1))
    assert thief.x == 3


def test_foes_prey_on_the_tame_and_a_fierce_tame_beast_leaves_dwarves_alone():
    fort = field("G.#D.")
    wolves = [fort.creatures.spawn("wolf", "tame", tile(fort, x, 1)) for x in (2, 5)]
    kit.pass_ticks(fort, 50)
    assert wolves[0].attacker and not dwarves(fort)[0].attacker


def test_an_army_shares_one_search_for_a_long_route():
    rows = ["." * 60] * 20 + ["#" * 59 + "."] + ["." * 60] * 10
    fort = field("\n".join(rows))
    army = [fort.creatures.spawn("goblin", "foe", tile(fort, 3, 3)) for _ in range(10)]
    costs = []
    for goblin in army:
        before = fort.ground.counts[EXPANDED]
        assert footwork.march(fort, goblin, tile(fort, 2, 30))
        costs.append(fort.ground.counts[EXPANDED] - before)
    assert sum(costs[1:]) < costs[0] / 2
    for _ in range(200):
        fort.world.now += 10
        for goblin in army:
            footwork.march(fort, goblin, tile(fort, 2, 30))
    assert all(fort.ground.distance(goblin.cell, tile(fort, 2, 30)) < 10 for goblin in army)
