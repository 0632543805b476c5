"""Telling events as sentences. Each name in a sentence is a link to what it names."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from zztpp.fortress.calendar import season_of
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.world import World

from .records import Event, Figure

Sort = Literal["figure", "site", "group", "treasure", "event", "list"]
"""What a link can lead to."""


class Link(NamedTuple):
    sort: Sort
    id: int


class Span(NamedTuple):
    text: str
    link: Link | None = None


Text = list[Span]
_SLOT = re.compile(r"\{(\w+)\}")
YEARS_IN_WORDS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven"}
NEAR_DATES = {0: ("that year, ", "soon after, "), 1: ("the next year, ", "a year on, ")}
"""The ways to date an event, by the number of years since the one before."""


def plain(text: Text) -> str:
    """Return the words of a text, without its links."""
    return "".join(span.text for span in text)


def relation(relative: Figure, figure: Figure) -> str:
    """Return what a relative is to a figure, such as "wife", or "" if the two are not close kin."""
    if figure.spouse == relative.id:
        return "wife" if relative.female else "husband"
    if relative.id in figure.parents:
        return "mother" if relative.female else "father"
    if figure.id in relative.parents:
        return "daughter" if relative.female else "son"
    if relative.parents and relative.parents == figure.parents:
        return "sister" if relative.female else "brother"
    return ""


class Narrator:
    """Tells events in turn. It remembers what it has told, so it introduces each name only once."""

    def __init__(self, world: World, native: bool = False) -> None:
        self.world = world
        self.history = world.history
        self.native = native
        self.previous: Event | None = None
        self._introduced: set[Link] = set()

    def name(self, sort: Sort, number: int) -> Span:
        """Return the full name of a figure, site, group or treasure, as a link."""
        record = getattr(self.history, f"{sort}s")[number]
        return Span(self.world.say(record.name, self.native), Link(sort, number))

    def region_name(self, square: int) -> str:
        return self.world.say(self.world.land.region(square).name, self.native)

    def sentence(self, event: Event, dated: bool = True) -> Text:
        template = self._purpose(event) + self._wording(event) + "."
        text = [Span(self._date(event))] if dated else []
        # Splitting leaves plain words at the even places, and the names of slots at the odd ones.
        for index, piece in enumerate(_SLOT.split(template)):
            filling = SLOTS[piece](self, event) if index % 2 else piece
            text += [Span(filling)] if isinstance(filling, str) else filling
        self.previous = event
        first, *rest = (span for span in text if span.text)
        return [first._replace(text=capital(first.text)), *rest]

    def cause_of(self, event: Event) -> Event | None:
        return None if event.cause is None else self.history.events[event.cause]

    def _wording(self, event: Event) -> str:
        kind = event.facts
        previous = self.previous
        if kind.wording_if_repeated and previous and (previous.facts, previous.note) == (kind, event.note):
            return kind.wording_if_repeated
        wording = kind.wordings[event.id % len(kind.wordings)]
        return wording.replace("{actor}", "{group}") if event.actor is None else wording

    def _date(self, event: Event) -> str:
        """Say when an event happened, counting from the previous one if that is near."""
        if previous := self.previous:
            if (previous.moment, previous.site) == (event.moment, event.site):
                return "in the fighting, " if event.facts.is_killing and previous.facts.is_battle else ""
            years = event.year - previous.year
            if years in NEAR_DATES:
                return NEAR_DATES[years][event.id % 2]
            if years in YEARS_IN_WORDS:
                return f"{YEARS_IN_WORDS[years]} years later, "
        return f"in the {season_of(event.moment)} of {event.year}, "

    def _purpose(self, event: Event) -> str:
        """Say why the actor did it, or return "" if that needs no telling."""
        cause = self.cause_of(event)
        if cause and cause.deceased is not None and event.facts.purpose_after_death:
            return event.facts.purpose_after_death
        if cause and event.motive == "revenge" and cause.actor != event.actor:
            return cause.facts.purpose_of_revenge
        return event.facts.purposes.get(event.motive, "") if event.motive else ""

    def _is_first_mention(self, name: Span) -> bool:
        assert name.link
        is_first = name.link not in self._introduced
        self._introduced.add(name.link)
        return is_first

    def mention_figure(self, number: int | None) -> Text:
        """Give a figure's race and full name the first time, and only its first name after that."""
        if number is None:
            return [Span("another")]
        name = self.name("figure", number)
        if self._is_first_mention(name):
            return [Span(f"the {self.history.figures[number].race} "), name]
        return [name._replace(text=name.text.split()[0])]

    def mention_group(self, number: int | None) -> Text:
        if number is None:
            return [Span("another")]
        name = self.name("group", number)
        if self._is_first_mention(name):
            return [Span(f"the {self.world.raws.plural(self.history.groups[number].race)} of "), name]
        return [name]

    def mention_treasure(self, number: int | None) -> Text:
        if number is None:
            return [Span("another")]
        name = self.name("treasure", number)
        if self._is_first_mention(name):
            treasure = self.history.treasures[number]
            return [Span(f"the {treasure.material} {treasure.kind} "), name]
        return [name]


def _their(narrator: Narrator, event: Event) -> str:
    return "her" if event.actor is not None and narrator.history.figures[event.actor].female else "his"


def _wronged(narrator: Narrator, event: Event) -> Text:
    """Name the site at which the event's cause happened."""
    cause = narrator.cause_of(event) or event
    return [narrator.name("site", cause.site)]


def _victim(narrator: Narrator, event: Event) -> Text:
    """Name whoever died in the event's cause, and say what kin of the actor's it was."""
    cause = narrator.cause_of(event)
    if cause is None or cause.deceased is None or event.actor is None:
        return _wronged(narrator, event)
    name = narrator.mention_figure(cause.deceased)[-1]
    kinship = relation(narrator.history.figures[cause.deceased], narrator.history.figures[event.actor])
    return [Span(f"{_their(narrator, event)} {kinship} "), name] if kinship else [name]


def _folk(narrator: Narrator, event: Event) -> str:
    """Count those whom the actor led, by their race, as in "7 dwarves"."""
    if event.actor is None:
        return counted(event.count, "follower")
    race = narrator.history.figures[event.actor].race
    return counted(event.count, race, narrator.world.raws.plural(race))


def _stolen(narrator: Narrator, event: Event) -> Text:
    """Name the treasure that was taken in the event's cause."""
    cause = narrator.cause_of(event)
    if cause is None or cause.treasure is None:
        return _wronged(narrator, event)
    return narrator.mention_treasure(cause.treasure)


def _bearing(narrator: Narrator, event: Event) -> Text:
    """Name the treasure that the actor carried, if there was one."""
    return [] if event.treasure is None else [Span(", bearing "), *narrator.mention_treasure(event.treasure)]


def _there(narrator: Narrator, event: Event) -> Text:
    """Name the event's site, unless the previous sentence was set there too."""
    if narrator.previous and narrator.previous.site == event.site:
        return []
    return [Span(" at "), narrator.name("site", event.site)]


SLOTS: dict[str, Callable[[Narrator, Event], Text | str]] = {
    "actor": lambda narrator, event: narrator.mention_figure(event.actor),
    "other": lambda narrator, event: narrator.mention_figure(event.other),
    "group": lambda narrator, event: narrator.mention_group(event.group),
    "other_group": lambda narrator, event: narrator.mention_group(event.other_group),
    "treasure": lambda narrator, event: narrator.mention_treasure(event.treasure),
    "site": lambda narrator, event: [narrator.name("site", event.site)],
    "region": lambda narrator, event: narrator.region_name(narrator.history.sites[event.site].square),
    "dwelling": lambda narrator, event: narrator.history.sites[event.site].kind,
    "their": _their,
    "wronged": _wronged,
    "victim": _victim,
    "stolen": _stolen,
    "bearing": _bearing,
    "there": _there,
    "count": lambda _, event: str(event.count),
    "folk": _folk,
    "band": lambda _, event: f" with {counted(event.count, 'warrior')}" if event.count else "",
    "march": lambda _, event: f"{event.days} days' journey" if event.days > 1 else "a day's journey",
    "dead": lambda _, event: f"{event.dead or 'none'} died",
    "toll": lambda _, event: f", after {counted(event.dead, 'death')}" if event.dead else "",
    "note": lambda _, event: event.note,
    "how": lambda _, event: f" {event.note}" if event.note else "",
    "but": lambda _, event: f", but {event.note}" if event.note else "",
}
"""What fills each slot that the wording of a kind of event may use."""
