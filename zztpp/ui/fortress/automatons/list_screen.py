"""The list of a fortress's automatons and flags, and the menus of what can be ordered of one."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from zztpp.fortress.colony.automatons import condition, orders
from zztpp.fortress.colony.automatons.upkeep import bundles_wanted
from zztpp.fortress.content.raws import COLOURS, Raws
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.automatons.records import MOST_BUNDLES, USUAL_GLYPH
from zztpp.fortress.site.automatons.stands import (
    SPECIES,
    STAND,
    body_of,
    called,
    is_stand,
    name_of,
    stand_of,
    stands,
)
from zztpp.fortress.site.buildings.signals import LONGEST_NAME, give_name
from zztpp.fortress.site.creatures.shooting import bolts_of
from zztpp.fortress.site.entities import Building
from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.fortress.colony.order_screens import FortList
from zztpp.ui.fortress.colony.panels.additions import OTHERS, Entry, Symbol, in_legend, in_tile_menu
from zztpp.ui.fortress.colony.tools import building_tool
from zztpp.ui.fortress.picture.figures import SIDE_BACKS
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Choice, Question
from zztpp.ui.toolkit.forms import Prompt
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import Line, Piece, flowed
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, HEADING, LINK, TEXT

from .debugger import AutomatonDebugger
from .editing import edit_program

if TYPE_CHECKING:
    from zztpp.ui.fortress.colony.fort_view import FortView

Order = Callable[["FortView", Building], object]
NAME_WIDTH = 14
INTRODUCTION = (
    "There are none. An automaton is a machine that walks, watches, shoots and works gates as its program "
    "says. B plans one, which a mechanic builds from bars and mechanisms. It can then be given a ready "
    "program, such as a sentry's or a gatekeeper's, or one that you write in ZZT-OOP. H tells more."
)


def choose_ready_program(view: FortView, stand: Building) -> None:
    raws = view.fort.raws

    def give(name: str) -> None:
        is_own_work = stand.state.source not in (
            b"",
            *(orders.ready_program(raws, one) for one in raws.programs),
        )
        replace = partial(orders.give_ready_program, view.fort, stand, name)
        if is_own_work:
            view.app.push(Question("Replace the program that you wrote?", {"No": None, "Yes": replace}))
        else:
            replace()

    choices = {f"{name:<12} {ready.about}": partial(give, name) for name, ready in raws.programs.items()}
    view.app.push(Choice("Ready programs", choices))


def debug(view: FortView, stand: Building) -> None:
    if not stand.built:
        raise Refusal("It has not been built yet.")
    view.app.close_above(view)
    view.app.push(AutomatonDebugger(view, stand.id))


def ask_name(view: FortView, stand: Building) -> None:
    view.app.push(
        Prompt("Its name", stand.name, lambda name: give_name(view.fort, stand, name.strip()), LONGEST_NAME)
    )


def choose_load(view: FortView, stand: Building) -> None:
    size = view.fort.raws.tuning.military.bolts_a_bundle
    choices = {
        f"{bundles * size} bolts" if bundles else "no more bolts": partial(orders.keep_loaded, stand, bundles)
        for bundles in range(MOST_BUNDLES + 1)
    }
    menu = Choice("Keep it loaded with", choices)
    menu.index = bundles_wanted(stand.state)
    view.app.push(menu)


def stop_or_start(view: FortView, stand: Building) -> None:
    orders.set_running(stand, stand.state.stopped)


def go_to(view: FortView, stand: Building) -> None:
    view.jump_to((body_of(view.fort, stand) or stand).cell)


def _entries(view: FortView, stand: Building) -> Iterator[Entry]:
    yield "Give it a ready program", partial(choose_ready_program, view, stand)
    yield "Edit its program", partial(edit_program, view, stand)
    yield "Watch it in the debugger", partial(debug, view, stand)
    yield "Load it with bolts", partial(choose_load, view, stand)
    yield "Start it afresh" if stand.state.stopped else "Stop it", partial(stop_or_start, view, stand)


@in_tile_menu
def automaton_entries(view: FortView, cell: int) -> Iterator[Entry]:
    """Offer the orders for the automaton that stands on a tile, or else for the one whose stand it is."""
    fort = view.fort
    found = [*(stand_of(fort, creature) for creature in fort.creatures.at(cell)), fort.buildings.at.get(cell)]
    if stand := next((one for one in found if one and is_stand(fort, one)), None):
        yield from _entries(view, stand)


@in_legend(OTHERS)
def automaton_symbols(raws: Raws) -> Iterator[Symbol]:
    if species := raws.creatures.get(SPECIES):
        yield Symbol("an automaton", GLYPHS[USUAL_GLYPH], SIDE_BACKS["tame"] | COLOURS[species.colour])


class AutomatonList(FortList):
    title, heading = "Automatons", f"{'Name':<{NAME_WIDTH}}{'Bolts':<7}{'Dents':<7}Doing"

    def __init__(self, view: FortView) -> None:
        super().__init__(view.fort, view.jump_to)
        self.view = view
        self._stand_of_line: list[Building] = []

    def make_lines(self) -> list[Line]:
        rows = [(stand, line) for stand in stands(self.fort, plans_too=True) for line in self._lines(stand)]
        self._stand_of_line = [stand for stand, _ in rows]
        lines = [line for _, line in rows] or flowed([Piece(INTRODUCTION)], self.prose_width)
        flags, most = self.fort.automatons.flags, self.fort.raws.tuning.automatons.most_flags
        heading = Piece(f"{capital(counted(len(flags), 'flag'))} of {most} set: ", HEADING)
        return [
            *lines,
            [],
            *flowed(
                [heading, Piece(" ".join(flags) or "F sets one.", GOOD if flags else DIM)],
                self.prose_width,
                2,
            ),
        ]

    def _lines(self, stand: Building) -> Iterator[Line]:
        fort, automaton, body = self.fort, stand.state, body_of(self.fort, stand)
        bolts = bolts_of(fort, body) if body else 0
        dents = min(100 * automaton.damage // fort.raws.tuning.automatons.toughness, 100)
        name = (name_of(stand) or STAND.name)[: NAME_WIDTH - 1]
        yield [
            Piece(name.ljust(NAME_WIDTH), LINK, partial(self._offer_orders, stand)),
            Piece(f"{bolts if bolts or bundles_wanted(automaton) else '-':<7}"),
            Piece(f"{f'{dents}%' if automaton.damage else '-':<7}", BAD if automaton.damage else TEXT),
            Piece(condition.doing(fort, stand)),
        ]
        if trouble := condition.trouble(fort, stand):
            yield [Piece(f"  {trouble}", BAD)]
        elif automaton.said:
            yield [Piece(f'  "{automaton.said}"', DIM)]

    def _offer_orders(self, stand: Building) -> None:
        more = {"Name it": partial(ask_name, self.view, stand), "Go to it": partial(go_to, self.view, stand)}
        self.app.push(Choice(capital(called(stand)), dict(_entries(self.view, stand)) | more))

    def order(self, give: Order) -> None:
        if self.index >= len(self._stand_of_line):
            raise Refusal(
                "Choose an automaton first." if self._stand_of_line else "There are none. B plans one."
            )
        give(self.view, self._stand_of_line[self.index])

    def build(self) -> None:
        if STAND.name not in self.fort.raws.buildings:
            raise Refusal("This world's data has no automatons.")
        self.close()
        self.view.pick_up(building_tool(self.fort.raws, STAND.name))

    def toggle_flag(self) -> None:
        def toggle(word: str) -> None:
            orders.set_flag(self.fort, word, orders.checked_flag(word) not in self.fort.automatons.flags)

        self.app.push(Prompt("Set or clear the flag", "", toggle))

    keymap: Keymap[AutomatonList] = Keymap(FortList.keymap)
    keymap.add("b", "Plan an automaton", build, hint="Build")
    keymap.add("r", "Give it a ready program", lambda view: view.order(choose_ready_program), hint="Ready")
    keymap.add("e", "Edit its program", lambda view: view.order(edit_program), hint="Edit")
    keymap.add("d f3", "Watch it in the debugger", lambda view: view.order(debug), hint="Debug")
    keymap.add("n", "Name it", lambda view: view.order(ask_name), hint="Name")
    keymap.add("l", "Load it with bolts", lambda view: view.order(choose_load), hint="Load")
    keymap.add("s", "Stop it, or start it afresh", lambda view: view.order(stop_or_start), hint="")
    keymap.add("g", "Go to it", lambda view: view.order(go_to), hint="")
    keymap.add("f", "Set or clear a flag", toggle_flag, hint="Flag")
    keymap.add("h ? f1", "Help", lambda view: view.app.push(help_page(view, "automatons")))
