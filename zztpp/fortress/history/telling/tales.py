"""Finding the tales in history. A tale is an event that has no cause, with all that followed from it."""

from __future__ import annotations

from collections import defaultdict

from zztpp.fortress.arithmetic import power
from zztpp.fortress.history.event_kinds import Title, TitledBy
from zztpp.fortress.history.narration import Narrator, Sort
from zztpp.fortress.history.records import Event, History

Tale = list[Event]
SHORTEST_TALE = 4
"""A tale of fewer events is told only if it has GRIPPING_DRAMA."""
GRIPPING_DRAMA = 12
LONGEST_TALE = 24
"""A tale of more events loses interest."""
DRAMA_OF_REVENGE = 2
LAST_RESORT_TITLE = "The sorrow of {site}"


class Tales:
    def __init__(self, history: History) -> None:
        self._events = history.events
        self._effects: dict[int, list[Event]] = defaultdict(list)
        for event in history.events:
            if event.cause is not None:
                self._effects[event.cause].append(event)

    def containing(self, event: Event) -> Tale:
        """Return the tale that an event is part of, in order of time."""
        while event.cause is not None:
            event = self._events[event.cause]
        tale = [event]
        for cause in tale:
            tale += self._effects.get(cause.id, ())
        return sorted(tale, key=lambda event: event.id)

    def worth_telling(self) -> list[Tale]:
        """Return the tales that are long or dramatic enough to list, the best first."""
        tales = (self.containing(event) for event in self._events if event.cause is None)
        good = (tale for tale in tales if len(tale) >= SHORTEST_TALE or _drama(tale) >= GRIPPING_DRAMA)
        return sorted(good, key=_drama, reverse=True)


def _drama(tale: Tale) -> float:
    revenges = sum(event.motive == "revenge" for event in tale)
    total = sum(event.facts.drama for event in tale) + DRAMA_OF_REVENGE * revenges
    return total / power(max(len(tale) / LONGEST_TALE, 1), 1.2)


def title_of(tale: Tale, narrator: Narrator) -> str:
    """Return the title of the highest rank that a tale's events offer."""
    offers: dict[Title, Event] = {}
    for event in tale:
        for title in event.facts.titles:
            if title.motive not in (None, event.motive):
                continue
            if title.titled_by is TitledBy.LATEST:
                offers[title] = event
            elif title.titled_by is TitledBy.EARLIEST or event is tale[0]:
                offers.setdefault(title, event)
    if not offers:
        return _fill_title(LAST_RESORT_TITLE, tale[0], narrator)
    best = max(offers, key=lambda title: title.rank)
    return _fill_title(best.wording, offers[best], narrator)


def _fill_title(wording: str, event: Event, narrator: Narrator) -> str:
    def name(sort: Sort, number: int | None) -> str:
        return "?" if number is None else narrator.name(sort, number).text

    return wording.format(
        actor=name("figure", event.actor),
        other=name("figure", event.other),
        group=name("group", event.group),
        site=name("site", event.site),
        note=event.note,
    )
