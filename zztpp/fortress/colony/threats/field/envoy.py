"""The envoy of a siege, who names the price of lifting it: once before it comes, and again while it lasts."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.petitions.docket import raise_petition
from zztpp.fortress.colony.petitions.events import Petitioned
from zztpp.fortress.colony.petitions.goods import Treasure, drink, food, price
from zztpp.fortress.colony.petitions.parties import with_trait
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import PetitionKind, Terms, sequel
from zztpp.fortress.colony.petitions.terms import Deed, Later, Mood
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.threats.armies import ArmySetOut, disband
from zztpp.fortress.colony.threats.forces import army_of, force_numbered, grudge_of
from zztpp.fortress.colony.threats.records import Force, Grudge
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.log import Cause

from .retreat import withdraw

ASKS_AGAIN_DAYS, LONGEST_WAIT_DAYS = 35, 22
"""The envoy is back so long after a refusal, or after the camp was pitched if that is sooner."""
MOST_DOUBLINGS = 6
PAID = "have been paid to go"


class SiegeThreatened(Petitioned):
    topic = "threat"


def _force(fort: Fort, petition: Petition) -> Force | None:
    """A siege's petition has its force's id as its `item`, and the food that is asked as its `count`."""
    force = force_numbered(fort, petition.item)
    return force if force and not force.outcome else None


def _tell(fort: Fort, petition: Petition) -> str:
    force = _force(fort, petition)
    if force and force.arrived:
        return fill(fort, petition, "The envoy of {site} is back. The siege will be lifted for {worth}.")
    text = "An envoy from {site} demands {worth}. If it is not paid, the {folk} will starve the fortress out."
    return fill(fort, petition, text)


SIEGE = PetitionKind(
    "siege",
    "The siege by {site}",
    SiegeThreatened,
    _tell,
    "refuse",
    stands=lambda fort, petition: _force(fort, petition) is not None,
)


def _demand(fort: Fort, force: Force, cause: Cause | None) -> None:
    if SIEGE.name not in fort.raws.petitions:
        return
    tuning, grudge = fort.raws.tuning.sieges, fort.colony.threats.grudges.get(force.group) or Grudge()
    greed = 1 << min(grudge.paid, MOST_DOUBLINGS)
    case = Petition(site=force.home, item=force.id, cause=cause)
    case.worth = greed * price(fort, SIEGE.name, tuning.tribute_share)
    case.count = greed * tuning.food_a_besieger * max(force.count, 1)
    raise_petition(fort, SIEGE, case)
    force.warnings.append(case.latest or 0)


@reacts(ArmySetOut, on=Fort)
def send_envoy(fort: Fort, event: ArmySetOut) -> None:
    if event.force and event.force.stays:
        _demand(fort, event.force, event.id)


def _buy_off(fort: Fort, petition: Petition) -> None:
    if not (force := _force(fort, petition)):
        return
    if army := army_of(fort, force):
        disband(fort, army, PAID)
    else:
        withdraw(fort, force, PAID, has_failed=False)
    grudge = grudge_of(fort, force.group)
    grudge.paid, grudge.is_sore = grudge.paid + 1, False
    fort.colony.truces[force.group] = fort.world.now + fort.raws.tuning.sieges.truce_days * DAY


def _peace(fort: Fort) -> Terms:
    days = fort.raws.tuning.sieges.truce_days
    yield Deed(f"They go, and {{group}} stays away for {days} days", _buy_off, is_gain=True)
    yield Deed("Their next siege will ask twice as much", lambda fort, petition: None)
    yield Mood(with_trait(fort, traits.BRAVE, traits.GREEDY), -12, "that {site} was bought off")


@SIEGE.choice("pay", "Pay them", "The fortress has paid {worth} to be rid of the {folk} of {site}.")
def pay(fort: Fort, petition: Petition) -> Terms:
    yield Treasure(petition.worth)
    yield from _peace(fort)


@SIEGE.choice("feed", "Give up the stores", "The fortress has given its stores to the {folk} of {site}.")
def feed(fort: Fort, petition: Petition) -> Terms:
    yield food(petition.count)
    yield drink(petition.count)
    yield from _peace(fort)


@SIEGE.choice("refuse", "Refuse", "The envoy of {site} has been told that the fortress can wait.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    force, days = _force(fort, petition), fort.raws.tuning.sieges.starving_days
    yield Mood(with_trait(fort, traits.COWARD), -10, "that a siege was dared")
    if force and not force.arrived:
        hint = f"No trade, migrants or work outside for {days} days, and then they storm the fortress"
        yield Later(envoy_returns, ASKS_AGAIN_DAYS, hint)


def _has_camped_long(fort: Fort, petition: Petition) -> bool:
    force = _force(fort, petition)
    return bool(force and force.arrived and fort.world.now - force.arrived >= LONGEST_WAIT_DAYS * DAY)


@sequel(is_ready=_has_camped_long)
def envoy_returns(fort: Fort, petition: Petition) -> None:
    if force := _force(fort, petition):
        _demand(fort, force, petition.latest)
