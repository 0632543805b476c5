"""A rich town's lender offers iron now, for treasure later."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.petitions.events import (
    MatterSettled,
    Petitioned,
    PromiseBroken,
    PromiseKept,
    RevengePlotted,
)
from zztpp.fortress.colony.petitions.goods import (
    Receive,
    Treasure,
    in_words,
)
from zztpp.fortress.colony.petitions.parties import (
    founding,
    friendly_sites,
    someone_from,
    with_trait,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Attack,
    Deed,
    Goodwill,
    Later,
    Mood,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.threats.enemies import hostile_sites
from zztpp.fortress.site.creatures.outfits import weapon_kinds
from zztpp.fortress.site.entities import settler

BARS, TERM_DAYS, GRACE_DAYS, COLLECTORS = 6, 250, 60, 2
WORTH_OF_A_BAR = 80
"""What is owed for each. A bar is worth far less, but is what arms are made of."""


class LoanOffered(Petitioned):
    topic = "trade"


def _find(fort: Fort) -> Petition | None:
    """The lender comes to a fortress that has too few weapons."""
    town = max(friendly_sites(fort), key=lambda site: site.wealth, default=None)
    weapons = sum(len(fort.stock[kind]) for kind in weapon_kinds(fort.raws))
    if not town or weapons >= len(fort.dwarves) // 2:
        return None
    worth = BARS * WORTH_OF_A_BAR * fort.raws.petitions["loan"].price // 100
    return Petition(site=town.id, figure=someone_from(fort, town).id, worth=worth, cause=founding(fort))


def _tell(fort: Fort, petition: Petition) -> str:
    text = (
        "The lender {figure} of {site} has noticed how poorly armed the fortress is, "
        "and offers arms or iron on credit."
    )
    return fill(fort, petition, text)


LOAN = PetitionKind("loan", "A loan from {site}", LoanOffered, _tell, "refuse", _find, has_visitor=True)


@LOAN.choice("arms", "Borrow arms for three", "{figure} has lent the fortress swords and mail.")
def borrow_arms(fort: Fort, petition: Petition) -> Terms:
    yield Receive(3, "iron", "sword", quality=2)
    yield Receive(3, "iron", "mail", quality=2)
    yield Deed("", _treble_debt)
    yield Later(
        loan_falls_due,
        TERM_DAYS,
        f"Treasure worth ☼{3 * petition.worth} is due in {{days}} days, or bailiffs come",
    )


@LOAN.choice("iron", "Borrow iron and fuel", "{figure} has lent the fortress iron and coal.")
def borrow_iron(fort: Fort, petition: Petition) -> Terms:
    yield Receive(BARS, "iron", "bar")
    yield Receive(BARS, "coal", "fuel")
    yield Later(loan_falls_due, TERM_DAYS, "Treasure worth {worth} is due in {days} days, or bailiffs come")


@LOAN.choice("refuse", "Owe nothing", "{figure} has gone away with no bargain made.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    yield Mood(with_trait(fort, traits.COWARD), -8, "that the fortress stays unarmed")
    yield Later(lender_talks, 90, "A lender who has no stake in the fortress talks freely of its weakness")


def _treble_debt(fort: Fort, petition: Petition) -> None:
    petition.worth *= 3


def _repayment(fort: Fort, petition: Petition) -> Outcome | None:
    debt = Treasure(petition.worth)
    if debt.lack(fort, petition):
        return None
    text = "The debt to {figure} has been paid with {paid}. The fortress's word is good in {site}."
    return Outcome(PromiseKept, text, [debt, Goodwill(10)], {"paid": in_words(fort, debt.items(fort))})


@sequel(promise="Have treasure worth {worth} to repay {site}")
def loan_falls_due(fort: Fort, petition: Petition) -> Outcome:
    if repaid := _repayment(fort, petition):
        return repaid
    petition.worth += petition.worth // 2
    text = (
        "The fortress cannot repay {figure}, who raises the debt to {worth}, and gives it {days} days more."
    )
    return Outcome(PromiseBroken, text, [Later(bailiffs_come, GRACE_DAYS)], {"days": GRACE_DAYS})


@sequel(promise="Have treasure worth {worth}, or {site} sends bailiffs")
def bailiffs_come(fort: Fort, petition: Petition) -> Outcome:
    text = "The fortress has failed {figure} a second time, and {site} is sending armed bailiffs."
    bailiffs = Attack(petition.site, COLLECTORS + petition.worth // 1000, "to collect the debt to {figure}")
    return _repayment(fort, petition) or Outcome(PromiseBroken, text, [Goodwill(-15), bailiffs])


@sequel()
def lender_talks(fort: Fort, petition: Petition) -> Outcome:
    enemies = hostile_sites(fort)
    if not enemies or any(settler(dwarf).drafted for dwarf in fort.dwarves.values()):
        text = "{figure} has been calling the fortress defenceless, but nobody in {site} believes it."
        return Outcome(MatterSettled, text, [Goodwill(2)])
    petition.enemy = enemies[0].id
    text = (
        "{figure}, whose loan was refused, says in every tavern that the fortress has no guard. "
        "{enemy} has heard."
    )
    return Outcome(
        RevengePlotted, text, [Attack(petition.enemy, 1, "on hearing that there is no guard", "steal")]
    )
