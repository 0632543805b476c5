import numpy as np
import pytest

from tests.fortress.kit import at, campaign, conjure, give, run, settled, twin
from zztpp.fortress import bodies
from zztpp.fortress.colony import orders
from zztpp.fortress.site.creatures import wildlife
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.kernels import CURRENTS, STIRS
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.site.map.strata import generate_ground
from zztpp.fortress.site.map.survey import missing_minerals, survey, waters
from zztpp.fortress.site.map.terrain import HIDDEN, MAGMA, OPEN, OUTSIDE, STAIR, TREE, VEIN, WALL
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.worldgen.records import BIOMES, Water
from zztpp.tiles import Grid, StatList


@pytest.fixture(scope="module")
def world():
    return campaign(3, 129, 0).world


def rivers(world):
    return np.flatnonzero(world.land["water"] == Water.RIVER).tolist()


def test_a_site_is_the_same_every_time(world):
    one, other = (generate_ground(world, Plot.central(rivers(world)[9], 2))[0] for _ in range(2))
    assert one.stored_planes == other.stored_planes and isinstance(one, Grid)


def edge(ground, base, x):
    """The height of the ground, and whether it is under water, along one column."""
    cells = [ground.surface(x, y) for y in range(1, ground.height - 1)]
    return [
        (cell // ground.up + base, bool(ground.fluid[cell] or ground.fluid[cell - ground.up]))
        for cell in cells
    ]


def test_sites_agree_where_they_meet_even_across_squares(world):
    land = world.land
    square = next(
        s for s in rivers(world) if land.at("downstream", s) == s + 1 and land.at("elevation", s) > 200
    )
    whole = generate_ground(world, Plot(square, 14, 6, 2, 4))
    west, east = (generate_ground(world, Plot(square, x, 6, 1, 4)) for x in (14, 15))
    assert edge(*west, 48) == edge(*whole, 48) and edge(*east, 1) == edge(*whole, 49)
    ours, theirs = edge(*east, 48), edge(*generate_ground(world, Plot(square + 1, 0, 6, 1, 4)), 1)
    assert max(abs(a[0] - b[0]) for a, b in zip(ours, theirs, strict=False)) <= 1
    assert sum(a[1] and b[1] for a, b in zip(ours, theirs, strict=False)) >= 3


def test_desert_glacier_and_jungle_are_as_their_surveys_said(world):
    found = {}
    for biome in ("desert", "glacier", "jungle"):
        squares = np.flatnonzero(
            (world.land["biome"] == BIOMES.index(biome))
            & (world.land["water"] == 0)
            & (world.land["salinity"] == 0)
        )
        plot = Plot.central(int(squares[len(squares) // 2]))
        told, ground = survey(world, plot.square), generate_ground(world, plot)[0]
        scene = Scene(world, plot, ground)
        for _ in range(6):
            wildlife.bring_animals(scene)
        trees = [ground.material(cell) for cell in ground.cells_of(TREE)]
        wet = bool((ground.planes.fluid[ground.planes.marks & OUTSIDE > 0]).any())
        animals = {creature.species for creature in scene.creatures.values()}
        assert (
            set(trees) == set(told.trees)
            and wet == bool(waters(world, plot))
            and set() < animals <= set(told.animals)
        )
        found[biome] = len(trees), wet, animals
    assert found["glacier"][0] == 0 < found["desert"][0] < found["jungle"][0] / 5
    assert found["jungle"][1] and not found["desert"][1] and not found["desert"][2] & found["glacier"][2]


def test_rock_is_hidden_with_veins_in_it_and_magma_under_it(world):
    square = rivers(world)[9]
    ground = generate_ground(world, Plot.central(square))[0]
    veins = {ground.material(cell) for cell in ground.cells_of(VEIN)}
    lacking = set(missing_minerals(world, square))
    assert veins >= {"coal", "copper", "iron", "silver", "gold", "emerald"} - lacking and not veins & lacking
    assert (ground.view(ground.fluid)[1] & MAGMA).any() and (
        ground.view(ground.marks)[1:10, 1:-1, 1:-1] & HIDDEN
    ).all()


@pytest.mark.parametrize(
    "which", [0, 150, *(pytest.param(n, marks=pytest.mark.soak) for n in range(10, 400, 20))]
)
def test_a_river_flows_and_keeps_to_its_bed(world, which):
    ground = generate_ground(world, Plot(rivers(world)[which], 5, 0, 6, 16))[0]
    dry = (
        (ground.planes.fluid == 0)
        & (ground.planes.components > 0)
        & (ground.planes.elements != terrain.BROOK)
    )
    moving = 0
    for turn in range(1500):
        if ground.counts[STIRS]:
            ground.step_fluids(turn)
            moving += ground.counts[CURRENTS]
    assert moving and not ground.planes.fluid[dry].any()


def test_felling_a_wood_lowers_its_vegetation_for_the_next_game_too():
    game, fort = settled()
    before = game.world.land.at("vegetation", fort.plot.square)
    give(fort, "fell -48 -48 -3 to 48 48 3")
    run(fort, days=20, until=lambda: fort.colony.felled >= 25)
    game.end_game()
    assert twin(game).world.land.at("vegetation", fort.plot.square) == before - 1


def test_settlers_dig_stairs_ramps_and_floors_away_and_build():
    _, fort = settled()
    for dx, dy in ((5, 0), (0, 5), (-5, 0), (0, -5)):
        for cell in orders.footprint(fort, "depot", at(fort, dx, dy)):
            fort.reshape(cell, terrain.FLOOR)
    give(fort, "stair 5 0 0 to 5 0 -2\nchannel 0 5 0\nramp -5 0 0\nbuild wall 0 -5 0")
    run(fort, days=2)
    ground = fort.ground
    assert [ground.elements[at(fort, *p)] for p in ((5, 0, -2), (0, 5, 0), (-5, 0, -1), (0, -5, 0))] == [
        STAIR,
        OPEN,
        terrain.RAMP,
        WALL,
    ]
    assert ground.route(fort.entrance, at(fort, -5, 0, -1)) and not ground.marks[at(fort, 6, 0, -2)] & HIDDEN
    give(fort, "build floor 0 5 0")
    run(fort, days=1)
    assert ground.components[at(fort, 0, 5)] and not ground.marks[at(fort, 0, 5, -1)] & OUTSIDE
    assert isinstance(fort.stats, StatList) and set(fort.dwarves.values()) <= set(fort.stats)


def test_a_hole_spawns_once_found_and_until_it_is_walled_up():
    _, fort = settled(blocks=4)
    [hole] = fort.buildings.built("hole")
    assert {c.species for c in fort.creatures.sides["foe"].values()} == {"slime"} and fort.items.free["ooze"]

    def imps():
        run(fort, 2 * hole.cycle)
        return sum(creature.species == "imp" for creature in fort.creatures.values())

    assert imps() == 0
    fort.ground.reveal(hole.cell)
    assert imps() == 2
    for imp in [creature for creature in fort.creatures.values() if creature.species == "imp"]:
        remove(fort, imp)
    for side in fort.ground.sides:
        fort.reshape(hole.cell + side, WALL)
    assert imps() == 0


def test_green_ooze_grows_new_parts():
    _, fort = settled()
    subject = next(iter(fort.dwarves.values()))
    for _ in conjure(fort, "ooze", "bone", 4):
        orders.anoint(fort, subject)
        run(fort, 400)
    assert len(subject.parts) == 21 and len(bodies.working(subject.parts, "grasp")) > 2
