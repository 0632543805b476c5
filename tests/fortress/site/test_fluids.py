import random

import numpy as np
import pytest

from tests.fortress.kit import drawn, pass_ticks, picture
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.map.kernels import STIRS, VISITED
from zztpp.fortress.site.map.terrain import DEPTH, FLOOR, ICE, MAGMA, MUD, OPEN_GATE, OUTSIDE


def levels(*rows):
    return "\n\n".join(rows)


def water(fort):
    fluid = fort.ground.planes.fluid
    return int((fluid & DEPTH)[fluid & MAGMA == 0].sum())


def settle(fort, most=50_000):
    for _ in range(most // 20):
        pass_ticks(fort, 20)
        if not fort.ground.counts[STIRS]:
            return
    raise AssertionError(f"it never settles:\n{picture(fort)}")


def test_a_u_tube_fills_to_one_level_below_its_feed_and_then_does_no_work():
    fort = drawn(levels("S#.", ".#.", ".#.", "..."))
    settle(fort)
    assert picture(fort) == levels("S#.", "7#7", "7#7", "777")
    visited = fort.ground.counts[VISITED]
    pass_ticks(fort, 1000)
    assert fort.ground.counts[VISITED] == visited


def test_magma_does_not_climb():
    fort = drawn(levels("g#.", "g#.", "g#.", "g#.", "g#.", "..."))
    settle(fort)
    assert [row[2] for row in picture(fort).split("\n\n")][:-1] == ["."] * 5


def test_drawing_water_off_wakes_a_settled_body():
    fort = drawn(levels("7###", "7###", "77#."))
    settle(fort)
    fort.reshape(fort.ground.cell(3, 1, 1), FLOOR)
    settle(fort)
    assert picture(fort) == levels(".###", ".###", "7777")


def random_map(dice, symbols):
    return levels(*("\n".join("".join(dice.choices(symbols, k=8)) for _ in range(6)) for _ in range(4)))


@pytest.mark.parametrize("seed", range(12))
def test_a_sealed_map_keeps_its_water_and_ice_and_comes_to_rest(seed):
    fort = drawn(random_map(random.Random(seed), "####......__X7777531"))
    fort.ground.planes.marks[::3] |= OUTSIDE
    total = water(fort)
    for step in range(300):
        fort.ground.set_freezing(bool(seed % 2) and 5 < step < 60)
        pass_ticks(fort, 5)
        assert water(fort) == total
    settle(fort)
    # Static marks and sleeping tiles only save work: stirring everything changes nothing.
    again = drawn(picture(fort))
    again.ground.elements[:] = fort.ground.elements
    before = picture(again)
    pass_ticks(again, 100)
    assert picture(again) == before


@pytest.mark.parametrize("seed", range(8))
def test_in_an_open_map_every_gain_and_loss_is_counted(seed):
    fort = drawn(random_map(random.Random(seed), "###..........__77731SOc"))
    total = water(fort)
    for step in range(200):
        pass_ticks(fort, 5)
        if not step % 40:
            fort.ground.dry_puddles()
        assert water(fort) - total == sum(
            n for cause, n in fort.ground.tally.items() if cause.startswith("water")
        )


@pytest.mark.parametrize("seed", range(6))
def test_a_flat_basin_settles_within_one(seed):
    dice = random.Random(seed)
    rows = ["7" * dice.randint(0, 20) for _ in range(7)]
    fort = drawn("\n".join(row.ljust(40, ".") for row in rows))
    settle(fort)
    depths = fort.ground.view(fort.ground.fluid)[1, 1:-1, 1:-1]
    assert np.ptp(depths) <= 1


def test_a_waterfall_runs_for_10000_steps_without_topping_its_banks():
    def wide(row):
        return "\n".join([row] * 3)

    fort = drawn(
        levels(
            wide("S....." + "#" * 30),
            wide("#####." + "#" * 30),
            wide("#####" + "." * 31),
            wide("#####" + "." * 30 + "O"),
        )
    )
    banks = fort.ground.view(fort.ground.fluid)[2, 8:]
    for _ in range(10_000):
        pass_ticks(fort, 5)
        assert not banks.any()
    assert fort.ground.tally["water drained"] < -10_000


def test_one_lever_frees_a_tower_of_sevens_which_slumps():
    tower = "#######\n###7###\n#######\n#######\n#######"
    fort = drawn(levels("D.!####", tower, tower, tower, "...=...\n..=7=..\n...=...\n.......\n......."))
    gates = [gate.cell for gate in fort.buildings.built("floodgate")]
    opened = set()
    for _ in range(200):
        pass_ticks(fort, 1)
        opened.add(sum(fort.ground.elements[gate] == OPEN_GATE for gate in gates))
    settle(fort)
    fluid = fort.ground.view(fort.ground.fluid)
    assert opened == {0, 4} and not fluid[2:].any() and fluid.max() <= 2 and fluid.sum() == 28


def ticks_to_flood(fort, cell):
    for ticks in range(5, 5000, 5):
        pass_ticks(fort, 5)
        if fort.ground.fluid[cell] >= 3:
            return ticks
    raise AssertionError(picture(fort))


def test_a_deep_reservoir_floods_a_corridor_sooner_and_sweeps_a_goblet_along():
    corridor = "..Y" + "." * 17
    deep, shallow = drawn(levels("7" * 20 + "#" * 20, "7" * 20 + corridor)), drawn("7" * 40 + corridor)
    assert ticks_to_flood(deep, deep.ground.cell(38, 1, 1)) < ticks_to_flood(
        shallow, shallow.ground.cell(58, 1, 1)
    )
    assert picture(deep).split("\n")[-1].index("Y") > 23


@pytest.mark.parametrize("arctic", [True, False])
def test_water_dropped_on_goblins_freezes_them_only_in_the_cold(arctic):
    fort = drawn(levels("....77....", "..........", "....GG...."))
    fort.ground.planes.marks[:] |= OUTSIDE
    for goblin in fort.creatures.values():
        goblin.stunned = 50
    fort.ground.set_freezing(arctic)
    pass_ticks(fort, 300)
    assert len(fort.creatures) == (0 if arctic else 2)
    assert ("died of freezing" in " ".join(report.text for report in fort.log.entries)) == arctic
    assert fort.ground.planes.fluid.max() == (ICE | 7 if arctic else 2)
    fort.ground.set_freezing(False)
    settle(fort)
    assert water(fort) == 14 and fort.ground.planes.fluid.max() == 2


def test_water_and_magma_both_become_obsidian():
    fort = drawn("7.g")
    settle(fort)
    assert "#" in picture(fort) and fort.ground.material(fort.ground.cell(2, 1, 1)) == "obsidian"


def test_magma_kills_and_burns_all_but_stone_and_iron():
    fort = drawn("ggggGY.")
    for kind, material in (("log", "oak"), ("stone", "granite"), ("bar", "iron")):
        fort.items.put(fort.items.new(kind, material), fort.ground.cell(7, 1, 1))
    pass_ticks(fort, 400)
    assert not fort.creatures and {item.material for item in fort.items.values()} == {"granite", "iron"}


def test_one_who_cannot_swim_drowns_after_200_ticks():
    fort = drawn(levels("7", "G"))
    pass_ticks(fort, 190)
    assert fort.creatures
    pass_ticks(fort, 30)
    assert "suffocation under water" in fort.log.entries[-1].text


def test_a_lone_puddle_dries_to_mud():
    fort = drawn("1#12")
    settle(fort)
    fort.ground.dry_puddles()
    assert picture(fort) == ".#12" and fort.ground.marks[fort.ground.cell(1, 1, 1)] & MUD


@pytest.mark.parametrize(("text", "told"), [("", "1x1x1"), ("..\n.?", "line 2: '?'"), ("." * 769, "768")])
def test_a_bad_drawing_is_refused(text, told):
    with pytest.raises(Refused, match=told.replace("?", r"\?")):
        drawn(text)
