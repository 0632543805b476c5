import pytest

from tests.fortress.kit import at, check_books, conjure, give, run, twin
from tests.fortress.machines.yard import pit, put_up, told, yard
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.work.prospects import Outlook, of_building
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.buildings.power.pumps import stroke
from zztpp.fortress.site.map.terrain import BROOK, DEPTH, FLOOR, FULL, ICE, MAGMA, STAIR
from zztpp.fortress.tools.waterworks import erect_pump_stack


def all_the_fluid(fort):
    in_tanks = sum(pump.state.tank & DEPTH for pump in fort.buildings.built("pump"))
    return int((fort.ground.planes.fluid & DEPTH).sum()) + in_tanks


def test_dwarves_build_a_pump_stack_that_lifts_water_three_levels_to_a_well_and_conserves_it():
    game, fort = yard()
    pit(fort, 4, 4, depth=3, fluid=FULL)
    for x in (2, 3):
        fort.reshape(at(fort, x, 4, -3), FLOOR)
        fort.ground.fill(at(fort, x, 4, -3), FULL, "poured")
    for level in range(3):
        fort.reshape(at(fort, 4, 3, -level), STAIR)
    for kind, count in (("mechanism", 4), ("stone", 4), ("barrel", 1)):
        conjure(fort, kind, "granite", count)
    give(fort, "labour all mechanics on\nbuild pump 4 4 -2 to 4 4 0")
    run(fort, days=3, until=lambda: len(fort.buildings.built("pump")) == 3)
    give(fort, "switch 4 4 -2 to 4 4 0 off\nface 4 4 0 east")
    pit(fort, 5, 4)
    water = all_the_fluid(fort)
    give(fort, "build well 5 4 0\nswitch 4 4 -2 to 4 4 0 on")
    run(fort, 400)
    copy = twin(game)
    for each in (game, copy):
        run(each.game, days=2)
    assert state_hash(copy) == state_hash(game)
    (well,) = fort.buildings.built("well")
    assert well.state.drinks and fort.ground.fluid[at(fort, 5, 4, -1)] == FULL
    gone = -fort.ground.tally["water drawn"] - fort.ground.tally.get("water dried", 0)
    assert all_the_fluid(fort) + gone == water == 3 * FULL
    assert not fort.ground.fluid[well.cell], "the cistern does not overflow"
    check_books(fort)


def with_a_driven_stack(levels):
    game, fort = yard()
    pumps = erect_pump_stack(fort, *fort.ground.place_of(at(fort, 4, 5, -levels - 1)), levels)
    run(fort, 300)
    return game, fort, pumps


def test_a_wheel_drives_four_pumps_and_no_more():
    _, fort, pumps = with_a_driven_stack(5)
    assert [pump.state.driven_until > fort.world.now for pump in pumps] == [True] * 4 + [False]
    assert "no power" in told(fort, pumps[-1])
    assert "drives 4 of the 4" in told(fort, fort.buildings.built("water wheel")[0])


def test_the_stack_of_the_benchmark_keeps_running_and_loses_nothing():
    _, fort, pumps = with_a_driven_stack(3)
    poured = 0
    for _ in range(40):
        run(fort, 37)
        poured += told(fort, pumps[-1]) == "pump (pouring to the east, by a wheel)"
    assert poured > 30
    assert -fort.ground.tally.get("water pumped", 0) == sum(pump.state.tank for pump in pumps)


def test_a_wheel_is_not_kept_turning_by_the_pump_that_it_drives():
    _, fort, pumps = with_a_driven_stack(2)
    fort.ground.springs = fort.ground.springs[:-2]
    for x in range(2, 7):
        fort.ground.fill(at(fort, x, 5, -4), 5, "poured")
    run(fort, days=2)
    assert pumps[0].state.driven_until <= fort.world.now
    assert "turning" not in told(fort, fort.buildings.built("water wheel")[0])


def test_a_brook_turns_a_wheel_even_at_its_head():
    _, fort = yard()
    pit(fort, 4, 4, fluid=FULL)
    fort.reshape(at(fort, 4, 4), BROOK)
    wheel = put_up(fort, "water wheel", (4, 4))
    run(fort, 60)
    assert "turning" in told(fort, wheel)


def test_power_goes_along_axles_until_one_is_uncoupled():
    _, fort, _ = with_a_driven_stack(1)
    for y in (4, 3, 2):
        fort.reshape(at(fort, 3, y, -2), FLOOR)
    fort.reshape(at(fort, 3, 2, -3), FLOOR)
    axles = [put_up(fort, "axle", (3, y, -2)) for y in (4, 3)]
    pump = put_up(fort, "pump", (3, 2, -2))
    run(fort, 60)
    assert pump.state.driven_until > fort.world.now and told(fort, axles[1]) == "axle (turning)"
    give(fort, "switch 3 4 -2 off")
    run(fort, 110)
    assert pump.state.driven_until <= fort.world.now and told(fort, axles[1]) == "axle (no power)"


@pytest.mark.parametrize(
    ("kind", "fluid", "why"),
    [
        ("pump", 0, "no water below"),
        ("pump", ICE | FULL, "the water below is frozen"),
        ("water wheel", FULL, "the water below is still"),
        ("water wheel", 2, "the water below is too shallow"),
        ("well", 0, "no water under it"),
    ],
)
def test_a_preview_and_the_machine_itself_say_why_it_will_not_work(kind, fluid, why):
    _, fort = yard()
    pit(fort, 4, 4, fluid=fluid)
    assert of_building(fort, kind, [at(fort, 4, 4)]) == {at(fort, 4, 4): (Outlook.WAITS, why)}
    assert told(fort, put_up(fort, kind, (4, 4))) == f"{kind} ({why})"


def test_a_pump_lifts_magma_never_into_water_and_spills_its_tank_when_it_is_broken():
    _, fort = yard()
    pit(fort, 4, 4, fluid=MAGMA | FULL)
    pit(fort, 5, 4, fluid=1)
    pump = put_up(fort, "pump", (4, 4))
    give(fort, "face 4 4 0 east")
    stroke(fort, pump, 4)
    assert pump.state.tank == MAGMA | 4 and fort.ground.fluid[at(fort, 5, 4, -1)] == 1
    give(fort, "face 4 4 0 west")
    stroke(fort, pump, 2)
    assert fort.ground.fluid[at(fort, 3, 4)] == MAGMA | 2
    demolish(fort, pump)
    assert all_the_fluid(fort) == FULL + 1


@pytest.mark.parametrize(
    ("kind", "recipe", "takes"), [("magma smelter", "bar", "ore"), ("magma forge", "axe", "bar")]
)
def test_a_workshop_over_magma_needs_no_fuel(kind, recipe, takes):
    _, fort = yard()
    with pytest.raises(Refused, match="needs magma 4 deep"):
        orders.build(fort, kind, [at(fort, 4, 4)])
    fort.reshape(at(fort, 5, 5, -1), FLOOR)
    fort.ground.fill(at(fort, 5, 5, -1), MAGMA | FULL, "poured")
    workshop = put_up(fort, kind, (4, 4))
    conjure(fort, takes, "gold")
    give(fort, f"labour all smithing on\nlabour all smelting on\nmake 1 gold {recipe}")
    run(fort, days=3, until=lambda: fort.colony.ledger.totals("made").get(f"gold {recipe}"))
    assert fort.colony.ledger.totals("made").get(f"gold {recipe}") and list(
        fort.colony.ledger.totals("used")
    ) == [f"gold {takes}"]
    fort.ground.fill(at(fort, 5, 5, -1), 0, "drained")
    assert told(fort, workshop) == f"{kind} (no magma below)"
