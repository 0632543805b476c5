"""An adventurer's life as a tale."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from zztpp.fortress.calendar import DAY, MONTH, month_and_year
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.history.records import Event, Figure
from zztpp.fortress.legacy import Legacy, Score
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital, counted, spelt
from zztpp.fortress.retelling import continuing, gist
from zztpp.fortress.site.log import ROUTINE, Log, LogEntry
from zztpp.fortress.world import World

from .annals import Annals
from .tale import Paragraph, Passage, span_of_time, tell_tale, turning_points
from .third_person import third_person

MOST_POINTS, MOST_CHOICES, LONGEST_PARAGRAPH, LONGEST_PASSAGE = 30, 4, 5, 240


class LifeAnnals(Annals):
    """The records of an adventure. Its log speaks to the player, so it is retold in the third person."""

    @property
    def figure(self) -> Figure:
        return self.world.history.figures[self.score.subject]

    @property
    def span(self) -> str:
        end = "still abroad in" if self.score.ended is None else "and stopped in"
        dates = f"who set out in {month_and_year(self.score.began)}, {end} {month_and_year(self.last_moment)}"
        return f"An adventurer of {self.world.say(self.world.name)}, {dates}"

    def words(self, entry: LogEntry) -> str:
        return third_person(entry.fact, self.figure.female)

    def retell(self, entry: LogEntry) -> str:
        told = third_person(gist(entry.fact, LONGEST_PASSAGE), self.figure.female)
        told = re.sub(r"\bHere\b", "There", re.sub(r"\bhere\b", "there", told)).replace(
            self.name, self.name.split()[0]
        )
        return continuing(told, {*self.single_names, self.name.split()[0]})

    @cached_property
    def founding(self) -> Event | None:
        return next((deed for deed in self.deeds if deed.facts is event_kinds.SET_OUT), None)

    @cached_property
    def deeds(self) -> list[Event]:
        """The events of history that it had a part in, from its setting out to this day."""
        own, events = self.score.subject, self.world.history.events
        return [
            event
            for event in events
            if event.moment >= self.score.began and own in (event.actor, event.other)
        ]


def life_annals(world: World, score: Score, log_in_play: Log | None) -> LifeAnnals:
    return LifeAnnals(world, score, (log_in_play if score.ended is None else score.log) or Log(), {})


def choose_adventurer(world: World, legacy: Legacy, name: str = "") -> Score:
    """Return the latest adventurer, or the latest with this whole name or first name."""
    scores = [score for score in reversed(legacy.scores) if not score.is_fortress]
    if not scores:
        raise Refused("no adventurer has set out in this world")
    wanted = name.strip().casefold()
    for score in scores:
        names = [world.say(score.name, native).casefold() for native in (False, True)]
        if not wanted or wanted in (*names, *(whole.split()[0] for whole in names)):
            return score
    known = ", ".join(dict.fromkeys(world.say(score.name) for score in scores))
    raise Refused(f"it has no adventurer called {name}, only {known}")


def tale_of(annals: Annals) -> list[Paragraph]:
    """Tell the tale of a fortress or of an adventurer."""
    if not isinstance(annals, LifeAnnals):
        return tell_tale(annals)
    name, portrait = annals.name, annals.score.portrait
    opening = [Passage(re.sub(r"^S?[Hh]e\b", lambda _: name, portrait))] if portrait else []
    told = [opening, _before_the_log(annals), *_paragraphs(annals), _ending(annals), _afterwards(annals)]
    return [paragraph for paragraph in told if paragraph]


def _in_legends(annals: LifeAnnals, events: list[Event]) -> Paragraph:
    narrator = Narrator(annals.world)
    return [Passage(plain(narrator.sentence(event))) for event in events[:MOST_POINTS]]


def _before_the_log(annals: LifeAnnals) -> Paragraph:
    """The first release kept no log of an adventure, so the legends stand in for it."""
    if annals.score.portrait:
        return []
    until = annals.news[0].moment if annals.news else annals.last_moment + 1
    return _in_legends(
        annals, [deed for deed in annals.deeds if deed.moment < until or deed is annals.founding]
    )


def _afterwards(annals: LifeAnnals) -> Paragraph:
    return _in_legends(annals, [deed for deed in annals.deeds if deed.moment > annals.last_moment])


def _choices(annals: LifeAnnals) -> list[LogEntry]:
    """Choose a few of the small things that were done in answer to something, as on the road.

    Those that had consequences come first.
    """
    answers = [
        entry
        for entry in annals.news
        if entry.weight == ROUTINE
        and entry.text.startswith("You ")
        and (asked := annals.log.get(entry.cause))
        and (asked.weight, asked.moment) == (ROUTINE, entry.moment)
    ]
    return sorted(answers, key=lambda entry: -len(annals.causes.consequences(entry)))[:MOST_CHOICES]


def _paragraphs(annals: LifeAnnals) -> Iterator[Paragraph]:
    """Tell the turning points, each after what led to it. A paragraph begins with a new day."""
    points = [*turning_points(annals, annals.news, MOST_POINTS), *_choices(annals)]
    told = {entry.id: entry for entry in points}
    told |= {cause.id: cause for cause in map(annals.causes.news_behind, points) if cause and cause.weight}
    paragraph: Paragraph = []
    last_day = None
    for entry in (told[number] for number in sorted(told)):
        days = None if last_day is None else entry.moment // DAY - last_day
        if len(paragraph) >= LONGEST_PARAGRAPH - 2 * bool(days):
            yield paragraph
            paragraph = []
        if days is None or (not paragraph and entry.moment // MONTH > (entry.moment - days * DAY) // MONTH):
            when = f"In {month_and_year(entry.moment)}, "
        else:
            when = ("", "The next day, ")[days] if days < 2 else f"{spelt(days)} days later, "
        paragraph.append(Passage(capital(when + annals.retell(entry)), entry))
        last_day = entry.moment // DAY
    yield paragraph


def _ending(annals: LifeAnnals) -> Paragraph:
    score, figure = annals.score, annals.figure
    she, events = "She" if figure.female else "He", annals.world.history.events
    slain = sum(
        deed.facts.is_killing and deed.actor == figure.id
        for deed in events
        if score.began <= deed.moment <= annals.last_moment
    )
    time = span_of_time(max(annals.last_moment - score.began, DAY))
    abroad = f"{she} has been abroad for {time}" if score.ended is None else f"{she} was abroad for {time}"
    deeds = f", slew {counted(slain, 'foe')} of note," if slain else ""
    summary = f"{abroad}{deeds} and won {counted(score.points, 'point')}."
    return [*map(Passage, score.last_words[1:-1]), Passage(summary)]
