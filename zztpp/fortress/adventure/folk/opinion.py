"""What someone thinks of the adventurer, and why."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import YEAR
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.people.pasts import hatred_of
from zztpp.fortress.colony.society.relations import MOST_WARMTH
from zztpp.fortress.history.records import Figure
from zztpp.fortress.renown import Deed
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.people import Tie

from .deeds import DEEDS, facts_of, has_reached, own_deeds
from .people import bond_between, character, figure_of, fortress_shared, loves, traits_of

FIRST_IMPRESSIONS = {traits.KIND: 8, traits.GREGARIOUS: 5, traits.LONER: -8, traits.GLOOMY: -4}
COMRADE, NEIGHBOUR, AT_WAR, OLD_HATRED = 15, 5, -20, -20
TO_ONESELF, TO_A_DEAR_ONE, TO_OWN_PEOPLE, ATONED, FADED = 300, 250, 150, 30, 50
"""The percentages by which a deed weighs more, or less."""
STANDINGS = (
    (60, "reveres you"),
    (30, "thinks highly of you"),
    (10, "thinks well of you"),
    (-9, "has no strong view of you"),
    (-39, "distrusts you"),
    (-MOST_WARMTH, "hates you"),
)
"""The least opinion for each."""


class Reason(NamedTuple):
    worth: int
    words: str
    """As the one who holds the opinion would say it."""
    deed: Deed | None = None


def weigh(adventure: Adventure, hearer: Figure | None, deed: Deed) -> int:
    """Return what a deed is worth to one who knows of it."""
    world = adventure.world
    percentages = [ATONED] * deed.atoned
    if world.now - deed.moment > world.raws.tuning.folk.deeds_fade_years * YEAR:
        percentages.append(FADED)
    if hearer:
        percentages += [DEEDS[deed.kind].weights.get(trait, 100) for trait in traits_of(adventure, hearer)]
        if deed.whom == hearer.id:
            percentages.append(TO_ONESELF)
        elif deed.whom is not None and loves(adventure, hearer, world.history.figures[deed.whom]):
            percentages.append(TO_A_DEAR_ONE)
        elif deed.people is not None and deed.people == hearer.group:
            percentages.append(TO_OWN_PEOPLE)
    worth = facts_of(world, deed).worth
    for percentage in percentages:
        worth = round(worth * percentage / 100)
    return worth


def reasons(adventure: Adventure, someone: Creature | Figure) -> list[Reason]:
    """List all that makes up someone's opinion, the weightiest first."""
    figure = figure_of(adventure, someone) if isinstance(someone, Creature) else someone
    found = list(_prejudices(adventure, figure)) if figure else []
    follows = (one for one in adventure.journey.folk.companions if figure and one.figure == figure.id)
    companion = next(follows, None)
    joined = adventure.journey.log.get(companion.joined) if companion else None
    for deed in own_deeds(adventure):
        was_there = joined is not None and deed.moment >= joined.moment
        if was_there or has_reached(adventure.world, deed, adventure.journey.square):
            found.append(Reason(weigh(adventure, figure, deed), f"You {deed.what}.", deed))
    return sorted((reason for reason in found if reason.worth), key=lambda reason: -abs(reason.worth))


def _prejudices(adventure: Adventure, figure: Figure) -> Iterator[Reason]:
    world, hero, person = adventure.world, adventure.figure, character(adventure, figure)
    if impression := sum(FIRST_IMPRESSIONS.get(trait, 0) for trait in person.traits):
        yield Reason(
            impression, "I think well of most people." if impression > 0 else "I warm to few people."
        )
    if manner := adventure.journey.life.welcome:
        yield Reason(manner, "I like your manner." if manner > 0 else "I do not like your manner.")
    if fortress := fortress_shared(adventure, figure):
        yield Reason(COMRADE, f"We were at {fortress} together.")
        if old_tie := person.ties.get(hero.id):
            yield Reason(old_tie.warmth // 2, f"You are my {bond_between(adventure, figure, hero)}.")
    if figure.home == hero.home:
        yield Reason(NEIGHBOUR, "You are one of our own.")
    if figure.group is not None and hero.group in world.history.groups[figure.group].wars:
        yield Reason(AT_WAR, "Your people are at war with mine.")
    if hero.race != figure.race and hatred_of(person, hero.race):
        yield Reason(OLD_HATRED, f"I have not forgotten what {world.raws.plural(hero.race)} did to us.")
    if tie := adventure.journey.folk.ties.get(figure.id):
        yield Reason(tie.warmth, tie.why)


def opinion_of(adventure: Adventure, someone: Creature | Figure) -> int:
    """Return what someone thinks of the adventurer, from -100 for hatred to 100 for devotion."""
    total = sum(reason.worth for reason in reasons(adventure, someone))
    return max(-MOST_WARMTH, min(total, MOST_WARMTH))


def standing(opinion: int) -> str:
    """Put an opinion in words that follow a name."""
    return next(words for least, words in STANDINGS if opinion >= least)


def refuses(adventure: Adventure, someone: Creature | Figure) -> bool:
    return opinion_of(adventure, someone) <= adventure.world.raws.tuning.folk.refusing_opinion


def price_factor(adventure: Adventure, seller: Creature) -> float:
    """Return what to multiply by what someone asks, and to divide by what they pay."""
    tuning, opinion = adventure.world.raws.tuning.folk, opinion_of(adventure, seller)
    if opinion >= 0:
        return max(1 - tuning.best_discount * opinion / MOST_WARMTH / 100, 0.01)
    return 1 + tuning.worst_markup / 100 * min(opinion / min(tuning.refusing_opinion, -1), 1)


def warm(adventure: Adventure, figure: Figure, change: int, why: str) -> None:
    """Change what one person thinks, over something that passed between the two of them alone."""
    tie = adventure.journey.folk.ties.setdefault(figure.id, Tie())
    tie.warmth = max(-MOST_WARMTH, min(tie.warmth + change, MOST_WARMTH))
    if abs(change) >= abs(tie.weight) or change * tie.warmth > 0 > tie.weight * tie.warmth:
        tie.weight, tie.why = change, why
