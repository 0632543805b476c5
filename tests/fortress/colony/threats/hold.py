"""A small hold in the rock, and armies to send against it.

A stair goes down from the wagon. A passage leads east from its foot to a hall, where everyone is.
"""

from functools import cache

from tests.fortress.kit import at, conjure, erect, goblin_cave, run, settled
from zztpp.fortress.colony.records import Reason
from zztpp.fortress.colony.threats.armies import dispatch, march_armies
from zztpp.fortress.colony.threats.forces import members_of, muster
from zztpp.fortress.colony.threats.reasons import BLOOD, Purpose
from zztpp.fortress.colony.threats.records import Kit
from zztpp.fortress.saves.world_file import from_bytes, to_bytes
from zztpp.fortress.site.buildings.signals import switch
from zztpp.fortress.site.creatures.outfits import arm_archer, give_shield
from zztpp.fortress.site.map.terrain import FLOOR, ROCK, STAIR, WALL

DEPTH, GATE, HALL = -4, 5, 11


def below(fort, dx, dy=0, dz=0):
    return at(fort, dx, dy, DEPTH + dz)


@cache
def _hold_bytes():
    game, fort = settled()
    for cell in (below(fort, x, y, z) for x in range(-2, 18) for y in range(-5, 6) for z in (-1, 0, 1)):
        fort.reshape(cell, ROCK, "granite")
    for level in range(DEPTH, 1):
        fort.reshape(at(fort, 0, 0, level), STAIR)
    hall = [below(fort, x, y) for x in range(HALL - 2, HALL + 4) for y in range(-2, 3)]
    for cell in [*(below(fort, x) for x in range(1, HALL)), *hall]:
        fort.reshape(cell, FLOOR)
    fort.colony.meeting = below(fort, HALL)
    for item in [item for item in fort.items.values() if item.cell]:
        fort.items.put(item, below(fort, HALL + 3, 2))
    for dwarf, cell in zip(fort.dwarves.values(), hall[10:], strict=False):
        fort.creatures.move(dwarf, cell)
    conjure(fort, "goblet", "gold", 20, below(fort, HALL + 3, -2))
    fort.colony.threats.next_threat = fort.colony.petitions.next_hearing = 10**9
    fort.colony.alarm = True
    return to_bytes(game)


def hold(**tuning):
    """Digging and waiting are quicker here than in play, so that tests are short."""
    game = from_bytes(_hold_bytes())
    quick = {"soil_days": 1, "wall_days": 2, "stone_days": 5, "door_days": 1, "patience_days": 1}
    for name, value in (quick | tuning).items():
        setattr(game.world.raws.tuning.sieges, name, value)
    return game, game.game


def lock_door(fort):
    door = erect(fort, "door", GATE, 0, DEPTH)
    switch(fort, door, True)
    return door


def wall_up(fort, thickness=1):
    for x in range(thickness):
        fort.reshape(below(fort, GATE + 1 - x), WALL, "granite")


def lay_traps(fort, count=6):
    return [erect(fort, "trap", x, 0, DEPTH) for x in range(2, 2 + count)]


def draft(fort, count=7, crossbows=False, shields=False):
    soldiers = list(fort.dwarves.values())[:count]
    for soldier in soldiers:
        soldier.settler.drafted, fort.people[soldier.id].traits = True, []
        soldier.learn("fighting", 12)
        soldier.learn("marksmanship", 12)
        if crossbows:
            arm_archer(fort, soldier, "iron", 2)
        for kind in ("mail", "helm", *(() if crossbows else ("sword",))):
            fort.items.give(soldier, fort.items.new(kind, "iron"))
        if shields:
            give_shield(fort, soldier, "iron")
    return soldiers


def set_out(fort, count=4, want=BLOOD, quarry=0, leader=None, **kit):
    purpose = Purpose(Reason("for a test"), want, quarry)
    force = muster(fort, goblin_cave(fort.world), leader, count, purpose, Kit(**kit))
    dispatch(fort, force, with_notice=True)
    return force


def arrive(fort):
    fort.colony.threats.peace_until = 0
    while fort.colony.armies:
        march_armies(fort)


def attack(fort, *purpose, **kit):
    force = set_out(fort, *purpose, **kit)
    arrive(fort)
    return force


def fight_out(fort, force, days=8):
    run(fort, days=days, until=lambda: force.outcome)
    return force.outcome


def see_off(fort, force):
    run(fort, days=4, until=lambda: force.ended)
    assert not members_of(fort, force)


def told(fort, kind):
    return [entry for entry in fort.log.entries if entry.kind == kind]
