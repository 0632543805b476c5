"""The buildings of a site, planned and built, by id, by cell and by kind."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.entities import Building, Thing
from zztpp.fortress.site.map.ground import Ground
from zztpp.tiles import Roster

from .ids import Ids


class Buildings(dict[int, Building]):
    """Every building, by id. Read it as a dict, and change it only through its methods."""

    def __init__(self, ground: Ground, ids: Ids, stats: Roster[Thing]) -> None:
        super().__init__()
        self._ground, self._ids, self._stats = ground, ids, stats
        self._by_kind: dict[str, dict[int, Building]] = defaultdict(dict)
        self._by_name: dict[str, dict[int, Building]] = defaultdict(dict)
        self.at: dict[int, Building] = {}
        """The building that covers each cell that has one."""

    def restore(self, buildings: Iterable[Building]) -> None:
        """Take in stored buildings. The scene gives machines back their places in the stat list."""
        for building in buildings:
            self[building.id] = self._by_kind[building.kind][building.id] = building
            self.at |= dict.fromkeys(building.cells, building)
            if building.name:
                self._by_name[building.name.lower()][building.id] = building

    def plan(self, kind: str, cell: int, cells: list[int]) -> Building:
        """Claim these cells for a building. `cell` is the one at which it is worked."""
        x, y, z = self._ground.place_of(cell)
        building = Building(id=self._ids.new(), cell=cell, x=x, y=y, z=z, kind=kind, cells=cells)
        self.restore([building])
        return building

    def complete(self, building: Building) -> Building:
        """Mark it as built. One whose kind has a cycle joins the stats, and begins to take turns."""
        building.built, building.cycle = True, building_kind(self._ground.raws, building.kind).cycle or 0
        if building.cycle:
            self._stats.join(building)
        return building

    def discard(self, building: Building) -> None:
        """Forget a building. Rules call `demolish`, which also tells whatever depends on it."""
        del self[building.id], self._by_kind[building.kind][building.id]
        self._by_name[building.name.lower()].pop(building.id, None)
        for cell in building.cells:
            del self.at[cell]
        if building.cycle:
            self._stats.remove(building.index)

    def rename(self, building: Building, name: str) -> None:
        self._by_name[building.name.lower()].pop(building.id, None)
        building.name = name
        self.restore([building])

    def named(self, name: str) -> list[Building]:
        """List the buildings and plans that have a name, in any case of letters, oldest first."""
        alike = self._by_name.get(name.lower(), {})
        return [alike[number] for number in sorted(alike)]

    def of_kind(self, kind: str) -> list[Building]:
        """List the buildings and the plans of a kind, oldest first."""
        return list(self._by_kind[kind].values())

    def built(self, kind: str) -> list[Building]:
        return [building for building in self._by_kind[kind].values() if building.built]

    def nearest(self, kind: str, start: int) -> Building | None:
        """Find the nearest built one of this kind that can be walked to."""
        cells = {building.id: building.cell for building in self.built(kind)}
        return self.get(self._ground.nearest(start, cells))
