from pathlib import Path

import pytest

from tests.fortress.kit import at, check_books, erect, give, run, settled, twin
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.jobs.fishing import FISH_A_DWARF, LARGEST_SHOAL, describe_fishery
from zztpp.fortress.colony.work.finding import why_stalled
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import from_bytes, state_hash
from zztpp.fortress.site.map.terrain import FLOOR, FULL, ICE, OPEN
from zztpp.fortress.site.thoughts import thought_text


def dig_pond(fort, dx=5, dy=5):
    fort.reshape(at(fort, dx - 1, dy), FLOOR)
    fort.reshape(at(fort, dx, dy, -1), FLOOR)
    fort.reshape(at(fort, dx, dy), OPEN)
    fort.ground.fill(at(fort, dx, dy, -1), FULL, "poured")


@pytest.fixture
def game():
    game, fort = settled()
    dig_pond(fort)
    give(fort, "build fishery 4 5 0\nlabour 1 fishing on")
    return game


def test_a_fishery_is_built_and_fished_and_its_fish_are_cooked(game):
    fort = game.game
    erect(fort, "kitchen", -4, -4)
    fort.stock.produce("plant", "cavecap", fort.entrance)
    give(fort, "make 3 chowder")
    run(fort, days=3)
    copy = twin(game)
    for each in (game, copy):
        run(each.game, days=2)
    assert state_hash(copy) == state_hash(game)
    made = fort.colony.ledger.totals("made")
    assert made["trout fish"] >= 3 and made["trout meal"] == 3
    assert next(iter(fort.dwarves.values())).practice["fishing"] > 0
    check_books(fort)


def test_with_no_meals_left_a_dwarf_eats_a_fish_and_salt_water_gives_herring(game):
    fort = game.game
    fort.salty = True
    for meal in list(fort.stock["meal"].values()):
        fort.items.destroy(meal)
    eater = list(fort.dwarves.values())[-1]
    eater.needs_met["hunger"] -= 28 * DAY
    run(fort, days=4)
    assert fort.colony.ledger.totals("used")["herring fish"] == 1
    assert "ate a fresh fish" in map(thought_text, eater.settler.thoughts)


def test_a_shoal_runs_out_and_comes_back_and_nobody_fishes_with_plenty_in_store(game):
    fort = game.game
    run(fort, days=1)
    (fishery,) = fort.buildings.built("fishery")
    fishery.state.caught = LARGEST_SHOAL
    assert describe_fishery(fort, fishery) == "fishery (fished out for now)"
    before = len(fort.stock["fish"])
    run(fort, days=9)
    assert 2 <= len(fort.stock["fish"]) - before <= 3
    for _ in range(FISH_A_DWARF * len(fort.dwarves)):
        fort.stock.produce("fish", "trout", fort.entrance)
    run(fort, days=10)
    assert fishery.state.caught <= LARGEST_SHOAL - 3 and not fishery.job


def test_the_job_says_why_it_waits(game):
    fort = game.game
    give(fort, "labour 1 fishing off")
    run(fort, days=2)
    (job,) = (job for job in fort.jobs.values() if job.kind == "fish")
    assert why_stalled(fort, job) == "nobody has the labour fishing"
    fort.ground.fill(at(fort, 5, 5, -1), ICE | FULL, "poured")
    assert why_stalled(fort, job) == "the water is frozen"


@pytest.mark.parametrize(("place", "why"), [((-3, -3), "needs water beside it"), ((5, 4), "another fishery")])
def test_a_fishery_needs_a_bank_of_its_own(game, place, why):
    with pytest.raises(Refused, match=why):
        orders.build(game.game, "fishery", [at(game.game, *place)])


def test_a_modded_fortress_of_the_first_release_can_fish():
    stored = Path(__file__).parents[3] / "fixtures" / "release-0.1" / "modded.world"
    fort = from_bytes(stored.read_bytes()).game
    dig_pond(fort, -5, -5)
    give(fort, "build fishery -6 -5 0\nlabour all fishing on")
    run(fort, days=3)
    assert fort.stock["fish"]
