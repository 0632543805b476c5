"""What is on a site: items, creatures and buildings. Each has an id that no other thing there has."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import isqrt
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, convert

from zztpp.fortress.bodies import Part
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.language import Name
from zztpp.tiles import Slot

from .artwork import Image
from .buildings.kinds import BUILDINGS
from .log import Cause
from .mind import Mind

Side = Literal["colony", "guest", "wild", "foe", "hero", "tame", "captive"]
Stance = Literal["", "blocking", "dodging", "winding up", "off balance", "down", "fleeing"]
QUALITIES = ("", "well-made", "fine", "superior", "exceptional", "masterwork")
QUALITY_WORTH = (1, 1.5, 2, 3, 4, 20)
MASTERWORK = len(QUALITIES) - 1
ALL_BLOOD, TOP_SKILL = 1000, 15


class Item(Struct, omit_defaults=True):
    id: int
    kind: str
    material: str
    quality: Annotated[int, Meta(ge=0, le=MASTERWORK)] = 0
    cell: int = 0
    """0 while it is carried."""
    job: int = 0
    """The job that has reserved it."""
    owned: bool = False
    """It is in the fortress's books."""
    made: int = 0
    maker: Name | None = None
    origin: int | None = None
    """The fortress that made it."""
    name: Name | None = None
    treasure: int | None = None
    label: str = ""
    """For remains, whose they are."""
    renown: Annotated[int, Meta(ge=0)] = 0
    """For an artifact, what it is worth beyond its kind, its material and its quality."""
    making: Cause | None = None
    """For an artifact, the event in which it was made."""
    images: list[Image] = []
    """The events that it shows."""
    species: str = ""
    """For a corpse, what it was."""
    mourned: bool = False
    wear: Annotated[int, Meta(ge=0)] = 0
    """How much of it has been used up, for what lasts a while, such as clothes or a bundle of bolts."""
    recovered: bool = False
    """An adventurer has shown it in a town."""
    lines: dict[str, int] = {}
    """For a journal, how many of each product were made in its month."""
    notes: list[str] = []
    """For a journal, the chief announcements of its month."""

    @property
    def product(self) -> str:
        return f"{self.material} {self.kind}"

    @property
    def entries(self) -> list[str]:
        """A journal's account of what was made."""
        return [f"Made: {count} {product}" for product, count in self.lines.items()] or ["Nothing was made."]

    def value(self, raws: Raws) -> int:
        return self.renown + int(
            raws.items[self.kind].value
            * raws.all_materials[self.material].value
            * QUALITY_WORTH[self.quality]
        )


class Thought(Struct, array_like=True):
    kind: str
    """A name in the table of thoughts."""
    about: str
    worth: int
    moment: int = 0
    cause: Cause | None = None
    """The event that gave it."""


class Wounding(Struct, array_like=True):
    """The blow that last wounded a creature. It is remembered in case the creature dies of it later."""

    by: str
    """Who or what struck it, such as "a trap"."""
    event: Cause | None


class Settler(Struct):
    """What one of the player's dwarves has beyond any other creature."""

    labours: list[str]
    liking: str
    """Its favourite material."""
    thoughts: list[Thought] = []
    job: int = 0
    bed: int = 0
    drafted: bool = False
    inspired: bool = False
    """Only a fortress of the first release has this. It turns into a strange mood."""
    mind: Mind = msgspec.field(default_factory=Mind)
    next_job_search: int = 0
    next_need_check: int = 0
    gave_up: str = ""
    """The last job that it left, and why."""


@dataclass(slots=True, eq=False, kw_only=True)
class Thing(Slot):
    id: int
    cell: int
    index: int = -1
    x: int = 0
    y: int = 0
    z: int = 0
    cycle: int = 0


@dataclass(slots=True, eq=False, kw_only=True)
class Creature(Thing):
    species: str
    side: Side
    parts: list[Part]
    name: Name | None = None
    figure: int | None = None
    home: int | None = None
    """The site whose head count it is part of."""
    errand: Literal["", "raid", "steal", "trade", "guard", "visit"] = ""
    tactic: str = ""
    """A name in the table of tactics, if it has a way of its own to go about its errand."""
    aim: int = 0
    """What its tactic is aimed at: a cell or an id, as that tactic says."""
    reason: str = ""
    """For a foe, why it has come, in words such as "for plunder"."""
    leaves: int = 0
    """When it heads for the edge of the map; 0 is never."""
    carried: list[int] = field(default_factory=list)
    practice: dict[str, int] = field(default_factory=dict)
    settler: Settler | None = None
    path: list[int] = field(default_factory=list)
    goal: int = 0
    post: int = 0
    """Where it keeps near, or where it came in."""
    unseen: bool = False
    """It sneaks, and nobody has spotted it yet."""
    shouted: bool = False
    blood: int = ALL_BLOOD
    bleeding: int = 0
    pain: int = 0
    infection: int = 0
    stunned: int = 0
    """Until this moment."""
    rested_at: int = 0
    """The moment at which it will have its breath back."""
    stance: Stance = ""
    held_by: int = 0
    """The id of whoever has grappled it. This, `stance` and `dread` are used only in an adventure."""
    dread: int = 0
    """How much of its heart the fall of its comrades has taken."""
    thinks_at: int = 0
    """Until this moment it carries on along its path, or stays where it is, unless there is danger."""
    submerged: int = 0
    attacker: int = 0
    wounding: Wounding | None = None
    arrival: Cause | None = None
    """For a stranger, the event that brought it here. What it does follows from that."""
    needs_met: dict[str, int] = field(default_factory=dict)
    """By need, the moment at which it was last met."""

    def skill(self, name: str) -> int:
        return min(isqrt(self.practice.get(name, 0) // 2), TOP_SKILL)

    def skills(self) -> dict[str, int]:
        """Return its level in each skill in which it has one."""
        return {name: level for name in self.practice if (level := self.skill(name))}

    def learn(self, name: str, level: int) -> None:
        self.practice[name] = 2 * level * level

    def practise(self, name: str, amount: int = 1) -> None:
        self.practice[name] = self.practice.get(name, 0) + amount


@dataclass(slots=True, eq=False, kw_only=True)
class Building(Thing):
    """A building or the plan of one. One with a cycle is a machine, and takes turns as a stat."""

    kind: str
    cells: list[int]
    built: bool = False
    pieces: list[Item] = field(default_factory=list)
    """What it was built from."""
    job: int = 0
    """The job that has it to itself, as at a workshop."""
    owner: int = 0
    label: str = ""
    """Who lies in a coffin."""
    name: str = ""
    """What the player has called it, so that programs and scripts can refer to it."""
    state: Any = None
    """What its kind has it remember: see BuildingKind.state."""

    def __post_init__(self) -> None:
        # A new building has no state yet, and a stored one has it as plain data.
        shape = BUILDINGS.named(self.kind).state
        self.state = shape and convert(self.state or {}, shape)

    def value(self, raws: Raws) -> int:
        return sum(piece.value(raws) for piece in self.pieces)


def settler(dwarf: Creature) -> Settler:
    """Return what only one of the player's dwarves has."""
    assert dwarf.settler
    return dwarf.settler
