"""Towns: a walled market town, a hall cut into a crag, and a grove of bowers. All have the same shops."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from zztpp.fortress.history.site_kinds import GROVE, HALL, TOWN
from zztpp.fortress.site.map.terrain import DOOR, FLOOR, FORTIFICATION, ROCK, SHRUB, TREE, WALL

from .sketch import MIDDLE, Sketch, Spot, box, layout, line, oval, rim

SQUARE = Spot(MIDDLE, MIDDLE)
HEADS_A_HOME = 14
CRUMBLED_SHARE = 0.3


class Lot(NamedTuple):
    middle: Spot
    facing: tuple[int, int]
    """The way from its middle to its door."""
    reach: int = 3


class Premises(NamedTuple):
    name: str
    trade: str
    furniture: tuple[tuple[str, int, int], ...]


_TABLES = tuple((kind, dx, dy) for dx in (-1, 1) for kind, dy in (("table", -1), ("chair", 1)))
SHOPS = (
    Premises("Tavern", "innkeeper", (*_TABLES, ("instrument", 2, 1))),
    Premises("Smithy", "smith", (("forge", 0, 0), ("rack", 2, 1))),
    Premises("Grocer", "grocer", (("depot", 0, 0),)),
    Premises("Healer", "healer", (("bed", -1, -1), ("bed", 1, -1), ("bed", -1, 1), ("cabinet", 1, 1))),
    Premises("Clothier", "clothier", (("loom", 0, 0),)),
)
HOME = (("bed", -1, -1), ("table", 1, -1))


def _settle(sketch: Sketch, lots: list[Lot], build: Callable[[Lot], None]) -> None:
    """Put the shops on the first lots, and homes on as many more as the town has people for."""
    plan, is_ruin = sketch.plan, sketch.site.ruined is not None
    shops = [*sketch.dice.shuffled(SHOPS[:4]), *SHOPS[4:]]
    for number, lot in enumerate(lots[: len(shops) + 2 + sketch.traces.size // HEADS_A_HOME]):
        build(lot)
        shop = shops[number] if number < len(shops) else None
        for kind, dx, dy in () if is_ruin else shop.furniture if shop else HOME:
            sketch.build(kind, lot.middle.moved(dx, dy))
        if shop:
            plan.workplaces[shop.trade] = [sketch.cell(lot.middle)]
            plan.nooks.append(sketch.cell(lot.middle.moved(-2)))
            sketch.mark(shop.name, lot.middle, shop.trade)
        else:
            plan.beds += sketch.cells([lot.middle, lot.middle.moved(-1, -1), lot.middle.moved(1)])
    tavern = lots[shops.index(SHOPS[0])].middle
    plan.workplaces["sellsword"] = sketch.cells([tavern.moved(-1, 1), tavern.moved(1, 1)])
    plan.workplaces["guard"] = plan.posts = sketch.cells([SQUARE.moved(-2, 5), SQUARE.moved(2, -5)])
    plan.chief = plan.hoard = sketch.cell(lots[len(shops)].middle)
    plan.outskirts = sketch.cell(SQUARE.moved(dy=19))
    sketch.pool([SQUARE.moved(3)])
    sketch.mark("Well", SQUARE.moved(2))


def _walls(sketch: Sketch, area: list[Spot], element: int, material: str, floor: str = "") -> None:
    """Build a room. In a ruin, part of its wall has come down."""
    sketch.room(area, material, element, floor)
    fallen = [spot for spot in rim(area) if sketch.dice.chance(CRUMBLED_SHARE)]
    if sketch.site.ruined is not None:
        sketch.fill(fallen, FLOOR)


def _house(sketch: Sketch, lot: Lot, material: str) -> None:
    """A shop's door stands open, so that its keeper is seen from the street."""
    _walls(sketch, box(lot.middle, lot.reach, lot.reach), WALL, material)
    (dx, dy), is_shut = lot.facing, lot.reach < 3 and sketch.site.ruined is None
    sketch.fill([lot.middle.moved(dx * lot.reach, dy * lot.reach)], DOOR if is_shut else FLOOR, material)


def _carve_history(sketch: Sketch, spots: list[Spot]) -> None:
    events = [event for event in sketch.scene.world.history.events if event.site == sketch.site.id]
    sketch.engrave(spots, sorted(events, key=lambda event: (not event.facts.is_headline, event.id)))


@layout(TOWN.name)
def build_town(sketch: Sketch) -> None:
    """Two paved streets cross at a market square, inside a palisade."""
    wood, stone = sketch.material("wood"), sketch.material("stone")
    sketch.fell(box(SQUARE, 22, 22))
    sketch.fill(rim(box(SQUARE, 20, 20)), WALL, wood)
    sketch.fill(
        [*box(SQUARE, 22, 1), *box(SQUARE, 1, 22), *box(SQUARE, 10, 2), *box(SQUARE, 3, 6)], FLOOR, stone
    )
    lots = [Lot(SQUARE.moved(x, 6 * y), (0, -y)) for x in (-7, 7, -15, 15) for y in (-1, 1)]
    cottages = [Lot(SQUARE.moved(x, 15 * y), (0, -y), 2) for x in (-5, 5, -11, 11) for y in (-1, 1)]
    for x, y in ((-17, -15), (17, -15), (-17, 15), (17, 15)):
        sketch.fill(box(SQUARE.moved(x, y), 1, 3), SHRUB, sketch.material("crop"))
    sketch.build("statue", SQUARE.moved(-3))
    _settle(sketch, [*lots, *sketch.dice.shuffled(cottages)], lambda lot: _house(sketch, lot, wood))


@layout(HALL.name)
def cut_hall(sketch: Sketch) -> None:
    """A pillared avenue runs into a crag, with shops on either hand and the town's history underfoot."""
    stone = sketch.material("stone")
    sketch.fill({*oval(SQUARE, 21, 21), *box(SQUARE, 12, 18)}, ROCK, stone)
    sketch.fill([*box(SQUARE.moved(dy=2), 3, 20), *box(SQUARE, 22, 1)], FLOOR, stone)
    for dx in (-2, 2):
        sketch.fill([SQUARE.moved(dx, dy) for dy in (-16, -9, 9, 16)], WALL, stone)
        sketch.fill([SQUARE.moved(dx, 19), SQUARE.moved(dx * 3 // 2, 19)], FORTIFICATION, stone)
        sketch.build("brazier", SQUARE.moved(dx, -3))
        sketch.build("statue", SQUARE.moved(dx, -17))
    sketch.build("chair", SQUARE.moved(dy=-17))
    lots = [Lot(SQUARE.moved(7 * x, y), (-x, 0)) for y in (-5, 5, -13, 13) for x in (-1, 1)]
    cells = [Lot(SQUARE.moved(x, 4 * y), (0, -y), 2) for x in (-13, 13, -17, 17) for y in (-1, 1)]
    _settle(sketch, [*lots, *sketch.dice.shuffled(cells)], lambda lot: _house(sketch, lot, stone))
    _carve_history(sketch, [SQUARE.moved(dy=dy) for dy in range(-3, -16, -2)])


@layout(GROVE.name)
def grow_grove(sketch: Sketch) -> None:
    """Bowers of living trees stand round a glade with a great tree in it."""
    wood = sketch.material("wood")
    sketch.fell(oval(SQUARE, 15, 15))
    sketch.fill(oval(SQUARE.moved(-1, -3), 1, 1), TREE, wood)
    sketch.clear([*rim(oval(SQUARE, 6, 6)), *line(SQUARE, SQUARE.moved(dy=22))])
    ring = ((-10, -4), (10, -4), (-10, 5), (10, 5), (-5, -12), (5, -12), (-6, 13), (6, 13))
    outer = ((-18, 0), (18, 0), (-15, -13), (15, -13), (-15, 14), (15, 14))
    lots = [Lot(SQUARE.moved(x, y), _inward(x, y), 4 if abs(x) == 10 else 3) for x, y in (*ring, *outer)]

    def grow_bower(lot: Lot) -> None:
        sketch.fell(box(lot.middle, lot.reach + 1, lot.reach + 1))
        _walls(sketch, oval(lot.middle, lot.reach, lot.reach), TREE, wood, sketch.soil)
        dx, dy = lot.facing
        sketch.clear(line(lot.middle, lot.middle.moved(dx * (lot.reach + 1), dy * (lot.reach + 1))))

    _settle(sketch, lots, grow_bower)


def _inward(x: int, y: int) -> tuple[int, int]:
    return (-1 if x > 0 else 1, 0) if abs(x) > abs(y) else (0, -1 if y > 0 else 1)
