"""Pressure plates: levers that are thrown by whoever steps on them, or by water."""

from __future__ import annotations

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta, field

from zztpp.fortress.prose import listed
from zztpp.fortress.site.buildings.behaviours import described, drawn, operated, stepped_on, ticks
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.buildings.signals import Trigger, signal
from zztpp.fortress.site.entities import Building, Creature, Side
from zztpp.fortress.site.map.terrain import FULL
from zztpp.fortress.site.scene import Scene

Treader = Literal["intruders", "guests", "dwarves", "animals"]
TREADERS: tuple[Treader, ...] = get_args(Treader)
TREADER_OF_SIDE: dict[Side, Treader] = {"guest": "guests", "colony": "dwarves", "foe": "dwarves"}
"""Where foes are not the intruders, they are the ones who live there. Any other side counts as animals."""


class Plate(Trigger):
    yields: ClassVar[bool] = True
    tripped_by: list[Treader] = field(default_factory=lambda: ["intruders"])
    depth: Annotated[int, Meta(ge=0, le=FULL)] = 0
    """Water this deep trips it. With 0, none does."""
    treader: int = 0
    """The id of the last creature to trip it."""
    last_trodden_by: Treader | None = None
    down_until: int = 0


PLATE = BUILDINGS.declare("plate", cycle=20, state=Plate, one_at_a_time=True, breakable=True)


def treader_word(scene: Scene, treader: str) -> str:
    """Return what the screen calls a sort of treader. A mod's founders may not be dwarves."""
    return scene.raws.plural(scene.raws.founders) if treader == TREADER_OF_SIDE["colony"] else treader


@stepped_on(PLATE.id)
def press(scene: Scene, building: Building, creature: Creature) -> None:
    """One that is down signals again for a different sort, so that a raid cannot hide behind a caravan."""
    plate: Plate = building.state
    sort = "intruders" if creature.side == scene.intruders else TREADER_OF_SIDE.get(creature.side, "animals")
    if sort in plate.tripped_by and not creature.unseen:
        is_news = not plate.on or sort != plate.last_trodden_by
        plate.treader, plate.last_trodden_by = creature.id, sort
        plate.down_until = scene.world.now + scene.raws.tuning.machines.plate_ticks
        if is_news:
            signal(scene, building, True, creature)


@ticks(PLATE.id)
def feel_the_load(scene: Scene, building: Building) -> None:
    plate: Plate = building.state
    is_flooded = 0 < plate.depth <= scene.ground.fluid[building.cell] <= FULL
    treader = scene.creatures.get(plate.treader)
    if is_flooded or (treader and treader.cell == building.cell):
        plate.down_until = scene.world.now + scene.raws.tuning.machines.plate_ticks
    if is_flooded and not plate.on:
        signal(scene, building, True)
    elif plate.on and scene.world.now >= plate.down_until:
        plate.treader, plate.last_trodden_by = 0, None
        signal(scene, building, False)


@operated(PLATE.id)
def pry_up(scene: Scene, plate: Building, adventurer: Creature) -> str:
    demolish(scene, plate)
    return "You pry up the plate."


@drawn(PLATE.id)
def draw_plate(scene: Scene, plate: Building, cell: int, glyph: str) -> tuple[str, int]:
    return glyph, 0x0E if plate.state.on else 0x0D


def what_trips(scene: Scene, plate: Plate) -> str:
    is_for_all = set(plate.tripped_by) == set(TREADERS)
    words = ["anyone"] if is_for_all else [treader_word(scene, sort) for sort in plate.tripped_by]
    return listed(words + [f"water {plate.depth} deep"] * bool(plate.depth)) or "nothing"


@described(PLATE.id)
def describe_plate(scene: Scene, plate: Building) -> str:
    return f"plate ({'down' if plate.state.on else 'up'}; tripped by {what_trips(scene, plate.state)})"
