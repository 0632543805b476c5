"""Signals that ask the program to end, put off until its work can be stored."""

from __future__ import annotations

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

# Windows has no SIGHUP, and only Windows has SIGBREAK.
ENDING_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


class Interrupted(BaseException):
    """A signal ended the program, and its work has been stored."""

    def __init__(self, signal_number: int) -> None:
        super().__init__(signal.Signals(signal_number).name)
        self.exit_code = 128 + signal_number


@dataclass
class Interruption:
    """A loop looks at this between ticks, and stops when it is true."""

    signal_number: int = 0

    def __bool__(self) -> bool:
        return bool(self.signal_number)


@contextmanager
def deferring_signals() -> Iterator[Interruption]:
    """Note the ending signals instead of acting on them, and raise Interrupted afterwards if one came."""
    interruption = Interruption()

    def note(signal_number: int, _frame: object) -> None:
        interruption.signal_number = signal_number

    # A signal that is ignored stays so: that is what `nohup` asks for.
    heeded = [number for number in ENDING_SIGNALS if signal.getsignal(number) is not signal.SIG_IGN]
    handlers = {number: signal.signal(number, note) for number in heeded}
    try:
        yield interruption
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    if interruption:
        raise Interrupted(interruption.signal_number)
