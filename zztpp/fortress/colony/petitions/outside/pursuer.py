"""Whoever is hunting a migrant offers terms before it marches."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.government.office import mayor_of
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.petitions.absences import (
    Leave,
)
from zztpp.fortress.colony.petitions.events import (
    GratitudeShown,
    Petitioned,
    WordCame,
)
from zztpp.fortress.colony.petitions.goods import (
    Treasure,
    price,
)
from zztpp.fortress.colony.petitions.parties import (
    best_trade,
    dear_to,
    dwarves_in,
    everyone,
    figure_in,
    founding,
    petitioner,
    site_of,
    with_trait,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Term, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Deed,
    Later,
    Mood,
    Regard,
    Skill,
    names,
)
from zztpp.fortress.colony.petitions.wording import fill

NOTICE_DAYS = 20
"""The pursuer does not set out sooner than this after its demand."""


class HandoverDemanded(Petitioned):
    topic = "threat"


def _find(fort: Fort) -> Petition | None:
    for pursuit in fort.colony.society.pursuits:
        pursuer = fort.world.history.figures[pursuit.pursuer]
        if pursuit.quarry in fort.dwarves and pursuer.death is None:
            pursuit.sets_out = max(pursuit.sets_out, fort.world.now + NOTICE_DAYS * DAY)
            worth, cause = price(fort, "pursuer", 9), pursuit.cause or founding(fort)
            return Petition(
                people=[pursuit.quarry], site=pursuer.home, figure=pursuer.id, worth=worth, cause=cause
            )
    return None


def _tell(fort: Fort, petition: Petition) -> str:
    text = (
        "An arrow has come over the gate with a letter from {figure} of {site}: hand over {who}, "
        "or pay {worth}."
    )
    return fill(fort, petition, text)


def _is_hunted(fort: Fort, petition: Petition) -> bool:
    return any(pursuit.quarry in petition.people for pursuit in fort.colony.society.pursuits)


PURSUER = PetitionKind(
    "pursuer", "{figure} wants {who}", HandoverDemanded, _tell, "refuse", _find, _is_hunted, fewest_people=1
)


def _call_off(fort: Fort, petition: Petition) -> None:
    society = fort.colony.society
    society.pursuits = [pursuit for pursuit in society.pursuits if pursuit.quarry not in petition.people]


@PURSUER.choice(
    "surrender", "Hand {him} over", "{who} has been bound, and left outside the gate for {figure}."
)
def surrender(fort: Fort, petition: Petition) -> Terms:
    yield Deed("No attack", _call_off, is_gain=True)
    yield Mood(everyone(fort), -10, "that {who} was handed over", is_shame=True)
    yield Leave(dwarves_in(fort, petition))
    yield Later(quarry_is_killed, 25, "{figure} will not be merciful")


@PURSUER.choice("pay", "Pay the blood price", "The fortress has paid {figure} the price of {who}'s life.")
def pay(fort: Fort, petition: Petition) -> Terms:
    yield Treasure(petition.worth)
    yield Deed("No attack", _call_off, is_gain=True)
    yield Later(blood_price_is_grudged, 60, "The greedy will ask whether {who} was worth it")


@PURSUER.choice("refuse", "Stand by {him}", "{figure} has been told that {who} is one of ours.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    yield Mood([petitioner(fort, petition), *dear_to(fort, petition)], 15, "that the fortress stood by {who}")
    yield Later(quarry_takes_up_arms, 15, "{figure} will come with a war band, and {who} will fight for you")


def _be_slain(fort: Fort, petition: Petition) -> None:
    person, history = fort.people[petition.people[0]], fort.world.history
    person.alive, person.left, person.parting = False, fort.world.now, petition.latest
    if person.figure is not None and history.figures[person.figure].death is None:
        fort.scribe.slay(figure_in(fort, petition), history.figures[person.figure], site_of(fort, petition))


@sequel(is_certain=True)
def quarry_is_killed(fort: Fort, petition: Petition) -> Outcome | None:
    if figure_in(fort, petition).death is not None:
        return None
    dear = dear_to(fort, petition)
    terms: list[Term] = [Deed("", _be_slain), Mood(dear, -35, "that {who} was sent to {his} death")]
    if mayor := mayor_of(fort):
        terms.append(Regard(dear, mayor, -50, "the handing over of {who}"))
    return Outcome(
        WordCame, "The head of {who}, who was handed over, is on a pole at the gate of {site}.", terms
    )


@sequel()
def blood_price_is_grudged(fort: Fort, petition: Petition) -> Outcome:
    debtor = petitioner(fort, petition)
    terms: list[Term] = [Skill([debtor], trade, 2)] if (trade := best_trade(fort, debtor)) else []
    text = "{who} has been working day and night to be worth {his} blood price."
    if grudging := [dwarf for dwarf in with_trait(fort, traits.GREEDY) if dwarf is not debtor]:
        text += " That is not enough for {grudging}."
        terms.append(Regard(grudging, debtor, -30, "a blood price"))
    return Outcome(GratitudeShown, text, terms, {"grudging": names(fort, grudging)})


@sequel()
def quarry_takes_up_arms(fort: Fort, petition: Petition) -> Outcome:
    text = "{who} has been drilling every night, so that nobody else need die when {figure} comes."
    return Outcome(GratitudeShown, text, [Skill(dwarves_in(fort, petition), "fighting", 3)])
