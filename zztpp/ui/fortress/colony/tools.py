"""The tools that mark and place things, and what can be done to a tile."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, get_args

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.labour import spelled
from zztpp.fortress.content.raws import Goods
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import HIDDEN, LOCKED_DOOR, VEIN
from zztpp.ui.fortress.choosing import Choice
from zztpp.ui.fortress.site_picture import creature_name
from zztpp.ui.toolkit.forms import Form, switch_row

from .order_screens import new_order
from .people_screens import CreatureSheet

if TYPE_CHECKING:
    from .fort_view import FortView


@dataclass
class Tool:
    """It is put down after one use."""

    name: str
    about: str
    use: Callable[[Fort, list[int]], object]
    area: bool = True
    """It takes two corners, rather than one tile."""
    reach: int = 0
    """How far round the cursor it covers."""


def _marker(kind: str, about: str, nothing: str) -> Tool:
    def use(fort: Fort, cells: list[int]) -> None:
        up = fort.ground.up
        if kind == "stair" and cells[0] // up == cells[-1] // up > 1:  # One stair alone leads nowhere.
            cells = cells + [cell - up for cell in cells]
        if not orders.mark(fort, kind, cells) and not any(cell in fort.marked for cell in cells):
            raise Refused(nothing)

    return Tool(capital(kind), about, use)


NO_ROCK = "There is nothing to dig there. Cut a stair, and look a level down with >."
MARKERS = {
    "d": _marker("mine", "Hollows out soil and rock.", NO_ROCK),
    "s": _marker(
        "stair",
        "Leads one level down; or further, if you change level between the corners.",
        "No stair can be cut there.",
    ),
    "r": _marker("ramp", "In rock it leads up; on a floor, down.", NO_ROCK),
    "c": _marker("channel", "Digs the floor away, and the tile under it.", NO_ROCK),
    "v": Tool(
        "Vein",
        "Marks the whole vein (£) at the cursor.",
        lambda fort, cells: orders.mark_vein(fort, cells[0]),
        area=False,
    ),
    "f": _marker("fell", "Each tree gives two logs.", "There is no tree there."),
    "g": _marker("gather", 'Shrubs (") give food and seeds.', "There is no shrub there."),
    "x": Tool("Cancel", "Takes back marks and planned buildings.", orders.cancel),
}
SINGLE = ("door", "lever")


def build_menu(view: FortView) -> Choice:
    blueprints = {
        kind: blueprint for kind, blueprint in view.fort.raws.buildings.items() if kind != "stockpile"
    }

    def chosen(kind: str) -> None:
        blueprint = blueprints[kind]
        needs = f" Takes {', '.join(map(spelled, blueprint.takes))}." * bool(blueprint.takes)
        area = blueprint.size == 1 and kind not in SINGLE
        view.pick_up(
            Tool(
                capital(kind),
                f"{blueprint.about}.{needs}",
                lambda fort, cells: orders.build(fort, kind, cells),
                area,
                blueprint.size // 2,
            )
        )

    return Choice(
        "Build", {f"{kind:<10}{b.glyph} {b.about}": partial(chosen, kind) for kind, b in blueprints.items()}
    )


def stockpile_menu(view: FortView) -> Choice:
    sorts: tuple[Goods, ...] = get_args(Goods)
    choices = {
        "everything but stone and remains": [sort for sort in sorts if sort not in ("stone", "remains")]
    } | {sort: [sort] for sort in sorts}

    def chosen(name: str) -> None:
        accepts = choices[name]
        view.pick_up(
            Tool(
                "Stockpile",
                f"For {name}.",
                lambda fort, cells: orders.build(fort, "stockpile", cells, accepts),
            )
        )

    return Choice("A stockpile for", {name: partial(chosen, name) for name in choices})


def _pile_form(fort: Fort, pile: Building) -> Form:
    def put(goods: Goods, on: int) -> None:
        orders.set_accepted(
            fort, pile, [sort for sort in get_args(Goods) if (on if sort == goods else sort in pile.accepts)]
        )

    return Form(
        "This stockpile takes",
        lambda: [switch_row(goods, goods in pile.accepts, partial(put, goods)) for goods in get_args(Goods)],
    )


def tile_menu(view: FortView, cell: int) -> Choice:
    fort, ground, push = view.fort, view.fort.ground, view.app.push
    if ground.marks[cell] & HIDDEN:
        raise Refused("Nobody has seen that tile. D marks it to be mined.")
    choices: dict[str, Callable[[], object]] = {
        creature_name(fort, c): partial(push, CreatureSheet(view, c)) for c in fort.creatures_at(cell)
    }
    building = fort.building_at.get(cell)
    if building and building.built and building.kind in fort.raws.buildings:
        if any(recipe.workshop == building.kind for recipe in fort.raws.recipes.values()):
            choices["Order something from it"] = partial(new_order, view, building.kind)
        if building.kind == "lever":
            choices[f"Pull the lever, which has {counted(len(building.links), 'link')}"] = partial(
                orders.pull, fort, building
            )
            about = "Choose a floodgate or a door. Each link takes a mechanism."
            link = Tool(
                "Link",
                about,
                lambda _, cells: orders.link(fort, building, orders.building_at(fort, cells[0])),
                area=False,
            )
            choices["Link it to a gate or a door"] = partial(view.pick_up, link)
        if building.kind == "door":
            locked = ground.elements[cell] == LOCKED_DOOR
            choices["Unlock the door" if locked else "Lock the door"] = partial(
                orders.lock, fort, building, not locked
            )
        if building.kind == "stockpile":
            choices["Choose what it takes"] = partial(push, _pile_form(fort, building))
        choices[f"Take down the {building.kind}"] = partial(orders.take_down, fort, building)
    elif building and not building.built:
        choices[f"Cancel the {building.kind}"] = partial(orders.cancel, fort, [cell])
    if ground.elements[cell] == VEIN:
        choices["Mine the whole vein"] = partial(orders.mark_vein, fort, cell)
    if ground.components[cell]:
        choices["Meet here"] = partial(orders.set_meeting, fort, cell)
        choices["Post the guard here"] = partial(orders.set_post, fort, cell)
    if not choices:
        raise Refused("There is nothing to do to that tile.")
    return Choice("Here", choices)


def guard_menu(view: FortView) -> Choice:
    fort, colony = view.fort, view.fort.colony
    choices: dict[str, Callable[[], object]] = {
        "End the alarm" if colony.alarm else "Alarm: all but the guard go indoors": partial(
            orders.sound_alarm, fort, not colony.alarm
        ),
        "Guard: attack every foe in reach": partial(orders.set_post, fort, 0, True),
        "Guard: hold the post at the cursor": partial(orders.set_post, fort, view.cell),
        "Guard: stand down, and train": partial(orders.set_post, fort, 0),
        "Draft, in the list of settlers": partial(view.key, "u"),
    }
    drafted = sum(bool(creature.settler and creature.settler.drafted) for creature in fort.settlers.values())
    doing = "attacking" if colony.charge else "at their post" if colony.post else "training"
    return Choice(f"{drafted} drafted, {doing}", choices)
