"""The table of needs. needs.toml says how often each comes round; the ways to meet one are declared here."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.people import traits_of

Way = Callable[[Fort, Creature], bool]
"""It sets the dwarf to a job that will meet the need, and returns True; or it finds none."""
CHECK_AGAIN_TICKS = 300
_WAYS: dict[str, list[tuple[int, Way]]] = defaultdict(list)


def meets(need: str, appeal: int = 0) -> Callable[[Way], Way]:
    """Declare a way to meet a need. A dwarf tries the most appealing first."""

    def declare(way: Way) -> Way:
        _WAYS[need].append((appeal, way))
        _WAYS[need].sort(key=lambda entry: (-entry[0], entry[1].__name__))
        return way

    return declare


def see_to_needs(fort: Fort, dwarf: Creature) -> None:
    """Set a dwarf to meet the first of its needs that is due and that can be met, if there is one."""
    now, own = fort.world.now, settler(dwarf)
    # A need that is new to a stored world starts out met.
    due = {
        need: dwarf.needs_met.setdefault(need, now) + facts.days * DAY + 1
        for need, facts in fort.raws.needs.items()
    }
    own.next_need_check = now + CHECK_AGAIN_TICKS
    if (soonest := min(due.values())) > now:
        own.next_need_check = min(own.next_need_check, soonest)
    for need, moment in due.items():
        if moment <= now and any(way(fort, dwarf) for _, way in _WAYS[need]):
            return


def satisfy(fort: Fort, dwarf: Creature, need: str) -> None:
    """Note that a need is met. For a dwarf whose traits bring it round sooner, it counts as met earlier."""
    lasts = usual = fort.raws.needs[need].days * DAY if need in fort.raws.needs else 0
    for trait in traits_of(fort.world, fort.people[dwarf.id]):
        lasts = lasts * trait.needs.get(need, 100) // 100
    dwarf.needs_met[need] = fort.world.now + lasts - usual
