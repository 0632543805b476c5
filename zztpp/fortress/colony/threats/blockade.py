"""Whether a siege has closed the roads, which those who send caravans, migrants and visitors ask."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.scene import Scene

from .records import Force


@dataclass
class TurnedBack(Event):
    topic = "threat"
    travellers: str

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"{self.travellers} saw the fires of the siege, and turned back.")


def besiegers(fort: Fort) -> Force | None:
    return next((force for force in fort.colony.threats.forces if force.stays and force.is_attacking), None)


def turned_back(fort: Fort, travellers: str) -> bool:
    """Tell whether a siege keeps these travellers away, such as "a caravan", and if so announce it."""
    if force := besiegers(fort):
        post(fort, TurnedBack(travellers, cause=force.arrival))
    return force is not None
