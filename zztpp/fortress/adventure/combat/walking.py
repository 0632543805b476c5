"""Going a long way in a place: by ground that is known and safe, and only until something happens."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice

from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.buildings.behaviours import rule_of, stepped_on
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.crowd import apart

from .danger import enemies_in_sight

TOO_NEAR = 4
"""Nobody walks on unthinking with an enemy so near."""
LEVELS_SEEN_BELOW = 2
"""Ground is seen from so many levels above it, through open air."""


def peril_at(scene: Scene, cell: int) -> str:
    """Name what would act on one who stepped on a cell, such as "fire", or nothing if it is safe."""
    if cell in scene.fires.burning:
        return "fire"
    building = scene.buildings.at.get(cell)
    acts = building and building.built and rule_of(stepped_on, scene.raws, building.kind)
    return building.kind if building and acts and not getattr(building.state, "sprung", False) else ""


def is_known(adventure: Adventure, cell: int) -> bool:
    seen, ground = adventure.journey.seen, adventure.here.ground
    above = (cell + level * ground.up for level in range(1, LEVELS_SEEN_BELOW + 1))
    return cell in seen or any(there in seen and ground.resting_place(there) == cell for there in above)


def way_to(adventure: Adventure, is_goal: Callable[[int], bool]) -> list[int]:
    """Return the steps to the nearest cell that is wanted, the first step last, or [] if no way is known.

    The way crosses no fire, trap or plate. A town's streets are all known.
    """
    place = adventure.here
    knows_all = is_town(adventure.world, place.site)
    return safe_way(place, adventure.hero.cell, is_goal, lambda cell: knows_all or is_known(adventure, cell))


def safe_way(
    scene: Scene,
    start: int,
    is_goal: Callable[[int], bool],
    may_try: Callable[[int], bool] = bool,
    most_cells: int | None = None,
) -> list[int]:
    """Search outward for a way that crosses no peril, and return its steps, the first last."""
    queue, came_from = [start], {start: start}
    for cell in islice(queue, most_cells):
        if cell != start and is_goal(cell):
            steps = []
            while cell != start:
                steps.append(cell)
                cell = came_from[cell]
            return steps
        if cell == start or not peril_at(scene, cell):
            for there in scene.ground.neighbours(cell):
                if there not in came_from and may_try(there):
                    came_from[there] = cell
                    queue.append(there)
    return []


def way_to_stair(adventure: Adventure, levels: int) -> list[int]:
    """Return the steps to the nearest stair that has been seen to lead up (1) or down (-1)."""
    ground = adventure.here.ground

    def leads_on(cell: int) -> bool:
        return cell in adventure.journey.seen and cell + levels * ground.up in ground.neighbours(cell)

    if not (steps := way_to(adventure, leads_on)):
        raise Refused(f"You have seen no stair that leads {'up' if levels > 0 else 'down'}.")
    return steps


class Vigil:
    """What an adventurer knew on starting to walk, so that it can stop for whatever is new."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure, self.place = adventure, adventure.here
        self.enemies = {enemy.id for enemy in enemies_in_sight(adventure)}
        self.last_heard, self.wounding = adventure.journey.log.last_id, adventure.hero.wounding

    def must_stop(self) -> bool:
        """Stop for danger, any news, and whatever names the adventurer or a companion."""
        party = [self.place.name_of(one) for one in self.place.creatures.sides["hero"].values()]
        heard = self.adventure.journey.log.after(self.last_heard)
        return self.is_in_danger() or any(
            entry.level != "detail" or any(name in entry.text for name in party) for entry in heard
        )

    def is_in_danger(self) -> bool:
        """Tell whether there is a new wound, or an enemy that is new or near."""
        adventure, hero = self.adventure, self.adventure.hero
        if adventure.is_dead or adventure.place is not self.place or hero.wounding is not self.wounding:
            return True
        return any(
            enemy.id not in self.enemies or apart(enemy, hero) <= TOO_NEAR
            for enemy in enemies_in_sight(adventure)
        )
