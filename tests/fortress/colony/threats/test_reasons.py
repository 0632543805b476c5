"""Enemies say why they come, and cite it."""

from tests.fortress.colony.petitions.scenes import CAUSES, first, town
from tests.fortress.kit import goblin_cave, run
from zztpp.fortress.colony.threats.armies import march_armies, send_army
from zztpp.fortress.colony.threats.enemies import champion_of
from zztpp.fortress.colony.threats.reasons import famous_treasure
from zztpp.fortress.site.log import history_id


def arrive(fort, count=3, leader=None, errand="raid"):
    """Return the arrival's entry."""
    send_army(fort, goblin_cave(fort.world), leader, count, errand)
    while fort.colony.armies:
        march_armies(fort)
    return fort.log.get(next(iter(fort.creatures.sides["foe"].values())).arrival)


def root(fort, arrival):
    return fort.world.history.events[history_id(fort.log.get(arrival.cause).cause)]


def test_wealth_draws_raiders_who_name_what_they_want():
    fort = town()[1]
    cave = fort.world.say(goblin_cave(fort.world).name)
    assert arrive(fort).text == f"An attack! 3 goblins from {cave} have come for the fortress's gold goblets."


def test_a_war_of_the_home_realm_brings_one_raider():
    fort = town()[1]
    CAUSES["levy"](fort)
    arrival = arrive(fort, count=1)
    assert "A goblin from" in arrival.text
    assert "has come to carry on the war with" in arrival.text
    assert root(fort, arrival).kind == "war"


def test_a_killing_brings_its_avenger():
    fort = town()[1]
    cave, slayer = goblin_cave(fort.world), fort.figure_of(first(fort))
    leader, victim = champion_of(fort, cave), fort.scribe.promote_commoner(cave)
    fort.scribe.add_grudge(leader, slayer, killing := fort.scribe.slay(slayer, victim, cave))
    arrival = arrive(fort, leader=leader)
    assert f"to avenge {fort.world.say(victim.name)}, whom {fort.name_of(first(fort))} slew" in arrival.text
    assert root(fort, arrival) is killing


def test_a_thief_comes_for_an_artifact_and_the_theft_says_so():
    fort = town()[1]
    CAUSES["buyer"](fort)
    arrival = arrive(fort, count=1, errand="steal")
    (thief,) = fort.creatures.sides["foe"].values()
    fort.items.put(famous_treasure(fort), fort.ground.neighbours(thief.cell)[0])
    run(fort, days=1, until=lambda: thief.carried)
    theft = next(entry for entry in fort.log.entries if entry.kind == "stolen")
    assert "for the famous goblet" in theft.text
    assert theft.cause == arrival.id
