"""The table of checks on a stored site, and the words in which they refuse one."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence, Sized
from typing import NamedTuple

from zztpp.fortress.adventure.records import Journey
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.records import Colony
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.scene import PackedScene
from zztpp.fortress.world import World


class StoredSite(NamedTuple):
    world: World
    scene: PackedScene
    colony: Colony | None
    """A ruin has none."""
    jobs: Sequence[Job]


Check = Callable[[StoredSite], Iterable[int] | None]
"""It raises `Refused`. It may yield the cells that its records name, which must lie inside the map."""
CHECKS: list[Check] = []


def checks_site(check: Check) -> Check:
    CHECKS.append(check)
    return check


class StoredAdventure(NamedTuple):
    world: World
    legacy: Legacy
    journey: Journey
    scene: PackedScene | None
    """On the road there is none."""


AdventureCheck = Callable[[StoredAdventure], Iterable[int] | None]
"""It may yield cells too, if there is a scene."""
ADVENTURE_CHECKS: list[AdventureCheck] = []
LegacyCheck = Callable[[World, Legacy], None]
LEGACY_CHECKS: list[LegacyCheck] = []


def checks_adventure(check: AdventureCheck) -> AdventureCheck:
    ADVENTURE_CHECKS.append(check)
    return check


def checks_legacy(check: LegacyCheck) -> LegacyCheck:
    """Declare a check on what outlives a game. It runs whether or not one is in progress."""
    LEGACY_CHECKS.append(check)
    return check


def require(condition: object, problem: str) -> None:
    """Refuse the file, naming the problem, unless the condition holds."""
    if not condition:
        raise Refused(f"damaged: {problem}")


def require_known(what: str, known: Container[object], references: Iterable[object]) -> None:
    """Refuse the file if a reference is neither None nor one of those that are known."""
    for reference in references:
        if reference is not None and reference not in known:
            raise Refused(f"damaged: it refers to {what} that does not exist ({reference!r:.40})")


def require_in(what: str, records: Sized, references: Iterable[int | None]) -> None:
    """Refuse the file if a reference is neither None nor an index of the list of records."""
    require_known(what, range(len(records)), references)
