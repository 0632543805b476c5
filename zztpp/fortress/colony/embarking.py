"""Choosing a site, and arriving there."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np

from zztpp.fortress.calendar import YEAR
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Site
from zztpp.fortress.history.site_kinds import FORTRESS
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted
from zztpp.fortress.site import days
from zztpp.fortress.site.creatures import wildlife
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import TURNING_POINT, Log, from_history
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.landscape import BLOCKS, Plot
from zztpp.fortress.site.map.strata import generate_ground
from zztpp.fortress.site.map.terrain import FLOOR, GRASS, OUTSIDE, SHRUB, SOLID, TREE
from zztpp.fortress.site.scene import PackedScene, Scene
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.records import BIOMES, SEA_LEVEL, Water

from .dwarves.population import new_dwarf
from .fort import Fort
from .neighbours import founders_sites
from .records import Colony

FIRST_TRADES: tuple[list[str], ...] = (
    ["mining", "masonry"],
    ["mining", "smelting"],
    ["mining", "mechanics"],
    ["felling", "carpentry"],
    ["farming", "brewing", "cooking"],
    ["farming", "cooking", "brewing", "felling"],
    ["smithing", "smelting", "masonry"],
)
FIRST_HERDS = 3
CLEARING = 16
"""The wagon stops where the ground is level and dry this far around, if it can."""


def obstacle(world: World, plot: Plot, taken: list[Plot]) -> str:
    """Say why a plot cannot be settled, if it cannot."""
    site = world.history.site_at(plot.square)
    if world.land.at("elevation", plot.square) < SEA_LEVEL:
        return "that square is ocean"
    if site and not site.facts.is_played:
        return f"{world.say(site.name)} is in that square"
    if plot.x + plot.width > BLOCKS or plot.y + plot.height > BLOCKS:
        return "a site must lie inside one square"
    return "it overlaps a ruin" if any(plot.overlaps(other) for other in taken) else ""


def good_square(world: World) -> int:
    """Choose a square that is mild, wooded, gentle and watered, and near the founders' own people."""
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
    """Choose the best of a grid of places in the middle of the map."""
    stride = max(ground.width // 24, 2)
    xs, ys = (range(size // 4, 3 * size // 4, stride) for size in (ground.width, ground.height))
    dry = [
        cell
        for cell in (ground.surface(x, y) for x in xs for y in ys)
        if ground.elements[cell] in (FLOOR, GRASS)
        and ground.components[cell]
        and ground.marks[cell] & OUTSIDE
    ]
    if not dry:
        raise Refused("there is no dry ground on that site")
    return max(dry, key=lambda cell: _appeal_to_wagon(ground, cell))


def _appeal_to_wagon(ground: Ground, cell: int) -> float:
    """Firm, level ground all round counts most; then that it can be walked to; then being in the middle."""
    x, y, z = ground.place_of(cell)
    elements = ground.view(ground.elements)
    components = ground.planes.components.reshape(elements.shape)
    around = np.s_[max(x - CLEARING, 0) : x + CLEARING + 1, max(y - CLEARING, 0) : y + CLEARING + 1]
    firm = np.take(SOLID, elements[z - 1][around]).mean()
    level = np.isin(elements[z][around], (FLOOR, GRASS, SHRUB, TREE)).mean()
    walkable = np.mean(components[z][around] == ground.components[cell])
    off_centre = abs(x - ground.width / 2) + abs(y - ground.height / 2)
    return float(1000 * (firm + level / 4) + 50 * walkable - off_centre / 10)


@dataclass
class Embarked(Event):
    topic, weight = "world", TURNING_POINT
    founders: list[Creature]
    site: Site
    home: Site | None
    wagon: int
    its_fall: int | None
    """For a ruin that is reclaimed, the event of history that emptied it."""

    def announcement(self, scene: Scene) -> Announcement:
        say, leader = scene.world.say, self.founders[0]
        who = counted(len(self.founders), leader.species, scene.raws.plural(leader.species))
        whence = f" from {say(self.home.name)}" if self.home else ""
        deed = "found" if self.its_fall is None else "reclaim"
        text = f"{scene.name_of(leader)} has led {who}{whence} to {deed} {say(self.site.name)}."
        return Announcement(text, self.wagon, advice="Strike the earth!")

    def write_legend(self, scene: Scene) -> None:
        scene.scribe.record(
            event_kinds.EMBARK if self.its_fall is None else event_kinds.RECLAIM,
            self.site,
            scene.figure_of(self.founders[0]),
            motive="wealth",
            count=len(self.founders),
            cause=self.its_fall,
        )


def embark(world: World, plot: Plot, ruin: PackedScene | None = None) -> Fort:
    """Found a fortress, or reclaim a ruin. Dwarves set out only at the start of a year."""
    assert world.now % YEAR == 0
    raws = world.raws
    ground = Ground.unpack(raws, ruin.ground) if ruin else generate_ground(world, plot)[0]
    wagon = ruin.entrance if ruin else _wagon_place(ground)
    fort = Fort(world, plot, ground, ruin.site if ruin else None, Colony(len(world.history.events), wagon))
    home = min(
        founders_sites(world), key=lambda site: world.land.distance(site.square, plot.square), default=None
    )
    site: Site = fort.site or fort.scribe.new_site(raws.founders, plot.square, None, FORTRESS)
    its_fall, site.ruined = site.ruined, None
    fort.items.site_id = site.id
    if ruin:
        _move_in(fort, ruin)
    else:
        wildlife.bury_threats(fort)
    site.owner, fort.entrance = home.owner if home else None, wagon
    if not ground.components[wagon]:
        wagon = fort.colony.meeting = _wagon_place(ground)
    trades = islice(cycle(FIRST_TRADES), raws.tuning.settlers)
    founders = [new_dwarf(fort, wagon, list(own_trades)) for own_trades in trades]
    if home:
        home.population = max(home.population - len(founders), 1)
    fort.colony.founding = len(world.history.events)  # It is the event that Embarked is about to write.
    embarked = Embarked(founders, site, home, wagon, its_fall, cause=from_history(fort.colony.founding))
    fort.colony.embarked = post(fort, embarked)
    for founder in founders:
        fort.people[founder.id].arrival = embarked.id
    _unload(fort, wagon)
    days.update_weather(fort)
    for _ in range(FIRST_HERDS):
        wildlife.bring_animals(fort, anywhere=True, harmless=True)
    return fort


def _move_in(fort: Fort, ruin: PackedScene) -> None:
    """Take over a ruin, with its buildings, the goods that were made there, and whoever lives in it."""
    fort.unpack_things(ruin)
    fort.log, fort.people = Log(), {}
    for creature in fort.creatures.values():
        if figure := fort.figure_of(creature):
            figure.away = True
    for item in fort.items.values():
        if item.cell and item.origin is not None:
            fort.stock.acquire(item, "start")
    fort.colony.wealth += sum(building.value(fort.raws) for building in fort.buildings.values())


def _unload(fort: Fort, wagon: int) -> None:
    """Spread the supplies and the dwarves over the tiles round the wagon."""
    spots = [wagon]
    for spot in spots:
        if len(spots) < 9:
            spots += [cell for cell in fort.ground.neighbours(spot) if cell not in spots]
    for index, (supply, count) in enumerate(fort.raws.tuning.supplies.items()):
        material, _, kind = supply.rpartition(" ")
        for _ in range(count):
            item = fort.items.new(kind, material or fort.raws.of_family(fort.raws.items[kind].made_of)[0])
            fort.items.put(
                fort.stock.acquire(item, "start"),
                spots[1 + index % (len(spots) - 1)] if len(spots) > 1 else wagon,
            )
    for index, creature in enumerate(fort.dwarves.values()):
        fort.creatures.move(creature, spots[-1 - index % len(spots)])
