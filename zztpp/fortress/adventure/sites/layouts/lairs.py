"""A lair: a dragon's cavern with its pillars and its magma, or the small den of a lesser beast."""

from __future__ import annotations

from zztpp.fortress.history.site_kinds import LAIR
from zztpp.fortress.site.map.terrain import FLOOR, FULL, MAGMA, ROCK

from .caves import cave_mouth
from .sketch import MIDDLE, Sketch, Spot, box, layout, line, oval

DEPTH = -1
PILLARS = ((-6, -2), (-4, 4), (4, 4), (6, -2), (0, 5), (-3, -5), (3, -5))


@layout(LAIR.name)
def dig_lair(sketch: Sketch) -> None:
    """Its size is set by the first creature that ever lived there, so it does not shrink when that dies."""
    first = next((one for one in sketch.scene.world.history.figures if one.home == sketch.site.id), None)
    is_dragons = first is None or sketch.scene.scribe.role(first) == "dragon"
    mouth = Spot(MIDDLE, 38, DEPTH)
    sketch.hollow(mouth, 3, 3)
    (_dig_cavern if is_dragons else _dig_den)(sketch, mouth, sketch.dice.pick((-1, 1)))
    cave_mouth(sketch, mouth, "Lair's mouth")


def _dig_den(sketch: Sketch, mouth: Spot, way: int) -> None:
    larder, den = mouth.moved(8 * way, -7), mouth.moved(-2 * way, -15)
    sketch.hollow(larder, 3, 3)
    sketch.hollow(den, 4, 3)
    sketch.fill(line(mouth, larder, larder._replace(y=den.y), den), FLOOR)
    hole = den.moved(-8 * way, -2)
    sketch.fill(line(hole, den), FLOOR)
    sketch.back_way(hole)
    plan = sketch.plan
    plan.chief, plan.hoard, plan.nooks = (
        sketch.cell(den),
        sketch.cell(den.moved(dy=-2)),
        [sketch.cell(larder)],
    )
    plan.posts = sketch.cells([larder, den.moved(1)])
    sketch.mark("Den", den, is_secret=True)
    plan.sight = "Gnawed bones lie about the mouth of a den."


def _dig_cavern(sketch: Sketch, mouth: Spot, way: int) -> None:
    """The broad way ends before the dragon's face. A crack in the far wall comes out behind its bed."""
    dice, plan = sketch.dice, sketch.plan
    cavern = Spot(MIDDLE + dice.between(-3, 3), 17, DEPTH)
    bend, alcove = mouth.moved(11 * way, -4), mouth.moved(-13 * way, -5)
    sketch.hollow(cavern, 10, 8)
    sketch.hollow(bend, 4, 3)
    sketch.hollow(alcove, 3, 3)
    for spot in line(mouth, bend, bend.moved(dy=-6), cavern.moved(2 * way, 6)):
        sketch.fill(box(spot, 1, 1), FLOOR)
    sketch.fill(line(mouth, alcove, alcove._replace(y=cavern.y + 1), cavern), FLOOR)
    for dx, dy in dice.shuffled(PILLARS)[:5]:
        sketch.fill([cavern.moved(dx, dy), cavern.moved(dx + 1, dy)], ROCK)
    sketch.pool(oval(cavern.moved(7 * way, 1), 1, 1), MAGMA | FULL)
    crack = cavern.moved(-9 * way, -11)
    sketch.fill(line(crack, cavern.moved(-way, -4)), FLOOR)
    sketch.back_way(crack)
    plan.chief, plan.hoard = sketch.cell(cavern), sketch.cell(cavern.moved(dy=-3))
    plan.nooks = sketch.cells([bend, alcove, bend.moved(-1, 1)])
    plan.posts = sketch.cells([bend, cavern.moved(dy=3)])
    sketch.mark("Hoard", cavern.moved(dy=-3), is_secret=True)
    plan.riches = "cavern"
    plan.sight = "The rocks are scorched black. Warm air rises from a crack somewhere to the north."
