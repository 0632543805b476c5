"""An outlaws' camp: huts round a fire and, if the band is large, a stockade with a gap in it."""

from __future__ import annotations

from zztpp.fortress.history.site_kinds import CAMP
from zztpp.fortress.site.map.terrain import DOOR, FLOOR, FORTIFICATION, WALL

from .sketch import BACK_WAY, MIDDLE, Sketch, Spot, box, layout, line, oval, rim

FEWEST_FOR_A_STOCKADE, SLEEPERS_A_HUT = 6, 4
HUTS = ((-8, -2), (8, -2), (-7, 5), (7, 5))
RADIUS = 14


@layout(CAMP.name)
def pitch_camp(sketch: Sketch) -> None:
    plan, wood, size = sketch.plan, sketch.material("wood"), sketch.traces.size
    fire = Spot(MIDDLE, 22)
    sketch.fell(oval(fire, RADIUS + 2, RADIUS + 2) if size >= FEWEST_FOR_A_STOCKADE else box(fire, 11, 11))
    sketch.clear(oval(fire, 4, 4))
    sketch.build("brazier", fire)
    lodge = fire.moved(dy=-8)
    sketch.room(box(lodge, 3, 2), wood)
    sketch.fill([lodge.moved(dy=2)], DOOR, wood)
    sketch.build("bed", lodge.moved(-2))
    plan.chief, plan.hoard = sketch.cells([lodge.moved(-1), lodge.moved(2, -1)])
    sketch.mark("Chief's hut", lodge.moved(dy=1), is_secret=True)
    for dx, dy in sketch.dice.shuffled(HUTS)[: size // SLEEPERS_A_HUT + 1]:
        hut = fire.moved(dx, dy)
        sketch.room(box(hut, 2, 2), wood, floor=sketch.soil)
        sketch.clear([hut.moved(-2 if dx > 0 else 2)])
        plan.nooks.append(sketch.cell(hut))
        for bed in (hut.moved(x, y) for x in (-1, 1) for y in (-1, 1)):
            sketch.build("bed", bed)
            plan.beds.append(sketch.cell(bed))
    plan.posts = sketch.cells([fire.moved(1, 1), fire.moved(-1, -1)])
    if size >= FEWEST_FOR_A_STOCKADE:
        _raise_stockade(sketch, fire, wood)
    else:
        sketch.approach(fire.moved(dy=4), "Campfire")
        plan.sight = "A track leads north to a few huts and a fire."


def _raise_stockade(sketch: Sketch, fire: Spot, wood: str) -> None:
    plan, way = sketch.plan, sketch.dice.pick((-1, 1))
    gate, gap = fire.moved(dy=RADIUS), fire.moved(2 * way, -RADIUS)
    sketch.thicket(gap.moved(dy=-2))
    sketch.fill(rim(oval(fire, RADIUS, RADIUS)), WALL, wood)
    sketch.approach(gate, "Gate")
    sketch.clear([*line(gate, fire.moved(dy=4)), gap])
    sketch.fill([gate.moved(2), gate.moved(-2)], FORTIFICATION, wood)
    sketch.alarm(gate)
    sketch.build("cage trap", gap.moved(dy=1))
    sketch.mark(BACK_WAY, gap.moved(dy=-1), is_secret=True)
    pen = fire.moved(7 * way, -8)
    sketch.room(box(pen, 2, 2), wood, wall=FORTIFICATION, floor=sketch.soil)
    sketch.fill([pen.moved(dy=2)], FLOOR)
    sketch.locked_door(pen.moved(dy=2), lever_at=fire.moved(2, -7))
    plan.prison = sketch.cell(pen)
    sketch.mark("Pen", pen, is_secret=True)
    plan.posts[:0] = sketch.cells([gate.moved(2, -2), gate.moved(-2, -2)])
    plan.sight = "Sentries watch the gate of a stockade. Its far side looks in poor repair."
