"""What a soldier does with no enemy to fight: train, keep a post, or walk a patrol."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.site.creatures.fighting import carried
from zztpp.fortress.site.creatures.shooting import CROSSBOW
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import FORTIFICATION, OUTSIDE

from .records import Duty, Squad
from .squads import call_squad, duty_of, place_of, quarry_of, squad_of
from .training import start_training

PLACES_AT_A_POST = 30
WATCH_TURNS, QUIET_WATCH_TURNS = 10, 40
"""A soldier who is in place looks for a better one after so many turns, with and without enemies near."""
HALT_TICKS = 2 * HOUR
"""A patrol waits so long at each point, which lets the slower catch up."""


def train_if_free(fort: Fort, soldier: Creature) -> bool:
    """Set a soldier to train, unless its squad has somewhere to be. Returns whether it does."""
    squad = squad_of(fort, soldier)
    if not squad or place_of(fort, squad):
        return False
    start_training(fort, soldier, squad)
    return True


def is_narrow(fort: Fort, cell: int) -> bool:
    """Tell whether a cell is in a corridor, a doorway or a stair, with no way past it."""
    ways = fort.ground.neighbours(cell)
    return len(ways) < 2 or (len(ways) == 2 and not _meet_again(fort, cell, *ways))


def _meet_again(fort: Fort, cell: int, one: int, other: int) -> bool:
    """A room's corner has only two ways out too, but they lead to the same tile."""
    return bool(set(fort.ground.neighbours(one)) & set(fort.ground.neighbours(other)) - {cell})


def keep_post(fort: Fort, soldier: Creature) -> bool:
    """Walk to a tile of one's own at the squad's place, and wait. Returns False if there is none."""
    squad, creatures, components = squad_of(fort, soldier), fort.creatures, fort.ground.components
    if not squad or not (post := place_of(fort, squad)):
        return False
    is_in_reach, patrols = components[post] == components[soldier.cell], duty_of(fort, squad) is Duty.PATROL
    if not is_in_reach:
        squad.leg += patrols
        return False
    is_far_off = len(soldier.path) > PLACES_AT_A_POST and soldier.goal == post
    is_far_off = is_far_off or fort.ground.distance(soldier.cell, post) > PLACES_AT_A_POST
    place = post if is_far_off else _own_place(fort, soldier, post)
    if place != soldier.cell:
        return creatures.stride(soldier, place)
    turns = WATCH_TURNS if creatures.is_enemy_near(soldier) else QUIET_WATCH_TURNS
    creatures.wait(soldier, WATCH_TURNS // 2 if patrols else turns)
    if patrols:
        _halt(fort, squad)
    return True


def _halt(fort: Fort, squad: Squad) -> None:
    if not squad.moves_on:
        squad.moves_on = fort.world.now + HALT_TICKS
    elif fort.world.now >= squad.moves_on:
        squad.leg, squad.moves_on = squad.leg + 1, 0


def _own_place(fort: Fort, soldier: Creature, post: int) -> int:
    """Choose the best place at a post that no other soldier has. Archers line the fortifications."""
    ground, on = fort.ground, fort.creatures.crowd.on
    # In a corridor they queue on the home side, so that the next steps up when the first falls.
    behind = (
        ground.route(post, fort.colony.meeting)[: -PLACES_AT_A_POST - 1 : -1] if is_narrow(fort, post) else []
    )
    places = list(dict.fromkeys([post, *behind, *_around(fort, post)]))
    free = [cell for cell in places if cell not in on or not _is_held(on[cell], soldier)]
    if carried(fort, soldier, CROSSBOW):
        for cell in free:
            if FORTIFICATION in [ground.elements[cell + side] for side in ground.sides]:
                return cell
    return free[0] if free else fort.creatures.free_cell_near(post, soldier)


def _is_held(there: list[Creature], soldier: Creature) -> bool:
    """Of two soldiers on one tile, the elder keeps it. Any other dwarf is only passing."""
    for one in there:
        if not one.settler:
            return True
        if one.settler.drafted and not one.path and (soldier.cell != one.cell or one.id < soldier.id):
            return True
    return False


def _around(fort: Fort, post: int) -> list[int]:
    """List the cells nearest a post on foot. If it is indoors, those that are outside come last."""
    ground, cells, met = fort.ground, [post], {post}
    for cell in cells:
        if len(cells) >= PLACES_AT_A_POST:
            break
        cells += [there for there in ground.neighbours(cell) if there not in met]
        met.update(cells)
    return sorted(cells, key=lambda cell: ground.marks[cell] & ~ground.marks[post] & OUTSIDE)


@every(HOUR)
def call_off_hunts(fort: Fort) -> None:
    """A squad whose target has fallen or gone goes back to its standing duty."""
    for squad in fort.colony.military.squads.values():
        if squad.target and not quarry_of(fort, squad):
            squad.target = 0
            call_squad(fort, squad)
