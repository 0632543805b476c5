"""The world's ten flags. An unused slot is the empty string, which is a word like any other."""

from zztpp.formats.records import NAME_ROOM


def set_flag(flags: list[str], flag: str) -> None:
    if flag not in flags:
        # QUIRK(eleventh_flag): with no slot free, the tenth is overwritten.
        flags[flags.index("") if "" in flags else -1] = flag[:NAME_ROOM]


def clear_flag(flags: list[str], flag: str) -> None:
    if flag in flags:
        flags[-1 - flags[::-1].index(flag)] = ""
