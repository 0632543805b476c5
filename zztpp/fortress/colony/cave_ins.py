"""What digging leaves with nothing to hold it up falls in."""

from __future__ import annotations

from zztpp.fortress.local.ground import Ground
from zztpp.fortress.local.terrain import EDGE, OPEN, SOLID, STAIR, TREE

from .fort import Fort

LARGEST_CAVE_IN = 5000
"""A piece of more tiles than this is taken to stand."""


def drop_unsupported(fort: Fort, dug: int) -> None:
    """A tile has been dug away. Bring down whatever hung only from it, or stood only on it."""
    ground = fort.ground
    # The tile below may have been hollowed out too, so its neighbours are looked at as well.
    around = [cell + side for cell in (dug, dug - ground.up) for side in ground.sides]
    for start in (*around, dug + ground.up, dug - ground.up):
        if piece := _loose_piece(ground, start):
            fort.report("Ground with nothing to hold it up has fallen in.", start)
            for cell in piece:
                _bring_down(fort, cell)


def _loose_piece(ground: Ground, start: int) -> list[int]:
    """Return the tiles that are joined to this one, lowest first, unless they are joined to the bedrock."""
    elements, up = ground.elements, ground.up
    if elements[start] == OPEN:
        return []
    piece, stack = {start}, [start]
    while stack:
        cell = stack.pop()
        if elements[cell] == EDGE or len(piece) > LARGEST_CAVE_IN:
            return []
        joined = [cell + up] if _bears(elements[cell]) and elements[cell + up] != EDGE else []
        joined += [cell + side for side in ground.sides]
        if _bears(elements[cell - up]):
            joined.append(cell - up)  # It is tried first: straight down is the short way to the bedrock.
        for there in joined:
            if elements[there] != OPEN and there not in piece:
                piece.add(there)
                stack.append(there)
    return sorted(piece)


def _bears(element: int) -> bool:
    return SOLID[element] or element == STAIR


def _bring_down(fort: Fort, cell: int) -> None:
    if building := fort.building_at.get(cell):
        fort.demolish(building)
    if mark := fort.marked.get(cell):
        fort.end(mark)
    was_tree = fort.ground.elements[cell] == TREE
    fort.reshape(cell, OPEN)
    if was_tree:
        fort.produce("log", fort.ground.material(cell), cell)
