"""Reading a ruin by walking through it, and bringing its story to a town."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from weakref import WeakKeyDictionary

import numpy as np

from zztpp.fortress.adventure.folk.bearings import locate
from zztpp.fortress.adventure.hooks import Tidings, each_turn, on_arriving
from zztpp.fortress.adventure.places import Visit, is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.history import event_kinds
from zztpp.fortress.prose import capital, counted, listed
from zztpp.fortress.site.log import MAJOR, NOTABLE, ROUTINE
from zztpp.fortress.site.map.terrain import WORKED
from zztpp.fortress.site.people import word_for
from zztpp.fortress.story.annals import Annals, annals_of
from zztpp.fortress.story.relics import Relic, Ruin, Sort, Tale, depth_in_words, memory_of

from .records import Finding
from .survivors import Survivor, remembered, survivor_of

MEMORIES_IN_PLACE = 12
NOUNS: dict[Sort, tuple[str, str]] = {
    "dead": ("of the dead", "of the dead"),
    "journal": ("journal", "journals"),
    "engraving": ("carving", "carvings"),
    "artifact": ("artifact", "artifacts"),
    "automaton": ("automaton", "automatons"),
    "memory": ("memory", "memories"),
}
"""What one of each sort of relic is called, and what several are."""


class RelicFound(Tidings):
    weight = ROUTINE


class DeadFound(Tidings):
    weight = NOTABLE


class DearOneFound(Tidings):
    weight = MAJOR


class RuinRead(Tidings):
    weight = MAJOR


class StoryTold(Tidings):
    weight = MAJOR


class _Records:
    """What is looked up once for each visit to a ruin. None of it is stored."""

    def __init__(self, adventure: Adventure) -> None:
        world, legacy, site = adventure.world, adventure.legacy, adventure.here.site_id
        self.annals: list[Annals] = [
            annals_of(world, legacy, score, None, None) for score in legacy.fortress_scores(site)
        ]
        is_home = site == adventure.journey.life.survivor_of
        self.survivor: Survivor | None = survivor_of(world, legacy, adventure.figure) if is_home else None
        self.unread: list[Relic] = []
        self.memories: dict[int, list[Relic]] = defaultdict(list)
        """For a survivor, what it remembers on each cell."""
        if self.survivor:
            for entry in remembered(self.survivor, MEMORIES_IN_PLACE):
                if entry.cell and adventure.here.ground.components[entry.cell]:
                    self.memories[entry.cell].append(memory_of(self.survivor.annals, entry))


_RECORDS: WeakKeyDictionary[Visit, _Records] = WeakKeyDictionary()


def _records(adventure: Adventure) -> _Records | None:
    place = adventure.place
    if not place or not adventure.legacy.fortress_scores(place.site_id):
        return None
    if place not in _RECORDS:
        _RECORDS[place] = _Records(adventure)
    return _RECORDS[place]


def relics_at(adventure: Adventure, cell: int) -> list[Relic]:
    if not (records := _records(adventure)):
        return []
    return [*Ruin(adventure.here, records.annals).relics_at(cell), *records.memories.get(cell, ())]


def read_here(adventure: Adventure, cell: int) -> list[str]:
    """Say what each relic on a tile has told, if the adventurer has been near enough to read it."""
    findings = adventure.journey.life.findings
    return [findings[one.key].tale.brief for one in relics_at(adventure, cell) if one.key in findings]


def cells_around(adventure: Adventure, cell: int) -> list[int]:
    """Return a cell and the eight around it. A relic on one can be read from the middle."""
    across = adventure.here.ground.height
    return [cell + dx * across + dy for dx in (0, -1, 1) for dy in (0, -1, 1)]


def relics_at_hand(adventure: Adventure) -> list[Relic]:
    around = cells_around(adventure, adventure.hero.cell)
    return [relic for near in around for relic in relics_at(adventure, near)]


def unread(adventure: Adventure) -> list[Relic]:
    """List the relics of this ruin that have yet to be found. It searches the whole map."""
    if not (records := _records(adventure)):
        return []
    memories = (relic for relics in records.memories.values() for relic in relics)
    relics = (*Ruin(adventure.here, records.annals).relics(), *memories)
    records.unread = [relic for relic in relics if relic.key not in adventure.journey.life.findings]
    return records.unread


def _is_any_unread(adventure: Adventure, records: _Records) -> bool:
    """Search the whole map only if none of the relics that were last known to be unread still is."""
    findings = adventure.journey.life.findings
    waiting = (relic for relic in records.unread if relic.key not in findings)
    if any(one.key == relic.key for relic in waiting for one in relics_at(adventure, relic.cell)):
        return True
    return bool(unread(adventure))


def tally(sorts: list[Sort]) -> str:
    """Count relics, as in "2 of the dead and 1 journal"."""
    counts = Counter(sorts)
    return listed([counted(counts[sort], *nouns) for sort, nouns in NOUNS.items() if counts[sort]])


def still_to_find(adventure: Adventure) -> Iterator[str]:
    """Say, level by level, what is left to find here."""
    by_depth: dict[int, list[Sort]] = defaultdict(list)
    for relic in unread(adventure):
        up = adventure.here.ground.up
        by_depth[adventure.here.entrance // up - relic.cell // up].append(relic.sort)
    for depth, sorts in sorted(by_depth.items()):
        yield f"{capital(depth_in_words(depth))}: {tally(sorts)}."


def findings_by_site(adventure: Adventure) -> dict[int, list[Finding]]:
    """Return all that has been learnt of each ruin, in the order in which it happened."""
    by_site: dict[int, list[Finding]] = defaultdict(list)
    for finding in sorted(adventure.journey.life.findings.values(), key=lambda one: one.tale.moment):
        by_site[finding.site].append(finding)
    return by_site


@on_arriving
def survey_the_ruin(adventure: Adventure) -> None:
    if not (records := _records(adventure)):
        return
    if records.survivor:
        ground = adventure.here.ground
        dug = np.flatnonzero(ground.planes.marks & WORKED).tolist()
        adventure.journey.seen.update(cell + side for cell in dug for side in (0, *ground.sides))
        adventure.tell("This was your home. You know every passage of it.")
    if relics := unread(adventure):
        story = tally([relic.sort for relic in relics])
        adventure.tell(f"Its story lies in it: {story}. X tells where, and Enter explores.")


@each_turn
def read_what_is_at_hand(adventure: Adventure) -> None:
    records, life = _records(adventure), adventure.journey.life
    if not records or (site := adventure.here.site_id) is None:
        return
    new = {relic.key: relic for relic in relics_at_hand(adventure) if relic.key not in life.findings}
    if not new:
        return
    tales = {key: relic.tell() for key, relic in new.items()}
    life.findings |= {key: Finding(site, tale) for key, tale in tales.items()}
    by_sort: dict[Sort, list[Tale]] = defaultdict(list)
    for tale in sorted(tales.values(), key=lambda tale: tale.moment):
        by_sort[tale.sort].append(tale)
    for tale in by_sort.pop("dead", ()):
        adventure.announce(_meeting_the_dead(adventure, records, tale))
    for sort, alike in by_sort.items():
        adventure.announce(RelicFound(alike[-1].brief, cause=life.arrival))
        if len(alike) > 1:
            adventure.tell(f"There are {tally([sort] * len(alike))} within reach. X reads them all.")
    _learn_where_they_came_from(adventure, records, tales.values())
    if not _is_any_unread(adventure, records):
        name = records.annals[-1].name
        adventure.announce(RuinRead(f"You have learnt all that {name} has to tell.", cause=life.arrival))


def _learn_where_they_came_from(adventure: Adventure, records: _Records, tales: Iterable[Tale]) -> None:
    """A tale that names the den of the fortress's enemies gives the way there."""
    world, text = adventure.world, " ".join(paragraph for tale in tales for paragraph in tale.paragraphs)
    for den in world.history.sites:
        is_known = den.square in adventure.journey.heard_of or den is adventure.here.site
        if is_known or den.ruined is not None or den.facts.is_played or is_town(world, den):
            continue
        if re.search(rf"\bfrom {re.escape(name := world.say(den.name))}\b", text):
            way = locate(adventure, den)
            adventure.tell(f"So the trouble of {records.annals[-1].name} came from {name}, which lies {way}.")


def _meeting_the_dead(adventure: Adventure, records: _Records, tale: Tale) -> Tidings:
    arrival = adventure.journey.life.arrival
    if survivor := records.survivor:
        for number, tie in survivor.person.ties.items():
            other = survivor.annals.people[number]
            if tie.relation and other.figure == tale.who:
                found = f"You have found your {word_for(tie, other)} {tale.title}."
                return DearOneFound(f"{found} {tale.brief.partition('. ')[2]}".strip(), cause=arrival)
    return DeadFound(tale.brief, cause=arrival)


@on_arriving
def tell_the_town(adventure: Adventure) -> None:
    """A ruin's story enters the legends, and the score, once a town has heard it."""
    world, town = adventure.world, adventure.here.site
    if not town or not is_town(world, town):
        return
    for site, findings in findings_by_site(adventure).items():
        if not (untold := [finding for finding in findings if not finding.is_told]):
            continue
        for finding in untold:
            finding.is_told = True
        ruin, points = world.history.sites[site], len(untold) * world.raws.tuning.lives.points_a_tale
        adventure.score.points += points
        name, told = world.say(ruin.name), tally([finding.tale.sort for finding in untold])
        adventure.here.scribe.record(
            event_kinds.RECOUNT, town, adventure.figure, cause=ruin.ruined, note=name
        )
        text = f"You tell {world.say(town.name)} the story of {name}, as you had it from {told}."
        adventure.announce(StoryTold(text, cause=adventure.journey.life.arrival))
        adventure.tell(f"That is worth {counted(points, 'point')}.")
