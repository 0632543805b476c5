"""What earlier choices bring down the road: those who would repay a kindness, or a wrong."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.road import odds
from zztpp.fortress.adventure.road.records import Meeting, Sequel
from zztpp.fortress.adventure.road.skirmish import CAUGHT
from zztpp.fortress.adventure.road.table import Option, Outcome, Parley, encounter
from zztpp.fortress.prose import counted

AVENGERS, GRATITUDE, MOST_AVENGERS = "avengers", "gratitude", 4


def meeting_for(adventure: Adventure, sequel: Sequel) -> Meeting | None:
    """Return the meeting that has come due, unless nobody is left to make it."""
    world = adventure.world
    site = world.history.sites[sequel.site]
    if site.owner is None or not site.population or sequel.kind not in world.raws.tuning.road.encounters:
        return None
    race, name, count = (
        world.history.groups[site.owner].race,
        world.say(site.name),
        min(site.population, MOST_AVENGERS),
    )
    stories = {
        AVENGERS: f"{name} has tracked you down, because you {sequel.why}. "
        f"It has sent {counted(count, race, world.raws.plural(race))}.",
        GRATITUDE: f"A rider from {name} has been asking after you, because you {sequel.why}.",
    }
    return Meeting(
        stories[sequel.kind], site.id, subject=race, count=count, kind=sequel.kind, told=sequel.cause
    )


@encounter(AVENGERS, "A reckoning")
def avengers(p: Parley) -> Iterator[Option]:
    yield Option("Fight", Outcome("You turn to meet them.", p.fight(p.band)))
    yield Option(
        "Pay blood money",
        Outcome(f"{p.name(p.site)} is paid, and the matter is closed.", p.pay(p.facts.coins, p.site)),
    )
    cowed = Outcome("None of them cares to be the first, and they go home.")
    yield Option(
        "Face them down",
        cowed,
        odds.of_cowing(p.adventure, p.facts.odds, p.meeting.count),
        Outcome("They have come too far for that.", p.fight(p.band)),
    )
    fled = Outcome("You shake them off, for now.", p.days(1), p.grudge(p.site, "have run from them before"))
    yield Option(
        "Run",
        fled,
        odds.of_hiding(p.adventure, 3 * p.facts.odds),
        Outcome("They run you to earth.", p.fight(p.band, CAUGHT)),
    )


@encounter(GRATITUDE, "A debt repaid")
def gratitude(p: Parley) -> Iterator[Option]:
    yield Option("Take a purse", Outcome(f"{p.name(p.site)} pays its debt.", p.earn(p.facts.coins)))
    yield Option(
        "Take supplies",
        Outcome("The rider empties the saddlebags.", p.goods("meal", 4), p.feast(), p.mend(10)),
    )
    refusal = p.deed(deeds.SERVICE, f"would take no reward from {p.name(p.site)}", p.site)
    yield Option("Ask for nothing", Outcome("The rider will tell of this at home.", refusal))
