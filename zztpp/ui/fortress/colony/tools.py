"""The tools that mark and place things, and what can be done to a tile."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, get_args

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.buildings.stockpiles import set_accepted
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.supplies import in_words
from zztpp.fortress.colony.work.table import MARKINGS, Marking
from zztpp.fortress.content.raws import Goods
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.buildings.kinds import BUILDINGS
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


def _marker(kind: str, marking: Marking) -> Tool:
    def use(fort: Fort, cells: list[int]) -> None:
        up = fort.ground.up
        if marking.spans_levels and cells[0] // up == cells[-1] // up > 1:
            cells = cells + [cell - up for cell in cells]
        if not orders.mark(fort, kind, cells) and not any(cell in fort.jobs.marked for cell in cells):
            raise Refused(marking.nothing_there)

    return Tool(capital(kind), marking.about, use)


MARKERS = {marking.key: _marker(kind, marking) for kind, marking in MARKINGS.items()} | {
    "v": Tool(
        "Vein",
        "Marks the whole vein (£) at the cursor.",
        lambda fort, cells: orders.mark_vein(fort, cells[0]),
        area=False,
    ),
    "x": Tool("Cancel", "Takes back marks and planned buildings.", orders.cancel),
}


def build_menu(view: FortView) -> Choice:
    blueprints = {
        kind: blueprint
        for kind, blueprint in view.fort.raws.buildings.items()
        if not BUILDINGS.named(kind).is_zone
    }

    def chosen(kind: str) -> None:
        blueprint = blueprints[kind]
        needs = f" Takes {', '.join(map(in_words, blueprint.takes))}." * bool(blueprint.takes)
        area = blueprint.size == 1 and not BUILDINGS.named(kind).one_at_a_time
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
        set_accepted(
            fort,
            pile,
            [sort for sort in get_args(Goods) if (on if sort == goods else sort in pile.state.accepts)],
        )

    return Form(
        "This stockpile takes",
        lambda: [
            switch_row(goods, goods in pile.state.accepts, partial(put, goods)) for goods in get_args(Goods)
        ],
    )


def tile_menu(view: FortView, cell: int) -> Choice:
    fort, ground, push = view.fort, view.fort.ground, view.app.push
    if ground.marks[cell] & HIDDEN:
        raise Refused("Nobody has seen that tile. D marks it to be mined.")
    choices: dict[str, Callable[[], object]] = {
        creature_name(fort, c): partial(push, CreatureSheet(view, c)) for c in fort.creatures.at(cell)
    }
    building = fort.buildings.at.get(cell)
    if building and building.built and building.kind in fort.raws.buildings:
        if any(recipe.workshop == building.kind for recipe in fort.raws.recipes.values()):
            choices["Order something from it"] = partial(new_order, view, building.kind)
        if building.kind == "lever":
            choices[f"Pull the lever, which has {counted(len(building.state.links), 'link')}"] = partial(
                orders.pull, fort, building
            )
            about = f"Choose {orders.linkable(fort)}. Each link takes a mechanism."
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
    drafted = sum(bool(creature.settler and creature.settler.drafted) for creature in fort.dwarves.values())
    doing = "attacking" if colony.charge else "at their post" if colony.post else "training"
    return Choice(f"{drafted} drafted, {doing}", choices)
