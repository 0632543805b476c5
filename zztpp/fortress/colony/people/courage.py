"""Who stands and fights, and who runs: by duty and arms, and then by traits and old fears."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.society.relations import warm
from zztpp.fortress.prose import a
from zztpp.fortress.site.creatures import ai, healing
from zztpp.fortress.site.creatures.fighting import weapon_of
from zztpp.fortress.site.creatures.lifecycle import Died, introduce
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import from_history
from zztpp.fortress.site.people import is_child
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import ThoughtKind, thought_kind

from .pasts import fear_of, hatred_of
from .traits import BRAVE, COWARD, has_trait

SMALL_ENEMY = 20
"""Kilograms."""
RETOLD_DAYS = 28
"""The same dwarf's flight or stand is not told again for so long."""
IN_VIEW, SCORN, ADMIRATION = 12, -15, 10
ASHAMED = thought_kind("ashamed", "is ashamed of having run", -12, "being dismissed from the draft")
STOOD_FIRM = thought_kind("stood firm", "is proud of having stood firm", 10)
SCORE_SETTLED = thought_kind("score settled", "was glad to hear of the death of {}", 10)


@dataclass
class Deserted(Event):
    topic, quiet_days = "threat", 7
    soldier: Creature
    enemy: Creature
    why: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.soldier)}, {self.why}, has run from {introduce(scene, self.enemy)}."
        return Announcement(text, self.soldier.cell, advice="Draft someone steadier.")

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.soldier, ASHAMED()


@dataclass
class StoodFirm(Event):
    topic, quiet_days = "threat", 7
    dwarf: Creature
    enemy: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dwarf)} has bravely turned on {introduce(scene, self.enemy)}, unarmed."
        return Announcement(text, self.dwarf.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.dwarf, STOOD_FIRM()


@dataclass
class ScoreSettled(Event):
    """One of a race that some dwarves hate has been killed."""

    victim: Creature

    def thoughts(self, scene: Scene) -> Feelings:
        for dwarf in scene.creatures.sides["colony"].values():
            if hatred_of(scene.people[dwarf.id], self.victim.species):
                yield dwarf, SCORE_SETTLED(a(self.victim.species))


def dares_to_fight(fort: Fort, dwarf: Creature, enemy: Creature) -> bool:
    """Decide whether a dwarf who could run fights instead. A soldier's flight and a brave stand are told."""
    person, is_drafted = fort.people[dwarf.id], settler(dwarf).drafted
    if is_child(fort.world, person):
        return False
    fear = fear_of(person, enemy.species)
    if fear or has_trait(fort, dwarf, COWARD):
        if is_drafted and not _was_told(fort, dwarf, ASHAMED):
            why = (
                f"who has feared {fort.raws.plural(enemy.species)} for years" if fear else "a coward at heart"
            )
            flight = Deserted(dwarf, enemy, why, cause=from_history(fear.event) if fear else enemy.arrival)
            _tell(fort, dwarf, flight, SCORN, "a flight from the enemy")
        return False
    is_easy_prey = enemy.errand == "steal" or fort.raws.creatures[enemy.species].size < SMALL_ENEMY
    if is_drafted or is_easy_prey or weapon_of(fort, dwarf):
        return True
    stands = has_trait(fort, dwarf, BRAVE) and not healing.needs_rest(dwarf)
    if stands and not _was_told(fort, dwarf, STOOD_FIRM):
        _tell(fort, dwarf, StoodFirm(dwarf, enemy, cause=enemy.arrival), ADMIRATION, "a brave stand")
    return stands


def _was_told(fort: Fort, dwarf: Creature, feeling: ThoughtKind) -> bool:
    lately = fort.world.now - RETOLD_DAYS * DAY
    return any(
        thought.kind == feeling.name and thought.moment > lately for thought in settler(dwarf).thoughts
    )


def _tell(fort: Fort, dwarf: Creature, event: Event, regard: int, why: str) -> None:
    """Those who see it think the better or the worse of the dwarf."""
    told = post(fort, event)
    for witness in list(fort.dwarves.values()):
        if ai.apart(witness, dwarf) <= IN_VIEW and not has_trait(fort, witness, COWARD):
            warm(fort, witness, dwarf, regard, told, why)


@reacts(Died, on=Fort)
def settle_old_scores(fort: Fort, event: Died) -> None:
    if event.victim.side == "foe":
        post(fort, ScoreSettled(event.victim, cause=event.id))
