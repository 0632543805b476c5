"""The scheduler of a fortress's chores: the work that comes round every few hours, day, month or year."""

from __future__ import annotations

import zlib
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from zztpp.fortress.calendar import DAY

from .fort import Fort

Rule = Callable[[Fort], None]
HOUR = DAY // 24
DAWN = 1
"""The first tick of a day, a month or a year."""


class Chore(NamedTuple):
    period: int
    order: int
    name: str
    offset: int
    rule: Rule


_BY_TIME_OF_DAY: dict[int, list[Chore]] = defaultdict(list)


def every(period: int, at: int | None = None, order: int = 0) -> Callable[[Rule], Rule]:
    """Declare a chore. Its period, in ticks, must divide a day or be a whole number of days.

    Chores are spread out so that no one tick is long: unless `at` gives its tick within the period, its name
    chooses one. Of those that share a tick, shorter periods go first, and then the lower `order`.
    """
    assert not (DAY % period and period % DAY)

    def declare(rule: Rule) -> Rule:
        offset = (zlib.crc32(rule.__name__.encode()) if at is None else at) % period
        for time_of_day in range(offset % DAY, DAY, period):
            _BY_TIME_OF_DAY[time_of_day].append(Chore(period, order, rule.__name__, offset, rule))
            _BY_TIME_OF_DAY[time_of_day].sort(key=lambda chore: chore[:3])
        return rule

    return declare


def run_chores(fort: Fort) -> None:
    """Run the chores that are due. Those that take longer than a day to come round skip the first day."""
    now = fort.world.now
    for chore in _BY_TIME_OF_DAY.get(now % DAY, ()):
        if chore.period <= DAY or (now % chore.period == chore.offset and fort.age > DAY):
            chore.rule(fort)
