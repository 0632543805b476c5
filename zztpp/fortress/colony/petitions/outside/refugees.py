"""Refugees ask to be let in, with those who drove them out close behind."""

from __future__ import annotations

from zztpp.fortress.calendar import SEASON
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.petitions.events import (
    GiftArrived,
    GratitudeShown,
    Petitioned,
    WordCame,
)
from zztpp.fortress.colony.petitions.goods import (
    Receive,
    drink,
    food,
)
from zztpp.fortress.colony.petitions.parties import (
    SPARE_PEOPLE,
    dwarves_in,
    everyone,
    founding,
    friendly_sites,
    site_of,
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
    Toll,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.society.households import bring_household
from zztpp.fortress.colony.threats.enemies import hostile_sites, raiders_drawn
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.log import from_history

FOOD_A_HEAD, FEWEST_PURSUERS = 5, 2


class RefugeesCame(Petitioned):
    topic = "world"


def _find(fort: Fort) -> Petition | None:
    """They come from whichever of the founders' towns lies nearest to a hostile one."""
    land, history = fort.world.land, fort.world.history
    towns = friendly_sites(fort, fort.raws.founders)
    enemies = [site for site in hostile_sites(fort) if site.population >= SPARE_PEOPLE]
    count = fort.dice.between(2, 4)
    if (
        not towns
        or not enemies
        or fort.age < SEASON
        or len(fort.dwarves) + count > fort.raws.tuning.most_settlers
    ):
        return None
    pairs = ((town, enemy) for town in towns for enemy in enemies)
    town, enemy = min(pairs, key=lambda pair: land.distance(pair[0].square, pair[1].square))
    war = history.groups[town.owner or 0].wars.get(enemy.owner or 0)
    cause = founding(fort) if war is None else from_history(war)
    return Petition(site=town.id, enemy=enemy.id, count=count, cause=cause)


def _tell(fort: Fort, petition: Petition) -> str:
    text = (
        "{count} {dwarves} beg to be let in. The {foes} of {enemy} burned their farms near {site}, "
        "and are on their trail."
    )
    return fill(fort, petition, text)


REFUGEES = PetitionKind(
    "refugees", "Refugees from {site}", RefugeesCame, _tell, "refuse", _find, has_visitor=True
)


def _let_in(fort: Fort, petition: Petition) -> None:
    if visitor := fort.creatures.get(petition.visitor):
        remove(fort, visitor)
    household = bring_household(fort, site_of(fort, petition), petition.latest, petition.count)
    petition.people = [dwarf.id for dwarf in household]


@REFUGEES.choice("admit", "Open the gate", "The refugees from {site} have been taken in.")
def admit(fort: Fort, petition: Petition) -> Terms:
    yield Deed("{count} more {dwarves}, and any children of theirs", _let_in, is_gain=True)
    yield Goodwill(8)
    yield Attack(
        petition.enemy, max(raiders_drawn(fort), FEWEST_PURSUERS), "for the refugees whom the fortress hid"
    )
    yield Later(refugees_give_thanks, 110, "Those who live will not forget it")


@REFUGEES.choice("feed", "Feed them and send them on", "The refugees from {site} have been fed and sent on.")
def feed(fort: Fort, petition: Petition) -> Terms:
    yield food(FOOD_A_HEAD * petition.count)
    yield drink(FOOD_A_HEAD * petition.count)
    yield Later(refugees_run_on, 50, "The {foes} will pass the fortress by. The refugees may outrun them")


@REFUGEES.choice("refuse", "Keep the gate shut", "The refugees from {site} have been turned away.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    yield Mood(
        with_trait(fort, traits.KIND, traits.PIOUS), -12, "that refugees were turned away", is_shame=True
    )
    yield Later(refugees_are_caught, 30, "They will not get far, and {site} will hear of it")


@sequel(is_certain=True)
def refugees_give_thanks(fort: Fort, petition: Petition) -> Outcome | None:
    if not (living := dwarves_in(fort, petition)):
        return None
    gift = Receive(2, "emerald", "gem")
    text = (
        "{giver} has given the fortress {gift}, all that was saved from the farms of {site}, "
        "for taking them in."
    )
    terms = [gift, Mood(living, 20, "to have found a home")]
    return Outcome(GratitudeShown, text, terms, {"giver": fort.name_of(living[0]), "gift": gift.words(fort)})


@sequel()
def refugees_run_on(fort: Fort, petition: Petition) -> Outcome | None:
    if fort.dice.chance(1 / 3):
        return refugees_are_caught.unfold(fort, petition)
    gift = Receive(petition.count, "iron", "bar")
    text = "The refugees who were fed at the gate got safely to their kin, who send {gift} in thanks."
    return Outcome(GiftArrived, text, [gift, Goodwill(4)], {"gift": gift.words(fort)})


@sequel()
def refugees_are_caught(fort: Fort, petition: Petition) -> Outcome:
    text = (
        "The {count} refugees who were not let in have been found dead on the road. "
        "{site} blames the fortress."
    )
    shame = Mood(everyone(fort), -6, "that the refugees died on the road", is_shame=True)
    return Outcome(WordCame, text, [Toll(petition.site, petition.count), Goodwill(-8), shame])
