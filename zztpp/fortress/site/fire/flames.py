"""How a fire starts, spreads and ends.

A blaze always ends: each tile burns once, and the chance of spreading falls to nothing as the blaze nears
its greatest size. Its cost is bounded too, since only so many tiles burn at a time.
"""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.prose import a, counted, listed
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MAJOR, ROUTINE, Cause
from zztpp.fortress.site.map.terrain import OUTSIDE, STAIR
from zztpp.fortress.site.scene import Scene

from .burns import scorch
from .fuel import consume, fuel_at
from .records import Blaze

FIRE_TICKS = 30
"""A fire takes a step this often."""
MOST_LOSSES_TOLD, GREAT_LOSS = 4, 10


@dataclass
class FireBrokeOut(Event):
    topic = "threat"
    cell: int
    how: str

    def announcement(self, scene: Scene) -> Announcement:
        advice = "Stone and bare floor stop it, and water from a well or a river puts it out."
        return Announcement(f"Fire! {self.how}".strip(), self.cell, "alert", advice=advice)


@dataclass
class FireEnded(Event):
    topic = "threat"
    blaze: Blaze

    def announcement(self, scene: Scene) -> Announcement:
        blaze = self.blaze
        text = "The fire has been put out" if blaze.doused else "The fire has burnt itself out"
        if not blaze.lost:
            return Announcement(f"{text}, and nothing was lost.", blaze.cell, weight=ROUTINE)
        ranked = sorted(blaze.lost.items(), key=lambda loss: (-loss[1], loss[0]))
        told = [
            a(name) if count == 1 else counted(count, name, scene.raws.plural(name))
            for name, count in ranked[:MOST_LOSSES_TOLD]
        ]
        if others := sum(count for _, count in ranked[MOST_LOSSES_TOLD:]):
            told.append(counted(others, "other thing"))
        weight = MAJOR if sum(blaze.lost.values()) >= GREAT_LOSS else None
        return Announcement(f"{text}. It destroyed {listed(told)}.", blaze.cell, weight=weight)


def ignite(scene: Scene, cell: int, cause: Cause | None, how: str = "") -> bool:
    """Set a tile alight, if anything on it will burn. Returns whether it caught.

    `how` is a sentence such as "Lightning has struck an oak.", told if no other fire is burning.
    """
    fires, now, tuning = scene.fires, scene.world.now, scene.raws.tuning.perils.fire
    fuel = None if cell in fires.burning else fuel_at(scene, cell)
    if not fuel or len(fires.burning) >= tuning.most_burning:
        return False
    if not fires.blaze:
        fires.ashes = {burnt: until for burnt, until in fires.ashes.items() if until > now}
        fires.blaze = Blaze(post(scene, FireBrokeOut(cell, how, cause=cause)), cell, now)
    fires.blaze.tiles += 1
    fires.burning[cell] = now + fuel.ticks
    return True


def douse(scene: Scene, cell: int) -> None:
    """Throw water on a tile. It and the eight around it go out, and stay wet for a while."""
    fires, height = scene.fires, scene.ground.height
    for there in (cell + dx * height + dy for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
        if scene.ground.inside(*scene.ground.place_of(there)):
            fires.damp[there] = scene.world.now + scene.raws.tuning.perils.fire.damp_ticks
            if fires.burning.pop(there, None) and fires.blaze:
                fires.blaze.doused += 1


def burn_away(scene: Scene, cell: int) -> None:
    """Destroy at once all that would burn on a tile, and count it among the blaze's losses."""
    scene.fires.burning.pop(cell, None)
    for name in consume(scene, cell):
        if blaze := scene.fires.blaze:
            blaze.lost[name] = blaze.lost.get(name, 0) + 1


def burn(scene: Scene) -> None:
    """Let the blaze take a step, if one is due. It is called on each tick for as long as there is one."""
    fires, now = scene.fires, scene.world.now
    if now % FIRE_TICKS or not (blaze := fires.blaze):
        return
    if not fires.burning:
        if now - blaze.last_flame >= DAY:
            fires.blaze, fires.damp = None, {}
            post(scene, FireEnded(blaze, cause=blaze.outbreak))
        return
    blaze.last_flame = now
    for cell, spent in sorted(fires.burning.items()):
        if not fuel_at(scene, cell):  # It has been flooded, or its fuel has been carried off.
            del fires.burning[cell]
        elif spent <= now:
            burn_away(scene, cell)
        else:
            _spread(scene, blaze, cell)
    for creature in [creature for creature in scene.creatures.values() if creature.cell in fires.burning]:
        _catch(scene, blaze, creature)


def _spread(scene: Scene, blaze: Blaze, cell: int) -> None:
    """Flames pass to the sides, and up a stair. Frost slows them outdoors."""
    ground = scene.ground
    vigour = 1 - blaze.tiles / scene.raws.tuning.perils.fire.most_tiles
    if ground.freezing and ground.marks[cell] & OUTSIDE:
        vigour /= 2
    above = (ground.up,) if ground.elements[cell] == STAIR else ()
    for there in (cell + step for step in (*ground.sides, *above)):
        fuel = None if there in scene.fires.burning else fuel_at(scene, there)
        if fuel and scene.dice.chance(vigour * fuel.catches / 100):
            ignite(scene, there, blaze.outbreak)


def _catch(scene: Scene, blaze: Blaze, creature: Creature) -> None:
    """Burn one who stands in the flames. It leaps clear if it can, unless a player steers it."""
    scorch(scene, creature, scene.raws.tuning.perils.fire.heat, "the fire", blaze.outbreak)
    can_leap = creature.id in scene.creatures and creature.stunned <= scene.world.now
    clear = [cell for cell in scene.ground.neighbours(creature.cell) if cell not in scene.fires.burning]
    if can_leap and clear and creature.side != "hero":
        scene.creatures.move(creature, scene.dice.pick(clear))
        creature.path, creature.thinks_at = [], 0
