"""What the compiled kernels share."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from .kernel_cache import KernelCache

Function = TypeVar("Function", bound=Callable[..., Any])
Cells = NDArray[np.int32]
Bytes = NDArray[np.uint8]


def _compiled(function: Function, **options: bool) -> Function:
    compiled = numba.njit(**options)(function)
    with suppress(RuntimeError):  # No folder can be written, so it is compiled at each start.
        compiled._cache = KernelCache(function)  # As enable_caching() does, but with our cache.
    return cast(Function, compiled)


def can_be_cached() -> bool:
    """Return whether numba finds a folder in which it can keep compiled kernels."""
    return isinstance(cast(Any, _compiled(can_be_cached))._cache, KernelCache)


def kernel(function: Function) -> Function:
    """It may not allocate: counting references to every plane at each call would cost more than its work."""
    return _compiled(function, _nrt=False)


def helper(function: Function) -> Function:
    """A small kernel for other kernels. Passing it the planes would cost more than its work."""
    return cast(
        Function,
        numba.njit(_nrt=False, forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True)(function),
    )


def allocating_kernel(function: Function) -> Function:
    return _compiled(function)


class Planes(NamedTuple):
    """Flat views of a site, and scratch space. A rim of EDGE surrounds it, so no kernel looks at bounds."""

    elements: Bytes
    fluid: Bytes
    flow: Bytes
    """1 + the side that water is moving toward; 0 if it is still."""
    marks: Bytes
    exits: NDArray[np.uint16]
    """A bit for each of the steps that can be walked from a tile."""
    components: Cells
    steps: Cells
    """What each of the 14 steps adds to a cell. The first 4 climb a ramp; step 13 - n undoes step n."""
    sides: Cells
    """North, west, east and south."""
    up: int
    seen: Cells
    """The number of the last search that met each tile."""
    came: Bytes
    queue: Cells
    spare: Cells
    stirred: Cells
    currents: Cells
    """The tiles that have a flow."""
    counts: NDArray[np.int64]


SEARCHES, LABELS, EXPANDED, STIRS, VISITED, SPRUNG, DRAINED, CURRENTS = range(8)
"""What `counts` holds."""
