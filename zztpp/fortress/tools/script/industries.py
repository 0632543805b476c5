"""The orders for crops, livestock and requests to caravans."""

from __future__ import annotations

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.buildings.farms import FARM, choose_crop
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.industries import requests
from zztpp.fortress.colony.livestock.herds import LARGEST_HERD, set_limit
from zztpp.fortress.colony.livestock.slaughter import slaughter_one
from zztpp.fortress.world import World

from .table import Action, verb
from .words import Words


@verb("grow")
def _read_crop(name: str, words: Words, world: World) -> Action:
    crops = [known for known, plant in world.raws.plants.items() if plant.form == "crop"]
    crop = "" if words.skip("any") else words.one_of(crops, "a crop")
    cells = words.cells()
    return lambda fort: choose_crop(orders.building_at(fort, cells(fort)[0], FARM.name), crop)


@verb("herd", "slaughter")
def _read_herd(name: str, words: Words, world: World) -> Action:
    count = words.number(0, LARGEST_HERD)
    species = words.one_of(
        [known for known, facts in world.raws.creatures.items() if facts.tame], "a tame animal"
    )

    def slaughter(fort: Fort) -> None:
        for _ in range(count):
            slaughter_one(fort, species)

    return slaughter if name == "slaughter" else lambda fort: set_limit(fort, species, count)


@verb("request")
def _read_request(name: str, words: Words, world: World) -> Action:
    raws = world.raws
    count = words.number(0, raws.tuning.industries.largest_request)
    material = words.material(raws.all_materials, raws.items)
    kind = words.one_of(requests.obtainable(raws), "a kind of item that merchants can get")
    return lambda fort: requests.request(fort, kind, material, count)
