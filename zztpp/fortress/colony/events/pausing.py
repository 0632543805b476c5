"""Which events pause the game. The player chooses by level, and makes exceptions by kind."""

from __future__ import annotations

from zztpp.fortress.colony.records import Colony
from zztpp.fortress.site.log import Level, LogEntry

PAUSES_AT_FIRST: dict[Level, bool] = {"news": False, "alert": True, "decision": True}
"""A detail never pauses."""


def level_pauses(colony: Colony, level: Level) -> bool:
    return level in PAUSES_AT_FIRST and colony.telling.pauses.get(level, PAUSES_AT_FIRST[level])


def pauses(colony: Colony, entry: LogEntry) -> bool:
    usual = level_pauses(colony, entry.level)
    return entry.level != "detail" and colony.telling.pauses.get(entry.kind, usual)


def set_for_level(colony: Colony, level: Level, pause: bool) -> None:
    colony.telling.pauses[level] = pause


def set_for_kind(colony: Colony, example: LogEntry, pause: bool) -> None:
    """Choose for every event of this one's kind. A kind that agrees with its level then follows it."""
    colony.telling.pauses[example.kind] = pause
    if pause == level_pauses(colony, example.level):
        del colony.telling.pauses[example.kind]
