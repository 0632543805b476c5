"""Finding the flags that programs set, quickly enough to do so while the author types."""

from __future__ import annotations

import re
from functools import lru_cache

from zztpp.editor.model.draft import cached_board
from zztpp.editor.model.games import USUAL_GAME, GameFacts
from zztpp.formats.world import MOST_BOARDS
from zztpp.oop.dialect import Dialect
from zztpp.oop.outline import read_line
from zztpp.oop.reader import Role

_SET = re.compile(b"set ")


def flags_set_in(program: bytes, dialect: Dialect = USUAL_GAME.language.dialect) -> set[str]:
    """Return the flags that a program sets. Only the few lines that could set one are parsed."""
    flags = set()
    for found in _SET.finditer(program.lower()):
        line = program[program.rfind(b"\r", 0, found.start()) + 1 :].partition(b"\r")[0]
        flags.update(read_line(line + b"\r", dialect).words(Role.FLAG_SET))
    return flags


@lru_cache(maxsize=2 * MOST_BOARDS)
def flags_set_on(packed: bytes, game: GameFacts = USUAL_GAME) -> frozenset[str]:
    """Return the flags that the programs of a packed board set."""
    return frozenset().union(
        *(
            flags_set_in(stat.program, game.language.dialect)
            for stat in cached_board(packed, game.layout).stats
            if stat.program
        )
    )
