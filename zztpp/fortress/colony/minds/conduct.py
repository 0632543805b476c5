"""The table of what a dwarf does in each state of mind, in place of work."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.table import is_interruptible
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.mind import Mind, StateName

Conduct = Callable[[Fort, Creature], bool]
"""It sets the dwarf to a job and returns True; or it lets the dwarf go about its business."""
_CONDUCT: dict[StateName, Conduct] = {}


def conduct(*states: StateName) -> Callable[[Conduct], Conduct]:
    """Declare what a dwarf in one of these states does when it has no job."""

    def declare(rule: Conduct) -> Conduct:
        _CONDUCT.update(dict.fromkeys(states, rule))
        return rule

    return declare


def mind_of(dwarf: Creature) -> Mind:
    return settler(dwarf).mind


def follow_mind(fort: Fort, dwarf: Creature) -> bool:
    """Begin the job that a dwarf's state of mind drives it to, drafted or not. Returns whether it has one."""
    mind = mind_of(dwarf)
    rule = _CONDUCT.get(mind.state)
    if rule is None or (healing.needs_rest(dwarf) and not mind.is_in_strange_mood):
        return False
    return rule(fort, dwarf)


def set_state(
    fort: Fort, dwarf: Creature, state: StateName, cause: Cause | None = None, days: int = 0
) -> None:
    """Put a dwarf in a state, for so many days if it has a term. It finishes a meal or a sleep first."""
    mind, now = mind_of(dwarf), fort.world.now
    was_beyond_reach = mind.is_beyond_reach
    mind.state, mind.since, mind.cause, mind.until = state, now, cause, days and now + days * DAY
    job = fort.jobs.of_worker(dwarf)
    if job and is_interruptible(job) and (was_beyond_reach or mind.is_beyond_reach):
        fort.jobs.release(job, mind.words)
    settler(dwarf).next_job_search = 0
