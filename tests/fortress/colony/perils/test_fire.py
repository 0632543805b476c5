import pytest

from tests.fortress.colony.perils.scenes import (
    HALL,
    bring,
    built,
    goes_on_alike,
    hall,
    run_until_told,
    told,
    wall,
    well,
)
from tests.fortress.kit import at, check_books, conjure, run, twin
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.perils.fires import risk_a_fire
from zztpp.fortress.colony.perils.records import Coming
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.fire.flames import FIRE_TICKS, burn, ignite
from zztpp.fortress.site.map.terrain import FLOOR, FULL, OPEN, TREE


def with_a_wood_store():
    """A kitchen stands beside 15 tiles of logs."""
    game, fort = hall()
    fort.ground.planes.fluid[:] = 0
    built(fort, "kitchen", 9, -3)
    cells = [at(fort, dx, dy, HALL) for dx in range(12, 17) for dy in range(-4, -1)]
    return game, fort, [conjure(fort, "log", "oak", 1, cell)[0] for cell in cells]


def left(fort, items):
    return sum(item.id in fort.items for item in items)


def test_sparks_warn_of_a_fire_that_takes_some_of_the_store_but_not_the_dwarves():
    game, fort, logs = with_a_wood_store()
    (stone,) = conjure(fort, "stone", "granite", 1, logs[0].cell)
    bring(fort, "fire")
    (sparks,), (fire,) = told(fort, "sparks seen"), told(fort, "fire broke out")
    assert "Move wood" in sparks.text and fire.moment - sparks.moment >= 5 * DAY and fire.cause == sparks.id
    assert "Fire: 1 tile" in [alert.text for alert in standing_alerts(fort)]
    assert goes_on_alike(game, 0.5)
    assert "logs" in run_until_told(fort, "fire ended").text
    assert 0 < left(fort, logs) < len(logs) and stone.id in fort.items and len(fort.dwarves) == 7
    check_books(fort)


@pytest.mark.parametrize("water", ["well", "river"])
def test_dwarves_put_it_out_with_water(water):
    game, fort, logs = with_a_wood_store()
    if water == "well":
        well(fort, 16, 4)
    else:
        fort.reshape(at(fort, 16, 4, HALL), OPEN)
        fort.reshape(at(fort, 16, 4, HALL - 1), FLOOR)
        fort.ground.fill(at(fort, 16, 4, HALL - 1), FULL, "poured")
    bring(fort, "fire")
    assert goes_on_alike(game, 0.1)
    assert "put out" in run_until_told(fort, "fire ended").text
    assert left(fort, logs) >= 13


def test_moving_the_wood_away_in_time_leaves_the_sparks_nothing():
    _, fort, logs = with_a_wood_store()
    risk_a_fire(fort)
    for log in logs:
        fort.items.put(log, at(fort, 16, 4, HALL))
    run_until_told(fort, "fire averted", days=7)


@pytest.mark.parametrize(("material", "stands"), [("granite", True), ("oak", False)])
def test_a_stone_wall_stops_it_and_a_wooden_one_does_not(material, stands):
    _, fort, logs = with_a_wood_store()
    beyond = logs[9:]
    for dy, log in zip(range(-4, -1), logs[6:9], strict=True):
        fort.items.destroy(log)
        wall(fort, 14, dy, material=material)
    for log in logs[:6]:
        ignite(fort, log.cell, None)
    run_until_told(fort, "fire ended")
    assert (left(fort, beyond) == len(beyond)) == stands


def test_a_dwarf_beside_the_flames_runs():
    _, fort, logs = with_a_wood_store()
    dwarf, flame = next(iter(fort.dwarves.values())), logs[2].cell
    fort.creatures.move(dwarf, flame)
    ignite(fort, flame, None)
    run(fort, 3 * FIRE_TICKS)
    assert fort.ground.distance(dwarf.cell, flame) >= 2


def test_lightning_starts_one_in_the_trees():
    _, fort = hall()
    bring(fort, "fire")
    assert told(fort, "storm gathered") and "Lightning" in told(fort, "fire broke out")[0].text


def test_a_fire_in_a_solid_forest_is_bounded_and_ends():
    _, fort = hall()
    ground, tuning, most = fort.ground, fort.raws.tuning.perils.fire, 0
    for creature in list(fort.creatures.values()):
        fort.creatures.move(creature, fort.colony.meeting)
    for x in range(1, ground.width - 1):
        for y in range(1, ground.height - 1):
            ground.set(ground.cell(x, y, ground.depth - 2), TREE, "oak")
    ignite(fort, ground.cell(20, 20, ground.depth - 2), None)
    blaze = fort.fires.blaze
    for _ in range(30 * DAY):
        fort.world.now += 1
        burn(fort)
        most = max(most, len(fort.fires.burning))
    assert not fort.fires.blaze and most == tuning.most_burning and 200 < blaze.tiles <= tuning.most_tiles


@pytest.mark.parametrize(
    "damage",
    [
        lambda fort: fort.fires.ashes.update({10**9: 1}),
        lambda fort: fort.fires.burning.update({fort.entrance: 1}),
        lambda fort: fort.colony.perils.routes.update({1: [-5]}),
        lambda fort: fort.colony.perils.coming.append(Coming(threat="comet", due=0)),
        lambda fort: fort.colony.perils.coming.append(Coming(threat="beasts", due=0, species="grue")),
        lambda fort: fort.colony.perils.coming.append(Coming(threat="dragon", due=0, figure=10**6)),
    ],
)
def test_a_damaged_record_is_refused(damage):
    game, fort = hall()
    damage(fort)
    with pytest.raises(Refused, match="damaged"):
        twin(game)
