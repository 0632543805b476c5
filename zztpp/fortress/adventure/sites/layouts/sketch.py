"""Drawing a site on a scene, and noting where its dwellers and its hoard belong."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from zztpp.fortress.adventure.sites.records import Landmark
from zztpp.fortress.content.raws import Family
from zztpp.fortress.dice import Dice, seed_of
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.history.records import Event, Site
from zztpp.fortress.site.artwork import Finish, Image
from zztpp.fortress.site.buildings.erection import finish
from zztpp.fortress.site.buildings.signals import switch
from zztpp.fortress.site.entities import Building, Item
from zztpp.fortress.site.map.landscape import BLOCK
from zztpp.fortress.site.map.terrain import FLOOR, FULL, GRASS, OPEN, SHRUB, STAIR, WALL
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.wayside import Traces

MIDDLE = BLOCK // 2
MARGIN = 2
"""So many tiles are left untouched along each edge, for one who walks in from the next block."""
BACK_WAY, ALARM = "Back way", "alarm"
"""The name of a landmark, and that of the plates which wake a site."""


class Spot(NamedTuple):
    x: int
    y: int
    z: int = 0
    """Counted from the surface."""

    def moved(self, dx: int = 0, dy: int = 0, dz: int = 0) -> Spot:
        return Spot(self.x + dx, self.y + dy, self.z + dz)

    def on(self, z: int) -> Spot:
        return self._replace(z=z)


def box(middle: Spot, dx: int, dy: int) -> list[Spot]:
    """Return the rectangle that reaches `dx` tiles east and west of a spot, and `dy` north and south."""
    return [middle.moved(x, y) for x, y in product(range(-dx, dx + 1), range(-dy, dy + 1))]


def oval(middle: Spot, dx: int, dy: int) -> list[Spot]:
    wide, tall = (2 * dx + 1) ** 2, (2 * dy + 1) ** 2
    return [
        spot
        for spot in box(middle, dx, dy)
        if 4 * ((spot.x - middle.x) ** 2 * tall + (spot.y - middle.y) ** 2 * wide) <= wide * tall
    ]


def rim(spots: Iterable[Spot]) -> list[Spot]:
    """Return those spots of an area that touch its outside, even at a corner."""
    area = set(spots)
    return sorted(spot for spot in area if not area.issuperset(box(spot, 1, 1)))


def line(*corners: Spot) -> Iterator[Spot]:
    """Yield a path through some spots. From each to the next it goes east or west first."""
    here = corners[0]
    yield here
    for corner in corners[1:]:
        while here.x != corner.x:
            yield (here := here.moved(dx=1 if corner.x > here.x else -1))
        while here.y != corner.y:
            yield (here := here.moved(dy=1 if corner.y > here.y else -1))


@dataclass
class Plan:
    """Where things belong in a site that has been built. The numbers are cells."""

    hoard: int
    chief: int
    chief_sleeps: bool = False
    riches: str = ""
    """Its entry in the table of hoards, if that is not the kind of the site."""
    prison: int = 0
    outskirts: int = 0
    """Where to come to a town that is in enemy hands, instead of its square."""
    posts: list[int] = field(default_factory=list)
    """Where those who are awake keep watch, the most needed first."""
    beds: list[int] = field(default_factory=list)
    nooks: list[int] = field(default_factory=list)
    """Where odd things lie, away from the hoard."""
    wardens: list[tuple[str, int, str]] = field(default_factory=list)
    """The species, cell and tactic of each guard that history does not count."""
    workplaces: dict[str, list[int]] = field(default_factory=dict)
    """In a town, where those of each trade stand."""
    landmarks: list[Landmark] = field(default_factory=list)
    sight: str = ""
    """What an adventurer makes of it on arriving."""


class Sketch:
    """Builds one site. Its dice give the same rolls at every visit."""

    def __init__(self, scene: Scene, site: Site, traces: Traces, buried: int | None) -> None:
        self.scene, self.site, self.traces, self.raws = scene, site, traces, scene.raws
        self.buried = buried
        """For a tomb, the figure who lies in it."""
        self.dice = Dice(seed_of(scene.world.seed, "plan", site.id))
        self._surface = scene.ground.place_of(scene.entrance)[2]
        self.soil = scene.ground.material(scene.entrance - scene.ground.up)
        self.plan = Plan(hoard=scene.entrance, chief=scene.entrance)

    def cell(self, spot: Spot) -> int:
        return self.scene.ground.cell(spot.x, spot.y, self._surface + spot.z)

    def cells(self, spots: Iterable[Spot]) -> list[int]:
        return [self.cell(spot) for spot in spots]

    def material(self, family: Family) -> str:
        """Return the material of a family that this site is built of."""
        choices = self.raws.of_family(family)
        return choices[seed_of(self.site.id, family) % len(choices)]

    def fill(self, spots: Iterable[Spot], element: int, material: str = "") -> None:
        for spot in spots:
            if min(spot.x, spot.y) > MARGIN and max(spot.x, spot.y) <= BLOCK - MARGIN:
                self.scene.reshape(self.cell(spot), element, material)

    def clear(self, spots: Iterable[Spot]) -> None:
        """Make bare earth of the surface."""
        self.fill(spots, FLOOR, self.soil)

    def fell(self, spots: Iterable[Spot]) -> None:
        """Take away the trees and shrubs, and leave the grass."""
        elements = self.scene.ground.elements
        self.clear(spot for spot in spots if elements[self.cell(spot)] not in (GRASS, FLOOR))

    def room(self, area: list[Spot], material: str, wall: int = WALL, floor: str = "") -> None:
        self.fill(area, FLOOR, floor or material)
        self.fill(rim(area), wall, material)

    def hollow(self, middle: Spot, dx: int, dy: int) -> list[Spot]:
        """Dig a chamber with ragged walls, and return its floor."""
        floor = oval(middle, dx - 1, dy - 1)
        inner = set(floor)
        for spot in oval(middle, dx, dy):
            beside = {spot.moved(1), spot.moved(-1), spot.moved(dy=1), spot.moved(dy=-1)}
            if spot not in inner and beside & inner and self.dice.chance(0.55):
                floor.append(spot)
        self.fill(floor, FLOOR)
        return floor

    def stair(self, spot: Spot, other_z: int) -> None:
        low, high = sorted((spot.z, other_z))
        self.fill((spot.on(z) for z in range(low, high + 1)), STAIR)

    def pool(self, spots: Iterable[Spot], fluid: int = FULL) -> None:
        """Sink water or magma into the floor."""
        for spot in spots:
            self.fill([spot.moved(dz=-1)], FLOOR)
            self.fill([spot], OPEN)
            self.scene.ground.fill(self.cell(spot.moved(dz=-1)), fluid, "sprung")

    def mark(self, name: str, spot: Spot, trade: str = "", is_secret: bool = False) -> None:
        self.plan.landmarks.append(Landmark(name, self.cell(spot), trade, is_secret))

    def approach(self, gate: Spot, name: str) -> None:
        """Have adventurers arrive in the south, on a track that leads to a gate."""
        start = Spot(MIDDLE, BLOCK - 5)
        self.clear([*box(start, 3, 3), *line(start, gate.moved(dy=1))])
        self.scene.entrance = self.cell(start)
        self.mark(name, gate)

    def back_way(self, spot: Spot) -> None:
        """Sink a shaft from the surface to a spot, and hide its mouth in shrubs."""
        self.thicket(spot.on(0))
        self.stair(spot, 0)
        self.mark(BACK_WAY, spot.on(0), is_secret=True)

    def thicket(self, middle: Spot) -> None:
        self.fell(box(middle, 3, 3))
        self.fill(oval(middle, 2, 2), SHRUB, self.material("crop"))

    def build(self, kind: str, spot: Spot, material: str = "", *pieces: str) -> Building | None:
        """Put up a building, unless a mod has no such kind or an adventurer has taken it apart."""
        scene, facts = self.scene, self.raws.buildings.get(kind)
        if not facts or self.cell(spot) in self.traces.broken:
            return None
        cells = self.cells(box(spot, facts.size // 2, facts.size // 2))
        if any(cell in scene.buildings.at for cell in cells):
            return None
        kinds = pieces or [takes.partition("|")[0] for takes in facts.takes]
        parts = [
            Item(scene.ids.new(), name, material or self.material(self.raws.items[name].made_of))
            for name in kinds
            if name in self.raws.items
        ]
        return finish(scene, scene.buildings.plan(kind, self.cell(spot), cells), parts)

    def trap(self, spot: Spot) -> None:
        """Set one of the fortress's traps."""
        kind = self.dice.pick(("trap", "cage trap", "weapon trap"))
        self.build(kind, spot)

    def alarm(self, spot: Spot) -> None:
        if plate := self.build("plate", spot):
            self.scene.buildings.rename(plate, ALARM)

    def locked_door(self, spot: Spot, lever_at: Spot) -> None:
        """Hang a door that a lever elsewhere unlocks. It can also be forced."""
        self.fill([spot], FLOOR)
        door, lever = self.build("door", spot), self.build("lever", lever_at)
        if door and lever:
            lever.state.links, lever.state.reversed = [door.id], True
            lever.state.on = lever.cell in self.traces.thrown
            switch(self.scene, door, not lever.state.on)

    def engrave(self, spots: Iterable[Spot], events: Iterable[Event]) -> None:
        """Carve real events, one on each spot."""
        for spot, event in zip(spots, events, strict=False):
            text = plain(Narrator(self.scene.world).sentence(event))
            self.scene.finishes[self.cell(spot)] = Finish(Image(text), quality=2)

    def warden(self, species: list[str], spot: Spot, tactic: str = "") -> None:
        """Post a guard of the first of some species, if the world has any."""
        if species:
            self.plan.wardens.append((species[0], self.cell(spot), tactic))

    def vermin(self) -> list[str]:
        """List the fierce things of the caves, the smallest first."""
        creatures = self.raws.creatures
        fierce = [name for name in self.raws.in_role("cave") if creatures[name].temper == "fierce"]
        return sorted(fierce, key=lambda name: creatures[name].size)


Layout = Callable[[Sketch], None]
LAYOUTS: dict[str, Layout] = {}
"""By the name of a kind of site."""


def layout(*kinds: str) -> Callable[[Layout], Layout]:
    def declare(rule: Layout) -> Layout:
        LAYOUTS.update(dict.fromkeys(kinds, rule))
        return rule

    return declare
