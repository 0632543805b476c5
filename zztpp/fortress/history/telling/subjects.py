"""What the legends say about each sort of subject: figures, sites, groups and treasures."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from zztpp.fortress.history.narration import Narrator, Sort, Span, Text, relation
from zztpp.fortress.history.records import Event
from zztpp.fortress.prose import a, capital, counted


def joined(texts: Iterable[Text], separator: str) -> Text:
    return [span for text in texts for span in (Span(separator), *text)][1:]


class Subjects(ABC):
    """Describes the subjects of one sort, each of which is given by its id."""

    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        self.history = narrator.history
        self.name = narrator.name

    @abstractmethod
    def ids(self) -> Iterable[int]:
        """Return them all, in the order in which they are listed."""

    @abstractmethod
    def description(self, number: int) -> Text:
        """Return the words that follow a subject's name in its summary."""

    @abstractmethod
    def named_in(self, event: Event) -> tuple[int | None, ...]:
        """Return the subjects on whose pages an event belongs."""

    def details(self, number: int) -> Iterator[Text]:
        """Yield the lines that follow the summary on a subject's own page."""
        yield from ()

    def _line(self, label: str, sort: Sort, numbers: Iterable[int | None]) -> Iterator[Text]:
        """Yield a line of names after a label, or nothing if there are no names."""
        if names := [[self.name(sort, number)] for number in numbers if number is not None]:
            yield [Span(f"{label}: "), *joined(names, ", ")]


class Figures(Subjects):
    def ids(self) -> Iterable[int]:
        """The players' own figures come first, and then the deadliest."""
        ranked = sorted(self.history.figures, key=lambda figure: (not figure.played, -len(figure.kills)))
        return [figure.id for figure in ranked]

    def description(self, number: int) -> Text:
        figure = self.history.figures[number]
        born = f"born {figure.born}" if figure.born > 0 else "born before the first year"
        died = "" if figure.death is None else f", died {self.history.events[figure.death].year}"
        kills = f", {counted(len(figure.kills), 'notable kill')}" if figure.kills else ""
        return [
            Span(f": {a(figure.race)} of "),
            self.name("site", figure.home),
            Span(f", {born}{died}{kills}."),
        ]

    def named_in(self, event: Event) -> tuple[int | None, ...]:
        return event.actor, event.other

    def details(self, number: int) -> Iterator[Text]:
        figure = self.history.figures[number]
        pronoun = "She" if figure.female else "He"
        cares = "cares" if figure.death is None else "cared"
        chief_motive = max(figure.motives, key=lambda motive: figure.motives[motive])
        yield [Span(f"{pronoun} {cares} most for {chief_motive}.")]
        for relative in self.history.kin(figure):
            yield from self._line(capital(relation(relative, figure)), "figure", [relative.id])
        yield from self._line("People", "group", [figure.group])
        yield from self._line("Slew", "figure", figure.kills)
        if figure.death is None:
            yield from self._line("Hates", "figure", figure.grudges)


class Sites(Subjects):
    def ids(self) -> Iterable[int]:
        return range(len(self.history.sites))

    def description(self, number: int) -> Text:
        site = self.history.sites[number]
        kind = site.kind if site.ruined is None else f"ruined {site.kind}"
        text = [Span(f": {a(kind)} in {self.narrator.region_name(site.square)}")]
        if site.owner is not None:
            strength = Span(f", {self.history.heads(site)} strong")
            text += [Span(", held by "), self.name("group", site.owner), strength]
        return [*text, Span(".")]

    def named_in(self, event: Event) -> tuple[int | None, ...]:
        return (event.site,)

    def details(self, number: int) -> Iterator[Text]:
        site = self.history.sites[number]
        yield from self._line("Home of", "figure", [figure.id for figure in self.history.residents(site)])
        yield from self._line("Treasures", "treasure", [treasure.id for treasure in self.history.hoard(site)])
        yield from self._line("Skulls", "figure", site.skulls)


class Groups(Subjects):
    def ids(self) -> Iterable[int]:
        return range(len(self.history.groups))

    def description(self, number: int) -> Text:
        group = self.history.groups[number]
        race = self.narrator.world.raws.plural(group.race)
        sites = counted(len(self.history.sites_of(group)), "site")
        state = sites if group.ended is None else f"ended in {group.ended}"
        return [Span(f": {race}, since {group.founded}; {state}.")]

    def named_in(self, event: Event) -> tuple[int | None, ...]:
        return () if event.facts.is_personal else (event.group, event.other_group)

    def details(self, number: int) -> Iterator[Text]:
        group = self.history.groups[number]
        yield from self._line("Ruler", "figure", [group.ruler])
        yield from self._line("Sites", "site", [site.id for site in self.history.sites_of(group)])
        yield from self._line("At war with", "group", group.wars)
        yield from self._line("Trades with", "group", group.pacts)


class Treasures(Subjects):
    def ids(self) -> Iterable[int]:
        return range(len(self.history.treasures))

    def description(self, number: int) -> Text:
        treasure = self.history.treasures[number]
        if treasure.site is None:
            where = [Span("lost from sight")]
        else:
            where = [Span("now in "), self.name("site", treasure.site)]
        what = Span(f": {a(treasure.material)} {treasure.kind} by ")
        return [what, self.name("figure", treasure.maker), Span(", "), *where, Span(".")]

    def named_in(self, event: Event) -> tuple[int | None, ...]:
        return (event.treasure,)

    def details(self, number: int) -> Iterator[Text]:
        for image in self.history.treasures[number].images:
            yield [Span(f'It shows this: "{image}"')]
