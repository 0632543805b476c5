"""Telling a dwarf's life in plain sentences, for its page on the screen and in the exported story.

It reads only stored records, so it needs no map, and tells of the dead and the departed too.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from heapq import nlargest
from typing import Literal, NamedTuple

from zztpp.fortress.calendar import date, month_and_year, year_of
from zztpp.fortress.colony.society.relations import ENEMY, FOES, FRIEND, GRIEVOUS, INDIFFERENCE, RELATIONS
from zztpp.fortress.history.narration import SLOTS, Link, Narrator, Span, plain
from zztpp.fortress.prose import a, capital, listed
from zztpp.fortress.site.entities import Creature, Thought
from zztpp.fortress.site.log import MAJOR, Cause, Log, history_id
from zztpp.fortress.site.people import Memory, Person, Tie, Wish, age_of, full_name, is_child, word_for
from zztpp.fortress.site.thoughts import burdens, freshness, mood, mood_name, remedies, thought_text
from zztpp.fortress.world import World

from .hopes import change_in_words, is_losing_hope
from .looks import looks_in_words
from .memories import MEMORIES
from .pasts import memories_of
from .traits import BRAVE, trait_words
from .wish_table import wish_help, wish_words

MOST_THOUGHTS, MOST_DETAILS = 4, 3
CROWD = 8
"""An event with more people in it is part of a life only if it mattered greatly."""
SKILL_WORDS = ((10, "a master of"), (7, "expert at"), (4, "skilled at"), (1, "a novice at"))
"""The least level for each."""


class Phrase(NamedTuple):
    """A run of text. It may be a link to one thing."""

    text: str
    person: int | None = None
    """The id of one of the fortress's people."""
    event: int | None = None
    """The id of an entry of the log."""
    legend: Link | None = None
    """A page of the world's legends."""
    tone: Literal["", "good", "bad", "faint"] = ""


Paragraph = list[Phrase]


class Section(NamedTuple):
    heading: str
    """The first section has none."""
    paragraphs: list[Paragraph]


def tell_life(
    world: World, people: Mapping[int, Person], log: Log, person: Person, dwarf: Creature | None = None
) -> list[Section]:
    """Tell a life. `dwarf` is the person's creature, if they are still in the fortress."""
    teller = _Teller(world, people, log, person, dwarf)
    sections = (
        ("", teller.portrait()),
        ("Character", teller.character()),
        ("Wish", teller.wishes()),
        ("Family and friends", teller.relations()),
        ("Mood", teller.state_of_mind()),
        ("Past", teller.past()),
        (EVENTS, teller.events()),
    )
    return [Section(heading, told) for heading, paragraphs in sections if (told := list(paragraphs))]


EVENTS = "Life here"
"""The heading of the last section, which has a paragraph for each event."""


def plain_life(sections: Iterable[Section]) -> str:
    lines = (
        line
        for heading, paragraphs in sections
        for line in (heading, *("".join(phrase.text for phrase in paragraph) for paragraph in paragraphs))
    )
    return "\n".join(filter(None, lines))


def _say(*parts: str | Phrase | Paragraph) -> Paragraph:
    phrases = (
        [Phrase(part)] if isinstance(part, str) else part if isinstance(part, list) else [part]
        for part in parts
    )
    return [phrase for group in phrases for phrase in group if phrase.text]


def _listed(things: list[Paragraph]) -> Paragraph:
    joints = [*[", "] * (len(things) - 2), " and ", ""][-len(things) :]
    return [phrase for thing, joint in zip(things, joints, strict=True) for phrase in _say(thing, joint)]


class _Teller:
    def __init__(
        self, world: World, people: Mapping[int, Person], log: Log, person: Person, dwarf: Creature | None
    ) -> None:
        self.world, self.people, self.log, self.person, self.dwarf = world, people, log, person, dwarf
        self.narrator = Narrator(world)
        self.she, self.her = ("she", "her") if person.female else ("he", "his")
        self.She, self.Her = capital(self.she), capital(self.her)
        self.is_ = "is" if person.alive else "was"

    def cite(self, text: str, cause: Cause | None) -> Phrase:
        """Make a phrase that links to an event, if that can still be found."""
        number = history_id(cause)
        if number is not None and self.person.figure is not None and number < len(self.world.history.events):
            return Phrase(text, legend=Link("event", number))
        entry = self.log.get(cause)
        return Phrase(text, event=entry.id if entry else None)

    def site(self, number: int) -> Phrase:
        name = self.narrator.name("site", number)
        return Phrase(name.text, legend=name.link)

    def portrait(self) -> Iterator[Paragraph]:
        world, person = self.world, self.person
        age, race = age_of(world, person), world.raws.founders
        what = f"{race} {'girl' if person.female else 'boy'}" if is_child(world, person) else race
        born_as = f", born {world.say(person.name)}," if person.nickname and person.name else ""
        how_old = f"of {age}" if age else "in the cradle"
        looks = looks_in_words(world, person)
        yield _say(
            f"{capital(full_name(world, person))}{born_as} {self.is_} {a(what)} {how_old}.",
            f" {self.She} {looks}." if looks else "",
            self._skills(),
        )
        if not self.dwarf:
            yield self._parting()

    def _skills(self) -> str:
        skills = self.dwarf.skills() if self.dwarf else self.person.skills
        by_words: dict[str, list[str]] = {}
        for name, level in sorted(skills.items(), key=lambda skill: -skill[1]):
            words = next((words for least, words in SKILL_WORDS if level >= least), "")
            if words and name not in self.world.raws.common_labours:
                by_words.setdefault(words, []).append(name)
        best = [f"{words} {listed(names)}" for words, names in by_words.items()][:2]
        return f" {self.She} {self.is_} {', and '.join(best)}." if best else ""

    def _parting(self) -> Paragraph:
        person = self.person
        if person.left is None:
            return _say(f"{self.She} left when the fortress was given up.")
        number, entry = history_id(person.parting), self.log.get(person.parting)
        ending = self.cite("left the fortress" if person.alive else "died", person.parting)
        how = entry.fact if entry else ""
        if ending.legend and number is not None:
            how = plain(Narrator(self.world).sentence(self.world.history.events[number], dated=False))
        return _say(f"{self.She} ", ending, f" on {date(person.left)}. ", Phrase(how, tone="bad"))

    def character(self) -> Iterator[Paragraph]:
        raws, person = self.world.raws, self.person
        if not person.alive and person.traits:
            yield _say(f"{self.She} was {listed([trait_words(raws, trait) for trait in person.traits])}.")
            return
        for trait in person.traits:
            yield _say(f"{self.She} is {trait_words(raws, trait)}: {self.she} {raws.traits[trait].about}.")
        if self.dwarf and self.dwarf.settler:
            yield _say(f"{self.She} likes {self.dwarf.settler.liking}.")

    def wishes(self) -> Iterator[Paragraph]:
        world, person = self.world, self.person
        if wish := person.wish:
            yield self._present_wish(wish)
            if self.dwarf:
                yield _say(Phrase(f"To help: {wish_help(world, person, wish)}", tone="good"))
        for outcome in reversed(person.outcomes):
            end = self.cite("came true" if outcome.fulfilled else "was given up", outcome.event)
            yield _say(
                f"{self.Her} wish {wish_words(world, outcome.wish)} ",
                end,
                f" in {month_and_year(outcome.moment)}",
                f", and {self.she} is {change_in_words(world.raws, outcome)}." if person.alive else ".",
            )

    def _present_wish(self, wish: Wish) -> Paragraph:
        world, entry = self.world, self.log.get(wish.cause)
        source = entry.cause if entry else wish.cause
        memory = next((m for m in memories_of(self.person) if m.event == history_id(source)), None)
        opening = f"Being {trait_words(world.raws, wish.trait)}, {self.she}" if wish.trait else self.She
        verb = "wishes" if self.person.alive else "died wishing"
        if memory:
            since = _say(" It goes back to ", self._memory_in_brief(memory), ".")
        else:
            since = (
                _say(" It dates from ", self.cite(month_and_year(wish.since), wish.cause), ".")
                if entry
                else []
            )
        is_fading = self.dwarf and is_losing_hope(world.now, wish)
        fading = Phrase(f" {self.She} is losing hope." if is_fading else "", tone="bad")
        return _say(
            f"{opening} {verb} {wish_words(world, wish)}.", since if self.person.alive else "", fading
        )

    def _memory_in_brief(self, memory: Memory) -> Paragraph:
        event = self.world.history.events[memory.event]
        when = Phrase(f"what happened in {event.year}", legend=Link("event", event.id))
        return _say(when, " at ", self.site(event.site))

    def relations(self) -> Iterator[Paragraph]:
        ties = [(self.people[other], tie) for other, tie in self.person.ties.items()]
        ties.sort(key=lambda pair: -abs(pair[1].warmth))
        for name in RELATIONS:
            alike: dict[tuple[str, str], list[Person]] = {}
            for other, tie in (pair for pair in ties if pair[1].relation == name):
                why = tie.why if name in (FRIEND, *FOES) else ""
                alike.setdefault((word_for(tie, other), why), []).append(other)
            for (word, why), others in alike.items():
                yield self._relation(word, others, has_reason=bool(why))
        for other, tie in ties:
            if tie.relation not in FOES and tie.weight <= GRIEVOUS and tie.warmth <= -INDIFFERENCE:
                verb = "bears" if self.person.alive else "bore"
                yield _say(
                    f"{self.She} {verb} ", self._named(other), " a grudge", self._why("over", tie), "."
                )
        if self.dwarf and not any(tie.relation for _, tie in ties):
            yield _say(f"{self.She} has no family or friends here.")

    def _relation(self, word: str, others: list[Person], has_reason: bool) -> Paragraph:
        """Tell of those who are the same thing to the dwarf, for the same reason."""
        tie, is_past = (
            self.person.ties[others[0].id],
            not (self.person.alive and any(o.alive for o in others)),
        )
        if len(others) > 1:
            verb, word = "were" if is_past else "are", "enemies" if word == ENEMY else f"{word}s"
        else:
            verb = "was" if is_past else "is"
        why = self._why("through" if tie.relation == FRIEND else "because of", tie) if has_reason else []
        return _say(_listed([self._named(other) for other in others]), f" {verb} {self.her} {word}", why, ".")

    def _named(self, other: Person) -> Paragraph:
        state = " (dead)" if not other.alive else " (gone)" if other.left is not None else ""
        return _say(Phrase(full_name(self.world, other), person=other.id), Phrase(state, tone="faint"))

    def _why(self, joint: str, tie: Tie) -> Paragraph:
        return _say(f", {joint} ", self.cite(tie.why, tie.cause)) if tie.why else []

    def state_of_mind(self) -> Iterator[Paragraph]:
        world, dwarf = self.world, self.dwarf
        if not (dwarf and dwarf.settler):
            return
        mind, thoughts = dwarf.settler.mind, dwarf.settler.thoughts
        state = self.cite(mind.words, mind.cause) if mind.words else Phrase(mood_name(mood(world, dwarf)))
        yield _say(f"{self.She} is ", state, ".")
        troubles = burdens(world, dwarf)[:MOST_THOUGHTS]
        yield from self._thoughts(troubles)
        joys = (thought for thought in thoughts if thought.worth > 0)
        yield from self._thoughts(nlargest(MOST_THOUGHTS, joys, key=self._worth_now))
        if helps := remedies(troubles):
            yield _say(Phrase(f"What would help: {self._own('; '.join(helps))}.", tone="good"))

    def _worth_now(self, thought: Thought) -> int:
        return round(thought.worth * freshness(self.world, thought))

    def _thoughts(self, thoughts: list[Thought]) -> Iterator[Paragraph]:
        for thought in thoughts:
            if worth := self._worth_now(thought):
                figure = Phrase(f"{worth:>+4} ", tone="good" if worth > 0 else "bad")
                yield _say(
                    figure, f"{self.She} ", self.cite(self._own(thought_text(thought)), thought.cause), "."
                )

    def _own(self, words: str) -> str:
        """The table of thoughts is worded for anyone."""
        return words.replace("their own", f"{self.her} own")

    def past(self) -> Iterator[Paragraph]:
        person, past = self.person, self.person.past
        if not past:
            return
        year = year_of(person.born)
        birth = _say(
            f"{self.She} was born",
            _say(" at ", self.site(past.birthplace)) if past.birthplace is not None else "",
        )
        birth += _say(f" in {year}" if year > 0 else " before the years were counted")
        if past.home not in (None, past.birthplace):
            birth += _say(", and later lived at ", self.site(past.home or 0))
        yield _say(birth, ".")
        yield from map(self._memory, past.memories)

    def _memory(self, memory: Memory) -> Paragraph:
        kind, event = MEMORIES[memory.kind], self.world.history.events[memory.event]
        told = _say("In ", Phrase(str(event.year), legend=Link("event", event.id)), f" {self.she} ")
        if event.moment < self.person.born:
            told = _say(f"{self.She} ")
        wording = kind.wording.replace("{own}", self.her).replace("{about}", memory.about)
        own_race = f"the {self.world.raws.founders} "
        # Splitting leaves plain words at the even places, and the names of slots at the odd ones.
        for index, piece in enumerate(re.split(r"\{(\w+)\}", wording)):
            filling = SLOTS[piece](self.narrator, event) if index % 2 else piece
            spans = [Span(filling)] if isinstance(filling, str) else filling
            told += [Phrase(span.text, legend=span.link) for span in spans if span.text not in ("", own_race)]
        return _say(told, ".", self._what_it_left(memory))

    def _what_it_left(self, memory: Memory) -> Phrase:
        kind, races = MEMORIES[memory.kind], self.world.raws.plural(memory.foes)
        if kind.fears and BRAVE not in self.person.traits:
            runs = "runs" if self.person.alive else "ran"
            return Phrase(f" Ever since, {self.she} {runs} from {races}, even when drafted.", tone="bad")
        if kind.hates:
            return Phrase(f" {self.She} never forgave the {races}.")
        return Phrase(
            f" That is how {self.she} learned {memory.about}." if kind.teaches and memory.about else ""
        )

    def events(self) -> Iterator[Paragraph]:
        """Tell all of the dwarf's own news, and the latest few details."""
        own = [
            entry
            for entry in self.log.about(self.person.id)
            if len(entry.who) <= CROWD or entry.weight >= MAJOR or entry.id == self.person.arrival
        ]
        latest_details = [entry.id for entry in own if entry.level == "detail"][-MOST_DETAILS:]
        for entry in own:
            if entry.level != "detail" or entry.id in latest_details:
                told = self._with_names_linked(entry.fact, entry.who)
                if entry.level == "detail":
                    told = [phrase._replace(tone="faint") for phrase in told]
                yield _say(Phrase(date(entry.moment), event=entry.id), ": ", told)

    def _with_names_linked(self, text: str, who: Iterable[int]) -> Paragraph:
        others = (self.people[number] for number in who if number in self.people and number != self.person.id)
        ids = {full_name(self.world, other): other.id for other in others}
        pieces = re.split(f"({'|'.join(map(re.escape, ids))})", text) if ids else [text]
        return [Phrase(piece, person=ids.get(piece)) for piece in pieces if piece]
