"""Opening an automaton's program in the program editor."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.content.tuning.automatons import LONGEST_PROGRAM
from zztpp.fortress.prose import capital
from zztpp.fortress.site.automatons.language import LANGUAGE, OFF, ON, words_in
from zztpp.fortress.site.automatons.stands import called, is_stand, set_program, stands
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.buildings.signals import triggers
from zztpp.fortress.site.entities import Building
from zztpp.oop.program import Program
from zztpp.oop.reader import Role
from zztpp.ui.debugger.editing import ProgramToEdit
from zztpp.ui.lent_editors import PROGRAM, lent_editor

if TYPE_CHECKING:
    from zztpp.ui.fortress.colony.fort_view import FortView

WORDS_OF_ALL_MACHINES = "on", "off", "open", "shut", "close"


def _neighbours(fort: Fort, own: Building) -> Iterator[Program]:
    """Yield all that can be sent to. A machine stands in as a program."""
    for building in fort.buildings.values():
        if is_stand(fort, building):
            if building is not own:
                yield Program(building.state.source)
            if building.name:
                yield Program(f"@{building.name}\r".encode() + building.state.source)
        elif building.name:
            yield _machine_as_program(fort, building.kind, building.name)
    for fixture in fort.colony.plans.still_to_order():
        if fixture.name:
            yield _machine_as_program(fort, fixture.kind, fixture.name, fixture.program)


def _machine_as_program(fort: Fort, kind: str, name: str, text: bytes = b"") -> Program:
    """Its labels are the words that work it."""
    own_words = [*filter(None, building_kind(fort.raws, kind).switch_words)]
    words = [*own_words, *WORDS_OF_ALL_MACHINES] if own_words else []
    return Program(f"@{name}\r".encode() + "".join(f":{word}\r" for word in words).encode() + text)


def edit_program(view: FortView, stand: Building, line: int = 0) -> None:
    """Every change is the automaton's at once. Time stands still meanwhile."""
    fort = view.fort
    others = [other.state.source for other in stands(fort, plans_too=True) if other is not stand]
    linked = [one.name.upper() for one in triggers(fort) if one.name and stand.id in one.state.links]
    signals = [f"{name}_{setting}" for name in linked for setting in (ON, OFF)]

    def save_world() -> None:
        if view.open_world and view.save():
            view.app.say("Saved.")

    wanted = ProgramToEdit(
        title=capital(called(stand)),
        text=stand.state.source,
        on_change=partial(set_program, stand),
        room=LONGEST_PROGRAM,
        language=LANGUAGE._replace(events=(*LANGUAGE.events, *signals)),
        neighbours=list(_neighbours(fort, stand)),
        flags={*fort.automatons.flags, *(flag for text in others for flag in words_in(text, Role.FLAG_SET))},
        folder=Path.cwd(),
        save_world=save_world,
        line=line,
    )
    view.app.push(lent_editor(PROGRAM)(view.app, wanted))
