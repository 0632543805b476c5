"""What a beast of the deep does with a turn, in a fortress or in a ruin."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from zztpp.fortress.content.tuning.depths import Special
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.fighting import Blow, hurt
from zztpp.fortress.site.creatures.lifecycle import die_of_wounds, introduce
from zztpp.fortress.site.creatures.shooting import line_of_fire
from zztpp.fortress.site.creatures.tactics import LIFELESS, tactic
from zztpp.fortress.site.entities import Building, Creature, Item, Wounding
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.fire.burns import scorch
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.scene import Scene

from .barriers import first_barrier
from .lodes import deep_metals
from .natures import SPECIALS

PONDERING_TURNS = 10
"""With nothing to go for, it looks again after so long."""
BLOOD_A_FORCE = 2
WANTED_KINDS = ("ore", "bar")


@dataclass
class SpecialUsed(Event):
    topic = "threat"
    beast: Creature
    victim: Creature
    special: Special

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.beast)} {SPECIALS[self.special]} at {scene.name_of(self.victim)}."
        return Announcement(text, self.victim.cell, "detail")


@dataclass
class BarrierBurst(Event):
    topic, weight = "threat", ROUTINE
    beast: Creature
    barrier: Building

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.beast)} has burst through a {self.barrier.kind}."
        return Announcement(text, self.barrier.cell)

    def together(self, scene: Scene) -> str:
        return f"{scene.name_of(self.beast)} has burst through {{count}} doors."


def _burn(scene: Scene, beast: Creature, victim: Creature, force: int, cause: int | None) -> None:
    scorch(scene, victim, BLOOD_A_FORCE * force, introduce(scene, beast), cause)


def _poison(scene: Scene, beast: Creature, victim: Creature, force: int, cause: int | None) -> None:
    """No armour keeps it off."""
    victim.blood, victim.wounding = victim.blood - force, Wounding(introduce(scene, beast), cause)
    if victim.blood <= 0:
        die_of_wounds(scene, victim, "venom")


def _ensnare(scene: Scene, beast: Creature, victim: Creature, force: int, cause: int | None) -> None:
    victim.stunned = max(victim.stunned, scene.world.now + force // 2)


def _stone(scene: Scene, beast: Creature, victim: Creature, force: int, cause: int | None) -> None:
    hurt(scene, beast, victim, Blow("a stone", "blunt", force), cause=cause)


EFFECTS: dict[Special, Callable[[Scene, Creature, Creature, int, int | None], None]] = {
    "fire": _burn,
    "venom": _poison,
    "webs": _ensnare,
    "stones": _stone,
}


def _use_special(scene: Scene, beast: Creature) -> bool:
    """An automaton has no flesh to burn or poison, so it is only pelted."""
    nature, tuning = scene.raws.creatures[beast.species].nature, scene.raws.tuning.depths.beast
    if not nature or scene.world.now // beast.cycle % tuning.special_turns:
        return False
    near = scene.creatures.crowd.near(beast, ai.PREY, tuning.special_reach)
    victim = next((one for one in near if line_of_fire(scene, beast.cell, one.cell)), None)
    if victim:
        special: Special = "stones" if victim.tactic in LIFELESS else nature.special
        victim.attacker = beast.id
        use = post(scene, SpecialUsed(beast, victim, special, cause=beast.arrival))
        EFFECTS[special](scene, beast, victim, tuning.special_force, use)
    return victim is not None


def _is_going_home(scene: Scene, beast: Creature) -> bool:
    return 0 < beast.leaves < scene.world.now


def _fight(scene: Scene, beast: Creature, sight: int) -> bool:
    beast.pain = 0  # Only wounds drive it off.
    # Like an archer who is leaving, one that is going home strikes only those who are beside it.
    if not _is_going_home(scene, beast) and _use_special(scene, beast):
        return True
    prey = ai.nearest_of(scene, beast, ai.PREY, sight)
    return prey is not None and ai.strike_or_chase(scene, beast, prey)


def _break_toward(scene: Scene, beast: Creature, goals: list[int]) -> None:
    """Go to the first thing that bars the way, and batter it. `aim` is its cell."""
    if beast.aim not in scene.buildings.at or not scene.creatures.walk(beast, beast.goal or beast.cell):
        beast.aim = 0
    if beast.aim and beast.cell != beast.goal and beast.path:
        return
    if beast.aim and not scene.dice.chance(beast.cycle / scene.raws.tuning.depths.beast.breaking_ticks):
        return
    barrier = first_barrier(scene, beast.cell, goals)
    if not barrier:
        beast.aim = 0
        ai.stroll(scene, beast, chance=1)
        scene.creatures.wait(beast, PONDERING_TURNS)
    elif beast.aim and beast.cell == barrier.stand:
        post(scene, BarrierBurst(beast, barrier.building, cause=beast.arrival))
        demolish(scene, barrier.building)
        beast.aim = 0
    else:
        beast.aim, beast.goal, beast.path = barrier.building.cell, barrier.stand, []


def _is_idle(scene: Scene, beast: Creature) -> bool:
    return beast.thinks_at > scene.world.now


def _is_abroad(scene: Scene, beast: Creature) -> bool:
    """Tell whether it is after something, and is neither guarding a ruin nor going home."""
    return beast.errand == "raid" and not _is_going_home(scene, beast)


@tactic("devour", "hunting, up from the deep")
def devour(scene: Scene, beast: Creature) -> bool:
    if not _is_abroad(scene, beast):
        return _fight(scene, beast, 1)
    if _fight(scene, beast, ai.RAID_SIGHT):
        beast.aim = 0
    elif not _is_idle(scene, beast):
        sides = scene.creatures.sides
        _break_toward(scene, beast, [one.cell for side in ai.PREY for one in sides[side].values()])
    return True


def mined_metal(scene: Scene) -> list[Item]:
    """List the ore and the bars of the depths that lie unreserved."""
    metals, items = deep_metals(scene), scene.items
    lying = (items[number] for kind in WANTED_KINDS for number in sorted(items.free[kind]))
    return [item for item in lying if item.material in metals]


@tactic("take back", "seeking the metal that was mined")
def take_back(scene: Scene, beast: Creature) -> bool:
    """It fights only those in its way. If there is none of its metal to be had, it hunts instead."""
    if not _is_abroad(scene, beast):
        return _fight(scene, beast, 1)
    if _fight(scene, beast, 1) or _is_idle(scene, beast):
        return True
    if len(beast.path) > 1 and scene.creatures.walk(beast, beast.goal):
        return True
    metal = mined_metal(scene)
    nearest = scene.ground.nearest(beast.cell, {item.id: item.cell for item in metal})
    if len(beast.carried) >= scene.raws.tuning.depths.beast.greed or (beast.carried and not nearest):
        beast.leaves = scene.world.now
    elif not metal:
        beast.tactic, beast.aim = devour.name, 0
    elif not nearest:
        _break_toward(scene, beast, [item.cell for item in metal])
    elif scene.ground.distance(scene.items[nearest].cell, beast.cell) <= 1:
        scene.items.give(beast, scene.items[nearest])
    else:
        beast.aim = 0
        scene.creatures.walk(beast, scene.items[nearest].cell)
    return True
