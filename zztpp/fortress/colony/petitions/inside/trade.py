"""A dwarf asks to give up one trade for another."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.people.traits import has_trait
from zztpp.fortress.colony.petitions.events import (
    MatterSettled,
    Petitioned,
    PromiseBroken,
    PromiseKept,
    ResentmentGrew,
)
from zztpp.fortress.colony.petitions.parties import (
    adults,
    arrival_of,
    best_trade,
    dwarves_in,
    petitioner,
    with_trait,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Deed,
    Later,
    Mood,
    Regard,
    Skill,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.society.relations import warmth
from zztpp.fortress.site.entities import settler
from zztpp.fortress.site.thoughts import HAPPY, mood

APPRENTICESHIP_DAYS = 100
RESTLESS = (traits.CURIOUS, traits.AMBITIOUS, traits.VAIN, traits.GLOOMY)


class NewTradeAsked(Petitioned):
    topic = "work"


def _find(fort: Fort) -> Petition | None:
    """The restless ask first. What they want is the trade of whoever they think most of."""
    grown = [dwarf for dwarf in adults(fort) if best_trade(fort, dwarf) and not settler(dwarf).drafted]
    restless = [dwarf for dwarf in with_trait(fort, *RESTLESS) if dwarf in grown]
    if not grown:
        return None
    dwarf = fort.dice.pick(restless or grown)
    masters = [other for other in grown if best_trade(fort, other) not in settler(dwarf).labours]
    if not (master := max(masters, key=lambda other: warmth(fort, dwarf, other), default=None)):
        return None
    tie = fort.people[dwarf.id].ties.get(master.id)
    return Petition(
        people=[dwarf.id, master.id],
        trade=best_trade(fort, master),
        note=best_trade(fort, dwarf),
        cause=(tie and tie.cause) or arrival_of(fort, dwarf),
    )


def _tell(fort: Fort, petition: Petition) -> str:
    return fill(
        fort, petition, "{who} is sick of {note}, and asks to give it up and learn {trade} from {other}."
    )


TRADE = PetitionKind(
    "trade",
    "{who} wants a new trade",
    NewTradeAsked,
    _tell,
    "refuse",
    _find,
    fewest_people=2,
    subject="new trade",
)


def _add_trade(fort: Fort, petition: Petition) -> None:
    own = settler(petitioner(fort, petition))
    own.labours = list(dict.fromkeys([*own.labours, petition.trade]))


def _change_trade(fort: Fort, petition: Petition) -> None:
    dwarf = petitioner(fort, petition)
    _add_trade(fort, petition)
    settler(dwarf).labours = [labour for labour in settler(dwarf).labours if labour != petition.note]


@TRADE.choice("allow", "Allow it", "{who} has given up {note}, and is {other}'s apprentice at {trade}.")
def allow(fort: Fort, petition: Petition) -> Terms:
    dwarf = petitioner(fort, petition)
    others = sum(
        petition.note in settler(other).labours for other in fort.dwarves.values() if other is not dwarf
    )
    left = f"which leaves {others or 'nobody'} to do it"
    yield Deed(f"{{who}} stops {{note}} (skill {dwarf.skill(petition.note)}), {left}", _change_trade)
    yield Mood([dwarf], 20, "to be learning {trade}")
    yield Later(
        apprenticeship_ends, APPRENTICESHIP_DAYS, "{He} will learn fast, unless {he} is put back to {note}"
    )


@TRADE.choice("both", "Have {him} do both", "{who} may learn {trade}, but must keep up the {note} too.")
def both(fort: Fort, petition: Petition) -> Terms:
    dwarf = petitioner(fort, petition)
    yield Deed("{who} takes up {trade} as well", _add_trade, is_gain=True)
    yield Mood([dwarf], -6, "at having two trades to keep up")
    yield Later(apprentice_botches, 60, "A tired apprentice will try {other}'s patience")


@TRADE.choice("refuse", "Refuse", "{who} has been told to stick to {note}.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    yield Mood([petitioner(fort, petition)], -15, "at being kept to {note}")
    yield Later(heart_goes_out_of_it, 70, "{His} work may suffer, and {he} may envy {other}")


@sequel(promise="Keep {who} off {note}")
def apprenticeship_ends(fort: Fort, petition: Petition) -> Outcome:
    dwarf, master = dwarves_in(fort, petition)
    if petition.note in settler(dwarf).labours or petition.trade not in settler(dwarf).labours:
        text = "{who} was promised {trade} in place of {note}, and the promise has not been kept."
        return Outcome(PromiseBroken, text, [Mood([dwarf], -25, "at a broken promise of {trade}")])
    terms = [
        Skill([dwarf], petition.trade, max(master.skill(petition.trade) - dwarf.skill(petition.trade), 2)),
        Regard([dwarf], master, 40, "an apprenticeship"),
        Regard([master], dwarf, 40, "an apprenticeship"),
    ]
    return Outcome(
        PromiseKept, "{who}'s apprenticeship is over, and {he} is {other}'s equal at {trade}.", terms
    )


@sequel()
def apprentice_botches(fort: Fort, petition: Petition) -> Outcome:
    dwarf, master = dwarves_in(fort, petition)
    if has_trait(fort, dwarf, traits.DILIGENT) or has_trait(fort, master, traits.KIND):
        text = "Tired as {he} is, {who} has picked up some {trade} from {other}."
        return Outcome(MatterSettled, text, [Skill([dwarf], petition.trade, 3)])
    text = "{who}, worn out by two trades, has spoiled a week of {other}'s work, and has not been forgiven."
    terms = [Skill([dwarf], petition.trade, 1), Regard([master], dwarf, -35, "a week's spoiled work")]
    return Outcome(ResentmentGrew, text, terms)


@sequel()
def heart_goes_out_of_it(fort: Fort, petition: Petition) -> Outcome:
    dwarf, master = dwarves_in(fort, petition)
    if has_trait(fort, dwarf, traits.STOIC) or mood(fort.world, dwarf) > HAPPY:
        text = "{who} has made {his} peace with {note}, and is the better at it."
        return Outcome(MatterSettled, text, [Skill([dwarf], petition.note, 1)])
    text = "{who}, who was refused a new trade, has grown careless at {note}, and envies {other}."
    terms = [Skill([dwarf], petition.note, -2), Regard([dwarf], master, -25, "a trade that was denied")]
    return Outcome(ResentmentGrew, text, terms)
