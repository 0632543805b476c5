"""Farms: where one can lie, and what grows on it. jobs/farming.py works them."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.calendar import season_of
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.buildings.behaviours import described, drawn, sited
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import MUD, OUTSIDE, TREE
from zztpp.fortress.site.scene import Scene


class Farm(Struct):
    crops: dict[int, tuple[str, int]] = {}
    """What grows on each cell, and the moment at which it is ripe."""
    crop: str = ""
    """What the player has chosen to sow. With none, farmers sow what suits the place and the season."""


FARM = BUILDINGS.declare("farm", state=Farm, is_area=True)


@sited(FARM.id)
def require_soil(scene: Scene, cell: int) -> str:
    """What a tree stands on is not known until it has been felled."""
    ground = scene.ground
    is_soil = scene.raws.all_materials[ground.material(cell)].family in ("soil", "crop")
    may_be_fertile = is_soil or ground.marks[cell] & MUD or ground.elements[cell] == TREE
    return "" if may_be_fertile else "a farm needs soil or mud"


@drawn(FARM.id)
def draw_farm(scene: Scene, farm: Building, cell: int, glyph: str) -> tuple[str, int]:
    if cell not in farm.state.crops:
        return glyph, 0x60
    _, ripe = farm.state.crops[cell]
    return ("♣", 0x6E) if ripe <= scene.world.now else ('"', 0x6A)


def crops(scene: Scene) -> list[str]:
    return [name for name, plant in scene.raws.plants.items() if plant.form == "crop"]


def handicaps(scene: Scene, crop: str, cell: int) -> list[str]:
    """List what would slow a crop that was sown on a cell today."""
    if not (plant := scene.raws.plants.get(crop)):
        return []
    light = "sun" if scene.ground.marks[cell] & OUTSIDE else "dark"
    in_season = not plant.seasons or season_of(scene.world.now) in plant.seasons
    wrong_light = [] if plant.light in ("any", light) else [f"likes the {plant.light}"]
    return wrong_light + ([] if in_season else [f"best sown in {' or '.join(plant.seasons)}"])


def choose_crop(farm: Building, crop: str) -> None:
    """Say what a farm is to grow. What is growing there already is left to ripen."""
    if not isinstance(farm.state, Farm):
        raise Refused("That is not a farm.")
    farm.state.crop = crop


@described(FARM.id)
def describe_farm(scene: Scene, farm: Building) -> str:
    if not (crop := farm.state.crop):
        return "farm"
    has_seed = any(scene.items[number].material == crop for number in scene.items.free["seed"])
    notes = [f"slow: {why}" for why in handicaps(scene, crop, farm.cell)] if has_seed else ["no seeds left"]
    return f"farm of {crop}" + (f" ({notes[0]})" if notes else "")
