"""Each day's reckoning of how every dwarf fares. What misery leads to is in colony/minds/."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.creatures.nourishment import fatal_need

from .friendship import chat_by_chance
from .troubles import notice_troubles


@every(DAY, at=DAWN + 6 * HOUR)
def update_moods(fort: Fort) -> None:
    for dwarf in list(fort.dwarves.values()):
        if need := fatal_need(fort.world, dwarf):
            dwarf.attacker = 0
            kill(fort, dwarf, need)
            continue
        notice_troubles(fort, dwarf)
        chat_by_chance(fort, dwarf)
