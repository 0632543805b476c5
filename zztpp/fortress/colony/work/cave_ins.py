"""What digging leaves with nothing to hold it up falls in."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.map.terrain import EDGE, LEADS_UP, OPEN, PUMP, SOLID, TREE
from zztpp.fortress.site.scene import Scene

LARGEST_CAVE_IN = 5000
"""A piece of more tiles than this is taken to stand."""
_SOLID_BYTES = bytes(SOLID)


@dataclass
class CavedIn(Event):
    topic, weight = "work", ROUTINE
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement("Ground with nothing to hold it up has fallen in.", self.cell)


def drop_unsupported(fort: Fort, dug: int) -> None:
    """A tile has been dug away. Bring down whatever hung only from it, or stood only on it."""
    ground = fort.ground
    if ground.elements[tree := dug + ground.up] == TREE:  # Its neighbours cannot hold a tree up.
        _bring_down(fort, tree)
        drop_unsupported(fort, tree)
    # The tile below may have been hollowed out too, so its neighbours are looked at as well.
    around = [cell + side for cell in (dug, dug - ground.up) for side in ground.sides]
    for start in (*around, dug + ground.up, dug - ground.up):
        drop_if_loose(fort, start)


def drop_if_loose(fort: Fort, start: int) -> None:
    """Bring down a tile and all that is joined to it, unless something holds them up."""
    if piece := _loose_piece(fort.ground, start):
        post(fort, CavedIn(start))
        for cell in piece:
            _bring_down(fort, cell)


def _loose_piece(ground: Ground, start: int) -> list[int]:
    """Return the tiles that are joined to this one, lowest first, unless they are joined to the bedrock."""
    elements, up = ground.elements, ground.up
    if elements[start] == OPEN or _is_plainly_held(ground, start):
        return []
    piece, stack = {start}, [start]
    while stack:
        cell = stack.pop()
        if elements[cell] == EDGE or len(piece) > LARGEST_CAVE_IN:
            return []
        joined = [cell + up] if _bears(elements[cell]) and elements[cell + up] != EDGE else []
        joined += [cell + side for side in ground.sides]
        joined += ground.neighbours(cell)  # A ramp holds the floor that it leads to.
        if _bears(elements[cell - up]):
            joined.append(cell - up)  # It is tried first: straight down is the short way to the bedrock.
        for there in joined:
            if elements[there] != OPEN and there not in piece:
                piece.add(there)
                stack.append(there)
    return sorted(piece)


def _is_plainly_held(ground: Ground, cell: int) -> bool:
    """The quick test that settles most cases: the tile, or one beside it, is atop a whole column of rock."""
    elements, up = ground.elements, ground.up
    return any(
        elements[top] != OPEN and 0 not in elements[top % up : top : up].translate(_SOLID_BYTES)
        for top in (cell, *(cell + side for side in ground.sides))
    )


def _bears(element: int) -> bool:
    return SOLID[element] or LEADS_UP[element] or element == PUMP


def _bring_down(fort: Fort, cell: int) -> None:
    if building := fort.buildings.at.get(cell):
        demolish(fort, building)
    if mark := fort.jobs.marked.get(cell):
        fort.jobs.end(mark)
    was_tree = fort.ground.elements[cell] == TREE
    fort.reshape(cell, OPEN)
    if was_tree:
        fort.stock.produce("log", fort.ground.material(cell), cell)
