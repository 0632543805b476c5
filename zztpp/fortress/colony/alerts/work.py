"""The standing alerts about work that will never be done unless the player steps in."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.digging import MINERS_WORK
from zztpp.fortress.colony.work.table import JOBS, Urgency, labour_of
from zztpp.fortress.prose import listed
from zztpp.fortress.site.entities import settler

from . import Alert, standing_alert

JOIN_UP = "No marked tile touches anywhere that a miner can walk. Join them up with D, or with a stair (S)."


@standing_alert
def labour_without_workers(fort: Fort) -> Iterator[Alert]:
    """The last mechanic may die in a raid, and the traps would then lie sprung until the next."""
    wanted = {fort.raws.recipes[order.recipe].labour for order in fort.colony.orders if not order.keep}
    for (record, labour), jobs in fort.jobs.waiting.items():
        if jobs and JOBS[record].urgency is not Urgency.EMERGENCY:  # Soldiers see to those too.
            wanted.add(labour or JOBS[record].labour)
    for dwarf in fort.dwarves.values():
        if not settler(dwarf).drafted:
            wanted.difference_update(settler(dwarf).labours)
    if labours := sorted(filter(None, wanted)):
        what = labours[0] if len(labours) == 1 else f"{len(labours)} labours"
        advice = f"No civilian has {listed(labours)}. Press U, then Right, to hand out the labours."
        yield Alert(f"Nobody for {what}", advice=advice)


@standing_alert
def digging_out_of_reach(fort: Fort) -> Iterator[Alert]:
    """Most marks wait for those before them, so this holds only if not one can be begun."""
    mining = MINERS_WORK["labour"]
    if any((job := fort.jobs.of_worker(one)) and labour_of(job) == mining for one in fort.dwarves.values()):
        return
    boards = [
        (JOBS[record].reach, jobs)
        for (record, _), jobs in fort.jobs.waiting.items()
        if jobs and JOBS[record].marking and JOBS[record].labour == mining
    ]
    if boards and not any(fort.ground.nearest(fort.home, jobs, reach) for reach, jobs in boards):
        highest = max(max(jobs.values()) for _, jobs in boards)
        yield Alert("Digging out of reach", highest, advice=JOIN_UP)
