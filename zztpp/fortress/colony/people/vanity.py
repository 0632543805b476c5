"""How the vain spend their free time."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.leisure.free_time import Leisure, begin, leisure_kind
from zztpp.fortress.colony.leisure.table import pastime
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .traits import VAIN, has_trait

PREENING_APPEAL, PREENING_TICKS = 12, 600
LOOKED_WELL = thought_kind("looked well", "is pleased with what the mirror shows", 6)
NO_PRIVACY = thought_kind("no privacy", "had nowhere to dress", -6, "a bed of their own")


class Preen(Leisure, tag="preen"):
    """It is done at the dwarf's own bed, if it has one."""


@dataclass
class Preened(Event):
    dwarf: Creature
    had_privacy: bool

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.dwarf, LOOKED_WELL() if self.had_privacy else NO_PRIVACY()


@pastime(lambda fort, dwarf: PREENING_APPEAL if has_trait(fort, dwarf, VAIN) else 0)
def preen(fort: Fort, dwarf: Creature) -> bool:
    bed, components = fort.buildings.get(settler(dwarf).bed), fort.ground.components
    cell = bed.cell if bed and components[bed.cell] == components[dwarf.cell] else 0
    return begin(fort, dwarf, Preen(cell=cell), PREENING_TICKS)


@leisure_kind(Preen, "preening")
def finish_preening(fort: Fort, dwarf: Creature, job: Preen) -> None:
    post(fort, Preened(dwarf, had_privacy=bool(job.cell)))
