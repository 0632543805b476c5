"""Dwarves keep a way home as they dig and build, and get out if they are cut off all the same."""

import random
from pathlib import Path

import pytest

from tests.fortress import kit
from zztpp.fortress.calendar import DAY
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.dwarves.sleep import Sleep
from zztpp.fortress.colony.work.finding import why_stalled
from zztpp.fortress.colony.work.table import MARKINGS
from zztpp.fortress.saves.world_file import to_bytes
from zztpp.fortress.site.map.terrain import FLOOR, LOCKED_DOOR, OPEN, STAIR, TREE, WALL
from zztpp.fortress.tools import sandbox
from zztpp.fortress.tools.script import Script
from zztpp.fortress.worldgen.creation import create_world
from zztpp.ui.fortress.colony.people_screens import doing

SAMPLES = Path(__file__).parents[3] / "fixtures" / "orders"


def site(text, picks=True):
    """A drawn map whose dwarves stand on floors. The meeting place is where the last one starts."""
    fort = kit.drawn(text)
    for dwarf in fort.dwarves.values():
        fort.reshape(dwarf.cell, FLOOR)
        if picks:
            fort.items.give(dwarf, fort.items.new("pick", "iron"))
    return fort


def field(size=13, dwarves=3, depth=5):
    """Level ground under the sky, at level `depth` + 1, with the dwarves in its north-west corner."""
    top = ["D" * dwarves + "_" * (size - dwarves), *["_" * size] * (size - 1)]
    levels = [["." * size] * size, top, *[["#" * size] * size] * depth]
    return site("\n\n".join("\n".join(rows) for rows in levels))


def ring(fort, left, top, right, bottom, z=6):
    inner = orders.box(fort, (left + 1, top + 1, z), (right - 1, bottom - 1, z))
    return [cell for cell in orders.box(fort, (left, top, z), (right, bottom, z)) if cell not in inner]


def walls(fort, cells, logs_at=0):
    kit.conjure(fort, "log", "oak", len(cells), logs_at or fort.colony.meeting)
    orders.build(fort, "wall", cells)


def is_home(fort, dwarf):
    return fort.ground.components[dwarf.cell] == fort.ground.components[fort.colony.meeting] != 0


def work_left(fort):
    return [job for job in fort.jobs.values() if job.kind in (*sorted(MARKINGS), "build")]


def finish(fort, ticks=60_000):
    """Run until the work is done. Nobody may be without a way home at any tick."""
    for tick in range(ticks):
        sandbox.tick(fort)
        assert all(is_home(fort, dwarf) for dwarf in fort.dwarves.values()), kit.picture(fort)
        if not tick % 100 and not work_left(fort):
            return
    raise AssertionError(f"the work is not done:\n{kit.picture(fort)}")


def elements(fort, cells):
    return {fort.ground.elements[cell] for cell in cells}


def told(fort, words):
    return sum(words in report.text for report in fort.log.entries)


def first(fort):
    return next(iter(fort.dwarves.values()))


@pytest.mark.parametrize("levels", [1, 2, 4])
def test_a_pit_is_dug_whole(levels):
    fort = field()
    pit = orders.box(fort, (5, 5, 6), (9, 9, 7 - levels))
    orders.mark(fort, "channel", pit)
    finish(fort)
    assert elements(fort, pit) == {OPEN} and not told(fort, "fallen in")
    assert elements(fort, orders.box(fort, (5, 5, 6 - levels), (9, 9, 6 - levels))) == {FLOOR}


def test_a_moat_round_the_meeting_place_is_dug_from_inside():
    fort = field()
    orders.set_meeting(fort, fort.ground.cell(7, 7, 6))
    moat = ring(fort, 4, 4, 10, 10) + ring(fort, 3, 3, 11, 11)
    orders.mark(fort, "channel", moat)
    finish(fort)
    assert elements(fort, moat) == {OPEN} and fort.colony.meeting == fort.ground.cell(7, 7, 6)


def test_a_pit_under_the_meeting_place_moves_it_and_spares_the_ale():
    fort = field()
    orders.set_meeting(fort, fort.ground.cell(7, 7, 6))
    (ale,) = kit.conjure(fort, "ale", "oak", 1, fort.colony.meeting)
    orders.mark(fort, "channel", orders.box(fort, (5, 5, 6), (9, 9, 6)))
    finish(fort)
    assert told(fort, "meeting place has been moved") == 1
    assert fort.ground.components[ale.cell] == fort.ground.components[fort.colony.meeting]


@pytest.mark.parametrize("home", [(1, 1), (7, 7)])
@pytest.mark.parametrize("logs", [(1, 2), (7, 8)])
def test_a_double_ring_is_built_whole_wherever_home_and_the_logs_are(home, logs):
    fort = field()
    orders.set_meeting(fort, fort.ground.cell(*home, 6))
    cells = ring(fort, 5, 5, 9, 9) + ring(fort, 3, 3, 11, 11)
    walls(fort, cells, fort.ground.cell(*logs, 6))
    finish(fort)
    assert elements(fort, cells) == {WALL}


def test_a_double_ring_is_built_whole_from_logs_that_come_one_by_one():
    fort = field(dwarves=1)
    cells = ring(fort, 5, 5, 7, 7) + ring(fort, 3, 3, 9, 9)
    orders.build(fort, "wall", cells)
    for _ in cells:
        kit.conjure(fort, "log", "oak", 1, fort.colony.meeting)
        kit.pass_ticks(fort, 1000)
    finish(fort)  # The builder may have fallen behind by sleeping.
    assert elements(fort, cells) == {WALL}


def test_a_ring_is_not_closed_on_a_sleeper():
    fort = field()
    sleeper, cells = first(fort), ring(fort, 4, 2, 6, 4)
    fort.creatures.move(sleeper, fort.ground.cell(5, 3, 6))
    fort.jobs.begin(Sleep(), sleeper)
    walls(fort, cells)
    kit.pass_ticks(fort, 3 * DAY // 2)
    assert [why_stalled(fort, job) for job in work_left(fort)] == ["waits until all are on the home side"]
    finish(fort)
    assert elements(fort, cells) == {WALL}


def test_a_wall_across_a_corridor_waits_for_the_mining_and_the_guard_beyond_it():
    fort = site("###__D_______DD")
    at = fort.ground.cell
    orders.draft(fort, first(fort), True)
    orders.set_post(fort, at(4, 1, 1))
    orders.mark(fort, "mine", [at(2, 1, 1), at(3, 1, 1)])
    walls(fort, [at(10, 1, 1)])
    finish(fort)
    assert kit.picture(fort).startswith("#________#")


def test_a_wall_does_not_wait_for_work_that_nobody_can_do():
    fort = site("#______D", picks=False)
    orders.mark(fort, "mine", [fort.ground.cell(1, 1, 1)])
    walls(fort, [fort.ground.cell(4, 1, 1)])
    kit.pass_ticks(fort, 500)
    assert [job.kind for job in work_left(fort)] == ["mine"]


@pytest.mark.parametrize("levels", ["X_D\n\nX##\n\nX_#\n\nX__", "X__\n\nX##\n\nX_#\n\nX_D"])
def test_stairs_are_removed_toward_home(levels):
    fort = site(levels)
    stairs = orders.box(fort, (1, 1, 1), (1, 1, 4))
    orders.mark(fort, "channel", stairs)
    finish(fort)
    assert elements(fort, stairs) == {OPEN}


@pytest.mark.parametrize("order", ["channel", "stair", "wall", "floor"])
@pytest.mark.parametrize("levels", ["...__D\n\n_D^###\n\n######", "...___\n\nD_^###\n\n######"])
def test_a_ramp_is_done_away_with_from_the_home_side(order, levels):
    fort = site(levels)
    ramp = fort.ground.cell(3, 1, 2)
    kit.conjure(fort, "log", "oak", 1, fort.colony.meeting)
    if order in MARKINGS:
        orders.mark(fort, order, [ramp])
    else:
        orders.build(fort, order, [ramp + fort.ground.up * (order == "floor")])
    finish(fort, 3000)


def test_an_island_with_nothing_under_it_falls_in():
    fort = field()
    for cell in orders.box(fort, (5, 5, 5), (9, 9, 5)):
        fort.reshape(cell, FLOOR)
    orders.mark(fort, "channel", ring(fort, 5, 5, 9, 9))
    finish(fort)
    assert elements(fort, orders.box(fort, (5, 5, 6), (9, 9, 6))) == {OPEN} and told(fort, "fallen in") == 1


def test_a_tree_at_the_rim_of_a_deep_pit_falls_when_it_is_undermined():
    fort = field()
    fort.reshape(fort.ground.cell(5, 6, 6), TREE, "oak")
    pit = orders.box(fort, (5, 5, 6), (7, 7, 5))
    orders.mark(fort, "channel", pit)
    finish(fort)
    assert elements(fort, pit) == {OPEN} and len(fort.stock["log"]) == 1


def test_a_floor_falls_in_when_its_last_pillar_is_mined():
    fort = site(".....\n.___.\n.....\n\n_____\nD_#__\n_____")
    orders.mark(fort, "mine", [fort.ground.cell(3, 2, 1)])
    finish(fort)
    assert elements(fort, orders.box(fort, (1, 2, 2), (5, 2, 2))) == {OPEN}


@pytest.mark.parametrize("seed", range(12))
def test_random_pits_and_walls_are_finished_with_everyone_home(seed):
    dice = random.Random(seed)
    fort = field(dwarves=dice.randint(1, 5))
    orders.set_meeting(fort, fort.ground.cell(dice.randint(1, 13), dice.randint(1, 13), 6))
    dug, built = set(), set()
    for _ in range(dice.randint(2, 4)):
        left, top = dice.randint(2, 8), dice.randint(2, 8)
        right, bottom = min(left + dice.randint(2, 6), 12), min(top + dice.randint(2, 6), 12)
        shape = orders.box(fort, (left, top, 6), (right, bottom, 6))
        shape = dice.choice(
            [shape, ring(fort, left, top, right, bottom), dice.sample(shape, len(shape) // 2)]
        )
        shape = {*shape} - dug - built
        if dice.random() < 0.5:
            built |= shape
        else:
            dug |= {cell - level * fort.ground.up for level in range(dice.randint(1, 3)) for cell in shape}
    orders.mark(fort, "channel", sorted(dug))
    if built:
        walls(fort, sorted(built), fort.ground.cell(1, dice.randint(1, 13), 6))
    finish(fort, 150_000)
    assert elements(fort, dug) <= {OPEN} and elements(fort, built) <= {WALL}
    kit.check_books(fort)


@pytest.mark.parametrize(
    "levels",
    ["_._D\n\n#.##\n\n#D##", "......\n\n#D#__D\n\n######"],
    ids=["a deep pit", "a ring of walls"],
)
def test_one_who_is_cut_off_is_announced_once_and_climbs_out(levels):
    fort = site(levels, picks=False)
    orders.set_meeting(fort, max(dwarf.cell for dwarf in fort.dwarves.values()))
    before = bytes(fort.ground.elements)
    kit.pass_ticks(fort, 1500)
    assert all(is_home(fort, dwarf) for dwarf in fort.dwarves.values())
    assert (told(fort, "is cut off"), told(fort, "no longer cut off")) == (1, 1)
    assert bytes(fort.ground.elements) == before


@pytest.mark.parametrize("levels", ["D###_D", "D##\n\n###\n\n##D"], ids=["along", "up"])
@pytest.mark.parametrize("who_has_the_pick", [0, 1])
def test_one_who_is_sealed_in_digs_out_or_is_dug_out(levels, who_has_the_pick):
    fort = site(levels, picks=False)
    fort.items.give(list(fort.dwarves.values())[who_has_the_pick], fort.items.new("pick", "iron"))
    kit.pass_ticks(fort, 2000)
    assert is_home(fort, first(fort)) and told(fort, "is cut off") == 1


def test_one_who_cannot_get_out_is_not_shown_as_idle():
    fort = site("D##D", picks=False)
    kit.pass_ticks(fort, 4 * DAY)
    assert [doing(fort, dwarf) for dwarf in fort.dwarves.values()] == ["cut off", "loitering"]
    assert told(fort, "is cut off") == 1


def test_a_locked_door_is_dug_round_only_by_the_parched():
    fort = site("#####\nD_+_D")
    kit.conjure(fort, "ale", "oak", 1, fort.colony.meeting)
    fort.reshape(fort.ground.cell(3, 2, 1), LOCKED_DOOR)
    kit.pass_ticks(fort, 1000)
    assert kit.picture(fort).startswith("#####") and told(fort, "is cut off") == 1
    first(fort).needs_met["thirst"] -= 20 * DAY
    kit.pass_ticks(fort, 4 * DAY)
    assert is_home(fort, first(fort))


def test_dwarves_moated_in_without_drink_climb_over_to_it():
    _, fort = kit.settled()
    for item in list(fort.stock["ale"].values()):
        fort.items.put(item, kit.at(fort, 6, 0))
    fort.reshape(kit.at(fort, 6, 0), FLOOR)
    x, y, z = fort.ground.place_of(fort.entrance)
    for cell in ring(fort, x - 4, y - 4, x + 4, y + 4, z):
        fort.reshape(cell, OPEN)
        fort.reshape(cell - fort.ground.up, FLOOR)
    for dwarf in fort.dwarves.values():
        dwarf.needs_met["thirst"] = fort.world.now - 20 * DAY
    kit.run(fort, days=5)
    assert told(fort, "7 dwarves are cut off from drink") == 1
    assert all(
        fort.world.now - dwarf.needs_met["thirst"] < 20 * DAY and is_home(fort, dwarf)
        for dwarf in fort.dwarves.values()
    )


def test_a_meeting_place_that_is_walled_off_from_the_supplies_moves_to_them():
    _, fort = kit.settled()
    fort.ground.planes.fluid[:] = 0
    x, y, z = fort.ground.place_of(inside := kit.at(fort, 8, 0))
    for cell in orders.box(fort, (x - 3, y - 3, z), (x + 3, y + 3, z)):
        fort.reshape(cell, FLOOR)
    for dwarf in fort.dwarves.values():
        fort.creatures.move(dwarf, inside)
        dwarf.needs_met["thirst"] -= 15 * DAY
    orders.set_meeting(fort, inside)
    for cell in ring(fort, x - 2, y - 2, x + 2, y + 2, z):
        fort.reshape(cell, WALL)
    kit.run(fort, days=45)
    assert told(fort, "has been moved to them") == 1 and told(fort, "are cut off from") == 2
    assert told(fort, "7 dwarves are no longer cut off") == 1
    assert len(fort.dwarves) == 7 and all(is_home(fort, dwarf) for dwarf in fort.dwarves.values())


def test_a_finished_pit_is_deepened_from_a_stair_beside_it():
    _, fort = kit.settled()
    kit.give(fort, "channel 4 -1 0 to 6 1 0")
    kit.run(fort, days=5, until=lambda: not work_left(fort))
    kit.give(fort, "channel 4 -1 -1 to 6 1 -1\nstair 3 0 0 to 3 0 -1")
    kit.run(fort, days=8, until=lambda: not work_left(fort))
    assert not work_left(fort) and not told(fort, "is cut off")
    assert fort.ground.elements[kit.at(fort, 5, 0, -1)] == OPEN


def test_a_reloaded_game_digs_and_escapes_alike():
    game, fort = kit.settled()
    kit.give(fort, "channel 3 -1 0 to 5 1 -2")
    fort.reshape(kit.at(fort, -4, 0, -5), FLOOR)
    fort.creatures.move(first(fort), kit.at(fort, -4, 0, -5))
    kit.run(fort, 700)
    assert fort.colony.stranded and work_left(fort)
    copy = kit.twin(game)
    for each in (fort, copy.game):
        kit.run(each, 3000)
    assert to_bytes(copy) == to_bytes(game) and told(fort, "is cut off") == 1
    assert STAIR in fort.ground.elements


@pytest.mark.parametrize(("name", "seed"), [("pit", 1), ("moat", 5), ("ring", 2)])
def test_the_sample_orders_are_carried_out_and_trap_nobody(name, seed):
    game = Campaign(create_world(kit.RAWS, seed, 17, 10))
    script = Script((SAMPLES / f"{name}.orders").read_text(), game.world)
    fort = script.settle(game)
    kit.run(fort, days=16, script=script)
    assert [is_home(fort, dwarf) for dwarf in fort.dwarves.values()] == [True] * 7
    assert not told(fort, "is cut off")
    assert not [job for job in work_left(fort) if job.kind != "fell"]
