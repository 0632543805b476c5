"""Getting the kernels ready before play, so that no tick has to wait for the compiler."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from numba.core import event

from zztpp.fortress.modding import read_raws

from .ground import Ground
from .terrain import FLOOR, FULL
from .walking import INDOORS, ON

COMPILING = "Compiling the simulation. This takes up to a minute, and happens only once."


def warm_up(say: Callable[[str], object]) -> None:
    """It says so, once, if they are not in numba's cache."""

    class Announcer(event.Listener):  # type: ignore[misc]
        said = False

        def on_start(self, _event: Any) -> None:
            if not self.said:
                self.said = True
                say(COMPILING)

        def on_end(self, _event: Any) -> None:
            pass

    with event.install_listener("numba:compile", Announcer()):
        ground = Ground(read_raws(), 2, 1, 1)
        ground.begin()
        here, there = ground.cell(1, 1, 1), ground.cell(2, 1, 1)
        ground.set(here, FLOOR)
        ground.reveal(here)
        ground.route(here, there)
        ground.stance(here, there, ON)
        ground.nearest(here, {1: there})
        ground.find(here, INDOORS)
        ground.fill(here, FULL, "sprung")
        ground.step_fluids(0)
