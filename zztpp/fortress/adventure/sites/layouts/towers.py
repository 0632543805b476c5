"""A wizard's tower: three floors and a cellar, with a drain that leads to a stair inside the wall."""

from __future__ import annotations

from zztpp.fortress.history.site_kinds import TOWER
from zztpp.fortress.site.map.terrain import DOOR, FLOOR, FORTIFICATION, WALL

from .sketch import MIDDLE, Sketch, Spot, box, layout, line, oval

RADIUS, FLOORS, CELLAR = 7, 3, -1


@layout(TOWER.name)
def raise_tower(sketch: Sketch) -> None:
    dice, plan, stone = sketch.dice, sketch.plan, sketch.material("stone")
    hall, way = Spot(MIDDLE, 26), dice.pick((-1, 1))
    library, study, cellar = hall.on(1), hall.on(2), hall.on(CELLAR)
    sketch.clear(oval(hall, RADIUS + 3, RADIUS + 3))
    for z in range(CELLAR, FLOORS):
        sketch.room(oval(hall.on(z), RADIUS, RADIUS), stone)
        sketch.room(box(hall.moved(0, -RADIUS - 1, z), 1, 1), stone)  # The turret of the hidden stair.
    sketch.fill(oval(hall.on(FLOORS), RADIUS, RADIUS), FLOOR, stone)
    for floor in (library, study):
        sketch.fill([floor.moved(RADIUS), floor.moved(-RADIUS), floor.moved(dy=RADIUS)], FORTIFICATION, stone)

    door = hall.moved(dy=RADIUS)
    sketch.approach(door, "Tower door")
    sketch.fill([door], DOOR, stone)
    # The porch has two ways on, one trapped and one with an alarm.
    sketch.fill(line(hall.moved(-6, 3), hall.moved(6, 3)), WALL, stone)
    sketch.fill([hall.moved(2, 3), hall.moved(-2, 3)], FLOOR, stone)
    sketch.trap(hall.moved(2 * way, 3))
    sketch.alarm(hall.moved(-2 * way, 3))
    sketch.stair(hall.moved(5 * way, -1), 1)
    sketch.stair(library.moved(-5 * way, 1), 2)
    sketch.stair(hall.moved(-5 * way, -1), CELLAR)
    for dx in (-3, 3):
        sketch.build("statue", hall.moved(dx, -3))
        for dy in (-3, -1, 1, 3):
            sketch.build("cabinet", library.moved(dx, dy))
    for kind, dx in (("altar", 0), ("mirror", -2), ("brazier", 2)):
        sketch.build(kind, study.moved(dx, 4))

    sketch.fill(line(study.moved(-6, -2), study.moved(6, -2)), WALL, stone)
    sketch.locked_door(study.moved(dy=-2), lever_at=library.moved(dy=5))
    sketch.fill(line(cellar.moved(-6, 2), cellar.moved(6, 2)), WALL, stone)
    sketch.locked_door(cellar.moved(dy=2), lever_at=cellar.moved(4 * way))
    plan.chief, plan.hoard, plan.prison = sketch.cells(
        [study.moved(dy=3), study.moved(dy=-4), cellar.moved(dy=4)]
    )
    plan.posts = sketch.cells([hall, library, hall.moved(dy=5), cellar])
    plan.beds = sketch.cells(library.moved(dx, dy) for dx in (-2, 2) for dy in (-4, -2, 2, 4))
    plan.nooks = sketch.cells([library.moved(dy=-5), cellar.moved(3 * way, -3)])
    sketch.mark("Study", study.moved(dy=1), is_secret=True)
    sketch.mark("Vault", study.moved(dy=-4), is_secret=True)
    sketch.mark("Dungeon", cellar.moved(dy=4), is_secret=True)
    _dig_drain(sketch, cellar, way)

    servants = sketch.raws.in_role("horror")
    sketch.warden(servants, study.moved(2 * way, 1))
    sketch.warden(servants, library.moved(dy=-3), "asleep")
    sketch.warden(servants, library.moved(way, 3), "asleep")
    sketch.warden(servants, hall.moved(dy=-2))
    plan.sight = "The tower has one door. A foul drain runs out from under it, somewhere to the north."


def _dig_drain(sketch: Sketch, cellar: Spot, way: int) -> None:
    """It leads to the cellar, and to a stair that comes out in the vault behind a trap and an alarm."""
    turret = cellar.moved(dy=-RADIUS - 1)
    outfall = turret.moved(12 * way, -8)
    sketch.fill(line(outfall, turret, cellar), FLOOR)
    sketch.stair(turret, FLOORS - 1)
    top = turret.on(FLOORS - 1)
    sketch.fill(line(top.moved(dy=1), top.moved(dy=3)), FLOOR)
    sketch.alarm(top.moved(dy=1))
    sketch.trap(turret.moved(dy=-3))
    sketch.back_way(outfall)
    sketch.warden(sketch.vermin(), outfall.moved(-7 * way), "lurking")
