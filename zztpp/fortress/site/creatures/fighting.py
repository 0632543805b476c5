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
from .tactics import DUELLING, LIFELESS
from .tiring import exert, skill_left, vigour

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
EVEN_ODDS, ODDS_A_LEVEL, WORST_ODDS, BEST_ODDS = 0.6, 0.04, 0.15, 0.95
TEETH = "teeth"
LIGHTEST, HEAVIEST = 50, 130
"""A blow lands with between these percentages of its force."""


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


class Swing(NamedTuple):
    """How one blow differs from a plain one, by its aim and by how the two fighters stand."""

    at: int | None = None
    """The index of the part that it is aimed at."""
    advantage: float = 0
    """It is added to the chance of a hit."""
    accuracy: float = 1
    """The chance of a hit is then multiplied by it."""
    force: float = 1
    is_unexpected: bool = False
    """The defender is as helpless as if it were stunned."""


PLAIN = Swing()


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


def guard_of(
    scene: Scene, defender: Creature, percent: int, parries: bool = False
) -> tuple[Item | None, float]:
    """Return what a defender would block with, and the chance that it comes up in time.

    Skill and a hard material help a shield. One who spends the turn on blocking does far better, and, if
    `parries`, can use a weapon for want of a shield.
    """
    shield, tuning = carried(scene, defender, SHIELD), scene.raws.tuning.combat
    is_blocking = defender.stance == "blocking"
    guard = shield or (weapon_of(scene, defender) if is_blocking and parries else None)
    if not guard or defender.stunned > scene.world.now or not bodies.working(defender.parts, "grasp"):
        return None, 0
    help_given = BLOCKING_A_LEVEL * skill_left(scene, defender)
    if shield:
        help_given += BLOCKING_A_HARDNESS * hardness_of(scene, shield)
    if is_blocking:
        percent = tuning.shield_blocks if shield else tuning.weapon_parries
    return guard, min(percent + help_given, BEST_BLOCKING) / 100


def blocking_shield(scene: Scene, defender: Creature, percent: int) -> Item | None:
    """Return the defender's shield if it comes up in time."""
    shield, chance = guard_of(scene, defender, percent)
    return shield if shield and scene.dice.chance(chance) else None


def most_carried(creature: Creature) -> int:
    return ITEMS_A_HAND * len(bodies.working(creature.parts, "grasp"))


def armour_of(scene: Scene, creature: Creature, part: Part) -> float:
    """Return how well a part is guarded. One who is tired cannot turn blows onto the best of its armour."""
    worn = (
        item
        for item in scene.items.carried_by(creature)
        if not item.job and part.name.endswith(scene.raws.items[item.kind].covers)
    )
    best = max((hardness_of(scene, item) for item in worn), default=0)
    if best:
        best *= vigour(scene, creature, scene.raws.tuning.combat.armour_when_spent)
    return best + scene.raws.creatures[creature.species].hide


@dataclass
class Missed(Event):
    topic = "threat"
    attacker: Creature
    defender: Creature

    def announcement(self, scene: Scene) -> Announcement:
        attacker, defender = scene.name_of(self.attacker), scene.name_of(self.defender)
        was_dodged = self.defender.stance == "dodging"
        text = f"{defender} dodges {attacker}'s blow." if was_dodged else f"{attacker} misses {defender}."
        return Announcement(text, self.defender.cell, "detail")


@dataclass
class Blocked(Event):
    topic = "threat"
    defender: Creature
    what: str
    """Such as "the goblin's blow"."""
    shield: Item
    attacker: Creature | str = ""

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
class DroppedWeapon(Event):
    topic = "threat"
    creature: Creature
    weapon: Item

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.creature)} drops the {self.weapon.product}."
        return Announcement(text, self.creature.cell, "detail")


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
    verb = "bites" if limb == TEETH else ""
    if not attacker.name or verb:
        limb = f"its {limb}"
    elif not limb.endswith("s"):
        limb = a(limb)
    return Blow(limb, harm, NATURAL_FORCE[harm], verb)


def attack(
    scene: Scene, attacker: Creature, defender: Creature, armed: bool = True, cause: Cause | None = None
) -> None:
    """Spend a turn on an enemy in reach. In a fortress that is always a plain blow."""
    if armed and (duelling := DUELLING.get(type(scene))):
        duelling.attack(scene, attacker, defender)
    else:
        strike(scene, attacker, defender, armed=armed, cause=cause)


def is_helpless(scene: Scene, defender: Creature, swing: Swing) -> bool:
    return swing.is_unexpected or defender.stunned > scene.world.now


def odds_of_hitting(scene: Scene, attacker: Creature, defender: Creature, swing: Swing) -> float:
    """Return the chance that a blow is on its mark. It may yet be blocked."""
    if is_helpless(scene, defender, swing):
        return 1
    odds = EVEN_ODDS + ODDS_A_LEVEL * (skill_left(scene, attacker) - skill_left(scene, defender))
    odds = min(max(odds + swing.advantage, WORST_ODDS), BEST_ODDS) * swing.accuracy
    return odds if bodies.share_working(attacker.parts, "see") else odds * BLIND_ODDS


def guard_against(
    scene: Scene, attacker: Creature, defender: Creature, swing: Swing
) -> tuple[Item | None, float]:
    """Return what might block a blow, and its chance. One who blocks stops less of a stronger blow."""
    if swing.is_unexpected:
        return None, 0
    guard, chance = guard_of(scene, defender, scene.raws.tuning.military.shield_blocks_blows, parries=True)
    if defender.stance == "blocking":
        chance /= max(swing.force * _bulk(scene, attacker, defender), 1)
    return guard, chance


def _bulk(scene: Scene, attacker: Creature, defender: Creature) -> float:
    species = scene.raws.creatures
    return power(species[attacker.species].size / species[defender.species].size, SIZE_MATTERS)


def blow_of(scene: Scene, attacker: Creature, defender: Creature, swing: Swing, armed: bool = True) -> Blow:
    """Return the blow that would land. Size, skill and breath decide how hard it is."""
    blow = _best_blow(scene, attacker, armed)
    strength = _bulk(scene, attacker, defender) * (1 + attacker.skill("fighting") / 25)
    strength *= vigour(scene, attacker, scene.raws.tuning.combat.force_when_spent) * swing.force
    force = blow.force * strength * (HELPLESS_FORCE if is_helpless(scene, defender, swing) else 1)
    return blow._replace(force=force)


def strike(
    scene: Scene,
    attacker: Creature,
    defender: Creature,
    swing: Swing = PLAIN,
    armed: bool = True,
    cause: Cause | None = None,
) -> bool:
    """Strike one blow, which tires both fighters. Returns whether it landed."""
    blow, odds = (
        blow_of(scene, attacker, defender, swing, armed),
        odds_of_hitting(scene, attacker, defender, swing),
    )
    guard, blocking = guard_against(scene, attacker, defender, swing)
    defender.attacker, cause = attacker.id, cause or attacker.arrival or defender.arrival
    attacker.unseen, landed = False, False
    attacker.practise("fighting", scene.dice.chance(LEARNING_CHANCE))
    if odds < 1 and not scene.dice.chance(odds):
        post(scene, Missed(attacker, defender, cause=cause))
    elif guard and scene.dice.chance(blocking):
        post(scene, Blocked(defender, f"{scene.name_of(attacker)}'s blow", guard, attacker, cause=cause))
    else:
        hurt(scene, attacker, defender, blow, swing.at, cause=cause)
        landed = True
    tuning, species = scene.raws.tuning.combat, scene.raws.creatures
    exert(scene, attacker, tuning.breath_for_a_blow)
    if 2 * species[attacker.species].size >= species[defender.species].size:  # A giant need not trouble.
        exert(scene, defender, tuning.breath_for_fending)
    return landed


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
    stopped = armour_of(scene, creature, parts[at]) * ARMOUR_STOPS[blow.harm]
    force = blow.force * dice.between(LIGHTEST, HEAVIEST) / 100 - stopped
    wound = _wound_from(scene, creature, parts[at], blow.harm, force)
    is_deep = goes_deep(blow.harm, force, wound)
    reached = _reach_organ(scene, creature, at, organ, blow.harm, wound) if is_deep else None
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
        post(scene, DroppedWeapon(creature, weapon, cause=struck))
    _after_wound(scene, creature, struck)
    if wound == State.MISSING and creature.id in scene.people and creature.id in scene.creatures:
        post(scene, Maimed(creature, parts[at], cause=struck))


def wounds_from(creature: Creature, part: Part, harm: Harm, force: float) -> tuple[State, State | None]:
    """Return the wound that a force gives. On an open wound, return too how much worse it may be instead."""
    is_trunk = part.on <= 0 and part.size >= creature.parts[0].size * 0.6
    limit = State.MANGLED if is_trunk else State.MISSING  # Nobody is cut in half.
    wound = next((state for least, state in WOUNDS[harm] if force >= least), State.WHOLE)
    if not (wound > State.BRUISED and part.open and part.state >= wound):
        return min(wound, limit), None
    worst = limit if harm == "edge" else State.MANGLED
    return min(wound, limit), State(min(max(part.state + 1, State.MANGLED), worst))


def _wound_from(scene: Scene, creature: Creature, part: Part, harm: Harm, force: float) -> State:
    wound, worse = wounds_from(creature, part, harm, force)
    return worse if worse and scene.dice.chance(WORSENING_CHANCE) else wound


def goes_deep(harm: Harm, force: float, wound: State) -> bool:
    return wound == State.MANGLED or (wound != State.MISSING and force >= REACHES_ORGAN[harm])


def organs_behind(parts: list[Part], at: int) -> list[int]:
    return [n for n, part in enumerate(parts) if part.on == at and part.inner and part.state < State.MANGLED]


def wound_of_organ(organ: Part, harm: Harm, wound: State) -> State:
    """A blunt blow may only damage an organ."""
    only_damages = harm == "blunt" and wound < State.MANGLED and organ.state < State.BROKEN
    return State.BROKEN if only_damages else State.MANGLED


def _reach_organ(
    scene: Scene, creature: Creature, at: int, organ: int | None, harm: Harm, wound: State
) -> Part | None:
    """Wound an organ behind the part that was hit, and return it."""
    parts = creature.parts
    if not (organs := organs_behind(parts, at)):
        return None
    reached = parts[scene.dice.weighted(organs, [parts[n].size for n in organs]) if organ is None else organ]
    _wound(creature, reached, wound_of_organ(reached, harm, wound))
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
