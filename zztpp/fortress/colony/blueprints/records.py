"""The records of a blueprint, and of one that has been stamped and is being carried out."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from zztpp.fortress.site.log import Cause

Place = tuple[int, int, int]
"""East, south and up: from the handle in a blueprint, and on the map in a stamp."""
Shape = Literal["floor", "stair", "ramp", "open", "wall", "ramp top"]
"""What a tile is to become, whether that takes digging, felling or building."""
FLOOR: Shape = "floor"
STAIR: Shape = "stair"
RAMP: Shape = "ramp"
OPEN: Shape = "open"
WALL: Shape = "wall"
RAMP_TOP: Shape = "ramp top"
"""Only a stamp has this: the tile over a ramp, from which the ramp can be cut downwards."""
ALREADY_THERE = -1
"""It stands for the id of a construction, such as a fortification, which has none once it is built."""
MOST_TILES, MOST_LEVELS, MOST_STAMPS = 20_000, 20, 50


class Fixture(Struct, omit_defaults=True):
    """A building in a blueprint."""

    kind: str
    places: list[Place]
    """All that it covers if it is an area, such as a stockpile; otherwise only its middle."""
    name: str = ""
    settings: dict[str, str] = {}
    """By the words of settings.py."""
    program: bytes = b""
    links: list[int] = []
    """The indexes of the fixtures that it switches. In a stamp, those that are yet to be linked."""
    building: int = 0
    """In a stamp, the id of its building, once that has been ordered."""
    dropped: bool = False
    """In a stamp, it could not go there, or the player has cancelled it."""


class RoomPlan(Struct):
    kind: str
    places: list[Place]


class Blueprint(Struct):
    """Tiles that it does not name are left as they are."""

    name: str
    shapes: dict[Place, Shape] = {}
    fixtures: list[Fixture] = []
    rooms: list[RoomPlan] = []
    notes: list[str] = []
    """What could not be understood in the board that it was read from."""


class Stamp(Struct, omit_defaults=True):
    """A blueprint at a place on the map. It holds what is still to do."""

    name: str
    cell: int
    shapes: dict[int, Shape] = {}
    ordered: dict[int, str] = {}
    """By cell, the mark or the construction that was last ordered towards its shape."""
    fixtures: list[Fixture] = []
    rooms: list[RoomPlan] = []
    orders: list[int] = []
    """The ids of the orders that it has given to the workshops."""
    tiles: int = 0
    """How many tiles it had to shape at first."""
    lacks: list[str] = []
    """What it needs and the workshops cannot make, as last worked out."""
    cause: Cause | None = None


class Plans(Struct):
    stamps: list[Stamp] = []
    sagging: dict[int, int] = {}
    """By cell, the moment from which a roof that is too far from any support can fall on it."""
    dust: Cause | None = None
    """The event that last warned of that."""

    def still_to_order(self) -> list[Fixture]:
        """List the buildings of all stamps that are not plans yet, as their ground is not ready."""
        fixtures = (fixture for stamp in self.stamps for fixture in stamp.fixtures)
        return [fixture for fixture in fixtures if not (fixture.building or fixture.dropped)]
