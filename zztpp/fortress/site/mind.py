"""A dwarf's state of mind: how far misery has gone, or whether it is mad or in a strange mood.

This is the record and the table of states. The rules are in colony/minds/.
"""

from __future__ import annotations

from enum import IntEnum
from typing import Literal, NamedTuple

from msgspec import Struct

from .log import Cause

StateName = Literal[
    "well",
    "unhappy",
    "shirking",
    "tantrum",
    "despair",
    "wandering",
    "leaving",
    "berserk",
    "melancholy",
    "raving",
    "strange mood",
]


class Stage(IntEnum):
    """The stages of misery, in the order in which a dwarf sinks through them."""

    WELL = 0
    UNHAPPY = 1
    SHIRKING = 2
    BREAKDOWN = 3
    MADNESS = 4


class State(NamedTuple):
    stage: Stage
    words: str
    """It follows "is" or "are"."""
    raging: bool = False


STATES: dict[StateName, State] = {
    "well": State(Stage.WELL, ""),
    "unhappy": State(Stage.UNHAPPY, "unhappy"),
    "shirking": State(Stage.SHIRKING, "shirking work"),
    "tantrum": State(Stage.BREAKDOWN, "throwing a tantrum", raging=True),
    "despair": State(Stage.BREAKDOWN, "sunk in despair"),
    "wandering": State(Stage.BREAKDOWN, "wandering in a daze"),
    "leaving": State(Stage.BREAKDOWN, "leaving for good"),
    "berserk": State(Stage.MADNESS, "berserk", raging=True),
    "melancholy": State(Stage.MADNESS, "lost in melancholy"),
    "raving": State(Stage.MADNESS, "raving mad"),
    "strange mood": State(Stage.WELL, "in a strange mood"),
}


class Mind(Struct, omit_defaults=True):
    state: StateName = "well"
    since: int = 0
    """The moment at which the state began."""
    cause: Cause | None = None
    """The event in which it did."""
    until: int = 0
    """The moment at which it ends, if it has a term."""
    smashed: int = 0
    struck: list[int] = []
    """What the latest breakdown has cost: a count of things, and the ids of people."""
    breakdowns: int = 0
    """How many it has come through."""
    has_been_mad: bool = False
    legendary_in: str = ""
    """The labour with which it made an artifact."""

    @property
    def stage(self) -> Stage:
        return STATES[self.state].stage

    @property
    def words(self) -> str:
        """What the dwarf "is", such as "shirking work". There are none for a dwarf who is well."""
        return STATES[self.state].words

    @property
    def is_raging(self) -> bool:
        return STATES[self.state].raging

    @property
    def is_mad(self) -> bool:
        return self.stage is Stage.MADNESS

    @property
    def is_in_strange_mood(self) -> bool:
        return self.state == "strange mood"

    @property
    def is_beyond_reach(self) -> bool:
        """Whether it takes no orders, and no part in work, pastimes or office."""
        return self.stage >= Stage.BREAKDOWN or self.is_in_strange_mood
