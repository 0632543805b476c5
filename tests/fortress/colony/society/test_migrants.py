import pytest

from tests.fortress.colony.society.scenes import daily, skip, told
from tests.fortress.kit import conjure, twin
from zztpp.fortress.colony.dwarves.population import depart
from zztpp.fortress.colony.minds.artifacts import ArtifactMade
from zztpp.fortress.colony.neighbours import founders_sites
from zztpp.fortress.colony.society import migrants, pursuers
from zztpp.fortress.colony.society.households import bring_household
from zztpp.fortress.colony.society.relations import (
    PARENT,
    SIBLING,
    SPOUSE,
    grown_dwarves,
    relation,
    those,
)
from zztpp.fortress.colony.threats.armies import march_armies
from zztpp.fortress.site.entities import Thought
from zztpp.fortress.site.log import from_history


@pytest.fixture
def home(fort):
    home = max(founders_sites(fort.world), key=lambda site: site.population)
    home.population = 300
    return home


def everyone(fort):
    history = fort.world.history
    return sum(site.population for site in history.sites) + sum(one.death is None for one in history.figures)


def reason_with(fort, words):
    reasons = (reason for _ in range(20) for reason in migrants.reasons_to_come(fort, 4))
    return next((reason for reason in reasons if words in reason.words), None)


def test_migrants_come_in_households_and_the_worlds_head_count_holds(game, fort, home):
    before = everyone(fort)
    came = migrants.bring_wave(fort, reason_with(fort, "wealth"), 30)
    children = [dwarf for dwarf in came if dwarf not in grown_dwarves(fort)]
    assert len(came) - len(children) == 30 and home.population == 300 - len(came) and everyone(fort) == before
    assert children and all(len(those(fort, child, PARENT)) == 2 for child in children)
    for dwarf in came:
        assert fort.figure_of(dwarf).spouse == next((one.figure for one in those(fort, dwarf, SPOUSE)), None)
        assert fort.people[dwarf.id].arrival == told(fort, "migrants arrived")[0].id
    assert not any(fort.people[one.id].wish.kind == "marriage" for one in came if those(fort, one, SPOUSE))
    twin(game)


def test_a_household_neither_empties_its_home_nor_overfills_the_fortress(fort, home):
    home.population = 2
    assert len(bring_household(fort, home, None, 3)) == 1 and not bring_household(fort, home, None)
    home.population, fort.raws.tuning.most_settlers = 50, 9
    assert len(bring_household(fort, home, None, 3)) == 1


def test_a_war_sends_migrants_who_cite_it(fort, home):
    groups = fort.world.history.groups
    enemy = next(group for group in groups if group.id != home.owner)
    war = fort.scribe.declare_war(enemy, groups[home.owner], home, None)
    migrants.bring_wave(fort, reason_with(fort, fort.world.say(enemy.name)), 2)
    [arrival] = told(fort, "migrants arrived")
    assert "fleeing the war" in arrival.text and arrival.cause == from_history(war.id)


def test_an_artifact_draws_one_wave(fort, home):
    [goblet] = conjure(fort, "goblet", "silver")
    goblet.name = fort.scribe.name_for(fort.raws.founders)
    assert not reason_with(fort, "fame")
    migrants.spread_fame(fort, ArtifactMade(next(iter(fort.dwarves.values())), goblet, [], None))
    migrants.bring_wave(fort, reason_with(fort, "fame"), 2)
    assert fort.world.say(goblet.name) in told(fort, "migrants arrived")[0].text
    assert not reason_with(fort, "fame")


def test_a_happy_dwarf_sends_home_for_a_sibling(fort, home):
    writer = next(iter(fort.dwarves.values()))
    fort.people[writer.id].past.home = home.id
    assert not reason_with(fort, "kin")
    writer.settler.thoughts.append(Thought("married", "", 50, fort.world.now))
    first, *_ = migrants.bring_wave(fort, reason_with(fort, "kin"), 2)
    assert relation(fort, writer, first) == SIBLING and first.name.meanings == writer.name.meanings


def test_some_waves_bring_a_master_or_a_feud(fort, home):
    for _ in range(30):
        skip(fort, 2)
        migrants.bring_wave(fort, reason_with(fort, "wealth"), 1)
    arrivals = {entry.id for entry in told(fort, "migrants arrived")}
    masters, old_feuds = told(fort, "master arrived"), told(fort, "feud began")
    assert masters and old_feuds and {entry.cause for entry in masters + old_feuds} <= arrivals
    assert max(map(fort.dwarves[masters[0].who[0]].skill, fort.raws.trades)) >= 9


def test_a_pursuer_is_a_figure_with_a_grudge_who_comes_with_a_warning(fort, home):
    quarry, before = next(iter(fort.dwarves.values())), everyone(fort)
    assert pursuers.bring_pursuer(fort, quarry, home) and everyone(fort) == before - 1
    [pursuit] = fort.colony.society.pursuits
    pursuer = fort.world.history.figures[pursuit.pursuer]
    assert told(fort, "pursued")[0].cause == from_history(pursuer.grudges[quarry.figure])
    assert daily(fort, pursuers.pursue, lambda: fort.colony.armies, 120)
    [warning] = told(fort, "army set out")
    assert fort.name_of(quarry) in warning.text and warning.cause in (
        pursuit.cause,
        told(fort, "pursued")[0].cause,
    )
    assert daily(fort, march_armies, lambda: fort.creatures.sides["foe"], 60)
    assert pursuer.id in [foe.figure for foe in fort.creatures.sides["foe"].values()]


def test_a_pursuer_does_not_come_for_one_who_has_gone(fort, home):
    quarry = next(iter(fort.dwarves.values()))
    pursuers.bring_pursuer(fort, quarry, home)
    depart(fort, quarry, None)
    assert daily(fort, pursuers.pursue, lambda: not fort.colony.society.pursuits, 120)
    assert not fort.colony.armies
