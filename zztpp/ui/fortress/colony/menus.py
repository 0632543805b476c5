"""The menus of a fortress: what to build, what to do to a tile, and the game's own."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, get_args

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.buildings.offers import AimedOrder, Offer, OneOf, PlainOrder, Switches, offers_of
from zztpp.fortress.colony.rooms.owners import is_dormitory
from zztpp.fortress.colony.rooms.records import BEDROOM
from zztpp.fortress.content.raws import Goods
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import HIDDEN, VEIN
from zztpp.ui.fortress.dangers.difficulty import difficulty_menu
from zztpp.ui.fortress.descriptions import creature_name
from zztpp.ui.fortress.story.news_list import pausing_form
from zztpp.ui.fortress.story.story_view import DiaryView, StoryView, latest_annals
from zztpp.ui.fortress.world.legends_view import LegendsView
from zztpp.ui.fortress.world.travel_view import ArmiesView
from zztpp.ui.toolkit.dialogs import Choice, Question
from zztpp.ui.toolkit.forms import Form, Row, switch_row

from .build_menu import BuildMenu
from .machine_screens import MachineList, machine_entries
from .order_screens import recipe_menu
from .panels.additions import TILE_ENTRIES, Entry
from .people_screens import CreatureList
from .room_screens import RoomList, RoomPage, owner_menu
from .tools import aiming_tool, stockpile_tool

if TYPE_CHECKING:
    from .fort_view import FortView


def build_menu(view: FortView) -> Choice:
    return BuildMenu(
        view.fort.raws, view.pick_up, lambda: view.app.push(MachineList(view.fort, view.jump_to))
    )


def stockpile_menu(view: FortView) -> Choice:
    sorts: tuple[Goods, ...] = get_args(Goods)
    piles: dict[str, list[Goods]] = {
        "everything but stone and remains": [sort for sort in sorts if sort not in ("stone", "remains")]
    }
    piles |= {sort: [sort] for sort in sorts}
    choices = {name: partial(view.pick_up, stockpile_tool(name, accepts)) for name, accepts in piles.items()}
    return Choice("A stockpile for", choices)


def room_list(view: FortView) -> RoomList:
    return RoomList(view.fort, view.jump_to, view.pick_up)


def tile_menu(view: FortView, cell: int) -> Choice:
    if view.fort.ground.marks[cell] & HIDDEN:
        raise Refused("Nobody has seen that tile. D marks it to be mined.")
    if not (choices := dict(_tile_entries(view, cell))):
        raise Refused("There is nothing to do to that tile.")
    return Choice("Here", choices)


def _tile_entries(view: FortView, cell: int) -> Iterator[Entry]:
    fort, ground = view.fort, view.fort.ground
    for creature in fort.creatures.seen_at(cell):
        yield (
            creature_name(fort, creature),
            partial(view.app.push, CreatureList(fort, view.jump_to, creature)),
        )
    building = fort.buildings.at.get(cell)
    if building and not building.built:
        yield f"Cancel the {building.kind}", partial(orders.cancel, fort, [cell])
        yield from machine_entries(fort, building, view.app.push)
    elif building and building.kind in fort.raws.buildings:
        yield from _building_entries(view, building)
    for rule in TILE_ENTRIES:
        yield from rule(view, cell)
    if room := fort.rooms.at.get(cell):
        yield f"About the {room.kind}", partial(view.app.push, RoomPage(fort, view.jump_to, room))
        if room.kind == BEDROOM and not is_dormitory(fort, room):
            yield "Give the bedroom to someone", lambda: view.app.push(owner_menu(fort, room))
    if ground.elements[cell] == VEIN:
        yield "Mine the whole vein", partial(orders.mark_vein, fort, cell)
    if ground.components[cell]:
        yield "Meet here", partial(orders.set_meeting, fort, cell)


def _building_entries(view: FortView, building: Building) -> Iterator[Entry]:
    fort = view.fort
    workshop = fort.raws.buildings[building.kind].works_as or building.kind
    if any(recipe.workshop == workshop for recipe in fort.raws.recipes.values()):
        yield "Order something from it", lambda: view.app.push(recipe_menu(view.app, fort, workshop))
    for offer in offers_of(fort, building):
        yield offer.label, partial(_take_up, view, offer)
    yield from machine_entries(fort, building, view.app.push)
    yield f"Take down the {building.kind}", partial(orders.take_down, fort, building)


def _take_up(view: FortView, offer: Offer) -> None:
    if isinstance(offer, PlainOrder):
        offer.give()
    elif isinstance(offer, AimedOrder):
        view.pick_up(aiming_tool(offer))
    elif isinstance(offer, OneOf):
        view.app.push(Choice(offer.title, offer.choices))
    else:
        view.app.push(Form(offer.title, lambda: [_switch(offer, name) for name in offer.names]))


def _switch(switches: Switches, name: str) -> Row:
    return switch_row(name, switches.is_on(name), lambda on: switches.turn(name, bool(on)))


def game_menu(view: FortView) -> Choice:
    assert view.open_world
    push, annals = view.app.push, partial(latest_annals, view.open_world.campaign)
    abandon = Question(
        "Abandon the fortress? There is no going back.",
        {"No": None, "Yes": lambda: view.end([])},
    )
    choices: dict[str, Callable[[], object]] = {
        "Save, and leave for now": view.save_and_leave,
        "Hide the guide" if view.guided else "Show the guide": view.toggle_guide,
        "Read the story so far": lambda: push(StoryView(annals())),
        "Read the diary": lambda: push(DiaryView(annals())),
        "Choose what pauses the game": lambda: push(pausing_form(view.fort)),
        f"Difficulty: {view.fort.colony.threats.difficulty}": lambda: push(difficulty_menu(view.fort)),
        "Read the legends": lambda: push(LegendsView(view.fort.world)),
        "See the world, and armies on the march": lambda: push(ArmiesView(view.fort)),
        "Abandon the fortress": lambda: push(abandon),
    }
    return Choice(view.caption, choices)
