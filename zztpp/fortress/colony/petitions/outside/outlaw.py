"""An outlaw of great skill asks for shelter, and stays true only if the fortress becomes a home."""

from __future__ import annotations

from zztpp.fortress.colony.dwarves.population import Origin, new_dwarf
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.petitions.absences import (
    Leave,
)
from zztpp.fortress.colony.petitions.events import (
    Absconded,
    GratitudeShown,
    MatterSettled,
    Petitioned,
    RevengePlotted,
)
from zztpp.fortress.colony.petitions.goods import (
    Treasure,
    in_words,
    price,
    riches,
)
from zztpp.fortress.colony.petitions.parties import (
    adults,
    dear_to,
    founding,
    friendly_sites,
    petitioner,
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
    Skill,
    Toll,
    names,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.threats.enemies import hostile_sites
from zztpp.fortress.site.creatures.lifecycle import remove

CRIMES = {
    "robbing a tomb": traits.GREEDY,
    "a killing in a brawl": traits.BRAWLER,
    "plotting against the ruler": traits.AMBITIOUS,
}
"""Each with the trait that led to it."""
MASTERY, MOST_TRAITS = 10, 3


class OutlawCame(Petitioned):
    topic = "world"


def _find(fort: Fort) -> Petition | None:
    towns = friendly_sites(fort, fort.raws.founders)
    if not towns or not fort.raws.trades or len(fort.dwarves) >= fort.raws.tuning.most_settlers:
        return None
    town, crime = fort.dice.pick(towns), fort.dice.pick(list(CRIMES))
    bounty = price(fort, "outlaw", 3) + 100
    return Petition(site=town.id, note=crime, trade=_trade(fort), worth=bounty, cause=founding(fort))


def _trade(fort: Fort) -> str:
    """The outlaw has what the fortress most lacks."""
    grown = adults(fort)
    return min(fort.raws.trades, key=lambda trade: max((dwarf.skill(trade) for dwarf in grown), default=0))


def _tell(fort: Fort, petition: Petition) -> str:
    text = (
        "A hooded master of {trade}, outlawed from {site} for {note}, "
        "asks for shelter. The bounty is {worth}."
    )
    return fill(fort, petition, text)


OUTLAW = PetitionKind("outlaw", "An outlaw at the gate", OutlawCame, _tell, "refuse", _find, has_visitor=True)


def _take_in(fort: Fort, petition: Petition) -> None:
    town, visitor = site_of(fort, petition), fort.creatures.get(petition.visitor)
    cell = visitor.cell if visitor else fort.home
    if visitor:
        remove(fort, visitor)
    town.population = max(town.population - 1, 0)
    outlaw = new_dwarf(fort, cell, [petition.trade], Origin(town, cause=petition.latest))
    outlaw.learn(petition.trade, MASTERY)
    petition.people, person = [outlaw.id], fort.people[outlaw.id]
    person.arrival, flaw, known = petition.latest, CRIMES.get(petition.note, ""), fort.raws.traits
    if flaw in known and flaw not in person.traits:
        others = (trait for trait in person.traits if trait not in known[flaw].opposites)
        person.traits = [flaw, *(trait for trait in others if flaw not in known[trait].opposites)][
            :MOST_TRAITS
        ]


@OUTLAW.choice("shelter", "Give shelter", "The outlaw from {site} has been given a home here.")
def shelter(fort: Fort, petition: Petition) -> Terms:
    yield Deed(f"A newcomer with skill {MASTERY} at {{trade}}", _take_in, is_gain=True)
    yield Goodwill(-12)
    yield Later(
        outlaw_shows_true_colours, 120, "An outlaw who makes no friend here may rob the fortress and run"
    )


@OUTLAW.choice("seize", "Claim the bounty", "The outlaw has been seized, and sent to {site} in chains.")
def seize(fort: Fort, petition: Petition) -> Terms:
    yield riches(fort, petition.worth)
    yield Goodwill(5)
    yield Mood(
        with_trait(fort, traits.KIND, traits.BRAVE), -12, "that a guest was sold for a bounty", is_shame=True
    )
    yield Later(outlaw_is_avenged, 80, "Outlaws have friends")


@OUTLAW.choice("refuse", "Have nothing to do with it", "The outlaw from {site} has gone back into the wilds.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    yield Later(outlaw_turns_guide, 70, "The outlaw has seen the gate, and must find someone else to serve")


@sequel()
def outlaw_shows_true_colours(fort: Fort, petition: Petition) -> Outcome:
    outlaw = petitioner(fort, petition)
    if friends := dear_to(fort, petition):
        text = (
            "{who}, once an outlaw, has found a home here, and has taught {friends} the secrets of {trade}."
        )
        return Outcome(
            GratitudeShown, text, [Skill(friends, petition.trade, 4)], {"friends": names(fort, friends)}
        )
    loot = Treasure(3 * petition.worth, "lost")
    text = "{who}, the outlaw who was given shelter and made no friend, has fled in the night with {loot}."
    return Outcome(
        Absconded, text, [loot, Leave([outlaw])], {"loot": in_words(fort, loot.items(fort)) or "nothing"}
    )


@sequel()
def outlaw_is_avenged(fort: Fort, petition: Petition) -> Outcome:
    text = (
        "The outlaw who was sold to {site} has been hanged, "
        "and two old comrades have sworn to make the fortress pay."
    )
    thieves = Attack(petition.site, 2, "to avenge a hanged outlaw", "steal")
    return Outcome(RevengePlotted, text, [Toll(petition.site, 1), thieves])


@sequel()
def outlaw_turns_guide(fort: Fort, petition: Petition) -> Outcome:
    if not (enemies := hostile_sites(fort)):
        return Outcome(
            MatterSettled, "The outlaw from {site} has died in the wilds.", [Toll(petition.site, 1)]
        )
    petition.enemy = enemies[0].id
    text = "The outlaw who was turned away now serves the {foes} of {enemy}, and has told them the way here."
    return Outcome(
        RevengePlotted, text, [Attack(petition.enemy, 1, "by the path that an outlaw showed", "steal")]
    )
