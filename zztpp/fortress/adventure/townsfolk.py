"""The news that townsfolk give: gossip of adventurers' deeds, and rumours that are drawn from history."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from zztpp.fortress.calendar import year_of
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.legacy import Score
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.entities import Creature

from .folk.bearings import bearing, locate, mark_square
from .folk.deeds import has_reached
from .folk.opinion import weigh
from .folk.people import figure_of
from .folk.records import Subject
from .folk.talk.answers import of_site
from .folk.talk.knowledge import Knowing, knows
from .folk.talk.voice import Voice, ago
from .folk.topics import Reply, can_chat, topic
from .places import is_town
from .quest import Adventure

MOST_RUMOURS = 10
LONGEST_RUMOUR = 4
"""In sentences."""


class Rumour(NamedTuple):
    square: int
    tell: Callable[[], str]


@topic('"What news?"', when=can_chat, order=20, key="n")
def give_news(adventure: Adventure, creature: Creature) -> Reply:
    voice = Voice(adventure, figure_of(adventure, creature))
    return Reply(_gossip(voice) or _next_rumour(voice))


def hear_rumour(adventure: Adventure, speaker: Figure | None = None) -> str:
    """Overhear a rumour, which marks its place on the map."""
    text = _next_rumour(Voice(adventure, speaker))
    adventure.tell(text)
    return text


def _gossip(voice: Voice) -> str:
    """Tell the latest deed from elsewhere that the adventurer has not heard told yet."""
    adventure, world, told = voice.adventure, voice.world, voice.adventure.journey.folk.told
    here = adventure.journey.square
    for number, deed in reversed(list(enumerate(adventure.legacy.renown.deeds))):
        is_news = deed.square != here or deed.doer != adventure.journey.figure
        if number not in told and is_news and has_reached(world, deed, here):
            told.append(number)
            doer, worth = voice.who(world.history.figures[deed.doer]), weigh(adventure, voice.speaker, deed)
            verdict = (
                "That was well done." if worth > 0 else "A bad business." if worth else "It is all one to me."
            )
            return f"They say that {ago(world.now - deed.moment)} {doer} {deed.what}. {verdict}"
    return ""


def _next_rumour(voice: Voice) -> str:
    """Tell a new rumour, or else the one that was heard longest ago."""
    adventure = voice.adventure
    heard = adventure.journey.heard_of
    rumours = list(islice(_rumours(voice), MOST_RUMOURS))
    if not rumours:
        return "All is quiet, as far as I know."
    rumour = min(rumours, key=lambda rumour: heard.index(rumour.square) if rumour.square in heard else -1)
    apology = "Nothing that you have not heard. " * (rumour.square in heard)
    mark_square(adventure, rumour.square)
    return apology + rumour.tell()


def _rumours(voice: Voice) -> Iterator[Rumour]:
    """Yield rumours of the players' ruins and dead, latest first, then of dangers, and then of towns."""
    adventure, world, here = voice.adventure, voice.world, voice.adventure.journey.square
    for score in reversed(adventure.legacy.scores):
        if score.is_fortress and score.ended is not None:
            yield Rumour(score.square, partial(_of_ruin, voice, score))
        elif not score.is_fortress and world.history.figures[score.subject].death is not None:
            yield Rumour(score.square, partial(_of_dead_adventurer, voice, score))
    sites = (site for site in world.history.sites if not site.facts.is_played and site.square != here)
    for site in sorted(
        sites, key=lambda site: (is_town(world, site), world.land.distance(here, site.square))
    ):
        is_of_note = site.ruined is None or world.history.hoard(site)
        if is_of_note and knows(adventure, voice.speaker, Subject("site", site.id)) is Knowing.WELL:
            yield Rumour(site.square, partial(_of_site, voice, site))


def _of_site(voice: Voice, site: Site) -> str:
    return " ".join(islice(of_site(voice, site), min(voice.manner.patience, LONGEST_RUMOUR)))


def _of_ruin(voice: Voice, score: Score) -> str:
    world, history = voice.world, voice.history
    site, held = history.sites[score.subject], ""
    if site.owner is not None:
        race = history.groups[site.owner].race
        held = f" It is held by {counted(history.heads(site), race, world.raws.plural(race))}."
    fate = f"{capital(voice.where(site))} has lain in ruins since {year_of(score.ended or 0)}"
    return f"{fate}, {locate(voice.adventure, site)}.{held} Its journals would be welcome here."


def _of_dead_adventurer(voice: Voice, score: Score) -> str:
    death = voice.history.events[voice.history.figures[score.subject].death or 0]
    where = bearing(voice.world, voice.adventure.journey.square, score.square)
    return f"{voice.tell(death)} The body lies {where}."
