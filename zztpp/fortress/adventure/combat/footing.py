"""How two fighters stand: who is in reach, what the ground gives each, and what that does to a blow."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zztpp.fortress.arithmetic import power
from zztpp.fortress.bodies import State
from zztpp.fortress.site.creatures.fighting import Swing, weapon_of
from zztpp.fortress.site.creatures.footwork import is_within_reach
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import FULL
from zztpp.fortress.site.scene import Scene

ASLEEP = "asleep"
"""The tactic of a guard who has yet to be woken."""
WADING_DEPTH = 2
SMALLNESS_MATTERS = 0.3
"""An aimed blow is as accurate as the part's share of the largest part, to this power."""


class Circumstance(NamedTuple):
    words: str
    """What the player is told, from the attacker's side."""
    advantage: int = 0
    force: int = 100
    """Both are percentages."""


def hero_of(scene: Scene) -> Creature | None:
    """Return the adventurer. Its companions are on its side too, but they have a tactic."""
    return next((one for one in scene.creatures.sides["hero"].values() if not one.tactic), None)


def in_reach(scene: Scene, creature: Creature) -> list[Creature]:
    """List everyone who could be struck, and could strike back: at the side, or across a stair or a ramp."""
    ground, cell = scene.ground, creature.cell
    cells = dict.fromkeys([cell, *(cell + side for side in ground.sides), *ground.neighbours(cell)])
    return [other for there in cells for other in scene.creatures.at(there) if other is not creature]


def are_at_odds(scene: Scene, one: Creature, other: Creature) -> bool:
    """Tell whether two are enemies by their sides, or because one is an animal that the other has angered."""
    return scene.creatures.are_enemies(one, other) or any(
        beast.side == "wild"
        and beast.attacker == hunter.id
        and scene.raws.creatures[beast.species].temper != "timid"
        for beast, hunter in ((one, other), (other, one))
    )


def enemies_in_reach(scene: Scene, creature: Creature) -> list[Creature]:
    return [other for other in in_reach(scene, creature) if are_at_odds(scene, creature, other)]


def holder_of(scene: Scene, creature: Creature) -> Creature | None:
    """Return whoever has hold of a creature. A hold ends when the holder falls, faints or is out of reach."""
    holder = scene.creatures.get(creature.held_by)
    if not holder or holder.stunned > scene.world.now or holder.stance in ("down", "fleeing"):
        return None
    return holder if is_within_reach(scene, holder, creature) and holder.side != creature.side else None


def held_by(scene: Scene, holder: Creature) -> Creature | None:
    return next((other for other in in_reach(scene, holder) if holder_of(scene, other) is holder), None)


def is_narrow(scene: Scene, cell: int) -> bool:
    """Tell whether a cell is a doorway or in a corridor: it is shut in on two facing sides."""
    ground = scene.ground
    ways = {ground.place_of(there)[:2] for there in ground.neighbours(cell)}
    x, y, _ = ground.place_of(cell)
    return not ways & {(x - 1, y), (x + 1, y)} or not ways & {(x, y - 1), (x, y + 1)}


def is_wading(scene: Scene, creature: Creature) -> bool:
    is_wet = WADING_DEPTH <= scene.ground.fluid[creature.cell] <= FULL
    return is_wet and not scene.raws.creatures[creature.species].swims


def is_unaware(attacker: Creature, defender: Creature) -> bool:
    return attacker.unseen or defender.tactic == ASLEEP


def circumstances(scene: Scene, attacker: Creature, defender: Creature) -> Iterator[Circumstance]:
    """Give all that makes a blow between these two easier or harder, and lighter or heavier."""
    yield from _from_the_ground(scene, attacker, defender)
    tuning = scene.raws.tuning.combat
    if attacker.stance == "winding up":
        yield Circumstance("wound up", force=tuning.heavy_force)
    if attacker.stance == "down":
        yield Circumstance("on the ground", -tuning.for_a_fall, tuning.held_force)
    elif holder_of(scene, attacker):
        yield Circumstance("held", force=tuning.held_force)
    if defender.stance == "down":
        yield Circumstance("foe is down", tuning.for_a_fall, tuning.fallen_force)
    elif defender.stance in ("off balance", "winding up", "fleeing"):
        yield Circumstance(f"foe is {defender.stance}", tuning.for_an_opening)
    elif holder_of(scene, defender) or held_by(scene, defender) not in (None, attacker):
        yield Circumstance("foe is wrestling", tuning.for_an_opening)


def _from_the_ground(scene: Scene, attacker: Creature, defender: Creature) -> Iterator[Circumstance]:
    tuning = scene.raws.tuning.combat
    others = [one for one in enemies_in_reach(scene, defender) if one is not attacker]
    if flankers := sum(one.stunned <= scene.world.now and one.stance != "down" for one in others):
        yield Circumstance("flanking", tuning.for_flanking * flankers)
    if attacker.z > defender.z:
        yield Circumstance("from above", tuning.for_height)
    elif attacker.z < defender.z:
        yield Circumstance("from below", -tuning.for_height)
    if is_narrow(scene, attacker.cell):
        weapon = weapon_of(scene, attacker)
        if weapon and scene.raws.items[weapon.kind].harm != "point":
            yield Circumstance("no room to swing", force=tuning.cramped_force)
    elif is_narrow(scene, defender.cell):
        yield Circumstance("foe holds a doorway", -tuning.for_a_doorway)
    if is_wading(scene, attacker):
        yield Circumstance("wading", -tuning.for_wading)


def swing_of(
    scene: Scene,
    attacker: Creature,
    defender: Creature,
    at: int | None = None,
    more: Sequence[Circumstance] = (),
) -> Swing:
    """Sum up the circumstances of a blow. One that is aimed is the less accurate, the smaller the part."""
    advantage, force, accuracy = 0, 1.0, 1.0
    for circumstance in (*circumstances(scene, attacker, defender), *more):
        advantage += circumstance.advantage
        force *= circumstance.force / 100
    if at is not None:
        largest = max(defender.parts[index].size for index in outer_parts(defender))
        accuracy = power(defender.parts[at].size / largest, SMALLNESS_MATTERS)
        if guards_part(scene, defender, at):
            accuracy *= 1 - scene.raws.tuning.combat.head_guarded / 100
    if defender.stance == "dodging":
        accuracy *= 1 - scene.raws.tuning.combat.dodged / 100
    return Swing(at, advantage / 100, accuracy, force, is_unaware(attacker, defender))


def guards_part(scene: Scene, defender: Creature, at: int) -> bool:
    """Tell whether a part is the head, or on it, of one who stands ready. An opening lays it bare."""
    is_ready = defender.stance in ("", "blocking", "dodging") and not holder_of(scene, defender)
    parts = defender.parts
    heads = {part.on if part.inner else n for n, part in enumerate(parts) if "think" in part.does}
    return is_ready and bool(heads & {at, parts[at].on} - {0})


def outer_parts(creature: Creature) -> list[int]:
    """List the parts that a blow can be aimed at."""
    return [n for n, part in enumerate(creature.parts) if not part.inner and part.state != State.MISSING]
