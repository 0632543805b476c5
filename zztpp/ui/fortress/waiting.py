"""The screen that keeps the window alive during slow work."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from threading import Event
from typing import Generic, TypeVar

from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Refusal, View
from zztpp.ui.toolkit.dialogs import wrapped

from .compiler import prepare_kernels

T = TypeVar("T")
GLANCE_SECONDS = 0.05
SPINNER, SPINS_A_SECOND = "|/-\\", 6


class Waiting(View, Generic[T]):
    """Does slow work in a thread. It hides what is below, which the work may be changing."""

    fills_window = True

    def __init__(
        self, text: str, work: Callable[[], T], done: Callable[[T], object], needs_kernels: bool = True
    ) -> None:
        self.text, self._note, self._work, self._done = text, "", work, done
        self._needs_kernels, self._cancelled = needs_kernels, Event()

    def opened(self) -> None:
        worker = ThreadPoolExecutor(1)
        self._future = worker.submit(self._run)
        worker.shutdown(wait=False)

    def _run(self) -> T:
        say = partial(setattr, self, "_note")
        if self._needs_kernels and not prepare_kernels(say, self._cancelled.is_set):
            raise Refusal("Compiling the simulation was cancelled.")
        return self._work()

    def _stop(self) -> None:
        """Give up compiling, but let work that has begun finish, so that nothing is left half changed."""
        self._cancelled.set()
        wait([self._future])

    def holds_up_quitting(self) -> bool:
        self._stop()
        return False

    def keep_work(self, after_error: bool) -> None:
        self._stop()

    def advance(self, now: float) -> float:
        if wait([self._future], GLANCE_SECONDS).done:
            self.close()
            self._done(self._future.result())
        return now + GLANCE_SECONDS

    def draw(self, screen: CellScreen) -> None:
        spinner = SPINNER[int(self.app.now * SPINS_A_SECOND) % len(SPINNER)]
        lines = [self.text, spinner, *wrapped(self._note, 50)]
        for row, line in enumerate(lines, start=screen.height // 2 - 2):
            screen.write(0, row, line.center(screen.width), 0x0E if line == self.text else 0x07)
