"""A town's champion challenges the fortress's best crafter, for a stake."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.petitions.events import (
    CaseEvent,
    MatterSettled,
    Petitioned,
    WordCame,
)
from zztpp.fortress.colony.petitions.goods import (
    Receive,
    drink,
)
from zztpp.fortress.colony.petitions.parties import (
    adults,
    arrival_of,
    best_trade,
    dear_to,
    dwarves_in,
    friendly_sites,
    petitioner,
    someone_from,
    with_trait,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Term, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Goodwill,
    Later,
    Mood,
    Regard,
    Skill,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.site.entities import TOP_SKILL

LEAST_SKILL, STAKE, PRACTICE_DAYS = 4, 20, 30
EVEN_ODDS, ODDS_A_LEVEL, WORST_ODDS, BEST_ODDS = 50, 12, 10, 90
DISCOVERY_CHANCE = 0.5


class ChallengeMade(Petitioned):
    topic = "work"


class ContestJudged(CaseEvent):
    topic = "work"


def _find(fort: Fort) -> Petition | None:
    crafters = [(dwarf, trade) for dwarf in adults(fort) if (trade := best_trade(fort, dwarf))]
    skilled = [(dwarf, trade) for dwarf, trade in crafters if dwarf.skill(trade) >= LEAST_SKILL]
    if not skilled or not (towns := friendly_sites(fort)):
        return None
    dwarf, trade = max(skilled, key=lambda crafter: crafter[0].skill(crafter[1]))
    town, level = fort.dice.pick(towns), min(dwarf.skill(trade) + fort.dice.between(-1, 3), TOP_SKILL)
    return Petition(
        people=[dwarf.id],
        site=town.id,
        figure=someone_from(fort, town).id,
        trade=trade,
        count=level,
        cause=arrival_of(fort, dwarf),
    )


def _tell(fort: Fort, petition: Petition) -> str:
    text = (
        "The {race} {figure} of {site} says that {who} knows nothing of {trade}, "
        "and stakes gems on a contest."
    )
    return fill(fort, petition, text)


CONTEST = PetitionKind(
    "contest",
    "A challenge to {who}",
    ChallengeMade,
    _tell,
    "decline",
    _find,
    has_visitor=True,
    fewest_people=1,
)
PRIZE = Receive(3, "sapphire", "gem")


def _odds(fort: Fort, petition: Petition) -> int:
    lead = petitioner(fort, petition).skill(petition.trade) - petition.count
    return max(min(EVEN_ODDS + ODDS_A_LEVEL * lead, BEST_ODDS), WORST_ODDS)


@CONTEST.choice("accept", "Accept", "{who} has taken up {figure}'s challenge, and the ale is staked.")
def accept(fort: Fort, petition: Petition) -> Terms:
    yield drink(STAKE)
    hint = (
        f"{{who}} wins {PRIZE.words(fort)} in {{days}} days, {_odds(fort, petition)} times in 100; "
        "more with practice"
    )
    yield Later(contest_is_judged, PRACTICE_DAYS, hint)


@CONTEST.choice(
    "cheat",
    "Accept, and get the judge drunk",
    "{who} has taken up the challenge, and a cask has gone to the judge.",
)
def cheat(fort: Fort, petition: Petition) -> Terms:
    yield drink(2 * STAKE)
    yield Mood(
        with_trait(fort, traits.PERFECTIONIST, traits.PIOUS), -10, "that the judge was bought", is_shame=True
    )
    yield Later(contest_is_rigged, PRACTICE_DAYS, "A sure win, but half of all judges talk")


@CONTEST.choice("decline", "Decline", "{figure}'s challenge has been declined, to {who}'s shame.")
def decline(fort: Fort, petition: Petition) -> Terms:
    yield Mood([petitioner(fort, petition)], -12, "at being kept from the contest with {figure}")
    yield Later(challenger_crows, 60, "{figure} will make a song of it")


def _victory(fort: Fort, petition: Petition, *more: Term) -> Outcome:
    winner = petitioner(fort, petition)
    terms = [
        PRIZE,
        Skill([winner], petition.trade, 1),
        Mood([winner], 30, "to have beaten {figure}"),
        Regard(dear_to(fort, petition), winner, 10, "the contest with {figure}"),
    ]
    text = "{who} has beaten {figure} of {site} at {trade}, and won {prize}."
    return Outcome(ContestJudged, text, [*terms, *more], {"prize": PRIZE.words(fort)})


@sequel(promise="{who} meets {figure} at {trade}")
def contest_is_judged(fort: Fort, petition: Petition) -> Outcome:
    if fort.dice.chance(_odds(fort, petition) / 100):
        return _victory(fort, petition)
    loser = petitioner(fort, petition)
    text = "{who} has lost to {figure} at {trade}, and the ale with it, but has learned from watching."
    terms = [
        Skill([loser], petition.trade, 1),
        Mood([loser], -20, "at losing to {figure}"),
        Regard(with_trait(fort, traits.DRUNKARD), loser, -20, "the ale that was wagered and lost"),
    ]
    return Outcome(ContestJudged, text, terms)


@sequel(promise="{who} meets {figure} at {trade}")
def contest_is_rigged(fort: Fort, petition: Petition) -> Outcome:
    return _victory(fort, petition, *[Later(judge_talks, 90)] * fort.dice.chance(DISCOVERY_CHANCE))


@sequel()
def judge_talks(fort: Fort, petition: Petition) -> Outcome:
    text = "The judge has told all {site} how {who}'s victory over {figure} was bought."
    shame = Mood(dwarves_in(fort, petition), -30, "to be known for a cheat", is_shame=True)
    return Outcome(WordCame, text, [Goodwill(-15), shame])


@sequel()
def challenger_crows(fort: Fort, petition: Petition) -> Outcome:
    text = "They are singing in {site} of how {who} hid from {figure}."
    stung = dict.fromkeys([petitioner(fort, petition), *with_trait(fort, traits.VAIN)])
    return Outcome(MatterSettled, text, [Mood(list(stung), -8, "at {figure}'s song"), Goodwill(-2)])
