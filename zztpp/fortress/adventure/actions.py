"""What an adventurer can do in a place. An action that is refused takes no time."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.fortress.calendar import DAY
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import a
from zztpp.fortress.site.buildings.behaviours import operated, rule_of, step_on, stepped_on
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.buildings.levers import LEVER
from zztpp.fortress.site.creatures import ai, healing
from zztpp.fortress.site.creatures.fighting import attack, most_carried, weapon_of
from zztpp.fortress.site.creatures.nourishment import FOODS, SLEEP, THIRST
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.map.landscape import BLOCK, BLOCKS, SQUARE
from zztpp.fortress.site.map.terrain import (
    DEEP,
    EDGE,
    FLOOR,
    FULL,
    ICE,
    LOCKED_DOOR,
    MAGMA,
    OPEN,
    OUTSIDE,
    POROUS,
    STOPS_BODIES,
    TERRAIN,
)
from zztpp.fortress.worldgen.records import SEA_LEVEL

from .places import block_plot, is_town
from .quest import Adventure
from .sight import in_sight

FORCING_CHANCE = 0.1
"""The chance that one try with a weapon breaks a locked door."""
LONGEST_REST_DAYS = 7
TICKS_BETWEEN_WAKING_CHECKS = 50


def enemies_in_sight(adventure: Adventure) -> list[Creature]:
    """Return the foes and the fierce animals that the adventurer can see."""
    place = adventure.here
    visible = in_sight(place, adventure.hero)

    def is_hostile(creature: Creature) -> bool:
        is_fierce = place.raws.creatures[creature.species].temper == "fierce"
        return creature.side == "foe" or (creature.side == "wild" and is_fierce)

    return [c for c in place.creatures.values() if c.cell in visible and is_hostile(c)]


def step(adventure: Adventure, dx: int, dy: int) -> Creature | None:
    """Walk, take a ramp, or strike whoever is there. If a friend is there, return it to be talked to."""
    place, hero, ground = adventure.here, adventure.hero, adventure.here.ground
    ahead = hero.cell + dx * ground.height + dy
    exits = set(ground.neighbours(hero.cell))
    can_surface = ground.fluid[hero.cell] & DEEP and ground.elements[hero.cell + ground.up] == OPEN
    if can_surface and ground.components[ahead + ground.up]:  # A swimmer climbs out onto the bank.
        exits.add(ahead + ground.up)
    target = next((cell for cell in (ahead, ahead + ground.up, ahead - ground.up) if cell in exits), ahead)
    if other := next(place.creatures.at(target), None):
        if other.side == "guest":
            return other
        attack(place, hero, other)
    elif ground.elements[target] == EDGE:
        _cross_border(adventure, dx, dy)
    else:
        if target not in exits:
            _check_step_without_footing(adventure, target)
        _arrive(adventure, target)
    adventure.pass_time()
    return None


def _check_step_without_footing(adventure: Adventure, cell: int) -> None:
    """Refuse a step to a tile that cannot be walked on, unless it is a short drop or a safe swim."""
    ground, hero = adventure.here.ground, adventure.hero
    element = ground.elements[cell]
    if element == LOCKED_DOOR:
        raise Refused("The door is locked. It could be forced.")
    if STOPS_BODIES[element]:
        name, _, _state = TERRAIN[element].name.partition(",")
        raise Refused(f"The {name} is in the way.")
    if ground.fluid[cell] >= ICE + DEEP:
        raise Refused("The ice is in the way.")
    landing = ground.resting_place(cell)
    lands_in_deep = ground.fluid[landing] & DEEP
    is_long_fall = cell - landing > ground.up
    if ground.fluid[landing] & MAGMA or (is_long_fall and not lands_in_deep):
        raise Refused("That step would be your last.")
    is_in_deep = ground.fluid[hero.cell] & DEEP
    if lands_in_deep and not is_in_deep and not adventure.world.raws.creatures[hero.species].swims:
        raise Refused("The water is deep, and you cannot swim.")


def _arrive(adventure: Adventure, cell: int) -> None:
    place = adventure.here
    place.creatures.move(adventure.hero, cell)
    step_on(place, adventure.hero)


def _cross_border(adventure: Adventure, dx: int, dy: int) -> None:
    """Walk off the edge of this place, into the next block of the world."""
    land, hero = adventure.world.land, adventure.hero
    left, top = adventure.here.plot.corner(land)
    x, y = left + hero.x - 1 + dx, top + hero.y - 1 + dy
    square = y // SQUARE * land.size + x // SQUARE
    if not adventure.here.ground.marks[hero.cell] & OUTSIDE or land.at("elevation", square) < SEA_LEVEL:
        raise Refused("There is no way on.")
    adventure.leave()
    adventure.enter(block_plot(square, x // BLOCK % BLOCKS, y // BLOCK % BLOCKS), (x, y))


def climb(adventure: Adventure, levels: int) -> None:
    """Take a stair up (1) or down (-1), or strike an enemy who stands at its other end."""
    place, hero = adventure.here, adventure.hero
    target = hero.cell + levels * place.ground.up
    if target not in place.ground.neighbours(hero.cell):
        raise Refused(f"No stair leads {'up' if levels > 0 else 'down'} from here.")
    if other := next((creature for creature in place.creatures.at(target) if creature.side != "guest"), None):
        attack(place, hero, other)
    else:
        _arrive(adventure, target)
    adventure.pass_time()


def fight(adventure: Adventure) -> None:
    """Strike the nearest enemy that is in reach."""
    place, hero = adventure.here, adventure.hero
    reach = {*_cells_at_hand(adventure), *place.ground.neighbours(hero.cell)}
    enemies = (c for side in ("foe", "wild") for c in place.creatures.sides[side].values() if c.cell in reach)
    if not (enemy := next(enemies, None)):
        raise Refused("No enemy is in reach.")
    attack(place, hero, enemy)
    adventure.pass_time()


def _cells_at_hand(adventure: Adventure) -> list[int]:
    """Return the adventurer's own cell, and the four beside it."""
    return [adventure.hero.cell + side for side in (0, *adventure.here.ground.sides)]


def take(adventure: Adventure, item: Item) -> None:
    """Pick up an item from underfoot. Armour is worn, so it does not count toward the load."""
    place, hero = adventure.here, adventure.hero
    if item.cell != hero.cell:
        raise Refused("It is not here.")
    load = sum(not place.raws.items[held.kind].covers for held in adventure.belongings)
    if load >= most_carried(hero) and not place.raws.items[item.kind].covers:
        raise Refused("You can carry no more.")
    place.items.give(hero, item)
    if item.treasure is not None:
        adventure.world.history.treasures[item.treasure].site = None
    adventure.tell(f"You take the {place.describe(item)}.")
    adventure.pass_time()


def drop(adventure: Adventure, item: Item) -> None:
    adventure.here.items.drop(adventure.hero, item)
    adventure.pass_time()


def _mutate(adventure: Adventure) -> None:
    new_part = healing.mutate(adventure.hero, adventure.here.dice)
    adventure.tell(f"You have grown {a(new_part)}!")


SALVES: dict[str, Callable[[Adventure], None]] = {"ooze": _mutate}
"""The kinds of item that can be applied to the body, each with its effect."""


def verb_for(item: Item) -> str:
    """Return the word for using an item, or "" if it cannot be used."""
    if food := FOODS.get(item.kind):
        return "Drink" if food.need == THIRST else "Eat"
    return "Apply" if item.kind in SALVES else ""


def use(adventure: Adventure, item: Item) -> None:
    """Eat, drink or apply an item, which uses it up."""
    place, hero = adventure.here, adventure.hero
    if food := FOODS.get(item.kind):
        hero.needs_met[food.need] = adventure.world.now
    elif effect := SALVES.get(item.kind):
        effect(adventure)
    else:
        raise Refused("That cannot be eaten, drunk or applied.")
    hero.carried.remove(item.id)
    place.items.destroy(item)
    adventure.tell(f"The {place.describe(item)} is gone.")
    adventure.pass_time()


def drink_water(adventure: Adventure) -> None:
    """Drink from water that is at hand, or just below. A town's well is fresh even by the sea."""
    place, hero, ground = adventure.here, adventure.hero, adventure.here.ground
    at_hand = _cells_at_hand(adventure)
    below = [cell - ground.up for cell in at_hand if POROUS[ground.elements[cell]]]
    if not any(0 < ground.fluid[cell] <= FULL for cell in (*at_hand, *below)):
        raise Refused("There is no water beside you.")
    if place.salty and not is_town(adventure.world, place.site):
        raise Refused("The water is salt.")
    hero.needs_met[THIRST] = adventure.world.now
    adventure.tell("You drink your fill.")
    adventure.pass_time()


def operate(adventure: Adventure) -> None:
    """Work a machine that is at hand, such as a lever or a trap, or else try to force a locked door."""
    place = adventure.here
    at_hand = _cells_at_hand(adventure)
    buildings = filter(None, map(place.buildings.at.get, at_hand))
    machines = [
        (building, rule) for building in buildings if (rule := rule_of(operated, place.raws, building.kind))
    ]
    locked_doors = [cell for cell in at_hand if place.ground.elements[cell] == LOCKED_DOOR]
    if machines:
        # A machine that acts when it is stepped on, such as a trap, is chosen only if there is no other.
        # A lever comes before the drawbridge or the hatch beside it.
        machine, work_it = min(
            machines,
            key=lambda pair: (
                bool(rule_of(stepped_on, place.raws, pair[0].kind)),
                pair[0].kind != LEVER.name,
            ),
        )
        if outcome := work_it(place, machine, adventure.hero):
            adventure.tell(outcome)
    elif locked_doors:
        _force_door(adventure, locked_doors[0])
    else:
        raise Refused("There is no lever, trap or locked door beside you.")
    adventure.pass_time()


def _force_door(adventure: Adventure, cell: int) -> None:
    place = adventure.here
    if weapon_of(place, adventure.hero) and place.dice.chance(FORCING_CHANCE):
        if door := place.buildings.at.get(cell):
            demolish(place, door)
        place.reshape(cell, FLOOR)
        adventure.tell("The door gives way.")
    else:
        adventure.tell("The door holds.")


def sleep(adventure: Adventure) -> None:
    """Bind any wounds, and sleep for a day, or for a week if they need it. A foe or a flood ends it early."""
    place, hero, world = adventure.here, adventure.hero, adventure.world
    if enemies_in_sight(adventure):
        raise Refused("You cannot rest with an enemy in sight.")
    healing.tend(hero)
    end = world.now + DAY * (LONGEST_REST_DAYS if healing.needs_rest(hero) else 1)
    while world.now < end and not adventure.is_dead:
        adventure.pass_time(TICKS_BETWEEN_WAKING_CHECKS, resting=True)
        if ai.closest(place, hero, place.creatures.sides["foe"].values(), ai.BEAST_SIGHT) or hero.submerged:
            adventure.tell("You wake with a start!")
            return
    hero.needs_met[SLEEP] = world.now
    adventure.tell("You wake, rested.")
