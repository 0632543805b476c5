"""The raised dead: while a curse lasts, unburied corpses rise where they lie, under their own names."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.threats.table import call_off
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures.lifecycle import Died, kill
from zztpp.fortress.site.creatures.tactics import tactic
from zztpp.fortress.site.entities import ALL_BLOOD, Creature, Item
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import MAJOR, Cause
from zztpp.fortress.site.map.terrain import HIDDEN
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .records import Curse, Risen

DEAD, REVENANT = "dead", "revenant"
SAW_THEM_RISE = thought_kind(
    "saw them rise", "saw {} rise from the dead", -12, "coffins or a pyre for the dead"
)
WARMTH_A_POINT = 3
"""The horror is one point worse for each so much warmth that there was between them."""


@dataclass
class DeadRose(Event):
    topic, weight, quiet_days = "threat", MAJOR, 14
    corpse: Item
    cell: int
    person: Person | None

    def announcement(self, scene: Scene) -> Announcement:
        advice = "Strike it down, then bury or burn it, or it will rise again."
        if not self.person:
            return Announcement(f"A dead {self.corpse.species} has risen.", self.cell, advice=advice)
        return Announcement(
            f"{scene.name_of(self.person)} has risen from the dead!", self.cell, "alert", advice=advice
        )

    def together(self, scene: Scene) -> str:
        return "{who} have risen from the dead!" if self.person else "{count} dead strangers have risen."

    def thoughts(self, scene: Scene) -> Feelings:
        for dwarf in scene.creatures.sides["colony"].values():
            if self.person and (tie := scene.people[dwarf.id].ties.get(self.person.id)):
                yield dwarf, SAW_THEM_RISE(scene.name_of(self.person), -max(tie.warmth, 0) // WARMTH_A_POINT)


class StrangerRose(DeadRose):
    """It is a kind of its own, so that it does not keep the fortress's own dead out of the news."""


@dataclass
class CurseLifted(Event):
    topic, weight = "threat", MAJOR
    curse: Curse
    how: str

    def announcement(self, scene: Scene) -> Announcement:
        raised = self.curse.raised
        toll = (
            f"The dead rose {counted(raised, 'time')}, and now lie still."
            if raised
            else "None of the dead rose."
        )
        return Announcement(f"{self.how} {toll}")


def can_rise(fort: Fort, corpse: Item) -> bool:
    """Only the corpses of people do."""
    species = fort.raws.creatures.get(corpse.species)
    return species is not None and species.role in ("people", "tribe")


def unburied(fort: Fort) -> list[Item]:
    """List the corpses that lie free and could rise."""
    corpses = (fort.items[number] for number in sorted(fort.items.free["corpse"]))
    return [one for one in corpses if can_rise(fort, one) and not fort.ground.marks[one.cell] & HIDDEN]


def whose(fort: Fort, corpse: Item) -> Person | None:
    fallen = (
        one for one in fort.people.values() if corpse.mourned and one.left == corpse.made and not one.alive
    )
    return max(fallen, key=lambda one: corpse.label.endswith(fort.name_of(one)), default=None)


@tactic("risen", "walking, though dead")
def shamble(scene: Scene, revenant: Creature) -> bool:
    """The dead neither bleed nor feel pain. Otherwise they fight as any foe does."""
    revenant.blood, revenant.bleeding, revenant.pain, revenant.infection = ALL_BLOOD, 0, 0, 0
    return False


def call_up(fort: Fort, cell: int, cause: Cause | None, risen: Risen) -> Creature:
    revenant = fort.creatures.spawn(REVENANT, "foe", cell, errand="raid", tactic=shamble.name, arrival=cause)
    fort.colony.perils.risen[revenant.id] = risen
    return revenant


def raise_corpse(fort: Fort, curse: Curse, corpse: Item) -> Creature:
    person, cell = whose(fort, corpse), corpse.cell
    rising = post(fort, (DeadRose if person else StrangerRose)(corpse, cell, person, cause=curse.laid))
    fort.items.destroy(corpse)
    curse.raised += 1
    revenant = call_up(fort, cell, rising, Risen(corpse.label, corpse.species, corpse.made, corpse.mourned))
    revenant.name = person.name if person else None
    return revenant


@every(DAY)
def raise_the_dead(fort: Fort) -> None:
    perils, now, tuning = fort.colony.perils, fort.world.now, fort.raws.tuning.perils.dead
    if not (curse := perils.curse):
        return
    if now >= curse.until and not curse.wizard:
        lift_curse(fort, "The mist has lifted.")
        return
    for corpse in unburied(fort):
        has_rested = now - curse.lying.get(corpse.id, corpse.made) >= tuning.rest_days * DAY
        has_room = len(perils.risen) < tuning.most_risen and fort.ground.components[corpse.cell]
        if has_rested and has_room and fort.dice.chance(tuning.rising_chance / 100):
            raise_corpse(fort, curse, corpse)


def lift_curse(fort: Fort, how: str, cause: Cause | None = None) -> None:
    """End the curse. All whom it raised fall where they stand."""
    perils = fort.colony.perils
    if curse := perils.curse:
        perils.curse = None
        call_off(fort, DEAD)
        lifted = post(fort, CurseLifted(curse, how, cause=cause or curse.laid))
        for revenant in [*filter(None, map(fort.creatures.get, perils.risen))]:
            revenant.attacker = 0
            kill(fort, revenant, "the lifting of the curse", lifted)


@reacts(Died, on=Fort)
def note_the_second_death(fort: Fort, event: Died) -> None:
    if risen := fort.colony.perils.risen.get(event.victim.id):
        risen.fell = fort.world.now


@every(HOUR)
def lay_out_the_fallen(fort: Fort) -> None:
    """What is left of one that has been struck down is the corpse that it was, to be buried as before."""
    perils = fort.colony.perils
    for number in [number for number in perils.risen if number not in fort.creatures]:
        risen = perils.risen.pop(number)
        corpses = (fort.items[corpse] for corpse in sorted(fort.items.free["corpse"]))
        left = [one for one in corpses if one.species == REVENANT and one.made == risen.fell]
        if corpse := max(left, key=lambda one: one.label == risen.label, default=None):
            if not risen.species:  # Old bones crumble.
                fort.items.destroy(corpse)
                continue
            corpse.label, corpse.species = risen.label, risen.species
            corpse.made, corpse.mourned = risen.made, risen.mourned
            if perils.curse:
                perils.curse.lying[corpse.id] = fort.world.now
