"""Keeps the user's work when the program ends without being able to ask. Both back ends use this."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from zztpp.interruption import Interruption, deferring_signals
from zztpp.refusal import Refusal
from zztpp.storage.files import FileProblem

from .app import App

HANG_UP = 1
"""The number of SIGHUP. Losing the terminal or the display counts as that signal, on Windows too."""


@contextmanager
def keeping_work(app: App) -> Iterator[Interruption]:
    """Have every open view keep its work if a signal or an exception ends the block.

    The block must look at the interruption between frames, and end when it is true. Signals stay put off
    while the work is stored, so a second Ctrl+C cannot cut that short.
    """
    with deferring_signals() as interruption:
        try:
            yield interruption
        except BaseException:
            keep_all_work(app, after_error=True)
            raise
        keep_all_work(app, after_error=False)


def keep_all_work(app: App, after_error: bool) -> None:
    """Call `keep_work` on each view, from the top down. A failure is reported and stops no other view."""
    for view in app.views[::-1]:
        try:
            view.keep_work(after_error)
        except (FileProblem, Refusal) as problem:
            report(f"unsaved work could not be kept: {problem}")
        except Exception:
            report(f"unsaved work could not be kept:\n{traceback.format_exc()}")


def report(message: str) -> None:
    """Print a line on standard error, unless that is a terminal that has hung up."""
    with suppress(OSError):
        print(f"zztpp: {message}", file=sys.stderr, flush=True)
