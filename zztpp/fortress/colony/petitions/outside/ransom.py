"""A dwarf who went abroad has been taken captive, and has a price."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.government.office import mayor_of
from zztpp.fortress.colony.petitions.absences import (
    WELCOME,
    Errand,
    abroad,
    die_at_home,
)
from zztpp.fortress.colony.petitions.docket import raise_petition
from zztpp.fortress.colony.petitions.events import (
    CameHome,
    Petitioned,
)
from zztpp.fortress.colony.petitions.goods import (
    Treasure,
    price,
)
from zztpp.fortress.colony.petitions.parties import (
    adults,
    dear_to,
    everyone,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Term, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Attack,
    Deed,
    Later,
    Mood,
    Regard,
    Skill,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.site.entities import Creature

JOURNEY_DAYS, RESCUE_DAYS, ESCAPE_CHANCE = 12, 30, 0.5
LEAST_ODDS, ODDS_A_LEVEL, BEST_ODDS = 45, 6, 90


class RansomDemanded(Petitioned):
    topic = "threat"


def _tell(fort: Fort, petition: Petition) -> str:
    text = "The {folk} of {site} have sent a lock of {who}'s hair. They want {worth} for the rest of {him}."
    return fill(fort, petition, text)


RANSOM = PetitionKind("ransom", "A ransom for {who}", RansomDemanded, _tell, "refuse", fewest_people=1)


def held_to_ransom(captive: Creature) -> Deed:
    """Make the term by which one of a petition's people, who is abroad, falls into its enemy's hands."""

    def demand(fort: Fort, petition: Petition) -> None:
        case = Petition(
            people=[captive.id], site=petition.enemy, is_about_the_absent=True, cause=petition.latest
        )
        case.worth = price(fort, "ransom", 10)
        raise_petition(fort, RANSOM, case)

    return Deed("", demand)


def can_be_held(fort: Fort, petition: Petition) -> bool:
    """Beasts take no captives."""
    return (
        RANSOM.name in fort.raws.petitions and fort.world.history.sites[petition.enemy or 0].owner is not None
    )


def _rescuer(fort: Fort, petition: Petition) -> Creature:
    """Whoever loves the captive goes first, and otherwise the best fighter."""
    grown, dear = adults(fort) or everyone(fort), dear_to(fort, petition)
    return max(grown, key=lambda dwarf: (dwarf in dear, dwarf.skill("fighting")))


def _odds(rescuer: Creature) -> int:
    return min(LEAST_ODDS + ODDS_A_LEVEL * rescuer.skill("fighting"), BEST_ODDS)


@RANSOM.choice("pay", "Pay the ransom", "{who}'s ransom has been sent to {site}.")
def pay(fort: Fort, petition: Petition) -> Terms:
    yield Treasure(petition.worth)
    yield Later(
        captive_is_freed,
        JOURNEY_DAYS,
        "{who} is home in {days} days, and {site} learns that the fortress is rich",
    )


@RANSOM.choice("rescue", "Send a rescuer", "A rescuer has slipped out by night to fetch {who} from {site}.")
def rescue(fort: Fort, petition: Petition) -> Terms:
    rescuer = _rescuer(fort, petition)
    yield Errand([rescuer], RESCUE_DAYS)
    yield Later(
        rescue_is_tried, RESCUE_DAYS, f"A {_odds(rescuer)}% chance that both come home. If not, {{who}} dies"
    )


@RANSOM.choice("refuse", "Pay nothing", "No ransom will be paid for {who}.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    yield Mood(dear_to(fort, petition), -25, "that {who} was left a captive")
    yield Later(captive_is_left, 50, "It is even odds that {he} escapes or dies")


@sequel(promise="{who} comes home from {site}", is_certain=True)
def captive_is_freed(fort: Fort, petition: Petition) -> Outcome:
    terms = [
        WELCOME,
        Mood([*abroad(fort, petition), *dear_to(fort, petition)], 20, "that {who} was ransomed"),
        Attack(petition.site, 1, "to see where the ransom came from", "steal"),
    ]
    return Outcome(CameHome, "{who} is home from captivity in {site}, thin and thankful.", terms)


@sequel(promise="{other} is due back from {site}", is_certain=True)
def rescue_is_tried(fort: Fort, petition: Petition) -> Outcome:
    captive, rescuer = abroad(fort, petition)
    if fort.dice.chance(_odds(rescuer) / 100):
        terms = [
            WELCOME,
            Regard([captive], rescuer, 70, "the rescue from {site}"),
            Skill([rescuer], "fighting", 2),
        ]
        return Outcome(CameHome, "{other} has cut {who} out of the pits of {site}, and both are home.", terms)
    text = "The rescue has failed. {other} has carried {who} home from {site} with a spear in {his} back."
    guilt = Mood([rescuer], -25, "to have failed {who}", is_shame=True)
    return Outcome(CameHome, text, [WELCOME, guilt, die_at_home(captive, "a spear wound taken at {site}")])


@sequel(is_certain=True)
def captive_is_left(fort: Fort, petition: Petition) -> Outcome:
    (captive,) = abroad(fort, petition)
    if not fort.dice.chance(ESCAPE_CHANCE):
        text = "The {folk} of {site} had no ransom for {who}, and have left {him} dying at the gate."
        return Outcome(CameHome, text, [die_at_home(captive, "captivity in {site}")])
    terms: list[Term] = [WELCOME, Mood([captive], -35, "at being left to rot in {site}")]
    if mayor := mayor_of(fort):
        terms.append(Regard([captive], mayor, -60, "the ransom that was not paid"))
    return Outcome(
        CameHome, "{who} has escaped from {site} and crawled home, knowing that no ransom was sent.", terms
    )
