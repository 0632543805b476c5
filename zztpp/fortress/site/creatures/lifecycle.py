"""How a creature leaves a site, alive or dead."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress import bodies
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.scene import Scene

from .obituary import write_death

PLAYED_SIDES = ("colony", "hero")


@dataclass
class Died(Event):
    victim: Creature
    killer: Creature | None
    died_of: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.victim)} has died of {self.died_of}."
        return Announcement(text, self.victim.cell, "alert" if self.victim.side in PLAYED_SIDES else "detail")

    def write_legend(self, scene: Scene) -> None:
        write_death(scene, self.victim, self.died_of, self.killer)


def kill(scene: Scene, creature: Creature, died_of: str, cause: Cause | None = None) -> None:
    """End a life, leaving a corpse and whatever it carried. `cause` is the event that led to it."""
    if person := scene.people.get(creature.id):
        person.alive, person.left = False, scene.world.now
    post(scene, Died(creature, scene.creatures.get(creature.attacker), died_of, cause=cause))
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
