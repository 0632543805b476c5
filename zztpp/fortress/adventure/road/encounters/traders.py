"""Those whom peace puts on the road: caravans, a broken wagon, herders and a town's patrol."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.road import odds
from zztpp.fortress.adventure.road.records import Meeting
from zztpp.fortress.adventure.road.table import Option, Outcome, Parley, Surroundings, encounter
from zztpp.fortress.adventure.road.terms import Term
from zztpp.fortress.history.records import Site
from zztpp.fortress.site.creatures.healing import needs_rest
from zztpp.fortress.site.entities import Item

LONGEST_TRADE_ROUTE, CARAVAN_GUARDS = 40, 3


def _trade_route(near: Surroundings) -> tuple[Site, Site] | None:
    """Pick two towns that trade, and whose road passes close by."""
    towns = [
        town
        for town in near.towns()
        if near.far(town) <= LONGEST_TRADE_ROUTE and town.population > CARAVAN_GUARDS
    ]
    routes = [
        (one, other)
        for one, other in permutations(towns, 2)
        if other.owner in (one.owner, *near.history.groups[one.owner or 0].pacts)
        and near.is_between(one, other)
    ]
    return near.dice.pick(routes) if routes else None


def _find_caravan(near: Surroundings) -> Meeting | None:
    if not (route := _trade_route(near)):
        return None
    start, end = route
    sight = near.dice.pick(("Bells and dust:", "Mules fill the track ahead:", "You overtake"))
    story = (
        f"{sight} a caravan of {near.world.raws.plural(near.race(start))} "
        f"from {near.name(start)}, bound for {near.name(end)}."
    )
    return Meeting(story, start.id, end.id, near.race(start), CARAVAN_GUARDS)


def _enrich(parley: Parley, town: Site, coins: int) -> Term:
    def change() -> None:
        town.wealth = max(town.wealth + coins, 0)

    return Term(
        f"{parley.name(town)} grows {'richer' if coins > 0 else 'poorer'}",
        "gain" if coins > 0 else "cost",
        change,
    )


@encounter("caravan", "A caravan", _find_caravan)
def caravan(p: Parley) -> Iterator[Option]:
    home, wage = p.name(p.site), p.facts.coins
    yield Option("Trade", Outcome(""), opens_shop=True)
    yield Option("Ask the way", Outcome("The drivers know every road, and like to talk.", p.unknown_place()))
    hired = Outcome(
        f"You guard the caravan of {home} through a bad stretch.",
        p.days(2),
        p.earn(wage),
        p.feast(),
        _enrich(p, p.other, wage),
    )
    refused = Outcome("The merchants do not like the look of you, and drive on.")
    yield Option(
        "Offer to guard it",
        hired,
        odds.of_cowing(p.adventure, p.facts.odds, 0).plus("good name", odds.good_name(p.adventure)),
        refused,
    )
    crime = f"robbed a caravan of {home}"
    infamy = p.deed(deeds.ROBBERY, crime, p.site), p.grudge(p.site, crime)
    robbed = Outcome(
        f"You rob the caravan of {home}.", p.earn(4 * wage), _enrich(p, p.site, -4 * wage), *infamy
    )
    strongbox = tuple(Item(0, "coin", p.world.raws.of_family("metal")[0]) for _ in range(wage // 2))
    resisted = Outcome("The guards draw their weapons.", *infamy, p.fight(p.band._replace(loot=strongbox)))
    yield Option("Rob it", robbed, odds.of_cowing(p.adventure, p.facts.odds // 2, p.meeting.count), resisted)


def _find_wagon(near: Surroundings) -> Meeting | None:
    if not (route := _trade_route(near)):
        return None
    mishap = near.dice.pick(
        ("with a broken axle", "sunk to its hubs", "on its side, one wheel still turning")
    )
    story = f"A wagon from {near.name(route[0])} lies {mishap}. Its driver is due in {near.name(route[1])}."
    return Meeting(story, route[0].id, route[1].id, near.race(route[0]), 1)


@encounter("wagon", "A wagon in trouble", _find_wagon)
def wagon(p: Parley) -> Iterator[Option]:
    kindness = f"put a wagon of {p.name(p.site)} back on the road"
    mended = Outcome(
        "You have the wagon rolling within the hour.", p.earn(p.facts.coins), p.gratitude(p.site, kindness)
    )
    slipped = Outcome("The wagon slips, and comes down on you.", p.wound())
    yield Option(
        "Mend it", mended, odds.of_skill(p.adventure, p.facts.odds, odds.MECHANICS, hands=1), slipped
    )
    yield Option(
        "Unload it, and dig it out",
        Outcome(
            "It is slow work, but sure.", p.days(1), p.goods("meal", 2), _enrich(p, p.other, p.facts.coins)
        ),
    )
    crime = f"plundered a wagon of {p.name(p.site)}"
    yield Option(
        "Help yourself",
        Outcome("The driver can only watch.", p.goods("meal", 4), p.deed(deeds.THEFT, crime, p.site)),
    )
    yield Option("Walk on", Outcome("You leave the driver to it."))


def _find_herders(near: Surroundings) -> Meeting | None:
    if not (towns := near.near(near.towns())):
        return None
    story = f"At dusk you see a fire. Herders from {near.name(towns[0])} wave you over."
    return Meeting(story, towns[0].id, subject=near.race(towns[0]))


@encounter("herders", "A fire in the dusk", _find_herders)
def herders(p: Parley) -> Iterator[Option]:
    yield Option(
        "Buy food",
        Outcome(
            "They sell you what they can spare.",
            p.pay(3 * p.facts.coins, p.site),
            p.goods("cheese", 2, "sheep"),
        ),
    )
    welcome = Outcome("They hang on your every word, and fill your bowl twice.", p.feast(), p.unknown_place())
    yield Option(
        "Tell a tale for your supper",
        welcome,
        odds.of_pleading(p.adventure, p.facts.odds),
        Outcome("They have heard better, and turn in early."),
    )
    if needs_rest(p.adventure.hero):
        yield Option(
            "Rest a day with them", Outcome("An old herder sees to your hurts.", p.days(1), p.mend(7))
        )
    yield Option(
        "Keep the night watch",
        Outcome("You watch the flock, and learn what the dogs know.", p.days(1), p.lesson(odds.HUNTING)),
    )


def _find_patrol(near: Surroundings) -> Meeting | None:
    if not (towns := [town for town in near.near(near.towns()) if town.population > CARAVAN_GUARDS]):
        return None
    town, name = towns[0], odds.good_name(near.adventure)
    greeting = (
        "They have heard ill of you."
        if name < 0
        else "They know your name."
        if name
        else "They ask your business."
    )
    story = f"A patrol of {near.folk(town, CARAVAN_GUARDS)} from {near.name(town)} bars the road. {greeting}"
    return Meeting(story, town.id, subject=near.race(town), count=CARAVAN_GUARDS)


@encounter("patrol", "A patrol", _find_patrol)
def patrol(p: Parley) -> Iterator[Option]:
    is_wanted = odds.good_name(p.adventure) < 0
    believed = Outcome(
        "They share their bread, and tell you what to beware of.", p.goods("bread"), p.unknown_place()
    )
    held = Outcome("They hold you for questioning.", p.days(2))
    yield Option("State your business", believed, odds.of_pleading(p.adventure, p.facts.odds), held)
    fee = p.facts.coins if is_wanted else p.facts.coins // 5
    yield Option(
        "Pay the fine" if is_wanted else "Pay the toll", Outcome("They wave you through.", p.pay(fee, p.site))
    )
    yield Option("Turn back, and go round", Outcome("You take to the fields.", p.days(1)))
    if is_wanted:
        crime = f"attacked a patrol of {p.name(p.site)}"
        yield Option(
            "Fight", Outcome("You draw first.", p.deed(deeds.ASSAULT, crime, p.site), p.fight(p.band))
        )
