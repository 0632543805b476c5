import heapq
import itertools
import random

import numpy as np
import pytest

from tests.fortress.kit import RAWS, drawn, pass_ticks
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.work.finding import why_stalled
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.kernels import EXPANDED
from zztpp.fortress.site.map.terrain import (
    DOOR,
    FLOOR,
    ICE,
    LOCKED_DOOR,
    MAGMA,
    OPEN,
    RAMP,
    ROCK,
    SOLID,
    STAIR,
    WALKABLE,
)

ELEMENTS = [FLOOR] * 6 + [ROCK] * 3 + [STAIR] * 3 + [OPEN, OPEN, RAMP, RAMP, DOOR, LOCKED_DOOR]


def maze(dice, side=9, depth=4):
    ground = Ground(RAWS, side, side, depth)
    ground.elements[:] = bytes(dice.choice(ELEMENTS) for _ in range(ground.size))
    ground.begin()
    inner = [
        ground.cell(x, y, z)
        for x in range(1, side + 1)
        for y in range(1, side + 1)
        for z in range(1, depth + 1)
    ]
    return ground, inner


def stands(ground, cell):
    element, fluid, under = ground.elements[cell], ground.fluid[cell], cell - ground.up
    floor = WALKABLE[element] or (
        element == OPEN and (SOLID[ground.elements[under]] or ground.fluid[under] >= ICE + 4)
    )
    return floor and not fluid & MAGMA and fluid & 7 < 4


def moves(ground, cell):
    """The rules of walking, written again from the manual."""
    elements, up = ground.elements, ground.up
    found = [(cell + side, 1) for side in ground.sides]
    found += [(cell + way, 1) for way in (up, -up) if elements[cell] == elements[cell + way] == STAIR]
    found += [
        (cell + side + up, 2)
        for side in ground.sides
        if (elements[cell], elements[cell + up]) == (RAMP, OPEN)
    ]
    found += [
        (cell + side - up, 2)
        for side in ground.sides
        if (elements[cell + side - up], elements[cell + side]) == (RAMP, OPEN)
    ]
    return {there: cost for there, cost in found if stands(ground, there)}


def costs_from(ground, start):
    costs, ahead = {}, [(0, start)]
    while ahead:
        cost, cell = heapq.heappop(ahead)
        if costs.setdefault(cell, cost) == cost:
            for there, step in moves(ground, cell).items():
                if there not in costs:
                    heapq.heappush(ahead, (cost + step, there))
    return costs


@pytest.mark.parametrize("seed", range(8))
def test_routes_cost_what_an_exhaustive_search_finds(seed):
    dice = random.Random(seed)
    ground, inner = maze(dice)
    standing = [cell for cell in inner if stands(ground, cell)]
    for start in dice.sample(standing, 4):
        costs = costs_from(ground, start)
        for goal in set(standing) - {start}:
            route = [start, *reversed(ground.route(start, goal))]
            assert (route[-1] == goal) == (goal in costs)
            assert sum(moves(ground, a)[b] for a, b in itertools.pairwise(route)) == costs.get(goal, 0)


def test_after_each_of_10000_changes_the_components_are_those_of_a_fresh_labelling():
    dice = random.Random(1)
    ground, inner = maze(dice, 7, 3)
    fresh = Ground(RAWS, 7, 7, 3)
    for turn in range(10_000):
        cell, roll = dice.choice(inner), dice.random()
        if roll < 0.7:
            ground.set(cell, dice.choice(ELEMENTS))
        elif roll < 0.85 and WALKABLE[ground.elements[cell]] and ground.elements[cell] != DOOR:
            ground.fill(cell, dice.choice([0, 0, 7, 7, 5, ICE | 7, MAGMA | 2]), "poured")
        else:
            ground.step_fluids(turn)
        fresh.elements[:], fresh.fluid[:] = ground.elements, ground.fluid
        fresh.begin()
        ours, theirs = ground.planes.components, fresh.planes.components
        assert np.array_equal(ours == 0, theirs == 0) and np.array_equal(
            ground.planes.exits, fresh.planes.exits
        )
        assert (
            len(set(zip(ours.tolist(), theirs.tolist(), strict=False)))
            == len(set(ours.tolist()))
            == len(set(theirs.tolist()))
        )


def test_a_job_in_a_sealed_room_costs_no_search_and_is_done_once_it_is_opened():
    fort = drawn("D.#.!.=")
    [job], gate = fort.jobs.values(), fort.ground.cell(7, 1, 1)
    pass_ticks(fort, 500)
    assert fort.ground.counts[EXPANDED] == 0 and why_stalled(fort, job) == "no way to reach it yet"
    fort.reshape(fort.ground.cell(3, 1, 1), FLOOR)
    pass_ticks(fort, 300)
    assert job.id not in fort.jobs and fort.ground.components[gate]


def test_a_bird_crosses_a_chasm_that_a_dwarf_refuses():
    fort = drawn("B....\nD....\n\n#...#\n#...#")
    bird, dwarf = fort.creatures.values()
    far_side = fort.ground.cell(5, 1, 2)
    assert not fort.creatures.walk(dwarf, far_side) and dwarf.x == 1
    fort.creatures.walk(bird, far_side, flying=True)
    pass_ticks(fort, 3 * bird.cycle)
    assert bird.cell == far_side


def test_a_blocked_walker_plans_again_or_gives_up_with_a_reason():
    fort = drawn("D......!\n.######.\n........")
    [dwarf], ground = fort.dwarves.values(), fort.ground
    pass_ticks(fort, 30)
    fort.reshape(ground.cell(6, 1, 1), ROCK)
    pass_ticks(fort, 90)
    assert dwarf.y > 1
    fort.reshape(ground.cell(7, 3, 1), ROCK)
    pass_ticks(fort, 200)
    assert dwarf.settler.gave_up == "pull: the way is blocked"


def test_a_miner_takes_the_nearest_face():
    fort = drawn(".....\n.#..D\n.....")
    [dwarf] = fort.dwarves.values()
    fort.items.give(dwarf, fort.items.new("pick", "iron"))
    orders.mark(fort, "mine", [fort.ground.cell(2, 2, 1)])
    pass_ticks(fort, 50)
    assert (dwarf.x, dwarf.y) == (3, 2)


def test_what_has_nothing_under_it_falls():
    fort = drawn("YG\n\n..\n\n..\n\n..")
    pass_ticks(fort, 10)
    assert {item.cell // fort.ground.up for item in fort.items.values()} == {1}
    assert all(creature.z == 1 for creature in fort.creatures.values()) and "fall" in fort.log.entries[0].text
