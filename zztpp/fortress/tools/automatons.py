"""Setting up an automaton at once, for benchmarks and tests."""

from __future__ import annotations

from zztpp.fortress.colony.automatons.orders import compiled, ready_program
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.automatons.stands import STAND, set_program
from zztpp.fortress.site.automatons.turns import give_body
from zztpp.fortress.site.creatures.shooting import BOLT
from zztpp.fortress.site.entities import Building


def add_automaton(fort: Fort, cell: int, program: str = "sentry", bundles: int = 1) -> Building:
    """Put a working automaton on a free floor. `program` is the name of a ready program, or else a text."""
    stand = fort.buildings.complete(fort.buildings.plan(STAND.name, cell, [cell]))
    set_program(
        stand, ready_program(fort.raws, program) if program in fort.raws.programs else compiled(program)
    )
    body = give_body(fort, stand)
    for _ in range(bundles):
        fort.items.give(body, fort.stock.acquire(fort.items.new(BOLT, "iron"), "start"))
    return stand
