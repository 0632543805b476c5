"""The pastimes by which a dwarf brings a wish nearer: practice, visits, and carving its own room."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from zztpp.fortress.colony.dwarves.company import LONGEST_CHASE, Visit, go_to_partner
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.leisure.free_time import Leisure, begin, leisure_kind, stay
from zztpp.fortress.colony.rooms.dressing import Engrave, engrave, why_not_engrave
from zztpp.fortress.colony.rooms.owners import own_room
from zztpp.fortress.colony.rooms.worth import open_cells, surfaces
from zztpp.fortress.colony.society.relations import shuns, warm
from zztpp.fortress.colony.society.time_together import spend_time
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.artwork import Finish
from zztpp.fortress.site.entities import Creature

Purpose = Literal["courting", "calling on", "canvassing", "teaching"]
CALLING_TICKS = 600
WARMTH_OF_A_VISIT: dict[Purpose, tuple[int, str]] = {
    "courting": (3, "a long courtship"),
    "calling on": (1, "many visits"),
    "canvassing": (4, "fine promises"),
    "teaching": (2, "patient teaching"),
}
"""What a visit adds to the other's warmth, beyond that of any time together, and how they remember it."""
PRACTICE_AT_A_WORKSHOP, PRACTICE_OF_A_LESSON = 2, 2


class Practise(Leisure, tag="practise", kw_only=True):
    skill: str


class Call(Visit, tag="call", kw_only=True):
    purpose: Purpose
    skill: str = ""
    """What is taught."""


class Carve(Leisure, tag="carve own room"):
    pass


def go_to_practise(fort: Fort, dwarf: Creature, skill: str) -> bool:
    """A craft is learned twice as fast at one of its workshops. Anything can be practised on the spot."""
    kinds = dict.fromkeys(recipe.workshop for recipe in fort.raws.recipes.values() if recipe.labour == skill)
    shop = next(filter(None, (fort.buildings.nearest(kind, dwarf.cell) for kind in kinds)), None)
    return begin(fort, dwarf, Practise(cell=shop.cell if shop else 0, skill=skill))


@leisure_kind(Practise, "practising", restful=False, title=lambda fort, job: f"practising {job.skill}")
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
        call = Call(partner=other.id, gives_up=gives_up, purpose=purpose, skill=skill)
        return begin(fort, dwarf, call, CALLING_TICKS)
    return False


@job_kind(
    Call,
    "visiting",
    (go_to_partner, stay),
    yields_to_needs=True,
    title=lambda fort, job: f"{job.purpose} {fort.name_of(fort.creatures[job.partner])}",
)
def finish_call(fort: Fort, dwarf: Creature, job: Call) -> None:
    other, (amount, why) = fort.creatures[job.partner], WARMTH_OF_A_VISIT[job.purpose]
    wish = fort.people[dwarf.id].wish
    cause = wish.cause if wish else None
    if job.skill:
        other.practise(job.skill, PRACTICE_OF_A_LESSON)
    warm(fort, other, dwarf, amount, cause, why)
    spend_time(fort, dwarf, other, why, cause)


def go_to_carve(fort: Fort, dwarf: Creature) -> bool:
    room = own_room(fort, dwarf)
    cells = open_cells(fort, dwarf, room) if room and _next_to_carve(fort, dwarf) else []
    return bool(cells) and begin(fort, dwarf, Carve(cell=fort.dice.pick(cells)))


def _next_to_carve(fort: Fort, dwarf: Creature) -> int:
    room = own_room(fort, dwarf)
    return next((cell for cell in surfaces(fort, room) if not why_not_engrave(fort, cell)), 0) if room else 0


@leisure_kind(Carve, "carving a bedroom", restful=False)
def finish_carving(fort: Fort, dwarf: Creature, job: Carve) -> None:
    """One sitting smooths a floor or a wall, and the next engraves it."""
    if (cell := _next_to_carve(fort, dwarf)) in fort.finishes:
        engrave(fort, dwarf, Engrave(cell=cell))
    elif cell:
        fort.finishes[cell] = Finish()
