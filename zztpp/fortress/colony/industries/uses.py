"""What each kind of item is good for, besides selling."""

from __future__ import annotations

from collections.abc import Iterable

from zztpp.fortress.colony.dwarves.thirst import CUPS
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.prose import listed
from zztpp.fortress.site.creatures.nourishment import HUNGER
from zztpp.fortress.site.creatures.shooting import BOLT

MOST_NAMED = 4
SHIELD = "shield"


def _is_among(kind: str, takes: Iterable[str]) -> bool:
    return any(kind in wanted.rpartition(" ")[2].split("|") for wanted in takes)


def _some(names: list[str]) -> str:
    return listed(names[:MOST_NAMED] + ["more"] * (len(names) > MOST_NAMED))


def uses_of(raws: Raws, kind: str) -> list[str]:
    """List the uses of a kind of item, each in a few words."""
    facts = raws.items[kind]
    recipes = [name for name, recipe in raws.recipes.items() if _is_among(kind, recipe.takes)]
    buildings = [name for name, building in raws.buildings.items() if _is_among(kind, building.takes)]
    uses = {
        "eaten" if facts.meets == HUNGER else "drunk": facts.meets,
        "a weapon": facts.harm,
        "armour": facts.covers or kind == SHIELD,
        "shot from crossbows": kind == BOLT,
        f"worn on the {facts.worn}": facts.worn,
        "speeds the healing of wounds": facts.heals,
        "drink tastes better from it": kind in CUPS,
        f"builds: {_some(buildings)}": buildings,
        f"makes: {_some(recipes)}": recipes,
    }
    return [use for use, applies in uses.items() if applies]
