"""How fighters move among others: one to a tile, through whoever bars the way, and along shared routes."""

from __future__ import annotations

from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.proximity import STEPS_A_LEVEL
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.crowd import apart

from .fighting import attack

ELBOW_ROOM = 12
"""One who must leave a shared tile looks for a free one among so many."""
LONG_WAY = 24
"""A route of this many steps is worth borrowing from a comrade, since a search for it may be slow."""
COLUMN = 12
"""A comrade whose route is borrowed is so near, and its goal is so near the borrower's."""


def is_within_reach(scene: Scene, creature: Creature, enemy: Creature) -> bool:
    """Tell whether a blow can be struck: at the side, or one step up or down a stair or a ramp."""
    far = apart(creature, enemy)
    return far <= 1 or (far <= STEPS_A_LEVEL + 1 and enemy.cell in scene.ground.neighbours(creature.cell))


def _is_soldier(creature: Creature) -> bool:
    return creature.settler is not None and creature.settler.drafted


def take_ground(scene: Scene, fighter: Creature) -> bool:
    """See that a fighter has its tile to itself. Returns False if it spent its turn on finding another.

    It shoulders bystanders aside, but gives way to an enemy, and a civilian gives way to a soldier.
    """
    creatures = scene.creatures
    if len(creatures.crowd.on[fighter.cell]) == 1:
        return True
    others = [other for other in creatures.at(fighter.cell) if other is not fighter]
    gives_way = any(
        creatures.are_enemies(fighter, other) or _is_soldier(other) > _is_soldier(fighter) for other in others
    )
    for leaver in [fighter] if gives_way else others:
        room = creatures.free_cell_near(leaver.cell, leaver, ELBOW_ROOM)
        if room == leaver.cell:  # In a place so cramped, it fights as it stands.
            return True
        creatures.move(leaver, room)
    return not gives_way


def step_aside(scene: Scene, creature: Creature) -> None:
    """Take a step from a shared tile toward the nearest free one."""
    creatures, ground = scene.creatures, scene.ground
    ways = [cell for cell in ground.neighbours(creature.cell) if creatures.can_enter(creature, cell)]
    if free := [cell for cell in ways if cell not in creatures.crowd.on]:
        creatures.move(creature, scene.dice.pick(free))
    elif ways:
        room = creatures.free_cell_near(creature.cell, creature)
        creatures.move(creature, min(ways, key=lambda cell: ground.distance(cell, room)))


def press_on(
    scene: Scene, creature: Creature, goal: int, flying: bool = False, in_ranks: bool = True
) -> bool:
    """Take a step toward a cell, or strike an enemy who bars the way. Returns False if there is no way."""
    creatures, start = scene.creatures, creature.cell
    if not flying:
        _borrow_route(scene, creature, goal)
    if not creatures.walk(creature, goal, flying, in_ranks):
        return False
    if creature.cell == start and creature.path and not creature.unseen:
        ahead = creatures.seen_at(creature.path[-1])
        enemy = next((other for other in ahead if creatures.are_enemies(creature, other)), None)
        if enemy and take_ground(scene, creature):
            attack(scene, creature, enemy)
    return True


def march(scene: Scene, creature: Creature, goal: int) -> bool:
    """Stride toward a far cell, by a comrade's route if one has it. Returns False if there is no way."""
    _borrow_route(scene, creature, goal)
    # A tactic must be asked on every turn.
    return (scene.creatures.walk if creature.tactic else scene.creatures.stride)(creature, goal)


def _borrow_route(scene: Scene, creature: Creature, goal: int) -> None:
    """Give a creature that needs a long route a comrade's, with a short way on to it and off it."""
    ground, path = scene.ground, creature.path
    has_route = path and creature.goal == goal and path[-1] in ground.neighbours(creature.cell)
    if has_route or ground.distance(creature.cell, goal) < LONG_WAY:
        return
    for comrade in scene.creatures.crowd.nearest_first(creature, [creature.side], COLUMN):
        if len(comrade.path) > LONG_WAY and ground.distance(comrade.path[0], goal) <= COLUMN:
            shared = comrade.path[:-COLUMN]
            on_to_it, off_it = ground.route(creature.cell, shared[-1]), ground.route(shared[0], goal)
            if on_to_it and (off_it or shared[0] == goal):
                creature.goal, creature.path = goal, off_it + shared[:-1] + on_to_it
            return
