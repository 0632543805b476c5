"""The table of jobs: for each kind, who may do it, how urgent it is, and the steps that it takes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any, TypeVar

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job, Mark, PostedJob
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.pathfinding import ON
from zztpp.fortress.site.map.retreat import HARMLESS

J = TypeVar("J", bound=Job)
Step = Callable[[Fort, Creature, Any], bool]
"""It returns True if there is nothing left of it to do. Otherwise it has used the worker's turn."""
Outcome = Callable[[Fort, Creature, J], None]


class Urgency(IntEnum):
    """Posted jobs are taken in this order. Hauling is what dwarves do when none is left."""

    EMERGENCY = auto()
    """Even soldiers do it, and even outdoors during the alarm or near an enemy."""
    NURSING = auto()
    BURIAL = auto()
    BUILDING = auto()
    CRAFTING = auto()
    FARMING = auto()
    MARKED = auto()
    ORNAMENT = auto()


@dataclass(frozen=True)
class Marking:
    """The facts about a job that the player marks on tiles. The screen and the scripts offer each one."""

    terrain: tuple[int, ...]
    """What can be marked."""
    key: str
    """With none, it is offered on the list of rooms instead."""
    about: str
    nothing_there: str
    """What the player is told if no tile suits it."""
    glyph: str = ""
    """What a marked tile shows, if not its own glyph."""
    leaves_floor: bool = False
    """A building can be planned on the tile meanwhile."""
    replaces_marks: bool = True
    spans_levels: bool = False
    """On one level alone it would lead nowhere, so the screen marks the level below too."""
    effect: int = HARMLESS
    """What it does to footing, in the terms of site/map/retreat.py."""
    cosmetic_objection: Callable[[Fort, int], str] | None = None
    """A mark that leaves the terrain as it is has this, to say why a tile does not suit it. Such a mark
    can lie under a building, and gives way to any other."""


@dataclass(frozen=True, eq=False)
class JobKind:
    record: type[Job]
    doing: str
    """What its worker is said to be doing."""
    steps: Sequence[Step]
    """On each turn the worker does the first that is not yet done."""
    outcome: Outcome[Any]
    """What happens once all the steps are done."""
    labour: str = ""
    reach: int = ON
    """From where it can be done: one of the reaches of site/map/pathfinding.py."""
    tool: str = ""
    urgency: Urgency | None = None
    """A posted job has one."""
    yields_to_needs: bool = False
    """A dwarf leaves it to eat, drink or sleep. Every posted job is left so."""
    restful: bool = False
    """Wounds heal well meanwhile."""
    marking: Marking | None = None
    effect: Callable[[Fort, Any], int] | None = None
    """For a job that is no mark but may change footing, what it does to it."""
    waits_for: Callable[[Fort, Any], str] | None = None
    """It says what keeps the job from being started, beyond workers, tools and items."""
    title: Callable[[Fort, Any], str] | None = None
    """It says more exactly than `doing` what one job is."""

    @property
    def name(self) -> str:
        return str(self.record.__struct_config__.tag)


JOBS: dict[type[Job], JobKind] = {}
JOBS_BY_NAME: dict[str, JobKind] = {}
MARKINGS: dict[str, Marking] = {}


def job_kind(
    record: type[J], doing: str, steps: Sequence[Step], **facts: Any
) -> Callable[[Outcome[J]], Outcome[J]]:
    """Declare a kind of job, with the function below as its outcome. The `facts` are those of JobKind."""

    def declare(outcome: Outcome[J]) -> Outcome[J]:
        kind = JobKind(record, doing, steps, outcome, **facts)
        assert kind.name not in JOBS_BY_NAME
        assert issubclass(record, PostedJob) == bool(kind.urgency), "a posted job needs an urgency"
        assert issubclass(record, Mark) == bool(kind.marking), "a mark needs a marking"
        JOBS[record] = JOBS_BY_NAME[kind.name] = kind
        if kind.marking:
            MARKINGS[kind.name] = kind.marking
        return outcome

    return declare


def kind_of(job: Job) -> JobKind:
    return JOBS[type(job)]


def marking_of(mark: Mark) -> Marking:
    marking = JOBS[type(mark)].marking
    assert marking
    return marking


def labour_of(job: Job) -> str:
    return job.labour or JOBS[type(job)].labour


def title_of(fort: Fort, job: Job) -> str:
    kind = kind_of(job)
    return kind.title(fort, job) if kind.title else kind.doing


def is_interruptible(job: Job) -> bool:
    return isinstance(job, PostedJob) or JOBS[type(job)].yields_to_needs


def is_emergency(job: Job) -> bool:
    return JOBS[type(job)].urgency is Urgency.EMERGENCY


def is_outdated(fort: Fort, job: Job) -> bool:
    """Tell whether a job is a mark on a tile that no longer suits it."""
    marking = JOBS[type(job)].marking
    return marking is not None and fort.ground.elements[job.cell] not in marking.terrain
