"""Blows, and what they do to a body."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from zztpp.fortress import bodies
from zztpp.fortress.arithmetic import power
from zztpp.fortress.bodies import Part, State
from zztpp.fortress.content.raws import Harm
from zztpp.fortress.prose import a
from zztpp.fortress.site.entities import Creature, Item, Wounding
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MAJOR, Cause
from zztpp.fortress.site.scene import Scene

from .lifecycle import die_of_wounds, introduce
from .tactics import LIFELESS

ITEMS_A_HAND, SIZE_MATTERS = 10, 0.15
NATURAL_FORCE: dict[Harm, int] = {"blunt": 28, "edge": 42, "point": 40}
VERBS: dict[Harm, str] = {"edge": "slashes", "blunt": "strikes", "point": "stabs"}
WOUNDS: dict[Harm, tuple[tuple[int, State], ...]] = {
    "edge": ((80, State.MISSING), (55, State.MANGLED), (20, State.CUT), (6, State.BRUISED)),
    "blunt": ((85, State.MANGLED), (42, State.BROKEN), (6, State.BRUISED)),
    "point": ((90, State.MANGLED), (18, State.CUT), (6, State.BRUISED)),
}
"""The least force that gives each wound."""
REACHES_ORGAN: dict[Harm, int] = {"edge": 70, "blunt": 60, "point": 42}
ARMOUR_STOPS: dict[Harm, float] = {"edge": 0.9, "point": 0.7, "blunt": 0.4}
PAIN = (0, 8, 14, 32, 40, 50)
BLEEDING = (0, 0, 2, 1, 5, 9)
"""These two, and RESULTS, go by the state of the wounded part."""
RESULTS = ("", "bruising it", "cutting it", "breaking it", "mangling it", "severing it")
DESTROYS_ORGAN: dict[Harm, str] = {"edge": "tearing", "blunt": "crushing", "point": "piercing"}
GROUND, FALL = "the ground", "a fall"
"""What strikes one who falls, and what is blamed for the harm."""
STUNNING_PAIN, STUN_TICKS, HELPLESS_FORCE = 70, 60, 1.7
SHIELD = "shield"
BLOCKING_A_LEVEL, BLOCKING_A_HARDNESS, BEST_BLOCKING = 1.5, 0.2, 90
"""What skill and the shield's material add to the percent chance of a block, and the most that it can be."""
BLIND_ODDS, LEARNING_CHANCE, WORSENING_CHANCE = 0.3, 0.3, 0.4


class Blow(NamedTuple):
    weapon: str
    harm: Harm
    force: float
    verb: str = ""
    """It stands in for the usual verb of its harm, as "shoots" does."""
    material: str = ""
    """What the weapon is made of."""


RESISTANCES: list[Callable[[Scene, Creature, Blow], float]] = []
"""Each returns what the force of a blow on a creature is multiplied by."""


def resisted(scene: Scene, creature: Creature, blow: Blow) -> Blow:
    for resistance in RESISTANCES:
        blow = blow._replace(force=blow.force * resistance(scene, creature, blow))
    return blow


def weapon_of(scene: Scene, creature: Creature) -> Item | None:
    weapons = [
        item for item in scene.items.carried_by(creature) if scene.raws.items[item.kind].harm and not item.job
    ]
    if not weapons or not bodies.working(creature.parts, "grasp"):
        return None
    return max(weapons, key=lambda item: force_of(scene, item))


def force_of(scene: Scene, item: Item) -> float:
    return (
        scene.raws.items[item.kind].force
        * (0.5 + scene.raws.all_materials[item.material].hardness / 100)
        * (1 + item.quality / 12)
    )


def hardness_of(scene: Scene, item: Item) -> float:
    """Return how well a piece of armour or a shield protects, by its material and its quality."""
    return scene.raws.all_materials[item.material].hardness * (1 + item.quality / 12)


def carried(scene: Scene, creature: Creature, kind: str) -> Item | None:
    """Return an item of a kind that a creature has for its own use, and not for a job."""
    for number in creature.carried:
        if (item := scene.items[number]).kind == kind and not item.job:
            return item
    return None


def blocking_shield(scene: Scene, defender: Creature, percent: int) -> Item | None:
    """Return the defender's shield if it comes up in time. Skill and a hard material help."""
    shield = carried(scene, defender, SHIELD)
    if not shield or defender.stunned > scene.world.now or not bodies.working(defender.parts, "grasp"):
        return None
    help_given = BLOCKING_A_LEVEL * defender.skill("fighting") + BLOCKING_A_HARDNESS * hardness_of(
        scene, shield
    )
    return shield if scene.dice.chance(min(percent + help_given, BEST_BLOCKING) / 100) else None


def most_carried(creature: Creature) -> int:
    return ITEMS_A_HAND * len(bodies.working(creature.parts, "grasp"))


def _armour(scene: Scene, creature: Creature, part: Part) -> float:
    worn = (
        item
        for item in scene.items.carried_by(creature)
        if not item.job and part.name.endswith(scene.raws.items[item.kind].covers)
    )
    best = max((hardness_of(scene, item) for item in worn), default=0)
    return best + scene.raws.creatures[creature.species].hide


@dataclass
class Missed(Event):
    topic = "threat"
    attacker: Creature
    defender: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.attacker)} misses {scene.name_of(self.defender)}."
        return Announcement(text, self.defender.cell, "detail")


@dataclass
class Blocked(Event):
    topic = "threat"
    defender: Creature
    what: str
    """Such as "the goblin's blow"."""
    shield: Item

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.defender)} catches {self.what} on {a(self.shield.product)}."
        return Announcement(text, self.defender.cell, "detail")


@dataclass
class Struck(Event):
    topic = "threat"
    attacker: Creature | str
    """A creature, or something like "a trap"."""
    defender: Creature
    blow: Blow
    part: Part
    wound: State
    organ: Part | None

    def announcement(self, scene: Scene) -> Announcement:
        attacker = self.attacker if isinstance(self.attacker, str) else scene.name_of(self.attacker)
        result = self._result()
        if self.organ:
            verb = "damaging" if self.organ.state == State.BROKEN else DESTROYS_ORGAN[self.blow.harm]
            again = "" if result.startswith(verb) else f"{verb} "
            result += f" and {again}the {self.organ.name}"
        strikes = self.blow.verb or VERBS[self.blow.harm]
        deed = f"{attacker} {strikes} {scene.name_of(self.defender)} in the {self.part.name}"
        return Announcement(f"{deed} with {self.blow.weapon}, {result}.", self.defender.cell, "detail")

    def _result(self) -> str:
        """Say what the blow did, in words that suit both the harm and the part."""
        if self.wound == State.BROKEN and not bodies.is_limb(self.defender.parts, self.part):
            return "battering it"
        if self.wound == State.MISSING and bodies.is_eye(self.part):
            return "putting it out"
        if self.wound == State.CUT and self.blow.harm == "point":
            return "piercing it"
        return RESULTS[self.wound] or "but it glances off"


@dataclass
class Stunned(Event):
    topic = "threat"
    creature: Creature

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"{scene.name_of(self.creature)} is stunned by the pain.", self.creature.cell, "detail"
        )


@dataclass
class Maimed(Event):
    """One of the fortress's people has lost a part that will not grow back."""

    weight = MAJOR
    victim: Creature
    part: Part

    def announcement(self, scene: Scene) -> Announcement:
        their = "her" if scene.people[self.victim.id].female else "his"
        to_whom = f" to {self.victim.wounding.by}" if self.victim.wounding else ""
        text = f"{scene.name_of(self.victim)} has lost {their} {self.part.name}{to_whom}."
        return Announcement(text, self.victim.cell)


def _best_blow(scene: Scene, attacker: Creature, armed: bool) -> Blow:
    weapon = weapon_of(scene, attacker) if armed else None
    if weapon and (harm := scene.raws.items[weapon.kind].harm):
        return Blow(a(weapon.product), harm, force_of(scene, weapon), material=weapon.material)
    limb, harm = scene.raws.creatures[attacker.species].attack
    if not attacker.name:
        limb = f"its {limb}"
    elif not limb.endswith("s"):
        limb = a(limb)
    return Blow(limb, harm, NATURAL_FORCE[harm])


def attack(
    scene: Scene, attacker: Creature, defender: Creature, armed: bool = True, cause: Cause | None = None
) -> None:
    """Strike one blow. Skill and sight decide whether it lands; size and skill, how hard."""
    blow, skill = _best_blow(scene, attacker, armed), attacker.skill("fighting")
    is_helpless = defender.stunned > scene.world.now
    odds = min(max(0.6 + 0.04 * (skill - defender.skill("fighting")), 0.15), 0.95)
    if not bodies.share_working(attacker.parts, "see"):
        odds *= BLIND_ODDS
    defender.attacker, cause = attacker.id, cause or attacker.arrival or defender.arrival
    attacker.unseen = False
    attacker.practise("fighting", scene.dice.chance(LEARNING_CHANCE))
    if not is_helpless and not scene.dice.chance(odds):
        post(scene, Missed(attacker, defender, cause=cause))
        return
    if shield := blocking_shield(scene, defender, scene.raws.tuning.military.shield_blocks_blows):
        post(scene, Blocked(defender, f"{scene.name_of(attacker)}'s blow", shield, cause=cause))
        return
    size_ratio = scene.raws.creatures[attacker.species].size / scene.raws.creatures[defender.species].size
    strength = power(size_ratio, SIZE_MATTERS) * (1 + skill / 25)
    force = blow.force * strength * (HELPLESS_FORCE if is_helpless else 1)
    hurt(scene, attacker, defender, blow._replace(force=force), cause=cause)


def hurt(
    scene: Scene,
    attacker: Creature | str,
    creature: Creature,
    blow: Blow,
    at: int | None = None,
    organ: int | None = None,
    cause: Cause | None = None,
) -> None:
    """Land a blow. Sizes decide which part and which organ it may hit, unless `at` and `organ` say."""
    if lifeless := LIFELESS.get(creature.tactic):
        lifeless.struck(scene, attacker, creature, blow.force, cause)
        return
    parts, dice, blow = creature.parts, scene.dice, resisted(scene, creature, blow)
    if at is None:
        outer = [index for index, part in enumerate(parts) if not part.inner and part.state != State.MISSING]
        at = dice.weighted(outer, [parts[index].size for index in outer])
    stopped = _armour(scene, creature, parts[at]) * ARMOUR_STOPS[blow.harm]
    force = blow.force * dice.between(50, 130) / 100 - stopped
    wound = _wound_from(scene, creature, parts[at], blow.harm, force)
    goes_deep = wound == State.MANGLED or (wound != State.MISSING and force >= REACHES_ORGAN[blow.harm])
    reached = _reach_organ(scene, creature, at, organ, blow.harm, wound) if goes_deep else None
    struck = post(
        scene, Struck(attacker, creature, blow, parts[at], wound, reached, cause=cause or creature.arrival)
    )
    if wound > State.BRUISED or reached or not creature.wounding:
        by = attacker if isinstance(attacker, str) else introduce(scene, attacker)
        creature.wounding = Wounding(FALL if attacker == GROUND else by, struck)
    weapon, hands = weapon_of(scene, creature), bodies.working(parts, "grasp")
    _wound(creature, parts[at], wound)
    if wound == State.MISSING:
        _sever(scene, creature, at)
    if weapon and hands[0] not in bodies.working(parts, "grasp"):
        scene.items.drop(creature, weapon)
    _after_wound(scene, creature, struck)
    if wound == State.MISSING and creature.id in scene.people and creature.id in scene.creatures:
        post(scene, Maimed(creature, parts[at], cause=struck))


def _wound_from(scene: Scene, creature: Creature, part: Part, harm: Harm, force: float) -> State:
    """A blow on an open wound may make it worse, however light the blow."""
    wound = next((state for least, state in WOUNDS[harm] if force >= least), State.WHOLE)
    if wound > State.BRUISED and part.open and part.state >= wound and scene.dice.chance(WORSENING_CHANCE):
        worst = State.MISSING if harm == "edge" else State.MANGLED
        wound = State(min(max(part.state + 1, State.MANGLED), worst))
    is_trunk = part.on <= 0 and part.size >= creature.parts[0].size * 0.6
    return min(wound, State.MANGLED) if is_trunk else wound  # Nobody is cut in half.


def _reach_organ(
    scene: Scene, creature: Creature, at: int, organ: int | None, harm: Harm, wound: State
) -> Part | None:
    """Wound an organ behind the part that was hit, and return it. A blunt blow may only damage it."""
    parts = creature.parts
    organs = [
        n for n, part in enumerate(parts) if part.on == at and part.inner and part.state < State.MANGLED
    ]
    if not organs:
        return None
    reached = parts[scene.dice.weighted(organs, [parts[n].size for n in organs]) if organ is None else organ]
    only_damages = harm == "blunt" and wound < State.MANGLED and reached.state < State.BROKEN
    _wound(creature, reached, State.BROKEN if only_damages else State.MANGLED)
    reached.open = False
    return reached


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
    scene.items.put(
        scene.items.new("limb", "bone", label=f"{parts[index].name}{outer} of {scene.name_of(creature)}"),
        creature.cell,
    )


def _after_wound(scene: Scene, creature: Creature, struck: int | None) -> None:
    """The creature may die, drop what it can no longer hold, or be stunned."""
    if loss := bodies.fatal_loss(creature.parts):
        die_of_wounds(scene, creature, loss)
        return
    scene.creatures.update_pace(creature)
    if any("grasp" in part.does for part in creature.parts) and creature.errand != "trade":
        held = [item for item in scene.items.carried_by(creature) if not scene.raws.items[item.kind].covers]
        for item in held[most_carried(creature) :]:
            scene.items.drop(creature, item)
    if creature.pain >= STUNNING_PAIN and creature.stunned <= scene.world.now:
        creature.pain, creature.stunned = creature.pain // 3, scene.world.now + STUN_TICKS
        post(scene, Stunned(creature, cause=struck))
