"""How a breakdown begins, and how it ends: in recovery, departure, madness or death.

A spiral cannot go on for ever, because each breakdown that a dwarf comes through hardens it, and one who is
still miserable at the end of its third does not come through.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.population import depart
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.society.relations import CHILD, PARTNERS, those
from zztpp.fortress.prose import counted, listed
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, name_or_count, post
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.mind import STATES, StateName
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import mood, thought_kind

from .conduct import mind_of, set_state
from .leaving import begin_leaving, feelings_at_leaving, way_out
from .madness import comforters, end_madness, go_mad
from .outbursts import LEANINGS, breakdown_for
from .telling import root_of_misery, tell_misery, who_are, worst_off

RECOVERY_CHANCES, CHANCE_A_COMFORTER = (0.7, 0.35), 0.08
"""For a dwarf who is still miserable at the end of a first and a second breakdown."""
HARDENING = 8
"""How much lower a mood can be borne for each breakdown that a dwarf has come through."""
LEAVING_CHANCE, HEARTBREAK_CHANCE = 0.55, 0.25
"""For one who does not recover. Only despair kills."""
LET_OFF_STEAM = thought_kind("let off steam", "let off steam", 20)
CAME_THROUGH = thought_kind("came through", "has come through the worst", 20)


@dataclass
class BrokeDown(Event):
    weight, quiet_days = MAJOR, 56
    dwarves: list[Creature]
    kinds: list[StateName]

    def announcement(self, scene: Scene) -> Announcement:
        by_kind: dict[StateName, list[Creature]] = defaultdict(list)
        for dwarf, kind in zip(self.dwarves, self.kinds, strict=True):
            by_kind[kind].append(dwarf)
        states = "; ".join(f"{who_are(scene, some)} {STATES[kind].words}" for kind, some in by_kind.items())
        return tell_misery(scene, f"{states}!", self.dwarves, "alert")


@dataclass
class CameThrough(Event):
    quiet_days = 28
    dwarves: list[Creature]

    def announcement(self, scene: Scene) -> Announcement:
        minds = [mind_of(dwarf) for dwarf in self.dwarves]
        smashed = sum(mind.smashed for mind in minds)
        struck = list(dict.fromkeys(victim for mind in minds for victim in mind.struck))
        deeds = [f"smashed {counted(smashed, 'thing')}"] if smashed else []
        deeds += [f"struck {name_or_count(scene, struck)}"] if struck else []
        text = f"{who_are(scene, self.dwarves)} over the worst, and back at work"
        text += f", having {listed(deeds)}." if deeds else "."
        return Announcement(text, self.dwarves[0].cell)

    def thoughts(self, scene: Scene) -> Feelings:
        for dwarf in self.dwarves:
            yield dwarf, LET_OFF_STEAM() if mind_of(dwarf).is_raging else CAME_THROUGH()


@dataclass
class WalkedOut(Event):
    weight = MAJOR
    dwarf: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dwarf)} can bear it no longer, and is leaving for good."
        return Announcement(text, self.dwarf.cell)

    def together(self, scene: Scene) -> str:
        return "{who} can bear it no longer, and are leaving for good."

    def thoughts(self, scene: Scene) -> Feelings:
        return feelings_at_leaving(scene, self.dwarf)


def hardened_mood(fort: Fort, dwarf: Creature) -> int:
    """Return a dwarf's mood as it counts toward shirking and breaking down."""
    return mood(fort.world, dwarf) + HARDENING * min(mind_of(dwarf).breakdowns, len(RECOVERY_CHANCES))


def break_down(fort: Fort, dwarves: list[Creature]) -> None:
    kinds = [breakdown_for(fort, dwarf) for dwarf in dwarves]
    worst = worst_off(fort, dwarves)
    told = post(fort, BrokeDown(dwarves, kinds, cause=root_of_misery(fort, worst) or mind_of(worst).cause))
    for dwarf, kind in zip(dwarves, kinds, strict=True):
        set_state(fort, dwarf, kind, told, fort.raws.tuning.breakdown_days)
        mind_of(dwarf).smashed, mind_of(dwarf).struck = 0, []


@every(DAY, at=DAWN + 9 * HOUR)
def end_terms(fort: Fort) -> None:
    """End each breakdown, madness and walk to the edge whose time is up."""
    recovered = []
    for dwarf in [dwarf for dwarf in fort.dwarves.values() if 0 < mind_of(dwarf).until <= fort.world.now]:
        mind = mind_of(dwarf)
        if mind.is_mad:
            end_madness(fort, dwarf)
        elif mind.state == "leaving":
            depart(fort, dwarf, mind.cause)
        elif mind.state in LEANINGS:
            if _recovers(fort, dwarf):
                recovered.append(dwarf)
            else:
                _fail_to_recover(fort, dwarf)
    if recovered:
        told = post(fort, CameThrough(recovered, cause=mind_of(recovered[0]).cause))
        for dwarf in recovered:
            mind_of(dwarf).breakdowns += 1
            set_state(fort, dwarf, "unhappy", told)


def _recovers(fort: Fort, dwarf: Creature) -> bool:
    """One whose mood has been raised out of the shirking range always does."""
    if hardened_mood(fort, dwarf) > fort.raws.tuning.shirking_mood:
        return True
    earlier = mind_of(dwarf).breakdowns
    return earlier < len(RECOVERY_CHANCES) and fort.dice.chance(
        RECOVERY_CHANCES[earlier] + CHANCE_A_COMFORTER * len(comforters(fort, dwarf))
    )


def _fail_to_recover(fort: Fort, dwarf: Creature) -> None:
    """Nobody leaves a partner or a child behind."""
    mind = mind_of(dwarf)
    is_free_to_go = not those(fort, dwarf, *PARTNERS, CHILD) and way_out(fort, dwarf)
    if is_free_to_go and fort.dice.chance(LEAVING_CHANCE):
        begin_leaving(fort, dwarf, post(fort, WalkedOut(dwarf, cause=mind.cause)))
    elif mind.state == "despair" and fort.dice.chance(HEARTBREAK_CHANCE):
        dwarf.attacker = 0
        kill(fort, dwarf, "despair", mind.cause)
    else:
        go_mad(fort, dwarf, "has not come back from a breakdown")
