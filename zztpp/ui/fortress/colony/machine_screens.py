"""The list of a fortress's machines, and naming and turning one."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.prose import capital
from zztpp.fortress.site.buildings.behaviours import rule_of, switched
from zztpp.fortress.site.buildings.defences.bridges import Drawbridge
from zztpp.fortress.site.buildings.facing import DIRECTIONS, Facing, face
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.buildings.signals import LONGEST_NAME, Trigger, about_links, give_name
from zztpp.fortress.site.entities import Building
from zztpp.ui.fortress.descriptions import building_name
from zztpp.ui.toolkit.app import View
from zztpp.ui.toolkit.dialogs import Choice
from zztpp.ui.toolkit.forms import Prompt
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.styles import DIM, LINK, TEXT

from .panels.additions import Entry


def is_machine(fort: Fort, building: Building) -> bool:
    kind, entry = building_kind(fort.raws, building.kind), fort.raws.buildings.get(building.kind)
    is_switched = rule_of(switched, fort.raws, building.kind) is not None
    is_linkable = is_switched or isinstance(building.state, Trigger)
    return bool(entry and (is_linkable or kind.breakable or entry.works_as))


class MachineList(FullList):
    title = "Machines"
    heading = f"{'Name':<{LONGEST_NAME}} Level  What it is doing"

    def __init__(self, fort: Fort, jump_to: Callable[[int], object]) -> None:
        super().__init__()
        self.fort, self.jump_to = fort, jump_to

    def make_lines(self) -> list[Line]:
        machines = [building for building in self.fort.buildings.values() if is_machine(self.fort, building)]
        machines.sort(key=lambda machine: (not machine.name, machine.name.lower(), machine.kind, machine.id))
        lines = [line for machine in machines for line in self._lines_of(machine)]
        return lines or [[Piece("There are none yet.", DIM)]]

    def _lines_of(self, machine: Building) -> list[Line]:
        fort = self.fort
        start = [
            Piece(
                (machine.name or machine.kind).ljust(LONGEST_NAME), LINK, partial(self.jump_to, machine.cell)
            ),
            Piece(f" {machine.z - fort.entrance // fort.ground.up:>+5}  ", DIM),
        ]
        indent = sum(len(piece.text) for piece in start)
        doing = ", ".join(filter(None, [capital(building_name(fort, machine)), about_links(fort, machine)]))
        first, *rest = flowed([Piece(doing, TEXT)], self.body.width - indent)
        return [[*start, *first], *([Piece(" " * indent), *line] for line in rest)]


def name_prompt(fort: Fort, building: Building) -> Prompt:
    """With room for more, a name that is too long is refused rather than cut short in silence."""
    rename = partial(give_name, fort, building)
    return Prompt("Name (one word; empty for none):", building.name, rename, 2 * LONGEST_NAME, False)


def facing_menu(building: Building) -> Choice:
    title = "Rise on the edge to the" if isinstance(building.state, Drawbridge) else "Pour to the"
    return Choice(title, {capital(way): partial(face, building, way) for way in DIRECTIONS})


def machine_entries(fort: Fort, building: Building, push: Callable[[View], object]) -> Iterator[Entry]:
    """Offer what can be done to a machine or the plan of one, whatever its kind."""
    if isinstance(building.state, Facing):
        yield f"Turn the {building.kind}", lambda: push(facing_menu(building))
    if is_machine(fort, building):
        yield f"Name the {building.kind}", lambda: push(name_prompt(fort, building))
