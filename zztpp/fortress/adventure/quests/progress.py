"""Keeping the quests in hand up to date: their givers, their deadlines, and giving one up."""

from __future__ import annotations

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY
from zztpp.fortress.prose import counted

from .records import Quest
from .table import QUESTS, errand_of, fail, giver_of

WARNING_DAYS = 10


@hooks.each_turn
@hooks.each_day
@hooks.on_arriving
def review_quests(adventure: Adventure) -> None:
    world = adventure.world
    for quest in adventure.journey.quests.in_hand():
        giver = giver_of(adventure, quest)
        quest.town = giver.home
        if giver.death is not None or not is_town(world, world.history.sites[giver.home]):
            fate = "is dead" if giver.death is not None else "has lost house and home"
            text = (
                f"{world.say(giver.name)} {fate}, and nobody waits for you to {errand_of(adventure, quest)}."
            )
            fail(adventure, quest, text, is_blamed=False)
        else:
            QUESTS[quest.kind].review(adventure, quest)


def days_left(adventure: Adventure, quest: Quest) -> int:
    return -((adventure.world.now - quest.deadline) // DAY)


@hooks.each_day
def watch_deadlines(adventure: Adventure) -> None:
    """Once the deed is done, the giver waits for as long as it takes to come back."""
    for quest in adventure.journey.quests.in_hand():
        if quest.state == "open" and days_left(adventure, quest) <= 0:
            fail(adventure, quest, QUESTS[quest.kind].lapse(adventure, quest))
        elif quest.state == "open" and days_left(adventure, quest) == WARNING_DAYS:
            adventure.tell(f"You have {counted(WARNING_DAYS, 'day')} left to {errand_of(adventure, quest)}.")


def give_up(adventure: Adventure, quest: Quest) -> None:
    fail(adventure, quest, f"You give up your promise to {errand_of(adventure, quest)}.")


def track(adventure: Adventure, quest: Quest) -> None:
    """Make a quest the one whose bearing is always in view."""
    quests = adventure.journey.quests
    quests.taken = [quest, *(other for other in quests.taken if other is not quest)]
