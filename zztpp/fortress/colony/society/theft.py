"""What greedy dwarves steal from the stores, and how they are found out."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.events import Announcement, Event, Feelings
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

SHAMED = thought_kind("shamed", "was shamed as a thief", -12)
ROBBED = thought_kind("robbed", "had their work stolen by {}", -8)


@dataclass
class TheftFoundOut(Event):
    """The item is back in the stores by the time that this is posted."""

    thief: Creature
    item: Item
    finder: Creature
    victim: Creature
    """Whoever made the item; or the finder, if its maker is not here."""

    def announcement(self, scene: Scene) -> Announcement:
        name = scene.name_of
        text = f"{name(self.finder)} has caught {name(self.thief)} with a stolen {self.item.product}"
        maker = "" if self.victim is self.finder else f", the work of {name(self.victim)}"
        return Announcement(f"{text}{maker}.", self.thief.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.thief, SHAMED()
        if self.victim is not self.finder:
            yield self.victim, ROBBED(scene.name_of(self.thief))
