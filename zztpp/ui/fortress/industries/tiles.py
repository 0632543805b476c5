"""What the menu of a tile offers for farms, pastures and kennels."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from zztpp.fortress.colony.buildings.farms import Farm, choose_crop, crops, handicaps
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.livestock.herds import animals
from zztpp.fortress.colony.livestock.kennels import KENNEL
from zztpp.fortress.colony.livestock.pastures import PASTURE
from zztpp.fortress.prose import counted
from zztpp.fortress.site.entities import Building
from zztpp.ui.fortress.colony.panels.additions import Entry, in_tile_menu
from zztpp.ui.toolkit.dialogs import Choice

from .animals import AnimalList


def crop_menu(fort: Fort, farm: Building) -> Choice:
    """The crops of which there are seeds come first."""
    seeds = fort.stock.counts["seed"]
    choices = {"whatever suits the place and the season": partial(choose_crop, farm, "")}
    for crop in sorted(crops(fort), key=lambda crop: not seeds[crop]):
        plant, slowness = fort.raws.plants[crop], handicaps(fort, crop, farm.cell)
        use = plant.sort or plant.yields
        pace = f"slow: {slowness[0]}" if slowness else f"{plant.days} days"
        choices[f"{crop:<11}{use:<6}{counted(seeds[crop], 'seed'):<9}{pace}"] = partial(
            choose_crop, farm, crop
        )
    return Choice("Grow what?", choices)


@in_tile_menu
def crops_and_animals(view: Any, cell: int) -> Iterator[Entry]:
    fort: Fort = view.fort
    building = fort.buildings.at.get(cell)
    if building and isinstance(building.state, Farm):
        chosen = f", which is {building.state.crop}" if building.state.crop else ""
        yield f"Choose the crop{chosen}", lambda: view.app.push(crop_menu(fort, building))
    is_for_animals = building and building.kind in (PASTURE.name, KENNEL.name)
    if is_for_animals or any(animal.cell == cell for animal in animals(fort)):
        yield "List the animals", lambda: view.app.push(AnimalList(fort, view.jump_to))
