"""The orders for rooms: marking one out, giving it to a dwarf, and taking it away."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.government.office import mayor_of
from zztpp.fortress.colony.leisure.feasts import order_feast
from zztpp.fortress.colony.rooms.marking import mark_room, marked_room, remove_room
from zztpp.fortress.colony.rooms.owners import give_room
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.world import World

from .table import Action, verb
from .words import Words


@verb("room")
def _read_room(name: str, words: Words, world: World) -> Action:
    # A kind such as "dining hall" is more than one word.
    while len(words.left) > 1 and words.left[1][:1].isalpha():
        words.left[:2] = [" ".join(words.left[:2])]
    kind = words.one_of(world.raws.rooms, "a kind of room")
    cells = words.cells()
    return lambda fort: mark_room(fort, kind, cells(fort))


@verb("unroom")
def _read_removal(name: str, words: Words, world: World) -> Action:
    cells = words.cells()
    return lambda fort: remove_room(fort, marked_room(fort, cells(fort)[0]))


@verb("feast")
def _read_feast(name: str, words: Words, world: World) -> Action:
    return order_feast


@verb("house")
def _read_house(name: str, words: Words, world: World) -> Action:
    if words.skip("all"):
        raise Refused("a room has one owner")
    who, cells = _the_mayor if words.skip("mayor") else words.dwarves(), words.cells()

    def house(fort: Fort) -> None:
        give_room(fort, marked_room(fort, cells(fort)[0]), who(fort)[0])

    return house


def _the_mayor(fort: Fort) -> list[Creature]:
    if not (mayor := mayor_of(fort)):
        raise Refused("There is no mayor.")
    return [mayor]
