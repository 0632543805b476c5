"""What the player can order of automatons. The screens and the scripts both come through here."""

from __future__ import annotations

import re

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.automatons.language import DIALECT
from zztpp.fortress.site.automatons.records import MOST_BUNDLES
from zztpp.fortress.site.automatons.stands import checked_program, set_program
from zztpp.fortress.site.entities import Building
from zztpp.oop.encoding import to_bytes, to_program_text
from zztpp.oop.reader import LONGEST_WORD
from zztpp.refusal import Refusal

FLAG = re.compile(f"[A-Z_][A-Z0-9_]{{0,{LONGEST_WORD - 1}}}")


def compiled(text: str) -> bytes:
    """Return the bytes of a program that was written in a script or a data file."""
    try:
        return to_bytes(to_program_text(text))
    except Refusal as refusal:
        raise Refused(str(refusal)) from refusal


def ready_program(raws: Raws, name: str) -> bytes:
    return checked_program(compiled(raws.programs[name].text))


def give_ready_program(fort: Fort, stand: Building, name: str) -> None:
    set_program(stand, ready_program(fort.raws, name))


def keep_loaded(stand: Building, bundles: int) -> None:
    if not 0 <= bundles <= MOST_BUNDLES:
        raise Refused(f"An automaton holds 0 to {MOST_BUNDLES} bundles of bolts.")
    stand.state.bundles = bundles


def set_running(stand: Building, running: bool) -> None:
    """Stop an automaton, or start its program afresh."""
    stand.state.stopped = not running
    if running:
        stand.state.restart()


def checked_flag(word: str) -> str:
    """Return a flag's name as programs read it, or refuse a word that they could not ask about."""
    flag = word.strip().upper()
    if not FLAG.fullmatch(flag):
        raise Refused(
            f"A flag is one word of up to {LONGEST_WORD} letters, digits or _, with no digit first."
        )
    if flag in DIALECT.conditions or flag == "NOT":
        raise Refused(f"{word} cannot be a flag, since it means something else after #if.")
    return flag


def set_flag(fort: Fort, word: str, on: bool) -> None:
    flag, flags, most = checked_flag(word), fort.automatons.flags, fort.raws.tuning.automatons.most_flags
    if on and flag not in flags:
        if len(flags) >= most:
            raise Refused(f"Only {most} flags can be set at once.")
        flags.append(flag)
    elif not on and flag in flags:
        flags.remove(flag)
