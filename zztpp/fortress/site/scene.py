"""A site in play: its ground, its stores and its log. The rules that act on it are elsewhere."""

from __future__ import annotations

import copy
from collections.abc import Callable

from msgspec import Struct, field, msgpack

from zztpp.fortress.history.records import Event, Figure, Site
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.prose import a
from zztpp.fortress.world import World
from zztpp.tiles import Roster

from .artwork import Finish
from .automatons.records import Automatons
from .entities import QUALITIES, Building, Creature, Item, Side, Thing
from .fire.records import Fires
from .log import Log
from .map.ground import Ground, PackedGround
from .map.landscape import Plot
from .map.survey import SALTY_FROM
from .map.terrain import SOLID
from .people import Person, full_name
from .stores.buildings import Buildings
from .stores.creatures import Creatures
from .stores.ids import Ids
from .stores.items import Items


class PackedScene(Struct):
    """A scene as it is stored, with no indexes."""

    plot: Plot
    site: int | None
    entrance: int
    ground: PackedGround
    creatures: list[Creature]
    buildings: list[Building]
    items: list[Item]
    log: Log
    seed: int
    last_id: int
    people: list[Person] = []
    automatons: Automatons = field(default_factory=Automatons)
    fires: Fires = field(default_factory=Fires)
    finishes: dict[int, Finish] = {}


class Scene:
    intruders: Side = "foe"
    """The side that traps strike."""
    merges_repeats = True
    """Events that would be told alike within a day share one entry of the log."""

    def __init__(self, world: World, plot: Plot, ground: Ground, site: int | None = None) -> None:
        self.world, self.raws, self.plot, self.ground = world, world.raws, plot, ground
        self.dice = world.dice(f"scene {plot}")
        self.scribe = Scribe(world, self.dice)
        self.entrance = 0
        self.salty = world.land.at("salinity", plot.square) >= SALTY_FROM
        self.ids, self.log = Ids(), Log()
        self.onlooker: Callable[[object], None] | None = None
        """It is shown each event that is posted here."""
        self.people: dict[int, Person] = {}
        """By id, everyone who has lived in the fortress here."""
        self.finishes: dict[int, Finish] = {}
        """By cell, each floor and wall that has been smoothed or engraved."""
        self.automatons = Automatons()
        self.fires = Fires()
        self.stats: Roster[Thing] = Roster()
        """The creatures and machines, in the order that they act."""
        self.creatures = Creatures(world, ground, self.ids, self.stats)
        self.buildings = Buildings(ground, self.ids, self.stats)
        self.items = Items(world, ground, self.ids, site)

    def pack(self) -> PackedScene:
        return PackedScene(
            plot=self.plot,
            site=self.site_id,
            entrance=self.entrance,
            ground=self.ground.pack(),
            creatures=list(self.creatures.values()),
            buildings=list(self.buildings.values()),
            items=list(self.items.values()),
            log=self.log,
            seed=self.dice.seed,
            last_id=self.ids.last,
            people=list(self.people.values()),
            automatons=self.automatons,
            fires=self.fires,
            finishes=self.finishes,
        )

    def unpack_things(self, packed: PackedScene) -> None:
        """Take in copies of all that a stored scene holds, apart from its ground."""
        # Encoding and decoding copies them many times faster than `copy.deepcopy`.
        encoded = msgpack.encode((packed.creatures, packed.buildings, packed.items, packed.people))
        creatures, buildings, items, people = msgpack.decode(
            encoded, type=tuple[list[Creature], list[Building], list[Item], list[Person]]
        )
        self.dice.seed, self.ids.last, self.entrance = packed.seed, packed.last_id, packed.entrance
        self.log = packed.log.copy()
        self.people = {person.id: person for person in people}
        self.automatons = copy.deepcopy(packed.automatons)
        self.fires = copy.deepcopy(packed.fires)
        self.finishes = dict(packed.finishes)
        self.creatures.restore(creatures)
        self.buildings.restore(buildings)
        self.items.restore(items)
        stats: list[Thing] = [*creatures, *(building for building in buildings if building.cycle)]
        for stat in sorted(stats, key=lambda stat: stat.index):
            self.stats.join(stat)

    @property
    def site_id(self) -> int | None:
        return self.items.site_id

    @property
    def site(self) -> Site | None:
        """The place in history that this is. The wilds and the sandbox have none."""
        return None if self.site_id is None else self.world.history.sites[self.site_id]

    def first_event(self) -> Event | None:
        """Return the event of history that the deaths here follow from."""
        return None

    def own_site(self) -> Site | None:
        """Return the site whose fall is for the game to declare, and not for history."""
        return None

    def records(self) -> list[object]:
        """List the stored records that may cite events of the log."""
        return [
            self.automatons,
            self.fires,
            *self.people.values(),
            *(item for item in self.items.values() if item.making or item.images),
            *self.creatures.values(),
            *(building.state for building in self.buildings.values()),
        ]

    def figure_of(self, creature: Creature) -> Figure | None:
        return None if creature.figure is None else self.world.history.figures[creature.figure]

    def name_of(self, someone: Creature | Person) -> str:
        if person := self.people.get(someone.id):
            return full_name(self.world, person)
        if someone.name:
            return self.world.say(someone.name)
        return f"the {someone.species if isinstance(someone, Creature) else self.raws.founders}"

    def describe(self, item: Item) -> str:
        if item.label:
            return item.label
        plain = f"{QUALITIES[item.quality]} {item.product}".strip()
        return f"{self.world.say(item.name)}, {a(plain)}" if item.name else plain

    def artwork_at(self, cell: int) -> Finish | None:
        """Return the picture on a cell, with its quality and artist: a building's, or else an engraving."""
        building = self.buildings.at.get(cell)
        for piece in building.pieces if building else ():
            if piece.images:
                return Finish(piece.images[0], piece.quality, piece.maker)
        finish = self.finishes.get(cell)
        return finish if finish and finish.image else None

    def reshape(self, cell: int, element: int, material: str = "") -> None:
        """Change a tile. What it opens up is revealed, and what lay on it falls or is pushed aside."""
        self.ground.set(cell, element, material)
        self.finishes.pop(cell, None)
        if not SOLID[element]:
            self.ground.reveal(cell)
        for there in (cell, cell + self.ground.up):
            for item in list(self.items.lying.get(there, ())):
                self.items.put(item, there)
