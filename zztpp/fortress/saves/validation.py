"""Checking that the records of a stored world agree with each other.

A checksum catches a file that was damaged by accident. These checks catch one that was made wrong, such as
one that refers to a figure that it does not hold. Each raises `Refused`, saying what is wrong.
This module has the world and what every site holds. Each part checks its own records in `checks/`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.jobs.crafting import Craft
from zztpp.fortress.colony.people.memories import MEMORIES
from zztpp.fortress.colony.people.nicknames import nickname_fault
from zztpp.fortress.colony.records import Colony
from zztpp.fortress.discovery import import_every_module
from zztpp.fortress.history.records import History
from zztpp.fortress.legacy import Legacy, Score
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.log import Log
from zztpp.fortress.site.map.landscape import BLOCK, BLOCKS
from zztpp.fortress.site.people import Past, Person
from zztpp.fortress.site.scene import PackedScene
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
from .things import check_creatures, check_items, check_names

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
        if battle := colony.telling.battle:
            fighters = [*battle.wounded, *battle.wounds_dealt, *(one.person for one in battle.fallen)]
            require_known("a person", {person.id for person in scene.people}, fighters)
    check_names(world, (finish.artist for finish in scene.finishes.values()))
    stored = StoredSite(world, scene, colony, jobs)
    _check_map(world, scene, [cell for check in CHECKS for cell in check(stored) or ()])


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
        yield from filter(None, (record.goal for record in colony.stranded.values()))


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
