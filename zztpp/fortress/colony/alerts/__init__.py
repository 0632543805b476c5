"""The table of standing alerts: the conditions that stay in view for as long as they hold.

An event tells of something once. A standing alert is worked out from the state whenever the screen asks,
about once a second, so its rule must change nothing, roll no dice and be at most linear in the dwarves.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from zztpp.fortress.colony.fort import Fort


class Severity(IntEnum):
    NOTICE = auto()
    """There is something to do, and no harm in leaving it."""
    WARNING = auto()
    """Dwarves will be unhappy if it goes on."""
    DANGER = auto()
    """Dwarves may die of it."""


class Alert(NamedTuple):
    text: str
    """A few words with no full stop, such as "3 without beds". Up to 22 letters fit on one row."""
    cell: int = 0
    """Where a click on it goes; 0 if nowhere."""
    severity: Severity = Severity.WARNING
    advice: str = ""
    """A sentence that says what the player can do. It is shown when the player goes to the alert."""
    key: str = ""
    """A key of the fortress's screen that a click presses, if a list answers it better than a place."""
    expires: bool = False
    """The chance to answer it will pass, so it stands before others that are as severe."""


Rule = Callable[[Fort], Iterable[Alert]]
RULES: list[Rule] = []


def standing_alert(rule: Rule) -> Rule:
    """Declare a rule that yields an Alert while its condition holds, and otherwise nothing."""
    RULES.append(rule)
    RULES.sort(key=lambda rule: rule.__name__)
    return rule


def standing_alerts(fort: Fort) -> list[Alert]:
    """List the alerts that hold now, the most severe first."""
    alerts = (alert for rule in RULES for alert in rule(fort))
    return sorted(alerts, key=lambda alert: (-alert.severity, not alert.expires))
