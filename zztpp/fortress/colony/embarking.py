"""Choosing a site, and arriving there."""

from __future__ import annotations

import numpy as np

from zztpp.fortress.calendar import YEAR
from zztpp.fortress.content.raws import Labour
from zztpp.fortress.history.records import FORTRESS, Site
from zztpp.fortress.problems import Refused
from zztpp.fortress.site import ticking
from zztpp.fortress.site.creatures import wildlife
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.landscape import BLOCKS, Plot
from zztpp.fortress.site.map.strata import generate_ground
from zztpp.fortress.site.map.terrain import FLOOR, GRASS, OUTSIDE, SHRUB, SOLID, TREE
from zztpp.fortress.site.scene import PackedScene
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.records import BIOMES, SEA_LEVEL, Water

from .arrivals import new_settler
from .fort import Fort
from .records import Colony

FIRST_TRADES: tuple[list[Labour], ...] = (
    ["mining", "masonry"],
    ["mining", "smelting"],
    ["mining", "mechanics"],
    ["felling", "carpentry"],
    ["farming", "brewing", "cooking"],
    ["farming", "cooking", "brewing", "felling"],
    ["smithing", "smelting", "masonry"],
)
CLEARING = 16
"""The wagon stops where the ground is level and dry this far around, if it can."""


def obstacle(world: World, plot: Plot, taken: list[Plot]) -> str:
    site = world.history.site_at(plot.square)
    if world.land.at("elevation", plot.square) < SEA_LEVEL:
        return "that square is ocean"
    if site and site.kind != FORTRESS:
        return f"{world.say(site.name)} is in that square"
    if plot.x + plot.width > BLOCKS or plot.y + plot.height > BLOCKS:
        return "a site must lie inside one square"
    return "it overlaps a ruin" if any(plot.overlaps(other) for other in taken) else ""


def good_square(world: World) -> int:
    """Mild, wooded, gentle and watered, and not far from the founders' own people."""
    land, history = world.land, world.history
    y, x = np.indices((land.size, land.size))
    kin = [
        land.xy(s.square)
        for s in history.sites
        if s.owner is not None and history.groups[s.owner].race == world.raws.founders
    ]
    far = np.min([abs(x - u) + abs(y - v) for u, v in kin], axis=0) if kin else 0
    appeal = (
        30 * np.isin(land["biome"], [BIOMES.index(biome) for biome in ("forest", "grassland", "hills")])
        + 25 * np.isin(land["water"], (Water.BROOK, Water.RIVER))
        + np.minimum(land["vegetation"], 60) / 2
        - 2 * abs(land["temperature"] - 14)
        - np.maximum(land["savagery"] - 40, 0) / 2
        + np.minimum(land["alignment"] + 40, 0)
        - land["salinity"]
        - far
        - 50 * (land["water"] == Water.LAKE)
        - 1000 * (land["elevation"] < SEA_LEVEL)
    )
    appeal.flat[[site.square for site in history.sites]] = -2000
    return int(appeal.argmax())


def _wagon_place(ground: Ground) -> int:
    elements, marks = ground.view(ground.elements), ground.view(ground.marks)
    components = ground.planes.components.reshape(elements.shape)
    best, best_score = 0, -np.inf
    stride = max(ground.width // 24, 2)
    for x in range(ground.width // 4, 3 * ground.width // 4, stride):
        for y in range(ground.height // 4, 3 * ground.height // 4, stride):
            cell = ground.surface(x, y)
            z = cell // ground.up
            if (
                ground.elements[cell] in (FLOOR, GRASS)
                and ground.components[cell]
                and marks[z, x, y] & OUTSIDE
            ):
                around = np.s_[
                    max(x - CLEARING, 0) : x + CLEARING + 1, max(y - CLEARING, 0) : y + CLEARING + 1
                ]
                firm = (
                    np.take(SOLID, elements[z - 1][around]).mean()
                    + np.isin(elements[z][around], (FLOOR, GRASS, SHRUB, TREE)).mean() / 4
                )
                reach = np.mean(components[z][around] == ground.components[cell])
                score = (
                    1000 * firm + 50 * reach - (abs(x - ground.width / 2) + abs(y - ground.height / 2)) / 10
                )
                best, best_score = (cell, score) if score > best_score else (best, best_score)
    if not best:
        raise Refused("there is no dry ground on that site")
    return best


def embark(world: World, plot: Plot, ruin: PackedScene | None = None) -> Fort:
    """Settlers set out in spring, so the caller lets history run until then."""
    assert world.now % YEAR == 0
    history, raws = world.history, world.raws
    ground = Ground.unpack(raws, ruin.ground) if ruin else generate_ground(world, plot)[0]
    wagon = ruin.entrance if ruin else _wagon_place(ground)
    fort = Fort(world, plot, ground, ruin.site if ruin else None, Colony(len(history.events), wagon))
    homes = [
        s
        for s in history.sites
        if s.owner is not None and s.kind != FORTRESS and history.groups[s.owner].race == raws.founders
    ]
    home = min(homes, key=lambda site: world.land.distance(site.square, plot.square), default=None)
    site: Site = fort.site or fort.scribe.new_site(raws.founders, plot.square, None, FORTRESS)
    cause, site.ruined, fort.site_id = site.ruined, None, site.id
    if ruin:
        _move_in(fort, ruin)
    else:
        wildlife.bury_threats(fort)
    site.owner, fort.entrance = home.owner if home else None, wagon
    if not ground.components[wagon]:
        wagon = fort.colony.meeting = _wagon_place(ground)
    settlers = [
        new_settler(fort, wagon, list(FIRST_TRADES[n % len(FIRST_TRADES)]))
        for n in range(raws.tuning.settlers)
    ]
    if home:
        home.population = max(home.population - len(settlers), 1)
    founding = fort.scribe.record(
        "reclaim" if ruin else "embark",
        site,
        fort.figure_of(settlers[0]),
        motive="wealth",
        count=len(settlers),
        cause=cause,
    )
    fort.colony.founding = founding.id
    _unload(fort, wagon)
    ticking.weather(fort)
    for _ in range(3):
        wildlife.bring_animals(fort, anywhere=True, harmless=True)
    fort.report(
        f"{len(settlers)} {raws.plural(raws.founders)} have "
        f"come to {world.say(site.name)}. Strike the earth!",
        wagon,
    )
    return fort


def _move_in(fort: Fort, ruin: PackedScene) -> None:
    fort.unpack_things(ruin)
    fort.reports = []
    for creature in fort.creatures.values():
        if figure := fort.figure_of(creature):
            figure.away = True
    for item in fort.items.values():
        if item.cell and item.origin is not None:
            fort.acquire(item, "start")
    fort.colony.wealth += sum(
        piece.value(fort.raws) for building in fort.buildings.values() for piece in building.pieces
    )


def _unload(fort: Fort, wagon: int) -> None:
    spots = [wagon]
    for spot in spots:
        if len(spots) < 9:
            spots += [cell for cell in fort.ground.neighbours(spot) if cell not in spots]
    for index, (supply, count) in enumerate(fort.raws.tuning.supplies.items()):
        material, _, kind = supply.rpartition(" ")
        for _ in range(count):
            item = fort.new_item(kind, material or fort.raws.of_family(fort.raws.items[kind].made_of)[0])
            fort.put(
                fort.acquire(item, "start"), spots[1 + index % (len(spots) - 1)] if len(spots) > 1 else wagon
            )
    for index, creature in enumerate(fort.settlers.values()):
        fort.move(creature, spots[-1 - index % len(spots)])
