"""What can beat an army, and what its people bring the next time because of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.prose import a, counted, listed

from .records import Grudge, Kit

RAIDERS, ARCHERS, TROLLS, SAPPERS, SIEGE = "raiders", "archers", "trolls", "sappers", "siege"
"""The rows of threats.toml that armies fill."""
MOST_REMEMBERED = 6
Remedy = Callable[[Fort, Kit, Grudge, int], None]
"""It adds to the kit of a force of so many warriors. It is applied once for each time that it was learnt."""


class Lesson(NamedTuple):
    name: str
    """It is stored in saves."""
    words: str
    """They follow "They remember"."""
    remedy: Remedy


LESSONS: dict[str, Lesson] = {}


def _lesson(name: str, words: str, remedy: Remedy) -> Lesson:
    LESSONS[name] = Lesson(name, words, remedy)
    return LESSONS[name]


def troll_species(fort: Fort) -> str:
    """Return the creature that breaks doors, or nothing if a mod has done away with it."""
    species = fort.raws.tuning.sieges.troll
    return species if species in fort.raws.creatures else ""


def bring_archers(fort: Fort, kit: Kit, size: int) -> None:
    kit.archers = max(size * fort.raws.tuning.sieges.archers_share // 100, 1)


def bring_trolls(fort: Fort, kit: Kit, size: int) -> None:
    if troll_species(fort):
        kit.trolls = max(size // fort.raws.tuning.sieges.warriors_with_a_troll, 1)
    else:
        bring_sappers(fort, kit)


def bring_sappers(fort: Fort, kit: Kit) -> None:
    kit.sappers += fort.raws.tuning.sieges.sappers_a_gang


def plan_siege(fort: Fort, kit: Kit, size: int) -> None:
    kit.siege = kit.siege or size >= fort.raws.tuning.sieges.least_besiegers


def _map_the_traps(fort: Fort, kit: Kit, grudge: Grudge, size: int) -> None:
    if kit.known_traps:  # Knowing where they were was not enough.
        bring_trolls(fort, kit, size)
    kit.known_traps = list(grudge.traps)


def _dig_and_starve(fort: Fort, kit: Kit, grudge: Grudge, size: int) -> None:
    bring_sappers(fort, kit)
    plan_siege(fort, kit, size)


def _dig_for_longer(fort: Fort, kit: Kit, grudge: Grudge, size: int) -> None:
    bring_sappers(fort, kit)
    kit.extra_days += fort.raws.tuning.sieges.more_days_for_stone


def _carry_shields(fort: Fort, kit: Kit, grudge: Grudge, size: int) -> None:
    kit.shields = True


def _bring_nets(fort: Fort, kit: Kit, grudge: Grudge, size: int) -> None:
    kit.nets += max(size // fort.raws.tuning.sieges.warriors_with_a_net, 1)


TRAPS = _lesson("traps", "the traps", _map_the_traps)
DOOR = _lesson("door", "a locked door", lambda fort, kit, _, size: bring_trolls(fort, kit, size))
WALLS = _lesson("walls", "the walls", lambda fort, kit, _, size: bring_sappers(fort, kit))
BRIDGE = _lesson("bridge", "the gap that they could not cross", _dig_and_starve)
STONE = _lesson("stone", "the slow digging", _dig_for_longer)
WATER = _lesson("water", "the flood", _dig_and_starve)
CROSSBOWS = _lesson("crossbows", "the crossbows", _carry_shields)
SOLDIERS = _lesson("soldiers", "the defenders", lambda fort, kit, _, size: bring_archers(fort, kit, size))
CHAMPION = _lesson("champion", "the one who held the way alone", _bring_nets)


def prepare(fort: Fort, kit: Kit, grudge: Grudge, size: int) -> None:
    """Add to a kit all that a people's memory calls for."""
    for name in grudge.lessons:
        LESSONS[name].remedy(fort, kit, grudge, size)


def learn(grudge: Grudge, name: str) -> None:
    grudge.lessons.append(name)
    del grudge.lessons[:-MOST_REMEMBERED]


def remembered(lessons: list[str]) -> str:
    """List lessons in words, each once, as in "the traps and a locked door"."""
    return listed([LESSONS[name].words for name in dict.fromkeys(lessons)])


def rows_of(kit: Kit) -> list[str]:
    """Name the rows of the table of threats that a force with this kit fills, the gravest first."""
    rows = {SIEGE: kit.siege, SAPPERS: kit.sappers, TROLLS: kit.trolls, ARCHERS: kit.archers}
    return [name for name, applies in rows.items() if applies] or [RAIDERS]


def kit_in_words(raws: Raws, kit: Kit) -> str:
    """Say what a force brings, as in "a troll, 2 sappers and shields"."""
    troll = raws.tuning.sieges.troll
    bands = (
        (kit.trolls, troll, raws.plural(troll)),
        (kit.sappers, "sapper", ""),
        (kit.archers, "archer", ""),
        (kit.nets, "net", ""),
    )
    things = [a(one) if count == 1 else counted(count, one, many) for count, one, many in bands if count]
    others = {"shields": kit.shields, "a map of the traps": kit.known_traps, "tents for a siege": kit.siege}
    return listed(things + [words for words, has in others.items() if has])
