"""What a recipe can be made from, where it is made, and which recipes give something that is wanted."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.records import Order
from zztpp.fortress.colony.work.supplies import materials_in
from zztpp.fortress.content.raws import Raws, Recipe
from zztpp.fortress.site.entities import Building


def workshop_of(raws: Raws, kind: str) -> str:
    """Name the workshop whose recipes a kind of building does."""
    facts = raws.buildings.get(kind)
    return (facts and facts.works_as) or kind


def shops_by_workshop(fort: Fort) -> dict[str, list[Building]]:
    """For each workshop that recipes name, list the buildings that do its work. The thriftiest come first."""
    raws = fort.raws
    shops: dict[str, list[Building]] = {recipe.workshop: [] for recipe in raws.recipes.values()}
    for kind, facts in sorted(raws.buildings.items(), key=lambda entry: not entry[1].spares):
        if (workshop := facts.works_as or kind) in shops:
            shops[workshop] += fort.buildings.built(kind)
    return shops


def ingredients(raws: Raws, recipe: Recipe, material: str = "", shop: Building | None = None) -> list[str]:
    """List what a recipe takes at a workshop. A material applies to the first thing, and to all like it."""
    takes = list(recipe.takes)
    if material and takes:
        first, kind = takes[0], takes[0].rpartition(" ")[2]
        takes = [f"{material} {kind}" if wanted in (first, kind) else wanted for wanted in takes]
    if shop and (spared := raws.buildings[shop.kind].spares) in takes[1:]:
        takes.remove(spared)
    return takes


def first_materials(raws: Raws, recipe: Recipe) -> list[str]:
    """List what the first thing that a recipe takes is usually made of."""
    if not recipe.takes:
        return []
    named, _, kinds = recipe.takes[0].rpartition(" ")
    if named:
        return materials_in(raws, named)
    families = dict.fromkeys(raws.items[kind].made_of for kind in kinds.split("|"))
    return [name for family in families for deep in (False, True) for name in raws.of_family(family, deep)]


def is_alloy(recipe: Recipe) -> bool:
    """Tell whether a recipe turns a kind of item into the same kind of another material."""
    return bool(recipe.material) and any(wanted.endswith(f" {recipe.makes}") for wanted in recipe.takes)


def ways_to_make(raws: Raws, wanted: str) -> Iterator[tuple[str, str]]:
    """Yield each recipe that gives what is wanted, with the materials that its first ingredient must be."""
    named, _, kinds = wanted.rpartition(" ")
    materials = materials_in(raws, named)
    for kind in kinds.split("|"):
        recipes = {name: raws.recipes[name] for name in raws.recipes_for.get(kind, ())}
        fixed = [recipe.material for recipe in recipes.values()]
        for name, recipe in recipes.items():
            if not named:
                if not is_alloy(recipe):
                    yield name, ""
            elif recipe.material:
                if recipe.material in materials:
                    yield name, ""
            else:
                usual = first_materials(raws, recipe)
                if suitable := [one for one in materials if one in usual and one not in fixed]:
                    yield name, "|".join(suitable)


def resolve(raws: Raws, order: Order) -> tuple[str, str, list[str]]:
    """Return an order's recipe, the materials of its first ingredient, and those of what counts toward it.

    "Steel bar" is made by the recipe for steel. All of a kind count toward its first recipe, so that coal
    counts as charcoal does, but only stools and not stone chairs count toward an order for stools.
    """
    name, material = order.recipe, order.material
    recipe = raws.recipes[name]
    rivals = raws.recipes_for[recipe.makes]
    for rival in rivals if material else ():
        if raws.recipes[rival].material == material and recipe.material in ("", material):
            return rival, "", [material]
    if recipe.material:
        counts_all = name == rivals[0] and not (material or recipe.digs)
        return name, material, [] if counts_all else [recipe.material]
    if material and material not in first_materials(raws, recipe):  # An oak door is the carpenter's.
        name = next((way for way, _ in ways_to_make(raws, f"{material} {recipe.makes}")), name)
    if material or name == rivals[0]:
        return name, material, [material] if material else []
    # Whatever it makes must count, or it would never stop.
    usual = first_materials(raws, recipe)
    return name, "" if " " in recipe.takes[0] else "|".join(usual), usual
