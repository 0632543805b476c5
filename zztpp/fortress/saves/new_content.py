"""Bringing a stored world's copy of the data files up to date, and finding room in it for what is new."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

from zztpp.fortress.content.loading import build_raws
from zztpp.fortress.content.merging import EntryName
from zztpp.fortress.content.raws import TABLES
from zztpp.fortress.dice import Dice, seed_of
from zztpp.fortress.language import make_lexicon
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.life import stock_regions, wild_species
from zztpp.migrations import Plain

from .container import revive


class _StoredWorld(Struct):
    raws: dict[str, Any]


class _Numbering(Struct):
    material_numbers: list[str]
    turned_down: dict[str, list[str]] = {}


def merge_raws(stored_world: Plain) -> list[EntryName]:
    """Replace a stored world's plain raws by live ones with the new content. Returns what it gained."""
    stored = revive(stored_world, _StoredWorld).raws
    numbering = revive(stored, _Numbering)
    plain: Plain = {table: revive(stored.get(table, {}), dict[str, Any]) for table in TABLES}
    plain |= {"material_numbers": numbering.material_numbers, "turned_down": numbering.turned_down}
    stored_world["raws"], gained = build_raws(plain)
    return gained


def coin_new_words(world: World, gained: list[EntryName]) -> None:
    """Give every language a word for each new meaning, and each new language all its words."""
    if any(table in ("words", "languages") for table, _ in gained):
        for language, sounds in world.raws.languages.items():
            known, dice = world.lexicons.get(language, {}), Dice(seed_of(world.seed, language, "new words"))
            world.lexicons[language] = make_lexicon(sounds, world.raws.meanings, dice, known)


def release_new_wildlife(world: World, gained: list[EntryName]) -> None:
    """Let each new plant and wild animal live where the land suits it."""
    wild = wild_species(world.raws)
    for table, name in gained:
        if table in ("plants", "creatures") and name in wild:
            stock_regions(world.land, {name: wild[name]}, Dice(seed_of(world.seed, name, "new life")))
