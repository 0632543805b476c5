"""Fist fights between dwarves."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.prose import a
from zztpp.fortress.site.creatures.fighting import attack, weapon_of
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import ROUTINE, Cause, Level
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .relations import LOVED, those, warm

A_BLOW, A_BLOW_RETURNED, A_BLOW_TO_A_LOVED_ONE = -35, -10, -10
ROUNDS = 2
WAS_PUNCHED = thought_kind("punched", "was attacked by {}", -10, "peace between them")
HAD_IT_OUT = thought_kind("had it out", "had it out with {}", 5)


@dataclass
class CameToBlows(Event):
    weight = ROUTINE
    striker: Creature
    victim: Creature
    why: str
    """It reads well after "over"."""
    weapon: str = ""
    is_old_news: bool = False
    """The two are known to be at feud."""

    def announcement(self, scene: Scene) -> Announcement:
        striker, victim = scene.name_of(self.striker), scene.name_of(self.victim)
        deed = f"{striker} has punched {victim}"
        if self.weapon:
            deed = f"{striker} has gone for {victim} with {a(self.weapon)}"
        level: Level = "alert" if self.weapon else "detail" if self.is_old_news else "news"
        return Announcement(f"{deed} over {self.why}.", self.victim.cell, level)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.striker, HAD_IT_OUT(scene.name_of(self.victim))
        yield self.victim, WAS_PUNCHED(scene.name_of(self.striker))


@dataclass
class FightOver(Event):
    """Both have come out of a fight alive, and have made up their minds about each other."""

    striker: Creature
    victim: Creature
    why: str


def come_to_blows(
    fort: Fort, striker: Creature, victim: Creature, why: str, cause: Cause | None, armed: bool = False
) -> None:
    """Have two dwarves trade a few blows. Fists bruise and seldom do worse, but a weapon can kill."""
    weapon = weapon_of(fort, striker) if armed else None
    fort.colony.society.last_fight = fort.world.now
    at_feud = any(feud.divides(striker.id, victim.id) for feud in fort.colony.society.feuds)
    fight = post(fort, CameToBlows(striker, victim, why, weapon.kind if weapon else "", at_feud, cause=cause))
    for attacker, defender in [(striker, victim), (victim, striker)] * ROUNDS:
        is_anyone_down = max(attacker.stunned, defender.stunned) > fort.world.now
        if _both_here(fort, striker, victim) and not is_anyone_down:
            attack(fort, attacker, defender, armed=weapon is not None, cause=fight)
    for dwarf in (striker, victim):
        if not dwarf.bleeding:  # A later death is not this fight's doing.
            dwarf.attacker = 0
    if not _both_here(fort, striker, victim):
        return
    warm(fort, victim, striker, A_BLOW, fight, "a blow")
    warm(fort, striker, victim, A_BLOW_RETURNED, fight, "a fight")
    for loved in those(fort, victim, *LOVED):
        warm(fort, loved, striker, A_BLOW_TO_A_LOVED_ONE, fight, f"the attack on {fort.name_of(victim)}")
    post(fort, FightOver(striker, victim, why, cause=fight))


def _both_here(fort: Fort, one: Creature, other: Creature) -> bool:
    return one.id in fort.dwarves and other.id in fort.dwarves
