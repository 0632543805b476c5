"""Making an adventurer: the player's choices, what they cost, and the one who comes of them."""

from __future__ import annotations

import copy
from dataclasses import dataclass, field

from zztpp.fortress.adventure.places import Visit
from zztpp.fortress.colony.people.memories import MEMORIES
from zztpp.fortress.colony.people.traits import MOST_TRAITS, are_opposed, trait_words
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.content.tuning.lives import HeroTrait, Outfit
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.language import Name
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted
from zztpp.fortress.site.entities import TOP_SKILL, Creature
from zztpp.fortress.site.people import Memory, Past
from zztpp.fortress.world import World

from . import pasts
from .records import Life
from .survivors import Survivor

MOST_CHOSEN_TRAITS = MOST_TRAITS - 1
"""It leaves room for one that life in a fortress gives."""


@dataclass
class Outline:
    """An adventurer as the player has chosen it. Whatever is left out is as usual."""

    race: str
    name: Name | None = None
    female: bool | None = None
    past: Memory | None = None
    traits: list[str] = field(default_factory=list)
    levels: dict[str, int] = field(default_factory=dict)
    """By skill, the levels that are bought."""
    kit: dict[str, int] = field(default_factory=dict)
    """By the name of each list of outfits, the index of the one that is chosen."""
    survivor: Survivor | None = None
    """A survivor has a name, a past and traits of its own, and they cost nothing."""

    @property
    def own_traits(self) -> list[str]:
        return self.survivor.person.traits if self.survivor else self.traits

    @property
    def memories(self) -> list[Memory]:
        if self.survivor:
            return self.survivor.person.past.memories if self.survivor.person.past else []
        return [self.past] if self.past else []


def draw_name(world: World, race: str, number: int) -> Name:
    """Return one of an endless list of names for a race."""
    return Scribe(world, world.dice(f"hero's name {number}")).name_for(race, person=True)


def traits_on_offer(raws: Raws) -> dict[str, HeroTrait]:
    return {name: trait for name, trait in raws.tuning.lives.traits.items() if name in raws.traits}


def _effects(raws: Raws, traits: list[str]) -> list[HeroTrait]:
    return [raws.tuning.lives.traits[name] for name in traits if name in raws.tuning.lives.traits]


def _goods(raws: Raws, words: str) -> tuple[str, str] | None:
    """Return the kind and the material of words such as "iron sword", unless a mod has turned one down."""
    material, _, kind = words.rpartition(" ")
    if kind not in raws.items:
        return None
    material = material or next(iter(raws.of_family(raws.items[kind].made_of)), "")
    return (kind, material) if material in raws.all_materials else None


def outfits(raws: Raws) -> dict[str, list[Outfit]]:
    """Return each list of outfits, less those that cannot be had in this world."""
    lists = {
        name: [outfit for outfit in offered if all(_goods(raws, words) for words in outfit.items)]
        for name, offered in raws.tuning.lives.kit.items()
    }
    return {name: offered for name, offered in lists.items() if offered}


def chosen_kit(raws: Raws, outline: Outline) -> dict[str, Outfit]:
    return {name: offered[outline.kit.get(name, 0)] for name, offered in outfits(raws).items()}


def levels_bought(raws: Raws, outline: Outline) -> dict[str, int]:
    return {name: outline.levels.get(name, skill.usual) for name, skill in raws.tuning.lives.skills.items()}


def cost_of_past(raws: Raws, past: Memory | None) -> int:
    """A fear gives points back. Any other past is free."""
    return -raws.tuning.lives.fear_levels if past and MEMORIES[past.kind].fears else 0


def points_left(raws: Raws, outline: Outline) -> int:
    tuning = raws.tuning.lives
    spent = sum(level * tuning.skills[name].cost for name, level in levels_bought(raws, outline).items())
    spent += sum(outfit.cost for outfit in chosen_kit(raws, outline).values())
    if not outline.survivor:
        spent += sum(trait.cost for trait in _effects(raws, outline.traits)) + cost_of_past(
            raws, outline.past
        )
    return tuning.points - spent


def coins_of(world: World, outline: Outline) -> int:
    raws = world.raws
    saved = sum(pasts.savings(world, past) for past in outline.memories)
    saved += sum(trait.coins for trait in _effects(raws, outline.own_traits))
    return saved + max(points_left(raws, outline), 0) * raws.tuning.lives.coins_a_point


def skills_of(raws: Raws, outline: Outline) -> dict[str, int]:
    """Add up the levels that are bought, and those of traits, of the past, and of life in a fortress."""
    known = dict(outline.survivor.person.skills) if outline.survivor else {}
    additions = [
        levels_bought(raws, outline),
        *(trait.skills for trait in _effects(raws, outline.own_traits)),
    ]
    if (past := outline.past) and not outline.survivor and MEMORIES[past.kind].teaches and past.about:
        additions.append({past.about: raws.tuning.lives.past_levels})
    for levels in additions:
        for name, level in levels.items():
            known[name] = known.get(name, 0) + level
    return {name: min(level, TOP_SKILL) for name, level in known.items() if level > 0}


def check_outline(raws: Raws, outline: Outline) -> None:
    """Refuse an adventurer that the rules or the budget do not allow."""
    traits, tuning = outline.traits, raws.tuning.lives
    if len(set(traits) & set(traits_on_offer(raws))) < len(traits) or len(traits) > MOST_CHOSEN_TRAITS:
        raise Refused(f"An adventurer has up to {MOST_CHOSEN_TRAITS} of: {', '.join(traits_on_offer(raws))}.")
    for one in traits:
        if other := next((other for other in traits if are_opposed(raws, one, other)), None):
            raise Refused(f"Nobody is both {trait_words(raws, one)} and {trait_words(raws, other)}.")
    if any(not 0 <= level <= tuning.most_level for level in outline.levels.values()):
        raise Refused(f"A skill can be bought up to level {tuning.most_level}.")
    if (left := points_left(raws, outline)) < 0:
        raise Refused(f"That is {counted(-left, 'point')} too many. Give something up.")


def make_figure(scribe: Scribe, outline: Outline, town: Site) -> Figure:
    world = scribe.world
    if outline.survivor:
        figure = outline.survivor.figure
        figure.home, figure.group = town.id, town.owner
    else:
        figure = scribe.new_figure(outline.race, town)
        figure.name = outline.name or figure.name
        figure.female = figure.female if outline.female is None else outline.female
        if outline.past:
            figure.born = pasts.birth_year(world, outline.past)
    for past in outline.memories:
        if enemy := pasts.wrongdoer(world, past):
            scribe.add_grudge(figure, enemy, world.history.events[past.event])
    figure.played = "adventurer"
    return figure


def make_life(world: World, outline: Outline, town: Site) -> Life:
    life = Life(list(outline.own_traits), past=Past(town.id, town.id, outline.memories))
    if survivor := outline.survivor:
        life.looks, life.past = dict(survivor.person.looks), copy.deepcopy(survivor.person.past or Past())
        life.survivor_of = survivor.annals.score.subject
    life.welcome = sum(trait.welcome for trait in _effects(world.raws, life.traits))
    life.welcome += max((pasts.welcome(world, past) for past in outline.memories), default=0)
    return life


def equip(place: Visit, hero: Creature, outline: Outline) -> None:
    raws = place.raws
    hero.practice = {}
    for name, level in skills_of(raws, outline).items():
        hero.learn(name, level)
    quality = max((trait.quality for trait in _effects(raws, outline.own_traits)), default=0)
    for outfit in chosen_kit(raws, outline).values():
        for words, count in outfit.items.items():
            for kind, material in filter(None, [_goods(raws, words)] * count):
                item = place.items.new(kind, material, quality=quality * raws.items[kind].graded)
                place.items.give(hero, item)
