"""What the screens say of a blueprint, and of how a stamp is getting on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from zztpp.fortress.colony.blueprints.laying_out import awaited
from zztpp.fortress.colony.blueprints.records import Blueprint, Stamp
from zztpp.fortress.colony.blueprints.stamping import unbuilt, why_waiting
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.construction import Build
from zztpp.fortress.colony.work.finding import why_stalled
from zztpp.fortress.colony.work.table import kind_of
from zztpp.fortress.prose import counted, listed

MOST_JOBS_ASKED = 40
"""Asking why a job waits is slow, so only this many of a stamp's are asked."""


def _plural(kind: str) -> str:
    if kind.endswith(("ch", "s", "sh")):
        return f"{kind}es"
    return f"{kind[:-1]}ies" if kind.endswith("ry") else f"{kind}s"


def contents(blueprint: Blueprint) -> str:
    """List its rooms and its buildings, the commonest first."""
    tallies = Counter(room.kind for room in blueprint.rooms), Counter(one.kind for one in blueprint.fixtures)
    things = [counted(count, kind, _plural(kind)) for tally in tallies for kind, count in tally.most_common()]
    return ", ".join(things) or counted(len(blueprint.shapes), "tile")


def progress(fort: Fort, stamp: Stamp) -> str:
    wanted = sum(not fixture.dropped for fixture in stamp.fixtures)
    tallies = (
        (stamp.tiles - len(stamp.shapes), stamp.tiles, "tiles"),
        (wanted - len(unbuilt(fort, stamp)), wanted, "buildings"),
    )
    return ", ".join(f"{done} of {total} {what}" for done, total, what in tallies if total)


def on_order(fort: Fort, stamp: Stamp) -> str:
    """List what the workshops have yet to make for a stamp."""
    left = Counter[str]()
    for order in fort.colony.orders:
        if order.id in stamp.orders:
            left[fort.raws.recipes[order.recipe].makes] += order.count - order.made
    return listed([counted(count, kind, fort.raws.plural(kind)) for kind, count in (+left).items()])


def hindrances(fort: Fort, stamp: Stamp) -> Iterator[str]:
    """Say what holds a stamp up, each thing once."""
    yield from (f"Lacks {lack}" for lack in stamp.lacks)
    marks = [mark for cell in stamp.ordered if (mark := fort.jobs.marked.get(cell))]
    if marks and not any(mark.worker for mark in marks):
        home = fort.home
        in_reach = (mark for mark in marks if fort.ground.stance(home, mark.cell, kind_of(mark).reach))
        if why := why_stalled(fort, next(in_reach, marks[0])):
            yield f"The digging waits: {why}"
    own = {fixture.building for fixture in stamp.fixtures}
    jobs = [job for job in fort.jobs.of_kind(Build) if job.building in own or job.cell in stamp.ordered]
    coming = {fort.raws.recipes[order.recipe].makes for order in fort.colony.orders if not order.keep}
    jobs = [job for job in jobs if coming.isdisjoint(job.takes)]
    waits = {fort.buildings[job.building].kind: why_stalled(fort, job) for job in jobs[:MOST_JOBS_ASKED]}
    for fixture in awaited(stamp) if not stamp.shapes else ():
        waits[fixture.kind] = why_waiting(fort, stamp, fixture)
    yield from (f"The {kind} waits: {why}" for kind, why in waits.items() if why)
