"""The crafters of one trade form a guild, and want a hall."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.petitions.absences import (
    Leave,
    can_spare,
)
from zztpp.fortress.colony.petitions.events import (
    MatterSettled,
    Petitioned,
    PromiseBroken,
    PromiseKept,
    ResentmentGrew,
)
from zztpp.fortress.colony.petitions.goods import (
    Treasure,
    price,
)
from zztpp.fortress.colony.petitions.parties import (
    adults,
    arrival_of,
    dwarves_in,
    petitioner,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Term, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Later,
    Mood,
    Regard,
    Skill,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.rooms.records import GUILD_HALL
from zztpp.fortress.colony.rooms.worth import rooms_of
from zztpp.fortress.site.entities import settler

FEWEST_DWARVES, FEWEST_MEMBERS, MOST_MEMBERS, LEAST_SKILL = 12, 3, 5, 3
BUILDING_DAYS = 84


class GuildFormed(Petitioned):
    topic = "work"


def _has_hall(fort: Fort, petition: Petition | None = None) -> bool:
    return bool(rooms_of(fort, GUILD_HALL))


def _find(fort: Fort) -> Petition | None:
    grown = [dwarf for dwarf in adults(fort) if not settler(dwarf).mind.is_beyond_reach]
    if len(grown) < FEWEST_DWARVES or GUILD_HALL not in fort.raws.rooms or _has_hall(fort):
        return None
    guilds = {
        trade: [
            dwarf for dwarf in grown if trade in settler(dwarf).labours and dwarf.skill(trade) >= LEAST_SKILL
        ]
        for trade in fort.raws.trades
    }
    trade = max(guilds, key=lambda trade: sum(dwarf.skill(trade) for dwarf in guilds[trade]), default="")
    members = sorted(guilds.get(trade, []), key=lambda dwarf: -dwarf.skill(trade))[:MOST_MEMBERS]
    if len(members) < FEWEST_MEMBERS:
        return None
    cause = arrival_of(fort, max(members, key=lambda dwarf: dwarf.id))
    return Petition(
        people=[dwarf.id for dwarf in members], trade=trade, worth=price(fort, "guild", 6), cause=cause
    )


def _tell(fort: Fort, petition: Petition) -> str:
    text = (
        "{who} and {others} others have formed a guild of {trade}, "
        "and want a guild hall with a table and a chair."
    )
    return fill(fort, petition, text, others=len(petition.people) - 1)


GUILD = PetitionKind("guild", "The guild of {trade}", GuildFormed, _tell, "refuse", _find, fewest_people=1)


@GUILD.choice("promise", "Promise a hall", "The guild of {trade} has been promised a hall within a season.")
def promise(fort: Fort, petition: Petition) -> Terms:
    yield Mood(dwarves_in(fort, petition), 8, "of the promise of a guild hall")
    yield Later(
        hall_falls_due,
        BUILDING_DAYS,
        "With a guild hall in {days} days they gain skill. Without one, their master leaves",
    )


@GUILD.choice("pay", "Pay them off", "The guild of {trade} has taken treasure in place of a hall.")
def pay(fort: Fort, petition: Petition) -> Terms:
    yield Treasure(petition.worth, "used")
    yield Mood(dwarves_in(fort, petition), 15, "of the guild's purse")
    yield Later(guild_is_envied, 50, "The other trades will envy them")


@GUILD.choice("refuse", "Refuse", "The guild of {trade} has been told that there will be no hall.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    yield Mood(dwarves_in(fort, petition), -12, "that the guild was refused a hall")
    yield Later(guild_goes_slow, 50, "They will take less care over their work")


@sequel(promise="A guild hall for the guild of {trade}", is_ready=_has_hall, is_certain=True)
def hall_falls_due(fort: Fort, petition: Petition) -> Outcome | None:
    if not (members := dwarves_in(fort, petition)):
        return None
    if _has_hall(fort):
        text = (
            "The guild of {trade} has the hall that it was promised, "
            "and its members are trading secrets there."
        )
        return Outcome(
            PromiseKept, text, [Skill(members, petition.trade, 2), Mood(members, 25, "of the guild hall")]
        )
    text = "The hall that was promised to the guild of {trade} was never built."
    terms: list[Term] = [Mood(members, -25, "that the guild hall was never built")]
    if can_spare(fort, 1):
        text += " Its master, {master}, has left in disgust."
        terms.append(Leave(members[:1]))
    return Outcome(PromiseBroken, text, terms, {"master": fort.name_of(members[0])})


@sequel()
def guild_is_envied(fort: Fort, petition: Petition) -> Outcome:
    others = [dwarf for dwarf in adults(fort) if dwarf.id not in petition.people]
    terms = [
        Mood(others, -6, "that the guild of {trade} was paid off"),
        Regard(others[:3], petitioner(fort, petition), -25, "the guild's purse"),
    ]
    return Outcome(
        ResentmentGrew, "The other trades resent {who}, and the purse that {his} guild was paid.", terms
    )


@sequel(is_certain=True)
def guild_goes_slow(fort: Fort, petition: Petition) -> Outcome | None:
    if not (members := dwarves_in(fort, petition)):
        return None
    if _has_hall(fort):
        text = "The guild of {trade} has a hall after all, and has let its grievance drop."
        return Outcome(MatterSettled, text, [Mood(members, 15, "of the guild hall")])
    text = (
        "Refused a hall, the guild of {trade} has sworn to do no better than it must. "
        "Its work is slower and worse."
    )
    return Outcome(ResentmentGrew, text, [Skill(members, petition.trade, -2)])
