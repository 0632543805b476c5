"""The stages of misery. Once a week each dwarf may sink by one stage, or rise.

Reckoning them all at once is what lets one line tell of many, and a week is the player's time to answer.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.mind import Stage
from zztpp.fortress.site.people import is_child
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import mood

from .breakdowns import break_down, hardened_mood
from .conduct import conduct, mind_of, set_state
from .telling import causes_and_remedies, headline, root_of_misery, tell_misery, who_are, worst_off

WEEK = 7 * DAY
RELIEF = 8
"""A mood must rise this far above a stage's mark to leave the stage, so that nobody flickers at the edge."""
LONGEST_SHIRKING = 8 * WEEK
"""A dwarf who is still shirking after this long breaks down."""
RESPITE = 2 * WEEK
"""A dwarf who has broken down before does not shirk again until it has been unhappy for this long."""
OLD_NEWS = 12 * WEEK
"""It is only a detail that a dwarf is unhappy again so soon."""
QUIET_DAYS = 28
"""In a spiral, each stage is news only so often. The standing alerts keep count meanwhile."""
SULKING_CHANCE, SULKING_TICKS = 0.5, DAY // 2


class Sulk(Job, tag="sulk"):
    pass


@dataclass
class BecameUnhappy(Event):
    weight, quiet_days = ROUTINE, QUIET_DAYS
    dwarves: list[Creature]

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{who_are(scene, self.dwarves)} unhappy."
        minds = map(mind_of, self.dwarves)
        is_news = any(not mind.since or scene.world.now - mind.since > OLD_NEWS for mind in minds)
        return tell_misery(scene, text, self.dwarves, "news" if is_news else "detail")


@dataclass
class BeganShirking(Event):
    quiet_days = QUIET_DAYS
    dwarves: list[Creature]

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{who_are(scene, self.dwarves)} shirking work, and may break down."
        return tell_misery(scene, text, self.dwarves, "news")


@dataclass
class WentBackToWork(Event):
    weight, quiet_days = ROUTINE, 2 * QUIET_DAYS
    dwarves: list[Creature]

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{who_are(scene, self.dwarves)} in better heart, and no longer shirking."
        return Announcement(text, self.dwarves[0].cell)


@dataclass
class CheeredUp(Event):
    dwarves: list[Creature]

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{who_are(scene, self.dwarves)} no longer unhappy."
        return Announcement(text, self.dwarves[0].cell, "detail")


def _next_stage(fort: Fort, dwarf: Creature) -> Stage:
    """A child is never worse than unhappy."""
    mind, tuning = mind_of(dwarf), fort.raws.tuning
    if mind.stage is Stage.WELL:
        return Stage.UNHAPPY if mood(fort.world, dwarf) <= tuning.unhappy_mood else Stage.WELL
    spirits = hardened_mood(fort, dwarf)
    if mind.stage is Stage.UNHAPPY:
        has_respite = fort.world.now - mind.since < (RESPITE if mind.breakdowns else WEEK)
        is_spared = has_respite or is_child(fort.world, fort.people[dwarf.id])
        if spirits <= tuning.shirking_mood and not is_spared:
            return Stage.SHIRKING
        return Stage.WELL if mood(fort.world, dwarf) > tuning.unhappy_mood + RELIEF else Stage.UNHAPPY
    is_worn_out = fort.world.now - mind.since >= LONGEST_SHIRKING
    if spirits <= (tuning.shirking_mood if is_worn_out else tuning.breakdown_mood):
        return Stage.BREAKDOWN
    return Stage.UNHAPPY if is_worn_out or spirits > tuning.shirking_mood + RELIEF else Stage.SHIRKING


def _make_unhappy(fort: Fort, dwarves: list[Creature]) -> None:
    if dwarves:
        told = post(fort, BecameUnhappy(dwarves, cause=root_of_misery(fort, worst_off(fort, dwarves))))
        for dwarf in dwarves:
            set_state(fort, dwarf, "unhappy", told)


@every(DAY, at=DAWN + 8 * HOUR)
def notice_grief(fort: Fort) -> None:
    """Grief does not wait for the week to end."""
    if fort.colony.deaths and fort.world.now - fort.colony.deaths[-1] <= DAY:
        well = (dwarf for dwarf in fort.dwarves.values() if mind_of(dwarf).state == "well")
        _make_unhappy(fort, [dwarf for dwarf in well if _next_stage(fort, dwarf) is Stage.UNHAPPY])


@every(WEEK, at=DAWN + 8 * HOUR)
def review_misery(fort: Fort) -> None:
    moving: dict[tuple[Stage, Stage], list[Creature]] = defaultdict(list)
    for dwarf in fort.dwarves.values():
        if not (mind := mind_of(dwarf)).is_beyond_reach:
            moving[mind.stage, _next_stage(fort, dwarf)].append(dwarf)
    _make_unhappy(fort, moving[Stage.WELL, Stage.UNHAPPY])
    if shirkers := moving[Stage.UNHAPPY, Stage.SHIRKING]:
        worst = worst_off(fort, shirkers)
        told = post(fort, BeganShirking(shirkers, cause=root_of_misery(fort, worst) or mind_of(worst).cause))
        for dwarf in shirkers:
            set_state(fort, dwarf, "shirking", told)
    if broken := moving[Stage.SHIRKING, Stage.BREAKDOWN]:
        break_down(fort, broken)
    if better := moving[Stage.SHIRKING, Stage.UNHAPPY]:
        told = post(fort, WentBackToWork(better, cause=mind_of(better[0]).cause))
        for dwarf in better:
            set_state(fort, dwarf, "unhappy", told)
    if well := moving[Stage.UNHAPPY, Stage.WELL]:
        post(fort, CheeredUp(well, cause=mind_of(well[0]).cause))
        for dwarf in well:
            set_state(fort, dwarf, "well")


@conduct("shirking")
def shirk(fort: Fort, dwarf: Creature) -> bool:
    if sulks := fort.dice.chance(SULKING_CHANCE):
        fort.jobs.begin(Sulk(), dwarf)
    return sulks


@job_kind(Sulk, "shirking", (go_there, work(SULKING_TICKS)), yields_to_needs=True)
def stop_sulking(fort: Fort, dwarf: Creature, job: Sulk) -> None:
    """Nothing comes of it."""


STAGE_ALERTS = {
    Stage.UNHAPPY: ("unhappy", Severity.NOTICE),
    Stage.SHIRKING: ("shirking", Severity.WARNING),
    Stage.BREAKDOWN: ("breaking down", Severity.DANGER),
}


@standing_alert
def miserable_dwarves(fort: Fort) -> Iterator[Alert]:
    by_stage: dict[Stage, list[Creature]] = defaultdict(list)
    for dwarf in fort.dwarves.values():
        by_stage[mind_of(dwarf).stage].append(dwarf)
    for stage, (words, severity) in STAGE_ALERTS.items():
        if dwarves := by_stage[stage]:
            longest = min(dwarves, key=lambda dwarf: mind_of(dwarf).since)
            advice = causes_and_remedies(fort, [longest])
            if len(dwarves) > 1 or mind_of(longest).words != words:  # Otherwise the headline says it.
                advice = f"{fort.name_of(longest)} is {mind_of(longest).words}. {advice}"
            yield Alert(headline(fort, dwarves, words), longest.cell, severity, advice)
