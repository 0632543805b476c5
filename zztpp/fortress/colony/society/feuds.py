"""Feuds: how a blow between enemies draws in their kin and friends, and how it ends.

To settle one from outside, call `relations.reconcile` on its principals, or have one of them `depart`.
"""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.population import depart
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.minds.leaving import feelings_at_leaving
from zztpp.fortress.colony.people.traits import KIND, VENGEFUL, has_trait
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.prose import listed
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import MAJOR, Cause
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .fights import FightOver
from .records import Feud
from .relations import (
    CHILD,
    ENEMY,
    LOVED,
    SPOUSE,
    WARD,
    Reconciled,
    Someone,
    grown_dwarves,
    is_grown,
    reconcile,
    relate,
    relation,
    those,
    warm,
    warmth,
)
from .visits import can_leave_work

MOST_ALLIES, TAKING_SIDES, LOYALTY = 3, -20, 30
"""A dwarf takes the side of a loved one whom it likes by LOYALTY more than the other."""
DWARVES_A_FEUD = 25
"""A fortress has room for one feud, and for another with each so many dwarves."""
TRUCE_DAYS, PEACE_CHANCE = 56, 0.015
"""After so long without a blow, this is each day's chance that a peacemaker succeeds."""
UNBEARABLE_DAYS, LEAVING_CHANCE, FEWEST_TO_SPARE_ONE = 252, 0.01, 12
IN_A_FEUD = thought_kind("in a feud", "is caught up in a feud with {}", -6, "an end to the feud")


@dataclass
class FeudBegan(Event):
    weight = MAJOR
    one: Creature
    other: Creature
    allies: list[Creature]
    others_allies: list[Creature]
    why: str

    def announcement(self, scene: Scene) -> Announcement:
        name = scene.name_of
        text = f"A feud has broken out between {name(self.one)} and {name(self.other)} over {self.why}."
        sides = [
            f"{listed([name(ally) for ally in allies])} {'stand' if allies[1:] else 'stands'} by {name(head)}"
            for head, allies in ((self.one, self.allies), (self.other, self.others_allies))
            if allies
        ]
        return Announcement(f"{text} {'; '.join(sides)}." if sides else text, self.one.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.one, IN_A_FEUD(scene.name_of(self.other))
        yield self.other, IN_A_FEUD(scene.name_of(self.one))


@dataclass
class FeudEnded(Event):
    """One of the two has died or gone. A feud that ends in peace is told by `Reconciled`."""

    gone: Person
    other: Person

    def announcement(self, scene: Scene) -> Announcement:
        how = "gone" if self.gone.alive else "dead"
        return Announcement(
            f"With {scene.name_of(self.gone)} {how}, the feud with {scene.name_of(self.other)} is over."
        )


@dataclass
class DrivenOut(Event):
    weight = MAJOR
    loser: Creature
    family: list[Creature]
    winner: Creature

    def announcement(self, scene: Scene) -> Announcement:
        loser, winner = scene.name_of(self.loser), scene.name_of(self.winner)
        family = f", with {listed([scene.name_of(member) for member in self.family])}" if self.family else ""
        text = f"Worn down by the feud with {winner}, {loser} has left for good{family}."
        return Announcement(text, self.loser.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        return feelings_at_leaving(scene, self.loser)


def feud_between(fort: Fort, one: Someone, other: Someone) -> Feud | None:
    """Return the feud in which two dwarves are on opposite sides, if there is one."""
    return next((feud for feud in fort.colony.society.feuds if feud.divides(one.id, other.id)), None)


def begin_feud(fort: Fort, one: Creature, other: Creature, why: str, cause: Cause | None) -> Feud:
    """Make two dwarves enemies, if they are not, and have those who love them take sides."""
    allies, others_allies = _allies(fort, one, other), _allies(fort, other, one)
    sides = [dwarf.id for dwarf in (one, *allies)], [dwarf.id for dwarf in (other, *others_allies)]
    feud = Feud(sides, fort.world.now, fort.world.now)
    fort.colony.society.feuds.append(feud)
    relate(fort, one, other, ENEMY, cause, why)
    feud.cause = post(fort, FeudBegan(one, other, allies, others_allies, why, cause=cause))
    for head, foe, side in ((one, other, allies), (other, one, others_allies)):
        for ally in side:
            warm(fort, ally, foe, TAKING_SIDES, feud.cause, f"the feud with {fort.name_of(head)}")
    return feud


def has_room_for_feud(fort: Fort, *pair: Someone) -> bool:
    feuds = [
        feud
        for feud in fort.colony.society.feuds
        if all(fort.people[number].left is None for number in feud.principals)
    ]
    is_busy = any(dwarf.id in feud.principals for feud in feuds for dwarf in pair)
    return not is_busy and len(feuds) <= len(fort.dwarves) // DWARVES_A_FEUD


def _allies(fort: Fort, head: Creature, foe: Creature) -> list[Creature]:
    """The kind take no side, and nor does anyone who loves both."""
    loyal = [
        dwarf
        for dwarf in those(fort, head, *LOVED)
        if is_grown(fort, dwarf)
        and not has_trait(fort, dwarf, KIND)
        and relation(fort, dwarf, foe) not in LOVED
        and warmth(fort, dwarf, head) - warmth(fort, dwarf, foe) >= LOYALTY
    ]
    return sorted(loyal, key=lambda dwarf: -warmth(fort, dwarf, head))[:MOST_ALLIES]


@reacts(FightOver, on=Fort)
def feud_after_fight(fort: Fort, event: FightOver) -> None:
    """A fight that leaves two dwarves enemies begins a feud, or keeps one alive."""
    one, other = event.striker, event.victim
    if feud := feud_between(fort, one, other):
        feud.last_blow = fort.world.now
    elif relation(fort, one, other) == ENEMY and has_room_for_feud(fort, one, other):
        begin_feud(fort, one, other, event.why, event.cause)


@reacts(Reconciled, on=Fort)
def end_feud_in_peace(fort: Fort, event: Reconciled) -> None:
    feud = feud_between(fort, event.one, event.other)
    if feud and event.one.id in feud.principals and event.other.id in feud.principals:
        _stand_down(fort, feud, event.id)


@every(DAY)
def follow_feuds(fort: Fort) -> None:
    """A feud ends when either of the two is gone, when someone makes peace, or when one can bear no more."""
    now = fort.world.now
    for feud in list(fort.colony.society.feuds):
        pair = [fort.people[number] for number in feud.principals]
        gone, other = sorted(pair, key=lambda person: person.id in fort.dwarves)
        if gone.id not in fort.dwarves:
            _stand_down(fort, feud, post(fort, FeudEnded(gone, other, cause=gone.parting or feud.cause)))
        elif now - feud.last_blow >= TRUCE_DAYS * DAY and (peacemaker := _peacemaker(fort, *pair)):
            if fort.dice.chance(PEACE_CHANCE):
                reconcile(fort, pair[0], pair[1], feud.cause, f"the pleading of {fort.name_of(peacemaker)}")
        elif now - feud.began >= UNBEARABLE_DAYS * DAY and fort.dice.chance(LEAVING_CHANCE):
            _drive_out(fort, feud)


def _peacemaker(fort: Fort, *pair: Person) -> Creature | None:
    """Find someone who is dear to both, or kind and dear to one. The vengeful listen to nobody."""
    if any(has_trait(fort, person, VENGEFUL) for person in pair):
        return None
    first, second = (those(fort, person, *LOVED) for person in pair)
    willing = (
        dwarf
        for dwarf in first + second
        if (dwarf in first and dwarf in second) or has_trait(fort, dwarf, KIND)
    )
    return next((dwarf for dwarf in willing if is_grown(fort, dwarf)), None)


def _drive_out(fort: Fort, feud: Feud) -> None:
    """The one with fewer allies leaves, with its spouse and children. A small fortress holds together."""
    loser, winner = (fort.dwarves[side[0]] for side in sorted(feud.sides, key=len))
    if len(grown_dwarves(fort)) < FEWEST_TO_SPARE_ONE or not can_leave_work(fort, loser):
        return
    children = [child for child in those(fort, loser, CHILD, WARD) if not is_grown(fort, child)]
    family = those(fort, loser, SPOUSE) + children
    parting = post(fort, DrivenOut(loser, family, winner, cause=feud.cause))
    for dwarf in (loser, *family):
        depart(fort, dwarf, parting)
    _stand_down(fort, feud, parting)


def _stand_down(fort: Fort, feud: Feud, cause: Cause | None) -> None:
    """Those who took sides forgive what they held against the other side for the feud's sake."""
    fort.colony.society.feuds.remove(feud)
    for own, far in (feud.sides, feud.sides[::-1]):
        for ally in (fort.dwarves[number] for number in own[1:] if number in fort.dwarves):
            if far[0] in fort.dwarves and relation(fort, ally, fort.dwarves[far[0]]) != ENEMY:
                reconcile(fort, ally, fort.dwarves[far[0]], cause, "the end of the feud")
