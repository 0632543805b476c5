"""What others have left by the road: a stone that tells of a real deed, and the tracks of a real den."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.road import odds
from zztpp.fortress.adventure.road.records import Meeting
from zztpp.fortress.adventure.road.skirmish import CAUGHT
from zztpp.fortress.adventure.road.table import Option, Outcome, Parley, Surroundings, encounter

STRAGGLERS = 2


def _find_waystone(near: Surroundings) -> Meeting | None:
    sites = {site.id for site in near.near(near.history.sites)}
    events = [event for event in near.history.events if event.site in sites and event.facts.is_headline]
    if not events:
        return None
    event = near.dice.pick(events)
    story = f'Offerings lie at the foot of a carved stone. It reads, "{near.tale(event)}"'
    return Meeting(story, event.site, event=event.id)


@encounter("waystone", "A carved stone", _find_waystone)
def waystone(p: Parley) -> Iterator[Option]:
    rest = Outcome(
        "You sleep beside the stone, and better than you have in weeks.",
        p.pay(p.facts.coins),
        p.mend(5),
        p.feast(),
    )
    yield Option("Leave a coin, and share the offerings", rest)
    takings = p.earn(6 * p.facts.coins)
    crime = p.deed(deeds.THEFT, f"robbed a shrine of {p.name(p.site)}", p.site)
    seen = Outcome("A goatherd sees you do it.", takings, crime)
    yield Option(
        "Take the offerings",
        Outcome("Nobody sees.", takings),
        odds.of_hiding(p.adventure, p.facts.odds),
        seen,
    )
    yield Option("Read the milestone under it", Outcome("You scrape off the moss.", p.unknown_place()))


def _find_tracks(near: Surroundings) -> Meeting | None:
    dens = near.near(near.strongholds())
    if not dens:
        return None
    den = near.dice.pick(dens[:2])
    race = near.race(den)
    story = (
        "The ashes of a camp are still warm. "
        f"{race.title()} tracks lead off toward {near.name(den)}, deep with a heavy load."
    )
    return Meeting(story, den.id, subject=race, count=min(STRAGGLERS, den.population))


@encounter("tracks", "Warm ashes", _find_tracks)
def tracks(p: Parley) -> Iterator[Option]:
    cache = Outcome(
        "They have buried what they could not carry.",
        p.earn(p.facts.coins),
        p.goods("meal"),
        p.way_to(p.site),
    )
    trap = Outcome("They have doubled back, and are waiting.", p.fight(p.band, CAUGHT))
    yield Option("Follow the tracks", cache, odds.of_skill(p.adventure, p.facts.odds, odds.HUNTING), trap)
    yield Option(
        "Lie low until they are far off", Outcome("You give them a day's start.", p.days(1), p.way_to(p.site))
    )
    yield Option("Hurry on", Outcome("You put the place behind you."))
