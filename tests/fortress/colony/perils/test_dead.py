import pytest

from tests.fortress.colony.perils.scenes import (
    HALL,
    bring,
    built,
    goes_on_alike,
    hall,
    locked_door,
    run_until_told,
    soldier,
    told,
)
from tests.fortress.kit import at, check_books, give, run
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.buildings.offers import offers_of
from zztpp.fortress.colony.perils.dead import unburied
from zztpp.fortress.colony.society.relations import SPOUSE, relate
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.worldgen.records import EVIL


def with_a_corpse(evil=True):
    game, fort = hall()
    if evil:
        fort.world.land["alignment"].flat[fort.plot.square] = EVIL
        for figure in fort.world.history.figures:
            figure.grudges.clear()
    dead, widow, *_ = fort.dwarves.values()
    relate(fort, dead, widow, SPOUSE)
    kill(fort, dead, "thirst")
    return game, fort, dead, widow


def revenants(fort):
    return [foe for foe in fort.creatures.sides["foe"].values() if foe.species == "revenant"]


def test_on_evil_land_the_unburied_rise_behind_a_locked_door_under_their_own_names():
    game, fort, dead, widow = with_a_corpse()
    locked_door(fort)
    run_until_told(fort, "evil land felt")
    bring(fort, "dead")
    (warning,), (laid,) = told(fort, "curse threatened"), told(fort, "curse laid")
    assert "coffins" in warning.text and laid.moment - warning.moment >= 14 * DAY
    assert "1 corpse may rise" in [alert.text for alert in standing_alerts(fort)]
    assert fort.name_of(dead) in run_until_told(fort, "dead rose").text
    assert [one.name for one in revenants(fort)] == [dead.name]
    assert any(thought.kind == "saw them rise" for thought in widow.settler.thoughts)
    assert goes_on_alike(game, 0.2)
    assert any(entry.kind == "struck" for entry in fort.log.entries)


def test_one_that_is_struck_down_is_the_same_corpse_and_can_be_buried():
    _, fort, dead, _ = with_a_corpse()
    bring(fort, "dead")
    run_until_told(fort, "dead rose")
    kill(fort, revenants(fort)[0], "its wounds")
    coffin = built(fort, "coffin", 16, 4)
    run_until_told(fort, "buried", days=3)
    assert coffin.label == fort.name_of(dead) and fort.colony.society.graves[dead.id] == coffin.id
    check_books(fort)


@pytest.mark.parametrize("answer", ["coffin", "pyre"])
def test_burial_or_a_pyre_leaves_the_curse_nothing_to_raise(answer):
    _, fort, _, _ = with_a_corpse()
    built(fort, answer, 16, 4)
    give(fort, "cremate all")
    run_until_told(fort, "buried" if answer == "coffin" else "cremated", days=3)
    bring(fort, "dead")
    fort.colony.perils.curse.until = fort.world.now + 5 * DAY
    assert "None of the dead rose" in run_until_told(fort, "curse lifted").text
    check_books(fort)


def test_a_pyre_burns_only_strangers_until_it_is_told_otherwise():
    _, fort, _, _ = with_a_corpse(evil=False)
    kill(fort, fort.creatures.spawn("goblin", "foe", at(fort, 15, 3, HALL)), "its wounds")
    pyre = built(fort, "pyre", 16, 4)
    run(fort, days=2)
    assert [corpse.species for corpse in unburied(fort)] == ["dwarf"]
    switches = next(offer for offer in offers_of(fort, pyre) if offer.label == "Choose whom it burns")
    switches.turn("our own dead", True)
    run(fort, days=2)
    assert not unburied(fort)
    with pytest.raises(Refused, match="whom to burn"):
        give(fort, "cremate everyone")


def test_killing_the_wizard_breaks_the_curse_and_the_risen_fall():
    _, fort, _, _ = with_a_corpse(evil=False)
    bring(fort, "dead")
    wizard = fort.creatures[fort.colony.perils.curse.wizard]
    figure = fort.figure_of(wizard)
    assert figure.grudges and fort.world.say(figure.name) in told(fort, "curse threatened")[0].text
    for dwarf in fort.dwarves.values():
        soldier(fort, dwarf, "iron sword", "iron mail", "iron helm")
    orders.set_post(fort, 0, charge=True)
    assert "the curse is broken" in run_until_told(fort, "curse lifted").text
    assert figure.death is not None and not revenants(fort)


def test_a_wizard_who_found_no_corpses_comes_back_with_old_bones_for_the_gate():
    _, fort = hall()
    bring(fort, "dead")
    assert {one.errand for one in revenants(fort)} == {"guard"}
    curse = fort.colony.perils.curse
    curse.until = fort.creatures[curse.wizard].leaves = fort.world.now
    run_until_told(fort, "curse lifted")
    bring(fort, "dead")
    assert "no corpses to raise before" in told(fort, "curse threatened")[-1].text
    assert {one.errand for one in revenants(fort)} == {"guard", "raid"}
