"""Waiting for the simulation to be compiled, in a way that can be given up at once."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Callable

COMPILING = "Compiling the simulation. This takes up to a minute, and happens only once."
POLL_SECONDS = 0.05


def prepare_kernels(say: Callable[[str], object], cancelled: Callable[[], bool] = lambda: False) -> bool:
    """Make the kernels ready, saying so if they must be compiled. Return False if that was cancelled."""
    from zztpp.fortress.site.map import compiling, kernels  # numba is slow to import.

    if compiling.load_cached_kernels():
        return not cancelled()
    say(COMPILING)
    if kernels.can_be_cached():
        _run_apart(f"from {compiling.__name__} import compile_kernels; compile_kernels()", cancelled)
    if cancelled():
        return False
    # This loads what the other process cached. If that failed, it compiles here, where an error shows.
    compiling.compile_kernels()
    return True


def _run_apart(program: str, cancelled: Callable[[], bool]) -> None:
    """Run Python in another process. A thread that is inside the compiler could not be stopped."""
    with subprocess.Popen(
        [sys.executable, "-P", "-c", program],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        # Ctrl+C must reach only us, or the early end of that process would look like a failure.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    ) as process:
        try:
            while process.poll() is None and not cancelled():
                time.sleep(POLL_SECONDS)
        finally:
            process.kill()
