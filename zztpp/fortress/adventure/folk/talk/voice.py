"""Putting names and events into one person's mouth. Whatever is named, the adventurer has then heard of."""

from __future__ import annotations

import re

from zztpp.fortress.adventure.folk.bearings import hear_of
from zztpp.fortress.adventure.folk.people import bond_between, character, is_grown
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY, MONTH, YEAR
from zztpp.fortress.colony.people.memories import MEMORIES
from zztpp.fortress.history.narration import SLOTS, Link, Narrator, Span, Text
from zztpp.fortress.history.records import Event, Figure, Site, Treasure
from zztpp.fortress.prose import capital, spelt
from zztpp.fortress.site.people import Memory

from .manners import CHILDISH, PLAIN, manner_of

WEEK = 7 * DAY


def ago(ticks: int) -> str:
    """Say how long ago something was, as in "three weeks ago"."""
    for span, unit in ((YEAR, "year"), (MONTH, "month"), (WEEK, "week")):
        if count := ticks // span:
            return f"a {unit} ago" if count == 1 else f"{spelt(count)} {unit}s ago"
    return "only days ago"


class Voice:
    """One answer by one speaker. A stranger with no name in history has no kin and no manner."""

    def __init__(self, adventure: Adventure, speaker: Figure | None) -> None:
        self.adventure, self.speaker = adventure, speaker
        self.world, self.history = adventure.world, adventure.world.history
        self.traits = character(adventure, speaker).traits if speaker else []
        self.manner = PLAIN
        if speaker:
            self.manner = manner_of(self.traits) if is_grown(self.world, speaker) else CHILDISH
        self._named: set[int] = set()
        self._narrator = Narrator(self.world)
        self._last_date = ""

    def who(self, figure: Figure) -> str:
        """Name someone: "my sister Ada", "the goblin Snodub Ashmaw", and after that by the first name."""
        if figure is self.adventure.figure:
            return "you"
        hear_of(self.adventure, "figure", figure.id)
        name, speaker = self.world.say(figure.name), self.speaker
        if figure.id in self._named:
            return name.split()[0]
        self._named.add(figure.id)
        if speaker and (bond := bond_between(self.adventure, speaker, figure)):
            return f"my {bond} {name.split()[0]}"
        return name if speaker and speaker.race == figure.race else f"the {figure.race} {name}"

    def where(self, site: Site) -> str:
        hear_of(self.adventure, "site", site.id)
        return self.world.say(site.name)

    def what(self, treasure: Treasure) -> str:
        hear_of(self.adventure, "treasure", treasure.id)
        self._narrator.mention_treasure(treasure.id)  # It then needs no introducing.
        return self.world.say(treasure.name)

    def tell(self, event: Event, dated: bool = True) -> str:
        """Tell an event of history in a sentence."""
        self._narrator.previous = None
        told = self._words(self._narrator.sentence(event, dated=False), event)
        if not dated:
            return capital(told)
        is_before_birth = self.speaker and event.year < self.speaker.born
        when = "before I was born" if is_before_birth else ago(self.world.now - event.moment)
        is_same_time, self._last_date = when == self._last_date, when
        return capital(told) if is_same_time else f"{capital(when)}, {told}"

    def recall(self, memory: Memory) -> str:
        """Tell what the speaker lived through."""
        event = self.history.events[memory.event]
        wording = MEMORIES[memory.kind].wording.replace("{own}", "my").replace("{about}", memory.about)
        text: Text = []
        # Splitting leaves plain words at the even places, and the names of slots at the odd ones.
        for index, piece in enumerate(re.split(r"\{(\w+)\}", wording)):
            filling = SLOTS[piece](self._narrator, event) if index % 2 else piece
            text += [Span(filling)] if isinstance(filling, str) else filling
        return f"{capital(ago(self.world.now - event.moment))} I {self._words(text, event)}."

    def _words(self, text: Text, event: Event) -> str:
        """Join a narrator's spans, with the speaker's own names for people. It begins in lower case."""
        words = ""
        speaker = self.speaker.id if self.speaker else None
        for span in text:
            if span.link and span.link.sort == "figure":
                figure = self.history.figures[span.link.id]
                # The narrator has said what the figure is, and the speaker will say so in other words.
                words = re.sub(
                    rf"\b(the {re.escape(figure.race)}|the child|(her|his|my|your) \w+) $", "", words
                )
                words = words.removesuffix("the child ")
                own = "I" if figure.id == event.actor else "me"
                words += own if figure.id == speaker else self.who(figure)
            elif span.link:
                self._hear(span.link)
                words += span.text if words else span.text.replace("The ", "the ", 1)
            else:
                piece = span.text if words else span.text[:1].lower() + span.text[1:]
                owner = {speaker: "my", self.adventure.figure.id: "your"}.get(event.actor)
                words += (
                    re.sub(r"\b(her|his)\b", owner, piece) if owner and event.actor is not None else piece
                )
        for wrong, right in (("you was ", "you were "), ("you's ", "your "), ("me's ", "my ")):
            words = re.sub(rf"\b{wrong}", right, words)
        return words

    def _hear(self, link: Link) -> None:
        if link.sort in ("site", "treasure"):
            hear_of(self.adventure, link.sort, link.id)
