"""What each automaton is doing and what is wrong with it, for the screens and the standing alerts."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.prose import a, counted
from zztpp.fortress.site.automatons.language import names_in
from zztpp.fortress.site.automatons.records import Automaton
from zztpp.fortress.site.automatons.stands import body_of, stands
from zztpp.fortress.site.creatures.shooting import BOLT, bolts_of
from zztpp.fortress.site.entities import Building
from zztpp.oop.host import HALTED
from zztpp.oop.reader import LABEL_MARK
from zztpp.tiles.cp437 import pictures
from zztpp.tiles.directions import SIDE_NAMES, SIDES

from .upkeep import Load, bundles_wanted

KEY = "i"
"""The key of the list of automatons."""


def trouble(fort: Fort, stand: Building) -> str:
    """Say what keeps an automaton from its work, if anything, and what would help."""
    automaton: Automaton = stand.state
    if not automaton.source:
        return "It has no program. R gives it a ready one, and E edits."
    if automaton.broken:
        return "It is broken. A mechanic needs a mechanism, and its wreck or a bar."
    if automaton.error:
        return f"Its program has a fault: {automaton.error}."
    for name in names_in(automaton.source):
        if not _is_named(fort, name):
            return f'Nothing is named "{name.lower()}". Enter on a machine\'s tile names it.'
    body = body_of(fort, stand)
    is_empty = body and bundles_wanted(automaton) and not bolts_of(fort, body)
    return "It has no bolts, and none are in stock." if is_empty and not _are_bolts_coming(fort) else ""


def _is_named(fort: Fort, name: str) -> bool:
    return (
        bool(fort.buildings.named(name))
        or any(fixture.name.lower() == name.lower() for fixture in fort.colony.plans.still_to_order())
        or any(other.state.program.name == name for other in stands(fort, plans_too=True))
    )


def _are_bolts_coming(fort: Fort) -> bool:
    return bool(fort.items.free[BOLT]) or any(job.worker for job in fort.jobs.of_kind(Load))


def doing(fort: Fort, stand: Building) -> str:
    """Say what an automaton is doing, as in "at :watch, walks east"."""
    automaton: Automaton = stand.state
    if not automaton.body:
        return "waits to be mended" if automaton.broken else "waits to be built"
    if automaton.stopped or not automaton.source:
        return "stopped"
    parts = ["waits for a message" if automaton.position == HALTED else f"at {_last_label(automaton)}"]
    if automaton.step in SIDES:
        parts.append(f"walks {SIDE_NAMES[SIDES.index(automaton.step)].lower()}")
    if intruder := fort.creatures.get(automaton.intruder):
        parts.append(f"sees {a(intruder.species)}")
    return ", ".join(parts)


def _last_label(automaton: Automaton) -> str:
    """Return the label that the program has last passed. After a jump, it is on the CR before that."""
    text = automaton.program.text
    start = text.rfind(bytes([13, LABEL_MARK]), 0, automaton.position + 2)
    return pictures(text[start + 1 :].partition(b"\r")[0][:20].decode("cp437")) if start >= 0 else "the top"


@standing_alert
def automatons_in_trouble(fort: Fort) -> Iterator[Alert]:
    troubled = [stand for stand in stands(fort) if not stand.state.stopped and trouble(fort, stand)]
    if troubled:
        text = f"{counted(len(troubled), 'automaton')} {'needs' if len(troubled) == 1 else 'need'} you"
        yield Alert(text, troubled[0].cell, Severity.NOTICE, key=KEY)
