"""The director: when threats come, how many, and from where."""

import pytest

from tests.fortress.colony.threats.hold import attack, hold, set_out, told
from tests.fortress.kit import conjure, give, settled, twin, visit
from zztpp.fortress.calendar import DAY, SEASON, YEAR
from zztpp.fortress.colony.neighbours import in_reach
from zztpp.fortress.colony.threats import director
from zztpp.fortress.colony.threats.armies import days_off, disband, march_armies, send_army
from zztpp.fortress.colony.threats.enemies import enemy_home, hostile_sites
from zztpp.fortress.colony.threats.forces import members_of
from zztpp.fortress.colony.threats.pace import pressure, set_difficulty
from zztpp.fortress.colony.threats.raids import send_force
from zztpp.fortress.colony.threats.records import Kit
from zztpp.fortress.history.site_kinds import CAMP
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.lifecycle import kill

ARMIES = ("raiders", "archers", "trolls", "sappers", "siege")


def armies_met(fort, days):
    """Let the director alone run, with only armies to send. Returns the day and the size of each arrival."""
    fort.raws.threats = {name: fort.raws.threats[name] for name in ARMIES}
    met = []
    for _ in range(days):
        fort.world.now += DAY
        director.draw_enemies(fort)
        for army in list(fort.colony.armies):
            met.append((fort.age // DAY + days_off(fort, army), army.count))
            assert days_off(fort, army) >= 12
            disband(fort, army, "were counted")
    return met


def tribes(fort):
    history = fort.world.history
    held = (site for site in history.sites if site.owner is not None)
    return [site for site in held if fort.scribe.role(history.groups[site.owner]) == "tribe"]


def wipe_out_tribes(fort):
    for site in tribes(fort):
        site.owner, site.population, site.ruined = None, 0, 0


@pytest.mark.parametrize("has_tribes", [True, False])
def test_a_small_threat_comes_by_day_120_and_then_3_to_6_a_year_growing(has_tribes):
    game, fort = settled()
    conjure(fort, "goblet", "gold", 150)
    if not has_tribes:
        wipe_out_tribes(fort)
    met = armies_met(fort, 4 * 336)
    assert met[0][0] <= 120 and met[0][1] <= 4 and met[-1][1] >= 12
    assert all(3 <= sum(day // 336 == year for day, _ in met) <= 6 for year in (1, 2, 3))
    assert len({name for _, name in fort.colony.threats.sent}) >= 4
    assert twin(game).game.colony.threats == fort.colony.threats


def test_harsh_sends_more_and_sooner_and_peaceful_sends_none():
    met = {}
    for level in ("peaceful", "normal", "harsh"):
        fort = settled()[1]
        give(fort, f"difficulty {level}")
        met[level] = armies_met(fort, 500)
    assert not met["peaceful"] and len(met["harsh"]) > len(met["normal"])
    assert met["harsh"][0][0] < met["normal"][0][0] and met["harsh"][-1][1] > met["normal"][-1][1]


def test_peace_turns_back_those_who_are_coming_and_lets_no_petition_send_more():
    _, fort = hold()
    here, cave = attack(fort), hostile_sites(fort)[0]
    set_out(fort)
    set_difficulty(fort, "peaceful")
    send_army(fort, cave, None, 1, "steal")
    assert here.outcome and not fort.colony.armies and not hostile_sites(fort) and not enemy_home(fort, 1)
    with pytest.raises(Refused, match="'easy' is not a difficulty"):
        set_difficulty(fort, "easy")


def test_wealth_and_grudges_add_to_the_pressure():
    _, fort = settled()
    fort.world.now += 2 * YEAR
    poor = pressure(fort)
    conjure(fort, "goblet", "gold", 30)
    rich = pressure(fort)
    slayer, cave = fort.figure_of(next(iter(fort.dwarves.values()))), tribes(fort)[0]
    fort.scribe.slay(slayer, fort.scribe.promote_commoner(cave), cave)
    assert poor < rich < pressure(fort)


def test_nothing_arrives_or_sets_out_for_28_days_after_a_killing():
    _, fort = hold()
    victim, killer = next(iter(fort.dwarves.values())), members_of(fort, attack(fort))[0]
    coming, victim.attacker = set_out(fort), killer.id
    kill(fort, victim, "blood loss", slain_by="a goblin")
    killed = fort.colony.threats.next_threat = fort.world.now
    while not coming.arrived:
        fort.world.now += DAY
        director.draw_enemies(fort)
        march_armies(fort)
    assert coming.arrived - killed >= 27 * DAY and not fort.colony.threats.sent


def test_a_fortress_of_an_earlier_release_has_a_seasons_grace():
    _, fort = settled()
    fort.world.now += 2 * YEAR
    began = fort.world.now
    armies_met(fort, 90)
    assert fort.colony.threats.difficulty == "normal"
    assert [moment - began >= SEASON for moment, _ in fort.colony.threats.sent] == [True]


def test_outlaws_leave_a_real_town_under_a_named_chief_where_there_is_no_tribe():
    game, fort = settled()
    wipe_out_tribes(fort)
    history = fort.world.history
    heads = sum(map(history.heads, history.sites))
    assert send_force(fort, Kit(), 6)
    (army,) = fort.colony.armies
    camp, chief = history.sites[army.home], history.figures[army.leader]
    assert camp.facts is CAMP and history.groups[camp.owner].ruler == chief.id
    assert sum(map(history.heads, history.sites)) == heads - 1  # The chief is away.
    assert f"{fort.world.say(chief.name)} has led a band of outlaws" in told(fort, "camp pitched")[0].text
    assert twin(game).world.history.events[-1].kind == "outlaw"


def test_a_tribe_that_is_out_of_reach_sends_a_warband_to_camp_nearer():
    _, fort = settled()
    caves = tribes(fort)
    for cave in caves:
        in_reach(fort)[0].days.pop(cave.square, None)
    camp = enemy_home(fort, 5)
    assert camp.facts is CAMP and camp.owner in {cave.owner for cave in caves} and camp.population >= 5


def test_outlaws_fight_an_adventurer_who_visits_their_camp():
    game, fort = settled()
    wipe_out_tribes(fort)
    camp = enemy_home(fort, 6)
    game.end_game()
    sides = visit(game.set_out("human"), camp).creatures.sides
    assert sides["foe"] and not sides["guest"]


def test_a_mod_with_no_difficulties_plays_at_normal():
    _, fort = settled()
    fort.raws.difficulties = {}
    assert armies_met(fort, 120)
