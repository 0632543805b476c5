"""A tomb: a trapped aisle carved with a real life, galleries of the dead, and a robbers' tunnel."""

from __future__ import annotations

from zztpp.fortress.history.site_kinds import TOMB
from zztpp.fortress.site.map.terrain import FLOOR, WALL

from .sketch import MIDDLE, Sketch, Spot, box, layout, line, rim

DEPTH = -1
REVENANT, ENTOMBED = "revenant", "entombed"


def _vault(sketch: Sketch, floor: list[Spot], stone: str) -> None:
    """Dig out some floor, and line it with dressed stone."""
    sketch.fill(sorted({near for spot in floor for near in box(spot, 1, 1)}), WALL, stone)
    sketch.fill(floor, FLOOR, stone)


@layout(TOMB.name)
def build_tomb(sketch: Sketch) -> None:
    """Its size is the number of retainers who were buried with their lord."""
    dice, plan, stone = sketch.dice, sketch.plan, sketch.material("stone")
    porch, crossing = Spot(MIDDLE, 38, DEPTH), Spot(MIDDLE, dice.between(25, 29), DEPTH)
    chamber, way = Spot(MIDDLE, dice.between(10, 13), DEPTH), dice.pick((-1, 1))
    chapel, gallery = crossing.moved(dice.between(11, 15) * way), crossing.moved(dice.between(-15, -11) * way)
    aisle = box(crossing._replace(y=(crossing.y + porch.y) // 2), 1, (porch.y - crossing.y) // 2)
    rooms = [
        *box(porch, 3, 2),
        *box(crossing, 3, 2),
        *box(chamber, 5, 3),
        *box(chapel, 2, 3),
        *box(gallery, 2, 5),
    ]
    _vault(sketch, [*rooms, *aisle, *line(chapel, gallery), *line(crossing, chamber)], stone)

    sketch.clear(box(porch.on(0), 4, 4))
    sketch.fill(rim(box(porch.on(0), 2, 2)), WALL, stone)
    sketch.approach(porch.on(0), "Tomb stair")
    sketch.stair(porch, 0)
    for y in range(crossing.y + 3, porch.y - 2, 2):  # Each row of the aisle has one safe tile.
        for dx in dice.shuffled((-1, 0, 1))[:2]:
            sketch.trap(porch._replace(y=y).moved(dx))
    sketch.alarm(crossing.moved(5 * way))
    sketch.locked_door(chamber.moved(dy=4), lever_at=chapel.moved(2 * way))
    sketch.build("altar", chapel.moved(dy=-3))
    for dx in (-4, 4):
        sketch.build("statue", chamber.moved(dx, -2))
    _lay_the_dead(sketch, chamber, gallery)
    life = (
        event for event in sketch.scene.world.history.events if sketch.buried in (event.actor, event.other)
    )
    carved = [porch.moved(dy=-1), porch.moved(dy=-2), *(crossing.moved(dy=-dy) for dy in range(0, 9, 2))]
    sketch.engrave(carved, life if sketch.buried is not None else ())

    shaft = chamber.moved(-15 * way, -5)
    sketch.fill(line(shaft, chamber.moved(-9 * way), chamber.moved(-5 * way)), FLOOR)
    sketch.back_way(shaft)
    sketch.warden(sketch.vermin(), chamber.moved(-9 * way, -2), "lurking")
    plan.chief, plan.hoard = sketch.cell(chamber), sketch.cell(chamber.moved(dy=-2))
    plan.nooks = sketch.cells([gallery.moved(dy=-5), chapel.moved(dy=3), shaft.moved(3 * way)])
    sketch.mark("Chapel", chapel, is_secret=True)
    sketch.mark("Burial chamber", chamber.moved(dy=2), is_secret=True)
    plan.sight = "A stair leads down into the dark. Robbers have been digging, somewhere to the north."


def _lay_the_dead(sketch: Sketch, chamber: Spot, gallery: Spot) -> None:
    dead = [REVENANT] if REVENANT in sketch.raws.creatures else []
    biers = [chamber, chamber.moved(3, 1), chamber.moved(-3, 1)]
    biers += [gallery.moved(dx, dy) for dy in (-2, 2, -4, 4) for dx in (-2, 2)]
    for number, bier in enumerate(biers):
        sketch.build("coffin", bier)
        if number <= sketch.traces.size:
            sketch.warden(dead, bier, ENTOMBED)
