"""Measuring how much of their waking time dwarves spend with no job and no pastime."""

from __future__ import annotations

from zztpp.fortress.colony.dwarves.sleep import Sleep
from zztpp.fortress.colony.fort import Fort

SAMPLING_TICKS = 37
"""It is a prime, so that the samples keep step with no turn and no chore."""


class IdleMeter:
    """It looks at every dwarf now and then. It changes nothing, and is not stored."""

    def __init__(self) -> None:
        self._awake = self._idle = 0

    def sample(self, fort: Fort) -> None:
        """Call this after every tick."""
        if fort.world.now % SAMPLING_TICKS == 0:
            jobs = [fort.jobs.of_worker(dwarf) for dwarf in fort.dwarves.values()]
            self._awake += sum(not (isinstance(job, Sleep) and job.progress) for job in jobs)
            self._idle += jobs.count(None)

    @property
    def share(self) -> float:
        return round(self._idle / self._awake, 4) if self._awake else 0.0
