"""What is stored about squads, the refuge and prisoners."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from zztpp.fortress.site.log import Cause

FIRST_SQUAD = 0
"""Whoever is drafted and in no other squad is in this one. It cannot be disbanded."""
MOST_SQUADS, MOST_POINTS, LARGEST_REFUGE = 12, 12, 4000


class Duty(StrEnum):
    """What a squad has been ordered to do. Scripts and saves use these words."""

    TRAIN = "train"
    POST = "post"
    HOLD = "hold"
    PATROL = "patrol"
    ATTACK = "attack"
    SALLY = "sally"
    OFF = "off"


AT_PLACES = (Duty.POST, Duty.HOLD, Duty.PATROL)
"""A squad with one of these has points to keep to."""


class Uniform(Struct):
    melee: bool = True
    crossbow: bool = False
    shield: bool = True
    armour: bool = True


class Squad(Struct):
    id: int = FIRST_SQUAD
    name: str = "Guard"
    uniform: Uniform = field(default_factory=Uniform)
    duty: Duty = Duty.TRAIN
    points: Annotated[list[int], Meta(max_length=MOST_POINTS)] = []
    """Its post, or the cells of its patrol."""
    leg: Annotated[int, Meta(ge=0)] = 0
    """How many points its patrol has passed."""
    moves_on: int = 0
    """Once someone has reached the next point, when the patrol leaves it."""
    target: int = 0
    """The id of the creature that it attacks. With that gone, it goes back to its duty."""
    muster: int = 0
    """The cell that it holds during the alarm, if it is training or off duty."""
    gives_quarter: bool = True
    """It takes the beaten prisoner, if there is a jail."""


class Prisoner(Struct):
    taken: int
    cause: Cause | None = None
    """The latest event of its captivity."""
    fate: str = ""
    """A name in the table of fates, once the player has chosen one."""
    due: int = 0
    """When the answer to a demand for ransom comes."""


class Reckoning(Struct):
    """What is yet to come of how a prisoner was treated."""

    kind: str
    """A name in the table of reckonings."""
    due: int
    home: int
    """The prisoner's site."""
    who: str
    cause: Cause | None = None
    count: Annotated[int, Meta(ge=1, le=1000)] = 1
    """How many prisoners it is for."""


class Military(Struct):
    squads: Annotated[dict[int, Squad], Meta(max_length=MOST_SQUADS)] = field(
        default_factory=lambda: {FIRST_SQUAD: Squad()}
    )
    enlisted: dict[int, int] = {}
    """By the dwarf's id, its squad. One that is off duty is listed here, but is not drafted."""
    next_fitting: dict[int, int] = {}
    """By the soldier's id, when it next looks for better arms."""
    refuge: Annotated[list[int], Meta(max_length=LARGEST_REFUGE)] = []
    """Its cells, in order."""
    keeps_watch: bool = False
    """The alarm sounds by itself."""
    all_clear: int = 0
    """When an alarm that sounded by itself will end, unless enemies are still near. Otherwise it is 0."""
    watch_rests: int = 0
    """The player has ended the alarm, so it does not sound by itself before this moment."""
    prisoners: dict[int, Prisoner] = {}
    """By the captive's id."""
    reckonings: list[Reckoning] = []
