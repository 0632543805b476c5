"""The table of wishes, and how a dwarf comes by one. wishes.toml has their numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.dice import Dice
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import Cause, from_history
from zztpp.fortress.site.people import Person, Wish, age_of, is_child
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.world import World

from .memories import MEMORIES
from .pasts import memories_of

A_CHILD = "child"
"""A wish that the rules of births ask about."""
YOUNGEST_WISHER = 4
PULL_OF_THE_PAST = 40
"""What a memory adds to how often its wish is drawn."""
CROWDING = 1
"""How strongly a wish is passed over for each dwarf who has it already."""
PATIENCE = (70, 130)
"""A dwarf hopes for between these percentages of a wish's days."""


class Wisher(NamedTuple):
    """All that a wish is drawn from. It has no map, so that a stored fortress can gain wishes unopened."""

    world: World
    person: Person
    dwarf: Creature
    people: Mapping[int, Person]


class Proof(NamedTuple):
    """How a wish came true."""

    how: str
    """It follows the dwarf's name, as in "has married Urist"."""
    cause: Cause | None = None


@dataclass(frozen=True)
class WishKind:
    name: str
    """Its name in wishes.toml."""
    words: str
    """It follows "wishes". Like `help`, it may use {about}, {races}, {goal} and {whom}."""
    help: str
    """What the player can do about it. It may also use {them}."""
    pursue: Callable[[Fort, Creature, Wish], bool]
    """It begins a pastime that brings the wish nearer, and returns whether it could."""
    proof: Callable[[Fort, Creature, Wish], Proof | None] | None = None
    """It is asked every week. A wish without one is fulfilled by a reaction to an event."""
    shape: Callable[[Wisher, Wish], bool] = lambda wisher, wish: True
    """It fills in what the wish is about, and returns whether this dwarf can have it."""
    for_children: bool = False


WISHES: dict[str, WishKind] = {}


def declare(kind: WishKind) -> str:
    assert kind.name not in WISHES
    WISHES[kind.name] = kind
    return kind.name


def wishes_for(scene: Scene, dwarf: Creature | Person, kind: str) -> bool:
    wish = scene.people[dwarf.id].wish
    return wish is not None and wish.kind == kind


def wish_words(world: World, wish: Wish) -> str:
    """Say a wish as it follows "wishes": "to master smithing"."""
    return _filled(world, WISHES[wish.kind].words, wish)


def wish_help(world: World, person: Person, wish: Wish) -> str:
    return _filled(world, WISHES[wish.kind].help, wish, them="her" if person.female else "him")


def _filled(world: World, text: str, wish: Wish, them: str = "") -> str:
    races = world.raws.plural(wish.about)
    return text.format(about=wish.about, races=races, goal=wish.goal, whom=wish.whom, them=them)


def draw_wish(
    wisher: Wisher, dice: Dice, is_met: Callable[[Wish], object] = lambda wish: False
) -> Wish | None:
    """Choose a wish by the dwarf's traits and past, and seldom one that many others have.

    It is never one that `is_met`, nor one that the dwarf has had, until it has had all that it can.
    """
    world, person = wisher.world, wisher.person
    if age_of(world, person) < YOUNGEST_WISHER:
        return None
    others = Counter(one.wish.kind for one in wisher.people.values() if one.wish and one.left is None)
    names = [name for name in world.raws.wishes if WISHES[name].for_children or not is_child(world, person)]
    offers = [
        (wish, pull / (1 + CROWDING * others[wish.kind]))
        for wish, pull in (_offer(wisher, name) for name in names)
        if pull and WISHES[wish.kind].shape(wisher, wish) and not is_met(wish)
    ]
    had = [outcome.wish.kind for outcome in person.outcomes]
    for passed_over in (had, had[-1:]):
        if fresh := [offer for offer in offers if offer[0].kind not in passed_over]:
            wishes, pulls = zip(*fresh, strict=True)
            return begin_hoping(world, dice, dice.weighted(wishes, pulls))
    return None


def _offer(wisher: Wisher, name: str) -> tuple[Wish, int]:
    """Return a wish with what it comes of, and how strongly it draws the dwarf."""
    raws, person, wish = wisher.world.raws, wisher.person, Wish(name)
    pulls = {trait: pull for trait in person.traits if (pull := raws.traits[trait].wishes.get(name))}
    wish.trait = max(pulls, key=pulls.__getitem__, default="")
    memories = [memory for memory in memories_of(person) if MEMORIES[memory.kind].wish == name]
    if memories:
        wish.cause = from_history(memories[0].event)
    return wish, raws.wishes[name].common + sum(pulls.values()) + PULL_OF_THE_PAST * len(memories)


def begin_hoping(world: World, dice: Dice, wish: Wish) -> Wish:
    wish.since = world.now
    wish.deadline = world.now + world.raws.wishes[wish.kind].days * dice.between(*PATIENCE) // 100 * DAY
    return wish
