"""The turning of the days, months, seasons and years."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, MONTH, SEASON, YEAR, season_of
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.work.table import kind_of
from zztpp.fortress.history.simulation import HistorySimulation
from zztpp.fortress.site import days
from zztpp.fortress.site.creatures import wildlife
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.scene import Scene


@dataclass
class SeasonBegan(Event):
    topic = "world"

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"{season_of(scene.world.now)} has come.", level="detail")


@dataclass
class WeatherTurned(Event):
    topic = "world"
    freezing: bool

    def announcement(self, scene: Scene) -> Announcement:
        text = "The water outdoors has frozen." if self.freezing else "The thaw has come."
        return Announcement(text, weight=ROUTINE)


@every(DAY, at=DAWN + 3 * HOUR)
def pass_a_day(fort: Fort) -> None:
    def is_resting(creature: Creature) -> bool:
        job = fort.jobs.of_worker(creature) if creature.settler else None
        return job is None or kind_of(job).restful

    was_freezing = fort.ground.freezing
    days.pass_a_day(fort, is_resting)
    if fort.ground.freezing != was_freezing:
        post(fort, WeatherTurned(fort.ground.freezing))


@every(MONTH, at=DAWN, order=1)
def bring_wildlife(fort: Fort) -> None:
    """Nothing fierce comes in the first season."""
    wildlife.bring_animals(fort, harmless=fort.age < SEASON)
    wildlife.stir_caverns(fort)


@every(SEASON, at=DAWN)
def begin_season(fort: Fort) -> None:
    post(fort, SeasonBegan())


@every(YEAR, at=DAWN)
def advance_history(fort: Fort) -> None:
    HistorySimulation(fort.world).simulate_year(advance_clock=False)
