"""A wounded stranger asks for shelter. Most are honest, and some are spies."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.petitions.events import (
    GiftArrived,
    Petitioned,
    RevengePlotted,
    WordCame,
)
from zztpp.fortress.colony.petitions.goods import (
    drink,
    food,
    price,
    riches,
)
from zztpp.fortress.colony.petitions.parties import (
    everyone,
    figure_in,
    founding,
    friendly_sites,
    site_of,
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

SPY_CHANCE, TELLTALE_CHANCE, FALSE_ALARM_CHANCE = 0.35, 0.8, 0.2
"""A spy usually gives itself away by its questions, but an honest traveller sometimes asks them too."""
KEEP = 8


class StrangerCame(Petitioned):
    topic = "world"


def _find(fort: Fort) -> Petition | None:
    if not (towns := friendly_sites(fort)):
        return None
    town, enemies, dice = fort.dice.pick(towns), hostile_sites(fort), fort.dice
    is_spy = bool(enemies) and dice.chance(SPY_CHANCE)
    pries = dice.chance(TELLTALE_CHANCE if is_spy else FALSE_ALARM_CHANCE)
    return Petition(
        site=town.id,
        figure=someone_from(fort, town).id,
        enemy=enemies[0].id if is_spy else None,
        worth=price(fort, "stranger", 3) + 100,
        note="keeps asking where the stores are" if pries else "asks only for water",
        cause=founding(fort),
    )


def _tell(fort: Fort, petition: Petition) -> str:
    text = (
        "The {race} {figure} of {site} has limped to the gate, "
        "bloodied and clutching a heavy purse. {He} {note}."
    )
    return fill(fort, petition, text)


STRANGER = PetitionKind(
    "stranger", "A wounded stranger", StrangerCame, _tell, "refuse", _find, has_visitor=True
)


@STRANGER.choice("nurse", "Take {him} in", "{figure} has been bandaged, fed and shown round the fortress.")
def nurse(fort: Fort, petition: Petition) -> Terms:
    yield food(KEEP, "used")
    yield drink(KEEP, "used")
    yield Mood(with_trait(fort, traits.KIND, traits.CURIOUS), 10, "that {figure} was taken in")
    yield Later(stranger_repays, 75, "A guest may be grateful, but sees all that there is to steal")


@STRANGER.choice("rob", "Take the purse", "{figure} has been robbed at the gate, and driven off.")
def rob(fort: Fort, petition: Petition) -> Terms:
    yield riches(fort, petition.worth)
    yield Mood(with_trait(fort, traits.KIND, traits.PIOUS), -18, "that {figure} was robbed", is_shame=True)
    yield Later(robbery_is_known, 60, "If {he} is honest, {he} has friends in {site}")


@STRANGER.choice("refuse", "Send {him} away", "{figure} has been sent away from the gate untended.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    yield Mood(with_trait(fort, traits.KIND), -10, "that {figure} was sent away", is_shame=True)
    yield Later(stranger_goes_untended, 25, "If the wound is real, it will kill {him}")


def _unmasked(done: str) -> Outcome:
    text = f"Word comes that {{figure}}, who was {done}, was a spy in the pay of {{enemy}}."
    return Outcome(WordCame, text, [Deed("", _take_heart)])


def _take_heart(fort: Fort, petition: Petition) -> None:
    Mood(everyone(fort), 5, "that a spy was not let in").apply(fort, petition)


@sequel()
def stranger_repays(fort: Fort, petition: Petition) -> Outcome:
    if petition.enemy is not None:
        text = (
            "{figure}, who was nursed here, was a spy, "
            "and has sold a plan of the stores to {enemy}. Expect thieves."
        )
        return Outcome(
            RevengePlotted, text, [Attack(petition.enemy, 2, "with the plan that {figure} sold", "steal")]
        )
    gift = riches(fort, 2 * petition.worth)
    text = "{figure} is home in {site} and whole again, and sends {gift} to those who nursed {him}."
    return Outcome(GiftArrived, text, [gift, Goodwill(8)], {"gift": gift.words(fort)})


@sequel()
def robbery_is_known(fort: Fort, petition: Petition) -> Outcome:
    if petition.enemy is not None:
        return _unmasked("robbed at the gate")
    text = "{figure} has told all {site} who robbed {him}, and has hired a thief to get even."
    return Outcome(
        RevengePlotted,
        text,
        [Goodwill(-15), Attack(petition.site, 1, "to pay back the robbing of {figure}", "steal")],
    )


def _perish(fort: Fort, petition: Petition) -> None:
    if not (figure := figure_in(fort, petition)).away:
        fort.scribe.perish(
            figure, site_of(fort, petition), "of a wound that nobody would tend", fort.first_event()
        )


@sequel()
def stranger_goes_untended(fort: Fort, petition: Petition) -> Outcome:
    if petition.enemy is not None:
        return _unmasked("sent away")
    text = "{figure}, who was sent away, has died of {his} wound. {site} thinks the worse of the fortress."
    return Outcome(WordCame, text, [Deed("", _perish), Goodwill(-5)])
