import pytest

from tests.fortress.catalogue import SEEDS, entry_for, file_for


@pytest.mark.parametrize("seed", [SEEDS[0], *(pytest.param(n, marks=pytest.mark.soak) for n in SEEDS[1:])])
def test_a_seed_gives_the_world_and_the_year_that_the_catalogue_holds(seed):
    assert entry_for(seed).splitlines() == file_for(seed).read_text("utf-8").splitlines()


@pytest.mark.parametrize("seed", SEEDS)
def test_each_year_in_the_catalogue_has_a_fight_and_a_flood(seed):
    text = file_for(seed).read_text("utf-8")
    assert " the goblin in the " in text and "is flooding the halls" in text


def test_most_years_in_the_catalogue_have_a_trade():
    """A raid may kill the merchant before anything is sold."""
    lines = [line for seed in SEEDS for line in file_for(seed).read_text("utf-8").splitlines()]
    assert sum(line.startswith("sold:") and "mechanism" in line for line in lines) > len(SEEDS) / 2
