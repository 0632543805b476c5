"""A tribe demands tribute. Paying buys a year's peace, and a demand for twice as much."""

from __future__ import annotations

from msgspec.structs import replace

from zztpp.fortress.calendar import DAY, SEASON, YEAR
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.petitions.docket import raise_petition
from zztpp.fortress.colony.petitions.events import (
    Petitioned,
    WordCame,
)
from zztpp.fortress.colony.petitions.goods import (
    Treasure,
    price,
)
from zztpp.fortress.colony.petitions.parties import (
    SPARE_PEOPLE,
    everyone,
    site_of,
    with_trait,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Attack,
    Deed,
    Later,
    Mood,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.threats.enemies import champion_of, hostile_sites, raiders_drawn
from zztpp.fortress.colony.threats.reasons import reason_for

PEACE_DAYS, COWED_DAYS = 300, 600
FEWEST_RAIDERS, MORE_WHEN_INSULTED = 2, 3


class TributeDemanded(Petitioned):
    topic = "threat"


def _find(fort: Fort) -> Petition | None:
    """They come once there is something to take, unless they are on the march already."""
    is_worth_it = fort.age >= YEAR and fort.colony.wealth >= fort.raws.tuning.thieves_wealth
    home = next((site for site in hostile_sites(fort) if site.population >= SPARE_PEOPLE), None)
    if not home or not is_worth_it or fort.world.now - fort.colony.last_raid < SEASON:
        return None
    reason = reason_for(fort, home, champion_of(fort, home), "raid")
    return Petition(site=home.id, worth=price(fort, "tribute", 8), note=reason.words, cause=reason.cause)


def _tell(fort: Fort, petition: Petition) -> str:
    if petition.count:
        return fill(
            fort, petition, "The envoy of {site} is back. Since it was paid, the tribute is now {worth}."
        )
    return fill(
        fort, petition, "An envoy from {site} demands {worth} in tribute, or the {folk} will come {note}."
    )


TRIBUTE = PetitionKind(
    "tribute", "Tribute to {site}", TributeDemanded, _tell, "refuse", _find, has_visitor=True
)


def _truce(days: int, text: str = "") -> Deed:
    def keep_peace(fort: Fort, petition: Petition) -> None:
        if (group := site_of(fort, petition).owner) is not None:
            fort.colony.truces[group] = fort.world.now + days * DAY

    return Deed(text, keep_peace, is_gain=True)


def _muster(fort: Fort, petition: Petition) -> None:
    """Their raid takes the place of the season's own."""
    fort.colony.last_raid = fort.world.now


def _raiders(fort: Fort, petition: Petition) -> int:
    """A tribe that has been paid before has grown on it."""
    return max(raiders_drawn(fort), FEWEST_RAIDERS) + petition.count


@TRIBUTE.choice("pay", "Pay them", "The fortress has bought peace from {site}, for {worth}.")
def pay(fort: Fort, petition: Petition) -> Terms:
    yield Treasure(petition.worth)
    yield Mood(with_trait(fort, traits.BRAVE, traits.GREEDY), -12, "that tribute was paid to {site}")
    yield _truce(PEACE_DAYS + 30, f"No thieves or raiders from {{group}} for {PEACE_DAYS} days")
    yield Later(tribute_doubles, PEACE_DAYS, "Those who are paid once come back for more")


@TRIBUTE.choice("refuse", "Refuse", "The envoy of {site} has been sent home with nothing.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    yield Mood(with_trait(fort, traits.COWARD), -10, "that {site} was provoked")
    yield Deed("", _muster)
    yield Later(
        tribute_is_fetched, 35, f"About {_raiders(fort, petition)} {{folk}} will march in {{days}} days"
    )


@TRIBUTE.choice(
    "defy", "Shave the envoy and dare them", "The envoy of {site} has been sent home shaved bald."
)
def defy(fort: Fort, petition: Petition) -> Terms:
    yield Attack(
        petition.site, _raiders(fort, petition) + MORE_WHEN_INSULTED, "to avenge their envoy", is_led=True
    )
    yield Mood(with_trait(fort, traits.BRAVE, traits.BRAWLER, traits.VENGEFUL), 15, "that {site} was defied")
    yield Later(tribe_is_cowed, 70, f"If the fortress stands, they will leave it alone for {COWED_DAYS} days")


@sequel(promise="The peace bought from {site} ends")
def tribute_doubles(fort: Fort, petition: Petition) -> None:
    if site_of(fort, petition).owner is not None:
        raise_petition(fort, TRIBUTE, replace(petition, worth=2 * petition.worth, count=petition.count + 1))


@sequel(promise="The {folk} of {site} will march")
def tribute_is_fetched(fort: Fort, petition: Petition) -> None:
    Attack(petition.site, _raiders(fort, petition), "to take the tribute that was refused").apply(
        fort, petition
    )


@sequel()
def tribe_is_cowed(fort: Fort, petition: Petition) -> Outcome:
    text = "The {folk} of {site} have lost heart, and swear to leave the fortress alone."
    return Outcome(
        WordCame, text, [_truce(COWED_DAYS), Mood(everyone(fort), 8, "that {site} was faced down")]
    )
