"""What three years of the starter fortress must show. The years are run once, for all of these tests.

`pytest -m soak -s tests/fortress/test_an_evening.py` prints the figures. ZZTPP_SEEDS="1 2 3" runs fewer.
"""

import pytest

from tests.fortress.long_runs import SEEDS, outcome

pytestmark = pytest.mark.soak


@pytest.fixture(scope="module")
def evenings(long_runs):
    runs = [outcome(long_runs, "starter", seed)["evening"] for seed in SEEDS]
    print(f"\nThe worlds and their logs are in {long_runs}")
    for figure in runs[0]:
        print(f"{figure:<10}", *(f"{run[figure]:>7}" for run in runs))
    return runs


def test_the_starter_fortress_lives_on_eight_seeds_in_ten(evenings):
    assert sum(run["alive"] >= 7 for run in evenings) >= 0.8 * len(evenings)


def test_an_evening_ends_with_few_enough_dwarves_to_know(evenings):
    assert max(run["alive"] for run in evenings) <= 50


@pytest.mark.parametrize(
    "figure", ["weddings", "births", "feuds", "elections", "artifacts", "wishes", "promoted"]
)
def test_most_evenings_have(evenings, figure):
    assert sum(run[figure] > 0 for run in evenings) > len(evenings) / 2


@pytest.mark.parametrize(
    ("figure", "least", "most"),
    [
        ("idle", 0, 0.1499),
        ("kinds", 30, 1000),
        ("commonest", 0, 1 / 5),
        ("silence", 0, 27),
        ("alerts", 0, 40),
        ("repeats", 0, 0),
        ("caused", 1 / 3, 1),
        ("dangling", 0, 0),
    ],
)
def test_on_every_seed(evenings, figure, least, most):
    assert not {run["seed"]: run[figure] for run in evenings if not least <= run[figure] <= most}
