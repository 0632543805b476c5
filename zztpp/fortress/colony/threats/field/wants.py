"""The table of what a force can want: where that is, how it is seized, and when the force has it."""

from __future__ import annotations

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.perils.snatchers import carry_off
from zztpp.fortress.colony.threats import reasons
from zztpp.fortress.colony.threats.records import Force
from zztpp.fortress.prose import a, counted
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.footwork import is_within_reach
from zztpp.fortress.site.creatures.lifecycle import introduce
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.scene import Scene

APPRAISED = 12
"""Looters weigh up only so many items of each kind."""
GRIP_TURNS = 3
"""A child slips out of the sack if whoever carries it misses so many turns."""


class Want(NamedTuple):
    words: Callable[[Fort, Force], str]
    """They follow "They want"."""
    find: Callable[[Fort, Force, int], int]
    """Given a cell of the force's ground, it returns the cell to make for, or 0 if there is no such thing."""
    is_met: Callable[[Fort, Force], bool]
    outcome: str
    """It follows "They", once they have it."""
    seize: Callable[[Fort, Force, Creature], bool] | None = None
    """It has a foe take the thing if it is within reach, and returns whether it did."""
    is_bloodthirsty: bool = False
    """They attack anyone in sight."""


@dataclass
class Plundered(Event):
    topic = "threat"
    looter: Creature
    prize: Item

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{introduce(scene, self.looter)} has filled a sack, starting with {a(self.prize.product)}."
        return Announcement(text, self.looter.cell, "detail")


@dataclass
class ChildSeized(Event):
    topic, weight = "threat", MAJOR
    child: Creature
    captor: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{introduce(scene, self.captor)} has seized {scene.name_of(self.child)}, and is making off!"
        return Announcement(text, self.child.cell, "alert", advice="Kill it before it leaves the map.")


def _is_at_hand(fort: Fort, foe: Creature, item: Item | None) -> bool:
    return bool(
        item and not item.job and item.cell and item.cell in (foe.cell, *fort.ground.neighbours(foe.cell))
    )


def _find_loot(fort: Fort, force: Force, front: int) -> int:
    """They keep to one item until it has gone, so that the stock is seldom looked through."""
    prize = fort.items.get(force.quarry)
    if not prize or not prize.cell or prize.job:
        stocks = (fort.stock[kind] for kind in fort.raws.items)
        some = (stock[number] for stock in stocks for number in heapq.nsmallest(APPRAISED, stock))
        lying = (item for item in some if fort.ground.components[item.cell] and not (item.job or item.name))
        prize = max(lying, key=lambda item: item.value(fort.raws), default=None)
        force.quarry = prize.id if prize else 0
    return prize.cell if prize else 0


def _fill_sack(fort: Fort, force: Force, looter: Creature) -> bool:
    prize = fort.items.get(force.quarry)
    if not prize or not _is_at_hand(fort, looter, prize):
        return False
    cells = (prize.cell, *fort.ground.neighbours(prize.cell))
    heap = (item for cell in cells for item in fort.items.lying.get(cell, ()))
    goods = [item for item in heap if item.owned and not (item.job or item.name)]
    for item in heapq.nlargest(fort.raws.tuning.sieges.sackful, goods, lambda item: item.value(fort.raws)):
        fort.items.give(looter, item)
    force.gains, force.quarry, looter.leaves = force.gains + 1, 0, fort.world.now
    post(fort, Plundered(looter, prize, cause=force.arrival))
    return True


def _find_artifact(fort: Fort, force: Force, front: int) -> int:
    """While a dwarf carries it, they make for where they last saw it."""
    artifact = fort.items.get(force.quarry)
    return (artifact.cell or force.goal or fort.home) if artifact else 0


def _take_artifact(fort: Fort, force: Force, thief: Creature) -> bool:
    """A troll leaves it to the warriors, having no home to carry it to."""
    artifact = fort.items.get(force.quarry)
    if not artifact or thief.home is None or not _is_at_hand(fort, thief, artifact):
        return False
    fort.items.give(thief, artifact)
    force.gains, thief.leaves = 1, fort.world.now
    post(fort, ai.Stolen(thief, artifact, cause=force.arrival))
    return True


def _find_quarry(fort: Fort, force: Force, front: int) -> int:
    quarry = fort.dwarves.get(force.quarry)
    return quarry.cell if quarry else 0


def _seize_child(fort: Fort, force: Force, captor: Creature) -> bool:
    child = fort.dwarves.get(force.quarry)
    if not child or force.gains or captor.home is None or not is_within_reach(fort, captor, child):
        return False
    fort.jobs.interrupt(child)
    force.gains, force.carrier, captor.leaves = 1, captor.id, fort.world.now
    child.stunned, child.unseen = fort.world.now + GRIP_TURNS * captor.cycle, True
    post(fort, ChildSeized(child, captor, cause=force.arrival))
    return True


def carry_child(fort: Fort, force: Force, captor: Creature) -> None:
    """Take a turn of the way home with the child in a sack. At the edge of the map it is held to ransom."""
    child = fort.dwarves.get(force.quarry)
    if not child or child.stunned < fort.world.now:
        let_child_go(fort, force)
    elif captor.cell == captor.post:
        let_child_go(fort, force)
        carry_off(fort, captor, child)
    else:
        ai.go_home(fort, captor)
        child.stunned = fort.world.now + GRIP_TURNS * captor.cycle
        fort.creatures.move(child, captor.cell)


def let_child_go(fort: Fort, force: Force) -> None:
    force.carrier = 0
    if child := fort.dwarves.get(force.quarry):
        child.unseen = False


def nearest_dwarf(fort: Fort, force: Force, front: int) -> int:
    """Return the cell of the nearest dwarf that can be walked to, or else of the nearest."""
    ground, components = fort.ground, fort.ground.components
    cells = (dwarf.cell for dwarf in fort.dwarves.values() if components[dwarf.cell])
    return min(
        cells,
        key=lambda cell: (components[cell] != components[front], ground.distance(cell, front)),
        default=fort.home,
    )


def _name_of_quarry(fort: Fort, force: Force) -> str:
    person = fort.people.get(force.quarry)
    return fort.name_of(person) if person else "someone"


def _name_of_artifact(fort: Fort, force: Force) -> str:
    artifact = fort.items.get(force.quarry)
    return fort.describe(artifact) if artifact else "an artifact"


def _sacks_wanted(force: Force) -> int:
    return force.count // 2 + 1


def _deaths_wanted(fort: Fort, force: Force) -> int:
    return max(force.count * fort.raws.tuning.sieges.blood_share // 100, 1)


def is_sated(fort: Fort, force: Force) -> bool:
    """Whatever else it came for, only a force that means to take the fortress goes on killing for ever."""
    return force.want != reasons.CONQUEST and force.kills >= _deaths_wanted(fort, force)


WANTS = {
    reasons.LOOT: Want(
        lambda fort, force: f"{counted(_sacks_wanted(force), 'sack')} of the dearest goods",
        _find_loot,
        lambda fort, force: force.gains >= _sacks_wanted(force),
        "have filled their sacks",
        _fill_sack,
    ),
    reasons.ARTIFACT: Want(
        _name_of_artifact,
        _find_artifact,
        lambda fort, force: bool(force.gains),
        "have seized the artifact that they came for",
        _take_artifact,
    ),
    reasons.CHILD: Want(
        lambda fort, force: f"the child {_name_of_quarry(fort, force)}",
        _find_quarry,
        lambda fort, force: bool(force.gains),
        "have seized the child that they came for",
        _seize_child,
    ),
    reasons.HEAD: Want(
        lambda fort, force: f"the head of {_name_of_quarry(fort, force)}",
        _find_quarry,
        lambda fort, force: bool(force.gains),
        "have had their revenge",
    ),
    reasons.BLOOD: Want(
        lambda fort, force: f"{counted(_deaths_wanted(fort, force), 'death')}",
        nearest_dwarf,
        is_sated,
        "have had their fill of blood",
        is_bloodthirsty=True,
    ),
    reasons.CONQUEST: Want(
        lambda fort, force: "tribute, or else the fortress itself",
        nearest_dwarf,
        lambda fort, force: not fort.dwarves,
        "have taken the fortress",
        is_bloodthirsty=True,
    ),
}
