"""A tribe's cave: a chain of chambers from a guardroom to the hoard, with side rooms and a chimney."""

from __future__ import annotations

from itertools import pairwise

from zztpp.fortress.history.site_kinds import CAVE
from zztpp.fortress.site.map.terrain import FLOOR, ROCK

from .sketch import MIDDLE, Sketch, Spot, box, layout, line, oval, rim

Slot = tuple[int, int]
"""Each chamber has a ninth of the map to itself."""
DEPTH, SLOT_TILES, FIRST_SLOT = -1, 14, (1, 2)
FEWEST_CHAMBERS, MOST_CHAMBERS, HEADS_A_CHAMBER = 5, 9, 10
MOST_IN_THE_CHAIN = 6


def _beside(slot: Slot) -> list[Slot]:
    x, y = slot
    return [(u, v) for u, v in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if 0 <= u < 3 and 0 <= v < 3]


def _chain(sketch: Sketch, so_far: list[Slot], length: int) -> list[Slot]:
    """Return a walk of some length that never crosses itself, or [] if this beginning has none."""
    if len(so_far) == length:
        return so_far
    onward = [slot for slot in sketch.dice.shuffled(_beside(so_far[-1])) if slot not in so_far]
    return next(filter(None, (_chain(sketch, [*so_far, slot], length) for slot in onward)), [])


def _middle(slot: Slot) -> Spot:
    return Spot(MIDDLE + (slot[0] - 1) * SLOT_TILES, MIDDLE + (slot[1] - 1) * SLOT_TILES, DEPTH)


def _tunnel(sketch: Sketch, one: Slot, other: Slot) -> Spot:
    """Dig a passage with a kink in it, and return the tile where it is narrowest."""
    dx, dy = other[0] - one[0], other[1] - one[1]
    kink = sketch.dice.pick((-2, -1, 1, 2))
    start = _middle(one).moved(dy * kink, dx * kink)
    neck = start.moved(dx * 6, dy * 6)
    rejoins = _middle(one).moved(dx * 7, dy * 7)
    sketch.fill(line(start, neck.moved(dx, dy), rejoins, _middle(other)), FLOOR)
    return neck


def cave_mouth(sketch: Sketch, stair: Spot, name: str) -> None:
    """Raise a crag round the top of a stair, open to the south."""
    mouth = stair.on(0)
    sketch.clear(box(mouth, 4, 3))
    sketch.fill(rim(oval(mouth, 3, 2)), ROCK, sketch.material("stone"))
    sketch.approach(mouth, name)
    sketch.stair(stair, 0)


@layout(CAVE.name)
def dig_cave(sketch: Sketch) -> None:
    dice, plan = sketch.dice, sketch.plan
    count = min(FEWEST_CHAMBERS + sketch.traces.size // HEADS_A_CHAMBER, MOST_CHAMBERS)
    chain = _chain(sketch, [FIRST_SLOT], min(count - 2, MOST_IN_THE_CHAIN))
    joined = {slot: next((s for s in _beside(slot) if s in chain[:-1]), None) for slot in _all_but(chain)}
    sides = [(slot, parent) for slot, parent in joined.items() if parent][: count - len(chain)]
    floors = {
        slot: sketch.hollow(_middle(slot), dice.between(4, 5), dice.between(3, 5))
        for slot in (*chain, *(slot for slot, _ in sides))
    }
    necks = [_tunnel(sketch, one, other) for one, other in pairwise(chain)]
    side_necks = [_tunnel(sketch, parent, slot) for slot, parent in sides]
    guardroom, *halls, throne, vault = map(_middle, chain)

    cave_mouth(sketch, guardroom.moved(dy=-2), "Cave mouth")
    sketch.alarm(necks[0])
    sketch.trap(necks[-1])
    sketch.build("brazier", guardroom.moved(2, 1))
    sketch.build("bed", throne.moved(1, -1))
    plan.chief_sleeps = True
    plan.chief, plan.hoard = sketch.cell(throne.moved(1, -1)), sketch.cell(vault)
    sketch.mark("Chief's hall", throne, is_secret=True)
    sketch.mark("Hoard", vault, is_secret=True)
    watch = [guardroom.moved(-2, 1), throne.moved(dy=2), *halls, guardroom.moved(3), guardroom.moved(dy=2)]
    plan.posts = sketch.cells([*watch, *(hall.moved(1, 1) for hall in halls)])
    for hall in halls:
        sketch.build("table", hall.moved(-1))
        plan.nooks.append(sketch.cell(hall.moved(dy=-1)))

    sleeping_places = [slot for slot, _ in sides[1:]] + chain[1:-2] or chain[:1]
    if sides:
        pen = _middle(sides[0][0])
        sketch.locked_door(side_necks[0], lever_at=_middle(sides[0][1]).moved(1, -1))
        plan.prison = sketch.cell(pen)
        sketch.mark("Prison", pen, is_secret=True)
    _lay_beds(sketch, [floors[slot] for slot in sleeping_places])
    _dig_chimney(sketch, throne)
    plan.sight = "Smoke seeps from the cave mouth, and from somewhere else among the shrubs."


def _all_but(slots: list[Slot]) -> list[Slot]:
    return [(x, y) for x in range(3) for y in range(3) if (x, y) not in slots]


def _lay_beds(sketch: Sketch, floors: list[list[Spot]]) -> None:
    """Beds line the walls, so that one who is careful can pass down the middle."""
    walls = [sketch.dice.shuffled(rim(floor)) for floor in floors]
    spots = [spot for turn in zip(*walls, strict=False) for spot in turn]
    for spot in spots[: sketch.traces.size // 3 + 2]:
        sketch.build("bed", spot)
        sketch.plan.beds.append(sketch.cell(spot))


def _dig_chimney(sketch: Sketch, throne: Spot) -> None:
    """The smoke hole of the chief's hall passes every guard, but something has made its home there."""
    way = 1 if throne.x > MIDDLE else -1
    foot = throne.moved(6 * way, -6)
    sketch.fill(line(foot, foot.moved(-2 * way, 3), throne.moved(way)), FLOOR)
    sketch.back_way(foot)
    sketch.warden(sketch.vermin(), foot.moved(-2 * way, 1), "lurking")
