"""A checksum catches accidents. This catches a file that was made wrong: links that lead nowhere."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.jobs.crafting import Craft
from zztpp.fortress.colony.records import Colony
from zztpp.fortress.language import Name
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.buildings.behaviours import rule_of, switched
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.buildings.levers import Lever
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.map.landscape import BLOCK, BLOCKS
from zztpp.fortress.site.scene import PackedScene
from zztpp.fortress.site.thoughts import THOUGHTS
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.records import BIOMES, FIELDS, NOWHERE, SEA_LEVEL, SIZES, STORED

LATEST = 10**12


def need(holds: object, what: str) -> None:
    if not holds:
        raise Refused(f"damaged: {what}")


def _among(known: Collection[object], links: Iterable[object], what: str) -> None:
    need(all(link is None or link in known for link in links), f"a link to {what} leads nowhere")


def _ids(records: Sequence[object]) -> range:
    return range(len(records))


def _in_order(records: Sequence[Any]) -> bool:
    return all(record.id == index for index, record in enumerate(records))


def check_names(world: World, names: Iterable[Name | None]) -> None:
    for name in filter(None, names):
        _among(world.lexicons.get(name.language, ()), [*name.meanings, name.given or None], "a word")
        need(name.meanings, "a name is empty")


def check_world(world: World) -> None:
    land, history, raws = world.land, world.history, world.raws
    need(
        land.size in SIZES and 0 <= world.now < LATEST and 0 <= land.detail_seed < 1 << 32,
        "its size or date is impossible",
    )
    need(
        all(len(land.fields.get(field, b"")) == land.size**2 * STORED.itemsize for field in FIELDS),
        "a field is the wrong size",
    )
    need(
        all(set(world.lexicons.get(language, ())) >= set(raws.meanings) for language in raws.languages),
        "a language lacks words",
    )
    squares = range(land.size**2)
    for field, least, count in (
        ("biome", 0, len(BIOMES)),
        ("region", 0, len(land.regions)),
        ("river", NOWHERE, len(land.rivers)),
        ("downstream", NOWHERE, len(squares)),
        ("elevation", 0, 401),
        ("water", 0, 4),
    ):
        values = land[field]  # type: ignore[index]
        need(least <= values.min() and values.max() < count, f"its {field} is out of range")
    height = land["elevation"]
    need(
        max(edge.max() for edge in (height[0], height[-1], height[:, 0], height[:, -1])) < SEA_LEVEL,
        "land runs off the map",
    )
    _among(
        squares,
        [s for river in land.rivers for s in river.squares]
        + [s for way in land.tunnels for s in way.squares]
        + [site.square for site in history.sites],
        "a square",
    )
    _among(
        {*raws.plants, *raws.creatures},
        (name for region in land.regions for name in region.populations),
        "a species",
    )
    check_names(world, world.names())
    groups, sites, figures, treasures, events = lists = (
        history.groups,
        history.sites,
        history.figures,
        history.treasures,
        history.events,
    )
    need(
        all(_in_order(records) for records in lists),
        "its history is out of order",
    )
    _among(raws.creatures, [*(g.race for g in groups), *(f.race for f in figures)], "a race")
    _among(
        _ids(groups),
        [
            *(n for g in groups for n in (*g.wars, *g.pacts)),
            *(s.owner for s in sites),
            *(f.group for f in figures),
            *(n for e in events for n in (e.group, e.other_group)),
        ],
        "a people",
    )
    _among(
        _ids(sites),
        [*(f.home for f in figures), *(t.site for t in treasures), *(e.site for e in events)],
        "a site",
    )
    related = (n for f in figures for n in (f.spouse, *f.parents, *f.children, *f.kills, *f.grudges))
    _among(
        _ids(figures),
        [
            *related,
            *(g.ruler for g in groups),
            *(n for s in sites for n in s.skulls),
            *(t.maker for t in treasures),
            *(n for e in events for n in (e.actor, e.other)),
        ],
        "a figure",
    )
    _among(_ids(treasures), (event.treasure for event in events), "a treasure")
    _among(
        _ids(events),
        [
            *(n for g in groups for n in g.wars.values()),
            *(n for s in sites for n in (s.ruined, s.last_harm)),
            *(n for f in figures for n in (f.death, *f.grudges.values())),
        ],
        "an event",
    )
    need(
        all(event.cause is None or 0 <= event.cause < event.id for event in events),
        "an event comes before its cause",
    )


def check_items(world: World, items: Sequence[Item]) -> None:
    _among(world.raws.items, (item.kind for item in items), "a kind of item")
    _among(world.raws.all_materials, (item.material for item in items), "a material")
    _among(_ids(world.history.treasures), (item.treasure for item in items), "a treasure")
    check_names(world, (name for item in items for name in (item.name, item.maker)))


def check_creatures(world: World, creatures: Sequence[Creature]) -> None:
    _among(world.raws.creatures, (creature.species for creature in creatures), "a species")
    _among(_ids(world.history.figures), (creature.figure for creature in creatures), "a figure")
    _among(_ids(world.history.sites), (creature.home for creature in creatures), "a site")
    check_names(world, (creature.name for creature in creatures))
    need(
        all(
            c.parts and all(-1 <= part.on < n and part.size > 0 for n, part in enumerate(c.parts))
            for c in creatures
        ),
        "a body is not a tree",
    )


def check_scene(
    world: World, scene: PackedScene, colony: Colony | None = None, jobs: Sequence[Job] = ()
) -> None:
    """The compiled kernels trust the cells that they are given, so every one must be on the map."""
    ground, plot, creatures, buildings = scene.ground, scene.plot, scene.creatures, scene.buildings
    need(
        0 <= plot.square < world.land.size**2 and max(plot.x + plot.width, plot.y + plot.height) <= BLOCKS,
        "a site is off the world",
    )
    need(
        (ground.width, ground.height) == (plot.width * BLOCK, plot.height * BLOCK),
        "a map is not the size of its site",
    )
    cells = [
        scene.entrance,
        *(thing.cell for thing in (*creatures, *buildings)),
        *(cell for b in buildings for cell in b.cells),
        *(cell for c in creatures for cell in c.path),
    ]
    optional = [
        *(item.cell for item in scene.items),
        *(n for c in creatures for n in (c.goal, c.post)),
        *(n for job in jobs for n in (job.cell, job.spot)),
        *(record.goal for record in (colony.stranded.values() if colony else ())),
    ]
    for cell in [
        *cells,
        *filter(None, optional),
        *([colony.meeting, colony.post or colony.meeting] if colony else []),
    ]:
        column, y = divmod(cell, ground.height + 2)
        z, x = divmod(column, ground.width + 2)
        need(
            0 < x <= ground.width and 0 < y <= ground.height and 0 < z <= ground.depth,
            "something is off the map",
        )
    ids = [thing.id for things in (creatures, buildings, scene.items, jobs) for thing in things]
    need(
        len(set(ids)) == len(ids) and all(0 < number <= scene.last_id < 1 << 30 for number in ids),
        "two things have one number",
    )
    check_items(world, [*scene.items, *(piece for building in buildings for piece in building.pieces)])
    check_creatures(world, creatures)
    _among(_ids(world.history.sites), [scene.site], "a site")
    _among(
        {*world.raws.buildings, *(kind.name for kind in BUILDINGS if kind.is_natural)},
        (building.kind for building in buildings),
        "a kind of building",
    )
    _among(
        {b.id for b in buildings if rule_of(switched, b.kind)},
        (link for b in buildings if isinstance(b.state, Lever) for link in b.state.links),
        "a gate",
    )
    _among(
        {item.id for item in scene.items},
        [*(n for c in creatures for n in c.carried), *(n for job in jobs for n in job.items)],
        "an item",
    )
    _among(
        {thing.id for thing in (*creatures, *buildings)},
        (n for job in jobs for n in job.subjects()),
        "what a job is about",
    )
    _among(world.raws.recipes, (job.recipe for job in jobs if isinstance(job, Craft)), "a recipe")
    _among(
        THOUGHTS, (t.kind for c in creatures if c.settler for t in c.settler.thoughts), "a kind of thought"
    )
    _among(world.raws.recipes, (order.recipe for order in (colony.orders if colony else ())), "a recipe")
    need(
        all((c.side == "colony") == bool(c.settler) and (colony or not c.settler) for c in creatures),
        "a settler is astray",
    )


def check_legacy(world: World, legacy: Legacy) -> None:
    for site, ruin in legacy.ruins.items():
        need(ruin.site == site, "a ruin is astray")
        check_scene(world, ruin)
    check_items(world, [item for items in legacy.caches.values() for item in items])
    check_names(world, (score.name for score in legacy.scores))
    for score in legacy.scores:
        _among(
            _ids(world.history.sites if score.sort == "fortress" else world.history.figures),
            [score.subject],
            "a game",
        )
