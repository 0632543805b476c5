import pytest

from tests.fortress.kit import drawn
from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.site import days
from zztpp.fortress.site.creatures.lifecycle import kill


@pytest.mark.parametrize(("species", "breeds"), [("deer", True), ("maggot", False), ("slime", False)])
def test_maggots_breed_in_flesh_but_not_in_the_things_that_rot_breeds(species, breeds):
    fort = drawn("D..")
    [dwarf] = fort.dwarves.values()
    for _ in range(60):
        kill(fort, fort.creatures.spawn(species, "wild", dwarf.cell), "blood loss")
    fort.world.now += MONTH
    for _ in range(20):
        fort.world.now += DAY
        days._rot_remains(fort)
    assert bool(fort.creatures.sides["foe"]) == breeds
