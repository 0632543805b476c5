"""What beasts, raiders and guests do with a turn."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from zztpp.fortress import bodies
from zztpp.fortress.prose import a, listed
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.entities import Creature, Item, Side
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.map.terrain import EDGE, HIDDEN
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.crowd import FOES as FOES
from zztpp.fortress.site.stores.crowd import PREY as PREY
from zztpp.fortress.site.stores.crowd import apart as apart

from .fighting import attack
from .footwork import is_within_reach, march, press_on, step_aside, take_ground
from .shooting import can_shoot, is_loaded, shoot, target_for

SIGHT, GUARDS_SIGHT, BEAST_SIGHT, LEASH = 14, 8, 5, 5
RAID_SIGHT = 10_000
SIGHT_ON_ERRAND = {"steal": 1, "raid": RAID_SIGHT}
SWOOPING_CHANCE, GUESTS_STROLLING = 0.2, 0.25
LONGEST_LOITERING = 12
"""The most turns that a raider with no way to anyone waits before it looks again."""
LINGERING = 12_000
"""Ticks that one who cannot find the edge of the map goes on trying."""
MOST_BOASTED = 3
HUNTERS_STILLNESS, FLYING_CHANCE, LONGEST_GRAZING = 0.85, 0.2, 40
"""Two chances for a turn, and a number of turns."""


@dataclass
class Boasted(Event):
    topic = "threat"
    foe: Creature
    boast: str

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f'{scene.name_of(self.foe)} shouts, "{self.boast}"', self.foe.cell, "detail")


@dataclass
class Stolen(Event):
    topic = "threat"
    thief: Creature
    prize: Item

    def announcement(self, scene: Scene) -> Announcement:
        thief, prize = self.thief, scene.describe(self.prize)
        text = f"{a(thief.species)} thief has snatched {prize if self.prize.name else a(prize)}!"
        if thief.reason and thief.home is not None:
            text += f" It came from {scene.world.say(scene.world.history.sites[thief.home].name)}"
            text += f" {thief.reason}."
        return Announcement(text, thief.cell, "alert")


@dataclass
class GotAway(Event):
    """A creature that was going home is about to leave the map."""

    creature: Creature


def closest(
    scene: Scene, creature: Creature, others: Iterable[Creature], within: int, flying: bool = False
) -> Creature | None:
    """Find the nearest of the others within a distance that the creature can see and get at."""
    components, best = scene.ground.components, None
    here = components[creature.cell]
    for other in others:
        far = apart(creature, other)
        if far <= within and (far <= 1 or flying or components[other.cell] == here) and not other.unseen:
            best, within = other, far - 1
    return best


def nearest_of(
    scene: Scene, creature: Creature, sides: Iterable[Side], within: int, flying: bool = False
) -> Creature | None:
    """Find the nearest creature of some sides, as `closest` does. Within a short distance it is quick."""
    creatures, components = scene.creatures, scene.ground.components
    if within > 2 * SIGHT:  # So many may be passed over that one sweep is quicker.
        everyone = (other for side in sides for other in creatures.sides[side].values())
        return closest(scene, creature, everyone, within, flying)
    here = components[creature.cell]
    for other in creatures.crowd.nearest_first(creature, sides, within):
        if flying or components[other.cell] == here or apart(creature, other) <= 1:
            return other
    return None


def strike_or_chase(scene: Scene, creature: Creature, enemy: Creature, flying: bool = False) -> bool:
    """Strike an enemy, or take a step toward it. Returns False if neither can be done."""
    far = apart(creature, enemy)
    if is_within_reach(scene, creature, enemy):
        if take_ground(scene, creature):
            attack(scene, creature, enemy)
        return True
    # While the end of its route is far off, it need not care that the enemy has moved a little.
    stale_will_do = len(creature.path) > SIGHT and (
        enemy.z != creature.z or scene.ground.distance(creature.goal, enemy.cell) <= max(far // 2, LEASH)
    )
    in_ranks = far <= LEASH
    if stale_will_do and press_on(scene, creature, creature.goal, in_ranks=in_ranks):
        return True
    return press_on(scene, creature, enemy.cell, flying, in_ranks)


def stroll(scene: Scene, creature: Creature, near: int = 0, chance: float = 0.3) -> None:
    """Now and then take a step at random, or back toward `near` if it has strayed. Leave a shared tile."""
    creatures, on = scene.creatures, scene.creatures.crowd.on
    if len(on[creature.cell]) > 1:
        step_aside(scene, creature)
    elif scene.dice.chance(chance):
        if near and scene.ground.distance(creature.cell, near) > LEASH and creatures.walk(creature, near):
            return
        if (cell := scene.dice.pick([creature.cell, *scene.ground.neighbours(creature.cell)])) not in on:
            creatures.move(creature, cell)


def flee(scene: Scene, creature: Creature, enemy: Creature) -> None:
    ground, creatures = scene.ground, scene.creatures
    ways = [cell for cell in ground.neighbours(creature.cell) if creatures.can_enter(creature, cell)]
    ways = scene.dice.shuffled([creature.cell, *ways])
    creatures.move(creature, max(ways, key=lambda cell: ground.distance(cell, enemy.cell)))


def go_home(scene: Scene, creature: Creature) -> None:
    """Walk back to where it came in, and leave the map there."""
    if creature.cell == creature.post or scene.world.now > creature.leaves + LINGERING:
        post(scene, GotAway(creature))
        remove(scene, creature)
    elif not press_on(scene, creature, creature.post, in_ranks=False):
        stroll(scene, creature)


def beast(scene: Scene, creature: Creature) -> None:
    """Leave when its time is up, answer an attack, hunt if it is fierce, or else wander."""
    species, dice = scene.raws.creatures[creature.species], scene.dice
    hunts = species.temper == "fierce" and creature.side == "wild"
    if creature.leaves and scene.world.now > creature.leaves and not bodies.can_fly(creature.parts):
        go_home(scene, creature)
    elif (enemy := scene.creatures.get(creature.attacker)) and apart(creature, enemy) <= BEAST_SIGHT:
        if species.temper == "timid" or not strike_or_chase(scene, creature, enemy):
            flee(scene, creature, enemy)
    elif hunts and (enemy := nearest_of(scene, creature, PREY, BEAST_SIGHT)):
        strike_or_chase(scene, creature, enemy)
    elif creature.path:
        if not scene.creatures.walk(creature, creature.goal, flying=True):
            creature.path = []
    elif species.temper == "fierce" and dice.chance(HUNTERS_STILLNESS):  # It watches for prey on every turn.
        return
    elif dice.chance(FLYING_CHANCE) and bodies.can_fly(creature.parts):
        _take_wing(scene, creature)
    else:
        stroll(scene, creature, chance=1)
        if species.temper != "fierce":
            scene.creatures.wait(creature, dice.between(0, LONGEST_GRAZING))


def _take_wing(scene: Scene, bird: Creature) -> None:
    ground = scene.ground
    x, y = bird.x + scene.dice.between(-SIGHT, SIGHT), bird.y + scene.dice.between(-SIGHT, SIGHT)
    if bird.leaves and scene.world.now > bird.leaves:
        remove(scene, bird)
    elif ground.inside(x, y, bird.z) and ground.components[perch := ground.surface(x, y)]:
        scene.creatures.walk(bird, perch, flying=True)


def foe(scene: Scene, creature: Creature) -> None:
    """Attack whoever is in sight; or else go home, steal, roam or keep guard, as its errand is."""
    flying, leaving = bodies.can_fly(creature.parts), 0 < creature.leaves < scene.world.now
    if not (leaving or creature.unseen) and skirmish(scene, creature):
        return
    sight = 1 if leaving else SIGHT_ON_ERRAND.get(creature.errand, GUARDS_SIGHT)
    enemy = (
        None if creature.unseen else nearest_of(scene, creature, PREY, sight if flying else min(sight, SIGHT))
    )
    if not enemy and flying and scene.dice.chance(SWOOPING_CHANCE):
        enemy = nearest_of(scene, creature, PREY, min(sight, 2 * SIGHT), flying=True)
    if enemy and _engage(scene, creature, enemy, flying):
        creature.thinks_at = 0
    elif leaving:
        go_home(scene, creature)
    elif flying and creature.path:
        scene.creatures.walk(creature, creature.goal, flying=True)
    elif creature.errand == "steal":
        steal(scene, creature)
    elif creature.errand == "raid" and not flying:
        _seek_prey(scene, creature)
    else:
        stroll(scene, creature, 0 if creature.errand == "raid" else creature.post)


def skirmish(scene: Scene, archer: Creature) -> bool:
    """Have a foe with a crossbow shoot, and back away while it reloads. Returns whether it took the turn."""
    may_shoot = can_shoot(scene, archer) and scene.creatures.crowd.may_meet_enemy(archer)
    if not may_shoot or not (target := target_for(scene, archer, PREY)):
        return False
    if is_within_reach(scene, archer, target):
        return False
    components = scene.ground.components
    is_pressed = apart(archer, target) <= scene.raws.tuning.military.archers_keep_off
    if is_pressed and components[target.cell] == components[archer.cell] and not is_loaded(scene, archer):
        flee(scene, archer, target)
    else:
        shoot(scene, archer, target)
    archer.thinks_at = 0
    return True


def _seek_prey(scene: Scene, raider: Creature) -> None:
    """With nobody in sight, march on the nearest prey that there is a way to, or else hang about."""
    creatures = scene.creatures
    if scene.world.now < raider.thinks_at:  # It has only looked up because someone is not far off.
        if raider.path:
            creatures.carry_on_walking(raider)
    elif len(raider.path) > SIGHT and march(scene, raider, raider.goal):
        return
    elif not ((prey := nearest_of(scene, raider, PREY, RAID_SIGHT)) and march(scene, raider, prey.cell)):
        stroll(scene, raider, chance=1)
        creatures.wait(raider, scene.dice.between(1, LONGEST_LOITERING))


def _engage(scene: Scene, creature: Creature, enemy: Creature, can_fly: bool) -> bool:
    """A foe boasts once, when it first comes near, and flies only to an enemy that it cannot walk to."""
    if not creature.shouted and apart(creature, enemy) <= SIGHT // 2:
        creature.shouted = True
        if boast := boast_of(scene, creature):
            post(scene, Boasted(creature, boast, cause=creature.arrival))
    components = scene.ground.components
    return strike_or_chase(
        scene, creature, enemy, can_fly and components[enemy.cell] != components[creature.cell]
    )


def lure(scene: Scene, item: Item) -> tuple[bool, int]:
    """A thief wants a named treasure more than anything that is merely dear."""
    return item.treasure is not None, item.value(scene.raws)


def steal(scene: Scene, thief: Creature) -> None:
    """Make for the most valuable thing in reach, and leave with it."""
    if not (thief.goal in scene.items.lying and scene.creatures.walk(thief, thief.goal)):
        components = scene.ground.components
        loot = [
            item
            for item in scene.items.values()
            if item.cell and not item.job and components[item.cell] == components[thief.cell]
        ]
        if not loot or not scene.creatures.walk(thief, max(loot, key=lambda item: lure(scene, item)).cell):
            thief.leaves = scene.world.now
    elif thief.cell == thief.goal:
        prize = max(scene.items.lying[thief.cell], key=lambda item: (not item.job, lure(scene, item)))
        thief.leaves = scene.world.now
        if not prize.job:
            scene.items.give(thief, prize)
            post(scene, Stolen(thief, prize, cause=prize.making or thief.arrival))


def boast_of(scene: Scene, creature: Creature) -> str:
    """Make up what a foe shouts about its kills, naming the players' dead first."""
    figure, figures = scene.figure_of(creature), scene.world.history.figures
    if not figure or not figure.kills or not scene.raws.creatures[creature.species].language:
        return ""
    victims = sorted(
        (figures[kill] for kill in reversed(figure.kills)),
        key=lambda v: (v.played != "adventurer", not v.played),
    )
    names = listed([scene.world.say(victim.name) for victim in victims[:MOST_BOASTED]])
    taunt = "Your skull will lie beside the others!" if victims[0].played else "You are next!"
    return f"I am {scene.name_of(creature)}, who slew {names}. {taunt}"


def guest(scene: Scene, creature: Creature) -> None:
    """Deal with any foe that is near, leave when its time is up, or else go where its errand leads."""
    if enemy := nearest_of(scene, creature, FOES, BEAST_SIGHT):
        if creature.errand in ("trade", "visit") and apart(creature, enemy) > 1:
            flee(scene, creature, enemy)
        else:
            strike_or_chase(scene, creature, enemy)
    elif 0 < creature.leaves < scene.world.now:
        go_home(scene, creature)
    elif not creature.errand:
        stroll(scene, creature, creature.post, GUESTS_STROLLING)
    elif creature.goal in (0, creature.cell) or not scene.creatures.walk(creature, creature.goal):
        stroll(scene, creature, chance=GUESTS_STROLLING)


def edge_cell(scene: Scene, reaching: int = 0) -> int:
    """Choose a cell at the edge of the map, with a way to `reaching` if possible. It is 0 if all is water."""
    ground, dice, found = scene.ground, scene.dice, 0
    for _ in range(60):
        x, y = dice.between(1, ground.width - 2), dice.between(1, ground.height - 2)
        cell = ground.surface(*dice.pick(((x, 1), (x, ground.height - 2), (1, y), (ground.width - 2, y))))
        if ground.components[cell] and ground.elements[cell] != EDGE and not ground.marks[cell] & HIDDEN:
            found = cell
            if not reaching or ground.components[cell] == ground.components[reaching]:
                break
    return found
