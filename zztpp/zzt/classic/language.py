"""ZZT 3.2's dialect of ZZT-OOP, and the outlines of programs that are written in it."""

from __future__ import annotations

from functools import partial

from zztpp.oop import outline as outlining
from zztpp.zzt.programs.commands import board_dialect

from .elements import ELEMENTS

CLASSIC_DIALECT = board_dialect(
    ELEMENTS,
    counters={
        "HEALTH": "health",
        "AMMO": "ammo",
        "GEMS": "gems",
        "TORCHES": "torches",
        "SCORE": "score",
        "TIME": "time_passed",
    },
)
CLASSIC_LANGUAGE = outlining.Language(
    CLASSIC_DIALECT,
    events=("TOUCH", "SHOT", "BOMBED", "THUD", "ENERGIZE"),
    manual="zzt-oop",
    nothing_is_named="no object on this board is named",
    has_windows=True,
)

outline = partial(outlining.outline, dialect=CLASSIC_DIALECT)
reachable = partial(outlining.reachable, dialect=CLASSIC_DIALECT)
