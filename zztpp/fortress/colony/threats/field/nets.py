"""Nets, which a people brings once a single dwarf has beaten its army. Skill and armour are no help."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.threats.records import Force
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.fighting import weapon_of
from zztpp.fortress.site.creatures.footwork import is_within_reach
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.scene import Scene

SIGHT = 4
"""It is far enough to take in one who is a stair away."""


@dataclass
class Netted(Event):
    topic = "threat"
    thrower: Creature
    victim: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.thrower)} throws a net over {scene.name_of(self.victim)}."
        return Announcement(text, self.victim.cell, "detail")


def throw_net(fort: Fort, force: Force, foe: Creature) -> bool:
    """Make an armed dwarf who is in reach helpless for a while. Returns whether a net was thrown."""
    if force.nets_thrown >= force.kit.nets:
        return False
    victim, now = ai.nearest_of(fort, foe, ai.PREY, SIGHT), fort.world.now
    if not (victim and victim.settler and victim.stunned <= now and is_within_reach(fort, foe, victim)):
        return False
    if not weapon_of(fort, victim):
        return False
    force.nets_thrown += 1
    victim.stunned = now + fort.raws.tuning.sieges.net_ticks
    post(fort, Netted(foe, victim, cause=force.arrival))
    return True
