"""What all perils share: a warning, the wait, the arrival, and what an enemy has learnt from defeat."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.threats.pace import enemies_come, is_at_peace
from zztpp.fortress.colony.threats.table import call_off, standing_omens, warn
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE, Level
from zztpp.fortress.site.scene import Scene

from .records import Coming

Rule = Callable[[Fort, Coming], None]
ARRIVALS: dict[str, Rule] = {}
SIGNS: dict[str, Rule] = {}
MOST_LESSONS = 4


def _declare(table: dict[str, Rule], names: tuple[str, ...]) -> Callable[[Rule], Rule]:
    def declare(rule: Rule) -> Rule:
        table.update(dict.fromkeys(names, rule))
        return rule

    return declare


def arrives(*threats: str) -> Callable[[Rule], Rule]:
    """Declare what happens when a peril is due."""
    return _declare(ARRIVALS, threats)


def gives_sign(*threats: str) -> Callable[[Rule], Rule]:
    """Declare what happens at each of the moments in `Coming.signs`."""
    return _declare(SIGNS, threats)


@dataclass
class Forewarning(Event):
    """Each peril has a subclass, so that the log tells them apart."""

    topic, weight = "threat", ROUTINE
    text: str
    advice: str = ""
    cell: int = 0
    level: Level = "alert"

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(self.text, self.cell, self.level, advice=self.advice)


def in_days(fort: Fort, days: int) -> int:
    return fort.world.now + days * DAY


def is_coming(fort: Fort, threat: str) -> bool:
    return any(coming.threat == threat for coming in fort.colony.perils.coming)


def expect(fort: Fort, coming: Coming, warning: Forewarning) -> None:
    """Give the first warning of a peril, and have it arrive when it is due."""
    fort.colony.perils.coming.append(coming)
    forewarn(fort, coming, warning)


def forewarn(fort: Fort, coming: Coming, warning: Forewarning) -> None:
    """Announce a warning, and list it among the dangers."""
    warning.cause = warning.cause or coming.told
    coming.told = post(fort, warning)
    warn(fort, coming.threat, warning.text, coming.due, warning.cell, coming.told)


@every(DAY, at=DAWN + 17 * HOUR)
def bring_perils(fort: Fort) -> None:
    perils, now = fort.colony.perils, fort.world.now
    for coming in list(perils.coming):
        facts = fort.raws.threats.get(coming.threat)
        if not facts or (facts.enemy and not enemies_come(fort)):
            perils.coming.remove(coming)
            call_off(fort, coming.threat)
        elif coming.signs and coming.signs[0] <= now:
            del coming.signs[0]
            SIGNS[coming.threat](fort, coming)
        elif coming.due <= now and is_at_peace(fort):
            _put_off(fort, coming, fort.colony.threats.peace_until)
        elif coming.due <= now:
            perils.coming.remove(coming)
            ARRIVALS[coming.threat](fort, coming)


def _put_off(fort: Fort, coming: Coming, until: int) -> None:
    coming.due = until
    for omen in standing_omens(fort):
        if omen.threat == coming.threat:
            omen.due, omen.over = until, until + DAY


def learn(fort: Fort, threat: str, who: object, lesson: str) -> None:
    """Have an enemy remember what beat it. `who` is its species, or the id of its figure or its site."""
    lessons = fort.colony.perils.lessons.setdefault(f"{threat} {who}", [])
    lessons.append(lesson)
    del lessons[:-MOST_LESSONS]


def lessons_of(fort: Fort, threat: str, who: object) -> list[str]:
    return fort.colony.perils.lessons.get(f"{threat} {who}", [])


def remembered(fort: Fort, threat: str, who: object, sentences: dict[str, str]) -> str:
    """Return the sentence for the latest thing that an enemy has learnt, after a space, or nothing."""
    known = [lesson for lesson in lessons_of(fort, threat, who) if lesson in sentences]
    return f" {sentences[known[-1]]}" if known else ""
