"""What lives on a site of its own accord, from the deer to the things in the deep."""

from __future__ import annotations

from zztpp.fortress.calendar import SEASON
from zztpp.fortress.dice import Dice, seed_of
from zztpp.fortress.site.map.strata import CAVERN_LEVEL, POCKET_LEVEL
from zztpp.fortress.site.map.survey import survey
from zztpp.fortress.site.map.terrain import FLOOR, HIDDEN
from zztpp.fortress.site.scene import Scene

from .ai import edge_cell

MOST_ANIMALS, BLOCKS_A_POCKET = 8, 5
POCKETS = ("hole", "slime", "ooze")


def bring_animals(scene: Scene, anywhere: bool = False, harmless: bool = False) -> None:
    """A herd or a hunter from the survey's list comes in at the edge, and stays a season."""
    ground, dice, creatures = scene.ground, scene.dice, scene.raws.creatures
    animals = [
        n
        for n in survey(scene.world, scene.plot.square).animals
        if not (harmless and creatures[n].temper == "fierce")
    ]
    entry = edge_cell(scene)
    if animals and entry and len(scene.creatures.sides["wild"]) < MOST_ANIMALS:
        name = dice.pick(animals)
        spot = ground.surface(dice.between(1, ground.width - 2), dice.between(1, ground.height - 2))
        for _ in range(1 if creatures[name].temper == "fierce" else dice.between(1, 3)):
            animal = scene.creatures.spawn(name, "wild", entry, leaves=scene.world.now + SEASON)
            if ground.components[spot] and anywhere:
                scene.creatures.move(animal, spot)
            elif ground.components[spot]:
                scene.creatures.walk(animal, spot)


def stir_caverns(scene: Scene) -> None:
    """Let a beast wander into the caverns, once they have been opened."""
    ground, dice = scene.ground, scene.dice
    cell = ground.cell(
        dice.between(1, ground.width - 2),
        dice.between(1, ground.height - 2),
        min(CAVERN_LEVEL, ground.depth - 2),
    )
    if (
        ground.components[cell]
        and not ground.marks[cell] & HIDDEN
        and len(scene.creatures.sides["wild"]) < 2 * MOST_ANIMALS
    ):
        scene.creatures.spawn(
            dice.pick(scene.raws.in_role("cave")), "wild", cell, leaves=scene.world.now + SEASON
        )


def bury_threats(scene: Scene) -> None:
    """Hide sealed pockets in the deep rock, each with a hole, a slime or some ooze."""
    ground, plot = scene.ground, scene.plot
    dice = Dice(seed_of(scene.world.land.detail_seed, plot.square, plot.x, plot.y, "pockets"))
    for number in range(plot.width * plot.height // BLOCKS_A_POCKET):
        cell = ground.cell(
            dice.between(3, ground.width - 4), dice.between(3, ground.height - 4), POCKET_LEVEL
        )
        for there in (cell, *(cell + side for side in ground.sides)):
            ground.set(there, FLOOR)
        threat = POCKETS[number % len(POCKETS)]
        if threat == "hole" and cell not in scene.buildings.at:
            scene.buildings.complete(scene.buildings.plan("hole", cell, [cell]))
        elif threat == "slime":
            scene.creatures.spawn(dice.pick(scene.raws.in_role("slime")), "foe", cell, errand="guard")
        else:
            scene.items.put(scene.items.new("ooze", "bone", label="green ooze"), cell)
