"""What a fortress stores so that it can tell its story."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.site.log import Cause


class Fallen(Struct):
    """One who died in a fight."""

    name: str
    species: str
    is_enemy: bool
    person: int | None
    """Its id, if it was one of the fortress's people."""
    slain_by: str
    has_name: bool
    is_leader: bool = False


class Battle(Struct):
    """A fight with strangers or beasts that has yet to be summed up."""

    enemy: str
    """Who came, such as "the goblins from Lashshroud" or "a wolf"."""
    cause: Cause | None
    cell: int
    last_blow: int
    is_raid: bool = False
    fallen: list[Fallen] = []
    wounds_dealt: dict[int, int] = {}
    """By the id of the dwarf who dealt them."""
    wounded: list[int] = []
    why: str = ""
    """Why they came, such as "to steal"."""
    force: int = 0
    """The id of their force, if they are one."""


class Guidance(Struct):
    """How far the player is with the newcomer's guide. Play does not depend on it."""

    is_shown: bool | None = None
    """It is None until the player has chosen."""
    keys_tried: list[str] = []
    """The keys that have been pressed, of those that the guide asks for."""


class Telling(Struct):
    battle: Battle | None = None
    firsts: list[str] = []
    """The kinds of workshop that have made something, and the farm once it has been harvested."""
    masters: dict[int, list[str]] = {}
    """For each dwarf whose skills have been looked at, the crafts that it has mastered."""
    pauses: dict[str, bool] = {}
    """Whether the game pauses, for each level or kind of event about which the player has chosen."""
