"""A site in play: its ground and its things, with the changes that keep them in step."""

from __future__ import annotations

import copy
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, get_args

from msgspec import Struct

from zztpp.fortress import bodies
from zztpp.fortress.history.records import Event, Figure, Site
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.prose import a, capital
from zztpp.fortress.world import World
from zztpp.tiles import Roster

from .creatures.obituary import write_death
from .entities import QUALITIES, Building, Creature, Item, Report, Side, Thing, Tone
from .map.ground import Ground, PackedGround
from .map.landscape import Plot
from .map.terrain import DAM, DEEP, FLOOR, ICE, LADEN, MAGMA, OPEN, SOLID, WALKABLE

MACHINE_CYCLES = {"lever": 5, "trap": 900, "hole": 6000}
MOST_REPORTS = 400


class PackedScene(Struct):
    plot: Plot
    site: int | None
    entrance: int
    ground: PackedGround
    creatures: list[Creature]
    buildings: list[Building]
    items: list[Item]
    reports: list[Report]
    seed: int
    last_id: int


class Scene:
    intruders: Side = "foe"
    """Who the traps strike."""

    def __init__(self, world: World, plot: Plot, ground: Ground, site: int | None = None) -> None:
        self.world, self.raws, self.plot, self.ground, self.site_id = world, world.raws, plot, ground, site
        self.dice, self.last_id, self.entrance = world.dice(f"scene {plot}"), 0, 0
        self.stats: Roster[Thing] = Roster()
        self.creatures: dict[int, Creature] = {}
        self.sides: dict[Side, dict[int, Creature]] = {side: {} for side in get_args(Side)}
        self.buildings: dict[int, Building] = {}
        self.building_at: dict[int, Building] = {}
        self.items: dict[int, Item] = {}
        self.lying: dict[int, list[Item]] = {}
        self.free: dict[str, dict[int, int]] = defaultdict(dict)
        """By kind, the cell of each item that lies unreserved."""
        self.reports: list[Report] = []
        self.reported = 0
        """How many there have been since it was opened."""
        self.scribe = Scribe(world, self.dice)
        self._step_bits = {step: bit for bit, step in enumerate(ground.steps)}

    def pack(self) -> PackedScene:
        things = list(self.creatures.values()), list(self.buildings.values()), list(self.items.values())
        return PackedScene(
            self.plot,
            self.site_id,
            self.entrance,
            self.ground.pack(),
            *things,
            self.reports,
            self.dice.seed,
            self.last_id,
        )

    def unpack_things(self, packed: PackedScene) -> None:
        creatures, buildings, items = copy.deepcopy((packed.creatures, packed.buildings, packed.items))
        self.dice.seed, self.last_id, self.entrance, self.reports = (
            packed.seed,
            packed.last_id,
            packed.entrance,
            list(packed.reports),
        )
        for creature in creatures:
            self.creatures[creature.id] = self.sides[creature.side][creature.id] = creature
        for building in buildings:
            self.buildings[building.id] = building
            self.building_at |= dict.fromkeys(building.cells, building)
        stats: list[Thing] = [*creatures, *(building for building in buildings if building.cycle)]
        for stat in sorted(stats, key=lambda stat: stat.index):
            self.stats.join(stat)
        for item in items:
            self.items[item.id] = item
            if item.cell:
                self._lay(item, item.cell)

    @property
    def site(self) -> Site | None:
        return None if self.site_id is None else self.world.history.sites[self.site_id]

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def report(self, text: str, cell: int = 0, tone: Tone = "news") -> None:
        self.reports.append(Report(capital(text), self.world.now, cell, tone))
        self.reported += 1
        if len(self.reports) > MOST_REPORTS:  # A brawl must not push the news out.
            blow = next(
                (n for n, old in enumerate(self.reports[: MOST_REPORTS // 2]) if old.tone == "fight"), 0
            )
            del self.reports[blow]

    def called(self, creature: Creature) -> str:
        return self.world.say(creature.name) if creature.name else f"the {creature.species}"

    def described(self, item: Item) -> str:
        if item.label:
            return item.label
        plain = f"{QUALITIES[item.quality]} {item.product}".strip()
        return f"{self.world.say(item.name)}, {a(plain)}" if item.name else plain

    # Items.

    def new_item(self, kind: str, material: str, **facts: Any) -> Item:
        """It is nowhere until it is put or given."""
        item = Item(self.new_id(), kind, material, made=self.world.now, **facts)
        self.items[item.id] = item
        return item

    def belongings(self, creature: Creature) -> list[Item]:
        return [self.items[number] for number in creature.carried]

    def _lay(self, item: Item, cell: int) -> None:
        item.cell = cell
        # In order of id, so that a reloaded game finds them in the same order.
        self.lying[cell] = sorted([*self.lying.get(cell, ()), item], key=lambda lying: lying.id)
        self.ground.marks[cell] |= LADEN
        self.list_item(item)

    def list_item(self, item: Item) -> None:
        """Its place or its reservation has changed."""
        if item.cell and not item.job:
            self.free[item.kind][item.id] = item.cell
        else:
            self.free[item.kind].pop(item.id, None)

    def lift(self, item: Item) -> None:
        if item.cell:
            self.lying[item.cell].remove(item)
            if not self.lying[item.cell]:
                del self.lying[item.cell]
                self.ground.marks[item.cell] &= ~LADEN
            item.cell = 0
            self.list_item(item)

    def resting_place(self, cell: int) -> int:
        ground = self.ground
        while (
            ground.elements[cell] == OPEN
            and not SOLID[ground.elements[cell - ground.up]]
            and ground.fluid[cell - ground.up] < ICE + DEEP
        ):
            cell -= ground.up
        return cell

    def put(self, item: Item, cell: int) -> None:
        """It falls if nothing is under it."""
        ground = self.ground
        self.lift(item)
        if DAM[ground.elements[cell]] and not WALKABLE[ground.elements[cell]]:
            cell = next((cell + side for side in ground.sides if ground.components[cell + side]), cell)
        self._lay(item, self.resting_place(cell))
        if item.treasure is not None:
            self.world.history.treasures[item.treasure].site = self.site_id
        if ground.fluid[item.cell] & MAGMA and not self.raws.stuff[item.material].fireproof:
            self.destroy(item)

    def give(self, creature: Creature, item: Item) -> None:
        self.lift(item)
        creature.carried.append(item.id)

    def drop(self, creature: Creature, item: Item) -> None:
        creature.carried.remove(item.id)
        self.put(item, creature.cell)

    def destroy(self, item: Item, how: str = "lost") -> None:
        """It must not be carried. `how` is for the fortress's books."""
        self.lift(item)
        del self.items[item.id]
        if item.treasure is not None:
            self.world.history.treasures[item.treasure].site = None

    # Creatures.

    def spawn(
        self, species: str, side: Side, cell: int, figure: Figure | None = None, **facts: Any
    ) -> Creature:
        now, scarred = self.world.now, figure and self.world.history.bodies.get(figure.id)
        parts = (
            copy.deepcopy(scarred)
            if scarred
            else bodies.grow(self.raws.bodies[self.raws.creatures[species].body])
        )
        creature = Creature(
            id=0,
            cell=cell,
            species=species,
            side=side,
            parts=parts,
            post=cell,
            drank=now,
            ate=now,
            slept=now,
            **facts,
        )
        if figure:
            creature.figure, creature.name, figure.away = figure.id, figure.name, True
            creature.learn("fighting", min(figure.prowess // 15, 7))
        return self.admit(creature)

    def admit(self, creature: Creature) -> Creature:
        creature.id = self.new_id()
        self.creatures[creature.id] = self.sides[creature.side][creature.id] = creature
        self.stats.join(creature)
        self.move(creature, creature.cell)
        self.pace(creature)
        return creature

    def pace(self, creature: Creature) -> None:
        """Its body has changed."""
        creature.cycle = round(self.raws.creatures[creature.species].cycle * bodies.slowness(creature.parts))

    def turn_to(self, creature: Creature, side: Side) -> None:
        creature.side = side
        for name in self.sides:
            self.sides[name] = {
                number: other for number, other in self.creatures.items() if other.side == name
            }

    def move(self, creature: Creature, cell: int) -> None:
        creature.cell = cell
        self.stats.place(creature, *self.ground.place_of(cell))

    def walk(self, creature: Creature, goal: int, flying: bool = False) -> bool:
        """One step toward a cell, past whoever is in the way. False if there is no way there."""
        cell, path, ground = creature.cell, creature.path, self.ground
        if cell == goal:
            return True
        bit = self._step_bits.get(path[-1] - cell) if path and creature.goal == goal else None
        if bit is None or not (
            ground.exits[cell] >> bit & 1 or (flying and not DAM[ground.elements[path[-1]]])
        ):
            creature.goal, creature.path = goal, ground.route(cell, goal, flying)
            if not creature.path:
                return False
        self.move(creature, creature.path.pop())
        return True

    def creatures_at(self, cell: int) -> Iterator[Creature]:
        return (creature for creature in self.creatures.values() if creature.cell == cell)

    def figure_of(self, creature: Creature) -> Figure | None:
        return None if creature.figure is None else self.world.history.figures[creature.figure]

    def remove(self, creature: Creature) -> None:
        """It leaves the map, with what it carries. A figure keeps its scars."""
        for item in self.belongings(creature):
            self.destroy(item)
            if item.treasure is not None:
                self.world.history.treasures[item.treasure].site = creature.home
        if figure := self.figure_of(creature):
            figure.away = False
            if figure.death is None and (
                bodies.wounds(creature.parts) or figure.id in self.world.history.bodies
            ):
                self.world.history.bodies[figure.id] = creature.parts
        del self.creatures[creature.id], self.sides[creature.side][creature.id]
        self.stats.remove(creature.index)

    def kill(self, creature: Creature, cause: str) -> None:
        killer = self.creatures.get(creature.attacker)
        self.died(creature, cause, killer)
        for item in self.belongings(creature):
            self.drop(creature, item)
        label = f"corpse of {self.called(creature)}" if creature.name else f"{creature.species} corpse"
        self.put(
            self.new_item("corpse", "bone", label=label, mourned=creature.side in ("colony", "hero")),
            creature.cell,
        )
        write_death(self, creature, cause, killer)
        self.remove(creature)

    def died(self, creature: Creature, cause: str, killer: Creature | None) -> None:
        tone: Tone = "alarm" if creature.side in ("colony", "hero") else "fight"
        self.report(f"{self.called(creature)} has died of {cause}.", creature.cell, tone)

    def first_event(self) -> Event | None:
        """What the deaths here follow from."""
        return None

    def own_site(self) -> Site | None:
        """The one whose fall is for the game to declare."""
        return None

    # Terrain and buildings.

    def flowed(self) -> None:
        """The fluids have taken a step."""

    def reshape(self, cell: int, element: int, material: str = "") -> None:
        self.ground.set(cell, element, material)
        if not SOLID[element]:
            self.ground.reveal(cell)
        for there in (cell, cell + self.ground.up):
            for item in list(self.lying.get(there, ())):
                self.put(item, there)

    def new_building(self, kind: str, cell: int, cells: list[int]) -> Building:
        x, y, z = self.ground.place_of(cell)
        building = Building(id=self.new_id(), cell=cell, x=x, y=y, z=z, kind=kind, cells=cells)
        self.buildings[building.id] = building
        self.building_at |= dict.fromkeys(cells, building)
        return building

    def complete(self, building: Building) -> Building:
        building.built, building.cycle = True, MACHINE_CYCLES.get(building.kind, 0)
        if building.cycle:
            self.stats.join(building)
        return building

    def demolish(self, building: Building) -> None:
        del self.buildings[building.id]
        for cell in building.cells:
            del self.building_at[cell]
        if building.cycle:
            self.stats.remove(building.index)
        for lever in self.buildings.values():
            lever.links = [link for link in lever.links if link != building.id]
        if (
            building.built
            and building.kind in ("door", "floodgate")
            and not SOLID[self.ground.elements[building.cell]]
        ):
            self.reshape(building.cell, FLOOR)
