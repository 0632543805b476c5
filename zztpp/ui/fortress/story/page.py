"""The whole story as one web page, which needs no network and runs no script."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from zztpp.fortress.calendar import date, month_and_year, year_of
from zztpp.fortress.colony.people.lives import Phrase, tell_life
from zztpp.fortress.history.records import Event
from zztpp.fortress.prose import capital
from zztpp.fortress.site.log import LogEntry, Month
from zztpp.fortress.site.people import Person
from zztpp.fortress.story.annals import Annals
from zztpp.fortress.story.cast import CHIEF_PEOPLE, by_prominence, life_in_brief
from zztpp.fortress.story.life import tale_of
from zztpp.fortress.story.tale import Passage
from zztpp.storage.file_kinds import STORY_MARK
from zztpp.storage.files import write_file

from . import figures
from .markup import Content, tag

MOST_CONSEQUENCES = 8
POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
STYLE = """
:root { --paper: #f8f3e7; --ink: #2b2620; --faint: #756b5c; --rule: #d9cfb8; --link: #1f5c8b; --red: #a3301f;
  --gold: #9a6b00; --green: #35703a; --lit: #fdeab0; color-scheme: light dark }
@media (prefers-color-scheme: dark) { :root { --paper: #1d1b19; --ink: #e6dfd0; --faint: #a09684;
  --rule: #403a32; --link: #86bbe6; --red: #f08a78; --gold: #e2b54a; --green: #8cc790; --lit: #463a1a } }
body { margin: 0; background: var(--paper); color: var(--ink);
  font: 18px/1.55 Georgia, "DejaVu Serif", serif }
header, main { max-width: 50rem; margin: auto; padding: 0 1rem; overflow-wrap: break-word }
header { text-align: center; padding-top: 2.5rem }
h1 { font-size: 2.5rem; line-height: 1.15; margin: 0 }
h2 { margin-top: 3rem; border-bottom: 1px solid var(--rule) }
h3, h4 { margin: 1.4rem 0 .3rem }
p { margin: .7rem 0 }
a { color: var(--link); text-decoration: none } a:hover { text-decoration: underline }
nav { position: sticky; top: 0; z-index: 1; background: var(--paper); border-bottom: 1px solid var(--rule);
  text-align: center; padding: .5rem } nav a { margin: 0 .6rem; white-space: nowrap }
[id] { scroll-margin-top: 4rem } li:target, article:target > h3 { background: var(--lit) }
nav, figcaption, time, summary, sup, .faint, svg { font-family: system-ui, sans-serif }
figcaption, time, summary, .faint { font-size: .8rem; color: var(--faint) }
summary { cursor: pointer } details { font-size: .95rem } details p { margin: .2rem 0 }
sup { font-size: .65rem; line-height: 0; margin-left: .15em }
.bad, .alert { color: var(--red) } .decision { color: var(--gold) } .good { color: var(--green) }
.detail { color: var(--faint) }
ol { list-style: none; padding: 0; font-size: .95rem }
li { display: grid; grid-template-columns: 9rem 1fr; gap: 0 .7rem; padding: .2rem 0; align-items: baseline }
li > * { grid-column: 2 } li > time { grid-column: 1; text-align: right }
@media (max-width: 36rem) { li { display: block } li > time { display: block; text-align: left } }
figure { margin: 1.2rem 0 } svg { width: 100%; display: block; font-size: 13px; fill: var(--faint) }
.levels { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr)); gap: 0 1rem }
.main { grid-column: 1 / -1; order: -1 } .level { max-height: 44rem }
.level image { image-rendering: pixelated }
.building rect { fill: #c48c60; fill-opacity: .75; stroke: #3a2a1a; stroke-width: .08 }
.building text { font-size: .9px; fill: #1c1208 }
.building text, .marker text { text-anchor: middle; dominant-baseline: central }
.marker circle { fill: #a3301f; stroke: #fff } .marker text { fill: #fff }
.grid { stroke: var(--rule) } polyline { fill: none; stroke: currentColor; stroke-width: 2 }
.population { color: var(--link); fill: var(--link) } .wealth { color: var(--gold); fill: var(--gold) }
.place circle { fill: none; stroke: #fff; stroke-width: 2 } .here circle { stroke: #ffe14d; stroke-width: 4 }
.place text { fill: #fff; stroke: #000; stroke-width: 3px; paint-order: stroke; font-size: 15px }
.here text { fill: #ffe14d; font-size: 20px; font-weight: bold }
.swatch { display: inline-block; width: .8em; height: .8em; margin: 0 .3em 0 .8em;
  border: 1px solid var(--faint) }
.diary p { font-style: italic } .diary p.faint { font-style: normal }
"""


def write_page(annals: Annals, file: Path) -> None:
    write_file(file, STORY_MARK + tostring(_Page(annals).build(), "unicode", method="html").encode())


class _Page:
    def __init__(self, annals: Annals) -> None:
        self.annals = annals
        self.tale = tale_of(annals)
        told = [passage.entry for paragraph in self.tale for passage in paragraph if passage.entry]
        self.points = list(enumerate(told, start=1))
        self.numbers = {entry.id: number for number, entry in self.points}
        self.named = {annals.name_of(person): person.id for person in annals.people.values()}
        longest_first = sorted(self.named, key=len, reverse=True)
        self.names = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)")
        self.cited: set[int] = set()
        """The entries that have been linked to, with their causes. The chronicle has these, and the news."""
        self.legends: set[int] = set()
        """The events of history that have been linked to, with their causes."""

    def build(self) -> Element:
        annals, title = self.annals, f"The story of {self.annals.name}"
        # The chronicle and the history come last, since they must hold all that the others link to.
        sections = {
            "tale": ("The tale", self.the_tale()),
            "fortunes": ("Fortunes", self.fortunes()),
            "maps": ("Maps", list(self.maps())),
            "people": ("The people", list(self.people())),
            "diary": ("The diary", [self.diary_page(month) for month in annals.diary]),
            "chronicle": ("The chronicle", list(self.chronicle())),
            "history": ("The history behind it", self.history()),
        }
        sections = {key: section for key, section in sections.items() if section[1]}
        head = tag(
            "head",
            tag("meta", charset="utf-8"),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("meta", http_equiv="Content-Security-Policy", content=POLICY),
            tag("title", title),
            tag("style", STYLE),
        )
        body = tag(
            "body",
            tag(
                "header",
                tag("h1", title),
                tag("p", annals.span),
            ),
            tag("nav", ([tag("a", name, href=f"#{key}"), " "] for key, (name, _) in sections.items())),
            tag(
                "main",
                (tag("section", tag("h2", name), parts, id=key) for key, (name, parts) in sections.items()),
            ),
        )
        return tag("html", head, body, lang="en")

    def with_names(self, text: str, but: int | None = None) -> list[Content]:
        """Link each name of one of the fortress's people to their life."""
        return [
            tag("a", piece, href=f"#person-{self.named[piece]}")
            if self.named.get(piece, but) != but
            else piece
            for piece in self.names.split(text)
        ]

    def link(self, event: LogEntry | Event, text: str) -> Element:
        """Link to an event, and see to it that the page will hold that event and its causes."""
        for link in (event, *self.annals.causes.chain(event)):
            (self.cited if isinstance(link, LogEntry) else self.legends).add(link.id)
        return tag("a", text, href=f"#{'event' if isinstance(event, LogEntry) else 'history'}-{event.id}")

    def the_tale(self) -> list[Element]:
        def told(passage: Passage) -> Content:
            entry = passage.entry
            note = tag("sup", self.link(entry, str(self.numbers[entry.id]))) if entry else None
            return [self.with_names(passage.text), note, " "]

        own = [tag("p", map(told, paragraph)) for paragraph in self.tale]
        return own + [tag("p", line) for line in self.annals.score.story]

    def fortunes(self) -> list[Element]:
        if (graph := figures.graph(self.annals, self.points)) is None:
            return []
        key: list[Content] = [
            tag("b", "Population", class_="population"),
            " and ",
            tag("b", "wealth", class_="wealth"),
        ]
        caption = tag("figcaption", key, " at the end of each month. The numbers are those of the tale.")
        return [tag("figure", graph, caption)]

    def maps(self) -> Iterator[Element]:
        annals = self.annals
        if annals.scene:
            yield tag("div", figures.level_maps(annals, annals.scene, self.points), class_="levels")
            key: Iterator[list[Content]] = (
                [tag("span", class_="swatch", style=f"background: {figures.css_colour(colour)}"), name]
                for name, colour in figures.KEY.items()
            )
            yield tag("p", "Point at a building to name it.", key, class_="faint")
        caption = f"{capital(annals.world.say(annals.world.name))}, with the places that the story names"
        yield tag("figure", figures.world_map(annals), tag("figcaption", caption))

    def people(self) -> Iterator[Element]:
        for rank, person in enumerate(by_prominence(self.annals)):
            if rank == CHIEF_PEOPLE:
                yield tag("h2", "The others")
            yield self.person(person)

    def person(self, person: Person) -> Element:
        annals = self.annals
        creatures = annals.scene.creatures if annals.scene and annals.colony else []
        dwarf = next((creature for creature in creatures if creature.id == person.id), None)
        life = (
            [tag("h4", heading) if heading else None, [tag("p", map(self.phrase, one)) for one in paragraphs]]
            for heading, paragraphs in tell_life(annals.world, annals.people, annals.log, person, dwarf)
        )
        return tag(
            "article",
            tag("h3", annals.name_of(person) + ("" if person.alive else " †")),
            tag("p", self.with_names(life_in_brief(annals, person), but=person.id)),
            tag("details", tag("summary", "The whole life"), life),
            id=f"person-{person.id}",
        )

    def phrase(self, phrase: Phrase) -> Content:
        annals, legend = self.annals, phrase.legend
        if phrase.person in annals.people:
            return tag("a", phrase.text, href=f"#person-{phrase.person}")
        if entry := annals.log.get(phrase.event):
            return self.link(entry, phrase.text)
        if legend and legend.sort == "event" and annals.founding:
            return self.link(annals.world.history.events[legend.id], phrase.text)
        return tag("span", phrase.text, class_=phrase.tone) if phrase.tone else phrase.text

    def diary_page(self, month: Month) -> Element:
        annals = self.annals
        notes: list[Content] = []
        if writer := annals.people.get(month.writer):
            notes += ["Written by ", self.with_names(annals.name_of(writer)), ". "]
        notes.append(f"{annals.figures_of(month)} ")
        if told := list(filter(None, map(annals.log.get, month.told))):
            notes += ["In the chronicle: ", [[self.link(entry, f"[{entry.kind}]"), " "] for entry in told]]
        return tag(
            "article",
            tag("h3", capital(month_and_year(month.moment))),
            (tag("p", self.with_names(paragraph)) for paragraph in month.paragraphs),
            tag("p", notes, class_="faint"),
            class_="diary",
        )

    def chronicle(self) -> Iterator[Element]:
        for entry in self.annals.news:
            self.link(entry, "")
        entries = [entry for entry in self.annals.log.entries if entry.id in self.cited]
        for year, of_year in groupby(entries, key=lambda entry: year_of(entry.moment)):
            yield tag("h3", f"The year {year}")
            yield tag("ol", map(self.entry, of_year))

    def entry(self, entry: LogEntry) -> Element:
        causes, consequences = self.annals.causes.chain(entry), self.annals.causes.consequences(entry)
        asked = " ".join(filter(None, ("Why?" * bool(causes), "What came of it?" * bool(consequences))))
        answers = [
            *(tag("p", "← ", self.dated_link(cause)) for cause in causes),
            *(tag("p", "→ ", self.dated_link(later)) for later in consequences[:MOST_CONSEQUENCES]),
        ]
        return tag(
            "li",
            tag("time", date(entry.moment)),
            tag("div", self.with_names(self.annals.words(entry)), class_=entry.level),
            tag("details", tag("summary", asked), answers) if answers else None,
            id=f"event-{entry.id}",
        )

    def dated_link(self, event: LogEntry | Event) -> Content:
        if isinstance(event, LogEntry):
            return [self.link(event, date(event.moment)), f": {self.annals.words(event)}"]
        return [self.link(event, f"The year {event.year}"), f": {self.annals.causes.words(event)}"]

    def history(self) -> list[Element]:
        events = self.annals.world.history.events
        items = [
            tag(
                "li",
                tag("time", str(event.year)),
                tag(
                    "div",
                    self.with_names(self.annals.causes.words(event)),
                    None if event.cause is None else [" ", self.link(events[event.cause], "Why?")],
                ),
                id=f"history-{event.id}",
            )
            for event in (events[number] for number in sorted(self.legends))
        ]
        return [tag("ol", items)] if items else []
