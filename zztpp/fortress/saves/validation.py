"""Checking that the records of a stored world agree with each other.

A checksum catches a file that was damaged by accident. These checks catch one that was made wrong, such as
one that refers to a figure that it does not hold. Each raises `Refused`, saying what is wrong.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from zztpp.fortress.colony.dwarves.company import Visit
from zztpp.fortress.colony.government.demands import DEMANDS
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.jobs.crafting import Craft
from zztpp.fortress.colony.minds.mood_work import AtClaim
from zztpp.fortress.colony.people.memories import MEMORIES
from zztpp.fortress.colony.people.nicknames import nickname_fault
from zztpp.fortress.colony.petitions.table import PETITIONS, SEQUELS
from zztpp.fortress.colony.records import Colony
from zztpp.fortress.colony.society.records import Society
from zztpp.fortress.colony.society.relations import RELATIONS
from zztpp.fortress.discovery import import_every_module
from zztpp.fortress.history.records import History
from zztpp.fortress.language import Name
from zztpp.fortress.legacy import Legacy, Score
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.creatures.tactics import TACTICS
from zztpp.fortress.site.entities import Building, Creature, Item
from zztpp.fortress.site.log import Log
from zztpp.fortress.site.map.landscape import BLOCK, BLOCKS
from zztpp.fortress.site.people import Past, Person
from zztpp.fortress.site.scene import PackedScene
from zztpp.fortress.site.thoughts import THOUGHTS
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.records import (
    BIOMES,
    FIELDS,
    HIGHEST,
    NOWHERE,
    SEA_LEVEL,
    SIZES,
    STORED,
    Field,
    Land,
    Water,
)

from .checks.table import CHECKS, StoredSite, require, require_in, require_known

import_every_module(f"{__package__}.checks")

MOMENTS = range(10**12)
SEEDS = range(1 << 32)
ID_LIMIT = 1 << 30
"""The kernels hold ids in 32 bits."""


def check_world(world: World) -> None:
    raws = world.raws
    require(world.now in MOMENTS, "its date is impossible")
    for language in raws.languages:
        words = world.lexicons.get(language, {})
        require(words.keys() >= set(raws.meanings), f"the language {language!r:.40} lacks some words")
    _check_land(world.land)
    wild_species = (name for region in world.land.regions for name in region.populations)
    require_known("a species", {*raws.plants, *raws.creatures}, wild_species)
    check_names(world, world.names())
    history = world.history
    require_known("a square", range(world.land.size**2), (site.square for site in history.sites))
    require_known("a race", raws.creatures, (group.race for group in history.groups))
    require_known("a race", raws.creatures, (figure.race for figure in history.figures))
    _check_history(history)


def check_names(world: World, names: Iterable[Name | None]) -> None:
    for name in filter(None, names):
        require_known("a word", world.lexicons.get(name.language, ()), [*name.meanings, name.given or None])
        require(name.meanings, "a name is empty")


def _check_land(land: Land) -> None:
    require(land.size in SIZES, f"a world cannot be {land.size} squares wide")
    require(land.detail_seed in SEEDS, "the seed of its land is out of range")
    squares = range(land.size**2)
    for field in FIELDS:
        stored_bytes = len(land.fields.get(field, b""))
        require(stored_bytes == len(squares) * STORED.itemsize, f"its {field} field is the wrong size")
    allowed_values: dict[Field, range] = {
        "biome": range(len(BIOMES)),
        "region": range(len(land.regions)),
        "river": range(NOWHERE, len(land.rivers)),
        "downstream": range(NOWHERE, len(squares)),
        "elevation": range(HIGHEST + 1),
        "water": range(len(Water)),
    }
    for field, allowed in allowed_values.items():
        values = land[field]
        in_range = allowed.start <= values.min() and values.max() < allowed.stop
        require(in_range, f"its {field} field has a value that is out of range")
    elevation = land["elevation"]
    for edge in (elevation[0], elevation[-1], elevation[:, 0], elevation[:, -1]):
        require(edge.max() < SEA_LEVEL, "it has land on the edge of the world map")
    require_known("a square", squares, (square for river in land.rivers for square in river.squares))
    require_known("a square", squares, (square for tunnel in land.tunnels for square in tunnel.squares))


def _check_history(history: History) -> None:
    groups, sites, figures = history.groups, history.sites, history.figures
    treasures, events = history.treasures, history.events
    tables: tuple[Sequence[Any], ...] = (groups, sites, figures, treasures, events)
    for records in tables:
        in_order = all(record.id == index for index, record in enumerate(records))
        require(in_order, "the records of its history are out of order")
    for group in groups:
        require_in("a people", groups, [*group.wars, *group.pacts])
        require_in("a figure", figures, [group.ruler])
        require_in("an event", events, group.wars.values())
    for site in sites:
        require_in("a people", groups, [site.owner])
        require_in("a figure", figures, site.skulls)
        require_in("an event", events, [site.ruined, site.last_harm])
    for figure in figures:
        require_in("a people", groups, [figure.group])
        require_in("a site", sites, [figure.home])
        family = [figure.spouse, *figure.parents, *figure.children]
        require_in("a figure", figures, [*family, *figure.kills, *figure.grudges])
        require_in("an event", events, [figure.death, *figure.grudges.values()])
    for treasure in treasures:
        require_in("a site", sites, [treasure.site])
        require_in("a figure", figures, [treasure.maker])
    for event in events:
        require_in("a people", groups, [event.group, event.other_group])
        require_in("a site", sites, [event.site])
        require_in("a figure", figures, [event.actor, event.other])
        require_in("a treasure", treasures, [event.treasure])
        require(event.cause is None or 0 <= event.cause < event.id, "an event comes before its cause")


def check_items(world: World, items: Sequence[Item]) -> None:
    require_known("a kind of item", world.raws.items, (item.kind for item in items))
    require_known("a material", world.raws.all_materials, (item.material for item in items))
    require_in("a treasure", world.history.treasures, (item.treasure for item in items))
    check_names(world, (name for item in items for name in (item.name, item.maker)))


def check_creatures(world: World, creatures: Sequence[Creature]) -> None:
    for creature in creatures:
        require_known("a species", world.raws.creatures, [creature.species])
        require_in("a figure", world.history.figures, [creature.figure])
        require_in("a site", world.history.sites, [creature.home])
        require_known("a tactic", TACTICS, filter(None, [creature.tactic]))
        check_names(world, [creature.name])
        require(creature.parts, "a creature has no body")
        for index, part in enumerate(creature.parts):
            require(-1 <= part.on < index, "a part of a body is not attached to an earlier part")
            require(part.size > 0, "a part of a body has no size")
        if creature.settler:
            thoughts = (thought.kind for thought in creature.settler.thoughts)
            require_known("a kind of thought", THOUGHTS, thoughts)


def check_scene(
    world: World, scene: PackedScene, colony: Colony | None = None, jobs: Sequence[Job] = ()
) -> None:
    """Check a map and all that is on it, with the colony and its jobs if it is a fortress in play."""
    _check_map(world, scene, _cells_used(scene, colony, jobs))
    ids = [thing.id for things in (scene.creatures, scene.buildings, scene.items, jobs) for thing in things]
    require(len(set(ids)) == len(ids), "two things have the same id")
    require(all(0 < number <= scene.last_id < ID_LIMIT for number in ids), "an id is out of range")
    check_items(world, scene.items)
    check_people(world, scene)
    _check_buildings(world, scene.buildings)
    item_ids = {item.id for item in scene.items}
    for creature in scene.creatures:
        require_known("an item", item_ids, creature.carried)
        is_dwarf = creature.settler is not None
        require(
            is_dwarf == (creature.side == "colony"), "a creature's side does not match its record as a dwarf"
        )
        require(colony or not is_dwarf, "a map with no fortress has one of the player's dwarves on it")
    subject_ids = {thing.id for thing in (*scene.creatures, *scene.buildings)}
    for job in jobs:
        require_known("an item", item_ids, job.items)
        require_known("a creature or building", subject_ids, job.subjects())
    require_known("a recipe", world.raws.recipes, (job.recipe for job in jobs if isinstance(job, Craft)))
    if colony:
        require_known("a recipe", world.raws.recipes, (order.recipe for order in colony.orders))
        _check_rooms(world, scene, colony)
        if battle := colony.telling.battle:
            fighters = [*battle.wounded, *battle.wounds_dealt, *(one.person for one in battle.fallen)]
            require_known("a person", {person.id for person in scene.people}, fighters)
        _check_minds(world, scene, colony, jobs)
        _check_society(world, scene, colony.society, jobs)
        _check_petitions(world, scene, colony)
    check_names(world, (finish.artist for finish in scene.finishes.values()))
    stored = StoredSite(world, scene, colony, jobs)
    _check_map(world, scene, [cell for check in CHECKS for cell in check(stored) or ()])


def _check_minds(world: World, scene: PackedScene, colony: Colony, jobs: Sequence[Job]) -> None:
    minds, history, raws = colony.minds, world.history, world.raws
    people = {person.id for person in scene.people}
    by_dwarf = {creature.id: creature.settler.mind for creature in scene.creatures if creature.settler}
    for number, mind in by_dwarf.items():
        require_known("a person", people, mind.struck)
        require(mind.is_in_strange_mood == (number in minds.moods), "a strange mood does not match its dwarf")
    require_known("a strange mood", minds.moods, (job.worker for job in jobs if isinstance(job, AtClaim)))
    for mood in minds.moods.values():
        require_known("a recipe", raws.recipes, [mood.recipe])
        require(mood.demands, "a strange mood has no demands")
        require_known("a kind of item", raws.items, (demand.rpartition(" ")[2] for demand in mood.demands))
    require_known("a person", people, (artifact.maker for artifact in minds.artifacts))
    require_in("a figure", history.figures, (artifact.thief for artifact in minds.artifacts))
    require_in("a treasure", history.treasures, (artifact.treasure for artifact in minds.artifacts))
    require_in("a treasure", history.treasures, (visit.treasure for visit in minds.visits))


def _check_rooms(world: World, scene: PackedScene, colony: Colony) -> None:
    people, rooms = {person.id for person in scene.people}, colony.rooms
    cells = [cell for room in rooms for cell in room.cells]
    require_known("a kind of room", world.raws.rooms, (room.kind for room in rooms))
    require_known("a person", people, [*(room.owner or None for room in rooms), *colony.sentences])
    require(all(room.cells for room in rooms), "a room has no tiles")
    require(len(set(cells)) == len(cells), "two rooms overlap")
    require(len({room.id for room in rooms}) == len(rooms), "two rooms have the same id")


def _check_society(world: World, scene: PackedScene, society: Society, jobs: Sequence[Job]) -> None:
    people = {person.id for person in scene.people}
    dwarves = {creature.id for creature in scene.creatures if creature.settler}
    relations = (tie.relation or None for person in scene.people for tie in person.ties.values())
    require_known("a relation", RELATIONS, relations)
    require_known("a person", people, society.people())
    require_known("a dwarf", dwarves, (job.partner for job in jobs if isinstance(job, Visit)))
    require_in("a figure", world.history.figures, (pursuit.pursuer for pursuit in society.pursuits))
    require(all(side for feud in society.feuds for side in feud.sides), "a feud has nobody on one side")
    check_items(world, [theft.item for theft in society.thefts])


def _check_petitions(world: World, scene: PackedScene, colony: Colony) -> None:
    petitions, government, history = colony.petitions, colony.government, world.history
    people, here = {person.id for person in scene.people}, {creature.id for creature in scene.creatures}
    cases = [*petitions.waiting, *(pending.petition for pending in petitions.pending)]
    require_known(
        "a kind of petition", PETITIONS, [*(case.kind for case in cases), *petitions.standing_answers]
    )
    require_known("a kind of petition", world.raws.petitions, (case.kind for case in cases))
    require_known("a consequence", SEQUELS, (pending.sequel for pending in petitions.pending))
    for kind, word in petitions.standing_answers.items():
        require_known("an answer", PETITIONS[kind].choices, [word])
    for case in cases:
        require_known("a person", people, case.people)
        require_in("a site", history.sites, [case.site, case.enemy])
        require_in("a figure", history.figures, [case.figure])
        require(len(case.people) >= PETITIONS[case.kind].fewest_people, "a petition lacks its people")
    check_creatures(world, petitions.abroad)
    require_known("a person", people - here, (dwarf.id for dwarf in petitions.abroad))
    require(all(dwarf.settler and not dwarf.carried for dwarf in petitions.abroad), "a traveller is no dwarf")
    require_known("a person", people, [government.mayor or None, *government.candidates])
    require_known("a demand", DEMANDS, [government.demand.kind] if government.demand else [])


def check_people(world: World, scene: PackedScene) -> None:
    """Check all that the telling of lives relies on. It needs no map."""
    require_in("a site", world.history.sites, [scene.site])
    check_creatures(world, scene.creatures)
    ids = {person.id for person in scene.people}
    require_known("a person", ids, (creature.id for creature in scene.creatures if creature.settler))
    _check_story(world, scene.people, scene.log)


def check_old_stories(world: World, scores: Iterable[Score]) -> None:
    """Check what is kept of the fortresses whose ruins have been reclaimed."""
    for score in scores:
        _check_story(world, score.people, score.log or Log())


def _check_story(world: World, people: Sequence[Person], log: Log) -> None:
    ids, numbers = {person.id for person in people}, [0, *(entry.id for entry in log.entries)]
    require_known("a person", ids, (other for person in people for other in person.ties))
    require_in("a figure", world.history.figures, (person.figure for person in people))
    for person in people:
        _check_character(world, person)
    check_names(world, (person.name for person in people))
    require(all(a < b for a, b in pairwise([*numbers, log.last_id + 1])), "its log is out of order")
    for entry in log.entries:
        require(not isinstance(entry.cause, int) or entry.cause < entry.id, "an event comes before its cause")
        # Entries from before events had weights may name any creature.
        require_known("a person", ids, entry.who if entry.weight or entry.together else ())
    require_known("a person", ids, (month.writer or None for month in log.months))
    require(
        all(0 <= figure < MOMENTS.stop for m in log.months for figure in (m.population, m.wealth)),
        "a month's figures are impossible",
    )


def _check_character(world: World, person: Person) -> None:
    raws, history, past = world.raws, world.history, person.past or Past()
    changes = (trait or None for outcome in person.outcomes for trait in (outcome.gained, outcome.lost))
    wishes = [*filter(None, [person.wish]), *(outcome.wish for outcome in person.outcomes)]
    require_known("a trait", raws.traits, [*person.traits, *changes, *(w.trait or None for w in wishes)])
    require_known("a wish", raws.wishes, (wish.kind for wish in wishes))
    require_known("a feature", raws.looks, person.looks)
    require_in("a site", history.sites, [past.birthplace, past.home])
    require_in("an event", history.events, (memory.event for memory in past.memories))
    require_known("a kind of memory", MEMORIES, (memory.kind for memory in past.memories))
    require(not nickname_fault(person.nickname), "a nickname cannot be shown")


def _cells_used(scene: PackedScene, colony: Colony | None, jobs: Sequence[Job]) -> Iterator[int]:
    """Yield every cell that the records name. Where 0 is allowed, it means no cell and is left out."""
    yield scene.entrance
    for creature in scene.creatures:
        yield from (creature.cell, *creature.path)
        yield from filter(None, (creature.goal, creature.post))
    for building in scene.buildings:
        yield from (building.cell, *building.cells)
    yield from filter(None, (item.cell for item in scene.items))
    for job in jobs:
        yield from filter(None, (job.cell, job.spot))
    yield from scene.finishes
    yield from filter(None, (entry.cell for entry in scene.log.entries))
    if colony:
        yield colony.meeting
        yield from filter(None, (mood.place for mood in colony.minds.moods.values()))
        yield from (cell for room in colony.rooms for cell in room.cells)
        yield from filter(None, (couple.venue for couple in colony.society.couples))
        yield from filter(None, (colony.post, *(record.goal for record in colony.stranded.values())))


def _check_map(world: World, scene: PackedScene, cells: Iterable[int]) -> None:
    """The compiled kernels trust the cells that they are given, so every one must be on the map."""
    ground, plot = scene.ground, scene.plot
    fits_in_square = plot.x + plot.width <= BLOCKS and plot.y + plot.height <= BLOCKS
    require(0 <= plot.square < world.land.size**2 and fits_in_square, "a site lies outside the world")
    plot_size = (plot.width * BLOCK, plot.height * BLOCK)
    require((ground.width, ground.height) == plot_size, "a map is not the size of its site")
    for cell in cells:
        column, y = divmod(cell, ground.height + 2)  # A cell's number counts the rim on both sides.
        z, x = divmod(column, ground.width + 2)
        on_map = 0 < x <= ground.width and 0 < y <= ground.height and 0 < z <= ground.depth
        require(on_map, "something is off the map")


def _check_buildings(world: World, buildings: Sequence[Building]) -> None:
    kinds = {*world.raws.buildings, *(kind.name for kind in BUILDINGS if kind.is_natural)}
    require_known("a kind of building", kinds, (building.kind for building in buildings))
    check_items(world, [piece for building in buildings for piece in building.pieces])


def check_legacy(world: World, legacy: Legacy) -> None:
    for site, ruin in legacy.ruins.items():
        require(ruin.site == site, "a ruin is stored under the wrong site")
        check_scene(world, ruin)
    check_items(world, [item for items in legacy.caches.values() for item in items])
    check_names(world, (score.name for score in legacy.scores))
    check_old_stories(world, legacy.scores)
    for score in legacy.scores:
        if score.is_fortress:
            require_in("a site", world.history.sites, [score.subject])
        else:
            require_in("a figure", world.history.figures, [score.subject])
