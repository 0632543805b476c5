"""The table of threats, of which at most one sets out each season."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.fortress.calendar import SEASON
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import DAWN, every

Threat = Callable[[Fort], bool]
"""It sets out if it has the cause, the means and the luck, and returns whether it did."""
THREATS: list[tuple[int, Threat]] = []


def threat(gravity: int) -> Callable[[Threat], Threat]:
    """Declare a threat. The gravest has the first chance."""

    def declare(rule: Threat) -> Threat:
        THREATS.append((gravity, rule))
        THREATS.sort(key=lambda entry: (-entry[0], entry[1].__name__))
        return rule

    return declare


@every(SEASON, at=DAWN, order=2)
def draw_enemies(fort: Fort) -> None:
    for _, sets_out in THREATS:
        if sets_out(fort):
            return
