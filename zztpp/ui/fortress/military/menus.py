"""The menus of a squad's orders and arms and of a prisoner's fate, and their lines in the menu of a tile."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.military import alarm, fates, squads
from zztpp.fortress.colony.military.records import Duty, Squad
from zztpp.fortress.colony.work.prospects import Outlook, Prospect, Prospects
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital
from zztpp.fortress.site.creatures.lifecycle import introduce
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import HIDDEN, OUTSIDE
from zztpp.ui.fortress.colony.panels.additions import Entry, Symbol, in_legend, in_tile_menu
from zztpp.ui.fortress.colony.tools import Tool
from zztpp.ui.fortress.descriptions import creature_name
from zztpp.ui.fortress.picture import military as looks
from zztpp.ui.fortress.picture.figures import ARCHER_BADGE, SIDE_BACKS
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.dialogs import Choice, Menu
from zztpp.ui.toolkit.forms import Form, Row, field, switch_row
from zztpp.ui.toolkit.square_tiles.layers import badge

from .words import duty_in_words

UNIFORM_LABELS = {
    "melee": "Hand weapon",
    "crossbow": "Crossbow, bolts",
    "shield": "Shield",
    "armour": "Armour",
}
STATIONS = {
    Duty.POST: ("Post", "They guard the ground round it. In a corridor they never leave it."),
    Duty.HOLD: ("Hold", "They never leave it. Archers line any fortification near."),
    Duty.PATROL: ("Patrol", "This point is added to their round, or to their post to begin one."),
}
"""The name of the tool for each duty that takes a place, and what it says."""
MOST_TARGETS = 100


class Overseer(Protocol):
    """The fortress's screen, as far as these menus need it."""

    fort: Fort
    app: App

    def jump_to(self, cell: int) -> None: ...

    def pick_up(self, tool: Tool | None) -> None: ...


def take_up(view: Overseer, tool: Tool) -> None:
    view.jump_to(0)
    view.pick_up(tool)


def refuge_tool() -> Tool:
    about = "Civilians run here at the alarm. Keep food and drink in it."
    return Tool("Refuge", about, alarm.set_refuge, foresee=_foresee_refuge)


def _foresee_refuge(fort: Fort, cells: list[int]) -> Prospects:
    alarm.check_refuge(cells)
    components, marks, home = fort.ground.components, fort.ground.marks, fort.home

    def prospect(cell: int) -> Prospect:
        if components[cell] != components[home] or marks[cell] & HIDDEN:
            return Prospect(Outlook.WAITS, "nobody can get there yet")
        return Prospect(Outlook.READY, "it is under the open sky" if marks[cell] & OUTSIDE else "")

    return {cell: prospect(cell) for cell in cells}


def _station_tool(squad: Squad, duty: Duty) -> Tool:
    name, about = STATIONS[duty]
    return Tool(name, about, lambda fort, cells: squads.station(fort, squad, duty, cells[0]), area=False)


def _muster_tool(squad: Squad) -> Tool:
    def muster(fort: Fort, cells: list[int]) -> None:
        squads.check_footing(fort, cells[0])
        squads.set_muster(fort, squad, cells[0])

    return Tool("Muster", "At the alarm they leave their work or training for this post.", muster, area=False)


def orders_menu(view: Overseer, squad: Squad) -> Choice:
    fort, command = view.fort, partial(squads.command, view.fort, squad)
    tools = {duty: partial(take_up, view, _station_tool(squad, duty)) for duty in STATIONS}
    choices: dict[str, Callable[[], object]] = {
        "Train     drill, and fight whoever comes near": partial(command, Duty.TRAIN),
        "Post      guard a place, or block a corridor": tools[Duty.POST],
        "Hold      stand at a place, and never leave it": tools[Duty.HOLD],
        "Patrol    add a point to walk to": tools[Duty.PATROL],
        "Attack    go for one enemy or beast": lambda: view.app.push(_target_menu(fort, squad)),
        "Sally     go out after every foe in reach": partial(command, Duty.SALLY),
        "Off duty  back to work, keeping their arms": partial(command, Duty.OFF),
        "Muster    choose a post for the alarm": partial(take_up, view, _muster_tool(squad)),
    }
    if squad.muster:
        choices["No muster at the alarm"] = partial(squads.set_muster, fort, squad, 0)
    return Choice(f"{squad.name}: {duty_in_words(fort, squad)}", choices)


def _target_menu(fort: Fort, squad: Squad) -> Menu:
    """Enemies come before beasts, and the nearest first."""
    ground, home = fort.ground, fort.home
    game = sorted(
        squads.possible_targets(fort), key=lambda one: (one.side != "foe", ground.distance(one.cell, home))
    )[:MOST_TARGETS]
    if not game:
        raise Refused("No enemy or beast is in sight.")
    labels = [f"{creature_name(fort, one)}, {ground.distance(one.cell, home)} tiles off" for one in game]
    return Menu("Attack whom?", labels, lambda index: squads.set_target(fort, squad, game[index]))


def uniform_form(fort: Fort, squad: Squad) -> Form:
    def wear(part: str, on: int) -> None:
        squads.set_uniform(fort, squad, replace(squad.uniform, **{part: bool(on)}))

    def rows() -> list[Row]:
        arms = [
            switch_row(label, getattr(squad.uniform, part), partial(wear, part))
            for part, label in UNIFORM_LABELS.items()
        ]
        gives_quarter, put = field(squad, "gives_quarter")
        return [*arms, switch_row("Take prisoners", gives_quarter, lambda on: put(bool(on)))]

    return Form(f"The arms of {squad.name}", rows)


def fate_menu(fort: Fort, captive: Creature) -> Choice:
    """Each line says what would come of it, or why it cannot be."""
    width = max(len(fate.label) for fate in fates.FATES.values())
    choices: dict[str, Callable[[], object]] = {}
    for fate in fates.FATES.values():
        why_not = fate.objection(fort, captive)
        outlook = f"(no: {why_not})" if why_not else fate.foresee(fort, captive)
        choices[f"{fate.label:<{width}}  {outlook}"] = partial(fates.decide, fort, captive, fate)
    return Choice(f"{capital(introduce(fort, captive))}, {fates.state_of(fort, captive)}", choices)


def _for_a_squad(view: Overseer, order: Callable[[Squad], object]) -> None:
    """Give an order to the only squad, or ask which."""
    everyone = list(view.fort.colony.military.squads.values())
    if len(everyone) == 1:
        order(everyone[0])
    else:
        view.app.push(Choice("Which squad?", {squad.name: partial(order, squad) for squad in everyone}))


@in_tile_menu
def orders_to_squads(view: Overseer, cell: int) -> Iterator[Entry]:
    fort = view.fort
    for creature in fort.creatures.seen_at(cell):
        if creature.side == "captive":
            yield "Decide the prisoner's fate", partial(view.app.push, fate_menu(fort, creature))
        elif creature.side in squads.HUNTED_SIDES:
            attack = partial(squads.set_target, fort, quarry=creature)
            yield f"Attack the {creature.species}", partial(_for_a_squad, view, attack)
    if fort.ground.components[cell] and not fort.ground.marks[cell] & HIDDEN:
        for duty, label in ((Duty.POST, "Post a squad here"), (Duty.PATROL, "Patrol to here")):
            yield label, partial(_for_a_squad, view, partial(squads.station, fort, duty=duty, cell=cell))


@in_legend("Soldiers")
def soldiers_symbols(raws: Raws) -> Iterator[Symbol]:
    yield Symbol("a post, or patrol", looks.POST_GLYPH, looks.POST_COLOUR, looks.POST_WASH)
    yield Symbol("a muster point", looks.MUSTER_GLYPH, looks.POST_COLOUR, looks.MUSTER_WASH)
    yield Symbol("the refuge", "·", 0x07, looks.REFUGE_WASH)
    yield Symbol("a bolt in flight", "─", looks.TRAIL_COLOUR)
    yield Symbol("a prisoner", "g", SIDE_BACKS["captive"])
    yield Symbol("an enemy archer", "g", SIDE_BACKS["foe"] | 0x0A, badge=badge(*ARCHER_BADGE))
