"""What greedy dwarves steal from the stores, and how they are found out."""

from __future__ import annotations

from dataclasses import dataclass

from msgspec import structs

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.people.traits import (
    CURIOUS,
    GREEDY,
    has_trait,
)
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.work.steps import fetch
from zztpp.fortress.colony.work.supplies import nearest_item
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.prose import a
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .records import Theft
from .relations import (
    FOES,
    LOVED,
    is_grown,
    relation,
    warm,
)
from .time_together import SpentTime
from .visits import can_leave_work, is_about

TEMPTATION = 0.012
"""Each day's chance that a greedy dwarf goes to steal."""
WITNESS_DISTANCE, NOTICING_CHANCE, PRYING_CHANCE = 2, 0.08, 0.3
"""Each chance is for a meeting with the thief. The curious pry, and so do the thief's foes."""
A_THEFT, KNOWING_A_THIEF, BEING_EXPOSED = -45, -15, -25
GLOATED = thought_kind("gloated", "gloated over a hidden treasure", 12)
SHAMED = thought_kind("shamed", "was shamed as a thief", -12, "time")
ROBBED = thought_kind("robbed", "had their work stolen by {}", -8, "justice")


@dataclass
class TheftFoundOut(Event):
    """The item is back in the stores by the time that this is posted."""

    thief: Creature
    item: Item
    finder: Creature
    victim: Creature
    """Whoever made the item; or the finder, if its maker is not here."""

    def announcement(self, scene: Scene) -> Announcement:
        name = scene.name_of
        text = f"{name(self.finder)} has caught {name(self.thief)} with a stolen {self.item.product}"
        maker = "" if self.victim is self.finder else f", the work of {name(self.victim)}"
        return Announcement(f"{text}{maker}.", self.thief.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.thief, SHAMED()
        if self.victim is not self.finder:
            yield self.victim, ROBBED(scene.name_of(self.thief))


@dataclass
class WentMissing(Event):
    weight = ROUTINE
    thief: int
    """It is only an id, so that the log does not give the thief away."""
    item: Item
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{a(scene.describe(self.item))} has gone missing from the stores, and no stranger was seen."
        return Announcement(text, self.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        yield scene.creatures[self.thief], GLOATED()


@dataclass
class HoardFound(Event):
    weight = ROUTINE
    thief: Person
    item: Item

    def announcement(self, scene: Scene) -> Announcement:
        thief = scene.name_of(self.thief)
        text = f"The missing {self.item.product} has been found among the late {thief}'s things."
        return Announcement(text, self.item.cell)


class Steal(Job, tag="steal"):
    pass


@every(DAY)
def tempt_the_greedy(fort: Fort) -> None:
    society = fort.colony.society
    _settle_hoards_of_the_gone(fort)
    if fort.world.now - society.last_theft < fort.raws.tuning.days_between_thefts * DAY:
        return
    hoarders = [theft.thief for theft in society.thefts]
    for dwarf in fort.dwarves.values():
        is_tempted = (
            has_trait(fort, dwarf, GREEDY) and dwarf.id not in hoarders and fort.dice.chance(TEMPTATION)
        )
        is_able = is_tempted and is_grown(fort, dwarf) and can_leave_work(fort, dwarf)
        if is_able and (prize := _prize(fort, dwarf)):
            fort.jobs.begin(Steal(), dwarf, [prize])
            return


def _prize(fort: Fort, thief: Creature) -> Item | None:
    """Choose the dearest of the nearest treasures of each kind. One with a name could not be hidden."""
    kinds = [name for name, kind in fort.raws.items.items() if kind.goods == "treasure" and kind.graded]
    nearest = filter(None, (nearest_item(fort, thief, kind) for kind in kinds))
    prizes = [item for item in nearest if item.owned and not item.name and item.treasure is None]
    return max(prizes, key=lambda item: item.value(fort.raws), default=None)


@job_kind(Steal, "loitering by the stores", (fetch,))
def steal(fort: Fort, thief: Creature, job: Steal) -> None:
    """The item leaves the books. A bystander catches the thief at once, unless it loves the thief."""
    item, job.items = fort.items[job.items[0]], []
    item.job = 0
    thief.carried.remove(item.id)
    fort.items.destroy(item)
    theft = Theft(thief.id, structs.replace(item))
    fort.colony.society.thefts.append(theft)
    fort.colony.society.last_theft = fort.world.now
    near = (other for other in fort.dwarves.values() if ai.apart(other, thief) <= WITNESS_DISTANCE)
    if witness := next((other for other in near if _would_tell(fort, other, thief)), None):
        expose(fort, theft, witness)
    else:
        theft.cause = post(fort, WentMissing(thief.id, item, thief.cell))


def _would_tell(fort: Fort, dwarf: Creature, thief: Creature) -> bool:
    is_loyal = dwarf is thief or relation(fort, dwarf, thief) in LOVED
    return not is_loyal and is_grown(fort, dwarf) and is_about(fort, dwarf)


@reacts(SpentTime, on=Fort)
def notice_stolen_goods(fort: Fort, event: SpentTime) -> None:
    for theft in list(fort.colony.society.thefts):
        for thief, other in ((event.one, event.other), (event.other, event.one)):
            if thief.id == theft.thief and _would_tell(fort, other, thief):
                pries = has_trait(fort, other, CURIOUS) or relation(fort, other, thief) in FOES
                if fort.dice.chance(PRYING_CHANCE if pries else NOTICING_CHANCE):
                    expose(fort, theft, other)


def expose(fort: Fort, theft: Theft, finder: Creature) -> None:
    """The item's maker bears the thief a grudge, and the thief bears the finder one."""
    thief = fort.dwarves[theft.thief]
    item = _recover(fort, theft, thief.cell)
    makers = (dwarf for dwarf in fort.dwarves.values() if item.maker and dwarf.name == item.maker)
    victim = next((maker for maker in makers if maker is not thief), finder)
    found = post(fort, TheftFoundOut(thief, item, finder, victim, cause=theft.cause))
    why = f"a stolen {item.kind}"
    warm(fort, victim, thief, A_THEFT, found, why)
    if finder is not victim:
        warm(fort, finder, thief, KNOWING_A_THIEF, found, why)
    warm(fort, thief, finder, BEING_EXPOSED, found, "being called a thief")


def _recover(fort: Fort, theft: Theft, cell: int) -> Item:
    fort.colony.society.thefts.remove(theft)
    item = fort.stock.acquire(fort.items.admit(theft.item), "brought")
    fort.items.put(item, cell)
    return item


def _settle_hoards_of_the_gone(fort: Fort) -> None:
    """A dead thief's hoard turns up. One who has left has taken it along."""
    thefts = fort.colony.society.thefts
    for theft in [theft for theft in thefts if theft.thief not in fort.dwarves]:
        if (thief := fort.people[theft.thief]).alive:
            thefts.remove(theft)
        else:
            post(fort, HoardFound(thief, _recover(fort, theft, fort.home), cause=theft.cause))
