"""Rising in rank, and the notice that enemies take of it."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, MONTH, YEAR
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.threats.pace import draws_enemies
from zztpp.fortress.history.event_kinds import EventKind, declare
from zztpp.fortress.prose import a
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import TURNING_POINT
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .requirements import next_rank, rank_of, requirements

KEY = "y"
"""The key of the fortress's screen that shows its rank."""
RISE = declare(EventKind("rise", ("{site} was raised to the rank of {note}",), drama=4))
PROUD = thought_kind("proud of the fortress's rank", "is proud to live in {}", 15)


@dataclass
class RankGained(Event):
    topic, weight = "world", TURNING_POINT
    rank: str

    def announcement(self, scene: Scene) -> Announcement:
        name = scene.world.say(scene.site.name) if scene.site else "The fortress"
        advice = f"{KEY.upper()} shows what that brings, and what it costs."
        return Announcement(f"{name} has been proclaimed {a(self.rank)}!", level="alert", advice=advice)

    def thoughts(self, scene: Scene) -> Feelings:
        for dwarf in scene.creatures.sides["colony"].values():
            yield dwarf, PROUD(a(self.rank))

    def write_legend(self, scene: Scene) -> None:
        if scene.site:
            scene.scribe.record(RISE, scene.site, note=self.rank, cause=scene.first_event())


@every(7 * DAY)
def consider_rank(fort: Fort) -> None:
    """An old fortress that has earned several ranks gains them a month apart."""
    standing, now = fort.colony.standing, fort.world.now
    if not (fort.site and fort.dwarves and (higher := next_rank(fort))):
        return
    name, rank = higher
    last_rise = fort.log.get(standing.rise)
    if (last_rise and now < last_rise.moment + MONTH) or not all(
        need.is_met for need in requirements(fort, rank)
    ):
        return
    standing.rank, standing.reckoning = name, standing.reckoning or now + YEAR
    standing.rise = post(fort, RankGained(name, cause=standing.rise or fort.colony.embarked))


@draws_enemies("rank")
def enemies_drawn_by_rank(fort: Fort) -> int:
    return rank_of(fort)[1].pressure
