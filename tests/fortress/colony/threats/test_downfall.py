"""The last page of a fortress names what broke it, as well as what finished it."""

from tests.fortress.colony.threats.hold import attack, hold
from zztpp.fortress.calendar import YEAR
from zztpp.fortress.colony.threats.downfall import why_it_fell
from zztpp.fortress.colony.threats.reasons import CONQUEST
from zztpp.fortress.colony.threats.records import Loss
from zztpp.fortress.site.creatures.lifecycle import kill


def test_an_army_that_killed_more_a_year_before_the_end_is_named_with_its_answer():
    _, fort = hold()
    force = attack(fort, 4, CONQUEST, trolls=1)
    force.way_in = "a troll smashed the door."
    earlier = [Loss(fort.world.now - YEAR, "blood loss", "a goblin", force.id)] * 8
    fort.colony.threats.losses += earlier
    for dwarf in list(fort.dwarves.values()):
        kill(fort, dwarf, "thirst")
    first, *_, blow, answer = why_it_fell(fort)
    assert first == "The last 7 dwarves died of thirst."
    assert blow.endswith("were the death of 8 dwarves. A troll smashed the door.")
    assert answer.startswith("The answer to trolls")
    del fort.colony.threats.losses[:2]
    assert not any("came earlier" in sentence for sentence in why_it_fell(fort))
