"""What five years at `normal` must do to each script. `outcomes.py` prints the same table by itself."""

import pytest

from tests.fortress.long_runs import SCRIPTS, SEEDS, outcome
from tests.fortress.outcomes import table

pytestmark = pytest.mark.soak
RASH = ["undefended", "locked door", "walled in"]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("script", SCRIPTS)
def test_threats_keep_their_pace(long_runs, script, seed):
    """Each run is a test of its own, so that pytest-xdist spreads them over the cores."""
    run = outcome(long_runs, script, seed)
    assert run["first threat"] <= 120
    assert all(3 <= count <= 6 for count in run["threats"])
    assert run["peace"] is None or run["peace"] >= 28


@pytest.fixture(scope="module")
def runs(long_runs):
    runs = {script: [outcome(long_runs, script, seed) for seed in SEEDS] for script in SCRIPTS}
    print(f"\n{table(runs)}")
    return runs


def share(runs, is_so):
    return sum(map(is_so, runs)) / len(runs)


def test_the_starter_lives_three_years_on_eight_seeds_in_ten(runs):
    assert share(runs["starter"], lambda run: run["evening"]["alive"] > 0) >= 0.8


def test_the_starter_loses_someone_to_a_threat_on_most(runs):
    assert share(runs["starter"], lambda run: run["killed"] > 0) > 0.5


@pytest.mark.parametrize("script", RASH)
def test_a_rash_fortress_falls_or_loses_half_on_seven_in_ten(runs, script):
    assert share(runs[script], lambda run: run["halved"] is not None and run["killed"] > 0) >= 0.7


def test_the_stronghold_stands_on_eight_in_ten(runs):
    assert share(runs["stronghold"], lambda run: run["halved"] is None) >= 0.8
