"""Each day's reckoning of how every dwarf fares, and the tantrums that misery leads to."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.fighting import attack
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.creatures.nourishment import fatal_need
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import MISERABLE, mood, thought_kind

from .friendship import chat_by_chance
from .inspiration import follow_inspiration
from .troubles import notice_troubles

TANTRUM_CHANCE, STRIKING_DISTANCE = 0.2, 2
LET_OFF_STEAM = thought_kind("let off steam", "let off steam", 15)
SAW_A_TANTRUM = thought_kind("saw a tantrum", "was upset by {}'s tantrum", -12)
WAS_BEATEN = thought_kind("beaten", "was beaten by {}", -15)


@dataclass
class Tantrum(Event):
    dwarf: Creature
    witnesses: list[Creature]
    victim: Creature | None

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"{scene.name_of(self.dwarf)} is throwing a tantrum!", self.dwarf.cell, "alert")

    def thoughts(self, scene: Scene) -> Feelings:
        name = scene.name_of(self.dwarf)
        yield self.dwarf, LET_OFF_STEAM()
        for witness in self.witnesses:
            yield witness, SAW_A_TANTRUM(name)
        if self.victim:
            yield self.victim, WAS_BEATEN(name)


@dataclass
class Smashed(Event):
    vandal: Creature
    item: Item

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"{scene.name_of(self.vandal)} smashes the {scene.describe(self.item)}.", self.vandal.cell
        )


@every(DAY, at=DAWN + 6 * HOUR)
def update_moods(fort: Fort) -> None:
    for dwarf in list(fort.dwarves.values()):
        if dwarf.id not in fort.creatures:  # It has just died in another's tantrum.
            continue
        if need := fatal_need(fort.world, dwarf):
            dwarf.attacker = 0
            kill(fort, dwarf, need)
            continue
        notice_troubles(fort, dwarf)
        chat_by_chance(fort, dwarf)
        spirits = mood(fort.world, dwarf)
        if spirits <= MISERABLE and fort.dice.chance(TANTRUM_CHANCE):
            throw_tantrum(fort, dwarf)
        else:
            follow_inspiration(fort, dwarf, spirits)


def throw_tantrum(fort: Fort, dwarf: Creature) -> None:
    """The dwarf smashes something that lies at its feet, and strikes whoever is nearest."""
    others = (other for other in fort.dwarves.values() if other is not dwarf)
    witnesses = [other for other in others if ai.apart(dwarf, other) <= ai.SIGHT]
    victim = ai.closest(fort, dwarf, witnesses, STRIKING_DISTANCE)
    tantrum = post(fort, Tantrum(dwarf, witnesses, victim))
    fort.jobs.interrupt(dwarf, "a tantrum")
    if breakable := [item for item in fort.items.lying.get(dwarf.cell, ()) if item.owned and not item.name]:
        post(fort, Smashed(dwarf, breakable[0], cause=tantrum))
        fort.items.destroy(breakable[0])
    if victim:
        attack(fort, dwarf, victim, armed=False, cause=tantrum)
