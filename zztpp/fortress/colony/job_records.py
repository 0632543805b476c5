"""What every job has. Each kind of job is a subclass with its own fields, and its tag is its stored name."""

from __future__ import annotations

from msgspec import Struct


class Job(Struct, tag_field="kind", kw_only=True, omit_defaults=True):
    """A job that is one dwarf's own, such as a meal. It ends if that dwarf stops."""

    id: int = 0
    cell: int = 0
    """Where it is done. With 0, it is done wherever the worker is once it has the items."""
    takes: list[str] = []
    """What must be fetched for it. Each is a kind of item, "stone|log", or "silver bar"."""
    labour: str = ""
    """The labour that it needs, if that is not the same for every job of its kind."""
    worker: int = 0
    items: list[int] = []
    """The items that are reserved for it."""
    spot: int = 0
    """Where the worker will stand."""
    progress: float = 0.0
    effort: int = 0
    """Once its work is done, how many ticks that would have taken a novice."""
    set_aside: int = 0
    """It lacked something, and is not looked at again until this moment."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def subjects(self) -> tuple[int, ...]:
        """Return the ids of the buildings and creatures that it cannot be done without."""
        return ()


class PostedJob(Job, kw_only=True):
    """A job that waits for anyone to take it, and waits again if that dwarf stops."""


class Mark(PostedJob, kw_only=True):
    """A job that the player has marked on a tile. A tile has one at most."""


class BuildingJob(PostedJob, kw_only=True):
    building: int

    def subjects(self) -> tuple[int, ...]:
        return (self.building,)


class Haul(Job, tag="haul"):
    """Carrying items to a cell. It is here because other work also sends for things."""
