"""What flames do to a creature."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.bodies import Part, State
from zztpp.fortress.site.creatures.lifecycle import die_of_wounds
from zztpp.fortress.site.entities import Creature, Wounding
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.map.terrain import FULL
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

WAS_BURNT = thought_kind("burnt", "was caught in the flames", -15, "time, and a nurse")
WOUNDING_HEAT = 60
"""Less than this leaves no wound."""


@dataclass
class Burnt(Event):
    topic = "threat"
    victim: Creature
    part: Part
    by: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{self.by} burns {scene.name_of(self.victim)} on the {self.part.name}."
        return Announcement(text, self.victim.cell, "detail")

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.victim, WAS_BURNT()


def is_fireproof(scene: Scene, creature: Creature) -> bool:
    return scene.raws.creatures[creature.species].role == "dragon"


def _share_let_through(scene: Scene, creature: Creature, part: Part) -> float:
    """Water keeps off all heat. Armour that does not melt keeps off as many percent as it is hard."""
    if is_fireproof(scene, creature) or 0 < scene.ground.fluid[creature.cell] <= FULL:
        return 0
    if scene.fires.damp.get(creature.cell, 0) > scene.world.now:
        return 0
    worn = (
        scene.raws.all_materials[item.material]
        for item in scene.items.carried_by(creature)
        if not item.job and part.name.endswith(scene.raws.items[item.kind].covers)
    )
    return 1 - max((material.hardness for material in worn if material.fireproof), default=0) / 100


def scorch(scene: Scene, creature: Creature, heat: int, by: str, cause: Cause | None) -> None:
    """Burn a creature. `heat` is the blood that it costs one who has no armour, of ALL_BLOOD."""
    outer = [part for part in creature.parts if not part.inner and part.state != State.MISSING]
    part = scene.dice.weighted(outer, [part.size for part in outer])
    heat = round(heat * _share_let_through(scene, creature, creature.parts[0]))
    if not heat:
        return
    creature.blood -= heat
    creature.wounding = Wounding(by, post(scene, Burnt(creature, part, by, cause=cause)))
    if heat >= WOUNDING_HEAT:
        part.state, part.open, part.tended, part.mended = max(part.state, State.CUT), True, False, 0.0
    if creature.blood <= 0:
        die_of_wounds(scene, creature, "burns")
