"""A fortress in play: a scene with a colony, its jobs and its stock. The rules are elsewhere."""

from __future__ import annotations

from collections import Counter

from zztpp.fortress.history.records import Event, Site
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.site.scene import PackedScene, Scene
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.overland import Roads

from .job_board import JobBoard
from .records import Colony
from .rooms.records import Rooms
from .stock import Stock


class Fort(Scene):
    def __init__(self, world: World, plot: Plot, ground: Ground, site: int | None, colony: Colony) -> None:
        super().__init__(world, plot, ground, site)
        self.colony = colony
        self.dwarves: dict[int, Creature] = self.creatures.sides["colony"]
        self.jobs = JobBoard(self)
        self.stock = Stock(self, colony)
        self.rooms = Rooms(colony.rooms)
        self.roads: Roads | None = None
        """The ways here from the world's other sites, once they have been asked for."""

    def unpack_things(self, packed: PackedScene) -> None:
        super().unpack_things(packed)
        self.stock.restore()

    @property
    def age(self) -> int:
        """The ticks since the dwarves arrived."""
        return self.world.now - self.world.history.events[self.colony.founding].moment

    @property
    def home(self) -> int:
        """The meeting place; or, while nobody can stand there, where most of the dwarves are."""
        components = self.ground.components
        if components[self.colony.meeting]:
            return self.colony.meeting
        cells = [dwarf.cell for dwarf in self.dwarves.values() if components[dwarf.cell]]
        heads = Counter(components[cell] for cell in cells)
        return max(cells, key=lambda cell: heads[components[cell]], default=self.colony.meeting)

    def records(self) -> list[object]:
        return [*super().records(), self.colony, *self.jobs.values()]

    def own_site(self) -> Site | None:
        return self.site

    def first_event(self) -> Event | None:
        return None if self.site is None else self.world.history.events[self.colony.founding]
