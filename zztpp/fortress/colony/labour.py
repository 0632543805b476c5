"""How a settler finds a job and does it."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.prose import a
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.pathfinding import ON
from zztpp.fortress.site.map.terrain import OUTSIDE

from . import work_order
from .fort import MARKS, POSTED, Fort, settler
from .means import gather, has, may_do
from .placing import is_ready
from .records import Job
from .tasks import MARKABLE, TASKS, labour_of, work_of

URGENCY = (
    ("pull",),
    ("nurse",),
    ("bury",),
    ("build", "remove", "link"),
    ("craft",),
    ("harvest", "sow"),
    MARKS,
)
"""Hauling comes last."""
SET_ASIDE_TICKS, MOST_TRIES = 300, 6
PILE_HEIGHT, LOAD_A_HAND, LOAD_RADIUS = 12, 2, 4
SKILL_SPEED = 0.12


def find_work(fort: Fort, worker: Creature) -> bool:
    """The most urgent permitted job in reach, nearest first."""
    ground, now = fort.ground, fort.world.now
    if not bodies.working(worker.parts, "grasp"):
        return False
    # In order of name, so that a reloaded game goes through them alike.
    posted = sorted([(key, waiting) for key, waiting in fort.waiting.items() if waiting])
    for kinds in URGENCY[:1] if settler(worker).drafted else URGENCY:
        boards, safe_spots = [], dict[int, int]()
        for (kind, detail), waiting in posted:
            task = TASKS[kind]
            if (
                kind in kinds
                and may_do(worker, task.labour or detail)
                and (
                    not task.tool
                    or has(fort, worker, task.tool)
                    or ground.nearest(worker.cell, fort.free[task.tool])
                )
            ):
                jobs = _open_jobs(fort, worker, kind, waiting)
                if kind in work_order.RISKY_KINDS:
                    jobs, spots = work_order.sort_out(fort, worker, jobs, task.reach)
                    if settler(worker).job:  # It has gone to fetch materials before a way is closed.
                        return True
                    boards.append((spots, ON))
                    safe_spots |= spots
                boards.append((jobs, task.reach))
        for _ in range(MOST_TRIES if boards else 0):
            found = [
                (fort.jobs[n], jobs)
                for jobs, reach in boards
                if (n := ground.nearest(worker.cell, jobs, reach))
            ]
            if not found:
                break
            job, jobs = min(found, key=lambda pair: (ground.distance(worker.cell, pair[0].cell), pair[0].id))
            if _take(fort, worker, job):
                if not job.items:
                    job.spot = safe_spots.get(job.id, 0)
                return True
            if job.id in fort.jobs:
                job.set_aside = now + SET_ASIDE_TICKS
                if job.kind not in MARKS:
                    del jobs[job.id]
    return may_do(worker, "hauling") and not settler(worker).drafted and _find_load(fort, worker)


def _open_jobs(fort: Fort, worker: Creature, kind: str, waiting: dict[int, int]) -> dict[int, int]:
    if fort.colony.alarm and kind != "pull":
        waiting = {number: cell for number, cell in waiting.items() if not fort.ground.marks[cell] & OUTSIDE}
    if kind in MARKS:  # There may be thousands, and they lack nothing.
        return waiting
    jobs, now = fort.jobs, fort.world.now
    return {
        number: cell
        for number, cell in waiting.items()
        if jobs[number].set_aside <= now
        and jobs[number].subject != worker.id
        and all(any(fort.free[k] for k in t.split()[-1].split("|")) for t in jobs[number].takes)
    }


def _take(fort: Fort, worker: Creature, job: Job) -> bool:
    if job.kind in MARKS and fort.ground.elements[job.cell] not in MARKABLE[job.kind]:
        fort.end(job)
        return False
    if job.kind == "build" and not is_ready(fort, fort.buildings[job.subject]):
        return False
    tool = TASKS[job.kind].tool
    items = gather(
        fort, worker.cell, [tool] if tool and not has(fort, worker, tool) else job.takes, fort.colony.alarm
    )
    if isinstance(items, str):
        return False
    fort.assign(job, worker, items)
    return True


def _find_load(fort: Fort, hauler: Creature) -> bool:
    ground, best = fort.ground, None
    here = ground.components[hauler.cell]
    for pile in fort.built("stockpile"):
        loads = [fort.loose[goods] for goods in pile.accepts if fort.loose[goods]]
        spaces = (
            cell
            for cell in pile.cells
            if len(fort.lying.get(cell, ())) < PILE_HEIGHT and ground.components[cell] == here
        )
        if loads and (space := next(spaces, 0)) and not (fort.colony.alarm and ground.marks[space] & OUTSIDE):
            for loose in loads:
                if fort.colony.alarm:
                    loose = {
                        number: cell for number, cell in loose.items() if not ground.marks[cell] & OUTSIDE
                    }
                if number := ground.nearest(hauler.cell, loose):
                    # Food and treasure first: a thousand stones must not keep them waiting.
                    rank = (
                        fort.raws.items[fort.items[number].kind].goods == "stone",
                        ground.distance(hauler.cell, loose[number]),
                        number,
                    )
                    best = (rank, space, loose) if best is None or rank < best[0] else best
    if best is None:
        return False
    (_, _, number), space, loose = best
    first, armful = fort.items[number], LOAD_A_HAND * len(bodies.working(hauler.parts, "grasp"))
    near = (
        first.cell + step * side for step in range(LOAD_RADIUS) for side in ground.sides[: 4 if step else 1]
    )
    load = [
        item
        for cell in near
        if ground.components[cell] == here
        for item in fort.lying.get(cell, ())
        if item.id in loose
    ]
    fort.assign(fort.new_job("haul", space), hauler, load[:armful])
    return True


def carry_on(fort: Fort, worker: Creature, job: Job) -> None:
    """One turn: fetch, walk, or work."""
    task = TASKS[job.kind]
    for number in job.items:
        if (item := fort.items[number]).cell:
            if worker.cell == item.cell:
                fort.give(worker, item)
                if item.kind == task.tool:
                    item.job, job.items = 0, []
            elif not fort.walk(worker, item.cell):
                fort.release(job, f"the way to {a(item.kind)} is blocked")
            return
    if not job.spot:
        job.spot = _choose_spot(fort, worker, job)
    if worker.cell != job.spot:
        if not job.spot or not fort.walk(worker, job.spot):
            fort.release(job, "the way is blocked")
        return
    labour = labour_of(job)
    job.progress += worker.cycle * (1 + SKILL_SPEED * worker.skill(labour))
    if job.progress >= (work := work_of(fort, job)):
        still_wanted = job.kind not in MARKS or fort.ground.elements[job.cell] in MARKABLE[job.kind]
        if (
            still_wanted
            and work_order.is_risky(fort, job)
            and not work_order.clear_to_finish(fort, worker, job)
        ):
            return
        if still_wanted:
            task.finish(fort, worker, job)
        if labour:
            worker.practise(labour, max(work // 150, 1))
        if job.id in fort.jobs:
            fort.end(job)


def _choose_spot(fort: Fort, worker: Creature, job: Job) -> int:
    if work_order.is_risky(fort, job):
        return work_order.safe_spot(fort, worker, job)
    return fort.ground.stance(worker.cell, job.cell, TASKS[job.kind].reach) if job.cell else worker.cell


def why_stalled(fort: Fort, job: Job) -> str:
    """Nothing, if it is being done or only waits for a free hand."""
    if job.worker or job.kind not in POSTED:
        return ""
    task, labour, ground = TASKS[job.kind], labour_of(job), fort.ground
    if job.kind == "build" and not is_ready(fort, fort.buildings[job.subject]):
        return "waits for its ground to be cleared"
    able = [
        c
        for c in fort.settlers.values()
        if may_do(c, labour) and (job.kind == "pull" or not settler(c).drafted)
    ]
    if not able:
        return short_handed(fort, labour)
    if work_order.is_risky(fort, job):
        if why := work_order.why_waiting(fort, job):
            return why
    elif not (able := [c for c in able if ground.stance(c.cell, job.cell, task.reach)]):
        return work_order.NO_WAY
    if fort.colony.alarm and ground.marks[job.cell] & OUTSIDE:
        return "outdoors during the alarm"
    if task.tool and not any(
        has(fort, c, task.tool) or ground.nearest(c.cell, fort.free[task.tool], ON) for c in able
    ):
        return f"needs {a(task.tool)}"
    lacking = gather(fort, able[0].cell, job.takes)
    return f"needs {spelled(lacking)}" if isinstance(lacking, str) else ""


def short_handed(fort: Fort, labour: str) -> str:
    if any(may_do(creature, labour) for creature in fort.settlers.values()):
        return f"all who have the labour {labour} are drafted"
    return f"nobody has the labour {labour}"


def spelled(wanted: str) -> str:
    return wanted.replace("|", " or ")
