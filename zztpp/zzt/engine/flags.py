"""The world's flags, which have a fixed number of slots.

QUIRK(empty_flag): an unused slot holds the empty string, which is a word like any other. So an #if with
no word asks whether any slot is unused.
"""

from __future__ import annotations

from zztpp.formats.records import NAME_ROOM


def set_flag(flags: list[str], flag: str) -> None:
    if flag not in flags:
        # QUIRK(eleventh_flag): with no slot free, the last is overwritten.
        slot = flags.index("") if "" in flags else -1
        flags[slot] = flag[:NAME_ROOM]


def clear_flag(flags: list[str], flag: str) -> None:
    """Empty the last slot that holds the flag."""
    if flag in flags:
        slots_from_end = flags[::-1].index(flag)
        flags[-1 - slots_from_end] = ""
