"""A ruler has heard of an artifact, and wants it."""

from __future__ import annotations

from typing import Any

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.minds.artifacts import legend_of_making
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.petitions.absences import (
    Leave,
    can_spare,
)
from zztpp.fortress.colony.petitions.events import (
    Absconded,
    GiftArrived,
    Petitioned,
    RevengePlotted,
    WordCame,
)
from zztpp.fortress.colony.petitions.goods import (
    Receive,
    give_up,
    riches,
)
from zztpp.fortress.colony.petitions.parties import (
    dear_to,
    dwarves_in,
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
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.threats.reasons import famous_treasure, making_of
from zztpp.fortress.history import event_kinds
from zztpp.fortress.prose import listed

MARKUP = 120


class BuyerCame(Petitioned):
    topic = "trade"


def _find(fort: Fort) -> Petition | None:
    town = max(friendly_sites(fort), key=lambda site: site.wealth, default=None)
    if not town or not (artifact := famous_treasure(fort)) or not artifact.name:
        return None
    makers = [dwarf.id for dwarf in fort.dwarves.values() if dwarf.name and dwarf.name == artifact.maker]
    return Petition(
        people=makers[:1],
        site=town.id,
        item=artifact.id,
        note=fort.world.say(artifact.name),
        worth=artifact.value(fort.raws) * MARKUP * fort.raws.petitions["buyer"].price // 100**2,
        cause=making_of(fort, artifact) or founding(fort),
    )


def _tell(fort: Fort, petition: Petition) -> str:
    text = "The fame of the {kind} {note} has reached {site}, whose envoy offers {worth} for it."
    return fill(
        fort,
        petition,
        text + " {who}, who made it, begs to keep it." * len(petition.people),
        kind=fort.items[petition.item].kind,
    )


def _is_still_ours(fort: Fort, petition: Petition) -> bool:
    return petition.item in fort.items and fort.items[petition.item].owned


BUYER = PetitionKind(
    "buyer", "An offer for {note}", BuyerCame, _tell, "keep", _find, _is_still_ours, has_visitor=True
)


def _hand_over(fort: Fort, petition: Petition) -> None:
    artifact = fort.items[petition.item]
    give_up(fort, [artifact], "sold")
    minds, town = fort.colony.minds, site_of(fort, petition)
    minds.artifacts = [record for record in minds.artifacts if record.item != artifact.id]
    if artifact.treasure is not None and fort.site:
        fort.world.history.treasures[artifact.treasure].site = town.id
        facts: dict[str, Any] = {
            "treasure": artifact.treasure,
            "note": fort.world.say(town.name),
            "group": town.owner,
        }
        fort.scribe.record(
            event_kinds.SELL, fort.site, cause=legend_of_making(fort, artifact.treasure), **facts
        )


def _parting(fort: Fort, petition: Petition) -> Deed:
    return Deed(
        "{note}, for ever",
        _hand_over,
        lacking="" if fort.items[petition.item].cell else "someone is carrying it",
    )


@BUYER.choice("sell", "Sell it", "{note} has been sold to {site}.")
def sell(fort: Fort, petition: Petition) -> Terms:
    yield _parting(fort, petition)
    yield riches(fort, petition.worth)
    yield Mood(dwarves_in(fort, petition), -35, "that {note} was sold")
    yield Later(artifact_is_missed, 70, "Its maker may follow it, if nobody here is dear enough to stay for")


@BUYER.choice("give", "Make a gift of it", "{note} has gone to {site} as the fortress's gift.")
def give(fort: Fort, petition: Petition) -> Terms:
    yield _parting(fort, petition)
    yield Goodwill(40)
    yield Mood(with_trait(fort, traits.GREEDY), -20, "that {note} was given away")
    yield Later(gift_is_returned, 100, "A ruler cannot be outdone in giving")


@BUYER.choice("keep", "Keep it", "{site} has been told that {note} is not for sale.")
def keep(fort: Fort, petition: Petition) -> Terms:
    yield Mood(dwarves_in(fort, petition), 15, "that {note} was kept")
    yield Later(buyer_hires_thieves, 60, "What cannot be bought can be stolen")


@sequel(is_certain=True)
def artifact_is_missed(fort: Fort, petition: Petition) -> Outcome:
    makers = dwarves_in(fort, petition)
    if makers and not dear_to(fort, petition) and can_spare(fort, 1):
        return Outcome(
            Absconded, "{who} has left for {site}, to live within sight of {note}.", [Leave(makers)]
        )
    text = "{note} is on show in {site}, and its crowds speak well of the fortress."
    return Outcome(WordCame, text, [Goodwill(8)])


@sequel(is_certain=True)
def gift_is_returned(fort: Fort, petition: Petition) -> Outcome:
    arms = [Receive(4, "iron", kind, quality=4) for kind in ("sword", "mail", "helm")]
    text = "In return for {note}, {site} has sent the best of its armoury: {gift}."
    return Outcome(GiftArrived, text, arms, {"gift": listed([gift.words(fort) for gift in arms])})


@sequel()
def buyer_hires_thieves(fort: Fort, petition: Petition) -> Outcome | None:
    if not _is_still_ours(fort, petition):
        return None
    text = "Having failed to buy {note}, someone in {site} has hired two thieves."
    return Outcome(
        RevengePlotted, text, [Attack(petition.site, 2, "for {note}, which was not for sale", "steal")]
    )
