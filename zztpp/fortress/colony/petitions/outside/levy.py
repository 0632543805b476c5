"""The home realm calls for soldiers for a war that it is really fighting."""

from __future__ import annotations

from zztpp.fortress.calendar import SEASON
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.government.office import is_mayor
from zztpp.fortress.colony.neighbours import home_realm
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.people.traits import has_trait
from zztpp.fortress.colony.petitions.absences import (
    WELCOME,
    Errand,
    abroad,
    come_home,
    die_at_home,
    lose_part,
    part_to_lose,
)
from zztpp.fortress.colony.petitions.events import (
    CameHome,
    Petitioned,
    WordCame,
)
from zztpp.fortress.colony.petitions.goods import (
    Treasure,
    price,
    riches,
)
from zztpp.fortress.colony.petitions.parties import (
    adults,
    friendly_sites,
    with_trait,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Term, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Attack,
    Deed,
    Goodwill,
    Later,
    Mood,
    Regard,
    Skill,
    Toll,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.rooms.jail import is_imprisoned
from zztpp.fortress.prose import a, counted
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import from_history

from .ransom import can_be_held, held_to_ransom

DWARVES_A_SOLDIER, MOST_SOLDIERS, SERVICE_DAYS = 9, 4, 84
DEATH, CAPTURE, MAIMING = 15, 30, 65
"""The unluckiest soldier rolls up to 100 and adds for skill. Each fate is for a roll under its number."""
LUCK_A_LEVEL = 2


class LevyCalled(Petitioned):
    topic = "world"


def _find(fort: Fort) -> Petition | None:
    realm, history = home_realm(fort), fort.world.history
    seat = next((site for site in friendly_sites(fort) if realm and site.owner == realm.id), None)
    if not realm or not seat or fort.age < SEASON:
        return None
    for enemy, war in realm.wars.items():
        if strongholds := [
            site for site in history.sites_of(history.groups[enemy]) if not site.facts.is_played
        ]:
            count = min(max(len(adults(fort)) // DWARVES_A_SOLDIER, 1), MOST_SOLDIERS)
            worth = price(fort, "levy", 7)
            return Petition(
                site=seat.id, enemy=strongholds[0].id, count=count, worth=worth, cause=from_history(war)
            )
    return None


def _tell(fort: Fort, petition: Petition) -> str:
    text = (
        "{Group} is marching on the {foes} of {enemy}. "
        "Its herald calls on the fortress for {soldiers}, or {worth}."
    )
    return fill(fort, petition, text, soldiers=counted(petition.count, "soldier"))


LEVY = PetitionKind("levy", "Soldiers for {group}", LevyCalled, _tell, "refuse", _find, has_visitor=True)


def _soldiers(fort: Fort, petition: Petition) -> list[Creature]:
    """The best fighters go, and of equals the brave. The mayor and prisoners stay."""
    free = [dwarf for dwarf in adults(fort) if not is_mayor(fort, dwarf) and not is_imprisoned(fort, dwarf)]
    free.sort(
        key=lambda dwarf: (-dwarf.skill("fighting"), not has_trait(fort, dwarf, traits.BRAVE), -dwarf.id)
    )
    return free[: petition.count]


@LEVY.choice("send", "Send them", "The fortress's levy has marched off to the war with {enemy}.")
def send(fort: Fort, petition: Petition) -> Terms:
    soldiers = _soldiers(fort, petition)
    yield Errand(soldiers, SERVICE_DAYS) if soldiers else Deed("", lambda *_: None, lacking="nobody can go")
    yield Goodwill(20)
    yield Later(
        levy_returns,
        SERVICE_DAYS,
        "They come back as veterans with plunder, but one may be maimed, taken or killed",
    )


@LEVY.choice("pay", "Pay for mercenaries", "The fortress has sent {group} treasure in place of soldiers.")
def pay(fort: Fort, petition: Petition) -> Terms:
    yield Treasure(petition.worth)
    yield Mood(with_trait(fort, traits.BRAVE), -10, "that others were paid to fight", is_shame=True)
    yield Later(mercenaries_fight, SERVICE_DAYS, "{enemy} will learn whose treasure it was")


@LEVY.choice("refuse", "Refuse", "The herald of {group} has been sent away with nothing.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    yield Goodwill(-12)
    yield Later(realm_fights_alone, SERVICE_DAYS, "Without help, the war will go badly for {site}")


@sequel(promise="The levy is due back from the war with {enemy}", is_certain=True)
def levy_returns(fort: Fort, petition: Petition) -> Outcome:
    soldiers = abroad(fort, petition)
    unlucky, plunder = soldiers[-1], riches(fort, petition.worth // 2)
    fate = fort.dice.between(1, 100) + LUCK_A_LEVEL * unlucky.skill("fighting")
    terms: list[Term] = [Toll(petition.enemy, 2 * len(soldiers)), Skill(soldiers, "fighting", 3), plunder]
    text = "The levy is back from the war with {enemy}, with {plunder}. "
    slots = {"plunder": plunder.words(fort), "one": fort.name_of(unlucky)}
    if fate < DEATH:
        text += "{one} was carried home on a shield."
        terms += [WELCOME, die_at_home(unlucky, "wounds taken before {enemy}")]
    elif fate < CAPTURE and can_be_held(fort, petition):
        text = "The levy has won {plunder} in the war with {enemy}, but {one} was taken alive."
        terms += [Deed("", lambda fort, _: come_home(fort, soldiers[:-1])), held_to_ransom(unlucky)]
    elif fate < MAIMING and (part := part_to_lose(fort, unlucky)):
        text += f"{{one}} has lost {a(part.name.split()[-1])}."
        terms += [lose_part(part), WELCOME]
    else:
        text += "{all} came through without a scratch."
        terms += [WELCOME]
    terms += [Regard(soldiers, comrade, 40, "the war with {enemy}") for comrade in soldiers]
    return Outcome(CameHome, text, terms, slots)


@sequel()
def mercenaries_fight(fort: Fort, petition: Petition) -> Outcome:
    text = (
        "The mercenaries whom the fortress paid have beaten the {foes} of {enemy}, "
        "who want the treasure behind them."
    )
    thief = Attack(petition.enemy, 1, "for the treasure that paid their enemies", "steal")
    return Outcome(WordCame, text, [Toll(petition.enemy, 2 * petition.count), Goodwill(8), thief])


@sequel()
def realm_fights_alone(fort: Fort, petition: Petition) -> Outcome:
    dead = 2 + 2 * petition.count
    text = "{Group} was beaten before {enemy} for want of soldiers, and {dead} of {site} lie dead."
    shame = Mood(
        with_trait(fort, traits.BRAVE, traits.PIOUS), -15, "that the realm fought alone", is_shame=True
    )
    return Outcome(WordCame, text, [Toll(petition.site, dead), shame], {"dead": dead})
