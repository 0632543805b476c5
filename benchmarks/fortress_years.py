"""Whether a fortress slows with age: the cost of a tick in each year of the `stronghold` script.

A tick should grow only with the creatures that it moves. The times are the processor's.

Usage: python -m benchmarks.fortress_years [SEED [YEARS]]
"""

import statistics
import sys
import time

from tests.fortress.kit import campaign
from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony import ticking
from zztpp.fortress.tools.script import Script, named_script


def main(seed: int = 1, years: int = 6) -> None:
    game = campaign(seed)
    script = Script(named_script("stronghold"), game.world)
    fort = script.settle(game)
    due = fort.world.now
    for year in range(1, years + 1):
        began, creatures = time.process_time(), []
        for tick in range(YEAR):
            if fort.world.now == due:
                due = script.apply(fort, lambda why: None)
            ticking.tick(fort)
            if tick % DAY == 0:
                creatures.append(len(fort.creatures))
        microseconds = (time.process_time() - began) / YEAR * 1e6
        each = microseconds / statistics.mean(creatures)
        print(
            f"Year {year}: {len(fort.dwarves)} dwarves, {len(fort.items):,} items; "
            f"{microseconds:.0f} µs a tick, {each:.2f} µs for each creature"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
