"""The beast of the deep: what wakes it, what it gets past, and what answers it."""

import pytest

from tests.fortress.colony.depths.scenes import SHAFT, locked_hatch, opened, risen, stir
from tests.fortress.colony.perils.scenes import (
    HALL,
    goes_on_alike,
    hall,
    run_until_told,
    soldier,
    told,
    wall,
)
from tests.fortress.kit import at, check_books, conjure, give, run, twin, visit
from zztpp.fortress.adventure import actions
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.depths.waking import rouse_the_deep, wake_beast
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.depths.natures import invent_beast, portrait
from zztpp.fortress.site.depths.prowling import devour


def alerts(fort):
    return [alert.text for alert in standing_alerts(fort)]


def test_it_never_comes_to_a_fortress_that_has_taken_nothing_from_the_depths():
    assert not wake_beast(hall()[1])
    _, fort = opened()
    assert not wake_beast(fort)
    stir(fort)
    assert "Deep unrest: 30" in alerts(fort) and wake_beast(fort)


@pytest.mark.parametrize(("difficulty", "wakes"), [("normal", 1), ("peaceful", 0)])
def test_greed_wakes_it_without_the_director(difficulty, wakes):
    _, fort = opened()
    give(fort, f"difficulty {difficulty}")
    stir(fort, "ore", 190), rouse_the_deep(fort)
    assert not told(fort, "tremors felt")
    stir(fort, "ore", 200), rouse_the_deep(fort)
    assert len(told(fort, "tremors felt")) == wakes


def test_each_is_different():
    _, fort = opened()
    beasts = [invent_beast(fort) for _ in range(12)]
    natures = [fort.raws.creatures[beast.race].nature for beast in beasts]
    assert len({beast.race for beast in beasts}) == len({beast.name for beast in beasts}) == 12
    assert len({one.special for one in natures}) > 2 and len({one.weakness for one in natures}) > 2


def test_the_warnings_come_in_time_and_tell_its_reason_and_its_weakness():
    game, fort = opened()
    beast = risen(fort)
    (tremors,), (fled,), (rose,) = (
        told(fort, kind) for kind in ("tremors felt", "animals fled", "beast rose")
    )
    assert rose.moment - tremors.moment >= 18 * DAY and rose.moment - fled.moment >= 8 * DAY
    assert portrait(fort.raws, beast.species) in tremors.text and "trees that were felled" in tremors.text
    legend = fort.world.history.events[-1]
    assert (legend.kind, legend.actor) == ("emerge", beast.figure) and "fears" in legend.note
    fort.colony.depths.rising.figure = 0
    with pytest.raises(Refused, match="no beast of the deep"):
        twin(game)


@pytest.mark.parametrize("special", ["fire", "venom", "webs", "stones"])
def test_it_gets_past_a_walled_gate_bursts_a_stone_hatch_and_leaves_when_it_has_fed(special):
    game, fort = opened()
    wall(fort, 6, 0)
    hatch = locked_hatch(fort, "granite")
    risen(fort, special=special)
    assert "Depths not sealed" in alerts(fort) and goes_on_alike(game, 0.2)
    assert "after taking" in run_until_told(fort, "beast gone").text
    assert hatch.id not in fort.buildings and 0 < len(fort.dwarves) <= 4 and told(fort, "special used")


def test_one_that_mining_woke_takes_its_metal_back():
    _, fort = opened()
    for dwarf in fort.dwarves.values():
        fort.creatures.move(dwarf, fort.entrance)
    conjure(fort, "ale", "cavecap", 10), wall(fort, 6, 0)
    ore = conjure(fort, "ore", "orichalcum", 8, at(fort, 10, -3, HALL))
    risen(fort, "ore")
    assert "6 pieces of its metal" in run_until_told(fort, "beast gone").text
    assert sum(one.id in fort.items for one in ore) == 2
    check_books(fort)


@pytest.mark.parametrize("seal", ["wall", "steel hatch"])
def test_sealing_the_depths_keeps_it_out_and_it_remembers(seal):
    _, fort = opened()
    wall(fort, *SHAFT, HALL - 1) if seal == "wall" else locked_hatch(fort, "steel")
    beast = risen(fort)
    assert "Depths sealed" in alerts(fort)
    assert "found no way in" in run_until_told(fort, "beast gone").text and len(fort.dwarves) == 7
    fort.colony.depths.woken = 0
    again = risen(fort)
    assert again.figure == beast.figure and again.leaves == fort.world.now + 24 * DAY
    assert "shut out before" in told(fort, "tremors felt")[-1].text


def fight(seed, weakness, weapon):
    """Return whether a squad beat it, and how many died."""
    _, fort = opened(seed)
    for dwarf in list(fort.dwarves.values())[:5]:
        soldier(fort, dwarf, weapon, "iron mail", "iron helm")
    beast = risen(fort, weakness=weakness)
    fort.creatures.move(beast, at(fort, *SHAFT, HALL))
    rising = fort.colony.depths.rising
    run(fort, days=3, until=lambda: beast.id not in fort.creatures or beast.leaves <= fort.world.now)
    return rising.is_hurt or bool(rising.slain_by), 7 - len(fort.dwarves)


@pytest.mark.parametrize(
    ("weakness", "weapon", "wins"),
    [
        ("blunt", "iron hammer", True),
        ("silver", "silver spear", True),
        ("blunt", "orichalcum sword", True),
        ("blunt", "steel sword", False),
    ],
)
def test_its_weakness_or_the_rarest_metal_beats_it_and_steel_does_not(weakness, weapon, wins):
    assert sum(fight(seed, weakness, weapon)[0] == wins for seed in range(3)) >= 2


def test_it_lairs_under_the_ruin_and_attacks_an_adventurer():
    game, fort = opened()
    stir(fort), wake_beast(fort)
    figure, site = fort.world.history.figures[fort.colony.perils.coming[0].figure], fort.site
    game.end_game()
    adventure = twin(game).set_out("dwarf")
    ruin = visit(adventure, adventure.world.history.sites[site.id])
    (beast,) = (one for one in ruin.creatures.values() if one.figure == figure.id)
    ruin.creatures.move(adventure.hero, ruin.ground.neighbours(beast.cell)[0])
    actions.fight(adventure), adventure.pass_time()
    assert adventure.hero.attacker == beast.id


@pytest.mark.parametrize("has_fed", [False, True])
def test_it_spits_while_it_hunts_but_not_on_its_way_home(has_fed):
    _, fort = opened()
    beast, dwarf = risen(fort, special="venom"), next(iter(fort.dwarves.values()))
    beast.leaves = fort.world.now - 1 if has_fed else beast.leaves
    for _ in range(fort.raws.tuning.depths.beast.special_turns):
        fort.creatures.move(beast, at(fort, *SHAFT, HALL))
        fort.creatures.move(dwarf, at(fort, SHAFT[0] - 3, SHAFT[1], HALL))
        devour.rule(fort, beast)
        fort.world.now += beast.cycle
    assert bool(told(fort, "special used")) is not has_fed
