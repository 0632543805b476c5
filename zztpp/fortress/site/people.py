"""The people of a fortress. The record outlasts the creature, so the dead and the departed have one."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from zztpp.fortress.calendar import YEAR
from zztpp.fortress.content.raws import Trait
from zztpp.fortress.history.scribe import ADULT_AGE
from zztpp.fortress.language import Name
from zztpp.fortress.world import World

from .log import Cause

RELATION_WORDS: dict[str, tuple[str, str]] = {}
"""For each relation, what a male and a female are called. The table of relations fills it."""


class Tie(Struct, omit_defaults=True):
    """What one person is to another."""

    warmth: int = 0
    """From -100 for hatred to 100 for devotion."""
    relation: str = ""
    """A name in the table of relations, once they are more than acquaintances."""
    cause: Cause | None = None
    """The event that did most to make it warm or cold."""
    why: str = ""
    """That event in a few words, such as "a blow"."""
    weight: int = 0
    """How much that event changed the warmth."""
    met: int = 0
    """When time together last counted."""


class Memory(Struct, omit_defaults=True):
    """Someone's part in an event of the world's history."""

    kind: str
    """A name in the table of memories."""
    event: int
    about: str = ""
    """The skill that it taught, or the relative who was lost."""
    foes: str = ""
    """The race that it left them fearing or hating."""


class Past(Struct, omit_defaults=True):
    """Someone's life before the fortress. The places are ids of the world's sites."""

    birthplace: int | None = None
    home: int | None = None
    """Where they set out from."""
    memories: list[Memory] = []


class Wish(Struct, omit_defaults=True):
    kind: str
    """A name in wishes.toml."""
    about: str = ""
    """The skill or the race that it concerns."""
    goal: int = 0
    """A number to be reached, such as a level of skill."""
    pupil: int = 0
    """The id of whoever is being taught."""
    whom: str = ""
    """Who is to be avenged."""
    since: int = 0
    deadline: int = 0
    """The moment at which they lose hope."""
    trait: str = ""
    """The trait that it comes of, if it does."""
    cause: Cause | None = None
    pursued: int = 0
    """When they last set out to do something about it."""


class WishOutcome(Struct, omit_defaults=True):
    wish: Wish
    fulfilled: bool
    moment: int
    gained: str = ""
    lost: str = ""
    """These two are traits."""
    event: Cause | None = None


class Person(Struct, omit_defaults=True):
    id: int
    """It is also the id of their creature."""
    name: Name | None
    figure: int | None
    female: bool
    born: int
    """A moment."""
    nickname: str = ""
    traits: list[str] = []
    looks: dict[str, str] = {}
    """By each feature's name in looks.toml."""
    past: Past | None = None
    """There is none only until they are given one, on joining or when an old fortress is opened."""
    wish: Wish | None = None
    outcomes: list[WishOutcome] = []
    """How their earlier wishes ended."""
    skills: dict[str, int] = {}
    """Their levels as last noted, for when they are gone."""
    ties: dict[int, Tie] = {}
    """By the other's id."""
    arrival: Cause | None = None
    """The event in which they came here, or were born."""
    left: int | None = None
    """The moment at which they died or went away."""
    parting: Cause | None = None
    """The event in which they did."""
    alive: bool = True


def age_of(world: World, person: Person) -> int:
    """Return their age in years. The dead are as old as they were when they died."""
    moment = world.now if person.alive or person.left is None else person.left
    return (moment - person.born) // YEAR


def is_child(world: World, person: Person) -> bool:
    return age_of(world, person) < ADULT_AGE


def full_name(world: World, person: Person) -> str:
    """Return their name. A nickname takes the place of the first name, as in 'Lefty' Ironhand."""
    name = world.say(person.name) if person.name else f"the {world.raws.founders}"
    return f"'{person.nickname}' {name.partition(' ')[2]}".strip() if person.nickname else name


def single_names(world: World, people: Iterable[Person]) -> set[str]:
    """Return the names of one word that may begin a sentence: of sites, of treasures, and first names."""
    things = [site.name for site in world.history.sites] + [one.name for one in world.history.treasures]
    names = [*map(world.say, things), *(full_name(world, person) for person in people)]
    return {name.split()[0] for name in names} - {"The", "the"}


def traits_of(world: World, person: Person) -> list[Trait]:
    return [world.raws.traits[name] for name in person.traits]


def felt_worth(world: World, person: Person, kind: str, worth: int) -> int:
    """Return what a thought of this kind and usual worth is worth to someone with their traits."""
    for trait in traits_of(world, person):
        weight = trait.thoughts.get(kind, 100) * (trait.joys if worth > 0 else trait.sorrows)
        worth = round(worth * weight / 100**2)
    return worth


def word_for(tie: Tie, other: Person) -> str:
    """Say what the other is by this tie, as a sentence would: "wife" rather than "spouse"."""
    return RELATION_WORDS.get(tie.relation, (tie.relation, tie.relation))[other.female]


def pace_of(world: World, person: Person) -> float:
    """Return how fast someone's traits make them work, where 1 is usual."""
    pace = 1.0
    for trait in traits_of(world, person):
        pace *= trait.pace / 100
    return pace
