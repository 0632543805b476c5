"""Dwarves who walk out of the fortress for good."""

from __future__ import annotations

from zztpp.fortress.colony.dwarves.population import depart
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.society.relations import LOVED, relation
from zztpp.fortress.colony.work.steps import go_there
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Feelings
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .conduct import conduct, mind_of, set_state

LEAVING_DAYS = 5
"""One who has not reached the edge of the map in this time slips away unseen."""
LEFT_BEHIND = thought_kind("left behind", "was left behind by {}", -15, "time, and friends to talk to")


class WalkOut(Job, tag="walk out"):
    pass


def way_out(fort: Fort, dwarf: Creature) -> int:
    """Return a cell at the edge of the map that the dwarf can walk to, or 0."""
    edge, components = edge_cell(fort, dwarf.cell), fort.ground.components
    return edge if edge and components[edge] == components[dwarf.cell] else 0


def feelings_at_leaving(scene: Scene, leaver: Creature) -> Feelings:
    for dwarf in scene.creatures.sides["colony"].values():
        if relation(scene, dwarf, leaver) in LOVED:
            yield dwarf, LEFT_BEHIND(scene.name_of(leaver))


def begin_leaving(fort: Fort, dwarf: Creature, parting: Cause | None) -> None:
    set_state(fort, dwarf, "leaving", parting, LEAVING_DAYS)


@conduct("leaving")
def make_for_the_edge(fort: Fort, dwarf: Creature) -> bool:
    if edge := way_out(fort, dwarf):
        fort.jobs.begin(WalkOut(cell=edge), dwarf)
    return bool(edge)


@job_kind(WalkOut, "leaving for good", (go_there,))
def walk_out(fort: Fort, dwarf: Creature, job: WalkOut) -> None:
    depart(fort, dwarf, mind_of(dwarf).cause)
