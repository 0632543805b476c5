"""Two dwarves bring their feud to be judged."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.people.traits import has_trait
from zztpp.fortress.colony.petitions.events import (
    GratitudeShown,
    Petitioned,
    ResentmentGrew,
)
from zztpp.fortress.colony.petitions.goods import (
    Treasure,
    price,
)
from zztpp.fortress.colony.petitions.parties import (
    adults,
    dwarves_in,
    founding,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Deed,
    Later,
    Mood,
    Regard,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.society.feuds import feud_between
from zztpp.fortress.colony.society.fights import come_to_blows
from zztpp.fortress.colony.society.relations import LOVED, reconcile, those
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.thoughts import mood

JUDGED_AFTER_DAYS = 7


class FeudBrought(Petitioned):
    pass


def _find(fort: Fort) -> Petition | None:
    for feud in fort.colony.society.feuds:
        is_ripe = fort.world.now - feud.began >= JUDGED_AFTER_DAYS * DAY
        if is_ripe and all(number in fort.dwarves for number in feud.principals):
            count, worth = sum(map(len, feud.sides)), price(fort, "feud", 4)
            return Petition(
                people=list(feud.principals), count=count, worth=worth, cause=feud.cause or founding(fort)
            )
    return None


def _tell(fort: Fort, petition: Petition) -> str:
    text = "{who} and {other} each demand that the other be found at fault for their feud"
    return fill(
        fort, petition, text + (", which has drawn in {count} {dwarves}." if petition.count > 2 else ".")
    )


def _still_rages(fort: Fort, petition: Petition) -> bool:
    one, other = dwarves_in(fort, petition)
    return feud_between(fort, one, other) is not None


FEUD = PetitionKind(
    "feud", "{who} against {other}", FeudBrought, _tell, "ignore", _find, _still_rages, fewest_people=2
)


def _make_peace(fort: Fort, petition: Petition) -> None:
    one, other = dwarves_in(fort, petition)
    reconcile(fort, one, other, petition.latest, "the judgement")


def _put_loser_first(fort: Fort, petition: Petition) -> None:
    petition.people.reverse()


def _verdict(fort: Fort, winner: Creature, loser: Creature) -> Terms:
    yield Deed("The feud ends", _make_peace, is_gain=True)
    yield Mood([winner], 15, "to have won the judgement")
    yield Mood([loser, *those(fort, loser, *LOVED)], -18, "at the judgement between {who} and {other}")


@FEUD.choice("first", "Find for {who}", "The feud has been judged in {who}'s favour, and {other} must kneel.")
def find_for_first(fort: Fort, petition: Petition) -> Terms:
    yield from _verdict(fort, *dwarves_in(fort, petition))
    yield Deed("", _put_loser_first)
    yield Later(loser_broods, 70, "If {other} is proud or unhappy, it will not end there")


@FEUD.choice(
    "second", "Find for {other}", "The feud has been judged in {other}'s favour, and {who} must kneel."
)
def find_for_second(fort: Fort, petition: Petition) -> Terms:
    yield from _verdict(fort, *reversed(dwarves_in(fort, petition)))
    yield Later(loser_broods, 70, "If {who} is proud or unhappy, it will not end there")


@FEUD.choice(
    "pay", "Pay both their damages", "{who} and {other} have been paid their damages, and have shaken hands."
)
def pay(fort: Fort, petition: Petition) -> Terms:
    yield Treasure(petition.worth, "used")
    yield Deed("The feud ends", _make_peace, is_gain=True)
    yield Later(peace_is_bought, 70, "The peace will hold, but the peaceable will resent the price")


@FEUD.choice(
    "ignore", "Let them settle it", "{who} and {other} have been left to settle their feud themselves."
)
def ignore(fort: Fort, petition: Petition) -> Terms:
    yield Later(feud_is_fought_out, 30, "It will come to blows")


@sequel()
def loser_broods(fort: Fort, petition: Petition) -> Outcome:
    loser, winner = dwarves_in(fort, petition)
    is_proud = any(
        has_trait(fort, loser, trait) for trait in (traits.VENGEFUL, traits.VAIN, traits.AMBITIOUS)
    )
    if is_proud or mood(fort.world, loser) < 0:
        text = "{who} has never accepted the judgement, and spits whenever {other} goes by."
        return Outcome(ResentmentGrew, text, [Regard([loser], winner, -70, "an unjust judgement")])
    text = "{who} has admitted that the judgement was fair, and has stood {other} a drink."
    terms = [
        Regard([loser], winner, 25, "a feud laid to rest"),
        Regard([winner], loser, 25, "a feud laid to rest"),
    ]
    return Outcome(GratitudeShown, text, terms)


@sequel()
def peace_is_bought(fort: Fort, petition: Petition) -> Outcome:
    one, other = dwarves_in(fort, petition)
    onlookers = [dwarf for dwarf in adults(fort) if dwarf.id not in petition.people]
    terms = [
        Regard([one], other, 40, "a peace that paid well"),
        Regard([other], one, 40, "a peace that paid well"),
        Mood(onlookers, -5, "that {who} and {other} were paid for brawling"),
    ]
    return Outcome(
        ResentmentGrew,
        "{who} and {other} now drink together on their damages, to everyone else's disgust.",
        terms,
    )


@sequel()
def feud_is_fought_out(fort: Fort, petition: Petition) -> Outcome | None:
    one, other = dwarves_in(fort, petition)
    if not _still_rages(fort, petition):
        return None
    fight = Deed(
        "", lambda fort, case: come_to_blows(fort, one, other, "a feud that nobody would judge", case.latest)
    )
    return Outcome(
        ResentmentGrew, "Since nobody would judge their feud, {who} has called {other} out.", [fight]
    )
