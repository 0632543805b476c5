"""Locks that keep two programs from changing one file."""

from __future__ import annotations

import os
import weakref
from contextlib import suppress
from pathlib import Path
from typing import Self

from filelock import BaseFileLock, FileLock, Timeout

from .files import FileProblem, blaming


class Lock:
    """The sole right to change a file, from now until it is released or the program ends.

    The system holds the lock on a hidden file beside the real one, and drops it if the program is killed.
    A hidden file that is left over stops nobody, and its next holder removes it.
    """

    def __init__(self, file: Path) -> None:
        with blaming(file):
            target = file.resolve()
            marker = target.parent / f".{target.name}.lock"
        try:
            held = _acquire(marker)
        except Timeout:
            raise FileProblem(file, "it is open in another zztpp window or command") from None
        except OSError:
            # Where nothing can be written, there is nothing to guard, and the file can still be read.
            held = None
        self._release = weakref.finalize(self, _release, held)

    def release(self) -> None:
        self._release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()


def _acquire(marker: Path) -> BaseFileLock:
    # The window opens a world in one thread, and closes it in another.
    lock = FileLock(marker, timeout=0, thread_local=False)
    while True:
        with marker.open("ab") as before:
            lock.acquire()
            # The last holder may have removed the marker meanwhile, and a lock on that one guards nothing.
            with suppress(FileNotFoundError):
                if os.path.samestat(os.fstat(before.fileno()), marker.stat()):
                    return lock
        lock.release()


def _release(lock: BaseFileLock | None) -> None:
    if lock is None:
        return
    marker = Path(lock.lock_file)
    try:
        marker.unlink()
        lock.release()
    except OSError:
        # Windows removes no file that is open, so there it is safe to let go first.
        lock.release()
        with suppress(OSError):
            marker.unlink()
