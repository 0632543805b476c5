"""The guide to a first quest. It says what to do next, wherever the adventurer is.

A test follows these very words through the screen, so keep to the forms of sentence that are here.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise, takewhile

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.actions import workable
from zztpp.fortress.adventure.combat.danger import enemies_in_sight
from zztpp.fortress.adventure.combat.morale import has_yielded
from zztpp.fortress.adventure.combat.walking import peril_at
from zztpp.fortress.adventure.folk.bearings import legs
from zztpp.fortress.adventure.folk.hailing import seek_a_word
from zztpp.fortress.adventure.folk.people import creature_of
from zztpp.fortress.adventure.folk.topics import Reply
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.prose import capital
from zztpp.fortress.site.creatures.fighting import STUNNING_PAIN
from zztpp.fortress.site.entities import Creature

from .asking import QUEST_HEADING, won_for
from .records import Quest
from .table import QUESTS

TOO_MANY = 3
LAST_WORDS = "That is a quest done. Ask anyone for more, or to join you. Press Q to see where you stand."


@hooks.on_setting_out
def guide_a_worlds_first_adventurer(adventure: Adventure) -> None:
    adventure.journey.quests.is_guided = sum(not score.is_fortress for score in adventure.legacy.scores) == 1


def note_log_read(adventure: Adventure) -> None:
    """The guide ends when the log is read after a first quest has."""
    quests = adventure.journey.quests
    quests.has_read_log = bool(quests.taken)
    if quests.taken and not quests.in_hand():
        quests.is_guided = False


def _is_guiding(adventure: Adventure) -> bool:
    """One who has finished a quest and taken another needs no guide."""
    quests = adventure.journey.quests
    return quests.is_guided and (len(quests.taken) < 2 or all(quest.is_in_hand for quest in quests.taken))


def advice(adventure: Adventure) -> str:
    """Return what the player should do next on the map of a place or of the world, or nothing."""
    quests = adventure.journey.quests
    if not _is_guiding(adventure):
        return ""
    quest = next(iter(quests.in_hand()), None)
    if not quest and quests.taken:
        return LAST_WORDS if quests.taken[0].state == "done" else "That quest is over. Press Q to see why."
    if not quest:
        return _find_a_giver(adventure)
    if not quests.has_read_log:
        return "Press Q to read your quest log, which keeps every bearing. Press Esc to go back."
    return _in_a_place(adventure, quest) if adventure.place else _on_the_road(adventure, quest)


def _caller(adventure: Adventure) -> Creature | None:
    guests = adventure.place.creatures.sides["guest"].values() if adventure.place else ()
    return next((one for one in guests if one.tactic == seek_a_word.name), None)


def _find_a_giver(adventure: Adventure) -> str:
    if giver := _caller(adventure):
        name = adventure.here.name_of(giver)
        return f"{name} needs help. Walk into people to talk: {_way(adventure, giver.cell)}"
    return "Walk into anyone in a town, and ask who needs help."


def _first_leg(steps: Iterable[tuple[int, int]]) -> str:
    """Say how far a route runs before it turns."""
    first, *rest = steps
    length = 1 + sum(1 for _ in takewhile(first.__eq__, rest))
    return f"go {legs(first[0] * length, first[1] * length)} with the arrow keys."


def _way(adventure: Adventure, goal: int) -> str:
    """Give the next few steps to a cell of this place. They stop short of any trap."""
    ground, hero = adventure.here.ground, adventure.hero
    route = [ground.place_of(cell) for cell in (hero.cell, *reversed(ground.route(hero.cell, goal)))]
    if len(route) == 1:
        return (
            "wait with the . key."
            if goal == hero.cell
            else "there is no way on foot, so look for a door or a lever."
        )
    perils = [peril_at(adventure.here, ground.cell(*place)) for place in route[1:]]
    if perils[0] and ground.cell(*route[1]) in workable(adventure):
        return f"press P to take the {perils[0]} apart."
    route = route[
        : next((number for number, peril in enumerate(perils, start=1) if peril and number > 1), None)
    ]
    if route[0][:2] == route[1][:2]:
        return "press > to go down." if route[1][2] < hero.z else "press < to climb up."
    return _first_leg((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(route))


def _on_the_road(adventure: Adventure, quest: Quest) -> str:
    goal = adventure.world.history.sites[quest.goal]
    name = adventure.world.say(goal.name)
    if adventure.journey.road.meeting:
        return "Press Space to decide what to do."
    if adventure.journey.square == goal.square:
        return f"This is {name}. Press Enter to go in."
    return f"Press G, then Enter, to walk to {name}."


def _in_a_place(adventure: Adventure, quest: Quest) -> str:
    place, hero = adventure.here, adventure.hero
    if enemies := enemies_in_sight(adventure):
        warning = f"{capital(place.name_of(enemies[0]))} is here!"
        if len(enemies) >= TOO_MANY:
            warning = f"{len(enemies)} enemies! A narrow place keeps them from your back, and Y yields."
        way = _way(adventure, enemies[0].cell)
        return f"{warning} Walk into an enemy to strike (F has other moves): {way}"
    if beaten := next(
        (
            one
            for one in place.creatures.sides["guest"].values()
            if has_yielded(one) and one.figure == quest.quarry
        ),
        None,
    ):
        return (
            f"{capital(place.name_of(beaten))} has yielded. To spare or kill, {_way(adventure, beaten.cell)}"
        )
    if hero.bleeding:
        return "You are bleeding. Press Z to bind your wounds and rest."
    if hero.pain >= STUNNING_PAIN / 2:
        return "More pain would stun you. Press Z to rest until it is gone."
    if (
        place.site_id == quest.goal
        and quest.state == "won"
        and (giver := creature_of(adventure, quest.giver))
    ):
        if giver.side == "hero":
            return f"Press C, then Enter, to talk to your companion {place.name_of(giver)}."
        return f"Tell {place.name_of(giver)} that it is done: {_way(adventure, giver.cell)}"
    if place.site_id == quest.goal and (target := QUESTS[quest.kind].target(adventure, quest)):
        return (
            "It lies at your feet. Press G to take it."
            if target == hero.cell
            else f"Follow the tracks: {_way(adventure, target)}"
        )
    goal = adventure.world.say(adventure.world.history.sites[quest.goal].name)
    return f"Press T to travel {'back ' * (quest.state == 'won')}to {goal}."


def advice_in_talk(adventure: Adventure, other: Creature, reply: Reply) -> str:
    quests = adventure.journey.quests
    if not _is_guiding(adventure):
        return ""
    is_offered = any(option.key == "y" for option in reply.options)
    if won_for(adventure, other):
        return "Press Y to settle up." if is_offered else "Press R to report."
    if not quests.taken and reply.options:
        is_a_quest = is_offered and reply.note.startswith(QUEST_HEADING)
        return "Press Y to take this quest." if is_a_quest else ""
    if not quests.taken:
        return (
            "Someone else is calling you. Press X to step past."
            if _caller(adventure)
            else "Press W to ask who needs help."
        )
    if reply.options or not quests.in_hand():
        return "" if reply.options else "Press Esc to take your leave."
    if other.figure in {quest.giver for quest in quests.taken}:
        return "Press Esc to take your leave."
    return (
        "Press Y to cut the bonds."
        if other.side == "captive"
        else "When you have finished, press X to step past."
    )
