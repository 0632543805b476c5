"""A fortress's life as a tale of its turning points."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from zztpp.fortress.calendar import DAY, MONTH, SEASON, YEAR, month_and_year, season_of, year_of
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.prose import capital, counted, listed, spelt
from zztpp.fortress.site.log import NOTABLE, ROUTINE, TURNING_POINT, LogEntry

from .annals import Annals

POINTS_A_YEAR, FEWEST_POINTS, MOST_POINTS = 6, 8, 24
LONGEST_PARAGRAPH = 4
"""It is counted in turning points."""


class Passage(NamedTuple):
    """A sentence or two of the tale, with the entry that it tells of."""

    text: str
    entry: LogEntry | None = None


Paragraph = list[Passage]


def turning_points(annals: Annals, entries: Iterable[LogEntry], most: int) -> list[LogEntry]:
    """Choose the entries that matter most, and give them in order.

    An entry matters by its weight, and by what came of it. Each that is chosen makes the others of its kind
    matter less, and its own causes and consequences more, so that the tale has threads.
    """
    interest = {}
    candidates = [entry for entry in entries if entry.weight > ROUTINE]
    for entry in candidates:
        followed = sum(later.weight for later in annals.causes.consequences(entry))
        interest[entry.id] = entry.weight + min(followed, TURNING_POINT) / 4
        if entry.level == "decision":  # It is told for the sake of what came of it.
            interest[entry.id] -= NOTABLE
    chosen: list[LogEntry] = []
    while candidates and len(chosen) < most:
        best = max(candidates, key=lambda entry: interest[entry.id])
        chosen.append(best)
        candidates = [entry for entry in candidates if entry is not best]
        for entry in candidates:
            if entry.kind == best.kind:
                interest[entry.id] *= 0.85 if entry.weight == TURNING_POINT else 0.6
            elif best.id == entry.cause or best.cause == entry.id:
                interest[entry.id] += 1
    return sorted(chosen, key=lambda entry: entry.id)


def _with_threads(annals: Annals, points: list[LogEntry]) -> list[LogEntry]:
    """Add what led to each point, and the answer to each question that is put, so that none dangles."""
    told = {entry.id: entry for entry in points}
    for cause in filter(None, map(annals.causes.news_behind, points)):
        if cause.weight >= NOTABLE and cause.moment > annals.score.began:
            told[cause.id] = cause
    for entry in list(told.values()):
        if (question := annals.causes.news_behind(entry)) and question.level == "decision":
            told[question.id] = question
    for question in [entry for entry in told.values() if entry.level == "decision"]:
        told |= {answer.id: answer for answer in annals.causes.consequences(question)[:1]}
    return [told[number] for number in sorted(told)]


def tell_tale(annals: Annals) -> list[Paragraph]:
    years = (annals.last_moment - annals.score.began) / YEAR
    most = min(max(round(POINTS_A_YEAR * years), FEWEST_POINTS), MOST_POINTS)
    news = annals.news
    if not any(entry.weight for entry in news if entry.moment < annals.score.began + DAY):
        # The first release weighed nothing, so its alarms stand in for turning points.
        unweighed = [
            entry for entry in news if not entry.weight and entry.level == "alert" and not entry.kind
        ]
        points = sorted([*unweighed[-most:], *turning_points(annals, news, most)], key=lambda entry: entry.id)
        opening = [Passage(_founding_in_history(annals))]
    else:
        founding, *later = (entry for entry in news if entry.weight)
        points = _with_threads(annals, turning_points(annals, later, most))
        when = f"In the {season_of(founding.moment)} of {year_of(founding.moment)}"
        opening = [Passage(f"{when}, {annals.retell(founding)}", founding)]
    opening += [Passage(text) for text in (_setting(annals), _overseers(annals)) if text]
    return [opening, *_paragraphs(annals, points), [Passage(_ending(annals))]]


def _founding_in_history(annals: Annals) -> str:
    if annals.founding:
        return plain(Narrator(annals.world).sentence(annals.founding))
    return f"{annals.name} was founded in {year_of(annals.score.began)}."


def _setting(annals: Annals) -> str:
    world = annals.world
    place = f"The place lay in {world.say(world.land.region(annals.score.square).name)}"
    founders = [one for one in annals.people.values() if annals.news and one.arrival == annals.news[0].id]
    names = listed([annals.name_of(founder) for founder in founders[1:]])
    return f"{place}, and the others were {names}." if 2 < len(founders) < 10 else f"{place}."


def _overseers(annals: Annals) -> str:
    reigns = [f"{name} from {month_and_year(since)}" for name, since in annals.score.overseers]
    return f"It was overseen by {listed(reigns)}." if reigns else ""


def _paragraphs(annals: Annals, points: list[LogEntry]) -> Iterable[Paragraph]:
    """Tell the turning points in order. A paragraph stays within a year, and breaks at a change of season."""
    previous, when = annals.score.began, ""
    for _, of_year in groupby(points, key=lambda entry: entry.moment // YEAR):
        paragraph: Paragraph = []
        for entry in of_year:
            longest = LONGEST_PARAGRAPH - (entry.moment // SEASON > previous // SEASON)
            if len(paragraph) >= longest and entry.moment - previous > 2 * DAY:
                yield paragraph
                paragraph = []
            when = _when(entry, previous, not paragraph, when)
            paragraph.append(Passage(f"{when}, {_go_on(annals, paragraph, entry)}", entry))
            previous = entry.moment
        yield paragraph


def _go_on(annals: Annals, paragraph: Paragraph, entry: LogEntry) -> str:
    """Retell an entry. Its subject is "she" or "he" if the last passage was of nobody else."""
    text, last = annals.retell(entry), paragraph[-1].entry if paragraph else None
    if last and len(last.who) == 1 and (person := annals.people.get(last.who[0])):
        name = f"{annals.name_of(person)} "
        if last.text.startswith(name) and text.startswith(name) and not text.startswith(f"{name}and "):
            return ("she " if person.female else "he ") + text.removeprefix(name)
    return text


def _when(entry: LogEntry, previous: int, is_opening: bool, last_words: str) -> str:
    """Date an entry from the one before it, in other words than the last time."""
    moment, days = entry.moment, entry.moment // DAY - previous // DAY
    season, is_new_season = season_of(moment), moment // SEASON > previous // SEASON
    if is_new_season and is_opening:
        ways = [f"In the {season} of {year_of(moment)}"]
    elif days < 2:
        ways = [("That same day", "The next day")[days], "Hard on that"]
    elif days < 14:
        ways = ["A week or two later" if days > 6 else f"{capital(spelt(days))} days later", "Soon after"]
    elif is_new_season:
        ways = [f"That {season}", f"In the {season}"]
    else:
        ways = ["Some weeks later" if days < 42 else "Two months later", f"Later that {season}"]
    return ways[-1] if ways[0] == last_words else ways[0]


def span_of_time(ticks: int) -> str:
    """Say how long something lasted, as in "2 years and 3 months"."""
    parts = ((ticks // YEAR, "year"), (ticks % YEAR // MONTH, "month"))
    return listed([counted(*part) for part in parts if part[0]]) or counted(ticks // DAY, "day")


def _ending(annals: Annals) -> str:
    score, raws, people = annals.score, annals.world.raws, annals.people.values()
    age = span_of_time(annals.last_moment - score.began)
    fates = Counter("here" if one.left is None else "left" if one.alive else "died" for one in people)
    losses = listed([f"{fates[fate]:,} {fate}" for fate in ("died", "left") if fates[fate]])

    def dwarves(count: int) -> str:
        return counted(count, raws.founders, raws.plural(raws.founders))

    if annals.colony:
        state = f"It is home to {dwarves(fates['here'])}, and worth {annals.colony.wealth:,}."
        toll = f" Of the {len(people):,} who have lived in it, {losses}." if losses else ""
        return f"After {age}, {annals.name} still stands. {state}{toll}"
    sentences = [f"{annals.name} stood for {age}."]
    if months := annals.log.months:
        most, wealth = max(month.population for month in months), max(month.wealth for month in months)
        sentences += [f"At its height it held {dwarves(most)}, and was worth {wealth:,}."] * bool(most)
        sentences += [f"Of the {len(people):,} who lived in it, {losses}."] * bool(losses)
    else:
        sentences.append(capital(score.fate))
    return " ".join(sentences)
