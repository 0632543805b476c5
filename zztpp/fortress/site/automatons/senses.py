"""What an automaton can see, hear and feel."""

from __future__ import annotations

from functools import singledispatch

from zztpp.fortress.site.creatures.shooting import line_of_fire
from zztpp.fortress.site.entities import Creature, Side
from zztpp.fortress.site.map.terrain import DEPTH, FULL, HIDDEN, POROUS
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.crowd import apart

NEAREST_TRIED = 3
ARMS_LENGTH = 3
"""A friend within so many tiles is noticed."""


def intruders_around(scene: Scene, body: Creature) -> list[Creature]:
    """List the intruders that are near enough to be seen or heard, nearest first. Sneaks are passed over.

    In a fortress they are foes and fierce beasts. In a ruin there is only the adventurer.
    """
    tuning, marks, species = scene.raws.tuning.automatons, scene.ground.marks, scene.raws.creatures
    sides: tuple[Side, ...] = (scene.intruders,) if body.side == "foe" else (scene.intruders, "wild")
    return [
        other
        for other in scene.creatures.crowd.near(body, sides, max(tuning.sight, tuning.hearing))
        if not marks[other.cell] & HIDDEN
        and (other.side != "wild" or species[other.species].temper == "fierce")
    ]


def nearest_in_sight(scene: Scene, body: Creature, around: list[Creature], last_seen: int) -> Creature | None:
    """Find the nearest of the intruders around to whom there is a line of fire.

    Tracing a line to each of an army would be slow. So it tries the nearest few, the one that it saw last,
    and on each turn one more of the others.
    """
    tried, others = around[:NEAREST_TRIED], around[NEAREST_TRIED:]
    if others:
        glanced_at = others[scene.world.now // body.cycle % len(others)]
        tried += [other for other in others if other is glanced_at or other.id == last_seen]
    sight = scene.raws.tuning.automatons.sight
    seen = (one for one in tried if apart(body, one) <= sight and line_of_fire(scene, body.cell, one.cell))
    return next(seen, None)


def is_friend_near(scene: Scene, body: Creature) -> bool:
    return any(
        other.z == body.z for other in scene.creatures.crowd.near(body, ("colony", "guest"), ARMS_LENGTH)
    )


def is_caravan_here(scene: Scene) -> bool:
    return any(guest.errand == "trade" for guest in scene.creatures.sides["guest"].values())


def is_army_here(scene: Scene) -> bool:
    """An army comes from some site. Imps and the risen dead raid too, but may never go away."""
    return any(foe.errand == "raid" and foe.home is not None for foe in scene.creatures.sides["foe"].values())


def deepest_water(scene: Scene, body: Creature) -> int:
    """Return the depth of the deepest water under it, beside it, or just below an edge that it stands at."""
    ground = scene.ground
    at_hand = [body.cell + side for side in (0, *ground.sides)]
    below = [cell - ground.up for cell in at_hand if POROUS[ground.elements[cell]]]
    return max(ground.fluid[cell] & DEPTH if ground.fluid[cell] <= FULL else 0 for cell in at_hand + below)


@singledispatch
def is_alarm_on(scene: Scene) -> bool:
    """Only a fortress has an alarm, so the colony registers its own answer."""
    return False
