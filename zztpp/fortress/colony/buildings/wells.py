"""Wells, which wind water up a shaft into a tub that dwarves drink from."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.colony.dwarves.needs import meets
from zztpp.fortress.colony.dwarves.thirst import quench
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.buildings.behaviours import described, doubted, drawn, operated, sited, ticks
from zztpp.fortress.site.buildings.erection import is_hole
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.creatures.nourishment import THIRST
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.map.pathfinding import BESIDE
from zztpp.fortress.site.map.terrain import FULL, OPEN, POROUS
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

ROPE = 10
"""How many levels down it reaches."""
DRINKS_A_BUCKET, DRINKS_A_TUB = 4, 12
"""A bucket takes 1 from the depth of a tile."""
WELL_WATER = thought_kind("well water", "drank cool water from a well", -3, "ale, from a still")


class Well(Struct):
    drinks: int = 0
    """What is in the tub."""


WELL = BUILDINGS.declare("well", cycle=300, state=Well, footing=(OPEN,), one_at_a_time=True, breakable=True)


def _water_under(scene: Scene, cell: int) -> int:
    """Return the cell of the water that a bucket lowered from here would dip into, or 0."""
    ground = scene.ground
    for _ in range(ROPE):
        if not POROUS[ground.elements[cell]]:
            break
        cell -= ground.up
        if ground.fluid[cell]:  # Anything over FULL is ice or magma.
            return cell if ground.fluid[cell] <= FULL else 0
    return 0


@sited(WELL.id)
def require_a_shaft(scene: Scene, cell: int) -> str:
    return "" if is_hole(scene.ground, cell) else "it needs a hole under it, so dig a channel first"


@doubted(WELL.id)
def why_dry(scene: Scene, cell: int) -> str:
    return "the water is salt" if scene.salty else "" if _water_under(scene, cell) else "no water under it"


@ticks(WELL.id)
def wind_up_a_bucket(scene: Scene, building: Building) -> None:
    well: Well = building.state
    has_room = well.drinks + DRINKS_A_BUCKET <= DRINKS_A_TUB
    if has_room and not scene.salty and (water := _water_under(scene, building.cell)):
        scene.ground.fill(water, scene.ground.fluid[water] - 1, "drawn")
        well.drinks += DRINKS_A_BUCKET


@drawn(WELL.id)
def draw_well(scene: Scene, well: Building, cell: int, glyph: str) -> tuple[str, int]:
    return glyph, 0x1F if well.state.drinks else 0x07


@described(WELL.id)
def describe_well(scene: Scene, well: Building) -> str:
    if well.state.drinks:
        return f"well ({well.state.drinks} of {DRINKS_A_TUB} drinks)"
    return f"well ({why_dry(scene, well.cell) or 'filling'})"


@operated(WELL.id)
def drink_by_hand(scene: Scene, well: Building, adventurer: Creature) -> str:
    if not well.state.drinks:
        return "The well's tub is empty."
    well.state.drinks -= 1
    adventurer.needs_met[THIRST] = scene.world.now
    return "You drink from the well."


class DrinkAtWell(Job, tag="drink at well", kw_only=True):
    well: int

    def subjects(self) -> tuple[int, ...]:
        return (self.well,)


@meets(THIRST, appeal=5)
def go_to_a_well(fort: Fort, dwarf: Creature) -> bool:
    """A well is better than the waterside, and worse than ale."""
    with_water = {well.id: well.cell for well in fort.buildings.built(WELL.name) if well.state.drinks}
    if number := fort.ground.nearest(dwarf.cell, with_water, BESIDE):
        fort.jobs.begin(DrinkAtWell(cell=with_water[number], well=number), dwarf)
    return bool(number)


@job_kind(DrinkAtWell, "drinking at a well", (go_there, work(30)), reach=BESIDE, restful=True)
def drink_at_well(fort: Fort, dwarf: Creature, job: DrinkAtWell) -> None:
    """Others may have emptied the tub meanwhile. The dwarf is then still thirsty, and will look again."""
    well: Well = fort.buildings[job.well].state
    if well.drinks:
        well.drinks -= 1
        quench(fort, dwarf, WELL_WATER())
