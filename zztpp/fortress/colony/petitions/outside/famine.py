"""The poorest town nearby has lost its harvest, and begs for food."""

from __future__ import annotations

from zztpp.fortress.calendar import SEASON
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.petitions.events import (
    GiftArrived,
    Petitioned,
    WordCame,
)
from zztpp.fortress.colony.petitions.goods import (
    Receive,
    food,
    riches,
)
from zztpp.fortress.colony.petitions.parties import (
    founding,
    friendly_sites,
    site_of,
    with_trait,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Attack,
    Goodwill,
    Later,
    Mood,
    Toll,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.prose import listed
from zztpp.fortress.site.log import from_history

FOOD_A_DWARF, LEAST_FOOD, WORTH_OF_FOOD = 2, 20, 15
STARVING_SHARE = 8
"""One in so many dies without help."""
REMEMBERED_YEARS = 25


class FamineStruck(Petitioned):
    topic = "world"


def _find(fort: Fort) -> Petition | None:
    town = min(friendly_sites(fort), key=lambda site: site.wealth // site.population, default=None)
    if not town or fort.age < SEASON:
        return None
    harm = None if town.last_harm is None else fort.world.history.events[town.last_harm]
    petition = Petition(
        site=town.id, count=min(max(FOOD_A_DWARF * len(fort.dwarves), LEAST_FOOD), 3 * LEAST_FOOD)
    )
    petition.note, petition.cause = "the poorest town in these parts", founding(fort)
    if harm and fort.world.year - harm.year <= REMEMBERED_YEARS:
        petition.note, petition.cause = f"poor ever since the attack of {harm.year}", from_history(harm.id)
    return petition


def _tell(fort: Fort, petition: Petition) -> str:
    return fill(
        fort,
        petition,
        "The granaries are empty in {site}, {note}. Its {folk} beg for {count} portions of food.",
    )


FAMINE = PetitionKind("famine", "Famine in {site}", FamineStruck, _tell, "refuse", _find, has_visitor=True)


@FAMINE.choice("give", "Give the food", "A cart of food has gone to {site} as a gift.")
def give(fort: Fort, petition: Petition) -> Terms:
    yield food(petition.count)
    yield Goodwill(15)
    yield Mood(with_trait(fort, traits.GLUTTON, traits.GREEDY), -10, "that food was given away to {site}")
    yield Later(famine_is_repaid, 170, "They may repay it after their next harvest")


@FAMINE.choice(
    "sell", "Sell it at a famine's price", "{site} has emptied its coffers to buy the fortress's food."
)
def sell(fort: Fort, petition: Petition) -> Terms:
    yield food(petition.count)
    yield riches(fort, WORTH_OF_FOOD * petition.count * fort.raws.petitions["famine"].price // 100)
    yield Mood(
        with_trait(fort, traits.KIND, traits.PIOUS), -12, "that the starving were fleeced", is_shame=True
    )
    yield Later(famine_is_remembered, 120, "They will remember the price")


@FAMINE.choice("refuse", "Keep the food", "No food has gone to {site}.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    yield Goodwill(-6)
    yield Later(famine_takes_its_toll, 60, "Many will starve, and the hungry turn to theft")


@sequel()
def famine_is_repaid(fort: Fort, petition: Petition) -> Outcome:
    arms = [Receive(2, "iron", "spear", quality=2), Receive(2, "iron", "helm", quality=2)]
    text = "{site} has come through the famine with no deaths, and sends {gift} to the fortress that fed it."
    return Outcome(GiftArrived, text, arms, {"gift": listed([gift.words(fort) for gift in arms])})


@sequel()
def famine_is_remembered(fort: Fort, petition: Petition) -> Outcome:
    text = "{site} has come through the famine a beggar, and its merchants curse the fortress's prices."
    return Outcome(WordCame, text, [Goodwill(-18)])


@sequel()
def famine_takes_its_toll(fort: Fort, petition: Petition) -> Outcome:
    dead = max(site_of(fort, petition).population // STARVING_SHARE, 2)
    text = (
        "{dead} {folk} have starved in {site}, which was refused food. "
        "One of the living means to rob the fortress."
    )
    thief = Attack(petition.site, 1, "for what was refused in the famine", "steal")
    return Outcome(WordCame, text, [Toll(petition.site, dead), thief], {"dead": dead})
