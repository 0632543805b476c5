import pytest

from tests.fortress.kit import at, check_books, conjure, give, run, twin, visit
from tests.fortress.machines.yard import put_up, statue_of, told, yard
from zztpp.fortress import bodies
from zztpp.fortress.adventure import actions
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.buildings.machines.trap_work import arm
from zztpp.fortress.colony.work.finding import why_stalled
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.buildings.behaviours import step_on
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.map.terrain import FLOOR

SPOT, MECHANISM = (5, 5), ("mechanism", "granite")


def walk_in(fort, species="goblin"):
    foe = statue_of(fort, species, "foe", *SPOT)
    step_on(fort, foe)
    return foe


def test_a_sprung_trap_waits_for_a_mechanic_who_waits_for_the_enemy_to_go():
    _, fort = yard()
    trap = put_up(fort, "trap", SPOT)
    trap.state.sprung = True
    fort.reshape(at(fort, 5, 5, -3), FLOOR)
    lurker = statue_of(fort, "goblin", "foe", 5, 5, -3)
    run(fort, days=1)
    assert trap.state.sprung and why_stalled(fort, fort.jobs[trap.job]) == "an enemy is too near"
    assert "1 trap to reset" in [alert.text for alert in standing_alerts(fort)]
    remove(fort, lurker)
    run(fort, days=2, until=lambda: not trap.state.sprung)
    assert not trap.state.sprung


def test_a_cage_trap_takes_one_foe_and_then_needs_a_new_cage():
    game, fort = yard()
    trap = put_up(fort, "cage trap", SPOT, pieces=[MECHANISM, ("cage", "granite")])
    first = walk_in(fort)
    assert first.side == "captive"
    remove(fort, first)
    second = walk_in(fort)
    assert second.side == "foe" and told(fort, trap) == "cage trap (it needs a new cage)"
    remove(fort, second)
    run(fort, 200)
    assert why_stalled(fort, fort.jobs[trap.job]) == "needs cage"
    conjure(fort, "cage", "granite")
    fort = twin(game).game
    run(fort, days=2, until=lambda: not fort.buildings[trap.id].state.sprung)
    run(fort, 100)
    assert walk_in(fort).side == "captive"
    check_books(fort)


def test_a_troll_is_too_large_for_a_cage():
    _, fort = yard()
    put_up(fort, "cage trap", SPOT, pieces=[MECHANISM, ("cage", "granite")])
    assert walk_in(fort, "troll").side == "foe"


def harm_and_jams(*pieces):
    _, fort = yard()
    trap, harm, jams = put_up(fort, "weapon trap", SPOT, pieces=pieces), 0, 0
    for _ in range(80):
        trap.state.sprung = False
        foe = walk_in(fort, "troll")
        harm, jams = harm + sum(part.state for part in foe.parts), jams + trap.state.sprung
        if foe.id in fort.creatures:
            remove(fort, foe)
    return harm, jams


def test_better_and_more_weapons_do_more_harm():
    traps = [("sword", "gold")], [("sword", "iron", 4)], [("sword", "iron", 4)] * 3
    poor, fine, several = (harm_and_jams(MECHANISM, *weapons)[0] for weapons in traps)
    assert poor * 1.3 < fine < several / 1.3


def test_a_better_mechanism_jams_less():
    plain, masterwork = (harm_and_jams((*MECHANISM, quality), ("spear", "gold"))[1] for quality in (0, 5))
    assert 0 < masterwork < plain < 80


def test_a_mechanic_mounts_the_weapon_that_is_ordered_up_to_a_limit():
    _, fort = yard()
    trap = put_up(fort, "weapon trap", SPOT, pieces=[MECHANISM, ("sword", "iron")])
    conjure(fort, "spear", "copper")
    conjure(fort, "spear", "silver", cell=at(fort, 8, 0))
    give(fort, "mount 5 5 0 silver spear")
    run(fort, days=2, until=lambda: len(trap.pieces) > 2)
    assert told(fort, trap) == "weapon trap (ready, with an iron sword and a silver spear)"
    check_books(fort)
    give(fort, "mount 5 5 0 axe\n" * 2)
    with pytest.raises(Refused, match="at most 4 weapons"):
        arm(fort, trap, "axe")


def test_the_traps_of_a_ruin_act_on_the_adventurer_who_can_strip_them():
    game, fort = yard()
    put_up(fort, "cage trap", (1, 7), pieces=[MECHANISM, ("cage", "granite")])
    put_up(fort, "weapon trap", SPOT, pieces=[MECHANISM, ("hammer", "silver")]).state.sprung = True
    game.end_game()
    adventure = game.set_out("dwarf")
    ruin, hero = visit(adventure, fort.site), adventure.hero
    ruin.creatures.move(hero, at(fort, 4, 5))
    actions.operate(adventure)
    assert [item.product for item in ruin.items.lying[at(fort, *SPOT)]] == ["silver hammer"]
    ruin.creatures.move(hero, at(fort, 1, 7))
    step_on(ruin, hero)
    assert hero.side == "hero" and hero.stunned > game.world.now and not bodies.wounds(hero.parts)
