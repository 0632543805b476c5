"""The dwarves ask for a great feast, for the harvest or for a wedding. It is paid for out of the stores."""

from __future__ import annotations

from zztpp.fortress.calendar import season_of
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.leisure.feasts import celebrate, why_no_feast
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.people.traits import has_trait
from zztpp.fortress.colony.petitions.docket import may_raise, raise_petition
from zztpp.fortress.colony.petitions.events import (
    GratitudeShown,
    MatterSettled,
    Petitioned,
    ResentmentGrew,
    WordCame,
)
from zztpp.fortress.colony.petitions.goods import (
    drink,
    food,
    in_words,
    to_hand,
)
from zztpp.fortress.colony.petitions.parties import (
    adults,
    dear_to,
    dwarves_in,
    everyone,
    founding,
    friendly_sites,
    petitioner,
    with_trait,
)
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import Outcome, PetitionKind, Terms, sequel
from zztpp.fortress.colony.petitions.terms import (
    Deed,
    Goodwill,
    Later,
    Mood,
    Regard,
)
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.colony.society.family.weddings import Married
from zztpp.fortress.colony.society.households import bring_household
from zztpp.fortress.colony.society.relations import FOES, reconcile, those
from zztpp.fortress.colony.society.time_together import spend_time_in_company
from zztpp.fortress.site.events import reacts

HARVEST_SEASON, GREAT_HELPINGS = "autumn", 3
WORD_SPREADS_DAYS = 80


class HarvestFeastAsked(Petitioned):
    pass


class WeddingFeastAsked(Petitioned):
    pass


def _find_harvest(fort: Fort) -> Petition | None:
    """Whoever most loves a feast speaks for the rest, once the stores could bear a small one."""
    heads = len(fort.dwarves)
    is_plenty = not any(fare(heads).lack(fort, Petition()) for fare in (food, drink))
    speakers = with_trait(fort, traits.GLUTTON, traits.DRUNKARD, traits.GREGARIOUS, traits.MUSICAL) or adults(
        fort
    )
    if season_of(fort.world.now) != HARVEST_SEASON or not is_plenty or not speakers:
        return None
    return Petition(people=[fort.dice.pick(speakers).id], note="the harvest festival", cause=founding(fort))


def _tell_harvest(fort: Fort, petition: Petition) -> str:
    return fill(
        fort, petition, "The harvest is in, and {who} calls for a festival to remember. But winter is coming."
    )


def _tell_wedding(fort: Fort, petition: Petition) -> str:
    return fill(fort, petition, "{who} and {other} hope that the fortress will give them a wedding feast.")


HARVEST = PetitionKind(
    "harvest",
    "A harvest festival",
    HarvestFeastAsked,
    _tell_harvest,
    "refuse",
    _find_harvest,
    fewest_people=1,
)
WEDDING = PetitionKind(
    "wedding", "A feast for {who}", WeddingFeastAsked, _tell_wedding, "refuse", fewest_people=1
)


@reacts(Married, on=Fort)
def ask_for_wedding_feast(fort: Fort, event: Married) -> None:
    if may_raise(fort, WEDDING):
        note = f"{fort.name_of(event.one)}'s wedding feast"
        raise_petition(
            fort, WEDDING, Petition(people=[event.one.id, event.other.id], note=note, cause=event.id)
        )


def _gather_in_hall(fort: Fort, petition: Petition) -> None:
    celebrate(fort, f"for {petition.note}", petition.latest)


def _sit_together(fort: Fort, petition: Petition) -> None:
    spend_time_in_company(fort, everyone(fort), petition.note, petition.latest)


@HARVEST.choice(
    "great",
    "A great feast, with guests",
    "The harvest will be feasted in style, with guests from afar.",
)
@WEDDING.choice(
    "great",
    "A great feast, with guests",
    "{who} and {other} will be feasted in style, with guests from afar.",
)
def hold_great_feast(fort: Fort, petition: Petition) -> Terms:
    helpings = GREAT_HELPINGS * len(fort.dwarves)
    if not why_no_feast(fort):
        yield Deed("Work stops for two days, while they sit in the hall", _gather_in_hall)
    yield food(helpings, "used")
    yield drink(helpings, "used")
    yield Mood(everyone(fort), 25, "of {note}")
    yield Deed("", _sit_together)
    yield Later(feast_draws_settlers, WORD_SPREADS_DAYS, "Such plenty draws new mouths to feed")


@HARVEST.choice(
    "small", "A small one, among ourselves", "The harvest has been marked with a supper and a cask."
)
@WEDDING.choice("small", "A small one, among ourselves", "{who} and {other} have been toasted at a supper.")
def hold_small_feast(fort: Fort, petition: Petition) -> Terms:
    yield food(len(fort.dwarves), "used")
    yield drink(len(fort.dwarves), "used")
    yield Mood(everyone(fort), 8, "of {note}")
    yield Deed("", _sit_together)
    yield Later(words_over_ale, 14, "Things are said over ale that mend a quarrel, or make it worse")


@HARVEST.choice("refuse", "Keep the stores", "There will be no harvest festival this year.")
@WEDDING.choice("refuse", "Keep the stores", "{who} and {other} will have no wedding feast.")
def hold_no_feast(fort: Fort, petition: Petition) -> Terms:
    let_down = dict.fromkeys(
        [*dwarves_in(fort, petition), *with_trait(fort, traits.GLUTTON, traits.DRUNKARD)]
    )
    yield Mood(list(let_down), -12, "that {note} was refused")
    yield Later(secret_feast, 20, "Some may help themselves")


@sequel(is_certain=True)
def feast_draws_settlers(fort: Fort, petition: Petition) -> Outcome:
    towns = friendly_sites(fort, fort.raws.founders)
    if not towns or len(fort.dwarves) >= fort.raws.tuning.most_settlers:
        return Outcome(
            MatterSettled, "They still talk of {note}.", [Mood(everyone(fort), 5, "to recall {note}")]
        )
    petition.site = towns[0].id
    arrival = Deed("", lambda fort, case: bring_household(fort, towns[0], case.latest))
    text = (
        "A guest at {note} has talked of it ever since, "
        "and has now brought a household from {site} to live here."
    )
    return Outcome(WordCame, text, [arrival, Goodwill(5)])


@sequel(is_certain=True)
def words_over_ale(fort: Fort, petition: Petition) -> Outcome:
    pairs = ((dwarf, foe) for dwarf in adults(fort) for foe in those(fort, dwarf, *FOES))
    if not (pair := next(pairs, None)):
        return Outcome(
            MatterSettled,
            "Nobody has any regrets over {note}.",
            [Mood(everyone(fort), 3, "to recall {note}")],
        )
    one, other = pair
    petition.people = [one.id, other.id]
    if any(has_trait(fort, dwarf, trait) for dwarf in pair for trait in (traits.VENGEFUL, traits.BRAWLER)):
        text = "{other} has not forgotten what {who} said in drink at {note}."
        return Outcome(ResentmentGrew, text, [Regard([other], one, -35, "an insult at {note}")])
    peace = Deed("", lambda fort, case: reconcile(fort, one, other, case.latest, case.note))
    return Outcome(GratitudeShown, "What {who} said to {other} at {note} has ended their quarrel.", [peace])


@sequel()
def secret_feast(fort: Fort, petition: Petition) -> Outcome:
    """Nobody is so reckless as to take the last of the drink."""
    host, guests = petitioner(fort, petition), dear_to(fort, petition)
    ale = drink(2 * (1 + len(guests)), "lost")
    if has_trait(fort, host, traits.PIOUS) or drink(ale.count + 2 * len(fort.dwarves)).lack(fort, petition):
        return Outcome(
            MatterSettled, "{who} still grumbles about {note}.", [Mood([host], -4, "about {note}")]
        )
    strict = [
        dwarf for dwarf in with_trait(fort, traits.DILIGENT, traits.PIOUS) if dwarf not in (host, *guests)
    ]
    terms = [ale, Mood([host, *guests], 10, "of a secret feast"), Regard(strict, host, -25, "the stolen ale")]
    text = "Since {note} was refused, {who} has held one in secret, with {ale} from the stores."
    return Outcome(
        ResentmentGrew, text, terms, {"ale": in_words(fort, to_hand(fort, ale.kinds)[: ale.count])}
    )
