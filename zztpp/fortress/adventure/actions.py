"""What an adventurer can do in a place. An action that is refused takes no time."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import a
from zztpp.fortress.site.buildings.behaviours import operated, rule_of, step_on, stepped_on
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.creatures import ai, healing
from zztpp.fortress.site.creatures.fighting import attack, most_carried, weapon_of
from zztpp.fortress.site.creatures.nourishment import FOODS, SLEEP, THIRST
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.map.landscape import BLOCK, BLOCKS, SQUARE
from zztpp.fortress.site.map.survey import SALTY_FROM
from zztpp.fortress.site.map.terrain import (
    DAM,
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
    TERRAIN,
)
from zztpp.fortress.worldgen.records import SEA_LEVEL

from .places import block, is_town
from .quest import Adventure
from .sight import in_sight

FORCING_CHANCE, LONGEST_REST_DAYS = 0.1, 7


def enemies_in_sight(adventure: Adventure) -> list[Creature]:
    place = adventure.here
    visible = in_sight(place, adventure.hero)
    hostile = (
        c
        for c in place.creatures.values()
        if c.side == "foe" or (c.side == "wild" and place.raws.creatures[c.species].temper == "fierce")
    )
    return [creature for creature in hostile if creature.cell in visible]


def step(adventure: Adventure, dx: int, dy: int) -> Creature | None:
    """Walk, climb a ramp, or strike whoever is there. Returns a friend that is there instead, to talk to."""
    place, hero, ground = adventure.here, adventure.hero, adventure.here.ground
    ahead = hero.cell + dx * ground.height + dy
    ways = set(ground.neighbours(hero.cell))
    if (
        ground.fluid[hero.cell] & DEEP
        and ground.elements[hero.cell + ground.up] == OPEN
        and ground.components[ahead + ground.up]
    ):
        ways.add(ahead + ground.up)
    target = next((cell for cell in (ahead, ahead + ground.up, ahead - ground.up) if cell in ways), ahead)
    if other := next(place.creatures.at(target), None):
        if other.side == "guest":
            return other
        attack(place, hero, other)
    elif ground.elements[target] == EDGE:
        _cross_border(adventure, dx, dy)
    elif target in ways or _may_plunge(adventure, target):
        _arrive(adventure, target)
    adventure.pass_time()
    return None


def _may_plunge(adventure: Adventure, cell: int) -> bool:
    place, ground = adventure.here, adventure.here.ground
    landing = place.ground.resting_place(cell)
    if ground.elements[cell] == LOCKED_DOOR:
        raise Refused("The door is locked. It could be forced.")
    if DAM[ground.elements[cell]] or ground.fluid[cell] >= ICE + DEEP:
        raise Refused(
            "The "
            f"{TERRAIN[ground.elements[cell]].name.split(',')[0] if DAM[ground.elements[cell]] else 'ice'} "
            "is in the way."
        )
    if ground.fluid[landing] & MAGMA or (cell - landing > ground.up and not ground.fluid[landing] & DEEP):
        raise Refused("That step would be your last.")
    if (
        ground.fluid[landing] & DEEP
        and not ground.fluid[adventure.hero.cell] & DEEP
        and not place.raws.creatures[adventure.hero.species].swims
    ):
        raise Refused("The water is deep, and you cannot swim.")
    return True


def _arrive(adventure: Adventure, cell: int) -> None:
    place = adventure.here
    place.creatures.move(adventure.hero, cell)
    step_on(place, adventure.hero)


def _cross_border(adventure: Adventure, dx: int, dy: int) -> None:
    land, hero = adventure.world.land, adventure.hero
    left, top = adventure.here.plot.corner(land)
    x, y = left + hero.x - 1 + dx, top + hero.y - 1 + dy
    square = y // SQUARE * land.size + x // SQUARE
    if not adventure.here.ground.marks[hero.cell] & OUTSIDE or land.at("elevation", square) < SEA_LEVEL:
        raise Refused("There is no way on.")
    adventure.leave()
    adventure.enter(block(square, x // BLOCK % BLOCKS, y // BLOCK % BLOCKS), (x, y))


def climb(adventure: Adventure, levels: int) -> None:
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
    reach = {
        hero.cell,
        *place.ground.neighbours(hero.cell),
        *(hero.cell + side for side in place.ground.sides),
    }
    enemies = (c for side in ("foe", "wild") for c in place.creatures.sides[side].values() if c.cell in reach)
    if not (enemy := next(enemies, None)):
        raise Refused("No enemy is in reach.")
    attack(place, hero, enemy)
    adventure.pass_time()


def take(adventure: Adventure, item: Item) -> None:
    place, hero = adventure.here, adventure.hero
    if item.cell != hero.cell:
        raise Refused("It is not here.")
    if (
        sum(not place.raws.items[held.kind].covers for held in adventure.belongings) >= most_carried(hero)
        and not place.raws.items[item.kind].covers
    ):
        raise Refused("You can carry no more.")
    place.items.give(hero, item)
    if item.treasure is not None:
        adventure.world.history.treasures[item.treasure].site = None
    adventure.tell(f"You take the {place.describe(item)}.")
    adventure.pass_time()


def drop(adventure: Adventure, item: Item) -> None:
    adventure.here.items.drop(adventure.hero, item)
    adventure.pass_time()


def verb_for(item: Item) -> str:
    """Say how an item is used, or nothing if it cannot be."""
    if food := FOODS.get(item.kind):
        return "Drink" if food.need == THIRST else "Eat"
    return "Apply" if item.kind == "ooze" else ""


def use(adventure: Adventure, item: Item) -> None:
    """Eat it, drink it, or apply it."""
    place, hero = adventure.here, adventure.hero
    if food := FOODS.get(item.kind):
        hero.needs_met[food.need] = adventure.world.now
    elif verb_for(item):
        adventure.tell(f"You have grown {a(healing.mutate(hero, place.dice))}!")
    else:
        raise Refused("That is not to eat, drink or apply.")
    hero.carried.remove(item.id)
    place.items.destroy(item)
    adventure.tell(f"The {place.describe(item)} is gone.")
    adventure.pass_time()


def drink_water(adventure: Adventure) -> None:
    place, hero, ground = adventure.here, adventure.hero, adventure.here.ground
    near = [hero.cell + side for side in (0, *ground.sides)]
    if not any(
        0 < ground.fluid[cell] <= FULL
        for cell in [*near, *(c - ground.up for c in near if POROUS[ground.elements[c]])]
    ):
        raise Refused("There is no water beside you.")
    if adventure.world.land.at("salinity", place.plot.square) >= SALTY_FROM and not is_town(
        adventure.world, place.site
    ):
        raise Refused("The water is salt.")
    hero.needs_met[THIRST] = adventure.world.now
    adventure.tell("You drink your fill.")
    adventure.pass_time()


def operate(adventure: Adventure) -> None:
    """Work a machine that is here or beside, such as a lever or a trap; or else force a locked door."""
    place, hero, ground = adventure.here, adventure.hero, adventure.here.ground
    near = [hero.cell + side for side in (0, *ground.sides)]
    buildings = filter(None, map(place.buildings.at.get, near))
    machines = [(building, rule) for building in buildings if (rule := rule_of(operated, building.kind))]
    if machines:
        # What lies in wait, such as a trap, is meddled with only if there is nothing else.
        machine, work_it = min(machines, key=lambda pair: bool(rule_of(stepped_on, pair[0].kind)))
        if told := work_it(place, machine, hero):
            adventure.tell(told)
    elif not (door := next((cell for cell in near if ground.elements[cell] == LOCKED_DOOR), 0)):
        raise Refused("There is no lever, trap or locked door beside you.")
    elif weapon_of(place, hero) and place.dice.chance(FORCING_CHANCE):
        if door in place.buildings.at:
            demolish(place, place.buildings.at[door])
        place.reshape(door, FLOOR)
        adventure.tell("The door gives way.")
    else:
        adventure.tell("The door holds.")
    adventure.pass_time()


def sleep(adventure: Adventure) -> None:
    """Bind any wounds, and sleep a day; or up to a week, if they need it. An enemy ends it."""
    place, hero, world = adventure.here, adventure.hero, adventure.world
    if enemies_in_sight(adventure):
        raise Refused("You cannot rest with an enemy in sight.")
    healing.tend(hero)
    end = world.now + DAY * (LONGEST_REST_DAYS if healing.needs_rest(hero) else 1)
    while world.now < end and not adventure.is_dead:
        adventure.pass_time(50, resting=True)
        if ai.closest(place, hero, place.creatures.sides["foe"].values(), ai.BEAST_SIGHT) or hero.submerged:
            adventure.tell("You wake with a start!")
            return
    hero.needs_met[SLEEP] = world.now
    adventure.tell("You wake, rested.")
