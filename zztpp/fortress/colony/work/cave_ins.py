"""What digging leaves with nothing to hold it up falls in."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map.terrain import OPEN, TREE
from zztpp.fortress.site.scene import Scene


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
    if piece := fort.ground.loose_piece(start):
        post(fort, CavedIn(start))
        for cell in piece:
            _bring_down(fort, cell)


def _bring_down(fort: Fort, cell: int) -> None:
    if building := fort.buildings.at.get(cell):
        demolish(fort, building)
    if mark := fort.jobs.marked.get(cell):
        fort.jobs.end(mark)
    was_tree = fort.ground.elements[cell] == TREE
    fort.reshape(cell, OPEN)
    if was_tree:
        fort.stock.produce("log", fort.ground.material(cell), cell)
