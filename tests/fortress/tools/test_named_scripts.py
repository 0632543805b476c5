import pytest

from tests.fortress.kit import at, campaign, settled
from tests.fortress.long_runs import SCRIPTS
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.map.terrain import BROOK, FLOOR, FULL, OPEN
from zztpp.fortress.tools.script import NAMED_SCRIPTS, Script, named_script
from zztpp.fortress.tools.script.words import Words


@pytest.mark.parametrize("name", NAMED_SCRIPTS)
def test_a_named_script_gives_its_first_orders_with_none_refused(name):
    game, refusals = campaign(), []
    script = Script(named_script(name), game.world)
    fort = script.settle(game)
    script.apply(fort, refusals.append)
    assert fort.jobs.marked and not refusals


def test_the_soak_plays_five_scripts_that_differ():
    world = campaign().world
    assert len({Script(text(), world).digest for text in SCRIPTS.values()}) == 5


@pytest.mark.parametrize(("top", "place"), [(OPEN, 3), (BROOK, 2)])
def test_water_is_the_hole_over_a_pool_and_the_bank_of_a_brook(top, place):
    _, fort = settled()
    for x in range(-3, 5):
        for y in range(-3, 4):
            fort.reshape(at(fort, x, y), FLOOR)
    fort.reshape(at(fort, 3, 0, -1), FLOOR)
    fort.reshape(at(fort, 3, 0), top)
    fort.ground.fill(at(fort, 3, 0, -1), FULL, "drawn")
    assert Words("water").cells()(fort) == [at(fort, place, 0)]
    fort.salty = True
    with pytest.raises(Refused, match="no fresh water"):
        Words("water").cells()(fort)
