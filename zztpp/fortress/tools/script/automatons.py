"""The orders for automatons: programs, bolts and flags. Other verbs build, name and link them."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.fortress.colony.automatons import orders
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.orders import buildings_on
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.automatons.records import MOST_BUNDLES
from zztpp.fortress.site.automatons.stands import STAND, checked_program, is_stand, set_program
from zztpp.fortress.site.entities import Building
from zztpp.fortress.world import World

from .table import Action, verb
from .words import Words

TEXT = "text"
CURLY_QUOTES = "“", "”", "„", "‘"


def _for_each(cells: Callable[[Fort], list[int]], order: Callable[[Building], object]) -> Action:
    def give(fort: Fort) -> None:
        for stand in buildings_on(fort, cells(fort), STAND.name):
            if not is_stand(fort, stand):
                raise Refused("This world's data has no automatons.")
            order(stand)

    return give


@verb("program")
def _read_program(name: str, words: Words, world: World) -> Action:
    """After `text`, each word or quotation is a line of the program."""
    cells = words.cells()
    if (ready := words.one_of([*world.raws.programs, TEXT], "a ready program")) != TEXT:
        text = orders.ready_program(world.raws, ready)
    else:
        lines = [words.text("the lines of the program, each in double quotes")]
        while words.left:
            lines.append(words.text("a line"))
        if any(line.startswith(CURLY_QUOTES) for line in lines):
            raise Refused('a line of a program goes in straight quotes ("), not in curly ones')
        text = checked_program(orders.compiled("\n".join(lines)))
    return _for_each(cells, lambda stand: set_program(stand, text))


@verb("load")
def _read_load(name: str, words: Words, world: World) -> Action:
    cells, bundles = words.cells(), words.number(0, MOST_BUNDLES)
    return _for_each(cells, lambda stand: orders.keep_loaded(stand, bundles))


@verb("wind")
def _read_wind(name: str, words: Words, world: World) -> Action:
    cells, running = words.cells(), words.switch()
    return _for_each(cells, lambda stand: orders.set_running(stand, running))


@verb("flag")
def _read_flag(name: str, words: Words, world: World) -> Action:
    flag, on = orders.checked_flag(words.text("the name of a flag")), words.switch()
    return lambda fort: orders.set_flag(fort, flag, on)
