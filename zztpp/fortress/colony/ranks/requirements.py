"""The fortress's rank, and how far it is from the next."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from zztpp.fortress.colony.events.milestones import MASTERS_SKILL
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.rooms.worth import rooms_of
from zztpp.fortress.content.tuning.plans import Achievement, Rank
from zztpp.fortress.prose import capital
from zztpp.fortress.site.entities import settler
from zztpp.fortress.site.map.strata import CAVERN_LEVEL
from zztpp.fortress.site.map.terrain import HIDDEN, OUTSIDE, WORKED

NO_RANK = "outpost", Rank(0)
"""What a fortress is if a mod has done away with every rank."""
MECHANICS = "mechanics"


class Requirement(NamedTuple):
    words: str
    has: int
    needs: int
    advice: str

    @property
    def is_met(self) -> bool:
        return self.has >= self.needs


class Measure(NamedTuple):
    words: str
    """{people} is the plural of the founders' race."""
    count: Callable[[Fort], int]
    advice: str


def _kinds_made(fort: Fort) -> int:
    kinds = {recipe.makes for recipe in fort.raws.recipes.values()}
    return len(kinds.intersection(product.split()[-1] for product in fort.colony.ledger.totals("made")))


def _kinds_of_machine(fort: Fort) -> int:
    machines = (kind for kind, facts in fort.raws.buildings.items() if facts.labour == MECHANICS)
    return sum(bool(fort.buildings.built(kind)) for kind in machines)


def _masters(fort: Fort) -> int:
    trades = fort.raws.trades
    return sum(
        any(dwarf.skill(trade) >= MASTERS_SKILL for trade in trades) for dwarf in fort.dwarves.values()
    )


def _has_reached_caverns(fort: Fort) -> int:
    """Digging as deep counts too, for a site may have no cavern under it."""
    marks = fort.ground.view(fort.ground.marks)[CAVERN_LEVEL]
    floors = fort.ground.planes.components.reshape(-1, *marks.shape)[CAVERN_LEVEL]
    return int(np.any((marks & WORKED > 0) | ((floors > 0) & (marks & (HIDDEN | OUTSIDE) == 0))))


MEASURES: dict[Achievement, Measure] = {
    "dwarves": Measure("{people}", lambda fort: len(fort.dwarves), "Wealth draws them; deaths put them off."),
    "wealth": Measure("wealth", lambda fort: fort.colony.wealth, "Fine work in rich metal is worth most."),
    "rooms": Measure(
        "kinds of room in use",
        lambda fort: sum(bool(rooms_of(fort, kind)) for kind in fort.raws.rooms),
        "Q marks rooms, and N stamps them.",
    ),
    "goods": Measure("kinds of goods made", _kinds_made, "Build more workshops, and order with O."),
    "machines": Measure("kinds of machine", _kinds_of_machine, "All that a mechanic builds counts."),
    "soldiers": Measure(
        "soldiers",
        lambda fort: sum(settler(dwarf).drafted for dwarf in fort.dwarves.values()),
        "M raises a squad.",
    ),
    "masters": Measure("masters of a trade", _masters, "Keep one pair of hands at one trade."),
    "artifacts": Measure(
        "artifacts", lambda fort: len(fort.colony.minds.artifacts), "Bring a strange mood what it demands."
    ),
    "caverns": Measure("the caverns reached", _has_reached_caverns, "Dig a stair deep down."),
}


def ladder(fort: Fort) -> list[tuple[str, Rank]]:
    """List the ranks from the lowest up, each with its name."""
    return sorted(fort.raws.ranks.items(), key=lambda entry: entry[1].level) or [NO_RANK]


def rank_of(fort: Fort) -> tuple[str, Rank]:
    name = fort.colony.standing.rank
    return (name, fort.raws.ranks[name]) if name in fort.raws.ranks else ladder(fort)[0]


def next_rank(fort: Fort) -> tuple[str, Rank] | None:
    level = rank_of(fort)[1].level
    return next((entry for entry in ladder(fort) if entry[1].level > level), None)


def requirements(fort: Fort, rank: Rank) -> list[Requirement]:
    """List what a rank takes. A building or a product that this world's data lacks is not asked for."""
    raws, found = fort.raws, []
    for name, needs in rank.needs.items():
        words, count, advice = MEASURES[name]
        found.append(
            Requirement(words.replace("{people}", raws.plural(raws.founders)), count(fort), needs, advice)
        )
    for wanted, needs in rank.builds.items():
        if kinds := [kind for kind in wanted.split("|") if kind in raws.buildings]:
            standing = sum(len(fort.buildings.built(kind)) for kind in kinds)
            advice = f"B builds it. {raws.buildings[kinds[0]].about}."
            found.append(Requirement(" or ".join(kinds), standing, needs, advice))
    totals = fort.colony.ledger.totals("made") if rank.makes else {}
    for wanted, needs in rank.makes.items():
        material, _, kind = wanted.rpartition(" ")
        if kind in raws.items and (not material or material in raws.all_materials):
            made = sum(count for product, count in totals.items() if f" {product}".endswith(f" {wanted}"))
            words = f"{material} {raws.plural(kind)} made".strip()
            found.append(Requirement(words, made, needs, "O orders it. What is bought does not count."))
    return [requirement._replace(words=capital(requirement.words)) for requirement in found]
