"""Taking a creature captive, and letting it go. A captive stays on the map, bound, on a side of its own."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE, Cause
from zztpp.fortress.site.scene import Scene

from .ai import edge_cell, go_home
from .lifecycle import introduce
from .tactics import LIFELESS, tactic

RESTING_TURNS = 20


@dataclass
class Captured(Event):
    topic, weight = "threat", ROUTINE
    captive: Creature
    captor: Creature | None
    """Whom it yielded to. With none, a cage has caught it."""

    def announcement(self, scene: Scene) -> Announcement:
        how = f"has yielded to {scene.name_of(self.captor)}" if self.captor else "is caught in a cage"
        return Announcement(f"{introduce(scene, self.captive)} {how}.", self.captive.cell)

    def together(self, scene: Scene) -> str:
        return "{count} prisoners have been taken."


@tactic("captive", "a prisoner")
def stay_bound(scene: Scene, captive: Creature) -> bool:
    captive.attacker = 0
    scene.creatures.wait(captive, RESTING_TURNS)
    return True


def can_be_held(scene: Scene, creature: Creature) -> bool:
    """Only foes and wild beasts are taken, and none that is too big for a cage."""
    is_small_enough = (
        scene.raws.creatures[creature.species].size <= scene.raws.tuning.military.largest_captive
    )
    return creature.side in ("foe", "wild") and is_small_enough and creature.tactic not in LIFELESS


def capture(
    scene: Scene, creature: Creature, cell: int, cause: Cause | None = None, captor: Creature | None = None
) -> bool:
    """Bind a creature on a cell, and strip it of what it carries. Returns False if it cannot be held."""
    if not can_be_held(scene, creature):
        return False
    scene.creatures.move(creature, cell)
    for item in scene.items.carried_by(creature):
        scene.items.drop(creature, item)
    scene.creatures.change_side(creature, "captive")
    creature.tactic, creature.aim, creature.path = stay_bound.name, 0, []
    creature.unseen = False
    creature.attacker = creature.bleeding = creature.leaves = 0
    post(scene, Captured(creature, captor, cause=cause or creature.arrival))
    return True


def unbind(scene: Scene, captive: Creature, is_hostile: bool) -> None:
    """Let a captive make for the edge of the map. One that is hostile fights whoever bars its way."""
    is_beast = scene.raws.creatures[captive.species].role in ("wild", "cave")
    scene.creatures.change_side(captive, "guest" if not is_hostile else "wild" if is_beast else "foe")
    captive.tactic, captive.errand = "" if is_hostile else walk_free.name, ""
    captive.leaves, captive.post = scene.world.now - 1, edge_cell(scene, captive.cell) or captive.post


@tactic("freed", "going home, a prisoner no longer")
def walk_free(scene: Scene, freed: Creature) -> bool:
    go_home(scene, freed)
    return True
