"""The standing alerts about work that will never be done unless the player steps in."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.construction import Build
from zztpp.fortress.colony.jobs.digging import MINERS_WORK
from zztpp.fortress.colony.jobs.felling import Fell
from zztpp.fortress.colony.work.table import JOBS, Urgency, labour_of
from zztpp.fortress.prose import listed
from zztpp.fortress.site.entities import settler

from . import Alert, Severity, standing_alert

LOG = "log"
JOIN_UP = "No marked tile touches anywhere that a miner can walk. Join them up with D, or with a stair (S)."


@standing_alert
def labour_without_workers(fort: Fort) -> Iterator[Alert]:
    """The last mechanic may die in a raid, and the traps would then lie sprung until the next."""
    wanted = set()
    for order in fort.colony.orders:
        recipe = fort.raws.recipes[order.recipe]
        if not order.keep or len(fort.stock[recipe.makes]) < order.count:
            wanted.add(recipe.labour)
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


@standing_alert
def plans_with_nothing_ordered(fort: Fort) -> Iterator[Alert]:
    """Planning an altar does not make one, and a temple may stand useless for a year before that is seen."""
    recipes = fort.raws.recipes
    unordered = {recipe.makes for recipe in recipes.values()}
    unordered.difference_update(recipes[order.recipe].makes for order in fort.colony.orders)
    plans = {part: job for job in fort.jobs.of_kind(Build) if not job.worker for part in job.takes}
    for part, job in plans.items():
        if part in unordered and not fort.stock[part]:
            advice = f"A plan waits for it. To order {part}, press O, then N, and type its name."
            yield Alert(f"No {part} ordered", job.cell, advice=advice)


@standing_alert
def out_of_logs(fort: Fort) -> Iterator[Alert]:
    """With no logs there are no barrels, and a month or two later no ale."""
    is_wanted = any(LOG in fort.raws.recipes[order.recipe].takes for order in fort.colony.orders)
    if is_wanted and not fort.stock[LOG] and not fort.jobs.of_kind(Fell):
        advice = "Barrels, beds and charcoal take them. Mark more trees with F, or buy logs from a caravan."
        yield Alert("No logs", fort.entrance, Severity.NOTICE, advice)
