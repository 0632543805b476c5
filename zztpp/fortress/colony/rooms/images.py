"""Choosing the real event that an engraving, a statue or an artifact shows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from zztpp.fortress.calendar import month_and_year
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.history.event_kinds import WIPE_OUT
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.history.records import Event
from zztpp.fortress.retelling import continuing, gist, past_tense
from zztpp.fortress.site.artwork import Image
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import MAJOR, Cause, LogEntry, from_history
from zztpp.fortress.site.people import single_names

OWN_TIMES_CHANCE = 0.65
"""How often an artist shows the fortress's own story rather than the world's, if it has enough of one."""
FEWEST_OWN_EVENTS, MOST_OWN_EVENTS = 3, 300
MOST_PORTRAYED = 5
"""In a crowd of more, nobody can be told apart."""
IN_IT, STILL_FELT, NEAR_ONE_IN_IT, A_DEATH = 6, 10, 4, 6
"""What each of these adds to an event's weight, which begins at 1."""
FAMILY_IN_IT, OWN_PEOPLE = 40, 8
"""For an event of history, what the first adds to its weight, and what the second multiplies it by."""


def choose_image(fort: Fort, artist: Creature, besides: Collection[Cause | None] = ()) -> Image:
    """Choose an event by what matters to the artist. `besides` has the `event` of images not to repeat."""
    partings = {person.parting for person in fort.people.values() if not person.alive}
    own_times = [
        entry
        for entry in fort.log.entries
        if entry.who and entry.id not in besides and (is_memorable(entry) or entry.id in partings)
    ][-MOST_OWN_EVENTS:]
    if len(own_times) >= FEWEST_OWN_EVENTS and fort.dice.chance(OWN_TIMES_CHANCE):
        return _from_own_times(fort, artist, own_times, partings)
    return _from_history(fort, artist, besides)


def is_memorable(entry: LogEntry) -> bool:
    """A question or a warning makes no picture, and only a weighty event does."""
    return entry.level == "news" and entry.weight >= MAJOR and not entry.advice


def _from_own_times(
    fort: Fort, artist: Creature, entries: list[LogEntry], deaths: Collection[Cause | None]
) -> Image:
    near_ones = {other for other, tie in fort.people[artist.id].ties.items() if tie.relation}
    felt = {thought.cause for thought in artist.settler.thoughts} if artist.settler else set()
    how_common = Counter(entry.kind for entry in entries)

    def weight(entry: LogEntry) -> float:
        matters = (
            IN_IT * (artist.id in entry.who)
            + STILL_FELT * (entry.id in felt)
            + NEAR_ONE_IN_IT * (not near_ones.isdisjoint(entry.who))
            + A_DEATH * (entry.id in deaths)
        )
        return entry.weight * (1 + matters) / how_common[entry.kind]

    entry = fort.dice.weighted(entries, [weight(entry) for entry in entries])
    return image_of(fort, entry, entry.id in deaths)


def image_of(fort: Fort, entry: LogEntry, is_grim: bool) -> Image:
    told = continuing(past_tense(gist(entry.fact, 0)), single_names(fort.world, fort.people.values()))
    text = f"In {month_and_year(entry.moment)}, {told}"
    return Image(text, entry.id, entry.who if len(entry.who) <= MOST_PORTRAYED else (), grim=is_grim)


def _from_history(fort: Fort, artist: Creature, besides: Collection[Cause | None]) -> Image:
    """The deeds of the artist's family come first, and then the great days of the artist's people."""
    history, figure = fort.world.history, fort.figure_of(artist)
    if not history.events:
        return Image("A pattern of hammers and picks.")
    family = {figure.id, *(relative.id for relative in history.kin(figure))} if figure else set()
    people = fort.site.owner if fort.site else None

    def weight(event: Event) -> int:
        is_family = event.actor in family or event.other in family
        is_theirs = people is not None and people in (event.group, event.other_group)
        if event.facts is WIPE_OUT:  # It is told only as the sequel of another, and has nothing to show.
            return 0
        fame = (1 + event.facts.drama) * event.facts.is_headline
        return FAMILY_IN_IT * is_family + fame * (OWN_PEOPLE if is_theirs else 1)

    events = [event for event in history.events if from_history(event.id) not in besides] or history.events
    event = fort.dice.weighted(events, [weight(event) for event in events])
    shown = {event.actor, event.other} - {None}
    who = tuple(person.id for person in fort.people.values() if person.figure in shown)
    text = plain(Narrator(fort.world).sentence(event))
    return Image(text, from_history(event.id), who, grim=event.facts.is_killing)
