"""Getting the kernels ready before play, so that no tick has to wait for the compiler."""

from __future__ import annotations

from typing import Any

from numba.core import event

from zztpp.fortress.content.loading import read_raws

from . import breaching, proximity, retreat
from .ground import Ground
from .pathfinding import INDOORS, ON
from .terrain import FLOOR, FULL


class _NotCached(BaseException):
    """A kernel is not in the cache. This is not an Exception, because numba would wrap that in its own."""


class _CompilerStopper(event.Listener):  # type: ignore[misc]
    """Stops numba as soon as it starts to compile."""

    def on_start(self, _event: Any) -> None:
        raise _NotCached

    def on_end(self, _event: Any) -> None:
        pass


def load_cached_kernels() -> bool:
    """Load the kernels without compiling any, and return whether all of them were in the cache."""
    try:
        with event.install_listener("numba:compile", _CompilerStopper()):
            compile_kernels()
    except _NotCached:
        return False
    return True


def compile_kernels() -> None:
    """Call every kernel once, which loads it from the cache or else compiles it."""
    ground = Ground(read_raws(), 2, 1, 1)
    ground.begin()
    here, there = ground.cell(1, 1, 1), ground.cell(2, 1, 1)
    ground.set(here, FLOOR)
    ground.reveal(here)
    ground.route(here, there)
    ground.stance(here, there, ON)
    ground.nearest(here, {1: there})
    ground.loose_piece(here)
    proximity.next_nearest(ground.planes.spare, 0, 0, 0, 0, 0)
    ground.find(here, INDOORS)
    retreat.warm_up(ground.planes, here)
    breaching.way_in(ground.planes, here, there, {FLOOR: 1}, digs=True)
    ground.fill(here, FULL, "sprung")
    ground.step_fluids(0)
