"""The tools that the player picks up to mark tiles and to place buildings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.buildings.offers import AimedOrder
from zztpp.fortress.colony.buildings.stockpiles import STOCKPILE
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.placing import mark_objection
from zztpp.fortress.colony.roofs.foresight import with_unsafe_spans
from zztpp.fortress.colony.roofs.spans import hollows
from zztpp.fortress.colony.work import prospects
from zztpp.fortress.colony.work.prospects import Prospects
from zztpp.fortress.colony.work.supplies import in_words
from zztpp.fortress.colony.work.table import MARKINGS, Marking
from zztpp.fortress.content.raws import Goods, Raws
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import a, capital, counted, listed
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.map.terrain import OPEN, STAIR

FIRST_KEYS = tuple("dsrcvfg")
"""The sidebar shows these markings first, the digging ones together. Any others follow by their keys."""


@dataclass
class Tool:
    """Something to do to tiles of the player's choice. It is put down after one use."""

    name: str
    about: str
    use: Callable[[Fort, list[int]], object]
    area: bool = True
    """Whether it takes two corners, rather than one tile."""
    foresee: Callable[[Fort, list[int]], Prospects] | None = None
    """It says what would come of using the tool. Without it, only the cursor shows where the tool is."""


def marking_tools() -> list[tuple[str, Tool]]:
    """List the tools that have a key of their own: one for each job that can be marked, and two more."""
    vein = Tool(
        "Vein",
        "Marks the whole vein of ore or gems at the cursor.",
        lambda fort, cells: orders.mark_vein(fort, cells[0]),
        area=False,
        foresee=lambda fort, cells: prospects.of_vein(fort, cells[0]),
    )
    cancel = Tool(
        "Cancel", "Takes back marks and planned buildings.", orders.cancel, foresee=prospects.of_cancelling
    )
    markers = [
        (marking.key, marker(job_name, marking)) for job_name, marking in MARKINGS.items() if marking.key
    ]
    tools = sorted([*markers, ("v", vein)], key=lambda entry: _rank(entry[0]))
    return [*tools, ("x", cancel)]


def _rank(key: str) -> tuple[int, str]:
    return FIRST_KEYS.index(key) if key in FIRST_KEYS else len(FIRST_KEYS), key


def _refuse_blocked_top(fort: Fort, job_name: str, cells: list[int]) -> None:
    """A deep stair is finished at its foot, from where nobody sees that a tree stands on its head."""
    ground = fort.ground
    tops = {cell % ground.up: cell for cell in cells if ground.elements[cell] != OPEN}
    whys = [ground.elements[cell] != STAIR and mark_objection(fort, job_name, cell) for cell in tops.values()]
    if whys and all(whys):
        raise Refused(f"The top of the stair cannot be cut: {whys[0]}. Begin it on open ground.")


def marker(job_name: str, marking: Marking) -> Tool:
    def covered(fort: Fort, cells: list[int]) -> list[int]:
        """A stair on one level goes on under each tile that it can be cut in, and so not under thin air."""
        up = fort.ground.up
        lowest_level, highest_level = cells[0] // up, cells[-1] // up
        if marking.spans_levels and lowest_level == highest_level and lowest_level > 1:
            stairs = [
                c for c in cells if fort.ground.elements[c] == STAIR or not mark_objection(fort, job_name, c)
            ]
            return cells + [cell - up for cell in stairs]
        return cells

    def foresee(fort: Fort, cells: list[int]) -> Prospects:
        found = prospects.of_marking(fort, job_name, covered(fort, cells))
        if hollows(job_name):
            found = with_unsafe_spans(fort, found, found)
        if not marking.spans_levels:
            return found
        # A stair that is there already is judged by whether it can go on down.
        below = {c: c - fort.ground.up for c in cells if fort.ground.elements[c] == STAIR}
        return {cell: found.get(below.get(cell, cell), found[cell]) for cell in cells}

    def use(fort: Fort, cells: list[int]) -> None:
        if marking.spans_levels:
            _refuse_blocked_top(fort, job_name, cells)
        cells = covered(fort, cells)
        if not orders.mark(fort, job_name, cells) and not any(cell in fort.jobs.marked for cell in cells):
            raise Refused(marking.nothing_there)

    return Tool(capital(job_name), marking.about, use, foresee=foresee)


def building_tool(raws: Raws, kind: str) -> Tool:
    entry = raws.buildings[kind]
    about = f"{entry.about}."
    if entry.takes:
        amounts = Counter(map(in_words, entry.takes)).items()
        things = [a(thing) if count == 1 else counted(count, thing) for thing, count in amounts]
        about += f" Takes {listed(things)}."
    return Tool(
        capital(kind),
        about,
        lambda fort, cells: orders.build(fort, kind, cells),
        area=entry.size == 1 and not building_kind(raws, kind).one_at_a_time,
        foresee=lambda fort, cells: prospects.of_building(fort, kind, cells),
    )


def aiming_tool(offer: AimedOrder) -> Tool:
    def foresee(fort: Fort, cells: list[int]) -> Prospects:
        why = offer.objection(cells[0]) if offer.objection else ""
        return {cells[0]: prospects.refused(why) if why else prospects.READY}

    def use(fort: Fort, cells: list[int]) -> None:
        offer.give(cells[0])

    return Tool(offer.name, offer.about, use, area=False, foresee=foresee if offer.objection else None)


def stockpile_tool(name: str, accepts: Sequence[Goods]) -> Tool:
    return Tool(
        "Stockpile",
        f"For {name}.",
        lambda fort, cells: orders.build(fort, STOCKPILE.name, cells, accepts),
        foresee=lambda fort, cells: prospects.of_building(fort, STOCKPILE.name, cells),
    )
