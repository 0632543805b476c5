"""The yearly election, which friendships and grudges decide."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.traits import AMBITIOUS, LONER, VAIN, VENGEFUL, has_trait
from zztpp.fortress.colony.rooms.jail import is_imprisoned
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.society.relations import LOVED, grown_dwarves, those, warm, warmth
from zztpp.fortress.prose import counted
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import MAJOR
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import mood, thought_kind

from .office import is_mayor, mayor_of

CAMPAIGN_DAYS, CANDIDATES = 14, 2
KEENNESS = {AMBITIOUS: 250, VAIN: 40, LONER: -250}
"""What a trait adds to the warmth that others feel for a dwarf, in deciding who stands."""
HEARSAY, MOOD_A_POINT = 4, 4
"""A voter divides what its loved ones feel by the first, and its own mood by the second."""
DEFEAT, BITTER_DEFEAT = -15, -45
ELECTED = thought_kind("elected", "was elected mayor", 30)
DEFEATED = thought_kind("lost an election", "lost the election to {}", -15, "friends, who vote")


@dataclass
class ElectionCalled(Event):
    candidates: list[Creature]
    why: str

    def announcement(self, scene: Scene) -> Announcement:
        one, other = map(scene.name_of, self.candidates)
        return Announcement(
            f"{self.why} {one} and {other} are standing for mayor.", self.candidates[0].cell, "detail"
        )


@dataclass
class MayorElected(Event):
    weight = MAJOR
    winner: Creature
    loser: Creature
    votes: tuple[int, int]
    was_mayor: int
    """The id of whoever held the office until now."""

    def announcement(self, scene: Scene) -> Announcement:
        winner, loser = scene.name_of(self.winner), scene.name_of(self.loser)
        deed = f"has been elected mayor, beating {loser}"
        if self.was_mayor == self.winner.id:
            deed = f"is mayor for another year, having beaten {loser}"
        elif self.was_mayor == self.loser.id:
            deed = f"is the new mayor, having unseated {loser}"
        won, lost = self.votes
        margin = f"by {counted(won, 'vote')} to {lost}" if won > lost else f"by lot, after {won} votes each"
        return Announcement(f"{winner} {deed} {margin}.", self.winner.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.winner, ELECTED()
        yield self.loser, DEFEATED(scene.name_of(self.winner))


def _may_stand(fort: Fort, dwarf: Creature) -> bool:
    return not is_imprisoned(fort, dwarf) and not settler(dwarf).mind.is_mad


def candidates(fort: Fort) -> list[Creature]:
    """The mayor stands again, against whoever is best liked and keenest. The ambitious are keenest by far."""
    grown, support = grown_dwarves(fort), Counter[int]()
    for dwarf in grown:
        support.update({other: tie.warmth for other, tie in fort.people[dwarf.id].ties.items()})
        support[dwarf.id] += sum(KEENNESS.get(trait, 0) for trait in fort.people[dwarf.id].traits)
    fit = [dwarf for dwarf in grown if _may_stand(fort, dwarf)]
    return sorted(fit, key=lambda dwarf: (not is_mayor(fort, dwarf), -support[dwarf.id]))[:CANDIDATES]


def _opinion(fort: Fort, voter: Creature, candidate: Creature) -> int:
    """A voter goes by its feelings and a little by its friends', and thanks or blames the mayor."""
    friends = [friend for friend in those(fort, voter, *LOVED) if friend is not candidate]
    opinion = (
        warmth(fort, voter, candidate) + sum(warmth(fort, friend, candidate) for friend in friends) // HEARSAY
    )
    return opinion + (mood(fort.world, voter) // MOOD_A_POINT if is_mayor(fort, candidate) else 0)


def count_votes(fort: Fort, standing: list[Creature]) -> Counter[int]:
    """Count the votes by candidate's id. Whoever thinks the same of both votes at random."""
    votes = Counter[int]()
    for voter in grown_dwarves(fort):
        ballot = fort.dice.shuffled(standing)
        choice = voter if voter in standing else max(ballot, key=lambda one: _opinion(fort, voter, one))
        votes[choice.id] += 1
    return votes


def hold_election(fort: Fort, standing: list[Creature]) -> None:
    government, votes, sitting = fort.colony.government, count_votes(fort, standing), mayor_of(fort)
    winner, loser = sorted(fort.dice.shuffled(standing), key=lambda dwarf: -votes[dwarf.id])
    result = MayorElected(
        winner,
        loser,
        (votes[winner.id], votes[loser.id]),
        sitting.id if sitting else 0,
        cause=government.occasion,
    )
    if winner is not sitting:
        government.demand, government.last_demand, government.next_demand = None, "", 0
    government.mayor, government.candidates, government.occasion = winner.id, [], None
    government.next_election = fort.world.now + YEAR
    government.election = post(fort, result)
    is_sore = loser is sitting or any(has_trait(fort, loser, trait) for trait in (AMBITIOUS, VAIN, VENGEFUL))
    warm(fort, loser, winner, BITTER_DEFEAT if is_sore else DEFEAT, government.election, "the election")


def _call_election(fort: Fort, standing: list[Creature]) -> None:
    government, people = fort.colony.government, fort.raws.plural(fort.raws.founders)
    last = fort.people.get(government.mayor)
    why, cause = f"With {len(fort.dwarves)} {people}, the fortress needs a mayor.", None
    if last and mayor_of(fort):
        why, cause = "The mayor's year is nearly up.", government.election
    elif last:
        why, cause = f"The mayor has {'gone' if last.alive else 'died'}.", last.parting
    government.mayor = government.mayor if mayor_of(fort) else 0
    government.candidates = [dwarf.id for dwarf in standing]
    government.next_election = fort.world.now + CAMPAIGN_DAYS * DAY
    newest = fort.people[max(fort.dwarves)]
    government.occasion = post(fort, ElectionCalled(standing, why, cause=cause or newest.arrival))


@every(DAY, at=DAWN + 12 * HOUR)
def run_elections(fort: Fort) -> None:
    """A fortress that shrinks keeps its mayor, but elects no other until it has grown again."""
    government, now = fort.colony.government, fort.world.now
    if government.candidates:
        if now >= government.next_election:
            standing = [fort.dwarves[number] for number in government.candidates if number in fort.dwarves]
            government.candidates = []
            if len(standing) == CANDIDATES and all(_may_stand(fort, dwarf) for dwarf in standing):
                hold_election(fort, standing)
        return
    is_due = not mayor_of(fort) or now >= government.next_election - CAMPAIGN_DAYS * DAY
    is_large = len(fort.dwarves) >= fort.raws.tuning.mayor_from
    if is_due and is_large and len(standing := candidates(fort)) == CANDIDATES:
        _call_election(fort, standing)
