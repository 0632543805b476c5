"""The table of the kinds of quest, and the turns that any quest can take."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, TypeVar

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.folk.bearings import bearing
from zztpp.fortress.adventure.folk.opinion import warm
from zztpp.fortress.adventure.folk.people import her
from zztpp.fortress.adventure.folk.talk.voice import Voice
from zztpp.fortress.adventure.folk.topics import Option, Reply
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.history import quest_kinds
from zztpp.fortress.history.event_kinds import EventKind
from zztpp.fortress.history.records import Event, Figure, Site
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.prose import counted
from zztpp.fortress.site.log import MAJOR, NOTABLE

from .records import Quest

GRATITUDE, GENEROSITY = 10, 20
"""What a giver's opinion gains from a quest done, and more if the reward is turned down."""
GOODWILL = 3
"""What a quest adds to a people's goodwill toward the players' fortresses."""


@dataclass
class QuestTaken(hooks.Tidings):
    weight = NOTABLE


@dataclass
class QuestWon(hooks.Tidings):
    weight = MAJOR


@dataclass
class QuestDone(hooks.Tidings):
    weight = NOTABLE


@dataclass
class QuestFailed(hooks.Tidings):
    weight = MAJOR


class QuestKind(ABC):
    name: ClassVar[str]
    """It is stored in saves, so it must not change."""
    rank: ClassVar[int]
    """Where one event has left several troubles, the kind of the lowest rank is asked for."""
    needs: ClassVar[tuple[str, ...]] = ()
    """The fields of `Quest` that it cannot do without."""

    @abstractmethod
    def find(self, adventure: Adventure, town: Site, people: list[Figure]) -> Iterator[Quest]:
        """Yield each trouble in which one of a town's people has a stake."""

    @abstractmethod
    def errand(self, adventure: Adventure, quest: Quest) -> str:
        """Say what is to be done, as it follows "to"."""

    @abstractmethod
    def plea(self, voice: Voice, quest: Quest) -> str:
        """Give the words in which the giver asks."""

    @abstractmethod
    def review(self, adventure: Adventure, quest: Quest) -> None:
        """Bring a quest in hand up to date with the world. It runs every turn."""

    @abstractmethod
    def target(self, adventure: Adventure, quest: Quest) -> int:
        """Return the cell of this place at which the deed can be done, or 0."""

    @abstractmethod
    def report(self, voice: Voice, quest: Quest) -> Reply:
        """Tell the giver that it is done."""

    def lapse(self, adventure: Adventure, quest: Quest) -> str:
        """Do what follows when the deadline passes, and tell of it."""
        return f"{adventure.world.say(giver_of(adventure, quest).name)} has given up waiting for you."


QUESTS: dict[str, QuestKind] = {}
K = TypeVar("K", bound=QuestKind)


def quest_kind(kind: type[K]) -> type[K]:
    QUESTS[kind.name] = kind()
    return kind


def giver_of(adventure: Adventure, quest: Quest) -> Figure:
    return adventure.world.history.figures[quest.giver]


def quarry_of(adventure: Adventure, quest: Quest) -> Figure:
    assert quest.quarry is not None
    return adventure.world.history.figures[quest.quarry]


def errand_of(adventure: Adventure, quest: Quest) -> str:
    return QUESTS[quest.kind].errand(adventure, quest)


def scribe_of(adventure: Adventure) -> Scribe:
    return Scribe(adventure.world, adventure.world.dice("quests"))


def chronicle(adventure: Adventure, quest: Quest, kind: EventKind, site: int, **details: Any) -> Event:
    """Add the adventurer's next deed to a quest's chain in the legends."""
    cause = quest.cause if quest.latest is None else quest.latest
    place = adventure.world.history.sites[site]
    event = scribe_of(adventure).record(kind, place, adventure.figure, cause=cause, **details)
    quest.latest = event.id
    return event


def win(adventure: Adventure, quest: Quest, text: str) -> None:
    """The deed is done, and the giver has yet to hear of it."""
    world, giver = adventure.world, giver_of(adventure, quest)
    quest.state, quest.was_seen = "won", giver.away
    quest.entry = adventure.announce(QuestWon(text, cause=quest.entry))
    town = world.history.sites[quest.town]
    if town.square != adventure.journey.square:
        way = bearing(world, adventure.journey.square, town.square)
        awaits = "will settle up with you" if quest.was_seen else "waits for you"
        adventure.tell(f"{world.say(giver.name)} {awaits} at {world.say(town.name)}, {way}.")


def fail(adventure: Adventure, quest: Quest, text: str, is_blamed: bool = True) -> None:
    quest.state, quest.outcome = "failed", text
    quest.entry = adventure.announce(QuestFailed(text, cause=quest.entry))
    if is_blamed:
        giver = giver_of(adventure, quest)
        chronicle(adventure, quest, quest_kinds.FORSAKE, quest.town, other=giver)
        what = f"broke a promise to {errand_of(adventure, quest)}"
        deed = deeds.note_deed(adventure, deeds.FAILURE, what, giver)
        deed.square = adventure.world.history.sites[quest.town].square  # It is the giver who talks.


def finish(adventure: Adventure, quest: Quest, outcome: str, coins: int = 0) -> None:
    """End a quest with its giver's thanks. The town learns at once what has been done for it."""
    world, giver = adventure.world, giver_of(adventure, quest)
    town = world.history.sites[quest.town]
    for deed in deeds.own_deeds(adventure):
        is_of_the_quest = deed.whom is not None and deed.whom in (giver.id, quest.quarry)
        if is_of_the_quest and not deeds.has_reached(world, deed, town.square):
            deed.square, deed.moment = town.square, world.now
    adventure.journey.coins += coins
    adventure.score.points += quest.reward
    town.wealth = max(town.wealth - coins, 0)
    if town.owner is not None:
        world.history.groups[town.owner].goodwill += GOODWILL
    warm(adventure, giver, GRATITUDE, "You kept your word to me.")
    quest.state, quest.outcome = "done", outcome
    quest.entry = adventure.announce(QuestDone(outcome, cause=quest.entry))


def offer_reward(voice: Voice, quest: Quest, speech: str, coins: int) -> Reply:
    """Have the giver hold out the reward, which may be turned down."""
    take = Option(f"Take the {counted(coins, 'coin')}", partial(settle_up, voice, quest, coins), "y")
    waive = Option('"Keep it. You have lost enough."', partial(settle_up, voice, quest, 0, True), "n")
    return (
        Reply(speech, options=(take, waive)) if coins else settle_up(voice, quest, 0)._replace(speech=speech)
    )


def settle_up(voice: Voice, quest: Quest, coins: int, is_waived: bool = False) -> Reply:
    adventure, giver = voice.adventure, giver_of(voice.adventure, quest)
    name = voice.world.say(giver.name)
    outcome = f"{name} pays you {counted(coins, 'coin')}." if coins else f"{name} pays you nothing."
    if is_waived:
        outcome = f"You tell {name} to keep {her(giver)} money."
        warm(adventure, giver, GENEROSITY, "You helped me, and would take nothing for it.")
        deeds.note_deed(adventure, deeds.SERVICE, f"helped {name} for no pay", people=giver.group)
    if coins or is_waived:
        note = f"with {counted(coins, 'coin')}" if coins else ""
        chronicle(adventure, quest, quest_kinds.THANK, quest.town, other=giver, note=note)
    finish(adventure, quest, outcome, coins)
    return Reply(voice.manner.thanks, outcome)
