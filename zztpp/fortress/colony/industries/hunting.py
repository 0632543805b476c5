"""Hunters' lodges, and the hunt."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress import bodies
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import BuildingJob
from zztpp.fortress.colony.livestock.slaughter import GAME, butcher_where_it_fell, can_butcher
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.work.steps import fetch, work
from zztpp.fortress.colony.work.supplies import gather
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.prose import a
from zztpp.fortress.site.buildings.behaviours import described
from zztpp.fortress.site.buildings.kinds import BUILDINGS, building_kind
from zztpp.fortress.site.creatures.ai import apart
from zztpp.fortress.site.creatures.shooting import BOLT, CROSSBOW, line_of_fire
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map.terrain import OUTSIDE
from zztpp.fortress.site.scene import Scene

LODGE = BUILDINGS.declare("lodge", one_at_a_time=True)
SHOOTING, SPEARING = [CROSSBOW, BOLT], ["spear"]
SHOT_RANGE, CLOSE_RANGE = 8, 2
ODDS, ODDS_A_LEVEL, BEST_ODDS = 0.6, 0.04, 0.95
LONGEST_STALK = 150
"""In turns. A hunter gives up on an animal that keeps ahead for so long."""


class Hunt(BuildingJob, tag="hunt", kw_only=True):
    quarry: int
    turns: int = 0


@dataclass
class Hunted(Event):
    topic, weight = "work", ROUTINE
    hunter: Creature
    quarry: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.hunter)} has brought down {a(self.quarry.species)}."
        is_a_danger = scene.raws.creatures[self.quarry.species].temper == "fierce"
        return Announcement(text, self.quarry.cell, "news" if is_a_danger else "detail")


def _best_arms(fort: Fort, lodge: Building) -> list[str]:
    choices = (takes for takes in (SHOOTING, SPEARING) if all(kind in fort.raws.items for kind in takes))
    return next((takes for takes in choices if not isinstance(gather(fort, lodge.cell, takes), str)), [])


def _is_fair_game(fort: Fort, animal: Creature, arms: list[str], needs_meat: bool) -> bool:
    """A crossbow takes anything, a spear whatever is not fierce and cannot fly, and bare hands small game."""
    species = fort.raws.creatures[animal.species]
    if animal.unseen or species.role != "wild" or not fort.ground.marks[animal.cell] & OUTSIDE:
        return False
    if species.temper == "fierce":
        return arms == SHOOTING
    if not needs_meat or species.alignment == "good":
        return False
    is_small = species.size <= fort.raws.tuning.industries.small_game and species.temper == "timid"
    return arms == SHOOTING or (not bodies.can_fly(animal.parts) and (bool(arms) or is_small))


def _choose_quarry(fort: Fort, lodge: Building, arms: list[str]) -> Creature | str:
    """Return the nearest animal that can be hunted, or else say why there is none."""
    stock, tuning = fort.stock, fort.raws.tuning.industries
    has_butcher = can_butcher(fort)
    needs_meat = (
        has_butcher and not stock["carcass"] and len(stock["meat"]) < tuning.meat_a_dwarf * len(fort.dwarves)
    )
    taken = {job.quarry for job in fort.jobs.of_kind(Hunt)}
    wild = [animal for animal in fort.creatures.sides["wild"].values() if animal.id not in taken]
    cells = {animal.id: animal.cell for animal in wild if _is_fair_game(fort, animal, arms, needs_meat)}
    if number := fort.ground.nearest(lodge.cell, cells):
        return fort.creatures[number]
    if not needs_meat:
        return "there is meat enough" if has_butcher else "it needs a butcher"
    return (
        "big game needs a spear, or a crossbow and bolts" if wild and not arms else "there is no game about"
    )


@every(DAY)
def call_hunters(fort: Fort) -> None:
    """A hunt that nobody has begun is planned afresh each day, since its quarry has moved."""
    if building_kind(fort.raws, LODGE.name) is not LODGE or "hunting" not in fort.raws.labours:
        return
    for job in fort.jobs.of_kind(Hunt):
        if not job.worker:
            fort.jobs.end(job)
    for lodge in (lodge for lodge in fort.buildings.built(LODGE.name) if not lodge.job):
        arms = _best_arms(fort, lodge)
        if not isinstance(quarry := _choose_quarry(fort, lodge, arms), str):
            hunt = Hunt(cell=quarry.cell, building=lodge.id, quarry=quarry.id, takes=arms)
            lodge.job = fort.jobs.add(hunt).id


@described(LODGE.id)
def describe_lodge(scene: Scene, lodge: Building) -> str:
    if not isinstance(scene, Fort) or not lodge.built:
        return "hunters' lodge"
    state = "" if lodge.job else _choose_quarry(scene, lodge, _best_arms(scene, lodge))
    return f"hunters' lodge ({state if state and isinstance(state, str) else 'a hunt is on'})"


def _stalk(fort: Fort, hunter: Creature, job: Hunt) -> bool:
    """The step of getting within range. Once there, the hunter takes aim and no longer follows."""
    quarry = fort.creatures.sides["wild"].get(job.quarry)
    if not quarry or job.turns > LONGEST_STALK:
        fort.jobs.end(job)
        return False
    far = apart(hunter, quarry)
    has_a_shot = job.takes == SHOOTING and far <= SHOT_RANGE and line_of_fire(fort, hunter.cell, quarry.cell)
    if job.progress or far <= CLOSE_RANGE or has_a_shot:
        return True
    job.turns += 1
    if not hunter.path or fort.ground.distance(job.cell, quarry.cell) > far // 2:
        job.cell = quarry.cell
    move = fort.creatures.stride if far > 2 * SHOT_RANGE else fort.creatures.walk
    if not move(hunter, job.cell):
        fort.jobs.end(job)
    return False


@job_kind(Hunt, "hunting", (fetch, _stalk, work(20)), labour="hunting", urgency=Urgency.FARMING)
def hunt(fort: Fort, hunter: Creature, job: Hunt) -> None:
    """An animal that is missed runs, or turns on the hunter."""
    quarry = fort.creatures[job.quarry]
    if job.takes == SHOOTING:
        _spend_a_bolt(fort, job)
    quarry.attacker, quarry.thinks_at = hunter.id, 0
    if fort.dice.chance(min(ODDS + ODDS_A_LEVEL * hunter.skill("hunting"), BEST_ODDS)):
        told = post(fort, Hunted(hunter, quarry, cause=quarry.arrival))
        butcher_where_it_fell(fort, quarry, GAME, "a hunter's blow", told)


def _spend_a_bolt(fort: Fort, job: Hunt) -> None:
    """The last bolt of a bundle is always found again."""
    bundle = fort.items[job.items[-1]]
    bundle.wear = min(bundle.wear + 1, fort.raws.tuning.military.bolts_a_bundle - 1)
