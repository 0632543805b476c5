"""What in a ruin tells its story: its dead, engravings, journals, artifacts and automatons."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from msgspec import Struct

from zztpp.fortress.calendar import month_and_year
from zztpp.fortress.colony.embarking import Embarked
from zztpp.fortress.colony.society.relations import LOVED
from zztpp.fortress.colony.threats.armies import ArmySetOut
from zztpp.fortress.prose import capital, counted, listed
from zztpp.fortress.retelling import gist, past_tense
from zztpp.fortress.site.artwork import Finish
from zztpp.fortress.site.automatons.language import DIALECT
from zztpp.fortress.site.automatons.speech import spoken
from zztpp.fortress.site.automatons.stands import called, is_stand, name_of
from zztpp.fortress.site.entities import Building, Item
from zztpp.fortress.site.log import Cause, LogEntry
from zztpp.fortress.site.people import Person, word_for
from zztpp.fortress.site.scene import Scene
from zztpp.oop.outline import outline
from zztpp.oop.reader import Role
from zztpp.tiles.cp437 import pictures

from .annals import Annals
from .cast import life_in_brief

Sort = Literal["dead", "engraving", "journal", "artifact", "automaton", "memory"]
MOST_CAUSES, MOST_MOURNERS, MOST_SAYINGS, MOST_DEEDS = 2, 3, 3, 3
MOST_PRODUCTS = 4
CORPSE_OF = "corpse of "
UNTOLD_CAUSES = (Embarked.kind, ArmySetOut.kind)


class Tale(Struct):
    """What one relic tells."""

    sort: Sort
    title: str
    moment: int
    """When what it tells of happened."""
    brief: str
    """It is told on coming upon the relic."""
    paragraphs: list[str]
    who: int | None = None
    """For one of the dead, their figure."""


class Relic(NamedTuple):
    key: str
    """Relics that tell the same have the same key."""
    sort: Sort
    cell: int
    tell: Callable[[], Tale]
    """Telling takes time, so it is left until it is wanted."""


class Ruin:
    """A fortress's map, with the annals of each fortress that has stood on it, the earliest first."""

    def __init__(self, scene: Scene, annals: Sequence[Annals]) -> None:
        self.scene, self.annals = scene, annals

    def relics(self) -> list[Relic]:
        """List them all. Of those that tell the same, only the first is listed."""
        scene = self.scene
        items = (item for item in scene.items.values() if item.cell)
        cells = {item.cell for item in items if item.mourned or is_written(item) or item.treasure is not None}
        cells |= {cell for cell, finish in scene.finishes.items() if finish.image}
        cells |= {building.cell for building in scene.buildings.values()}
        found = [relic for cell in sorted(cells) for relic in self.relics_at(cell)]
        return list({relic.key: relic for relic in reversed(found)}.values())[::-1]

    def relics_at(self, cell: int) -> Iterator[Relic]:
        scene = self.scene

        def relic(sort: Sort, mark: object, tell: Callable[..., Tale], *facts: object) -> Relic:
            return Relic(f"{scene.site_id} {sort} {mark}", sort, cell, partial(tell, *facts))

        building = scene.buildings.at.get(cell)
        for item in (*scene.items.lying.get(cell, ()), *(building.pieces if building else ())):
            if item.mourned:
                name = item.label.removeprefix(CORPSE_OF)
                yield relic("dead", name, self._dead, name, item.made, "The bones of {} lie here.")
            elif is_written(item) and item.origin == scene.site_id:
                yield relic("journal", item.made, self._journal, item)
            elif item.treasure is not None:
                yield relic("artifact", item.treasure, self._artifact, item)
        if building and building.label:
            yield relic("dead", building.label, self._dead, building.label, None, "This is the coffin of {}.")
        elif building and building.built and is_stand(scene, building):
            yield relic("automaton", building.id, self._automaton, building)
        if (art := scene.artwork_at(cell)) and art.image:
            yield relic("engraving", art.image.text, self._engraving, art)

    def _dead(self, name: str, died: int | None, opening: str) -> Tale:
        here = opening.format(name)
        for annals in reversed(self.annals):
            for person in annals.people.values():
                if not person.alive and annals.name_of(person) == name and died in (None, person.left):
                    return _tale_of_the_dead(annals, person, here)
        world = self.scene.world
        # An adventurer or a companion who fell here is known to the legends.
        for figure in world.history.figures:
            end = None if figure.death is None else world.history.events[figure.death]
            if end and end.site == self.scene.site_id and world.say(figure.name) == name:
                brief = f"{here} {self.annals[-1].causes.words(end)}"
                return Tale("dead", name, end.moment, brief, [brief], figure.id)
        return Tale("dead", name, died or 0, here, [here, "Nothing here tells who this was."])

    def _journal(self, journal: Item) -> Tale:
        title = f"The journal of {month_and_year(journal.made)}"
        most_made = Counter(journal.lines).most_common(MOST_PRODUCTS)
        pages = journal.notes or [f"We made {listed([f'{count} {name}' for name, count in most_made])}."]
        return Tale("journal", title, journal.made, f'{title}: "{gist(max(pages, key=len))}"', pages)

    def _artifact(self, item: Item) -> Tale:
        world = self.scene.world
        name = capital(self.scene.describe(item))
        made = f" {world.say(item.maker)} made it." if item.maker else ""
        shown = [f"It shows {image.subject}" for image in item.images]
        brief = f"Here is {name}.{made}"
        return Tale("artifact", name.partition(",")[0], item.made, brief, [brief, *shown])

    def _engraving(self, art: Finish) -> Tale:
        assert art.image
        by = f" by {self.scene.world.say(art.artist)}" if art.artist else ""
        brief = f"A carving{by} shows {art.image.subject}"
        for annals in reversed(self.annals):
            entry = annals.log.get(art.image.event)
            # Each fortress numbers its own log, so the date tells whose entry it is.
            if entry and month_and_year(entry.moment) in art.image.text:
                return Tale("engraving", "A carving", entry.moment, brief, [brief, *_why(annals, entry.id)])
        return Tale("engraving", "A carving", 0, brief, [brief])

    def _automaton(self, stand: Building) -> Tale:
        annals, name = self.annals[-1], called(stand)
        built = next((entry for entry in annals.news if entry.cell == stand.cell), None)
        state = "It is broken" if stand.state.broken else "It still keeps the orders that it was given"
        since = f" in {month_and_year(built.moment)}" if built and not stand.state.broken else ""
        brief = f"This is the stand of {name}. {state}{since}."
        paragraphs = [brief]
        if sayings := _sayings(stand.state.source):
            paragraphs.append("Its drum is punched with these words: " + " ".join(sayings))
        named = (entry for entry in annals.log.entries if name[1:] in entry.text and entry is not built)
        deeds = sorted(named, key=lambda entry: entry.weight)[-MOST_DEEDS:] if name_of(stand) else []
        paragraphs += [dated(annals, entry) for entry in sorted(deeds, key=lambda entry: entry.id)]
        return Tale("automaton", capital(name), built.moment if built else 0, brief, paragraphs)


def is_written(item: Item) -> bool:
    """Tell whether it is a journal with anything in it. The oldest have figures, but no diary."""
    return bool(item.notes or item.lines)


def depth_in_words(levels_down: int) -> str:
    way = "down" if levels_down > 0 else "up"
    return f"{counted(abs(levels_down), 'level')} {way}" if levels_down else "at ground level"


def dated(annals: Annals, entry: LogEntry) -> str:
    return f"In {month_and_year(entry.moment)}, {annals.retell(entry)}"


def memory_of(annals: Annals, entry: LogEntry) -> Relic:
    """Return the spot at which something happened as a relic, for one who can know of it."""

    def tell() -> Tale:
        brief = f"Here, in {month_and_year(entry.moment)}, {annals.retell(entry)}"
        return Tale("memory", "A memory", entry.moment, brief, [brief, *_why(annals, entry.id)])

    return Relic(f"{annals.score.subject} memory {annals.score.began} {entry.id}", "memory", entry.cell, tell)


def _tale_of_the_dead(annals: Annals, person: Person, here: str) -> Tale:
    name, she = annals.name_of(person), "she" if person.female else "he"
    brief, paragraphs = here, [here, life_in_brief(annals, person)]
    if death := annals.log.get(person.parting):
        how = past_tense(gist(death.fact, 0)).replace(name, she, 1)
        brief += f" In {month_and_year(death.moment)}, {how}"
        paragraphs += _why(annals, death.id)
    elif person.figure is not None and (end := annals.world.history.figures[person.figure].death) is not None:
        # The log of the first release does not say whose death is which, but the legends do.
        legend = annals.causes.words(annals.world.history.events[end])
        brief += f" {legend}"
        paragraphs.append(legend)
    ties = sorted(person.ties.items(), key=lambda pair: -pair[1].warmth)
    dear = [(tie, annals.people[other]) for other, tie in ties if tie.relation in LOVED]
    her = "her" if person.female else "his"
    left = [
        f"{her} {word_for(tie, other)} {annals.name_of(other)}"
        for tie, other in dear
        if other.alive or (other.left or 0) > (person.left or 0)
    ]
    if left:
        paragraphs.append(f"{capital(she)} left behind {listed(left[:MOST_MOURNERS])}.")
    return Tale("dead", name, person.left or 0, brief, paragraphs, person.figure)


def _why(annals: Annals, event: Cause) -> list[str]:
    """Tell what led to an event: the nearest of its causes, and then the news behind that.

    The founding led to everything, and the rumour of an army says no more than its coming.
    """
    entry = annals.log.get(event)
    chain = [
        cause
        for cause in (annals.causes.chain(entry) if entry else ())
        if (cause.kind not in UNTOLD_CAUSES if isinstance(cause, LogEntry) else cause is not annals.founding)
    ]
    news = [cause for cause in chain[1:] if not isinstance(cause, LogEntry) or cause.level != "detail"]
    words = [past_tense(gist(annals.causes.words(cause))) for cause in [*chain[:1], *news[:MOST_CAUSES]]]
    return [f"What led to it: {' '.join(reversed(words))}"] if words else []


def _sayings(source: bytes) -> list[str]:
    """Return the first few things that a program says, in quotation marks."""
    tokens = (token for line in outline(source, DIALECT) for token in line.tokens if token.role is Role.TEXT)
    words = (pictures(spoken(token.text)).strip() for token in tokens)
    return [f'"{saying}"' for saying in dict.fromkeys(words) if saying][:MOST_SAYINGS]
