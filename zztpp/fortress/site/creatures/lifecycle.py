"""How a creature leaves a site, alive or dead."""

from __future__ import annotations

from dataclasses import dataclass, field

from zztpp.fortress import bodies
from zztpp.fortress.prose import a, counted, listed
from zztpp.fortress.site.entities import Creature, Wounding
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import TURNING_POINT, Cause, Level
from zztpp.fortress.site.people import Person, word_for
from zztpp.fortress.site.scene import Scene

from .obituary import write_death
from .tactics import LIFELESS

PLAYED_SIDES = ("colony", "hero")
MOST_MOURNERS_NAMED = 2
FRIEND = "friend"


@dataclass
class Died(Event):
    weight, quiet_days = TURNING_POINT, 2
    victim: Creature
    killer: Creature | None
    died_of: str
    slain_by: str = ""
    """Who or what gave the wound, if it died of one. The killer may be dead or gone by now."""
    mourners: list[Person] = field(default_factory=list)

    def announcement(self, scene: Scene) -> Announcement:
        victim, name = self.victim, scene.name_of(self.victim)
        if victim.id not in scene.people or not self.slain_by:
            text = f"{name} has died of {self.died_of}."
        else:
            text = f"{name} has been killed by {self.slain_by}."
        level: Level = "alert" if victim.side in PLAYED_SIDES else "detail"
        return Announcement(text + self._who_mourns(scene), victim.cell, level)

    def _who_mourns(self, scene: Scene) -> str:
        if not self.mourners:
            return ""
        dead = scene.people[self.victim.id]
        their = "her" if dead.female else "his"
        names = [
            f"{their} {word_for(dead.ties[mourner.id], mourner)} {scene.name_of(mourner)}"
            for mourner in self.mourners[:MOST_MOURNERS_NAMED]
        ]
        if others := len(self.mourners[MOST_MOURNERS_NAMED:]):
            names.append(counted(others, "other"))
        return f" {'She' if dead.female else 'He'} is mourned by {listed(names)}."

    def write_legend(self, scene: Scene) -> None:
        write_death(scene, self.victim, self.died_of, self.killer)


def introduce(scene: Scene, creature: Creature) -> str:
    """Name a creature for someone who has not met it: "the goblin Snodub", "a wolf", or a dwarf's name."""
    if creature.id in scene.people:
        return scene.name_of(creature)
    return f"the {creature.species} {scene.name_of(creature)}" if creature.name else a(creature.species)


def _mourners(scene: Scene, dead: Person) -> list[Person]:
    """List those here who were dear to the dead and loved them back: family first, then the fondest."""
    related = (scene.people[other] for other, tie in dead.ties.items() if tie.relation)
    fondness = [
        (tie.warmth, other)
        for other in related
        if other.id in scene.creatures and (tie := other.ties.get(dead.id)) and tie.warmth > 0
    ]
    fondness.sort(key=lambda pair: (dead.ties[pair[1].id].relation == FRIEND, -pair[0]))
    return [other for _, other in fondness]


def die_of_wounds(scene: Scene, creature: Creature, died_of: str) -> None:
    """End a life, and blame the blow that last wounded it."""
    wounding = creature.wounding or Wounding("", None)
    kill(scene, creature, died_of, wounding.event, wounding.by)


def kill(
    scene: Scene, creature: Creature, died_of: str, cause: Cause | None = None, slain_by: str = ""
) -> None:
    """End a life, leaving a corpse and whatever it carried. `cause` is the event that led to it."""
    if lifeless := LIFELESS.get(creature.tactic):
        lifeless.destroyed(scene, creature, died_of, cause)
        return
    death = Died(creature, scene.creatures.get(creature.attacker), died_of, slain_by, cause=cause)
    if person := scene.people.get(creature.id):
        person.alive, person.left = False, scene.world.now
        death.mourners = _mourners(scene, person)
    post(scene, death)
    for item in scene.items.carried_by(creature):
        scene.items.drop(creature, item)
    label = f"corpse of {scene.name_of(creature)}" if creature.name else f"{creature.species} corpse"
    corpse = scene.items.new("corpse", "bone", label=label, mourned=creature.side in PLAYED_SIDES)
    corpse.species = creature.species
    scene.items.put(corpse, creature.cell)
    remove(scene, creature)


def remove(scene: Scene, creature: Creature) -> None:
    """Take a creature off the map, with what it carries. A figure of history keeps its scars."""
    history = scene.world.history
    for item in scene.items.carried_by(creature):
        scene.items.destroy(item)
        if item.treasure is not None:
            history.treasures[item.treasure].site = creature.home
    if figure := scene.figure_of(creature):
        figure.away = False
        if figure.death is None and (bodies.wounds(creature.parts) or figure.id in history.bodies):
            history.bodies[figure.id] = creature.parts
    scene.creatures.discard(creature)
