"""The legends as pages that link to each other."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from zztpp.fortress.arithmetic import power
from zztpp.fortress.prose import a, capital, counted
from zztpp.fortress.world import World

from .narration import Link, Sort, Span, Teller, Text, plain, relation
from .records import Event, Figure

LISTS = ("Contents", "Tales", "Peoples", "Sites", "Figures", "Treasures", "Annals")
CONTENTS = Link("list", 0)
SHORTEST_TALE, LONGEST_TALE = 4, 24
DRAMA = {
    "slay": 2,
    "sack": 3,
    "conquer": 3,
    "wipe out": 5,
    "create race": 12,
    "hunt": 2,
    "make": 2,
    "steal": 1,
    "embark": 30,
    "set out": 20,
}
GAP: Text = []


class Page(NamedTuple):
    title: str
    paragraphs: list[Text]


def joined(texts: Iterable[Text], between: str) -> Text:
    return [span for text in texts for span in (Span(between), *text)][1:]


class Legends:
    def __init__(self, world: World, native: bool = False) -> None:
        self.world, self.history, self.native = world, world.history, native
        self._name = Teller(world, native).name

    @cached_property
    def _effects(self) -> dict[int, list[Event]]:
        effects = defaultdict(list)
        for event in self.history.events:
            if event.cause is not None:
                effects[event.cause].append(event)
        return effects

    def _first_cause(self, event: Event) -> Event:
        while event.cause is not None:
            event = self.history.events[event.cause]
        return event

    def _tale_from(self, first: Event) -> list[Event]:
        tale = [first]
        for event in tale:
            tale += self._effects.get(event.id, ())
        return sorted(tale, key=lambda event: event.id)

    @cached_property
    def tales(self) -> list[list[Event]]:
        """Each is an event with all that followed from it. The best come first."""

        def drama(tale: list[Event]) -> float:
            worth = sum(DRAMA.get(event.kind, 0) + 2 * (event.motive == "revenge") for event in tale)
            return worth / power(max(len(tale) / LONGEST_TALE, 1), 1.2)

        tales = (self._tale_from(event) for event in self.history.events if event.cause is None)
        return sorted(
            (t for t in tales if len(t) >= SHORTEST_TALE or drama(t) >= 12), key=drama, reverse=True
        )

    def title_of(self, tale: list[Event]) -> str:
        def name(sort: Sort, number: int | None) -> str:
            return "?" if number is None else self._name(sort, number).text

        first = tale[0]
        latest = {event.kind: event for event in tale}
        avenged = [event for event in tale if event.kind == "slay" and event.motive == "revenge"]
        if first.kind in ("embark", "reclaim"):
            return f"The chronicle of {name('site', first.site)}"
        if first.kind == "set out":
            return f"The adventures of {name('figure', first.actor)}"
        if first.kind == "create race":
            return f"The making of the {first.note}"
        if "wipe out" in latest:
            return f"The doom of {name('group', latest['wipe out'].group)}"
        if avenged:
            return f"The vengeance of {name('figure', avenged[-1].actor)}"
        if "hunt" in latest:
            return f"The hunt for {name('figure', latest['hunt'].other)}"
        if first.kind == "war":
            return f"The war of {name('figure', first.actor)}"
        if fall := latest.get("sack") or latest.get("conquer"):
            return f"The fall of {name('site', fall.site)}"
        if death := next((event for event in tale if event.kind == "slay"), None):
            return f"The death of {name('figure', death.other)}"
        return f"The sorrow of {name('site', first.site)}"

    def told(self, tale: Sequence[Event]) -> list[Text]:
        """A paragraph for each few happenings."""
        teller, paragraphs = Teller(self.world, self.native), list[list[Text]]()
        for index, event in enumerate(tale):
            if not paragraphs or (len(paragraphs[-1]) >= 3 and event.moment != tale[index - 1].moment):
                paragraphs.append([])
            paragraphs[-1].append(teller.sentence(event))
        return [text for paragraph in paragraphs for text in (joined(paragraph, " "), GAP)][:-1]

    def page(self, link: Link) -> Page:
        if link.sort == "list":
            return Page(LISTS[link.id] if link.id else self._world_name, list(self._list(LISTS[link.id])))
        if link.sort == "event":
            tale = self._tale_from(self._first_cause(self.history.events[link.id]))
            return Page(self.title_of(tale) if len(tale) > 1 else f"The year {tale[0].year}", self.told(tale))
        concerns: Callable[[Event], tuple[int | None, ...]] = {
            "figure": lambda e: (e.actor, e.other),
            "site": lambda e: (e.site,),
            "group": lambda e: (
                (e.group, e.other_group) if e.kind not in ("marry", "age", "slay", "make") else ()
            ),
            "treasure": lambda e: (e.treasure,),
        }[link.sort]
        annals = self._annals(event for event in self.history.events if link.id in concerns(event))
        other_name = Teller(self.world, not self.native).name(*link).text
        about = [self.summary(link), *self._details(link)]
        return Page(f"{capital(self._name(*link).text)} ({other_name})", [*about, GAP, *annals])

    @property
    def _world_name(self) -> str:
        return f"The legends of {self.world.say(self.world.name, self.native)}"

    def _annals(self, events: Iterable[Event]) -> Iterator[Text]:
        """The year of each leads to the tale that it is part of."""
        for event in events:
            yield [
                Span(f"{event.year:>4}", Link("event", event.id)),
                Span("  "),
                *Teller(self.world, self.native).sentence(event, dated=False),
            ]

    def _list(self, which: str) -> Iterator[Text]:
        history = self.history
        counts: tuple[Sequence[object], ...] = (
            self.tales,
            history.groups,
            history.sites,
            history.figures,
            history.treasures,
            history.events,
        )
        if which == "Contents":
            yield [Span(f"It is the year {self.world.year}.")]
            yield GAP
            for number, things in enumerate(counts, start=1):
                yield [Span(LISTS[number], Link("list", number)), Span(f" ({len(things):,})")]
        elif which == "Tales":
            for tale in self.tales:
                years = sorted({tale[0].year, tale[-1].year})
                yield [
                    Span(self.title_of(tale), Link("event", tale[0].id)),
                    Span(f", {' to '.join(map(str, years))}"),
                ]
        elif which == "Annals":
            yield from self._annals(history.events)
        else:
            sorts: dict[str, Sort] = {
                "Peoples": "group",
                "Sites": "site",
                "Figures": "figure",
                "Treasures": "treasure",
            }
            numbers = list(range(len(counts[LISTS.index(which) - 1])))
            if which == "Figures":
                numbers.sort(key=lambda n: (not history.figures[n].played, -len(history.figures[n].kills)))
            yield from (self.summary(Link(sorts[which], number)) for number in numbers)

    def summary(self, link: Link) -> Text:
        history, raws, number = self.history, self.world.raws, link.id
        name = self._name(*link)
        text = [name._replace(text=capital(name.text))]
        if link.sort == "figure":
            figure = history.figures[number]
            died = "" if figure.death is None else f", died {history.events[figure.death].year}"
            born = f"born {figure.born}" if figure.born > 0 else "born before the first year"
            kills = f", {counted(len(figure.kills), 'notable kill')}" if figure.kills else ""
            return [
                *text,
                Span(f": {a(figure.race)} of "),
                self._name("site", figure.home),
                Span(f", {born}{died}{kills}."),
            ]
        if link.sort == "site":
            site = history.sites[number]
            region = self.world.say(self.world.land.region(site.square).name, self.native)
            text.append(
                Span(f": {a(site.kind if site.ruined is None else 'ruined ' + site.kind)} in {region}")
            )
            if site.owner is not None:
                text += [
                    Span(", held by "),
                    self._name("group", site.owner),
                    Span(f", {history.heads(site)} strong"),
                ]
            return [*text, Span(".")]
        if link.sort == "group":
            group = history.groups[number]
            state = (
                counted(len(history.sites_of(group)), "site")
                if group.ended is None
                else f"ended in {group.ended}"
            )
            return [*text, Span(f": {raws.plural(group.race)}, since {group.founded}; {state}.")]
        treasure = history.treasures[number]
        where = (
            [Span("lost from sight")]
            if treasure.site is None
            else [Span("now in "), self._name("site", treasure.site)]
        )
        return [
            *text,
            Span(f": {a(treasure.material)} {treasure.kind} by "),
            self._name("figure", treasure.maker),
            Span(", "),
            *where,
            Span("."),
        ]

    def _details(self, link: Link) -> Iterator[Text]:
        history = self.history
        lists: dict[str, tuple[Sort, Iterable[int | None]]] = {}
        if link.sort == "figure":
            figure = history.figures[link.id]
            yield [Span(_character(figure))]
            lists = {
                capital(relation(kin, figure)) + " " * n: ("figure", [kin.id])
                for n, kin in enumerate(history.kin(figure))
            }
            lists |= {
                "People": ("group", [figure.group]),
                "Slew": ("figure", figure.kills),
                "Hates": ("figure", figure.grudges if figure.death is None else ()),
            }
        elif link.sort == "site":
            site = history.sites[link.id]
            lists = {
                "Home of": ("figure", [f.id for f in history.residents(site)]),
                "Treasures": ("treasure", [t.id for t in history.hoard(site)]),
                "Skulls": ("figure", site.skulls),
            }
        elif link.sort == "group":
            group = history.groups[link.id]
            lists = {
                "Ruler": ("figure", [group.ruler]),
                "Sites": ("site", [s.id for s in history.sites_of(group)]),
                "At war with": ("group", group.wars),
                "Trades with": ("group", group.pacts),
            }
        for label, (sort, numbers) in lists.items():
            if names := [[self._name(sort, number)] for number in numbers if number is not None]:
                yield [Span(f"{label.strip()}: "), *joined(names, ", ")]

    def book(self) -> Iterator[Page]:
        """Everything, in reading order."""
        yield Page(self._world_name, [[Span(f"As told in the year {self.world.year}.")]])
        yield from (Page(self.title_of(tale), self.told(tale)) for tale in self.tales)
        yield from (self.page(Link("list", number)) for number in range(2, len(LISTS)))


def _character(figure: Figure) -> str:
    cares = max(figure.motives, key=lambda motive: figure.motives[motive])
    return f"{'She' if figure.female else 'He'} care{'s' if figure.death is None else 'd'} most for {cares}."


def as_lines(page: Page) -> list[str]:
    return [page.title, "=" * len(page.title), "", *map(plain, page.paragraphs), ""]
