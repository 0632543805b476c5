"""The chief people of a story, and what became of each."""

from __future__ import annotations

import re

from zztpp.fortress.calendar import month_and_year, year_of
from zztpp.fortress.colony.people.traits import trait_words
from zztpp.fortress.colony.people.wish_table import wish_words
from zztpp.fortress.colony.society.relations import ENEMY, PARTNERS
from zztpp.fortress.prose import listed
from zztpp.fortress.retelling import gist
from zztpp.fortress.site.log import LogEntry
from zztpp.fortress.site.people import Person, word_for

from .annals import Annals
from .tale import turning_points

CHIEF_PEOPLE, EVENTS_A_LIFE = 7, 4
LEADING_PARTS = 2
"""An event is part of the life of the first this many people in it. The rest only took part."""
SHARED_MISERY = re.compile(r", for one, ")
"""It marks one announcement of many dwarves' breakdowns, which would fill a life with other people's."""


def _own_events(annals: Annals, person: Person) -> list[LogEntry]:
    """List the news that happened to someone between their coming and their going."""
    return [
        entry
        for entry in annals.log.about(person.id)
        if entry.weight
        and entry.level != "decision"
        and (person.left is None or entry.moment <= person.left)
        and entry.id not in (person.arrival, person.parting)
        and person.id in entry.who[:LEADING_PARTS]
        and annals.name_of(person) in gist(entry.fact, 0)
        and not SHARED_MISERY.search(entry.fact)
    ]


def by_prominence(annals: Annals) -> list[Person]:
    """List everyone, beginning with those to whom the most happened."""

    def prominence(person: Person) -> int:
        entries = filter(None, [*_own_events(annals, person), annals.log.get(person.parting)])
        return sum(entry.weight * (2 if entry.who[:1] == (person.id,) else 1) for entry in entries)

    return sorted(annals.people.values(), key=prominence, reverse=True)


def life_in_brief(annals: Annals, person: Person) -> str:
    """Tell in one paragraph who someone was, the turning points of their life, and what became of them."""
    name, she = annals.name_of(person), "she" if person.female else "he"
    dates: list[str] = []

    def retold(entry: LogEntry) -> str:
        text = annals.retell(entry)
        text = re.sub(rf"^{re.escape(name)}(?= )", she, text).replace(name, name.split()[0])
        dates.append(month_and_year(entry.moment))
        return f"{'Soon after' if dates[-1] in dates[:-1] else f'In {dates[-1]}'}, {text}"

    traits = listed([trait_words(annals.world.raws, trait) for trait in person.traits])
    sentences = [f"{name}{f', {traits},' if traits else ''} {_arrival(annals, person)}."]
    sentences += map(retold, turning_points(annals, _own_events(annals, person), EVENTS_A_LIFE))
    if parting := annals.log.get(person.parting):
        sentences.append(retold(parting))
    elif person.left is not None:
        sentences.append(f"In {month_and_year(person.left)}, {she} {'left' if person.alive else 'died'}.")
    elif annals.colony:
        sentences.append(f"{she.title()} is still there{_present_state(annals, person)}.")
    else:
        sentences.append(f"{she.title()} was there to the end, and left alive.")
    return " ".join(sentences)


def _arrival(annals: Annals, person: Person) -> str:
    arrival = annals.log.get(person.arrival)
    if person.born > annals.score.began:
        return f"was born in the fortress in {month_and_year(person.born)}"
    if not arrival:
        return f"lived at {annals.name}"
    return (
        "was one of the founders"
        if arrival.moment == annals.score.began
        else f"came in {year_of(arrival.moment)}"
    )


def _present_state(annals: Annals, person: Person) -> str:
    their = "her" if person.female else "his"
    others = ((tie, annals.people[other]) for other, tie in person.ties.items())
    close = [
        f"{their} {word_for(tie, other)} {annals.name_of(other)}"
        for tie, other in others
        if tie.relation in (*PARTNERS, ENEMY) and other.left is None
    ]
    wish = f", and wishes {wish_words(annals.world, person.wish)}" if person.wish else ""
    return (f" with {listed(close)}" if close else "") + wish
