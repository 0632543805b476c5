import pytest

from tests.fortress.kit import at, conjure, give, run
from tests.fortress.machines.yard import joined, pit, put_up, statue_of, told, yard
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.creatures.shooting import line_of_fire
from zztpp.fortress.site.map.terrain import FLOOR, FORTIFICATION, FULL, OPEN, STAIR, WALL

TOP, FOOT = (5, 5, 0), (5, 5, -1)


def flood(fort, *place):
    fort.ground.fill(at(fort, *place), FULL, "poured")
    run(fort, 40)


def test_a_hatch_on_a_stair_stops_water_and_when_locked_stops_feet():
    _, fort = yard()
    for place in (TOP, FOOT):
        fort.reshape(at(fort, *place), STAIR)
    hatch = put_up(fort, "hatch", TOP)
    flood(fort, *TOP)
    assert joined(fort, TOP, FOOT) and not fort.ground.fluid[at(fort, *FOOT)]
    give(fort, "switch 5 5 0 on")
    assert not joined(fort, TOP, FOOT) and joined(fort, TOP, (0, 0)) and told(fort, hatch) == "hatch (locked)"
    demolish(fort, hatch)
    flood(fort, *TOP)
    assert fort.ground.elements[hatch.cell] == STAIR and fort.ground.fluid[at(fort, *FOOT)]


def test_a_hatch_over_a_hole_is_a_floor_until_it_is_unlocked():
    _, fort = yard()
    pit(fort, 5, 5)
    put_up(fort, "hatch", TOP)
    goblin = statue_of(fort, "goblin", "foe", *TOP)
    run(fort, 20)
    assert goblin.cell == at(fort, *TOP)
    give(fort, "switch 5 5 0 off")
    run(fort, 20)
    assert goblin.cell == at(fort, *FOOT)


def test_a_hatch_in_a_narrow_shaft_is_built_linked_and_taken_down_from_the_stair():
    _, fort = yard()
    for level in range(4):
        fort.reshape(at(fort, 5, 5, -level), STAIR)
    lever = put_up(fort, "lever", (1, 1))
    for kind in ("door", "mechanism"):
        conjure(fort, kind, "granite")
    for order, is_done in (
        ("build hatch", lambda: fort.buildings.built("hatch")),
        ("link 1 1 0", lambda: lever.state.links),
        ("remove", lambda: not fort.buildings.built("hatch")),
    ):
        give(fort, f"{order} 5 5 -2")
        run(fort, days=2, until=is_done)
        assert is_done()


def test_a_hatch_needs_a_way_down():
    _, fort = yard()
    with pytest.raises(Refused, match="a stair or a hole"):
        put_up(fort, "hatch", TOP)


def test_a_grate_over_a_hole_bears_feet_and_lets_water_fall():
    _, fort = yard()
    pit(fort, 5, 5)
    grate = put_up(fort, "grate", TOP)
    flood(fort, *TOP)
    assert joined(fort, TOP, (0, 0)) and fort.ground.fluid[at(fort, *FOOT)] == FULL
    demolish(fort, grate)
    assert fort.ground.elements[grate.cell] == OPEN


def test_a_grate_in_a_tunnel_passes_water_but_no_walker_or_flier():
    _, fort = yard()
    for x in (3, 4, 5):
        fort.reshape(at(fort, x, 5, -2), FLOOR)
    put_up(fort, "grate", (4, 5, -2))
    assert not joined(fort, (3, 5, -2), (5, 5, -2))
    assert not fort.ground.route(at(fort, 3, 5, -2), at(fort, 5, 5, -2), flying=True)
    flood(fort, 3, 5, -2)
    assert fort.ground.fluid[at(fort, 5, 5, -2)]


@pytest.mark.parametrize("order", ["build fortification", "fortify"])
def test_a_fortification_stops_feet_but_not_bolts(order):
    _, fort = yard()
    cell = at(fort, *TOP)
    if order == "fortify":
        fort.reshape(cell, WALL)
        assert not line_of_fire(fort, at(fort, 4, 5), at(fort, 7, 5))
    conjure(fort, "stone", "granite")
    give(fort, f"{order} 5 5 0")
    run(fort, days=2, until=lambda: fort.ground.elements[cell] == FORTIFICATION)
    assert not fort.ground.components[cell] and line_of_fire(fort, at(fort, 4, 5), at(fort, 7, 5))
