"""Artifacts: the named works that strange moods give."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.events import Announcement, Event, Feelings
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

MADE_AN_ARTIFACT = thought_kind("masterwork", "made an artifact", 60)


@dataclass
class ArtifactMade(Event):
    topic = "work"
    crafter: Creature
    artifact: Item

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.crafter)} has made {scene.describe(self.artifact)}!"
        return Announcement(text, self.crafter.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.crafter, MADE_AN_ARTIFACT()
