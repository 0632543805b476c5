"""What a companion does with a turn. Its `aim` is the id of the adventurer."""

from __future__ import annotations

from zztpp.fortress.adventure.combat.walking import peril_at, safe_way
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.footwork import is_within_reach, step_aside
from zztpp.fortress.site.creatures.tactics import tactic
from zztpp.fortress.site.entities import ALL_BLOOD, Creature
from zztpp.fortress.site.scene import Scene

HEEL = 2
"""A companion keeps within so many steps."""
SALLY = 3
"""It goes only for an enemy who is so near the adventurer, and so falls back when the adventurer does."""
LONGEST_SEARCH = 300
"""It looks at so many cells for a safe way."""
FAINT = ALL_BLOOD * 2 // 3
"""With less blood than this, it strikes only in self-defence."""


def _enemy_near(scene: Scene, creature: Creature, within: int, of: Creature | None = None) -> Creature | None:
    """Find an enemy that a creature can get at, near itself or near another."""
    creatures, components = scene.creatures, scene.ground.components
    for other in creatures.crowd.near(of or creature, ("foe", "wild"), within):
        is_hostile = creatures.are_enemies(creature, other) or other.id == creature.attacker
        is_at_hand = other.z == creature.z or is_within_reach(scene, creature, other)
        if is_hostile and is_at_hand and components[other.cell] == components[creature.cell]:
            return other
    return None


def _step_toward(scene: Scene, creature: Creature, goal: int) -> None:
    """Go round traps, plates and fire, as the adventurer's own walks do. With no way round, wait."""
    way = safe_way(scene, creature.cell, goal.__eq__, most_cells=LONGEST_SEARCH)
    if not way:
        is_on_its_way = creature.goal == goal and creature.path
        way = creature.path if is_on_its_way else scene.ground.route(creature.cell, goal)
    if way and not peril_at(scene, way[-1]):
        creature.goal, creature.path = goal, way
        # Walking in ranks would have it change places with the adventurer.
        scene.creatures.walk(creature, goal)


def _come_to_heel(scene: Scene, creature: Creature, leader: Creature) -> None:
    if creature.stance == "winding up":  # The one that it was meant for has gone.
        creature.stance = ""
    if ai.apart(creature, leader) > HEEL:
        _step_toward(scene, creature, leader.cell)
    elif len(scene.creatures.crowd.on[creature.cell]) > 1:
        step_aside(scene, creature)


def _engage(scene: Scene, companion: Creature, enemy: Creature) -> bool:
    """Fight as anyone does, but never shove the adventurer aside: go round, or wait behind."""
    ground, leader = scene.ground, scene.creatures.get(companion.aim)
    if leader and leader.cell == companion.cell:
        step_aside(scene, companion)
    elif (
        leader
        and leader.cell in ground.neighbours(companion.cell)
        and not is_within_reach(scene, companion, enemy)
    ):
        free = [cell for cell in ground.neighbours(companion.cell) if cell not in scene.creatures.crowd.on]
        routes = [[*ground.route(cell, enemy.cell), cell] for cell in free]
        if ways := [route for route in routes if len(route) > 1 and companion.cell not in route]:
            scene.creatures.move(companion, min(ways, key=len)[-1])
    else:
        return ai.strike_or_chase(scene, companion, enemy)
    return True


@tactic("companion", "following you")
def follow(scene: Scene, companion: Creature) -> bool:
    leader = scene.creatures.get(companion.aim)
    enemy = _enemy_near(scene, companion, 1)
    if not enemy and leader and not leader.unseen and companion.blood >= FAINT:
        enemy = _enemy_near(scene, companion, SALLY, of=leader)
    if not (enemy and _engage(scene, companion, enemy)) and leader:
        _come_to_heel(scene, companion, leader)
    return True


@tactic("escorted", "keeping close behind you")
def keep_behind(scene: Scene, freed: Creature) -> bool:
    if enemy := _enemy_near(scene, freed, HEEL):
        ai.flee(scene, freed, enemy)
    elif leader := scene.creatures.get(freed.aim):
        _come_to_heel(scene, freed, leader)
    return True


@tactic("waiting companion", "waiting for you")
def wait_here(scene: Scene, companion: Creature) -> bool:
    if enemy := _enemy_near(scene, companion, 1):
        _engage(scene, companion, enemy)
    return True
