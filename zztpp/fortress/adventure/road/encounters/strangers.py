"""Those who walk alone: a wounded traveller, a pilgrim to a tomb, and an old soldier."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.road import odds
from zztpp.fortress.adventure.road.records import Meeting
from zztpp.fortress.adventure.road.table import Option, Outcome, Parley, Surroundings, encounter
from zztpp.fortress.adventure.road.terms import Term
from zztpp.fortress.prose import a, capital


def _find_wounded(near: Surroundings) -> Meeting | None:
    towns = [town for town in near.near(near.towns()) if town.population > 1]
    if not towns:
        return None
    robbers = next(iter(near.near(near.strongholds())), None)
    how = f"left for dead by robbers from {near.name(robbers)}" if robbers else "with a broken leg"
    story = f"{capital(a(near.race(towns[0])))} of {near.name(towns[0])} lies beside the road, {how}."
    return Meeting(story, towns[0].id, robbers.id if robbers else None)


@encounter("wounded", "A wounded traveller", _find_wounded)
def wounded(p: Parley) -> Iterator[Option]:
    def die() -> None:
        p.site.population -= p.site.population > 1

    death, kindness = Term("the traveller dies", "cost", die), f"saved a traveller of {p.name(p.site)}"
    thanks = p.deed(deeds.SERVICE, kindness, p.site), p.gratitude(p.site, kindness)
    clue = None if p.meeting.other is None else p.way_to(p.other)
    yield Option("Dress the wounds", Outcome("The traveller will live.", p.use_dressing(), *thanks, clue))
    nursed = Outcome("You tear up a shirt, and it serves.", *thanks, clue)
    yield Option(
        "Do what you can",
        nursed,
        odds.of_skill(p.adventure, p.facts.odds, odds.NURSING),
        Outcome("You sit with the traveller to the end.", p.days(1), death),
    )
    crime = p.deed(deeds.THEFT, f"robbed a dying traveller of {p.name(p.site)}", p.site)
    yield Option(
        "Take the purse",
        Outcome("You take the purse from a dying hand.", p.earn(p.facts.coins), crime, death),
    )
    yield Option("Walk on", Outcome("You pass by on the other side.", death))


def _find_pilgrim(near: Surroundings) -> Meeting | None:
    tombs, known = near.adventure.legacy.wayside.tombs, near.adventure.journey.sites.secrets
    sites = near.near(near.history.sites[number] for number in tombs if number not in known)
    if not sites:
        return None
    dead = near.history.figures[tombs[sites[0].id]]
    story = (
        f"A pilgrim is walking barefoot to {near.name(sites[0])}, the tomb of {near.world.say(dead.name)}."
    )
    if dead.death is not None:
        story += f" {near.tale(near.history.events[dead.death])}"
    return Meeting(story, sites[0].id, event=dead.death)


@encounter("pilgrim", "A pilgrim", _find_pilgrim)
def pilgrim(p: Parley) -> Iterator[Option]:
    told = "The pilgrim weeps to tell of the tunnel that robbers have dug."
    yield Option("Give alms", Outcome(told, p.pay(p.facts.coins), p.secret_of(p.site)))
    wary = Outcome("The pilgrim eyes your weapon, and says no more.")
    yield Option(
        "Ask about the tomb",
        Outcome(told, p.secret_of(p.site)),
        odds.of_pleading(p.adventure, p.facts.odds),
        wary,
    )
    yield Option("Ask only the way", Outcome("The pilgrim points, and walks on.", p.way_to(p.site)))


def _find_veteran(near: Surroundings) -> Meeting | None:
    if not (towns := near.near(near.towns())):
        return None
    town = near.dice.pick(towns)
    story = (
        f"An old {near.race(town)}, once a guard of {near.name(town)}, "
        "sits on a milestone and remarks that you carry your weapon like a hoe."
    )
    return Meeting(story, town.id)


@encounter("veteran", "An old soldier", _find_veteran)
def veteran(p: Parley) -> Iterator[Option]:
    stake = p.facts.coins
    yield Option(
        "Pay for a lesson",
        Outcome("You are drilled until dusk.", p.pay(stake), p.days(1), p.lesson(odds.FIGHTING)),
    )
    won = Outcome("The old soldier sits in the dust, laughing, and pays up.", p.earn(stake))
    lost = Outcome("You never see the blow.", p.pay(stake), p.lesson(odds.FIGHTING))
    yield Option("Wager on a bout", won, odds.of_skill(p.adventure, p.facts.odds, odds.FIGHTING), lost)
    yield Option("Ask the way", Outcome("You are told, at length.", p.unknown_place()))


def _find_pedlar(near: Surroundings) -> Meeting | None:
    if not (towns := near.near(near.towns())):
        return None
    town = near.dice.pick(towns[:3])
    story = (
        f"{capital(a(near.race(town)))} pedlar from {near.name(town)} sets down a huge pack, "
        "and rattles some dice."
    )
    return Meeting(story, town.id)


@encounter("pedlar", "A pedlar", _find_pedlar)
def pedlar(p: Parley) -> Iterator[Option]:
    stake = p.facts.coins
    yield Option("Trade", Outcome(""), opens_shop=True)
    won = Outcome("You spot the loaded die, and use it yourself.", p.earn(2 * stake))
    lost = Outcome("The dice fall the pedlar's way, three times running.", p.pay(stake))
    yield Option("Play dice", won, odds.of_skill(p.adventure, p.facts.odds, odds.SNEAKING), lost)
    yield Option("Ask the way", Outcome("The pedlar has been everywhere.", p.unknown_place()))
