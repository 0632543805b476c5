"""What an adventurer can do in a place. An action that is refused takes no time."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zztpp.fortress.calendar import DAY
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import a
from zztpp.fortress.site.buildings.behaviours import operated, rule_of, step_on, stepped_on
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.buildings.levers import LEVER
from zztpp.fortress.site.creatures import ai, healing
from zztpp.fortress.site.creatures.fighting import most_carried, weapon_of
from zztpp.fortress.site.creatures.nourishment import SLEEP, THIRST
from zztpp.fortress.site.creatures.tiring import breath_of
from zztpp.fortress.site.entities import Building, Creature, Item
from zztpp.fortress.site.map.landscape import BLOCK, BLOCKS, SQUARE
from zztpp.fortress.site.map.terrain import (
    DEEP,
    EDGE,
    FLOOR,
    FULL,
    ICE,
    LEADS_UP,
    LOCKED_DOOR,
    MAGMA,
    OPEN,
    OUTSIDE,
    POROUS,
    STOPS_BODIES,
    TERRAIN,
)
from zztpp.fortress.worldgen.records import SEA_LEVEL

from .combat import choices, moves, wrestling
from .combat.danger import check_disengaged, is_hostile
from .combat.danger import check_free_to_leave as check_free_to_leave
from .combat.danger import enemies_in_sight as enemies_in_sight
from .combat.footing import ASLEEP, holder_of, in_reach
from .places import block_plot, is_town
from .quest import Adventure

FORCING_CHANCE = 0.1
"""The chance that one try with a weapon breaks a locked door."""
LONGEST_REST_DAYS = 7
TICKS_BETWEEN_WAKING_CHECKS = 50
PAIN_EASED = 3
"""By each two turns of rest."""
FRIENDLY_SIDES = ("guest", "captive")


def cell_ahead(adventure: Adventure, dx: int, dy: int) -> int:
    """Return the cell that a step one way leads to, which a ramp may put on another level."""
    ground, cell = adventure.here.ground, adventure.hero.cell
    ahead, exits = cell + dx * ground.height + dy, _exits(adventure)
    return next((there for there in (ahead, ahead + ground.up, ahead - ground.up) if there in exits), ahead)


def _exits(adventure: Adventure) -> set[int]:
    ground, cell = adventure.here.ground, adventure.hero.cell
    exits = set(ground.neighbours(cell))
    if ground.fluid[cell] & DEEP and ground.elements[cell + ground.up] == OPEN:
        banks = (cell + ground.up + side for side in ground.sides)  # A swimmer climbs out onto one.
        exits.update(bank for bank in banks if ground.components[bank])
    return exits


def step(adventure: Adventure, dx: int, dy: int) -> Creature | None:
    """Walk, take a ramp, or strike whoever is there. If a friend is there, return it to be talked to."""
    target = cell_ahead(adventure, dx, dy)
    if adventure.here.ground.elements[target] != EDGE:
        return step_to(adventure, target)
    check_disengaged(adventure, "leave")
    _cross_border(adventure, dx, dy)
    if adventure.place:
        adventure.pass_time()
    return None


def step_to(adventure: Adventure, cell: int, past_friends: bool = False) -> Creature | None:
    """Step to a cell in reach, or strike whoever is there. Return a friend who is there, to be talked to.

    The adventurer changes places with a companion, and, if `past_friends`, with any friend.
    """
    place, hero = adventure.here, adventure.hero
    others = list(place.creatures.at(cell))
    if enemy := next((one for one in others if one.side not in (hero.side, *FRIENDLY_SIDES)), None):
        choices.strike(adventure, enemy)
        return None
    if not past_friends and (friend := next((one for one in others if one.side != hero.side), None)):
        return friend
    if holder_of(place, hero):
        wrestling.break_free(place, hero)
    elif hero.stance == "down":
        moves.get_up(place, hero)
    else:
        if cell not in _exits(adventure):
            _check_step_without_footing(adventure, cell)
        for companion in (one for one in others if one.side == hero.side):
            place.creatures.move(companion, hero.cell)
        _arrive(adventure, cell)
        if hero.unseen:
            adventure.pass_time(hero.cycle * place.raws.tuning.combat.sneaking_time // 100)
            return None
    adventure.pass_time()
    return None


def dash(adventure: Adventure, dx: int, dy: int) -> bool:
    """Cover two tiles one way in a turn, at a price in breath. Returns False if that cannot be done."""
    place, hero, ground = adventure.here, adventure.hero, adventure.here.ground
    steps = [hero.cell]
    for _ in range(2):
        ahead = steps[-1] + dx * ground.height + dy
        ways = (cell for cell in ground.neighbours(steps[-1]) if cell % ground.up == ahead % ground.up)
        cell = next(ways, 0)
        if not cell or cell in place.creatures.crowd.on or cell in place.fires.burning:
            return False
        steps.append(cell)
    if moves.why_not_exert(place, hero):
        return False
    choices.dash(adventure, steps[1:])
    return True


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
    wrestling.let_go(place, adventure.hero)
    adventure.hero.stance = ""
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
    step_to(adventure, target, past_friends=True)


def fight(adventure: Adventure) -> None:
    """Strike an enemy that is in reach, or else any animal."""
    place, hero = adventure.here, adventure.hero
    targets = [one for one in in_reach(place, hero) if one.side in ("foe", "wild")]
    if not targets:
        raise Refused("No enemy is in reach.")
    choices.strike(adventure, max(targets, key=lambda one: is_hostile(place, one, hero)))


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
    adventure.tell(f"You take {'' if item.name else 'the '}{place.describe(item)}.")
    adventure.pass_time()


def drop(adventure: Adventure, item: Item) -> None:
    adventure.here.items.drop(adventure.hero, item)
    adventure.pass_time()


def _mutate(adventure: Adventure) -> None:
    new_part = healing.mutate(adventure.hero, adventure.here.dice)
    adventure.tell(f"You have grown {a(new_part)}!")


SALVES: dict[str, Callable[[Adventure], None]] = {"ooze": _mutate}
"""The kinds of item that can be applied to the body, each with its effect."""


def verb_for(raws: Raws, item: Item) -> str:
    """Return the word for using an item, or "" if it cannot be used."""
    if need := raws.items[item.kind].meets:
        return "Drink" if need == THIRST else "Eat"
    return "Apply" if item.kind in SALVES else ""


def use(adventure: Adventure, item: Item) -> None:
    """Eat, drink or apply an item, which uses it up."""
    place, hero = adventure.here, adventure.hero
    if need := place.raws.items[item.kind].meets:
        hero.needs_met[need] = adventure.world.now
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


def workable(adventure: Adventure) -> dict[int, Callable[[], None]]:
    """Give each machine and locked door at hand by its cell, with the action that works it, likeliest first.

    A lever comes before the drawbridge beside it, and what acts when it is stepped on comes last. From a
    stair, a hatch overhead is at hand too.
    """
    place, hero, ground = adventure.here, adventure.hero, adventure.here.ground
    cells = _cells_at_hand(adventure) + [hero.cell + ground.up] * bool(LEADS_UP[ground.elements[hero.cell]])
    machines = {
        building: cell
        for cell in cells
        if (building := place.buildings.at.get(cell))
        and building.built
        and rule_of(operated, place.raws, building.kind)
    }
    in_order = sorted(
        machines, key=lambda one: (bool(rule_of(stepped_on, place.raws, one.kind)), one.kind != LEVER.name)
    )
    found: dict[int, Callable[[], None]] = {machines[one]: partial(_work, adventure, one) for one in in_order}
    return found | {
        cell: partial(_force_door, adventure, cell) for cell in cells if ground.elements[cell] == LOCKED_DOOR
    }


def operate(adventure: Adventure) -> None:
    """Work the likeliest machine that is at hand, or else try to force a locked door."""
    if not (work := next(iter(workable(adventure).values()), None)):
        raise Refused("There is no machine, trap or locked door beside you.")
    work()


def _work(adventure: Adventure, machine: Building) -> None:
    work_it = rule_of(operated, adventure.world.raws, machine.kind)
    if work_it and (outcome := work_it(adventure.here, machine, adventure.hero)):
        adventure.tell(outcome)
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
    adventure.pass_time()


def _is_disturbed(adventure: Adventure, blood: int) -> bool:
    """Tell whether one who is resting has less than so much blood, or has an enemy or a flood at hand."""
    place, hero = adventure.here, adventure.hero
    near = place.creatures.crowd.near(hero, ("foe", "wild"), ai.BEAST_SIGHT + 1)
    threats = (one for one in near if one.tactic != ASLEEP and is_hostile(place, one, hero))
    is_hurt = hero.blood < blood or hero.bleeding or hero.submerged
    return bool(is_hurt or ai.closest(place, hero, threats, ai.GUARDS_SIGHT) or enemies_in_sight(adventure))


def _settle_down(adventure: Adventure, deed: str) -> None:
    check_disengaged(adventure, deed)
    if enemies_in_sight(adventure):
        raise Refused(f"You cannot {deed} with an enemy in sight.")
    healing.tend(adventure.hero)
    adventure.hero.stance = ""


def catch_breath(adventure: Adventure) -> None:
    """Bind any wounds, load any crossbow, and rest until breath is back and pain gone, or an enemy comes."""
    place, hero, was_bleeding = adventure.here, adventure.hero, adventure.hero.bleeding
    _settle_down(adventure, "rest")
    adventure.journey.combat.winding, blood = 0, hero.blood
    while not adventure.is_dead:
        adventure.pass_time(2 * hero.cycle)
        if adventure.is_dead or _is_disturbed(adventure, blood):
            return
        hero.pain = max(hero.pain - PAIN_EASED, 0)
        if breath_of(place, hero) == 1 and not hero.pain:
            adventure.tell("You bind your wounds, and rest." if was_bleeding else "You rest a while.")
            return


def sleep(adventure: Adventure) -> None:
    """Bind any wounds, and sleep for a day, or for a week if they need it. Any danger ends it early."""
    hero, world = adventure.hero, adventure.world
    _settle_down(adventure, "sleep")
    hero.unseen = False
    end = world.now + DAY * (LONGEST_REST_DAYS if healing.needs_rest(hero) else 1)
    while world.now < end:
        blood = hero.blood
        adventure.pass_time(TICKS_BETWEEN_WAKING_CHECKS, resting=True)
        if adventure.is_dead:
            return
        if _is_disturbed(adventure, blood):
            adventure.tell("You wake with a start!")
            return
    hero.needs_met[SLEEP] = world.now
    adventure.tell("You wake, rested.")
