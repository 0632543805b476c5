"""Applying the green ooze, which makes a new part grow."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import use_up
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.prose import a
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.scene import Scene


class Anoint(Job, tag="anoint"):
    pass


@dataclass
class Mutated(Event):
    mutant: Creature
    part: str

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"{scene.name_of(self.mutant)} has grown {a(self.part)}!", self.mutant.cell, "alert"
        )


@job_kind(Anoint, "applying green ooze", (fetch, go_there, work(100)))
def anoint(fort: Fort, dwarf: Creature, job: Anoint) -> None:
    use_up(fort, job)
    post(fort, Mutated(dwarf, healing.mutate(dwarf, fort.dice)))
