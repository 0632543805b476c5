"""Crossbows and bolts: lines of fire, cover, and where a bolt ends up.

An item of the kind "bolt" is a bundle. Its `wear` counts the bolts that have been shot from it.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from zztpp.fortress import bodies
from zztpp.fortress.prose import a
from zztpp.fortress.site.entities import Creature, Item, Side
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.map.terrain import FORTIFICATION, HIDDEN, OPEN, STOPS_BODIES, STOPS_SHOTS
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.crowd import apart

from .fighting import BLIND_ODDS, LEARNING_CHANCE, Blocked, Blow, blocking_shield, carried, force_of, hurt
from .footwork import take_ground

CROSSBOW, BOLT, MARKSMANSHIP = "crossbow", "bolt", "marksmanship"
SHOOTS = "shoots"
"""The verb of a bolt's blow."""
FRIENDS: tuple[Side, ...] = ("colony", "guest", "tame")
"""These do not hit each other."""
TARGETS_TRIED = 8
"""An archer looks for a line of fire to so many of the nearest enemies."""
ODDS_A_LEVEL, ODDS_A_STEP, WORST_ODDS, BEST_ODDS = 0.04, 0.015, 0.1, 0.95
HUGE, ODDS_IF_HUGE = 300, 0.2
"""A creature of so many kilograms is so much easier to hit."""
GATHERING = 3
"""A spent bolt joins any others that lie within so many tiles, so that a field is not strewn with items."""


def _name(scene: Scene, shooter: Creature | str) -> str:
    return shooter if isinstance(shooter, str) else scene.name_of(shooter)


@dataclass
class ShotMissed(Event):
    topic = "threat"
    shooter: Creature | str
    target: Creature
    was_in_cover: bool

    def announcement(self, scene: Scene) -> Announcement:
        how = "shatters on the fortification before" if self.was_in_cover else "flies past"
        text = f"{_name(scene, self.shooter)}'s bolt {how} {scene.name_of(self.target)}."
        return Announcement(text, self.target.cell, "detail")


def bolts_in(scene: Scene, bundle: Item) -> int:
    return max(scene.raws.tuning.military.bolts_a_bundle - bundle.wear, 1)


def bolts_of(scene: Scene, creature: Creature) -> int:
    """Count the bolts that a creature has to shoot."""
    items = scene.items.carried_by(creature)
    return sum(bolts_in(scene, item) for item in items if item.kind == BOLT and not item.job)


def can_shoot(scene: Scene, creature: Creature) -> bool:
    """Tell whether a creature has a crossbow, a bolt and a hand."""
    has_arms = carried(scene, creature, CROSSBOW) and carried(scene, creature, BOLT)
    return bool(has_arms and bodies.working(creature.parts, "grasp"))


def is_loaded(scene: Scene, archer: Creature) -> bool:
    """A crossbow is ready on one turn in every few. Archers are out of step, so that bolts come steadily."""
    return not (scene.world.now // archer.cycle + archer.id) % scene.raws.tuning.military.turns_a_shot


def line_of_fire(scene: Scene, from_cell: int, to_cell: int) -> list[int]:
    """Return the cells that a bolt would fly through, ending with `to_cell`, or [] if something stops it.

    It is the same line in both directions. It passes a fortification only beside one of its ends, and changes
    level only through open air.
    """
    high, low = max(from_cell, to_cell), min(from_cell, to_cell)
    line = _line_down(scene, high, low)
    return line[1:] if high == from_cell else line[-2::-1]


def _line_down(scene: Scene, high: int, low: int) -> list[int]:
    """Trace a line with both its ends. It falls evenly, but skims any floor that is in the way."""
    ground, elements = scene.ground, scene.ground.elements
    (x, y, z), (u, v, w) = ground.place_of(high), ground.place_of(low)
    steps = max(abs(u - x), abs(v - y))
    cell, level, line, across, down = high, z, [high], 0, 0
    for step in range(1, steps + 1):
        east = ((2 * (u - x) * step + steps) // (2 * steps) - across) * ground.height
        south = (2 * (v - y) * step + steps) // (2 * steps) - down
        across, down = across + east // ground.height, down + south
        if east and south and _is_barrier(scene, cell + east) and _is_barrier(scene, cell + south):
            return []
        cell += east + south
        is_at_an_end = step in (1, steps - 1, steps)
        if STOPS_SHOTS[elements[cell]] or (elements[cell] == FORTIFICATION and not is_at_an_end):
            return []
        line.append(cell)
        # It comes down before the last tile, so that a wall shelters whoever is close behind it.
        wanted = z - (z - w) * step // max(steps - 1, 1) if step < steps else level
        while level > wanted and _is_open_below(scene, cell):
            cell, level = cell - ground.up, level - 1
            line.append(cell)
    while steps <= 1 and level > w and _is_open_below(scene, cell):
        cell, level = cell - ground.up, level - 1
        line.append(cell)
    return line if cell == low else []


def _is_barrier(scene: Scene, cell: int) -> bool:
    return bool(STOPS_SHOTS[scene.ground.elements[cell]])


def _is_open_below(scene: Scene, cell: int) -> bool:
    return (
        scene.ground.elements[cell] == OPEN
        and not STOPS_BODIES[scene.ground.elements[cell - scene.ground.up]]
    )


def target_for(scene: Scene, archer: Creature, sides: Iterable[Side]) -> Creature | None:
    """Find the nearest creature of some sides that is in range and in the line of fire."""
    near = scene.creatures.crowd.near(archer, sides, scene.raws.tuning.military.crossbow_range)
    return next((other for other in near[:TARGETS_TRIED] if has_shot_at(scene, archer, other)), None)


def has_shot_at(scene: Scene, archer: Creature, target: Creature) -> bool:
    if apart(archer, target) > scene.raws.tuning.military.crossbow_range:
        return False
    is_seen = not (target.unseen or scene.ground.marks[target.cell] & HIDDEN)
    return is_seen and bool(line_of_fire(scene, archer.cell, target.cell))


def shoot(scene: Scene, shooter: Creature, target: Creature) -> bool:
    """Spend a turn on shooting at a creature, or on reloading. Returns False if there is no shot to take."""
    bundle = carried(scene, shooter, BOLT)
    if not (bundle and can_shoot(scene, shooter) and has_shot_at(scene, shooter, target)):
        return False
    if take_ground(scene, shooter) and is_loaded(scene, shooter):
        loose_bolt(scene, shooter, bundle, line_of_fire(scene, shooter.cell, target.cell), target)
    return True


def loose_bolt(
    scene: Scene, shooter: Creature | str, bolt: Item, cells: Sequence[int], target: Creature | None = None
) -> Creature | None:
    """Send one bolt of a bundle along some cells, and return whom it hit. The last bolt ends the bundle.

    It stops at a wall, and passes the shooter's friends. A shooter such as "a trap" hits only intruders.
    """
    flight, hit = [], None
    for cell in cells:
        if _is_barrier(scene, cell):
            break
        flight.append(cell)
        victim = next(
            (one for one in scene.creatures.at(cell) if one is target or _is_game(scene, shooter, one)), None
        )
        if victim and _comes_at(scene, shooter, bolt, victim, flight):
            hit = victim
            break
    if isinstance(shooter, Creature):
        shooter.unseen = False
        shooter.practise(MARKSMANSHIP, scene.dice.chance(LEARNING_CHANCE))
    if flight:
        scene.creatures.shots.append((scene.world.now, flight))
        if not hit and scene.dice.chance(scene.raws.tuning.military.bolts_recovered / 100):
            _leave_lying(scene, bolt.material, flight[-1])
    spend_bolt(scene, shooter, bolt)
    return hit


def spend_bolt(scene: Scene, holder: Creature | str, bundle: Item) -> None:
    bundle.wear += 1
    if bundle.wear >= scene.raws.tuning.military.bolts_a_bundle and bundle.id in scene.items:
        if isinstance(holder, Creature) and bundle.id in holder.carried:
            holder.carried.remove(bundle.id)
        scene.items.destroy(bundle)


def _is_game(scene: Scene, shooter: Creature | str, other: Creature) -> bool:
    if isinstance(shooter, str):
        return other.side == scene.intruders
    is_spared = other.side in (shooter.side, "captive")
    return not is_spared and not (other.side in FRIENDS and shooter.side in FRIENDS)


def is_in_cover(scene: Scene, flight: list[int]) -> bool:
    """The shooter's own fortification is no cover for one who has walked up to it."""
    return len(flight) > 2 and scene.ground.elements[flight[-2]] == FORTIFICATION


def _comes_at(scene: Scene, shooter: Creature | str, bolt: Item, victim: Creature, flight: list[int]) -> bool:
    """Settle what a bolt does to one in its way. Returns whether its flight ends there."""
    tuning, cause = scene.raws.tuning.military, victim.arrival
    if isinstance(shooter, Creature):
        victim.attacker, cause = shooter.id, shooter.arrival or cause
    if is_in_cover(scene, flight) and scene.dice.chance(tuning.fortification_cover / 100):
        post(scene, ShotMissed(shooter, victim, True, cause=cause))
    elif not scene.dice.chance(odds_of_shot(scene, shooter, victim, len(flight))):
        post(scene, ShotMissed(shooter, victim, False, cause=cause))
        return False
    elif shield := blocking_shield(scene, victim, tuning.shield_blocks_bolts):
        post(scene, Blocked(victim, f"{_name(scene, shooter)}'s bolt", shield, shooter, cause=cause))
    else:
        hurt(scene, shooter, victim, blow_of_bolt(scene, shooter, bolt), cause=cause)
    return True


def odds_of_shot(scene: Scene, shooter: Creature | str, victim: Creature, distance: int) -> float:
    """Return the chance that a bolt is on its mark, if no fortification is in the way."""
    odds = scene.raws.tuning.military.shots_that_hit / 100 - ODDS_A_STEP * distance
    if scene.raws.creatures[victim.species].size >= HUGE or victim.stunned > scene.world.now:
        odds += ODDS_IF_HUGE
    if isinstance(shooter, Creature):
        odds += ODDS_A_LEVEL * shooter.skill(MARKSMANSHIP)
        odds *= 1 if bodies.share_working(shooter.parts, "see") else BLIND_ODDS
    if victim.stance == "dodging":
        odds *= 1 - scene.raws.tuning.combat.dodged / 100
    return min(max(odds, WORST_ODDS), BEST_ODDS)


def blow_of_bolt(scene: Scene, shooter: Creature | str, bolt: Item) -> Blow:
    """The bolt's material counts for most. A harder and finer crossbow throws it harder."""
    force = force_of(scene, bolt)
    if isinstance(shooter, Creature) and (crossbow := carried(scene, shooter, CROSSBOW)):
        force *= 0.9 + scene.raws.all_materials[crossbow.material].hardness / 300 + crossbow.quality / 24
    return Blow(a(bolt.product), "point", force, SHOOTS, bolt.material)


def _leave_lying(scene: Scene, material: str, cell: int) -> None:
    ground, items = scene.ground, scene.items
    cell = ground.resting_place(cell)
    heap = items.get(ground.nearest(cell, items.free[BOLT]))
    if heap and heap.wear and heap.material == material and ground.distance(heap.cell, cell) <= GATHERING:
        heap.wear -= 1
    elif ground.components[cell]:
        items.put(items.new(BOLT, material, wear=scene.raws.tuning.military.bolts_a_bundle - 1), cell)
