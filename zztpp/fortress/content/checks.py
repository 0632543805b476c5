"""Finding the mistakes that a player can make in the data files."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import get_args

import msgspec

from zztpp.fortress.problems import Refused
from zztpp.tiles.cp437 import GLYPHS

from .merging import standard_table
from .raws import ENTRY_TABLES, Family, Raws, Role

MOST_MATERIALS, MOST_MEANINGS, FEWEST_WORDS = 255, 5000, 5
NEEDED = {
    "materials": "obsidian iron silver coal bone parchment",
    "items": "stone ore gem fuel log plant seed ale meal pick axe sword mail helm mechanism goblet "
    "journal corpse limb skull ooze coin",
    "buildings": "wall floor stair door floodgate lever trap bed table coffin depot farm stockpile",
    "labours": "mining felling farming hauling building carpentry masonry mechanics brewing cooking "
    "smelting smithing nursing",
    "needs": "thirst hunger sleep",
    "words": "water grim fair wild land war craft sky people",
}
"""The entries that the rules call by name."""
OPTIONAL_FAMILIES = ("leather", "fibre", "glass")
OPTIONAL_ROLES = ("machine", "deep")
Mistake = tuple[str, str, str]
"""A table, an entry in it, and what is wrong."""


class DataProblem(Refused):
    def __init__(self, table: str, entry: str, cause: str) -> None:
        self.table, self.cause = table, f"[{entry}]: {cause}" if entry else cause
        super().__init__(f"{table}.toml: {self.cause}")


def find_mistakes(raws: Raws) -> Iterator[Mistake]:
    """Later checks rely on earlier ones, so only the first mistake can be trusted."""
    for check in (
        _check_material_numbers,
        _check_needed_entries,
        _check_characters,
        _check_bodies,
        _check_creatures,
        _check_husbandry,
        _check_recipes_and_buildings,
        _check_traits_and_wishes,
        _check_languages,
    ):
        yield from check(raws)


def _unknown(table: str, entry: str, name: str, known: Collection[str], where: str) -> Iterator[Mistake]:
    """Yield a mistake if an entry refers to a name that the file `where` does not have."""
    if name not in known:
        yield table, entry, f'{where}.toml has no "{name}"'


def _unknown_goods(raws: Raws, table: str, entry: str, wanted: str) -> Iterator[Mistake]:
    """Yield the mistakes in words such as "stone|log" and "iron bar"."""
    materials, _, kinds = wanted.rpartition(" ")
    for kind in kinds.split("|"):
        yield from _unknown(table, entry, kind, raws.items, "items")
    for material in materials.split("|") if materials else ():
        yield from _unknown(table, entry, material, raws.materials_called, "materials")


def _check_material_numbers(raws: Raws) -> Iterator[Mistake]:
    for name in raws.material_numbers:
        yield from _unknown("materials", name, name, raws.materials | raws.plants, "materials")
    for name in raws.material_numbers[MOST_MATERIALS:]:
        table = "plants" if name in raws.plants else "materials"
        yield table, name, f"materials and plants together come to more than {MOST_MATERIALS}"


def _check_needed_entries(raws: Raws) -> Iterator[Mistake]:
    for table, names in NEEDED.items():
        yield from (
            (table, name, "it is missing, and the game needs it")
            for name in names.split()
            if name not in getattr(raws, table)
        )
    for family in get_args(Family):
        if family not in OPTIONAL_FAMILIES and not raws.of_family(family):
            yield "plants" if family in ("wood", "crop") else "materials", "", f"nothing in it is {family}"
    for need, kinds in raws.foods.items():
        if not kinds:
            yield "items", "", f'none has meets = "{need}"'
    for role in get_args(Role):
        if role not in OPTIONAL_ROLES and not raws.in_role(role):
            yield "creatures", "", f'none has the role "{role}"'


def _check_characters(raws: Raws) -> Iterator[Mistake]:
    for table in ENTRY_TABLES:
        for name, entry in getattr(raws, table).items():
            if strange := sorted(set(name + msgspec.json.encode(entry).decode()) - set(GLYPHS[1:])):
                yield table, name, f"code page 437 has no {strange[0]!r}"
            if not name.strip():
                yield table, "", "an entry has no name"


def _check_bodies(raws: Raws) -> Iterator[Mistake]:
    for name, body in raws.bodies.items():
        earlier: list[str] = []
        for part in body.parts:
            if part.name in earlier:
                yield "bodies", name, f'two parts are called "{part.name}"'
            if part.on not in (earlier or [""]):
                yield "bodies", name, f'"{part.name}" must be on a part that comes before it'
            if not earlier and (part.pair or part.inner):
                yield "bodies", name, "the first part is the trunk, and cannot be inner or a pair"
            earlier.append(part.name)


def _check_creatures(raws: Raws) -> Iterator[Mistake]:
    for name, species in raws.creatures.items():
        yield from _unknown("creatures", name, species.body, raws.bodies, "bodies")
        if species.role in ("people", "tribe", "dragon", "wizard"):
            yield from _unknown("creatures", name, species.language, raws.languages, "languages")
        if species.nature:
            yield from _unknown("creatures", name, species.nature.material, raws.materials, "materials")
        if species.founders and species.role != "people":
            yield "creatures", name, 'the founders must have the role "people"'
        if species.founders and not any("grasp" in part.does for part in raws.bodies[species.body].parts):
            yield "creatures", name, "the founders need a part that can grasp"
    if sum(species.founders for species in raws.creatures.values()) != 1:
        yield "creatures", "", "exactly one race must have founders = true"


def _check_husbandry(raws: Raws) -> Iterator[Mistake]:
    for name, species in raws.creatures.items():
        if species.tame:
            yield from _unknown("creatures", name, species.tame.flesh or "iron", raws.materials, "materials")
            for product in species.tame.gives:
                material, _, kind = product.rpartition(" ")
                yield from _unknown("creatures", name, material, raws.all_materials, "materials")
                yield from _unknown("creatures", name, kind, raws.items, "items")


def _check_recipes_and_buildings(raws: Raws) -> Iterator[Mistake]:
    for name, recipe in raws.recipes.items():
        yield from _unknown("recipes", name, recipe.workshop, raws.buildings, "buildings")
        yield from _unknown("recipes", name, recipe.labour, raws.labours, "labours")
        yield from _unknown("recipes", name, recipe.material or "iron", raws.all_materials, "materials")
        for kind in (recipe.makes, *recipe.also):
            yield from _unknown("recipes", name, kind, raws.items, "items")
        for wanted in recipe.takes:
            yield from _unknown_goods(raws, "recipes", name, wanted)
        if recipe.digs == bool(recipe.takes) or (recipe.digs and not recipe.material):
            yield "recipes", name, "it must either take something, or have digs = true and a material"
    for name, facts in raws.buildings.items():
        yield from _unknown("buildings", name, facts.labour, raws.labours, "labours")
        yield from _unknown("buildings", name, facts.works_as or name, raws.buildings, "buildings")
        for wanted in filter(None, (*facts.takes, facts.spares)):
            yield from _unknown_goods(raws, "buildings", name, wanted)
    for name, room in raws.rooms.items():
        for kind in (*room.needs, *room.wants):
            yield from _unknown("rooms", name, kind, raws.buildings, "buildings")
    for supply in raws.tuning.supplies:
        material, _, kind = supply.rpartition(" ")
        yield from _unknown("tuning", "supplies", kind, raws.items, "items")
        yield from _unknown("tuning", "supplies", material or "iron", raws.all_materials, "materials")


def _check_traits_and_wishes(raws: Raws) -> Iterator[Mistake]:
    known = {*raws.traits, *standard_table("traits")}  # A mod may have turned one of ours down.
    for name, trait in raws.traits.items():
        for opposite in trait.opposites:
            yield from _unknown("traits", name, opposite, known, "traits")
        for need in trait.needs:
            yield from _unknown("traits", name, need, raws.needs, "needs")
        for wish in trait.wishes:
            yield from _unknown("traits", name, wish, standard_table("wishes"), "wishes")
    for name, facts in raws.wishes.items():
        if name not in standard_table("wishes"):
            yield "wishes", name, "the game has no rule for such a wish"
        for named in facts.fulfilled_loses + facts.fulfilled_gains + facts.denied_loses + facts.denied_gains:
            yield from _unknown("wishes", name, named, known, "traits")


def _check_languages(raws: Raws) -> Iterator[Mistake]:
    for name, theme in raws.words.items():
        if min(len(theme.nouns.split()), len(theme.adjectives.split())) < FEWEST_WORDS:
            yield "words", name, f"it needs at least {FEWEST_WORDS} nouns and {FEWEST_WORDS} adjectives"
    if len(raws.meanings) > MOST_MEANINGS:
        yield "words", "", f"it has more than {MOST_MEANINGS:,} words"
    for name, sounds in raws.languages.items():
        if set(sounds.syllables) - set("CVE "):
            yield "languages", name, "syllables are made of C, V and E"
        if len(set(sounds.consonants.split())) < 2 or "C" not in sounds.syllables:
            yield "languages", name, "it needs two consonants, and a syllable with C, to have enough words"
