"""Walking a day at a time toward a destination, until something happens that must be decided."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.adventure import hooks, travel
from zztpp.fortress.adventure.folk.bearings import roads_from
from zztpp.fortress.adventure.places import sites_in
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.log import ROUTINE, from_history
from zztpp.fortress.worldgen.overland import days_to_cross

from .encounters.sequels import meeting_for
from .records import Meeting
from .table import ENCOUNTERS, Option, Outcome, Parley, Surroundings

STORIES_KEPT = 12
PRACTICE_A_TRY = 3


@dataclass
class MetOnTheRoad(hooks.Tidings):
    topic, weight = "world", ROUTINE


@dataclass
class DecidedOnTheRoad(hooks.Tidings):
    topic, weight = "world", ROUTINE


def head_for(adventure: Adventure, square: int) -> None:
    """Make a square the destination, by the quickest way."""
    roads = roads_from(adventure.world, adventure.journey.square)
    if square not in roads.days:
        raise Refused("There is no way there by land.")
    adventure.journey.road.route = roads.route_from(square)[:-1]


def days_left(adventure: Adventure) -> int:
    road, days = adventure.journey.road, days_to_cross(adventure.world.land)
    begun = road.days_toward if road.route[-1:] == [road.toward] else 0
    return sum(days[square] for square in road.route) - begun


def step(adventure: Adventure, dx: int, dy: int) -> None:
    """Set out for a neighbouring square, in place of any other destination."""
    land, here = adventure.world.land, adventure.journey.square
    square = here + dx + dy * land.size
    if not (0 <= square < land.size**2 and days_to_cross(land)[square] and land.distance(here, square) == 1):
        raise Refused("The ocean is in the way.")
    adventure.journey.road.route = [square]


def walk_a_day(adventure: Adventure) -> None:
    """March one day along the route. Afterwards a meeting may be waiting."""
    journey, road = adventure.journey, adventure.journey.road
    if road.meeting:
        raise Refused("You must decide first.")
    if road.route and adventure.world.land.distance(road.route[-1], journey.square) != 1:
        head_for(adventure, road.route[0])  # The adventurer has strayed on foot since.
    if not road.route:
        raise Refused("You have nowhere to go.")
    travel.march_toward(adventure, road.route[-1])
    if journey.square == road.route[-1]:
        road.route.pop()
    road.quiet_days += 1
    sites = sites_in(adventure.world, adventure.legacy, journey.square)
    has_arrived = sites and not road.route
    if not (adventure.is_dead or has_arrived or any(site.facts.is_played for site in sites)):
        chances = adventure.world.raws.tuning.road.encounter_chances
        if adventure.world.dice("encounter").chance(chances[min(road.quiet_days, len(chances)) - 1] / 100):
            meet(adventure, _due_sequel(adventure) or _draw(adventure))


def find(adventure: Adventure, kind: str) -> Meeting | None:
    """Return a meeting of one kind, if what is near allows one."""
    facts, finder = adventure.world.raws.tuning.road.encounters.get(kind), ENCOUNTERS[kind].find
    meeting = facts and finder and finder(Surroundings(adventure, facts, adventure.world.dice(kind)))
    if not meeting:
        return None
    meeting.kind = kind
    return meeting


def _draw(adventure: Adventure) -> Meeting | None:
    """Choose among what could be met. What was met lately comes only for want of any other."""
    world, road = adventure.world, adventure.journey.road
    fresh: list[tuple[Meeting, float]] = []
    stale: list[tuple[int, Meeting]] = []
    for kind in sorted(ENCOUNTERS):
        facts = world.raws.tuning.road.encounters.get(kind)
        if facts and facts.common and (meeting := find(adventure, kind)):
            moments = [moment for moment in road.met.get(kind, ()) if world.now - moment < YEAR]
            is_resting = moments and world.now - moments[-1] < facts.rest_days * DAY
            if is_resting or _gist(meeting) in road.stories:
                stale.append((moments[-1] if moments else 0, meeting))
            else:
                fresh.append((meeting, facts.common / (1 + len(moments))))
    if fresh:
        return world.dice("draw").weighted([meeting for meeting, _ in fresh], [weight for _, weight in fresh])
    return min(stale, key=lambda pair: pair[0])[1] if stale else None


def _gist(meeting: Meeting) -> str:
    return f"{meeting.kind} {meeting.site} {meeting.other} {meeting.subject} {meeting.weather}"


def _due_sequel(adventure: Adventure) -> Meeting | None:
    road, now = adventure.journey.road, adventure.world.now
    sequels, latest = road.sequels, max(road.met, key=lambda kind: road.met[kind][-1:], default="")
    for sequel in [one for one in sequels if one.due <= now and one.kind != latest]:
        sequels.remove(sequel)
        if meeting := meeting_for(adventure, sequel):
            return meeting
    return None


def meet(adventure: Adventure, meeting: Meeting | None) -> None:
    if not meeting:
        return
    road, now = adventure.journey.road, adventure.world.now
    road.meeting, road.quiet_days = meeting, 0
    road.met[meeting.kind] = [*(one for one in road.met.get(meeting.kind, ()) if now - one < YEAR), now]
    road.stories = [*road.stories, _gist(meeting)][-STORIES_KEPT:]
    cause = meeting.told if meeting.event is None else from_history(meeting.event)
    meeting.told = adventure.announce(MetOnTheRoad(meeting.story, cause=cause))


def options(adventure: Adventure) -> list[Option]:
    meeting = adventure.journey.road.meeting
    return list(ENCOUNTERS[meeting.kind].options(Parley(adventure, meeting))) if meeting else []


def decide(adventure: Adventure, option: Option) -> Outcome:
    """Take one of the choices, roll for it if it is risky, and bring about what it promised."""
    road, meeting = adventure.journey.road, adventure.journey.road.meeting
    if not meeting or option.opens_shop:
        raise Refused("There is nothing to decide.")
    if option.lack:
        raise Refused(f"That cannot be done: {option.lack}.")
    outcome = option.success
    if option.odds and option.failure:
        adventure.hero.practise(option.odds.skill, PRACTICE_A_TRY)
        if not adventure.world.dice("decision").chance(option.odds.percent / 100):
            outcome = option.failure
    road.meeting = None
    meeting.told = adventure.announce(DecidedOnTheRoad(outcome.text, cause=meeting.told))
    for term in outcome.terms:
        if not adventure.is_dead:
            term.apply()
    return outcome


@hooks.on_arriving
def break_the_march(adventure: Adventure) -> None:
    """To stop in a site is decision enough, and the count of quiet days begins again."""
    if adventure.here.site:
        adventure.journey.road.quiet_days = 0
