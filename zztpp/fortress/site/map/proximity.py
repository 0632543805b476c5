"""The kernel that finds which creatures are near a place. `stores/crowd.py` keeps its table."""

from __future__ import annotations

from .kernels import Cells, kernel

STEPS_A_LEVEL = 3
PLACE, ID, SIDE, FIELDS = range(4)
"""Each creature has a row of so many numbers, and the rows lie end to end."""
X_SHIFT, Z_SHIFT, COORDINATE = 12, 24, (1 << 12) - 1
"""A place is one number, with y in its lowest bits."""
ID_BITS = 32


@kernel
def next_nearest(rows: Cells, end: int, place: int, sides: int, within: int, after: int) -> int:
    """Return the least rank above `after` of a creature of some sides within a distance, or 0.

    A rank is the creature's distance, shifted left by ID_BITS, plus its id. `sides` has a bit for each side.
    """
    x, y, z = place >> X_SHIFT & COORDINATE, place & COORDINATE, place >> Z_SHIFT
    best = limit = (within + 1) << ID_BITS
    for row in range(0, end, FIELDS):
        if rows[row + SIDE] & sides:
            other = rows[row + PLACE]
            across, down = abs((other >> X_SHIFT & COORDINATE) - x), abs((other & COORDINATE) - y)
            rank = (across + down + STEPS_A_LEVEL * abs((other >> Z_SHIFT) - z) << ID_BITS) + rows[row + ID]
            if after < rank < best:
                best = rank
    return best if best < limit else 0
