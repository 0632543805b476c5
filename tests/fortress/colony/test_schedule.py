from collections import defaultdict
from types import SimpleNamespace

import pytest

from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony import schedule


@pytest.fixture
def ran(monkeypatch):
    """Declares chores on an empty scheduler, runs it for two months, and returns who ran when."""
    monkeypatch.setattr(schedule, "_BY_TIME_OF_DAY", defaultdict(list))

    def run(**chores):
        calls = []
        for name, timing in chores.items():

            def chore(fort, name=name):
                calls.append((fort.age, name))

            chore.__name__ = name
            schedule.every(*timing)(chore)
        for now in range(1, 2 * MONTH + 2):
            schedule.run_chores(SimpleNamespace(age=now, world=SimpleNamespace(now=now)))
        return calls

    return run


def test_chores_with_no_set_time_come_once_a_period_on_different_ticks(ran):
    calls = ran(sweep=(DAY,), feed=(DAY,))
    sweeps = [tick for tick, name in calls if name == "sweep"]
    assert sweeps == list(range(sweeps[0], 2 * MONTH + 2, DAY))
    assert len({tick for tick, _ in calls}) == len(calls) > len(sweeps)


def test_on_one_tick_shorter_periods_go_first_and_then_lower_orders_but_not_on_the_first_day(ran):
    calls = ran(audit=(MONTH, 1, 1), pay=(MONTH, 1, 0), sweep=(DAY, 1))
    assert [name for tick, name in calls if tick == MONTH + 1] == ["sweep", "pay", "audit"]
    assert [tick for tick, name in calls if name == "pay"] == [MONTH + 1, 2 * MONTH + 1]
