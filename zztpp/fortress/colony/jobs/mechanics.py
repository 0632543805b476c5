"""Linking levers, and pulling them."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import BuildingJob
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import use_up
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.site.buildings.signals import called
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map.pathfinding import AROUND
from zztpp.fortress.site.scene import Scene


class Link(BuildingJob, tag="link", kw_only=True):
    """Its building is the lever or the plate, and it is done at the target."""

    target: int

    def subjects(self) -> tuple[int, ...]:
        return self.building, self.target


class Pull(BuildingJob, tag="pull"):
    pass


@dataclass
class LinkOrdered(Event):
    topic = "work"
    trigger: Building
    target: Building

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"A mechanic will link the {called(self.trigger)} to the {called(self.target)}.",
            self.target.cell,
            "detail",
        )


@dataclass
class LeverLinked(Event):
    topic, weight = "work", ROUTINE
    mechanic: Creature
    trigger: Building
    target: Building

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"The {called(self.trigger)} has been linked to the {called(self.target)}.", self.target.cell
        )


@dataclass
class LeverPulled(Event):
    topic, weight = "work", ROUTINE
    puller: Creature
    lever: Building

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"{scene.name_of(self.puller)} pulls the {called(self.lever)}.", self.lever.cell)


@job_kind(
    Link,
    "linking a machine",
    (fetch, go_there, work(200)),
    labour="mechanics",
    reach=AROUND,
    urgency=Urgency.BUILDING,
)
def link(fort: Fort, mechanic: Creature, job: Link) -> None:
    use_up(fort, job)
    fort.buildings[job.building].state.links.append(job.target)
    post(fort, LeverLinked(mechanic, fort.buildings[job.building], fort.buildings[job.target]))


@job_kind(Pull, "pulling a lever", (go_there, work(10)), urgency=Urgency.EMERGENCY)
def pull(fort: Fort, puller: Creature, job: Pull) -> None:
    lever = fort.buildings[job.building]
    lever.state.pulled = True
    post(fort, LeverPulled(puller, lever))
