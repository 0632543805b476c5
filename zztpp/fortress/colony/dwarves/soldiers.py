"""What dwarves do about enemies, and how the drafted arm themselves and train."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.people.courage import dares_to_fight
from zztpp.fortress.colony.people.traits import COWARD, has_trait
from zztpp.fortress.colony.rooms.benefits import training_place, worth_of_drill
from zztpp.fortress.colony.society.family.childhood import run_from
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import nearest_item
from zztpp.fortress.colony.work.table import is_emergency, job_kind
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.fighting import force_of, weapon_of
from zztpp.fortress.site.creatures.outfits import weapon_kinds
from zztpp.fortress.site.entities import Creature, Item, settler

FRIGHT, SOLDIERS_SIGHT = 5, 16
"""How near an enemy comes before a civilian, and a soldier, takes notice."""
ARMOUR = ("mail", "helm")


class Equip(Job, tag="equip"):
    pass


class Train(Job, tag="train"):
    pass


def face_danger(fort: Fort, dwarf: Creature) -> bool:
    """Fight or flee the nearest enemy. Returns whether that took the dwarf's turn."""
    if not (enemy := _nearest_enemy(fort, dwarf)):
        return False
    if dwarf.id in fort.colony.society.children:
        return run_from(fort, dwarf, enemy)
    is_caught = ai.apart(dwarf, enemy) <= 1
    if job := fort.jobs.of_worker(dwarf):
        if is_emergency(job) and not is_caught:
            return False
        fort.jobs.release(job, f"interrupted by {fort.name_of(enemy)}")
    if not ((is_caught or dares_to_fight(fort, dwarf, enemy)) and ai.strike_or_chase(fort, dwarf, enemy)):
        ai.flee(fort, dwarf, enemy)
    return True


def _nearest_enemy(fort: Fort, dwarf: Creature) -> Creature | None:
    """A beast is an enemy to whoever it has attacked; and to soldiers, if it is fierce."""
    drafted, sides = settler(dwarf).drafted, fort.creatures.sides
    sight = FRIGHT if not drafted else ai.RAID_SIGHT if fort.colony.charge else SOLDIERS_SIGHT
    if drafted and has_trait(fort, dwarf, COWARD):
        sight = 2 * FRIGHT
    beasts = (
        beast
        for beast in sides["wild"].values()
        if beast.id == dwarf.attacker or (drafted and fort.raws.creatures[beast.species].temper == "fierce")
    )
    return ai.closest(fort, dwarf, sides["foe"].values(), sight) or ai.closest(fort, dwarf, beasts, FRIGHT)


def fetch_better_gear(fort: Fort, soldier: Creature) -> bool:
    """Send a soldier for a stronger weapon, or else for armour. Returns whether there is any."""
    worn = {item.kind for item in fort.items.carried_by(soldier)}
    lacking = [kind for kind in ARMOUR if kind not in worn]
    if gear := _stronger_weapon(fort, soldier) or nearest_item(fort, soldier, *lacking):
        fort.jobs.begin(Equip(), soldier, [gear])
    return gear is not None


def _stronger_weapon(fort: Fort, soldier: Creature) -> Item | None:
    held = weapon_of(fort, soldier)
    nearest = filter(None, (nearest_item(fort, soldier, kind) for kind in weapon_kinds(fort.raws)))
    stronger = [weapon for weapon in nearest if not held or force_of(fort, weapon) > force_of(fort, held)]
    return max(reversed(stronger), key=lambda weapon: force_of(fort, weapon), default=None)


def start_training(fort: Fort, soldier: Creature) -> None:
    """Soldiers train in the barracks or at the meeting place, or where they are if they cannot get there."""
    place, components = training_place(fort, soldier) or fort.colony.meeting, fort.ground.components
    fort.jobs.begin(Train(cell=place if components[place] == components[soldier.cell] else 0), soldier)


@job_kind(Equip, "fetching gear", (fetch,))
def keep_gear(fort: Fort, soldier: Creature, job: Equip) -> None:
    for number in job.items:
        fort.items[number].job = 0
    job.items = []


@job_kind(Train, "training", (go_there, work(600)), yields_to_needs=True)
def train(fort: Fort, soldier: Creature, job: Train) -> None:
    soldier.practise("fighting", worth_of_drill(fort, soldier))
