"""Slow work, with the window alive meanwhile."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from zztpp.tiles import CellScreen
from zztpp.ui.app import View
from zztpp.ui.dialogs import wrapped

T = TypeVar("T")
GLANCE_SECONDS = 0.05


class Waiting(View, Generic[T]):
    """The kernels are made ready first. It hides what is below, which the work may be changing."""

    fills_window = True

    def __init__(self, text: str, work: Callable[[], T], done: Callable[[T], object]) -> None:
        self.text, self._note, self._work, self._done = text, "", work, done

    def opened(self) -> None:
        worker = ThreadPoolExecutor(1)
        self._future = worker.submit(self._run)
        worker.shutdown(wait=False)

    def _run(self) -> T:
        from zztpp.fortress.local.compiling import warm_up  # numba is slow to import.

        warm_up(lambda note: setattr(self, "_note", note))
        return self._work()

    def holds_up_quitting(self) -> bool:
        wait([self._future])
        return False

    def advance(self, now: float) -> float:
        if wait([self._future], GLANCE_SECONDS).done:
            self.close()
            self._done(self._future.result())
        return now + GLANCE_SECONDS

    def draw(self, screen: CellScreen) -> None:
        lines = [self.text, "|/-\\"[int(self.app.now * 6) % 4], *wrapped(self._note, 50)]
        for row, line in enumerate(lines, start=screen.height // 2 - 2):
            screen.write(0, row, line.center(screen.width), 0x0E if line == self.text else 0x07)
