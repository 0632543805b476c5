"""How a conversation opens, and what anyone can be asked."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice, pairwise

from zztpp.fortress import bodies
from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.folk.bearings import hear_of, mark_square
from zztpp.fortress.adventure.folk.deeds import DEEDS
from zztpp.fortress.adventure.folk.opinion import opinion_of, price_factor, reasons, refuses, standing
from zztpp.fortress.adventure.folk.people import (
    bond_between,
    figure_of,
    first_name,
    fortress_shared,
    portrait,
    she,
)
from zztpp.fortress.adventure.folk.topics import Reply, has_a_name, topic
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.prose import a, capital
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.people import Tie

from .answers import of_oneself
from .voice import Voice

MOST_REASONS = 4
REMARKABLE = 8
"""A deed that is worth less to someone is not the first thing that they speak of."""
OPENINGS: list[Callable[[Adventure, Creature], Reply | None]] = []
"""Each may give what someone has to say before any greeting. The first that does is heard."""


def describe(adventure: Adventure, creature: Creature) -> str:
    """Say what the adventurer sees in someone, and how they seem to feel."""
    figure = figure_of(adventure, creature)
    subject = capital(she(figure)) if figure else "This one"
    sentences = [portrait(adventure, figure) if figure else f"{capital(a(creature.species))}."]
    if (
        figure
        and fortress_shared(adventure, figure)
        and (bond := bond_between(adventure, adventure.figure, figure))
    ):
        sentences.append(f"{subject} is your {bond}.")
    if wounds := bodies.wounds(creature.parts):
        sentences.append(f"Wounds: {'; '.join(wound.replace(':', '') for wound in wounds)}.")
    return " ".join([*sentences, f"{subject} {standing(opinion_of(adventure, creature))}."])


def greet(adventure: Adventure, creature: Creature) -> Reply:
    """Begin a conversation."""
    figure, ties = figure_of(adventure, creature), adventure.journey.folk.ties
    has_met = figure is not None and figure.id in ties
    if figure:
        ties.setdefault(figure.id, Tie())
        hear_of(adventure, "figure", figure.id)
    if opening := next(filter(None, (rule(adventure, creature) for rule in OPENINGS)), None):
        return opening
    hero = first_name(adventure.world, adventure.figure)
    is_cold, opinion = refuses(adventure, creature), opinion_of(adventure, creature)
    like_minded = [reason for reason in reasons(adventure, creature) if reason.worth * opinion > 0]
    if is_cold:
        return Reply(f"{like_minded[0].words} I have nothing to say to you, and nothing to sell.")
    famed = next((reason for reason in like_minded if reason.deed and abs(reason.worth) >= REMARKABLE), None)
    if famed and famed.deed:
        epithet = DEEDS[famed.deed.kind].epithet
        if opinion < 0:
            return Reply(f"I know you: {hero} the {epithet}. {famed.words} Say your piece and go.")
        return Reply(f"It is {hero}! {famed.words} You are welcome here.")
    if fortress := fortress_shared(adventure, figure):
        welcome = "It is good to see a face from" if opinion > 0 else "I saw enough of you at"
        return Reply(f"{hero}! {welcome} {fortress}.")
    greeting = Voice(adventure, figure).manner.greeting
    return Reply(f"{hero}, is it not? What now?" if has_met else greeting)


@topic('"Tell me of yourself."', when=has_a_name, order=24, key="m")
def introduce_oneself(adventure: Adventure, creature: Creature) -> Reply:
    voice = Voice(adventure, figure_of(adventure, creature))
    assert voice.speaker
    return Reply(" ".join(islice(of_oneself(voice, voice.speaker), voice.manner.patience + 1)))


@topic('"What do you think of me?"', when=has_a_name, order=26, key="o", needs_goodwill=False)
def give_opinion(adventure: Adventure, creature: Creature) -> Reply:
    held = reasons(adventure, creature)[:MOST_REASONS]
    if not held:
        return Reply("I have heard nothing of you, good or bad.")
    words = [held[0].words]
    for before, reason in pairwise(held):
        turns = before.worth * reason.worth < 0
        words.append(f"But {reason.words.replace('You', 'you', 1)}" if turns else reason.words)
    percent = round(100 * price_factor(adventure, creature)) - 100
    prices = f" Prices for you are {abs(percent)}% {'higher' if percent > 0 else 'lower'}." if percent else ""
    return Reply(" ".join(words), f"Opinion of you: {opinion_of(adventure, creature):+}.{prices}")


@hooks.on_arriving
def learn_the_place(adventure: Adventure) -> None:
    """Whoever has been to a site can find it again, and ask about it."""
    if site := adventure.here.site:
        hear_of(adventure, "site", site.id)
        mark_square(adventure, site.square)


@hooks.on_setting_out
def know_the_neighbours(adventure: Adventure) -> None:
    """Everyone grows up knowing the way to the next town, and the names of old foes and fortresses."""
    world, here = adventure.world, adventure.journey.square
    towns = [site for site in world.history.sites if is_town(world, site) and site.square != here]
    if towns:
        nearest = min(towns, key=lambda site: world.land.distance(site.square, here))
        hear_of(adventure, "site", nearest.id)
        mark_square(adventure, nearest.square)
    for number in adventure.figure.grudges:
        hear_of(adventure, "figure", number)
    for number in adventure.legacy.ruins:
        hear_of(adventure, "site", number)
