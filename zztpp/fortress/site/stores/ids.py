"""The numbers that tell the things on a site apart."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Ids:
    """Items, creatures, buildings, jobs and orders all take their ids from one count. 0 means none."""

    last: int = 0

    def new(self) -> int:
        self.last += 1
        return self.last
