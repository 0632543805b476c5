"""The story as text: the tale, the chief people, and the chronicle."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from itertools import groupby

from zztpp.fortress.calendar import DAY, MONTH, month_name, year_of

from .annals import Annals
from .cast import CHIEF_PEOPLE, by_prominence, life_in_brief
from .life import tale_of

WIDTH, DATE_WIDTH = 88, 15


def story_lines(annals: Annals) -> Iterator[str]:
    yield from _heading(f"The story of {annals.name}", "=")
    for paragraph in tale_of(annals):
        yield from _paragraph(" ".join(passage.text for passage in paragraph))
    if annals.score.story:
        yield from _heading("As its own world's legends told it")
        yield from _paragraph(" ".join(annals.score.story))
    if annals.people:
        yield from _heading("The chief people")
        for person in by_prominence(annals)[:CHIEF_PEOPLE]:
            yield from _paragraph(life_in_brief(annals, person))
    for year, entries in groupby(annals.news, key=lambda entry: year_of(entry.moment)):
        yield from _heading(f"The chronicle of the year {year}")
        for entry in entries:
            day = f"{entry.moment % MONTH // DAY + 1:>2} {month_name(entry.moment)}"
            yield from textwrap.wrap(
                annals.words(entry),
                WIDTH,
                initial_indent=f"{day:<{DATE_WIDTH}}  ",
                subsequent_indent=" " * (DATE_WIDTH + 2),
            )
        yield ""


def _heading(title: str, rule: str = "-") -> list[str]:
    return [title, rule * len(title), ""]


def _paragraph(text: str) -> list[str]:
    return [*textwrap.wrap(text, WIDTH, break_on_hyphens=False), ""]
