"""What caves and camps put on the road: robbers, their prisoners, and those who have got away."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.road import odds
from zztpp.fortress.adventure.road.records import Meeting
from zztpp.fortress.adventure.road.skirmish import CAUGHT, UNAWARES
from zztpp.fortress.adventure.road.table import Option, Outcome, Parley, Surroundings, encounter
from zztpp.fortress.adventure.road.terms import Term
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.prose import a, capital
from zztpp.fortress.site.entities import Item
from zztpp.fortress.wayside import Traces

MOST_ROBBERS, PURSE_SHARE = 4, 4


def _find_bandits(near: Surroundings) -> Meeting | None:
    safe_until = near.adventure.journey.road.safe_until
    homes = [site for site in near.near(near.strongholds()) if safe_until.get(site.id, 0) <= near.world.now]
    if not homes:
        return None
    home = near.dice.pick(homes[:2])
    count = min(near.dice.between(2, MOST_ROBBERS), home.population)
    how = near.dice.pick(
        ("lie in wait beside the road", "keep a felled tree across the way", "are camped on the only path")
    )
    chief = next((f", who answer to {near.world.say(one.name)}" for one in near.history.residents(home)), "")
    story = (
        f"Robbers from {near.name(home)} {how}: {near.folk(home, count)}{chief}. They have not seen you yet."
    )
    return Meeting(story, home.id, subject=near.race(home), count=count)


@encounter("bandits", "Robbers", _find_bandits)
def bandits(p: Parley) -> Iterator[Option]:
    band, toll = p.band, max(p.facts.coins, p.journey.coins // PURSE_SHARE)
    caught = Outcome("A twig snaps, and they are on you.", p.fight(band, CAUGHT))
    yield Option(
        "Pay their toll",
        Outcome(f"You buy the peace of {p.name(p.site)}.", p.pay(toll, p.site), p.safe_from(p.site)),
    )
    cowed = Outcome("They look at each other, and stand aside.", p.safe_from(p.site), p.way_to(p.site))
    yield Option(
        "Face them down",
        cowed,
        odds.of_cowing(p.adventure, p.facts.odds, band.heads),
        Outcome("They laugh, and come for you.", p.fight(band)),
    )
    yield Option(
        "Creep past",
        Outcome("You pass close enough to smell their supper."),
        odds.of_hiding(p.adventure, p.facts.odds + 15),
        caught,
    )
    takings = tuple(Item(0, "coin", p.world.raws.of_family("metal")[0]) for _ in range(2 * band.heads))
    asleep = Outcome(
        "You wait until their fire burns low.",
        p.grudge(p.site, "fell upon their robbers by night"),
        p.fight(band._replace(loot=takings), UNAWARES),
    )
    yield Option("Fall on them by night", asleep, odds.of_hiding(p.adventure, p.facts.odds + 15), caught)
    yield Option("Go round", Outcome("You take the long way, through the thorns.", p.days(2)))


def _find_convoy(near: Surroundings) -> Meeting | None:
    homes, towns = near.near(near.strongholds()), [town for town in near.towns() if town.population > 1]
    if not (homes and towns):
        return None
    count = min(2, homes[0].population)
    story = (
        f"{capital(a(near.race(towns[0])))} of {near.name(towns[0])} is being led "
        f"on a rope to {near.name(homes[0])}, by {near.folk(homes[0], count)}."
    )
    return Meeting(story, homes[0].id, towns[0].id, near.race(homes[0]), count)


def _imprison(p: Parley) -> Term:
    def lead_away() -> None:
        traces = p.adventure.legacy.wayside.traces.setdefault(
            p.site.id, Traces(p.world.history.heads(p.site))
        )
        if p.other.population:
            captive = Scribe(p.world, p.world.dice("convoy")).promote_commoner(p.other)
            captive.away = True
            traces.captives.append(captive.id)

    return Term(f"the prisoner is held in {p.name(p.site)}", "cost", lead_away)


@encounter("convoy", "A prisoner", _find_convoy)
def convoy(p: Parley) -> Iterator[Option]:
    rescue, band = f"saved a prisoner from {p.name(p.site)}", p.band._replace(captive_from=p.other)
    thanks = p.deed(deeds.RESCUE, rescue, p.other), p.gratitude(p.other, rescue)
    yield Option("Attack, and free the prisoner", Outcome("You step into the road.", p.fight(band)))
    freed = Outcome("You cut the rope while they sleep.", *thanks)
    yield Option(
        "Cut the rope by night",
        freed,
        odds.of_hiding(p.adventure, p.facts.odds),
        Outcome("One of them was not asleep.", p.fight(band, CAUGHT)),
    )
    yield Option(
        "Buy the prisoner",
        Outcome("They count the coins twice, and drop the rope.", p.pay(p.facts.coins, p.site), *thanks),
    )
    yield Option(
        "Follow them home",
        Outcome("They go in by a way that is not the gate.", p.days(1), p.secret_of(p.site), _imprison(p)),
    )
    yield Option("Look away", Outcome("You let them pass.", _imprison(p)))


def _find_runaway(near: Surroundings) -> Meeting | None:
    known = near.adventure.journey.sites.secrets
    homes = [site for site in near.near(near.strongholds()) if site.id not in known and site.population > 5]
    if not homes:
        return None
    story = (
        f"A half-starved {near.race(homes[0])} crawls out of a bush. "
        f"It has run away from {near.name(homes[0])}, and knows a way in that nobody guards."
    )
    return Meeting(story, homes[0].id, subject=near.race(homes[0]), count=2)


@encounter("runaway", "A runaway", _find_runaway)
def runaway(p: Parley) -> Iterator[Option]:
    secret = p.secret_of(p.site)
    yield Option("Feed it", Outcome("It talks with its mouth full.", p.give_food(), secret))
    yield Option("Pay it", Outcome("It draws a map in the dirt.", p.pay(p.facts.coins), secret))
    screamed = Outcome("It screams, and those who were hunting it come running.", p.fight(p.band))
    yield Option(
        "Shake it out of it",
        Outcome("It tells you all that it knows.", secret),
        odds.of_cowing(p.adventure, p.facts.odds, 0),
        screamed,
    )
    yield Option("Send it away", Outcome("It limps off."))
