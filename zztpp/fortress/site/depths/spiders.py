"""The spiders of the caverns, which keep to their webs."""

from __future__ import annotations

import numpy as np

from zztpp.fortress.dice import Ints
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.tactics import tactic
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.strata import CAVERN_LEVEL
from zztpp.fortress.site.map.terrain import WORKED
from zztpp.fortress.site.scene import Scene

from .caverns import growing, level_of, webs

SHYNESS = 12
"""A spider settles no nearer than this to anyone, or to anything that was dug or built."""
STROLLING_CHANCE = 0.05


@tactic("spin", "guarding its webs")
def keep_to_webs(scene: Scene, spider: Creature) -> bool:
    """It bites whoever comes near, but follows nobody far."""
    prey = ai.nearest_of(scene, spider, ai.PREY, scene.raws.tuning.depths.spider_reach)
    is_at_home = scene.ground.distance(spider.cell, spider.post) <= ai.LEASH
    if not (prey and (is_at_home or ai.apart(spider, prey) <= 1) and ai.strike_or_chase(scene, spider, prey)):
        ai.stroll(scene, spider, spider.post, STROLLING_CHANCE if is_at_home else 1)
    return True


def spiders(scene: Scene) -> list[Creature]:
    return [one for one in scene.creatures.sides["wild"].values() if one.tactic == keep_to_webs.name]


def bring_spiders(scene: Scene, floor: Ints, most: int) -> None:
    """Let up to so many spiders settle on a floor, at its webs if it has any, until it has its share."""
    ground, tuning, level = scene.ground, scene.raws.tuning.depths, level_of(scene.ground, CAVERN_LEVEL)
    share = min(-(-len(floor) // tuning.tiles_a_spider), tuning.most_spiders)
    wanted = min(share - len(spiders(scene)), most)
    if wanted <= 0 or tuning.spider not in scene.raws.creatures:
        return
    dug = (np.flatnonzero(ground.planes.marks[level] & WORKED) + level.start).tolist()
    others = [*scene.creatures.crowd.on, *scene.buildings.at]
    shunned = dug + [cell for cell in others if level.start <= cell < level.stop]
    places = scene.dice.shuffled(growing(scene, floor, webs(scene)))
    places += [int(floor[scene.dice.between(0, len(floor) - 1)]) for _ in range(wanted)]
    for cell in places:
        if (
            wanted
            and ground.components[cell]
            and all(ground.distance(cell, one) >= SHYNESS for one in shunned)
        ):
            scene.creatures.spawn(tuning.spider, "wild", cell, tactic=keep_to_webs.name)
            shunned.append(cell)
            wanted -= 1
