"""What a caravan brings unasked: the goods of its kind of site, made of what its land yields."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.supplies import materials_in
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.history.records import Site
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.survey import missing_minerals, survey

from .recipes import first_materials

EXTRA_SHARE = 0.5
"""How many of the goods of tuning.toml come for each of the usual ones."""
MINED = ("ore", "gem", "sack")
LIVE = "live"
"""The material of an animal that is for sale."""


def materials_of(raws: Raws, kind: str) -> list[str]:
    """List what merchants can have a kind of item in: what recipes, animals and the ground give it in."""
    facts = raws.items[kind]
    keeps = [species.tame for species in raws.creatures.values() if species.tame]
    if (species := raws.creatures.get(kind)) and species.tame:
        return [LIVE] if LIVE in raws.materials else []
    if kind == "seed":
        return [name for name, plant in raws.plants.items() if plant.form == "crop" and not plant.deep]
    if facts.made_of == "flesh":
        given = [
            product.split()[0] for tame in keeps for product in tame.gives if product.endswith(f" {kind}")
        ]
        return given or [tame.flesh for tame in keeps if tame.flesh]
    recipes = [raws.recipes[name] for name in raws.recipes_for.get(kind, ())]
    made = [
        name for one in recipes for name in ([one.material] if one.material else first_materials(raws, one))
    ]
    usual = [name for name in dict.fromkeys(made) if not raws.all_materials[name].deep]
    usual = usual or raws.of_family(facts.made_of)
    return [name for name in usual if raws.all_materials[name].veins] if kind == "ore" else usual


def load_wares(fort: Fort, merchant: Creature, home: Site, count: int) -> list[str]:
    """Give the merchant so many of the usual goods of its home, and some rarer ones. Returns the kinds."""
    raws, land, dice = fort.raws, survey(fort.world, home.square), fort.dice
    cave_crops = [name for name in raws.of_family("crop") if not raws.plants[name].biomes]
    local = {"wood": land.trees, "crop": land.crops + (cave_crops[:1] if home.facts.grows_cave_crops else [])}
    usual = [
        (kind, materials)
        for kind in home.facts.exports
        if (facts := raws.items.get(kind))
        and (materials := local.get(facts.made_of, raws.of_family(facts.made_of)[:2]))
    ] or [("coin", raws.of_family("metal")[:2])]
    goods, rarer = [dice.pick(usual) for _ in range(count)], _rarer_wares(fort, home)
    # One of each comes first, so that the first caravan never fails to bring dogs or seed for cloth.
    extra = int(count * EXTRA_SHARE) if rarer else 0
    goods += [rarer[turn % len(rarer)] for turn in range(extra)]
    for kind, materials in goods:
        fort.items.give(merchant, fort.items.new(kind, dice.pick(materials)))
    return sorted({kind for kind, _ in goods})


def _rarer_wares(fort: Fort, home: Site) -> list[tuple[str, list[str]]]:
    """What a mod has done away with is passed over."""
    raws, missing, wares = fort.raws, missing_minerals(fort.world, home.square), []
    for wanted in raws.tuning.industries.wares.get(home.kind, ()):
        named, _, kind = wanted.rpartition(" ")
        if kind in raws.items and (named != LIVE or kind in raws.creatures):
            materials = materials_in(raws, named) if named else materials_of(raws, kind)
            if materials := [name for name in materials if kind not in MINED or name not in missing]:
                wares.append((kind, materials))
    return wares
