"""What a town has to ask of the adventurer, and seeing that it always has something."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.fortress.adventure.folk.bearings import roads_from
from zztpp.fortress.adventure.folk.households import ELDERS_AGE
from zztpp.fortress.adventure.folk.opinion import refuses
from zztpp.fortress.adventure.folk.people import figure_of, is_grown, is_ruler, traits_of
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.road.odds import PERSUASION
from zztpp.fortress.adventure.sites.trades import trade_of
from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.people import traits
from zztpp.fortress.history.event_kinds import OUTLAW
from zztpp.fortress.history.records import Figure
from zztpp.fortress.history.scribe import ADULT_AGE
from zztpp.fortress.site.entities import MASTERWORK, Item

from .danger import DEADLY, GREAT, Danger, danger_at
from .records import Quest
from .table import QUESTS
from .troubles import stir_trouble

OPEN_HANDEDNESS = {traits.GREEDY: 70, traits.KIND: 120, traits.VAIN: 120, traits.VENGEFUL: 120}
RULERS_BOUNTY, HAGGLING_A_LEVEL = 150, 5
"""These are percentages of the usual reward."""
NEAR_DAYS = 12
"""A town with nothing to ask within so many days, short of great danger, counts as having nothing."""
MOST_UNANSWERED = 4
"""No more trouble comes to a town that has had so much within the year, and no help."""
PARENTS_AGE = ADULT_AGE + 6


class Offer(NamedTuple):
    quest: Quest
    days: int
    """Of marching, one way."""
    danger: Danger

    @property
    def is_within_reach(self) -> bool:
        return self.days <= NEAR_DAYS and self.danger.rating not in (GREAT, DEADLY)


def _grown_townsfolk(adventure: Adventure) -> list[Figure]:
    world, place = adventure.world, adventure.here
    figures = filter(None, (figure_of(adventure, one) for one in place.creatures.sides["guest"].values()))
    return [one for one in figures if one.home == place.site_id and is_grown(world, one)]


def _identities(quest: Quest) -> set[tuple[str, int | None, int | None]]:
    """Two quests are the same if they share one of these: what is sought, or the wrong that was done."""
    sought = (quest.kind, quest.quarry, quest.treasure if quest.treasure is not None else quest.site)
    has_own_wrong = quest.quarry is not None or quest.treasure is not None
    return {sought, ("", quest.cause, None)} if has_own_wrong else {sought}


def offers(adventure: Adventure) -> list[Offer]:
    """List what this town's people would ask now, the easiest first. Nobody asks for the same thing twice."""
    world, town, tuning = adventure.world, adventure.here.site, adventure.world.raws.tuning.folk
    if not (town and is_town(world, town)):
        return []
    people, days = (
        _grown_townsfolk(adventure),
        roads_from(world, town.square, tuning.farthest_quest_days).days,
    )
    taken = adventure.journey.quests.taken
    known = {
        identity for quest in taken for identity in _identities(quest) if quest.is_in_hand or not identity[0]
    }
    known |= {identity for quest in taken if quest.treasure is None for identity in _identities(quest)}
    found, sought = [], {quest.site for quest in taken if quest.is_in_hand}
    for kind in sorted(QUESTS.values(), key=lambda kind: kind.rank):
        for quest in kind.find(adventure, town, people):
            site = world.history.sites[quest.site]
            # A band that is already wanted for one thing is not wanted again merely for being there.
            is_idle = world.history.events[quest.cause].facts is OUTLAW and quest.site in sought
            if site.square in days and not is_idle and known.isdisjoint(_identities(quest)):
                sought.add(quest.site)
                known |= _identities(quest)
                found.append(_priced(adventure, quest, days[site.square]))
    return sorted(
        found, key=lambda offer: (not offer.is_within_reach, offer.danger.strength + offer.days / 4)
    )


def _priced(adventure: Adventure, quest: Quest, days: int) -> Offer:
    world, tuning = adventure.world, adventure.world.raws.tuning.folk
    giver = world.history.figures[quest.giver]
    is_in_town = quest.site == quest.town
    danger = (
        Danger(0, "none", "nobody") if is_in_town else danger_at(adventure, world.history.sites[quest.site])
    )
    reward = tuning.least_reward + round(tuning.reward_a_foe * danger.strength) + tuning.reward_a_day * days
    if quest.treasure is not None:
        treasure = world.history.treasures[quest.treasure]
        worth = Item(0, treasure.kind, treasure.material, MASTERWORK).value(world.raws)
        reward += worth * tuning.artifact_reward // 100
    percentages = [OPEN_HANDEDNESS.get(trait, 100) for trait in traits_of(adventure, giver)]
    percentages.append(100 + HAGGLING_A_LEVEL * adventure.hero.skill(PERSUASION))
    for percentage in percentages + [RULERS_BOUNTY] * is_ruler(world, giver):
        reward = reward * percentage // 100
    quest.reward = reward
    quest.deadline = world.now + (tuning.quest_days + tuning.quest_days_a_march * days) * DAY
    return Offer(quest, days, danger)


def keep_town_in_trouble(adventure: Adventure) -> list[Offer]:
    """Let fresh trouble come if the town is short of it, and return all that it has to ask."""
    world, town, tuning = adventure.world, adventure.here.site, adventure.world.raws.tuning.folk
    found = offers(adventure)
    if not (town and is_town(world, town)):
        return found
    taken, last = adventure.journey.quests.taken, adventure.legacy.renown.troubled.get(town.id)
    is_due = last is None or world.now - last >= tuning.quiet_days * DAY
    wanted = tuning.offers_a_town if is_due else 1
    busy = sum(quest.is_in_hand and quest.town == town.id for quest in taken)
    for _ in range(tuning.offers_a_town):
        near = [
            one for one in found if one.is_within_reach and not refuses(adventure, _giver(adventure, one))
        ]
        giver = _next_victim(adventure, {one.quest.giver for one in found} | {one.giver for one in taken})
        if len(near) + busy >= wanted or not giver or _fresh_troubles(adventure, found) >= MOST_UNANSWERED:
            break
        stir_trouble(adventure, town, giver, is_first=not taken and not near)
        found = offers(adventure)
    return found


def _fresh_troubles(adventure: Adventure, found: list[Offer]) -> int:
    world = adventure.world
    return sum(world.now - world.history.events[offer.quest.cause].moment < YEAR for offer in found)


def _giver(adventure: Adventure, offer: Offer) -> Figure:
    return adventure.world.history.figures[offer.quest.giver]


def _next_victim(adventure: Adventure, troubled: set[int]) -> Figure | None:
    """Choose someone who has had no trouble yet, keeps no shop, and is of an age to have a young child."""
    world = adventure.world
    people = [one for one in _grown_townsfolk(adventure) if not refuses(adventure, one)]

    def unfitness(one: Figure) -> tuple[bool, ...]:
        is_of_age = (
            PARENTS_AGE <= world.year - one.born < world.raws.creatures[one.race].lifespan * ELDERS_AGE
        )
        return one.id in troubled, bool(one.played), not is_of_age, bool(trade_of(adventure.legacy, one.id))

    return min(world.dice("victim").shuffled(people), key=unfitness, default=None)
