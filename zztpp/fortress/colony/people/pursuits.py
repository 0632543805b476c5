"""The pastimes by which a dwarf brings a wish nearer: practice, visits, and carving its own room."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.rooms.images import choose_image
from zztpp.fortress.colony.rooms.owners import own_room
from zztpp.fortress.colony.rooms.worth import open_cells, surfaces
from zztpp.fortress.colony.society.relations import shuns, warm
from zztpp.fortress.colony.society.time_together import spend_time
from zztpp.fortress.colony.work.steps import go_there, walk_to_spot, work
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.artwork import Finish
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import FLOOR, ROCK, VEIN, WALL

Purpose = Literal["courting", "calling on", "canvassing", "teaching"]
ARMS_LENGTH, LONGEST_CHASE = 3, DAY
CARVABLE = (FLOOR, ROCK, VEIN, WALL)
WARMTH_OF_A_VISIT: dict[Purpose, tuple[int, str]] = {
    "courting": (3, "a long courtship"),
    "calling on": (1, "many visits"),
    "canvassing": (4, "fine promises"),
    "teaching": (2, "patient teaching"),
}
"""What a visit adds to the other's warmth, beyond that of any time together, and how they remember it."""
PRACTICE_AT_A_WORKSHOP, PRACTICE_OF_A_LESSON = 2, 2


class Practise(Job, tag="practise", kw_only=True):
    skill: str


class Call(Job, tag="call", kw_only=True):
    other: int
    purpose: Purpose
    gives_up: int
    skill: str = ""
    """What is taught."""

    def subjects(self) -> tuple[int, ...]:
        return (self.other,)


class Carve(Job, tag="carve own room"):
    pass


def go_to_practise(fort: Fort, dwarf: Creature, skill: str) -> bool:
    """A craft is learned twice as fast at one of its workshops. Anything can be practised on the spot."""
    kinds = dict.fromkeys(recipe.workshop for recipe in fort.raws.recipes.values() if recipe.labour == skill)
    shop = next(filter(None, (fort.buildings.nearest(kind, dwarf.cell) for kind in kinds)), None)
    fort.jobs.begin(Practise(cell=shop.cell if shop else 0, skill=skill), dwarf)
    return True


@job_kind(
    Practise,
    "practising",
    (go_there, work(600)),
    yields_to_needs=True,
    title=lambda fort, job: f"practising {job.skill}",
)
def finish_practice(fort: Fort, dwarf: Creature, job: Practise) -> None:
    dwarf.practise(job.skill, PRACTICE_AT_A_WORKSHOP if job.cell else 1)


def call_on(
    fort: Fort,
    dwarf: Creature,
    others: list[Creature],
    purpose: Purpose,
    preference: Callable[[Creature], float],
    skill: str = "",
) -> bool:
    """Go to see the most preferred of those who can be reached, and who will not turn the dwarf away."""
    components = fort.ground.components
    willing = [
        other
        for other in others
        if other is not dwarf
        and components[other.cell] == components[dwarf.cell]
        and not shuns(fort, other, dwarf)
    ]
    if other := max(willing, key=preference, default=None):
        gives_up = fort.world.now + LONGEST_CHASE
        fort.jobs.begin(Call(other=other.id, purpose=purpose, gives_up=gives_up, skill=skill), dwarf)
    return other is not None


def _catch_up(fort: Fort, dwarf: Creature, job: Call) -> bool:
    other = fort.creatures[job.other]
    if job.progress or ai.apart(dwarf, other) <= ARMS_LENGTH:
        return True
    if job.spot in (0, dwarf.cell):
        job.spot = other.cell
    if fort.world.now < job.gives_up:
        return walk_to_spot(fort, dwarf, job)
    fort.jobs.release(job)
    return False


@job_kind(
    Call,
    "visiting",
    (_catch_up, work(300)),
    yields_to_needs=True,
    title=lambda fort, job: f"{job.purpose} {fort.name_of(fort.creatures[job.other])}",
)
def finish_call(fort: Fort, dwarf: Creature, job: Call) -> None:
    other, (amount, why) = fort.creatures[job.other], WARMTH_OF_A_VISIT[job.purpose]
    wish = fort.people[dwarf.id].wish
    cause = wish.cause if wish else None
    if job.skill:
        other.practise(job.skill, PRACTICE_OF_A_LESSON)
    warm(fort, other, dwarf, amount, cause, why)
    spend_time(fort, dwarf, other, why, cause)


def go_to_carve(fort: Fort, dwarf: Creature) -> bool:
    room = own_room(fort, dwarf)
    cells = open_cells(fort, dwarf, room) if room and _next_to_carve(fort, dwarf) else []
    if cells:
        fort.jobs.begin(Carve(cell=fort.dice.pick(cells)), dwarf)
    return bool(cells)


def _next_to_carve(fort: Fort, dwarf: Creature) -> int:
    room = own_room(fort, dwarf)
    cells = (cell for cell in surfaces(fort, room) if fort.ground.elements[cell] in CARVABLE) if room else ()
    return next((cell for cell in cells if not fort.finishes.get(cell, Finish()).image), 0)


@job_kind(Carve, "carving a bedroom", (go_there, work(900)), yields_to_needs=True)
def finish_carving(fort: Fort, dwarf: Creature, job: Carve) -> None:
    """One sitting smooths a floor or a wall, and the next engraves it."""
    if cell := _next_to_carve(fort, dwarf):
        is_smooth = cell in fort.finishes
        fort.finishes[cell] = Finish(choose_image(fort, dwarf), artist=dwarf.name) if is_smooth else Finish()
