"""Who an adventurer is, in a few sentences."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.colony.people.traits import trait_words
from zztpp.fortress.colony.society.relations import LOVED
from zztpp.fortress.history.records import Figure
from zztpp.fortress.prose import a, capital, listed
from zztpp.fortress.site.people import word_for
from zztpp.fortress.world import World

from .pasts import past_as_sentence
from .records import Life
from .survivors import Survivor

MOST_DEAR_ONES = 3


def portrait(world: World, figure: Figure, life: Life, survivor: Survivor | None) -> str:
    """Tell who it was on setting out, in the past tense."""
    she, her = ("she", "her") if figure.female else ("he", "his")
    traits = listed([trait_words(world.raws, trait) for trait in life.traits])
    what = f"{a(figure.race)} of {world.year - figure.born}"
    sentences = [f"{she} was {what}{f', {traits}' if traits else ''}"]
    sentences += [past_as_sentence(world, past, she, her)[:-1] for past in life.past.memories]
    if survivor:
        sentences.append(f"{she} had lived at {survivor.annals.name}, and outlived it")
        if dear := dear_ones(survivor, her):
            sentences.append(f"dearest to {'her' if figure.female else 'him'} there: {dear}")
    return " ".join(f"{capital(sentence)}." for sentence in sentences)


def dear_ones(survivor: Survivor, own: str) -> str:
    """List a survivor's family and friends, as in "her wife Urist (dead)". `own` is "her" or "your"."""
    annals = survivor.annals
    ties = sorted(survivor.person.ties.items(), key=lambda pair: -pair[1].warmth)
    dear = [(tie, annals.people[other]) for other, tie in ties if tie.relation in LOVED]
    return listed(
        [
            f"{own} {word_for(tie, other)} {annals.name_of(other)}{'' if other.alive else ' (dead)'}"
            for tie, other in dear[:MOST_DEAR_ONES]
        ]
    )


def scars(world: World, figure: Figure) -> list[str]:
    return bodies.wounds(world.history.bodies.get(figure.id, []))
