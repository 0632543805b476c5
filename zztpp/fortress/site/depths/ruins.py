"""The depths of a ruin, as an adventurer finds them."""

from __future__ import annotations

from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.strata import CAVERN_LEVEL
from zztpp.fortress.site.map.terrain import HIDDEN, OUTSIDE, WORKED
from zztpp.fortress.site.scene import Scene

from .caverns import has_depths, level_of, stock_caverns, wild_floor
from .lodes import lay_lodes
from .natures import living_beast
from .prowling import devour
from .spiders import bring_spiders


def deep_places(ground: Ground) -> list[int]:
    """List the known places to stand in the caverns or under them. A room dug beside them is not one."""
    below = slice(CAVERN_LEVEL * ground.up)
    is_known = ground.planes.marks[below] & (HIDDEN | OUTSIDE) == 0
    under = (is_known & (ground.planes.components[below] > 0)).nonzero()[0].tolist()
    return [*under, *(cell for cell in wild_floor(ground, hidden=False).tolist() if ground.components[cell])]


def are_depths_reached(scene: Scene) -> bool:
    """Digging as deep as the caverns counts, even if it misses them."""
    if not has_depths(scene):
        return False
    marks = scene.ground.planes.marks[level_of(scene.ground, CAVERN_LEVEL)]
    return bool((marks & WORKED).any()) or len(wild_floor(scene.ground, hidden=False)) > 0


def stock_ruin(scene: Scene) -> None:
    """Let the caverns grow back since the last visit, and lair there any beast that outlived the fortress."""
    if not are_depths_reached(scene):
        return
    stock_caverns(scene)
    lay_lodes(scene)
    bring_spiders(scene, wild_floor(scene.ground, hidden=False), scene.raws.tuning.depths.most_spiders)
    figure, places = living_beast(scene), deep_places(scene.ground)
    if figure and places and all(one.figure != figure.id for one in scene.creatures.values()):
        lair = scene.dice.pick(places)
        scene.creatures.spawn(figure.race, "foe", lair, figure, errand="guard", tactic=devour.name)
