"""What a dwarf in a strange mood wants to make, and from what. Only what this site can yield is asked for."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.excavation import YIELDS
from zztpp.fortress.colony.work.supplies import gather
from zztpp.fortress.content.raws import Raws, Recipe
from zztpp.fortress.prose import a, counted, listed
from zztpp.fortress.site.entities import Creature, Item, settler
from zztpp.fortress.site.map.pathfinding import BESIDE
from zztpp.fortress.site.map.terrain import DEPTH, ROCK, TREE, VEIN

from .records import StrangeMood

DEMANDED_KINDS = ("stone", "log", "bar", "ore", "gem")
ORNAMENTS = 2
"""How many things are demanded besides the one that the work is made of."""
SEARCH_TILES, SEARCH_LEVELS = 30, 5
"""How far from the meeting place a demand may have to be dug or felled."""
FEWEST_ROCKS = 20
"""Not every tile of rock leaves a stone."""


class Source(NamedTuple):
    cell: int
    how: str
    """What the player must do there, as in "Dig for it"."""


def in_words(demand: str) -> str:
    """Say "an emerald gem", but "iron ore" and "granite"."""
    return demand.removesuffix(" stone") if demand.endswith((" ore", " stone")) else a(demand)


def owned_in_reach(fort: Fort, dwarf: Creature, kind: str) -> list[Item]:
    """List the items of a kind that a dwarf could fetch, even if other work has reserved them."""
    components = fort.ground.components
    here = components[dwarf.cell]
    return [item for item in fort.stock[kind].values() if item.cell and components[item.cell] == here]


def at_hand(fort: Fort, dwarf: Creature) -> list[str]:
    kinds = (kind for kind in DEMANDED_KINDS if kind in fort.raws.items)
    return sorted({item.product for kind in kinds for item in owned_in_reach(fort, dwarf, kind)})


def sources(fort: Fort) -> dict[str, Source]:
    """Find where each thing that can be demanded is to be had, with today's tools and workshops."""
    found = _sources_in_workshops(fort)
    if fort.stock["axe"]:
        for material, cells in _nearest_first(fort, TREE).items():
            if cell := next((cell for cell in cells if fort.ground.stance(fort.home, cell, BESIDE)), 0):
                found[f"{material} log"] = Source(cell, "Fell the tree")
    if fort.stock["pick"]:
        for material, cells in _nearest_first(fort, ROCK).items():
            if len(cells) >= FEWEST_ROCKS:
                found[f"{material} stone"] = Source(cells[0], "Mine several tiles of the rock")
        for material, cells in _nearest_first(fort, VEIN).items():
            kind = YIELDS.get(fort.raws.all_materials[material].family, "stone")
            if kind in DEMANDED_KINDS:
                found[f"{material} {kind}"] = Source(cells[0], "Dig to the vein")
    return found


def _sources_in_workshops(fort: Fort) -> dict[str, Source]:
    found = {}
    for name, recipe in fort.raws.recipes.items():
        shops = fort.buildings.built(recipe.workshop)
        if recipe.makes in DEMANDED_KINDS and shops and not recipe.material:
            shop, (first, *others) = next(iter(shops)), recipe.takes
            for material in sorted({item.material for item in fort.stock[first].values()}):
                if not isinstance(gather(fort, shop.cell, [f"{material} {first}", *others]), str):
                    how = f"Order {a(f'{material} {name}')} at the {recipe.workshop}"
                    found[f"{material} {recipe.makes}"] = Source(shop.cell, how)
    return found


def _nearest_first(fort: Fort, element: int) -> dict[str, list[int]]:
    """By material, list the tiles of an element that are near home and have no fluid beside or above them."""
    ground, planes = fort.ground, fort.ground.planes
    x, y, z = ground.place_of(fort.home)
    highest = max(z, ground.place_of(fort.entrance)[2]) + 1
    xs = np.arange(max(x - SEARCH_TILES, 2), min(x + SEARCH_TILES + 1, ground.width - 2))
    ys = np.arange(max(y - SEARCH_TILES, 2), min(y + SEARCH_TILES + 1, ground.height - 2))
    zs = np.arange(max(z - SEARCH_LEVELS, 1), min(highest + 1, ground.depth - 1))
    cells = (zs[:, None, None] * ground.up + xs[:, None] * ground.height + ys).ravel()
    distances = (abs(zs - z)[:, None, None] * 3 + abs(xs - x)[:, None] + abs(ys - y)).ravel()
    suits = planes.elements[cells] == element
    for side in (*ground.sides, ground.up):
        suits &= planes.fluid[cells + side] & DEPTH == 0
    cells = cells[suits][np.argsort(distances[suits], kind="stable")]
    materials = np.frombuffer(ground.materials, np.uint8)[cells]
    names = fort.raws.material_numbers
    return {names[number]: cells[materials == number].tolist() for number in np.unique(materials).tolist()}


def directions(fort: Fort, cell: int) -> str:
    """Say where a cell is, as in "12 east, 3 north and 2 levels down from the meeting place"."""
    there, here = fort.ground.place_of(cell), fort.ground.place_of(fort.colony.meeting)
    east, south, up = (one - other for one, other in zip(there, here, strict=True))
    ways = [
        f"{abs(east)} {'east' if east > 0 else 'west'}" if east else "",
        f"{abs(south)} {'south' if south > 0 else 'north'}" if south else "",
        f"{counted(abs(up), 'level')} {'up' if up > 0 else 'down'}" if up else "",
    ]
    way = listed([way for way in ways if way])
    return f"{way} from the meeting place" if way else "at the meeting place"


def can_be_artifact(raws: Raws, recipe: Recipe) -> bool:
    """It must show its maker's skill, and be nothing that is eaten or made into something else."""
    kind = raws.items[recipe.makes]
    is_used_up = kind.goods == "food" or any(recipe.makes in other.takes for other in raws.recipes.values())
    is_used_up |= kind.goods == "furniture" and recipe.makes not in raws.buildings  # As a cage is, in a trap.
    return kind.graded and recipe.count == 1 and recipe.takes[0] in DEMANDED_KINDS and not is_used_up


def _can_have_workshop(fort: Fort, kind: str) -> bool:
    """Tell whether one stands, or could be built from nothing but stone or logs."""
    takes = fort.raws.buildings[kind].takes
    return bool(fort.buildings.built(kind)) or all({"stone", "log"} & {*one.split("|")} for one in takes)


def plan_work(fort: Fort, dwarf: Creature, is_hard: bool) -> StrangeMood | None:
    """Choose the work and its materials. A hard one asks for one thing that the fortress does not have."""
    raws, dice = fort.raws, fort.dice
    have = at_hand(fort, dwarf)
    lack = sorted(set(sources(fort)).difference(have))

    def stuffs(recipe: Recipe, among: list[str]) -> list[str]:
        return [product for product in among if product.endswith(f" {recipe.takes[0]}")]

    def rank(name: str) -> tuple[bool, bool, int]:
        recipe = raws.recipes[name]
        is_built = bool(fort.buildings.built(recipe.workshop))
        return is_built, is_hard or bool(stuffs(recipe, have)), dwarf.skill(recipe.labour)

    possible = [
        name
        for name, recipe in raws.recipes.items()
        if can_be_artifact(raws, recipe)
        and stuffs(recipe, have + lack)
        and _can_have_workshop(fort, recipe.workshop)
    ]
    if not possible:
        return None
    name = max(dice.shuffled(possible), key=rank)
    demands = [_choose(fort, dwarf, stuffs(raws.recipes[name], have) or stuffs(raws.recipes[name], lack))]
    for last in range(ORNAMENTS - 1, -1, -1):
        takes_effort = is_hard and not last and demands[0] in have
        if choices := [product for product in (lack if takes_effort else have) if product not in demands]:
            demands.append(_choose(fort, dwarf, choices))
    return StrangeMood(name, demands)


def _choose(fort: Fort, dwarf: Creature, products: list[str]) -> str:
    """A dwarf wants its favourite material, and otherwise leans to the precious."""
    materials = [product.rpartition(" ")[0] for product in products]
    if settler(dwarf).liking in materials:
        return products[materials.index(settler(dwarf).liking)]
    return fort.dice.weighted(products, [fort.raws.all_materials[name].value for name in materials])
