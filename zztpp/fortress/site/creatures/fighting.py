"""Blows, and what they do to a body."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.fortress import bodies
from zztpp.fortress.arithmetic import power
from zztpp.fortress.bodies import Part, State
from zztpp.fortress.content.raws import Harm
from zztpp.fortress.prose import a
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.scene import Scene

ITEMS_A_HAND, SIZE_MATTERS = 10, 0.15
NATURAL_FORCE: dict[Harm, int] = {"blunt": 28, "edge": 42, "point": 40}
VERBS: dict[Harm, str] = {"edge": "slashes", "blunt": "strikes", "point": "stabs"}
WOUNDS: dict[Harm, tuple[tuple[int, State], ...]] = {
    "edge": ((80, State.MISSING), (55, State.MANGLED), (20, State.CUT), (6, State.BRUISED)),
    "blunt": ((85, State.MANGLED), (42, State.BROKEN), (6, State.BRUISED)),
    "point": ((90, State.MANGLED), (18, State.CUT), (6, State.BRUISED)),
}
"""The least force for each."""
REACHES_ORGAN: dict[Harm, int] = {"edge": 70, "blunt": 60, "point": 42}
ARMOUR_STOPS: dict[Harm, float] = {"edge": 0.9, "point": 0.7, "blunt": 0.4}
PAIN = (0, 8, 14, 32, 40, 50)
BLEEDING = (0, 0, 2, 1, 5, 9)
"""Both by state."""
RESULTS = ("", "bruising it", "cutting it", "breaking it", "mangling it", "severing it")
STUNNING_PAIN, STUN_TICKS, HELPLESS_FORCE = 70, 60, 1.7


class Blow(NamedTuple):
    weapon: str
    harm: Harm
    force: float


def weapon_of(scene: Scene, creature: Creature) -> Item | None:
    weapons = [
        item for item in scene.belongings(creature) if scene.raws.items[item.kind].harm and not item.job
    ]
    if not weapons or not bodies.working(creature.parts, "grasp"):
        return None
    return max(weapons, key=lambda item: force_of(scene, item))


def force_of(scene: Scene, item: Item) -> float:
    return (
        scene.raws.items[item.kind].force
        * (0.5 + scene.raws.stuff[item.material].hardness / 100)
        * (1 + item.quality / 12)
    )


def most_carried(creature: Creature) -> int:
    return ITEMS_A_HAND * len(bodies.working(creature.parts, "grasp"))


def _armour(scene: Scene, creature: Creature, part: Part) -> float:
    worn = (
        item
        for item in scene.belongings(creature)
        if not item.job and part.name.endswith(scene.raws.items[item.kind].covers)
    )
    best = max(
        (scene.raws.stuff[item.material].hardness * (1 + item.quality / 12) for item in worn), default=0
    )
    return best + scene.raws.creatures[creature.species].hide


def attack(scene: Scene, attacker: Creature, defender: Creature, armed: bool = True) -> None:
    species, weapon = scene.raws.creatures[attacker.species], weapon_of(scene, attacker) if armed else None
    blow = Blow(f"its {species.attack[0]}", species.attack[1], NATURAL_FORCE[species.attack[1]])
    if attacker.name:
        blow = blow._replace(
            weapon=a(species.attack[0]) if species.attack[0][-1] != "s" else species.attack[0]
        )
    if weapon and (harm := scene.raws.items[weapon.kind].harm):
        blow = Blow(a(weapon.product), harm, force_of(scene, weapon))
    skill, helpless = attacker.skill("fighting"), defender.stunned > scene.world.now
    odds = min(max(0.6 + 0.04 * (skill - defender.skill("fighting")), 0.15), 0.95)
    odds *= 1 if bodies.share_working(attacker.parts, "see") else 0.3
    defender.attacker = attacker.id
    attacker.practise("fighting", scene.dice.chance(0.3))
    if not helpless and not scene.dice.chance(odds):
        scene.report(f"{scene.called(attacker)} misses {scene.called(defender)}.", defender.cell, "fight")
        return
    size_ratio = species.size / scene.raws.creatures[defender.species].size
    strength = power(size_ratio, SIZE_MATTERS) * (1 + skill / 25)
    hurt(
        scene,
        scene.called(attacker),
        defender,
        blow._replace(force=blow.force * strength * (HELPLESS_FORCE if helpless else 1)),
    )


def hurt(
    scene: Scene,
    attacker: str,
    creature: Creature,
    blow: Blow,
    at: int | None = None,
    organ: int | None = None,
) -> None:
    """Size decides where it lands, unless `at` says; and which `organ` behind that it may reach."""
    parts, dice = creature.parts, scene.dice
    if at is None:
        outer = [index for index, part in enumerate(parts) if not part.inner and part.state != State.MISSING]
        at = dice.weighted(outer, [parts[index].size for index in outer])
    part = parts[at]
    force = (
        blow.force * dice.between(50, 130) / 100 - _armour(scene, creature, part) * ARMOUR_STOPS[blow.harm]
    )
    state = next((state for least, state in WOUNDS[blow.harm] if force >= least), State.WHOLE)
    if state > State.BRUISED and part.open and part.state >= state and dice.chance(0.4):
        state = State(
            min(max(part.state + 1, State.MANGLED), State.MISSING if blow.harm == "edge" else State.MANGLED)
        )
    if part.on <= 0 and part.size >= parts[0].size * 0.6:  # Nobody is cut in half.
        state = min(state, State.MANGLED)
    result = RESULTS[state] or "but it glances off"
    organs = [
        n for n, inner in enumerate(parts) if inner.on == at and inner.inner and inner.state < State.MANGLED
    ]
    if organs and state != State.MISSING and (force >= REACHES_ORGAN[blow.harm] or state == State.MANGLED):
        reached = parts[dice.weighted(organs, [parts[n].size for n in organs]) if organ is None else organ]
        stuns = blow.harm == "blunt" and state < State.MANGLED and reached.state < State.BROKEN
        _wound(creature, reached, State.BROKEN if stuns else State.MANGLED)
        reached.open = False
        result += f" and {'damaging' if stuns else 'tearing'} the {reached.name}"
    sentence = (
        f"{attacker} {VERBS[blow.harm]} {scene.called(creature)} "
        f"in the {part.name} with {blow.weapon}, {result}."
    )
    scene.report(sentence, creature.cell, "fight")
    weapon, hands = weapon_of(scene, creature), bodies.working(parts, "grasp")
    _wound(creature, part, state)
    if state == State.MISSING:
        _sever(scene, creature, at)
    if weapon and hands[0] not in bodies.working(parts, "grasp"):
        scene.drop(creature, weapon)
    _after_wound(scene, creature)


def _wound(creature: Creature, part: Part, state: State) -> None:
    creature.pain += PAIN[state]
    creature.bleeding += BLEEDING[state]
    if state > State.BRUISED or state > part.state:
        part.state, part.open, part.tended, part.mended = max(part.state, state), True, False, 0.0


def _sever(scene: Scene, creature: Creature, index: int) -> None:
    parts = creature.parts
    with_it = [parts[n] for n in bodies.hanging_from(parts, index)[1:] if parts[n].state != State.MISSING]
    for part in with_it:
        part.state, part.open, part.festering = State.MISSING, False, False
    outer = "".join(f" and {part.name.split()[-1]}" for part in with_it[:1] if not part.inner)
    scene.put(
        scene.new_item("limb", "bone", label=f"{parts[index].name}{outer} of {scene.called(creature)}"),
        creature.cell,
    )


def _after_wound(scene: Scene, creature: Creature) -> None:
    if cause := bodies.fatal_loss(creature.parts):
        scene.kill(creature, cause)
        return
    scene.pace(creature)
    if any("grasp" in part.does for part in creature.parts) and creature.errand != "trade":
        held = [item for item in scene.belongings(creature) if not scene.raws.items[item.kind].covers]
        for item in held[most_carried(creature) :]:
            scene.drop(creature, item)
    if creature.pain >= STUNNING_PAIN and creature.stunned <= scene.world.now:
        creature.pain, creature.stunned = creature.pain // 3, scene.world.now + STUN_TICKS
        scene.report(f"{scene.called(creature)} is stunned by the pain.", creature.cell, "fight")
