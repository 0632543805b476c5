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
from zztpp.fortress.site.people import is_child
from zztpp.fortress.site.scene import Scene

from .fighting import attack

SIGHT, GUARDS_SIGHT, BEAST_SIGHT, LEASH = 14, 8, 5, 5
RAID_SIGHT = 10_000
SIGHT_ON_ERRAND = {"steal": 1, "raid": RAID_SIGHT}
SWOOPING_CHANCE, GUESTS_STROLLING = 0.2, 0.25
PREY: tuple[Side, ...] = ("colony", "hero", "guest")
LINGERING = 12_000
"""Ticks that one who cannot find the edge of the map goes on trying."""
MOST_BOASTED = 3
HUNTERS_STILLNESS, FLYING_CHANCE, LONGEST_GRAZING = 0.85, 0.2, 16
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


def apart(one: Creature, other: Creature) -> int:
    """Return the distance between two creatures. A level counts as three steps."""
    return abs(one.x - other.x) + abs(one.y - other.y) + 3 * abs(one.z - other.z)


def closest(
    scene: Scene, creature: Creature, others: Iterable[Creature], within: int, flying: bool = False
) -> Creature | None:
    """Find the nearest of the others within a distance that the creature can get at."""
    components, best = scene.ground.components, None
    here = components[creature.cell]
    for other in others:
        if (far := apart(creature, other)) <= within and (
            far <= 1 or flying or components[other.cell] == here
        ):
            best, within = other, far - 1
    return best


def strike_or_chase(scene: Scene, creature: Creature, enemy: Creature, flying: bool = False) -> bool:
    """Strike an enemy, or take a step toward it. Returns False if neither can be done."""
    if apart(creature, enemy) <= 1 or (
        apart(creature, enemy) <= 4 and enemy.cell in scene.ground.neighbours(creature.cell)
    ):
        # Friends squeeze past each other, but only one can fight from a tile: a corridor can be held.
        comrades = (
            other for other in scene.creatures.sides[creature.side].values() if other.cell == creature.cell
        )
        able = (other for other in comrades if other is creature or _can_fight(scene, other))
        if next(able) is creature:
            attack(scene, creature, enemy)
        return True
    # While the end of its route is far off, it need not care that the enemy has moved.
    stale_will_do = len(creature.path) > SIGHT
    return scene.creatures.walk(
        creature, creature.goal if stale_will_do else enemy.cell, flying and not stale_will_do
    )


def _can_fight(scene: Scene, creature: Creature) -> bool:
    person = scene.people.get(creature.id)
    return creature.stunned <= scene.world.now and not (person and is_child(scene.world, person))


def stroll(scene: Scene, creature: Creature, near: int = 0, chance: float = 0.3) -> None:
    """Now and then take a step at random, or back toward `near` if it has strayed."""
    if scene.dice.chance(chance):
        if (
            near
            and scene.ground.distance(creature.cell, near) > LEASH
            and scene.creatures.walk(creature, near)
        ):
            return
        scene.creatures.move(
            creature, scene.dice.pick([creature.cell, *scene.ground.neighbours(creature.cell)])
        )


def flee(scene: Scene, creature: Creature, enemy: Creature) -> None:
    ways = scene.dice.shuffled([creature.cell, *scene.ground.neighbours(creature.cell)])
    scene.creatures.move(creature, max(ways, key=lambda cell: scene.ground.distance(cell, enemy.cell)))


def _prey(scene: Scene) -> Iterable[Creature]:
    return (creature for side in PREY for creature in scene.creatures.sides[side].values())


def go_home(scene: Scene, creature: Creature) -> None:
    """Walk back to where it came in, and leave the map there."""
    if creature.cell == creature.post or scene.world.now > creature.leaves + LINGERING:
        remove(scene, creature)
    elif not scene.creatures.walk(creature, creature.post):
        stroll(scene, creature)


def beast(scene: Scene, creature: Creature) -> None:
    """Leave when its time is up, answer an attack, hunt if it is fierce, or else wander."""
    species, dice = scene.raws.creatures[creature.species], scene.dice
    if creature.leaves and scene.world.now > creature.leaves and not bodies.can_fly(creature.parts):
        go_home(scene, creature)
    elif (enemy := scene.creatures.get(creature.attacker)) and apart(creature, enemy) <= BEAST_SIGHT:
        if species.temper == "timid" or not strike_or_chase(scene, creature, enemy):
            flee(scene, creature, enemy)
    elif species.temper == "fierce" and (enemy := closest(scene, creature, _prey(scene), BEAST_SIGHT)):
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
    sight = 1 if leaving else SIGHT_ON_ERRAND.get(creature.errand, GUARDS_SIGHT)
    enemy = closest(scene, creature, _prey(scene), sight)
    if not enemy and flying and scene.dice.chance(SWOOPING_CHANCE):
        enemy = closest(scene, creature, _prey(scene), min(sight, 2 * SIGHT), flying=True)
    if enemy and _engage(scene, creature, enemy, flying):
        return
    if leaving:
        go_home(scene, creature)
    elif flying and creature.path:
        scene.creatures.walk(creature, creature.goal, flying=True)
    elif creature.errand == "steal":
        _steal(scene, creature)
    else:
        stroll(scene, creature, 0 if creature.errand == "raid" else creature.post)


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


def _lure(scene: Scene, item: Item) -> tuple[bool, int]:
    """A thief wants a named treasure more than anything that is merely dear."""
    return item.treasure is not None, item.value(scene.raws)


def _steal(scene: Scene, thief: Creature) -> None:
    """Make for the most valuable thing in reach, and leave with it."""
    if not (thief.goal in scene.items.lying and scene.creatures.walk(thief, thief.goal)):
        components = scene.ground.components
        loot = [
            item
            for item in scene.items.values()
            if item.cell and not item.job and components[item.cell] == components[thief.cell]
        ]
        if not loot or not scene.creatures.walk(thief, max(loot, key=lambda item: _lure(scene, item)).cell):
            thief.leaves = scene.world.now
    elif thief.cell == thief.goal:
        prize = max(scene.items.lying[thief.cell], key=lambda item: (not item.job, _lure(scene, item)))
        thief.leaves = scene.world.now
        if not prize.job:
            scene.items.give(thief, prize)
            post(scene, Stolen(thief, prize, cause=prize.making or thief.arrival))


def boast_of(scene: Scene, creature: Creature) -> str:
    """Make up what a foe shouts about its kills, naming the players' dead first."""
    figure, figures = scene.figure_of(creature), scene.world.history.figures
    if not figure or not figure.kills:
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
    if enemy := closest(scene, creature, scene.creatures.sides["foe"].values(), BEAST_SIGHT):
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
