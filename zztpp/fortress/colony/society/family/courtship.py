"""Who may love whom, falling in love, rivals in love, and courting."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.dwarves.company import Visit, go_to_partner
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.leisure.free_time import stay
from zztpp.fortress.colony.leisure.table import pastime
from zztpp.fortress.colony.people.traits import (
    ROMANTIC,
    has_trait,
)
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.society.mourning import is_mourning
from zztpp.fortress.colony.society.records import Couple
from zztpp.fortress.colony.society.relations import (
    FOES,
    GUARDIAN,
    LOVER,
    PARENT,
    PARTNERS,
    SIBLING,
    SPOUSE,
    Someone,
    relate,
    relation,
    shuns,
    those,
    warm,
)
from zztpp.fortress.colony.society.time_together import SpentTime, spend_time
from zztpp.fortress.colony.society.visits import pay_visit, with_partner
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.history.scribe import ADULT_AGE
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.people import Tie, age_of
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

LOVE, LOVE_WITH_A_SPARK, ROMANTIC_LOVE = 100, 70, 25
"""The warmth at which a dwarf falls in love. A spark is a shared trait, a good deed, or being wooed."""
A_GOOD_DEED, COURTING, LOSING_IN_LOVE = 15, 4, -40
COURTING_AGE = ADULT_AGE + 2
WIDEST_AGE_GAP, COURTING_DAYS, COURTING_TICKS = 14, 5, 400
WIDOWED_DAYS = 168
"""Nobody falls in love again sooner after a partner's death."""
IN_LOVE = thought_kind("in love", "is in love with {}", 15)
LOST_IN_LOVE = thought_kind("lost in love", "has lost {} to another", -15, "time, or another love")


class Court(Visit, tag="court"):
    pass


@dataclass
class FellInLove(Event):
    one: Creature
    other: Creature
    why: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.one)} and {scene.name_of(self.other)} have fallen in love"
        return Announcement(f"{text}, after {self.why}." if self.why else f"{text}.", self.one.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.one, IN_LOVE(scene.name_of(self.other))
        yield self.other, IN_LOVE(scene.name_of(self.one))


@dataclass
class Jilted(Event):
    weight = ROUTINE
    loser: Creature
    beloved: Creature
    winner: Creature

    def announcement(self, scene: Scene) -> Announcement:
        loser, beloved, winner = map(scene.name_of, (self.loser, self.beloved, self.winner))
        return Announcement(f"{loser} loved {beloved} too, and resents {winner} for it.", self.loser.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.loser, LOST_IN_LOVE(scene.name_of(self.beloved))


def is_single(scene: Scene, dwarf: Someone) -> bool:
    """The widowed are single. One whose spouse has only gone away is not."""
    for number, tie in scene.people[dwarf.id].ties.items():
        other = scene.people[number]
        if (tie.relation == SPOUSE and other.alive) or (tie.relation == LOVER and other.left is None):
            return False
    return True


def are_related(scene: Scene, one: Someone, other: Someone) -> bool:
    """Tell whether two are as close as cousins, by blood, by fostering or by a parent's marriage."""
    return not _line(scene, one.id).isdisjoint(_line(scene, other.id))


def _line(scene: Scene, number: int) -> set[int]:
    """Return the ids of a person, of two generations of its elders, and of the siblings of them all."""

    def relatives(numbers: list[int], *relations: str) -> list[int]:
        ties = (tie for number in numbers for tie in scene.people[number].ties.items())
        return [other for other, tie in ties if tie.relation in relations]

    parents = relatives([number], PARENT, GUARDIAN)
    line = [number, *parents, *relatives(parents, PARENT, GUARDIAN, SPOUSE)]
    return {*line, *relatives(line, SIBLING)}


def could_love(scene: Scene, one: Someone, other: Someone) -> bool:
    """Tell whether two could ever be a couple, whether or not they are free."""
    first, second = scene.people[one.id], scene.people[other.id]
    are_suited = first.female != second.female and abs(first.born - second.born) <= WIDEST_AGE_GAP * YEAR
    are_grown = min(age_of(scene.world, first), age_of(scene.world, second)) >= COURTING_AGE
    return are_suited and are_grown and not are_related(scene, one, other)


def _is_smitten(fort: Fort, one: Creature, other: Creature) -> bool:
    own, others = fort.people[one.id], fort.people[other.id]
    if not (tie := own.ties.get(other.id)) or tie.warmth < ROMANTIC_LOVE or tie.relation in FOES:
        return False
    has_spark = tie.weight >= A_GOOD_DEED or any(trait in (*own.traits, ROMANTIC) for trait in others.traits)
    return ROMANTIC in own.traits or tie.warmth >= (LOVE_WITH_A_SPARK if has_spark else LOVE)


def _is_free(fort: Fort, dwarf: Creature) -> bool:
    is_bereft = is_mourning(fort, dwarf) or is_mourning(fort, dwarf, PARTNERS, WIDOWED_DAYS)
    return is_single(fort, dwarf) and not is_bereft and not settler(dwarf).mind.is_mad


@reacts(SpentTime, on=Fort)
def find_love(fort: Fort, event: SpentTime) -> None:
    one, other = event.one, event.other
    is_mutual = _is_smitten(fort, one, other) and _is_smitten(fort, other, one)
    if is_mutual and _is_free(fort, one) and _is_free(fort, other) and could_love(fort, one, other):
        fall_in_love(fort, one, other)


def fall_in_love(fort: Fort, one: Creature, other: Creature) -> Couple:
    """Make two dwarves lovers. Anyone else who had hopes of either takes it badly."""
    ties = (fort.people[one.id].ties.get(other.id), fort.people[other.id].ties.get(one.id))
    bond = max(filter(None, ties), key=lambda tie: tie.weight, default=Tie())
    love = post(fort, FellInLove(one, other, bond.why, cause=bond.cause))
    relate(fort, one, other, LOVER, love, "falling in love")
    fort.colony.society.couples.append(couple := Couple((one.id, other.id), fort.world.now, love))
    for beloved, winner in ((one, other), (other, one)):
        admirers = (fort.dwarves.get(number) for number in list(fort.people[beloved.id].ties))
        for loser in filter(None, admirers):
            if (
                _is_smitten(fort, loser, beloved)
                and _is_free(fort, loser)
                and could_love(fort, loser, beloved)
            ):
                jilted = post(fort, Jilted(loser, beloved, winner, cause=love))
                warm(fort, loser, winner, LOSING_IN_LOVE, jilted, f"the love of {fort.name_of(beloved)}")
                break
    return couple


def _sweetheart(fort: Fort, dwarf: Creature) -> Creature | None:
    """Find a dwarf's lover or spouse, or whoever it hopes for, if they have not met lately."""
    lately = fort.world.now - COURTING_DAYS * DAY
    for number, tie in fort.people[dwarf.id].ties.items():
        if tie.met <= lately and tie.warmth >= ROMANTIC_LOVE and (other := fort.dwarves.get(number)):
            if tie.relation in PARTNERS:
                return other
            is_hopeful = _is_smitten(fort, dwarf, other) and _is_free(fort, dwarf) and _is_free(fort, other)
            if is_hopeful and could_love(fort, dwarf, other) and not shuns(fort, other, dwarf):
                return other
    return None


@pastime(lambda fort, dwarf: 25 if has_trait(fort, dwarf, ROMANTIC) else 4)
def go_courting(fort: Fort, dwarf: Creature) -> bool:
    sweetheart = _sweetheart(fort, dwarf)
    return sweetheart is not None and pay_visit(fort, dwarf, Court, sweetheart, COURTING_TICKS)


@job_kind(Court, "courting", (go_to_partner, stay), yields_to_needs=True, title=with_partner("courting"))
def court(fort: Fort, suitor: Creature, job: Court) -> None:
    sweetheart = fort.dwarves[job.partner]
    warm(fort, sweetheart, suitor, COURTING, why="a long courtship")
    spend_time(fort, suitor, sweetheart, "a long courtship")


@every(DAY)
def review_couples(fort: Fort) -> None:
    """A couple ends when they part or either is gone, but not before a child that is due has been born.

    Spouses who have arrived together, or have been reunited, become one.
    """

    def lasts(couple: Couple) -> bool:
        one, other = (fort.people[number] for number in couple.partners)
        if couple.due:
            return (one if one.female else other).id in fort.dwarves
        return one.left is None and other.left is None and relation(fort, one, other) in PARTNERS

    couples = fort.colony.society.couples = list(filter(lasts, fort.colony.society.couples))
    paired = {partner for couple in couples for partner in couple.partners}
    for dwarf in fort.dwarves.values():
        for partner in those(fort, dwarf, *PARTNERS) if dwarf.id not in paired else ():
            cause = fort.people[dwarf.id].ties[partner.id].cause
            couples.append(Couple((dwarf.id, partner.id), fort.world.now, cause))
            paired.add(partner.id)
