"""The creatures of a site: which side each is on, where it is, and how it gets elsewhere."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator
from typing import Any, get_args

from zztpp.fortress import bodies
from zztpp.fortress.history.records import Figure
from zztpp.fortress.site.entities import Creature, Side, Thing
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.terrain import DAM, HIDDEN
from zztpp.fortress.world import World
from zztpp.tiles import Roster

from .ids import Ids

PROWESS_A_LEVEL, BEST_LEVEL_FROM_PROWESS = 15, 7
LONGEST_STRIDE = 12


class Creatures(dict[int, Creature]):
    """Every creature, by id. Read it as a dict, and change it only through its methods."""

    def __init__(self, world: World, ground: Ground, ids: Ids, stats: Roster[Thing]) -> None:
        super().__init__()
        self._world, self._ground, self._ids, self._stats = world, ground, ids, stats
        self._step_bits = {step: bit for bit, step in enumerate(ground.steps)}
        self.sides: dict[Side, dict[int, Creature]] = {side: {} for side in get_args(Side)}
        self._is_a_foe_awake = False
        self._foes_checked_at: int | None = None

    def restore(self, creatures: Iterable[Creature]) -> None:
        """Take in stored creatures. The scene gives them back their places in the stat list."""
        for creature in creatures:
            self[creature.id] = self.sides[creature.side][creature.id] = creature

    def spawn(
        self, species: str, side: Side, cell: int, figure: Figure | None = None, **facts: Any
    ) -> Creature:
        """Make a creature. One that is a figure of history has its name, its skill and its scars."""
        world = self._world
        scarred = figure and world.history.bodies.get(figure.id)
        plan = world.raws.bodies[world.raws.creatures[species].body]
        creature = Creature(
            id=0,
            cell=cell,
            species=species,
            side=side,
            parts=copy.deepcopy(scarred) if scarred else bodies.grow(plan),
            post=cell,
            needs_met=dict.fromkeys(world.raws.needs, world.now),
            **facts,
        )
        if figure:
            creature.figure, creature.name, figure.away = figure.id, figure.name, True
            creature.learn("fighting", min(figure.prowess // PROWESS_A_LEVEL, BEST_LEVEL_FROM_PROWESS))
        return self.admit(creature)

    def admit(self, creature: Creature) -> Creature:
        """Take in a creature from elsewhere, under a new id."""
        creature.id = self._ids.new()
        return self.readmit(creature)

    def readmit(self, creature: Creature) -> Creature:
        """Take back a creature that has been away, under the id that it had."""
        self[creature.id] = self.sides[creature.side][creature.id] = creature
        self._foes_checked_at = None
        self._stats.join(creature)
        self.move(creature, creature.cell)
        self.update_pace(creature)
        return creature

    def discard(self, creature: Creature) -> None:
        """Forget a creature. Rules call `lifecycle.remove`, which also sees to what it carries."""
        del self[creature.id], self.sides[creature.side][creature.id]
        self._foes_checked_at = None
        self._stats.remove(creature.index)

    def update_pace(self, creature: Creature) -> None:
        """Work out how often it acts, after its body has changed."""
        usual = self._world.raws.creatures[creature.species].cycle
        self._stats.set_cycle(creature, round(usual * bodies.slowness(creature.parts)))

    def move(self, creature: Creature, cell: int) -> None:
        ground = self._ground
        column, y = divmod(cell, ground.height)  # As `place_of` does. This is the commonest call of all.
        creature.cell = cell
        self._stats.place(creature, column % ground.width, y, column // ground.width)

    def walk(self, creature: Creature, goal: int, flying: bool = False) -> bool:
        """Take one step toward a cell, past whoever is in the way. Returns False if there is no way there."""
        cell, path, ground = creature.cell, creature.path, self._ground
        if cell == goal:
            return True
        bit = self._step_bits.get(path[-1] - cell) if path and creature.goal == goal else None
        path_still_leads_on = bit is not None and (
            ground.exits[cell] >> bit & 1 or (flying and not DAM[ground.elements[path[-1]]])
        )
        if not path_still_leads_on:
            creature.goal, creature.path = goal, ground.route(cell, goal, flying)
            if not creature.path:
                return False
        self.move(creature, creature.path.pop())
        return True

    def stride(self, creature: Creature, goal: int) -> bool:
        """Take a step as `walk` does, and take the next few on later turns without thinking."""
        if not self.walk(creature, goal):
            return False
        creature.thinks_at = self._world.now + min(len(creature.path), LONGEST_STRIDE) * creature.cycle + 1
        return True

    def wait(self, creature: Creature, turns: int) -> None:
        """Have a creature spend some turns where it is, without thinking."""
        creature.path = []
        creature.thinks_at = self._world.now + turns * creature.cycle + 1

    def carry_on_walking(self, creature: Creature) -> None:
        """Take the next step of a stride. If the way has been closed, think again on the next turn."""
        cell = creature.cell
        bit = self._step_bits.get(creature.path[-1] - cell)
        if bit is not None and self._ground.exits[cell] >> bit & 1:
            self.move(creature, creature.path.pop())
        else:
            creature.thinks_at = 0

    def at(self, cell: int) -> Iterator[Creature]:
        return (creature for creature in self.values() if creature.cell == cell)

    def any_foe_awake(self) -> bool:
        """Foes in sealed pockets of the rock are asleep. The answer is kept, because every tick asks."""
        ground = self._ground
        if self._foes_checked_at != ground.revealings:
            self._foes_checked_at = ground.revealings
            self._is_a_foe_awake = any(
                not ground.marks[foe.cell] & HIDDEN for foe in self.sides["foe"].values()
            )
        return self._is_a_foe_awake
