"""Why a beast of the deep goes back, and what it remembers."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.perils.coming import learn
from zztpp.fortress.colony.perils.dragons.rampage import open_wounds
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.threats.table import call_off
from zztpp.fortress.history.records import Figure
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures.ai import GotAway
from zztpp.fortress.site.creatures.fighting import Struck
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.log import MAJOR, TURNING_POINT
from zztpp.fortress.site.scene import Scene

from .records import Rising
from .waking import DEEP, SEAL, WOUNDS


@dataclass
class BeastGone(Event):
    topic = "threat"
    beast: Figure
    rising: Rising

    def announcement(self, scene: Scene) -> Announcement:
        rising, who = self.rising, f"The {self.beast.race} {scene.world.say(self.beast.name)}"
        if self.beast.death is not None:
            by = f" by {rising.slain_by}" if rising.slain_by else ""
            return Announcement(f"{who} has been slain{by}.", weight=TURNING_POINT)
        if rising.is_hurt:
            how = "has been driven back into the deep. It will remember"
        elif rising.loot:
            how = f"has sunk back into the deep with {counted(rising.loot, 'piece')} of its metal"
        elif rising.kills:
            how = f"has sunk back into the deep, after taking {counted(rising.kills, 'life', 'lives')}"
        else:
            how = "has found no way in, and sunk back into the deep. It will remember"
        return Announcement(f"{who} {how}.", weight=MAJOR)


@reacts(Struck, on=Fort)
def wound_the_beast(fort: Fort, event: Struck) -> None:
    rising, beast = fort.colony.depths.rising, event.defender
    if not rising or beast.id != rising.beast or rising.is_hurt:
        return
    if open_wounds(beast) - rising.old_wounds >= fort.raws.tuning.depths.beast.wounds_borne:
        rising.is_hurt, beast.leaves = True, fort.world.now
        for item in fort.items.carried_by(beast):
            fort.items.drop(beast, item)


@reacts(Died, on=Fort)
def feed_or_slay_the_beast(fort: Fort, event: Died) -> None:
    rising = fort.colony.depths.rising
    if rising and event.victim.id == rising.beast:
        rising.slain_by = event.slain_by
    elif rising and event.killer and event.killer.id == rising.beast:
        rising.kills += 1
        if rising.kills >= fort.raws.tuning.depths.beast.appetite:
            event.killer.leaves = min(event.killer.leaves, fort.world.now)


@reacts(GotAway, on=Fort)
def count_what_the_beast_took(fort: Fort, event: GotAway) -> None:
    if (rising := fort.colony.depths.rising) and event.creature.id == rising.beast:
        rising.loot = len(event.creature.carried)


@every(3 * HOUR)
def watch_the_beast(fort: Fort) -> None:
    rising = fort.colony.depths.rising
    if rising and rising.beast not in fort.creatures:
        fort.colony.depths.rising = None
        call_off(fort, DEEP)
        if rising.is_hurt or not (rising.loot or rising.kills):
            learn(fort, DEEP, rising.figure, WOUNDS if rising.is_hurt else SEAL)
        post(fort, BeastGone(fort.world.history.figures[rising.figure], rising, cause=rising.arrival))
