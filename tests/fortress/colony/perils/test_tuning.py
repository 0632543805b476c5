import pytest

from tests.fortress.kit import RAWS
from zztpp.fortress.content.checks import DataProblem
from zztpp.fortress.content.loading import read_raws


def test_a_mod_that_sets_one_number_of_a_peril_gains_the_rest():
    fire = read_raws({"tuning": "[perils.fire]\ngrass = { catches = 90 }"}).tuning.perils.fire
    assert (fire.grass.catches, fire.grass.ticks) == (90, RAWS.tuning.perils.fire.grass.ticks)
    assert fire.wood == RAWS.tuning.perils.fire.wood


def test_a_number_that_is_out_of_range_is_named():
    with pytest.raises(DataProblem, match=r"perils\.plague\.catching"):
        read_raws({"tuning": "[perils.plague]\ncatching = 101"})
