"""Importable by name, so that other processes can run it."""

from tests.fortress.kit import campaign, check_books, run
from zztpp.fortress.tools.script import Script, starter


def survivors(seed, ticks):
    game = campaign(seed)
    script = Script(starter(), game.world)
    fort = script.settle(game)
    run(fort, ticks, script=script)
    check_books(fort)
    return len(fort.dwarves)
