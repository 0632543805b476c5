"""The side that a machine faces: where a pump pours, and which edge of a drawbridge stands up."""

from __future__ import annotations

from typing import Literal, get_args

from zztpp.fortress.problems import Refused
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.ground import Ground

from .kinds import Covering

Direction = Literal["north", "west", "east", "south"]
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
"""In the order of `Ground.sides`."""


class Facing(Covering):
    facing: Direction | None = None
    """Unless the player chooses, the machine's own rule does, by the time that it is built."""

    def is_stuck(self) -> bool:
        """Tell whether it cannot be turned just now."""
        return False


def step_toward(ground: Ground, direction: Direction) -> int:
    return ground.sides[DIRECTIONS.index(direction)]


def face(building: Building, direction: Direction) -> None:
    """Turn a machine, or the plan of one."""
    if not isinstance(building.state, Facing):
        raise Refused(f"The {building.kind} faces no way.")
    if building.state.is_stuck():
        raise Refused(f"The {building.kind} cannot be turned while it is raised.")
    building.state.facing = direction
