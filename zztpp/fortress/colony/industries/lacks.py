"""Saying what a chain of recipes lacks, and where that comes from."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.supplies import MOST_MATERIALS_NAMED, candidates, in_words, materials_in
from zztpp.fortress.prose import a

from .chains import Ingredient, Step

BY_TRADE = "request it by caravan"


class Link(NamedTuple):
    """One line of a chain, as the player is shown it."""

    depth: int
    thing: str
    state: str
    is_lacking: bool = False
    is_there: bool = False


def source_of(fort: Fort, wanted: str) -> str:
    """Say where to get something that no recipe makes."""
    raws = fort.raws
    if candidates(fort, wanted):
        return "the rest is out of reach, or set aside for other orders"
    words, _, kinds = wanted.rpartition(" ")
    facts, materials = raws.items[kinds.split("|")[0]], materials_in(raws, words)
    if not facts.source:
        return BY_TRADE
    if materials and all(raws.all_materials[name].deep for name in materials):
        return "from mining below the caverns" if facts.made_of == "metal" else "from the caverns"
    is_mined = facts.made_of in ("metal", "stone", "gem")
    if is_mined and materials:
        # The map itself is asked, since one that an earlier release made has other veins than the survey's.
        found = [name for name in materials if raws.material_numbers.index(name) in fort.ground.materials]
        if not found:
            return f"none here: {BY_TRADE}"
        return f"from mining {' or '.join(found[:MOST_MATERIALS_NAMED])}"
    if facts.made_of == "crop" and materials:
        return f"from a farm of {' or '.join(materials[:MOST_MATERIALS_NAMED])}"
    return f"from {facts.source}"


def first_lack(fort: Fort, step: Step) -> str:
    """Say, in a line, the first thing that keeps a chain from being started."""
    if step.obstacle:
        return step.obstacle
    for need in step.needs:
        if need.is_blocked and need.step:
            deeper = first_lack(fort, need.step)
            return f"{deeper}, for {in_words(need.wanted)}" if need.step.obstacle else deeper
        if need.is_blocked:
            return f"needs {in_words(need.wanted)} ({source_of(fort, need.wanted)})"
    return ""


def links(fort: Fort, step: Step, thing: str, depth: int = 0) -> Iterator[Link]:
    """Yield a step, and under it each of its ingredients with the steps that make them."""
    workshop = fort.raws.recipes[step.recipe].workshop
    if step.obstacle:
        yield Link(depth, thing, step.obstacle, is_lacking=True)
    elif step.is_shared:
        yield Link(depth, thing, "from the same batch")
    elif step.is_under_way:
        yield Link(depth, thing, f"being made at the {workshop}")
    else:
        yield Link(depth, thing, f"to be made at {a(step.shop.kind if step.shop else workshop)}")
    for need in step.needs:
        yield from _links_of(fort, need, depth + 1)


def _links_of(fort: Fort, need: Ingredient, depth: int) -> Iterator[Link]:
    thing = in_words(need.wanted) + (f" ({need.have} of {need.count})" if need.count > 1 else "")
    if need.step:
        yield from links(fort, need.step, thing, depth)
    elif need.is_blocked:
        yield Link(depth, thing, source_of(fort, need.wanted), is_lacking=True)
    else:
        yield Link(depth, thing, "in stock", is_there=True)
