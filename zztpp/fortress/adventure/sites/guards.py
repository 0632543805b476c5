"""How the dwellers of a site sleep, lurk and keep shop, and what rouses them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.tactics import tactic
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.scene import Scene

IDLE_TURNS = 4


@dataclass
class Woke(Event):
    topic = "threat"
    sleeper: Creature

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"{scene.name_of(self.sleeper)} stirs, and wakes.", self.sleeper.cell, "detail")


def _stays_put(scene: Scene, creature: Creature, is_roused: bool) -> bool:
    if is_roused or creature.attacker:
        creature.tactic = ""
    else:
        scene.creatures.wait(creature, 0)
    return True


def _intruder_within(scene: Scene, creature: Creature, tiles: int) -> Creature | None:
    near = (one for one in scene.creatures.sides["hero"].values() if one.z == creature.z)
    return next((one for one in near if ai.apart(creature, one) <= tiles), None)


@tactic("asleep", "asleep")
def asleep(scene: Scene, sleeper: Creature) -> bool:
    """Footsteps close by may wake it. One who sneaks is heard far less often."""
    tuning = scene.raws.tuning.road.sites
    is_dragon = scene.raws.creatures[sleeper.species].role == "dragon"
    intruder = _intruder_within(scene, sleeper, tuning.dragons_hear if is_dragon else tuning.sleepers_hear)
    percent = 0 if not intruder else tuning.waking_sneaked if intruder.unseen else tuning.waking
    if wakes := bool(percent) and scene.dice.chance(percent / 100):
        post(scene, Woke(sleeper))
    return _stays_put(scene, sleeper, wakes)


@tactic("lurking", "lying in wait")
def lurking(scene: Scene, beast: Creature) -> bool:
    return _stays_put(scene, beast, bool(_intruder_within(scene, beast, 2)))


@tactic("entombed", "dead, for now")
def entombed(scene: Scene, corpse: Creature) -> bool:
    return _stays_put(scene, corpse, False)


@tactic("keeping shop", "open for business")
def keeping_shop(scene: Scene, keeper: Creature) -> bool:
    """It keeps to its counter, unless there is trouble."""
    if keeper.side != "guest" or keeper.attacker or ai.nearest_of(scene, keeper, ai.FOES, ai.BEAST_SIGHT):
        return False
    if keeper.cell == keeper.post or not scene.creatures.walk(keeper, keeper.post):
        scene.creatures.wait(keeper, IDLE_TURNS)
    return True


DORMANT = (asleep.name, lurking.name, entombed.name)


def rouse(creatures: Iterable[Creature], tactics: tuple[str, ...], toward: int) -> int:
    """Wake those who lie still in one of some ways, and send them to a cell. Return how many woke."""
    roused = [creature for creature in creatures if creature.tactic in tactics]
    for creature in roused:
        creature.tactic, creature.thinks_at, creature.post = "", 0, toward
    return len(roused)
