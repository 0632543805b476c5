"""The decorators that compile kernels with numba, and the planes that the kernels work on.

Kernels write `cell + 0` to widen a 32-bit cell to 64 bits. Without it, numba would compile a second copy of
each function that the cell is passed to, or refuse a tuple of mixed types.
"""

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
    """Compile a function that allocates nothing.

    It does not count references: doing so for every plane at each call would cost more than its work.
    """
    return _compiled(function, _nrt=False)


def helper(function: Function) -> Function:
    """Compile a function that only kernels call. It is inlined, because passing the planes is slow."""
    return cast(
        Function,
        numba.njit(_nrt=False, forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True)(function),
    )


def allocating_kernel(function: Function) -> Function:
    """Compile a function that may make lists and arrays."""
    return _compiled(function)


class Planes(NamedTuple):
    """Flat views of a site, and scratch space. A rim of EDGE surrounds it, so no kernel looks at bounds."""

    elements: Bytes
    fluid: Bytes
    flow: Bytes
    """For moving fluid, 1 + the index of the side that it moves toward. Still fluid has 0."""
    marks: Bytes
    exits: NDArray[np.uint16]
    """A bit for each of the steps that can be walked from a tile."""
    components: Cells
    """Tiles that can be walked between share a label. A tile that cannot be stood on has 0."""
    steps: Cells
    """What each of the 14 steps adds to a cell. The first 4 climb a ramp; step 13 - n undoes step n."""
    sides: Cells
    """What a step to the north, west, east and south adds to a cell."""
    up: int
    """What going up one level adds to a cell."""
    seen: Cells
    """The number of the last search that met each tile."""
    came: Bytes
    """The step by which the latest search reached each tile."""
    queue: Cells
    """Scratch space for the tiles of a search."""
    spare: Cells
    """Scratch space for a second list of tiles."""
    stirred: Cells
    """The tiles that the next step of the fluids will visit."""
    currents: Cells
    """The tiles that have a flow."""
    counts: NDArray[np.int64]


COUNTS = 8
SEARCHES, LABELS, EXPANDED, STIRS, VISITED, SPRUNG, DRAINED, CURRENTS = range(COUNTS)
"""The indexes of `Planes.counts`.

SEARCHES and LABELS are the last search and component numbers given out. STIRS and CURRENTS are the lengths of
`stirred` and `currents`. SPRUNG and DRAINED total the water that springs gave and took. EXPANDED and VISITED
total the tiles that routes and fluids have looked at, for the benchmark.
"""
NORTH, WEST, EAST, SOUTH = range(4)
"""The indexes of `Planes.sides`. A side and its opposite add up to SOUTH."""
