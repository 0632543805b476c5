"""A dwarf who wishes for revenge asks leave to go and take it."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import in_reach
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.people.hopes import fulfil
from zztpp.fortress.colony.people.traits import has_trait
from zztpp.fortress.colony.people.wish_table import Proof, wishes_for
from zztpp.fortress.colony.people.wishes import REVENGE
from zztpp.fortress.colony.petitions.absences import (
    WELCOME,
    Errand,
    abroad,
    can_spare,
    die_at_home,
    lose_part,
    part_to_lose,
)
from zztpp.fortress.colony.petitions.events import (
    Absconded,
    CameHome,
    MatterSettled,
    Petitioned,
    WordCame,
)
from zztpp.fortress.colony.petitions.goods import (
    Goods,
    price,
    riches,
)
from zztpp.fortress.colony.petitions.outside.ransom import can_be_held, held_to_ransom
from zztpp.fortress.colony.petitions.parties import (
    adults,
    arrival_of,
    dwarves_in,
    figure_in,
    petitioner,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Term, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Deed,
    Later,
    Mood,
    Skill,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.rooms.jail import is_imprisoned
from zztpp.fortress.colony.threats.enemies import champion_of, hostile_sites
from zztpp.fortress.history.records import Figure
from zztpp.fortress.site.creatures.outfits import weapon_kinds
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import history_id
from zztpp.fortress.site.people import Wish

JOURNEY_DAYS, BROODING_DAYS = 45, 60
LEAST_ODDS, BEST_ODDS, USUAL_ODDS, ODDS_A_LEVEL, PROWESS_A_POINT, ODDS_OF_A_WEAPON = 5, 90, 50, 5, 4, 25
DEATH_CHANCE, CAPTURE_CHANCE = 0.35, 0.6
"""Of those who fail, and of those who fail and live."""
FEWEST_TO_SLIP_FROM = 12
"""Even the vengeful do not desert a fortress that is smaller than this."""


class VengeanceAsked(Petitioned):
    pass


def _wrongdoer(fort: Fort, wish: Wish) -> Figure | None:
    """Find whoever did the wrong, if they live in reach; or else the nearest champion of their race."""
    history, sites = fort.world.history, in_reach(fort)[1]
    wrong = history_id(wish.cause)
    if wrong is not None and (actor := history.events[wrong].actor) is not None:
        foe = history.figures[actor]
        if foe.death is None and not foe.away and any(site.id == foe.home for site in sites):
            return foe
    champions = (champion_of(fort, site) for site in hostile_sites(fort))
    return next((foe for foe in champions if foe and foe.race == wish.about), None)


def _find(fort: Fort) -> Petition | None:
    for dwarf in adults(fort) if can_spare(fort, 1) else ():
        wish = fort.people[dwarf.id].wish
        if (
            wish
            and wish.kind == REVENGE
            and not is_imprisoned(fort, dwarf)
            and (foe := _wrongdoer(fort, wish))
        ):
            cause = wish.cause or arrival_of(fort, dwarf)
            return Petition(people=[dwarf.id], enemy=foe.home, figure=foe.id, note=wish.whom, cause=cause)
    return None


def _tell(fort: Fort, petition: Petition) -> str:
    text = "{who} asks leave to go to {enemy} and kill the {kind} {figure}, to avenge {note}."
    return fill(fort, petition, text, kind=figure_in(fort, petition).race)


AVENGE = PetitionKind(
    "avenge",
    "{who} wants revenge",
    VengeanceAsked,
    _tell,
    "refuse",
    _find,
    fewest_people=1,
    subject="revenge",
)


def _odds(fort: Fort, petition: Petition, avenger: Creature, is_armed: bool) -> int:
    edge = ODDS_A_LEVEL * avenger.skill("fighting") - figure_in(fort, petition).prowess // PROWESS_A_POINT
    return max(min(USUAL_ODDS + edge + ODDS_OF_A_WEAPON * is_armed, BEST_ODDS), LEAST_ODDS)


def _set_out(fort: Fort, petition: Petition, is_armed: bool) -> Terms:
    avenger = petitioner(fort, petition)
    odds = _odds(fort, petition, avenger, is_armed)

    def note_odds(fort: Fort, petition: Petition) -> None:
        petition.count = odds

    yield Errand([avenger], JOURNEY_DAYS)
    yield Deed("", note_odds)
    hint = f"Revenge and plunder, {odds} times in 100. If {{he}} fails, {{he}} is maimed, taken or killed"
    yield Later(avenger_returns, JOURNEY_DAYS, hint)


@AVENGE.choice("allow", "Let {him} go", "{who} has set out for {enemy}, with a knife and a grudge.")
def allow(fort: Fort, petition: Petition) -> Terms:
    return _set_out(fort, petition, is_armed=False)


@AVENGE.choice(
    "arm", "Let {him} go, well armed", "{who} has set out for {enemy}, with one of the fortress's weapons."
)
def arm(fort: Fort, petition: Petition) -> Terms:
    yield Goods(1, "weapon", weapon_kinds(fort.raws), "used")
    yield from _set_out(fort, petition, is_armed=True)


@AVENGE.choice("refuse", "Forbid it", "{who} has been forbidden to go after {figure}.")
def refuse(fort: Fort, petition: Petition) -> Terms:
    yield Mood(dwarves_in(fort, petition), -18, "at being kept from revenge")
    yield Later(avenger_broods, BROODING_DAYS, "One who is vengeful or brave may go anyway")


def _take_revenge(fort: Fort, petition: Petition) -> None:
    avenger, foe = petitioner(fort, petition), figure_in(fort, petition)
    if slayer := fort.figure_of(avenger):
        lair = fort.world.history.sites[foe.home]
        fort.scribe.ruin_if_empty(lair, fort.scribe.slay(slayer, foe, lair))
    if wishes_for(fort, avenger, REVENGE):
        fulfil(fort, avenger, Proof(fill(fort, petition, "has avenged {note}"), petition.latest))


@sequel(promise="{who} is due back from {enemy}", is_certain=True)
def avenger_returns(fort: Fort, petition: Petition) -> Outcome:
    (avenger,), foe, dice = abroad(fort, petition), figure_in(fort, petition), fort.dice
    if foe.death is not None or foe.away:
        return Outcome(CameHome, "{who} is back from {enemy}, where {figure} was not to be found.", [WELCOME])
    if dice.chance(petition.count / 100):
        plunder = riches(fort, price(fort, "avenge", 3) + 200)
        terms = [WELCOME, plunder, Skill([avenger], "fighting", 3), Deed("", _take_revenge)]
        text = "{who} has come home from {enemy} with the head of {figure}, and {plunder}."
        return Outcome(CameHome, text, terms, {"plunder": plunder.words(fort)})
    if dice.chance(DEATH_CHANCE):
        text = "{who} met {figure} at {enemy} and lost, and has crawled home to die."
        return Outcome(CameHome, text, [die_at_home(avenger, "a wound from {figure}")])
    if can_be_held(fort, petition) and dice.chance(CAPTURE_CHANCE):
        return Outcome(
            WordCame,
            "{who} has been beaten by {figure}, and is a captive in {enemy}.",
            [held_to_ransom(avenger)],
        )
    beaten: list[Term] = [
        WELCOME,
        Skill([avenger], "fighting", 1),
        Mood([avenger], -25, "that {figure} still lives"),
    ]
    if part := part_to_lose(fort, avenger):
        text = "{who} is back from {enemy} without {his} {part}, and {figure} still lives."
        return Outcome(CameHome, text, [lose_part(part), *beaten], {"part": part.name})
    return Outcome(CameHome, "{who} is back from {enemy}, beaten, and {figure} still lives.", beaten)


@sequel()
def avenger_broods(fort: Fort, petition: Petition) -> Outcome:
    avenger = petitioner(fort, petition)
    is_headstrong = has_trait(fort, avenger, traits.VENGEFUL) or has_trait(fort, avenger, traits.BRAVE)
    if is_headstrong and wishes_for(fort, avenger, REVENGE) and len(adults(fort)) >= FEWEST_TO_SLIP_FROM:
        text = "{who} has slipped out by night to find {figure}, though it was forbidden."
        return Outcome(Absconded, text, list(_set_out(fort, petition, is_armed=False)))
    text = "Kept from {figure}, {who} has been hacking at a straw figure every night instead."
    return Outcome(MatterSettled, text, [Skill([avenger], "fighting", 1)])
