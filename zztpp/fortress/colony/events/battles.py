"""Summing up a fight with strangers or beasts: who came and why, who fell to whom, and who stood out.

Fights between dwarves are told by the rules that start them.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from zztpp.fortress.bodies import State
from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.threats.armies import ArmyArrived
from zztpp.fortress.colony.threats.forces import folk, force_numbered
from zztpp.fortress.colony.threats.records import Force
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.creatures.fighting import Struck
from zztpp.fortress.site.creatures.lifecycle import Died, introduce
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, name_or_count, post, reacts
from zztpp.fortress.site.log import MAJOR, TURNING_POINT, Cause
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .records import Battle, Fallen

LULL, LULL_IN_A_RAID = DAY, YEAR
"""A fight is over after this long with no blow. It lasts longer while raiders are still on the map."""
ENEMY_SIDES = ("foe", "wild")
WOUNDS_TO_STAND_OUT, WOUNDS_A_KILL = 3, 3
STOOD_OUT = thought_kind("stood out in a fight", "was cheered after a fight", 15)


@dataclass
class FightEnded(Event):
    topic = "threat"
    battle: Battle
    hero: Person | None
    casualties: list[Person]
    """The dwarves who died, and then those who were wounded."""
    fighters: list[Person]
    force: Force | None = None

    def announcement(self, scene: Scene) -> Announcement:
        """The first sentence has the outcome, since the tale retells only that."""
        battle = self.battle
        theirs = [fallen for fallen in battle.fallen if fallen.is_enemy]
        dead = [fallen.person for fallen in battle.fallen if fallen.person]
        enemy = f"{battle.enemy}, who came {battle.why}," if battle.why else battle.enemy
        cost = f", at the cost of {name_or_count(scene, dead)}" if dead else ""
        if dead and self.force and self.force.outcome and not self.force.has_failed:
            cost = f", and left {name_or_count(scene, dead)} dead"
        if len(theirs) == 1 and not battle.is_raid:
            sentences = [f"{theirs[0].slain_by} has killed {enemy.rstrip(',')}{cost}."]
        else:
            sentences = [f"{self._outcome(enemy)}{cost}.", _who_fell(theirs)]
        sentences += [
            self._who_was_hurt(scene),
            f"{scene.name_of(self.hero)} fought best." if self.hero else "",
        ]
        text = " ".join(capital(sentence) for sentence in sentences if sentence)
        is_notable = battle.is_raid or any(fallen.has_name for fallen in theirs)
        if not (dead or (is_notable and (battle.fallen or battle.wounded))):
            return Announcement(text, battle.cell, "detail")
        # The game paused when the raid began, so it pauses for the outcome too.
        weight = TURNING_POINT if dead else MAJOR
        return Announcement(text, battle.cell, "alert" if battle.is_raid else "news", weight)

    def _outcome(self, enemy: str) -> str:
        force = self.force
        if not (force and force.outcome):
            return f"the fight with {enemy} has ended"
        if force.has_failed:
            return f"{enemy} have been {'beaten off' if force.losses else 'kept out'}"
        return f"{enemy} {force.outcome}"

    def _who_was_hurt(self, scene: Scene) -> str:
        hurt = [person.id for person in self.casualties if person.alive]
        who = name_or_count(scene, hurt)
        return f"{who} {'was' if len(hurt) == 1 else 'were'} wounded." if hurt else ""

    def thoughts(self, scene: Scene) -> Feelings:
        if self.hero and self.hero.id in scene.creatures:
            yield scene.creatures[self.hero.id], STOOD_OUT()


def _who_fell(fallen: list[Fallen]) -> str:
    """Say who fell to whom: their leader if it did, and otherwise who slew the most."""
    if not fallen:
        return ""
    if leader := next((one for one in fallen if one.is_leader), None):
        others = f", and {counted(len(fallen) - 1, 'other')} fell too" if len(fallen) > 1 else ""
        return f"Their leader, {leader.name}, fell to {leader.slain_by}{others}."
    slayer, count = Counter(one.slain_by for one in fallen).most_common(1)[0]
    if count == len(fallen):
        return f"{'One' if count == 1 else count} of them fell to {slayer}."
    return f"{len(fallen)} of them fell, {'one' if count == 1 else count} to {slayer}."


@reacts(ArmyArrived, on=Fort)
def begin_battle(fort: Fort, event: ArmyArrived) -> None:
    end_battle(fort)
    force = event.force
    enemy = folk(fort, force) if force else f"{event.who(fort)} from {fort.world.say(event.home.name)}"
    battle = Battle(enemy, event.id, event.cell, fort.world.now, is_raid=True, why=event.reason.words)
    fort.colony.telling.battle, battle.force = battle, force.id if force else 0


@reacts(Struck, on=Fort)
def count_blow(fort: Fort, event: Struck) -> None:
    attacker, defender, telling = event.attacker, event.defender, fort.colony.telling
    fighters = [defender] if isinstance(attacker, str) else [attacker, defender]
    enemies = [fighter for fighter in fighters if fighter.side in ENEMY_SIDES]
    is_trap = isinstance(attacker, str) and defender.side == "foe"
    if not is_trap and (len(fighters), len(enemies)) != (2, 1):
        return
    battle = telling.battle or _scuffle_with(fort, enemies[0], event.cause)
    telling.battle, battle.cell, battle.last_blow = battle, defender.cell, fort.world.now
    if event.wound > State.BRUISED:
        if defender.settler and defender.id not in battle.wounded:
            battle.wounded.append(defender.id)
        elif not isinstance(attacker, str) and attacker.settler:
            battle.wounds_dealt[attacker.id] = battle.wounds_dealt.get(attacker.id, 0) + 1


def _scuffle_with(fort: Fort, enemy: Creature, cause: Cause | None) -> Battle:
    """Begin a fight with an enemy that came with no army."""
    who = introduce(fort, enemy)
    if enemy.species == fort.raws.founders and not enemy.name:
        who = "a thief" if enemy.errand == "steal" else "an attacker"
    if enemy.home is not None and enemy.home != fort.site_id:
        who += f" from {fort.world.say(fort.world.history.sites[enemy.home].name)}"
    return Battle(who, cause, 0, 0, why="to steal" if enemy.errand == "steal" else "")


@reacts(Died, on=Fort)
def count_death(fort: Fort, event: Died) -> None:
    battle, dead, killer = fort.colony.telling.battle, event.victim, event.killer
    is_enemy = dead.side in ENEMY_SIDES
    was_in_it = dead.side in ("foe", "guest") or bool(killer and (killer.side in ENEMY_SIDES) != is_enemy)
    if not battle or not (was_in_it or (dead.id in battle.wounded and event.slain_by)):
        return
    name, slayer = introduce(fort, dead), event.slain_by or event.died_of
    person = dead.id if dead.settler else None
    force = force_numbered(fort, battle.force)
    is_leader = force is not None and force.leader is not None and dead.figure == force.leader
    battle.fallen.append(
        Fallen(name, dead.species, is_enemy, person, slayer, dead.name is not None, is_leader)
    )
    if is_enemy and killer and killer.settler:
        battle.wounds_dealt[killer.id] = battle.wounds_dealt.get(killer.id, 0) + WOUNDS_A_KILL


@every(3 * HOUR)
def watch_battle(fort: Fort) -> None:
    if battle := fort.colony.telling.battle:
        foes = fort.creatures.sides["foe"].values()
        raiders_remain = battle.is_raid and any(foe.arrival == battle.cause for foe in foes)
        if fort.world.now - battle.last_blow >= (LULL_IN_A_RAID if raiders_remain else LULL):
            end_battle(fort)


def end_battle(fort: Fort) -> None:
    """Sum up the fight, if there is one. A dwarf stands out only where several fought."""
    battle, fort.colony.telling.battle = fort.colony.telling.battle, None
    if not battle:
        return
    dealt = battle.wounds_dealt
    best = max(dealt, key=dealt.__getitem__, default=0)
    hero = fort.people[best] if len(dealt) > 1 and dealt[best] >= WOUNDS_TO_STAND_OUT else None
    dead = [fallen.person for fallen in battle.fallen if fallen.person]
    casualties = [fort.people[number] for number in dict.fromkeys(dead + battle.wounded)]
    fighters = [fort.people[number] for number in dealt]
    force = force_numbered(fort, battle.force)
    post(fort, FightEnded(battle, hero, casualties, fighters, force, cause=battle.cause))
