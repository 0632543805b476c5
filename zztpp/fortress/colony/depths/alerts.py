"""The standing alerts about the depths."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.perils.coming import is_coming
from zztpp.fortress.colony.threats.pace import enemies_come
from zztpp.fortress.site.depths.barriers import is_sealed
from zztpp.fortress.site.depths.ruins import deep_places

from .unrest import unrest
from .waking import DEEP, SEALING


@standing_alert
def depths_unsafe(fort: Fort) -> Iterator[Alert]:
    depths, tuning = fort.colony.depths, fort.raws.tuning.depths.unrest
    homes = [dwarf.cell for dwarf in fort.dwarves.values()]
    if beast := depths.rising and fort.creatures.get(depths.rising.beast):
        places = [beast.cell]
    elif is_coming(fort, DEEP):
        places = list({fort.ground.components[cell]: cell for cell in deep_places(fort.ground)}.values())
    else:
        if unrest(fort) >= tuning.uneasy and enemies_come(fort) and DEEP in fort.raws.threats:
            advice = (
                f"Taking from the depths disturbs them. A beast may wake now, and will at {tuning.roused}."
            )
            yield Alert(f"Deep unrest: {unrest(fort)}", depths.disturbed, Severity.NOTICE, advice)
        return
    if leak := next((cell for cell in places if not is_sealed(fort, cell, homes)), 0):
        yield Alert("Depths not sealed", leak, Severity.DANGER, SEALING)
    else:
        yield Alert(
            "Depths sealed", places[0] if places else 0, Severity.NOTICE, "The beast can reach nobody."
        )
