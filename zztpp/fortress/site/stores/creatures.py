"""The creatures of a site: which side each is on, where it is, and how it gets elsewhere."""

from __future__ import annotations

import copy
from collections import deque
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Any, get_args

from zztpp.fortress import bodies
from zztpp.fortress.history.records import Figure
from zztpp.fortress.site.entities import Creature, Side, Thing
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.terrain import HIDDEN, STOPS_BODIES
from zztpp.fortress.world import World
from zztpp.tiles import Roster

from .crowd import PREY, Crowd
from .ids import Ids

PROWESS_A_LEVEL, BEST_LEVEL_FROM_PROWESS = 15, 7
LONGEST_STRIDE = 12
WIDEST_SPREAD = 400
"""The search for a free tile gives up after this many."""
DETOUR_SEARCH, DETOUR_AHEAD = 20, 8
"""A way round those in front is looked for on so many tiles, and rejoins the route within so many steps."""
PATIENCE = 8
"""Once in this many turns, one who queues pushes past a comrade who is not fighting. So no queue is stuck."""
SHOTS_KEPT = 40


class Creatures(dict[int, Creature]):
    """Every creature, by id. Read it as a dict, and change it only through its methods."""

    def __init__(self, world: World, ground: Ground, ids: Ids, stats: Roster[Thing]) -> None:
        super().__init__()
        self._world, self._ground, self._ids, self._stats = world, ground, ids, stats
        self._step_bits = {step: bit for bit, step in enumerate(ground.steps)}
        self.sides: dict[Side, dict[int, Creature]] = {side: {} for side in get_args(Side)}
        self.crowd = Crowd(ground)
        self.move = self.crowd.move
        """It puts a creature on a cell, whoever is there. `step` and `walk` mind those in the way."""
        self.shots: deque[tuple[int, list[int]]] = deque(maxlen=SHOTS_KEPT)
        """The moment and the cells of the latest bolts in flight. Only the screen reads them."""
        self._is_a_foe_awake = False
        self._foes_checked_at: int | None = None

    def restore(self, creatures: Iterable[Creature]) -> None:
        """Take in stored creatures. The scene gives them back their places in the stat list."""
        for creature in creatures:
            self[creature.id] = self.sides[creature.side][creature.id] = creature
            self.crowd.add(creature)

    def spawn(
        self, species: str, side: Side, cell: int, figure: Figure | None = None, **facts: Any
    ) -> Creature:
        """Make a creature. One that is a figure of history has its name, its skill and its scars.

        A foe whose cell is taken appears on the nearest free one. Its post is still the cell that was given.
        """
        world = self._world
        scarred = figure and world.history.bodies.get(figure.id)
        plan = world.raws.bodies[world.raws.creatures[species].body]
        creature = Creature(
            id=0,
            cell=self.free_cell_near(cell) if side == "foe" else cell,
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
        creature.x, creature.y, creature.z = self._ground.place_of(creature.cell)
        self._stats.join(creature)
        self.crowd.add(creature)
        self.update_pace(creature)
        return creature

    def discard(self, creature: Creature) -> None:
        """Forget a creature. Rules call `lifecycle.remove`, which also sees to what it carries."""
        del self[creature.id], self.sides[creature.side][creature.id]
        self._foes_checked_at = None
        self._stats.remove(creature.index)
        self.crowd.remove(creature)

    def change_side(self, creature: Creature, side: Side) -> None:
        """This is the one way to change the side of a creature that is on the map."""
        self.crowd.remove(creature)
        # Both tables are kept in the same order, which is the order in which a stored game restores them.
        del self[creature.id], self.sides[creature.side][creature.id]
        creature.side, creature.thinks_at, self._foes_checked_at = side, 0, None
        self.restore([creature])

    def update_pace(self, creature: Creature) -> None:
        """Work out how often it acts, after its body has changed."""
        usual = self._world.raws.creatures[creature.species].cycle
        self._stats.set_cycle(creature, round(usual * bodies.slowness(creature.parts)))

    def are_enemies(self, one: Creature, other: Creature) -> bool:
        """Tell whether one is a foe or a fierce beast, and the other its prey."""
        hunter, prey = (other, one) if one.side in PREY else (one, other)
        if hunter.side == "wild":
            return prey.side in PREY and self._world.raws.creatures[hunter.species].temper == "fierce"
        return hunter.side == "foe" and prey.side in PREY

    def can_enter(self, creature: Creature, cell: int) -> bool:
        """Tell whether a cell is free, or has only those whom a creature may squeeze past.

        A foe shares a tile with nobody. One who is unseen slips past all but soldiers.
        """
        for other in self.crowd.on.get(cell, ()):
            if creature.unseen or other.unseen:
                if other.settler and other.settler.drafted:
                    return False
            elif creature.side == "foe" or other.side == "foe":
                if other is not creature:
                    return False
            elif creature.side != other.side and self.are_enemies(creature, other):
                return False
        return True

    def step(self, creature: Creature, cell: int) -> bool:
        """Move a creature to a cell beside it, unless someone bars the way."""
        if is_open := self.can_enter(creature, cell):
            self.move(creature, cell)
        return is_open

    def free_cell_near(self, cell: int, comer: Creature | None = None, limit: int = WIDEST_SPREAD) -> int:
        """Return the nearest cell on foot that nobody else stands on, or else the cell itself.

        If it is for a `comer`, the way there leads past none of that creature's enemies.
        """
        on, queue, seen = self.crowd.on, [cell], {cell}
        for there in queue:
            if there not in on or on[there] == [comer]:
                return there
            is_barred = comer and there != cell and any(self.are_enemies(comer, one) for one in on[there])
            if len(queue) < limit and not is_barred:
                onward = [one for one in self._ground.neighbours(there) if one not in seen]
                seen.update(onward)
                queue += onward
        return cell

    def walk(self, creature: Creature, goal: int, flying: bool = False, in_ranks: bool = False) -> bool:
        """Take one step toward a cell, or wait for those in front. Returns False if there is no way there.

        The peaceful squeeze past each other. Foes never do, and nor does anyone who is `in_ranks`.
        """
        cell, path, ground = creature.cell, creature.path, self._ground
        if cell == goal:
            return True
        bit = self._step_bits.get(path[-1] - cell) if path and creature.goal == goal else None
        path_still_leads_on = bit is not None and (
            ground.exits[cell] >> bit & 1 or (flying and not STOPS_BODIES[ground.elements[path[-1]]])
        )
        if not path_still_leads_on:
            creature.goal, creature.path = goal, ground.route(cell, goal, flying)
            if not creature.path:
                return False
        self._advance(creature, in_ranks)
        return True

    def _advance(self, creature: Creature, in_ranks: bool) -> None:
        """Take the next step of a route. If someone bars it: change places, go round, or wait."""
        onward = creature.path[-1]
        if onward not in self.crowd.on or (not in_ranks and self.can_enter(creature, onward)):
            self.move(creature, creature.path.pop())
            return
        ahead = min(self.crowd.on[onward], key=attrgetter("id"))
        turn = self._world.now // creature.cycle + creature.id
        is_head_on = ahead.path[-1:] == [creature.cell]
        if is_head_on and self._may_swap(creature, onward):
            self._swap(creature, ahead)
        elif ahead.path and turn % 2:  # The one in front may well move on.
            return
        elif self._go_round(creature):
            self.move(creature, creature.path.pop())
        elif not turn % PATIENCE and self._may_swap(creature, onward) and not self._is_engaged(ahead):
            self._swap(creature, ahead)

    def _may_swap(self, creature: Creature, onward: int) -> bool:
        has_footing = self._ground.components[creature.cell] or not self._ground.components[onward]
        return bool(has_footing) and not any(self.are_enemies(creature, one) for one in self.crowd.on[onward])

    def _is_engaged(self, creature: Creature) -> bool:
        beside = (
            one for cell in self._ground.neighbours(creature.cell) for one in self.crowd.on.get(cell, ())
        )
        return any(self.are_enemies(creature, other) for other in beside)

    def _swap(self, creature: Creature, other: Creature) -> None:
        """Have two change places. The other's route is kept whole, so that it need not be found again."""
        behind = creature.cell
        if other.path[-1:] == [behind]:
            other.path.pop()
        elif other.path:
            other.path.append(other.cell)
        self.move(other, behind)
        self.move(creature, creature.path.pop())

    def _go_round(self, creature: Creature) -> bool:
        """Bend a route over free tiles, to rejoin it farther on or to come at its end from another side."""
        on, path, start = self.crowd.on, creature.path, creature.cell
        ahead = {path[index]: index for index in range(max(len(path) - DETOUR_AHEAD, 0), len(path) - 1)}
        queue, came_from = [start], {start: start}
        for cell in queue:
            for there in self._ground.neighbours(cell):
                if there in ahead and cell != start and (there not in on or not ahead[there]):
                    del path[ahead[there] + 1 :]
                    while cell != start:
                        path.append(cell)
                        cell = came_from[cell]
                    return True
                if there not in on and there not in came_from and len(queue) < DETOUR_SEARCH:
                    came_from[there] = cell
                    queue.append(there)
        return False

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
        cell, onward = creature.cell, creature.path[-1]
        bit = self._step_bits.get(onward - cell)
        if bit is None or not self._ground.exits[cell] >> bit & 1:
            creature.thinks_at = 0
        elif onward in self.crowd.on:
            self._advance(creature, in_ranks=False)
        else:
            self.move(creature, creature.path.pop())

    def at(self, cell: int) -> Iterator[Creature]:
        return iter(sorted(self.crowd.on.get(cell, ()), key=attrgetter("id")))

    def seen_at(self, cell: int) -> list[Creature]:
        return [creature for creature in self.at(cell) if not creature.unseen]

    def foes_in_sight(self) -> list[Creature]:
        """List the foes that the fortress knows of: they are neither sneaking nor sealed in the rock."""
        marks = self._ground.marks
        return [foe for foe in self.sides["foe"].values() if not (foe.unseen or marks[foe.cell] & HIDDEN)]

    def is_enemy_near(self, creature: Creature) -> bool:
        """Tell at once whether an enemy may be near enough to notice. If not, a creature need not look."""
        return self.any_foe_awake() and self.crowd.may_meet_enemy(creature)

    def any_foe_awake(self) -> bool:
        """Foes in sealed pockets of the rock are asleep. The answer is kept, because every tick asks."""
        ground = self._ground
        if self._foes_checked_at != ground.revealings:
            self._foes_checked_at = ground.revealings
            self._is_a_foe_awake = any(
                not ground.marks[foe.cell] & HIDDEN for foe in self.sides["foe"].values()
            )
        return self._is_a_foe_awake
