"""Asking one who lived in a player's fortress about it."""

from __future__ import annotations

from functools import partial

from zztpp.fortress.adventure.folk.bearings import hear_of, locate
from zztpp.fortress.adventure.folk.people import character, figure_of, fortress_life
from zztpp.fortress.adventure.folk.topics import Option, Reply, can_chat, topic
from zztpp.fortress.adventure.lives.survivors import what_survivor_knows
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.site.entities import Creature

PAGE = 450
"""A survivor pauses after so many letters."""


def _is_a_survivor(adventure: Adventure, creature: Creature) -> bool:
    figure = figure_of(adventure, creature)
    return bool(figure and can_chat(adventure, creature) and fortress_life(adventure.legacy, figure))


@topic('"Tell me of the fortress."', when=_is_a_survivor, order=21, key="f")
def remember_the_fortress(adventure: Adventure, creature: Creature) -> Reply:
    world, figure = adventure.world, figure_of(adventure, creature)
    life = figure and fortress_life(adventure.legacy, figure)
    assert figure and life
    for number in character(adventure, figure).ties:
        hear_of(adventure, "figure", number)
    for treasure in world.history.treasures:
        if treasure.site == life[0].subject:
            hear_of(adventure, "treasure", treasure.id)
    way = f"It lies {locate(adventure, world.history.sites[life[0].subject])} of here."
    return _go_on([*what_survivor_knows(world, adventure.legacy, figure), way])


def _go_on(sentences: list[str]) -> Reply:
    count = 1
    while count < len(sentences) and len(" ".join(sentences[: count + 1])) <= PAGE:
        count += 1
    more = (
        Option('"Go on."', partial(_go_on, sentences[count:]), "g"),
        Option('"That is enough."', lambda: Reply(""), "n"),
    )
    return Reply(" ".join(sentences[:count]), options=more if sentences[count:] else ())
