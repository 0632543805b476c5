"""Summing up a fight with strangers or beasts: who came and why, who fell to whom, and who stood out.

Fights between dwarves are told by the rules that start them.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass

from zztpp.fortress.bodies import State
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.threats.armies import ArmyArrived
from zztpp.fortress.prose import a, capital, counted, listed
from zztpp.fortress.site.creatures.fighting import Struck
from zztpp.fortress.site.creatures.lifecycle import Died, introduce
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import MOST_NAMED, Announcement, Event, Feelings, name_or_count, post, reacts
from zztpp.fortress.site.log import MAJOR, NOTABLE, ROUTINE, TURNING_POINT
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .records import Battle, Fallen

LULL, LULL_IN_A_RAID = DAY, 30 * DAY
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

    def announcement(self, scene: Scene) -> Announcement:
        battle = self.battle
        if not (battle.fallen or battle.wounded or battle.wounds_dealt):
            text = f"The danger from {battle.enemy} has passed, with no blood shed."
            return Announcement(text, battle.cell, "news" if battle.is_raid else "detail")
        ours = [fallen for fallen in battle.fallen if not fallen.is_enemy]
        theirs = [fallen for fallen in battle.fallen if fallen.is_enemy]
        sentences = [
            f"The fight with {battle.enemy} has ended.",
            _who_fell(scene, theirs),
            _who_fell(scene, ours),
            self._who_was_hurt(scene),
            f"{scene.name_of(self.hero)} fought best." if self.hero else "",
        ]
        text = " ".join(filter(None, sentences))
        if len(theirs) == 1 and not battle.is_raid and not theirs[0].has_name:
            text = text.replace(f". {capital(theirs[0].name)} fell", f". The {theirs[0].species} fell")
        weight = MAJOR if battle.is_raid or self.casualties else NOTABLE if battle.cause else ROUTINE
        if any(fallen.person for fallen in ours):
            weight = TURNING_POINT
        return Announcement(text, battle.cell, weight=weight)

    def _who_was_hurt(self, scene: Scene) -> str:
        hurt = [person.id for person in self.casualties if person.alive]
        if not hurt:
            return ""
        return capital(f"{name_or_count(scene, hurt)} {'was' if len(hurt) == 1 else 'were'} wounded.")

    def thoughts(self, scene: Scene) -> Feelings:
        if self.hero and self.hero.id in scene.creatures:
            yield scene.creatures[self.hero.id], STOOD_OUT()


def _who_fell(scene: Scene, fallen: list[Fallen]) -> str:
    """Say who fell to whom, as in "Snodub and 2 goblins fell to Urist, and a goblin to a trap."."""
    by_slayer: dict[str, list[Fallen]] = defaultdict(list)
    for one in fallen:
        by_slayer[one.slain_by].append(one)
    ranked = sorted(by_slayer.items(), key=lambda pair: -len(pair[1]))
    if len(ranked) > MOST_NAMED:
        rest = [one for _, victims in ranked[MOST_NAMED - 1 :] for one in victims]
        ranked[MOST_NAMED - 1 :] = [("others", rest)]
    clauses = [
        f"{_name_fallen(scene, victims)} {'' if index else 'fell '}to {slayer}"
        for index, (slayer, victims) in enumerate(ranked)
    ]
    return capital("; ".join(clauses) + ".") if clauses else ""


def _name_fallen(scene: Scene, fallen: list[Fallen]) -> str:
    named = [one for one in fallen if one.has_name][:MOST_NAMED]
    others = Counter(one.species for one in fallen if one not in named)
    bands = (
        a(species) if count == 1 else counted(count, species, scene.raws.plural(species))
        for species, count in others.items()
    )
    return listed([*(one.name for one in named), *bands])


@reacts(ArmyArrived, on=Fort)
def begin_battle(fort: Fort, event: ArmyArrived) -> None:
    end_battle(fort)
    enemy = f"{event.who(fort)} from {fort.world.say(event.home.name)}"
    enemy += f", who came {event.reason.words},"
    fort.colony.telling.battle = Battle(enemy, event.id, event.cell, fort.world.now, is_raid=True)


@reacts(Struck, on=Fort)
def count_blow(fort: Fort, event: Struck) -> None:
    attacker, defender, telling = event.attacker, event.defender, fort.colony.telling
    fighters = [defender] if isinstance(attacker, str) else [attacker, defender]
    enemies = [fighter for fighter in fighters if fighter.side in ENEMY_SIDES]
    is_trap = isinstance(attacker, str) and defender.side == "foe"
    if not is_trap and (len(fighters), len(enemies)) != (2, 1):
        return
    battle = telling.battle or Battle(_describe(fort, enemies[0]), event.cause, 0, 0)
    telling.battle, battle.cell, battle.last_blow = battle, defender.cell, fort.world.now
    if event.wound > State.BRUISED:
        if defender.settler and defender.id not in battle.wounded:
            battle.wounded.append(defender.id)
        elif not isinstance(attacker, str) and attacker.settler:
            battle.wounds_dealt[attacker.id] = battle.wounds_dealt.get(attacker.id, 0) + 1


def _describe(fort: Fort, enemy: Creature) -> str:
    """Say who an enemy that came with no army is, and why it is here."""
    who = introduce(fort, enemy)
    if enemy.home is not None and enemy.home != fort.site_id:
        who += f" from {fort.world.say(fort.world.history.sites[enemy.home].name)}"
    if enemy.errand == "steal":
        return f"{who}, who came to steal,"
    return f"{who} from the wilds" if enemy.side == "wild" else who


@reacts(Died, on=Fort)
def count_death(fort: Fort, event: Died) -> None:
    battle, dead, killer = fort.colony.telling.battle, event.victim, event.killer
    is_enemy = dead.side in ENEMY_SIDES
    was_in_it = dead.side in ("foe", "guest") or bool(killer and (killer.side in ENEMY_SIDES) != is_enemy)
    if not battle or not (was_in_it or (dead.id in battle.wounded and event.slain_by)):
        return
    name, slayer = introduce(fort, dead), event.slain_by or event.died_of
    person = dead.id if dead.settler else None
    battle.fallen.append(Fallen(name, dead.species, is_enemy, person, slayer, dead.name is not None))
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
    post(fort, FightEnded(battle, hero, casualties, fighters, cause=battle.cause))
