"""The newcomer's guide. It shows the first thing that the fortress has yet to do."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.felling import Fell
from zztpp.fortress.site.map.terrain import OUTSIDE, WORKED


def _has(*kinds: str) -> Callable[[Fort], bool]:
    return lambda fort: set(kinds) <= {building.kind for building in fort.buildings.values()}


def _orders(*recipes: str) -> Callable[[Fort], bool]:
    def is_ordered_or_made(fort: Fort, recipe: str) -> bool:
        is_ordered = any(order.recipe == recipe for order in fort.colony.orders)
        return is_ordered or any(item.origin is not None for item in fort.stock[recipe].values())

    return lambda fort: all(is_ordered_or_made(fort, recipe) for recipe in recipes)


def _dug(tiles: int) -> Callable[[Fort], bool]:
    return lambda fort: (
        len(fort.jobs.marked) >= tiles or bool(np.count_nonzero(fort.ground.planes.marks & WORKED) >= tiles)
    )


def _time_has_run(fort: Fort) -> bool:
    return fort.world.now - fort.world.history.events[fort.colony.founding].moment > 20


def _fells_trees(fort: Fort) -> bool:
    return fort.colony.felled > 0 or any(isinstance(mark, Fell) for mark in fort.jobs.marked.values())


STEPS: tuple[tuple[Callable[[Fort], bool], str], ...] = (
    (_dug(2), "Dig in. Press S for a stair, then Enter twice on open ground. It will lead one level down."),
    (
        _dug(20),
        "Press > to look a level down. Press D, and mark a room of 9x5 or so against the stair: "
        "Enter at one corner and Enter at the other, or drag.",
    ),
    (
        _time_has_run,
        "Press Space to let time run. You can give orders while it runs, or pause again.",
    ),
    (
        _fells_trees,
        "Press < to look at the surface. Press F, and mark some trees to fell for logs.",
    ),
    (
        _has("farm"),
        "Your food lasts two seasons. Press B, choose farm, "
        "and mark 4x4 of soil or grass. Farmers sow it by themselves.",
    ),
    (
        _has("stockpile"),
        "Press P, choose everything, and mark some floor indoors. Haulers will bring the supplies in.",
    ),
    (
        _has("carpenter", "still"),
        "Press B and place a carpenter; then a still. Each needs 3x3 of floor, and a log or a stone.",
    ),
    (
        _orders("barrel", "ale"),
        "Ale keeps them content, and takes a barrel. Press O, "
        "then N: keep 2 barrel in stock. Then keep 50 ale.",
    ),
    (_has("bed"), "Press O and order 7 beds. Then press B, choose bed, and mark a row of 7 indoors."),
    (
        lambda fort: not fort.ground.marks[fort.colony.meeting] & OUTSIDE,
        "Put the cursor on a floor indoors, press Enter, "
        "and choose Meet here. Idlers and the frightened gather there.",
    ),
    (
        _has("kitchen", "mason"),
        "Stone lies a few levels down: cut the stair deeper. "
        "Build a kitchen for meals, and a mason for doors and tables.",
    ),
    (
        _has("smelter", "forge", "furnace"),
        "Veins show as £: V marks a whole one. A furnace, "
        "a smelter and a forge turn charcoal and ore into bars, and bars into goblets.",
    ),
    (
        _has("depot"),
        "A caravan comes in autumn. Build a depot that it can walk to, and press T when it has unpacked.",
    ),
    (
        _has("trap"),
        "Wealth draws migrants, and from the second year raiders. "
        "Build traps in the way in, and draft some guards: U, then D.",
    ),
)


def advice(fort: Fort) -> str:
    """Return the first step that is not done yet, with its number, or nothing if all are."""
    for number, (is_done, text) in enumerate(STEPS, start=1):
        if not is_done(fort):
            return f"{number}/{len(STEPS)} {text}"
    return ""
