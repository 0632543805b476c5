"""Grief for the dead."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Event, Feelings, post, reacts
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .relations import FRIEND, relation

LOST_A_FRIEND = thought_kind("lost a friend", "has lost a friend, {}", -40)
SADDENED_BY_DEATH = thought_kind("saddened by a death", "was saddened by the death of {}", -12)


@dataclass
class Mourned(Event):
    dead: Creature

    def thoughts(self, scene: Scene) -> Feelings:
        for dwarf in scene.creatures.sides["colony"].values():
            if dwarf is not self.dead:
                grief = LOST_A_FRIEND if relation(scene, dwarf, self.dead) == FRIEND else SADDENED_BY_DEATH
                yield dwarf, grief(scene.name_of(self.dead))


@reacts(Died, on=Fort)
def mourn(fort: Fort, event: Died) -> None:
    if event.victim.settler:
        post(fort, Mourned(event.victim, cause=event.id))
