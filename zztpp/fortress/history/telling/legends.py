"""The legends of a world, as pages that link to each other."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sized
from functools import cached_property
from typing import NamedTuple

from zztpp.fortress.history.narration import Link, Narrator, Sort, Span, Text, plain
from zztpp.fortress.history.records import Event
from zztpp.fortress.prose import capital
from zztpp.fortress.world import World

from .subjects import Figures, Groups, Sites, Subjects, Treasures, joined
from .tales import Tale, Tales, title_of

CONTENTS = Link("list", 0)
"""The first page. The lists that it leads to are numbered from 1."""
SENTENCES_PER_PARAGRAPH = 3
BLANK_LINE: Text = []


class Page(NamedTuple):
    title: str
    paragraphs: list[Text]


class _List(NamedTuple):
    """A page that lists all of something."""

    title: str
    entries: Sized
    lines: Callable[[], Iterable[Text]]


class Legends:
    def __init__(self, world: World, native: bool = False) -> None:
        self.world = world
        self.history = world.history
        self.native = native
        self._narrator = Narrator(world, native)
        self._subjects: dict[Sort, Subjects] = {
            "figure": Figures(self._narrator),
            "site": Sites(self._narrator),
            "group": Groups(self._narrator),
            "treasure": Treasures(self._narrator),
        }

    @cached_property
    def _all_tales(self) -> Tales:
        return Tales(self.history)

    @cached_property
    def tales(self) -> list[Tale]:
        """The tales that are worth telling, the best first."""
        return self._all_tales.worth_telling()

    def title_of(self, tale: Tale) -> str:
        return title_of(tale, self._narrator)

    def page(self, link: Link) -> Page:
        """Return the page that a link leads to. A link to an event leads to the tale that it is part of."""
        if link.sort in self._subjects:
            return self._subject_page(link)
        if link.sort == "event":
            tale = self._all_tales.containing(self.history.events[link.id])
            title = self.title_of(tale) if len(tale) > 1 else f"The year {tale[0].year}"
            return Page(title, self._tell(tale))
        if link == CONTENTS:
            return Page(self._book_title, list(self._contents()))
        return self._list_page(self._lists()[link.id - 1])

    def book(self) -> Iterator[Page]:
        """Yield every tale in full, and then the other lists."""
        yield Page(self._book_title, [[Span(f"As told in the year {self.world.year}.")]])
        for tale in self.tales:
            yield Page(self.title_of(tale), self._tell(tale))
        _tales, *other_lists = self._lists()
        yield from map(self._list_page, other_lists)

    def summary(self, link: Link) -> Text:
        """Describe a figure, site, group or treasure in one line."""
        name = self._narrator.name(*link)
        return [name._replace(text=capital(name.text)), *self._subjects[link.sort].description(link.id)]

    @property
    def _book_title(self) -> str:
        return f"The legends of {self.world.say(self.world.name, self.native)}"

    def _lists(self) -> tuple[_List, ...]:
        history = self.history
        return (
            _List("Tales", self.tales, self._tale_titles),
            _List("Peoples", history.groups, lambda: self._summaries("group")),
            _List("Sites", history.sites, lambda: self._summaries("site")),
            _List("Figures", history.figures, lambda: self._summaries("figure")),
            _List("Treasures", history.treasures, lambda: self._summaries("treasure")),
            _List("Annals", history.events, lambda: self._annals(history.events)),
        )

    def _list_page(self, listed: _List) -> Page:
        return Page(listed.title, list(listed.lines()))

    def _contents(self) -> Iterator[Text]:
        yield [Span(f"It is the year {self.world.year}.")]
        yield BLANK_LINE
        for number, listed in enumerate(self._lists(), start=1):
            yield [Span(listed.title, Link("list", number)), Span(f" ({len(listed.entries):,})")]

    def _tale_titles(self) -> Iterator[Text]:
        for tale in self.tales:
            years = " to ".join(map(str, sorted({tale[0].year, tale[-1].year})))
            yield [Span(self.title_of(tale), Link("event", tale[0].id)), Span(f", {years}")]

    def _summaries(self, sort: Sort) -> Iterator[Text]:
        return (self.summary(Link(sort, number)) for number in self._subjects[sort].ids())

    def _annals(self, events: Iterable[Event]) -> Iterator[Text]:
        """Yield a line for each event. Its year is a link to the tale that it is part of."""
        for event in events:
            sentence = Narrator(self.world, self.native).sentence(event, dated=False)
            yield [Span(f"{event.year:>4}", Link("event", event.id)), Span("  "), *sentence]

    def _subject_page(self, link: Link) -> Page:
        subjects = self._subjects[link.sort]
        name = capital(self._narrator.name(*link).text)
        translation = Narrator(self.world, not self.native).name(*link).text
        annals = self._annals(event for event in self.history.events if link.id in subjects.named_in(event))
        paragraphs = [self.summary(link), *subjects.details(link.id), BLANK_LINE, *annals]
        return Page(f"{name} ({translation})", paragraphs)

    def _tell(self, tale: Tale) -> list[Text]:
        """Tell a tale in short paragraphs. The events of one moment stay in the same paragraph."""
        narrator = Narrator(self.world, self.native)
        lines: list[Text] = []
        sentences: list[Text] = []
        for index, event in enumerate(tale):
            if len(sentences) >= SENTENCES_PER_PARAGRAPH and event.moment != tale[index - 1].moment:
                lines += [joined(sentences, " "), BLANK_LINE]
                sentences = []
            sentences.append(narrator.sentence(event))
        return [*lines, joined(sentences, " ")]


def as_lines(page: Page) -> list[str]:
    """Return a page as plain text, under an underlined title."""
    return [page.title, "=" * len(page.title), "", *map(plain, page.paragraphs), ""]
