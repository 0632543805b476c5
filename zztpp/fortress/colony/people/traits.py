"""The traits that rules ask about, and how a dwarf comes by them. traits.toml has their facts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from difflib import get_close_matches

from zztpp.fortress.content.checks import DataProblem
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.dice import Dice
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.people import Person, traits_of
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import THOUGHTS

COWARD = "coward"
BRAVE = "brave"
GLUTTON = "glutton"
DRUNKARD = "drunkard"
BRAWLER = "brawler"
LONER = "loner"
GREGARIOUS = "gregarious"
DILIGENT = "diligent"
LAZY = "lazy"
GREEDY = "greedy"
PIOUS = "pious"
VAIN = "vain"
KIND = "kind"
VENGEFUL = "vengeful"
ROMANTIC = "romantic"
CURIOUS = "curious"
PERFECTIONIST = "perfectionist"
STOIC = "stoic"
GLOOMY = "gloomy"
MUSICAL = "musical"
AMBITIOUS = "ambitious"

FEWEST_TRAITS, MOST_TRAITS = 2, 3
"""How many a dwarf has."""
THIRD_TRAIT_CHANCE = 0.35
"""The others have room for one that life gives them."""
CROWDING = 5
"""How strongly a trait is passed over for each dwarf in the fortress who has it already."""


def has_trait(scene: Scene, dwarf: Creature | Person, trait: str) -> bool:
    return trait in scene.people[dwarf.id].traits


def care_of(scene: Scene, dwarf: Creature) -> int:
    """Return the levels of skill that a dwarf's traits add to the quality of what it makes."""
    return sum(trait.quality for trait in traits_of(scene.world, scene.people[dwarf.id]))


def trait_words(raws: Raws, trait: str) -> str:
    """Say it as it follows "is": "a coward", or "brave"."""
    return raws.traits[trait].called or trait


def check_thoughts_of_traits(raws: Raws) -> None:
    """Refuse a trait that weighs a thought that nobody can have. The other checks cannot see the rules."""
    for name, trait in raws.traits.items():
        for kind in (kind for kind in trait.thoughts if kind not in THOUGHTS):
            nearest = "".join(f'; did you mean "{near}"?' for near in get_close_matches(kind, THOUGHTS, n=1))
            raise DataProblem("traits", name, f'there is no kind of thought called "{kind}"{nearest}')


def are_opposed(raws: Raws, one: str, other: str) -> bool:
    return other in raws.traits[one].opposites or one in raws.traits[other].opposites


def draw_traits(raws: Raws, dice: Dice, others: Collection[Person], parents: Sequence[Person]) -> list[str]:
    """Choose a newcomer's traits: one from each parent, and then mostly ones that the others lack."""
    holders = Counter(trait for other in others for trait in other.traits)
    count, traits = MOST_TRAITS if dice.chance(THIRD_TRAIT_CHANCE) else FEWEST_TRAITS, list[str]()

    def draw_from(names: Collection[str]) -> None:
        choices = [
            name
            for name in names
            if raws.traits[name].common
            and name not in traits
            and not any(are_opposed(raws, name, held) for held in traits)
        ]
        if choices and len(traits) < count:
            weights = [raws.traits[name].common / (1 + CROWDING * holders[name]) for name in choices]
            traits.append(dice.weighted(choices, weights))

    for parent in parents:
        draw_from(parent.traits)
    for _ in range(count):
        draw_from(raws.traits)
    return traits
