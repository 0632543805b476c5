"""What happens in an adventurer's fights, beyond blows and bolts."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from zztpp.fortress.site.creatures.lifecycle import introduce
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event
from zztpp.fortress.site.log import MAJOR, ROUTINE
from zztpp.fortress.site.scene import Scene

Fate = Literal["robbed", "ransomed", "spared"]


@dataclass
class Moved(Event):
    """A fighter has made a move that wounds nobody. Each kind gives its sentence."""

    topic = "threat"
    fighter: Creature
    sentence: str
    """`{who}` stands for the fighter, `{whom}` for the other, and `{what}` for the thing."""
    other: Creature | None = None
    thing: str = ""

    def announcement(self, scene: Scene) -> Announcement:
        whom = scene.name_of(self.other) if self.other else ""
        text = self.sentence.format(who=scene.name_of(self.fighter), whom=whom, what=self.thing)
        return Announcement(text, self.fighter.cell, "detail")


class WoundUp(Moved):
    pass


class Stumbled(Moved):
    pass


class Wrestled(Moved):
    pass


class Threw(Moved):
    pass


class Spotted(Moved):
    pass


class LostHeart(Moved):
    pass


class CalledForHelp(Moved):
    pass


@dataclass
class Yielded(Event):
    topic = "threat"
    creature: Creature

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"{scene.name_of(self.creature)} yields, and begs for mercy.", 0, "detail")


@dataclass
class Spared(Event):
    topic, weight = "threat", ROUTINE
    creature: Creature

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"You spare {introduce(scene, self.creature)}.", self.creature.cell)


@dataclass
class SlewYielded(Event):
    topic = "threat"
    creature: Creature

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"You kill {introduce(scene, self.creature)}, who had yielded.", self.creature.cell
        )


@dataclass
class HeroYielded(Event):
    topic, weight = "threat", MAJOR
    to: Creature
    fate: Fate
    outcome: str
    """What it has cost, as a sentence."""

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"You yield to {introduce(scene, self.to)}. {self.outcome}", self.to.cell)
