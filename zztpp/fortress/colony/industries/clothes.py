"""Clothes, which wear out, and jewellery. What a dwarf wears is kept in its wardrobe, and not carried."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import use_up
from zztpp.fortress.colony.work.table import job_kind, kind_of
from zztpp.fortress.dice import seed_of
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.entities import Creature, Item, Thought, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import forget, thought_kind

from .records import Garment

NEEDED = {"body": "clothes", "feet": "shoes"}
"""Where a dwarf minds going bare, and the word for what it arrived in."""
ROUND_DAYS = 7
"""Each dwarf looks to its clothes once in so many days."""
LONGER_A_QUALITY = 0.15
ADVICE = "Order tunics and slippers from a tailor, or smocks and shoes from a tannery, or buy them."
RAGGED = thought_kind("ragged", "has worn-out {}", -5, "new clothes, from a tailor or a tannery")
NEW_CLOTHES = thought_kind("new clothes", "has something new to wear", 5)
FINERY = thought_kind("finery", "is proud of a fine {}", 0)


class Dress(Job, tag="dress"):
    pass


@dataclass
class ClothesFelt(Event):
    dwarf: Creature
    feelings: list[Thought]

    def thoughts(self, scene: Scene) -> Feelings:
        for thought in self.feelings:
            yield self.dwarf, thought


@dataclass
class ClothesWearingOut(Event):
    topic = "work"
    dwarf: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dwarf)} is growing threadbare, and there is nothing new to wear."
        return Announcement(text, self.dwarf.cell, advice=ADVICE)


def _kinds_by_place(fort: Fort) -> dict[str, list[str]]:
    """By where they are worn, list the kinds of item, the most relished first."""
    kinds: dict[str, list[str]] = {}
    for name, facts in sorted(fort.raws.items.items(), key=lambda entry: -entry[1].relish):
        if facts.worn:
            kinds.setdefault(facts.worn, []).append(name)
    return kinds


def _first_clothes(fort: Fort, dwarf: Creature, places: list[str]) -> dict[str, Garment]:
    """They wear out at different times, so that the fortress does not need all its clothes at once."""
    days = fort.raws.tuning.industries.first_clothes_days
    extra = {place: seed_of(fort.world.seed, dwarf.id, place) % (days // 2 + 1) for place in places}
    return {place: Garment(until=fort.world.now + (days + extra[place]) * DAY) for place in places}


def _is_threadbare(fort: Fort, garment: Garment) -> bool:
    return 0 < garment.until <= fort.world.now + fort.raws.tuning.industries.threadbare_days * DAY


def _is_worn_out(fort: Fort, garment: Garment) -> bool:
    return 0 < garment.until <= fort.world.now


def worn_by(fort: Fort, dwarf: Creature) -> list[str]:
    """Describe what a dwarf wears."""
    words = []
    for place, garment in fort.colony.industries.wardrobes.get(dwarf.id, {}).items():
        state = "worn-out " if _is_worn_out(fort, garment) else "threadbare " * _is_threadbare(fort, garment)
        words.append(state + (fort.describe(garment.item) if garment.item else NEEDED.get(place, "clothes")))
    return words


@every(DAY)
def look_to_clothes(fort: Fort) -> None:
    """Each day some of the dwarves feel what they wear, and go for anything that they lack."""
    wardrobes, kinds = fort.colony.industries.wardrobes, _kinds_by_place(fort)
    for turn, dwarf in enumerate(fort.dwarves.values()):
        if dwarf.id not in wardrobes:
            wardrobes[dwarf.id] = _first_clothes(fort, dwarf, [place for place in NEEDED if place in kinds])
        if (turn + fort.world.now // DAY) % ROUND_DAYS == 0:
            _feel_clothes(fort, dwarf, wardrobes[dwarf.id])
            _replace_clothes(fort, dwarf, wardrobes[dwarf.id], kinds)


def _relish(fort: Fort, item: Item) -> int:
    return fort.raws.items[item.kind].relish + fort.raws.all_materials[item.material].finery


def _feel_clothes(fort: Fort, dwarf: Creature, wardrobe: dict[str, Garment]) -> None:
    feelings = []
    for place, garment in list(wardrobe.items()):
        if _is_worn_out(fort, garment):
            if place in NEEDED:
                feelings.append(RAGGED(NEEDED[place]))
            else:
                del wardrobe[place]
        elif (item := garment.item) and (relish := _relish(fort, item)) > 0:
            feelings.append(FINERY(item.product, relish + item.quality // 2))
    if feelings:
        post(fort, ClothesFelt(dwarf, feelings))


def _replace_clothes(
    fort: Fort, dwarf: Creature, wardrobe: dict[str, Garment], kinds: dict[str, list[str]]
) -> None:
    lacking = [place for place in kinds if place not in wardrobe or _is_threadbare(fort, wardrobe[place])]
    found = {place: item for place in lacking if (item := _find(fort, dwarf, kinds[place]))}
    job, own, industries = fort.jobs.of_worker(dwarf), settler(dwarf), fort.colony.industries
    is_free = not job or kind_of(job).yields_to_needs or (kind_of(job).urgency and not job.items)
    if found and is_free and not (fort.colony.alarm or own.mind.words or dwarf.id in fort.colony.sentences):
        fort.jobs.begin(Dress(), dwarf, found.values())
    goes_without = any(place in NEEDED and place not in found for place in lacking)
    if goes_without and fort.world.now > industries.rags_told + YEAR:
        industries.rags_told = fort.world.now
        post(fort, ClothesWearingOut(dwarf, cause=fort.people[dwarf.id].arrival))


def _find(fort: Fort, dwarf: Creature, kinds: list[str]) -> Item | None:
    """Nobody helps themselves to an artifact."""
    for kind in kinds:
        cells = {
            number: cell for number, cell in fort.items.free[kind].items() if not fort.items[number].name
        }
        if number := fort.ground.nearest(dwarf.cell, cells):
            return fort.items[number]
    return None


@job_kind(Dress, "dressing", (fetch, go_there, work(30)), yields_to_needs=True)
def dress(fort: Fort, dwarf: Creature, job: Dress) -> None:
    wardrobe = fort.colony.industries.wardrobes.setdefault(dwarf.id, {})
    for item in use_up(fort, job):
        facts = fort.raws.items[item.kind]
        usual_days = facts.lasts * fort.raws.all_materials[item.material].lasts / 100
        days = round(usual_days * (1 + LONGER_A_QUALITY * item.quality))
        wardrobe[facts.worn] = Garment(item, fort.world.now + days * DAY if days else 0)
    forget(dwarf, RAGGED)
    post(fort, ClothesFelt(dwarf, [NEW_CLOTHES()]))


@reacts(Died, on=Fort)
def leave_jewellery(fort: Fort, event: Died) -> None:
    """The dead are buried in their clothes, but what lasts for ever returns to the fortress."""
    fort.colony.industries.diets.pop(event.victim.id, None)
    for garment in fort.colony.industries.wardrobes.pop(event.victim.id, {}).values():
        if garment.item and not garment.until:
            fort.items.put(fort.stock.acquire(fort.items.admit(garment.item), "brought"), event.victim.cell)


@standing_alert
def clothes_wearing_out(fort: Fort) -> Iterator[Alert]:
    wardrobes = fort.colony.industries.wardrobes
    shabby = [
        (_is_worn_out(fort, garment), dwarf.id)
        for dwarf in fort.dwarves.values()
        for place, garment in wardrobes.get(dwarf.id, {}).items()
        if place in NEEDED and _is_threadbare(fort, garment)
    ]
    if ragged := {number for is_worn_out, number in shabby if is_worn_out}:
        yield Alert(f"{len(ragged)} in rags", fort.dwarves[min(ragged)].cell, Severity.WARNING, ADVICE)
    elif threadbare := {number for _, number in shabby}:
        yield Alert(
            f"{len(threadbare)} threadbare", fort.dwarves[min(threadbare)].cell, Severity.NOTICE, ADVICE
        )
