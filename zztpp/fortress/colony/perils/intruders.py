"""How a thief or a dragon finds its way past locks, to what it wants and out again."""

from __future__ import annotations

from collections.abc import Callable, Container

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.creatures.tactics import Tactic, tactic
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import LOCKED_DOOR, LOCKED_HATCH
from zztpp.fortress.site.scene import Scene

LONGEST_SEARCH = 30_000
"""Tiles."""
FortRule = Callable[[Fort, Creature], bool]


def fort_tactic(name: str, doing: str) -> Callable[[FortRule], Tactic]:
    """Declare a tactic that needs a living fortress. In a ruin, the usual rule of its side applies."""

    def declare(rule: FortRule) -> Tactic:
        def take_turn(scene: Scene, creature: Creature) -> bool:
            return isinstance(scene, Fort) and rule(scene, creature)

        return tactic(name, doing)(take_turn)

    return declare


def past_locks(scene: Scene, cell: int) -> list[int]:
    """Return the cells that only a lock keeps one from stepping to."""
    ground, elements = scene.ground, scene.ground.elements
    cells = [
        cell + side
        for side in ground.sides
        if elements[cell + side] == LOCKED_DOOR
        or (elements[cell] == LOCKED_DOOR and ground.components[cell + side])
    ]
    for upper, other in ((cell, cell - ground.up), (cell + ground.up, cell + ground.up)):
        if elements[upper] == LOCKED_HATCH and ground.components[other]:
            cells.append(other)
    return cells


def way_out(
    scene: Scene,
    start: int,
    is_exit: Callable[[int], bool],
    shunned: Container[int] = (),
    past: Callable[[Scene, int], list[int]] = past_locks,
) -> list[int]:
    """Return the shortest way from a cell to an exit, with both ends, or [] if there is none.

    `past` gives the steps that can be taken besides a walker's.
    """
    came, queue = {start: start}, [start]
    for cell in queue:
        if is_exit(cell):
            way = [cell]
            while way[-1] != start:
                way.append(came[way[-1]])
            return way[::-1]
        if len(queue) < LONGEST_SEARCH:
            for there in (*scene.ground.neighbours(cell), *past(scene, cell)):
                if there not in came and there not in shunned:
                    came[there] = cell
                    queue.append(there)
    return []
