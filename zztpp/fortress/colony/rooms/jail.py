"""The jail, which holds a dwarf who has been sentenced. Haulers bring the prisoner's food and drink."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.needs import satisfy
from zztpp.fortress.colony.dwarves.troubles import trouble
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job, PostedJob
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import use_up
from zztpp.fortress.colony.work.table import Urgency, is_interruptible, job_kind
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures.nourishment import HUNGER, SLEEP, THIRST, feels
from zztpp.fortress.site.entities import Creature, Thought, settler
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .records import JAIL, Sentence
from .worth import best_room, furniture, grade, open_cells, room_at

PATIENCE_DAYS = 3
"""A prisoner who has been brought nothing for so long is let out to eat and drink."""
IN_JAIL = thought_kind("in jail", "is shut up in jail", -20, "a better jail, or the end of the sentence")
EASE_A_GRADE = 4


class ServeSentence(Job, tag="serve sentence"):
    pass


class FeedPrisoner(PostedJob, tag="feed prisoner", kw_only=True):
    prisoner: int

    def subjects(self) -> tuple[int, ...]:
        return (self.prisoner,)


@dataclass
class Jailed(Event):
    prisoner: Creature
    days: int
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.prisoner)} goes to jail for {counted(self.days, 'day')}."
        return Announcement(text, self.cell, "detail")


@dataclass
class LeftJail(Event):
    prisoner: Creature
    served: bool

    def announcement(self, scene: Scene) -> Announcement:
        why = "has served the sentence, and leaves jail" if self.served else "goes free, for want of a jail"
        return Announcement(f"{scene.name_of(self.prisoner)} {why}.", self.prisoner.cell)


def can_imprison(fort: Fort, dwarf: Creature) -> bool:
    return best_room(fort, dwarf, JAIL) is not None


def is_imprisoned(fort: Fort, dwarf: Creature) -> bool:
    return dwarf.id in fort.colony.sentences


def imprison(fort: Fort, dwarf: Creature, days: int, cause: Cause | None = None) -> bool:
    """Send a dwarf to jail, where it does no work and meets nobody. Returns False if there is no jail."""
    if not (cell := _cell_for(fort, dwarf)):
        return False
    jailed = post(fort, Jailed(dwarf, days, cell, cause=cause))
    fort.colony.sentences[dwarf.id] = Sentence(fort.world.now + days * DAY, cause or jailed)
    fort.jobs.begin(ServeSentence(cell=cell), dwarf)
    return True


def _cell_for(fort: Fort, prisoner: Creature) -> int:
    """Choose a bed that no other prisoner has, or else the floor."""
    if not (jail := best_room(fort, prisoner, JAIL)):
        return 0
    taken = {job.cell for job in fort.jobs.of_kind(ServeSentence)}
    beds = {bed.cell for bed in furniture(fort, jail, "bed")}
    return min(open_cells(fort, prisoner, jail), key=lambda cell: (cell in taken, cell not in beds))


@every(2 * HOUR)
def keep_prisoners(fort: Fort) -> None:
    for number, sentence in list(fort.colony.sentences.items()):
        prisoner = fort.dwarves.get(number)
        served = fort.world.now >= sentence.until
        if prisoner and not served and can_imprison(fort, prisoner):
            _keep(fort, prisoner)
            continue
        del fort.colony.sentences[number]
        if prisoner:
            if isinstance(fort.jobs.of_worker(prisoner), ServeSentence):
                fort.jobs.interrupt(prisoner)
            post(fort, LeftJail(prisoner, served, cause=sentence.cause))


def _keep(fort: Fort, prisoner: Creature) -> None:
    """Send for what the prisoner needs, and send back one who has been driven out or let out."""
    job = fort.jobs.of_worker(prisoner)
    satisfy(fort, prisoner, SLEEP)
    if any(feels(fort.world, prisoner, need, PATIENCE_DAYS) for need in (THIRST, HUNGER)):
        if isinstance(job, ServeSentence):
            fort.jobs.release(job, "nobody brought food or drink")
            settler(prisoner).next_need_check = 0
    elif isinstance(job, ServeSentence):
        _send_for_rations(fort, prisoner, job.cell)
    elif job is None or is_interruptible(job):
        fort.jobs.begin(ServeSentence(cell=_cell_for(fort, prisoner)), prisoner)


def _send_for_rations(fort: Fort, prisoner: Creature, cell: int) -> None:
    rations = [
        "|".join(fort.raws.foods[need]) for need in (THIRST, HUNGER) if feels(fort.world, prisoner, need)
    ]
    sent_for = [job.takes[0] for job in fort.jobs.of_kind(FeedPrisoner) if job.prisoner == prisoner.id]
    for ration in rations:
        if ration not in sent_for:
            fort.jobs.add(FeedPrisoner(cell=cell, prisoner=prisoner.id, takes=[ration]))


@job_kind(ServeSentence, "in jail", (go_there, work(28 * DAY)), restful=True)
def serve_a_month(fort: Fort, prisoner: Creature, job: ServeSentence) -> None:
    """A longer sentence goes on. `keep_prisoners` ends it."""
    fort.jobs.begin(ServeSentence(cell=job.cell), prisoner)


@job_kind(
    FeedPrisoner,
    "feeding a prisoner",
    (fetch, go_there, work(30)),
    labour="hauling",
    urgency=Urgency.NURSING,
)
def feed_prisoner(fort: Fort, warder: Creature, job: FeedPrisoner) -> None:
    (ration,) = use_up(fort, job)
    satisfy(fort, fort.creatures[job.prisoner], fort.raws.items[ration.kind].meets)


@trouble()
def in_jail(fort: Fort, dwarf: Creature) -> Thought | None:
    """A better jail is less of a misery."""
    if not is_imprisoned(fort, dwarf):
        return None
    jail = room_at(fort, dwarf.cell, JAIL)
    return IN_JAIL(bonus=EASE_A_GRADE * grade(fort, jail) if jail else 0)
