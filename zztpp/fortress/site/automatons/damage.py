"""What blows do to an automaton. It does not bleed or heal: it is dented, and at last it breaks."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.site.creatures.lifecycle import introduce
from zztpp.fortress.site.creatures.tactics import LIFELESS, Lifeless
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.crowd import apart

from .language import SHOT, TOUCH
from .stands import CLOCKWORK, called, discard_body
from .turns import tell

WRECK, USUAL_METAL = "wreck", "iron"
LEAST_DENT = 2
"""Even a fist tells in the end, so that no automaton holds a corridor for ever."""


@dataclass
class AutomatonDented(Event):
    topic = "threat"
    attacker: Creature | str
    body: Creature

    def announcement(self, scene: Scene) -> Announcement:
        attacker = self.attacker if isinstance(self.attacker, str) else scene.name_of(self.attacker)
        return Announcement(
            f"{attacker} dents {called(scene.buildings[self.body.aim])}.", self.body.cell, "detail"
        )


@dataclass
class AutomatonBroken(Event):
    topic = "threat"
    body: Creature
    by: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{called(scene.buildings[self.body.aim])} has been broken by {self.by}."
        return Announcement(text, self.body.cell)

    def together(self, scene: Scene) -> str:
        return "{count} automatons have been broken."


def metal_of(scene: Scene, stand: Building) -> str:
    return stand.pieces[0].material if stand.pieces else USUAL_METAL


def dent(scene: Scene, attacker: Creature | str, body: Creature, force: float, cause: Cause | None) -> None:
    stand, tuning = scene.buildings[body.aim], scene.raws.tuning.automatons
    stopped = scene.raws.all_materials[metal_of(scene, stand)].hardness * tuning.metal_stops
    stand.state.damage += max(int(force * scene.dice.between(50, 130) - stopped) // 100, LEAST_DENT)
    dented = post(scene, AutomatonDented(attacker, body, cause=cause))
    if stand.state.damage >= tuning.toughness:
        wreck(
            scene,
            body,
            attacker if isinstance(attacker, str) else introduce(scene, attacker),
            cause or dented,
        )
    else:
        is_at_hand = isinstance(attacker, Creature) and apart(attacker, body) <= 1
        tell(stand.state, TOUCH if is_at_hand else SHOT)


def wreck(scene: Scene, body: Creature, by: str, cause: Cause | None) -> None:
    """Leave a wreck in place of the body. The stand keeps the program, for when it is mended."""
    stand = scene.buildings[body.aim]
    post(scene, AutomatonBroken(body, by, cause=cause))
    stand.state.body, stand.state.broken = 0, True
    if WRECK in scene.raws.items:
        scene.items.put(scene.items.new(WRECK, metal_of(scene, stand)), body.cell)
    discard_body(scene, body)


LIFELESS[CLOCKWORK] = Lifeless(dent, wreck)
