"""The quest log, the tracked quest's line in the sidebar, and the guide's place on each screen."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.folk.bearings import (
    bearing,
    march_in_words,
    roads_from,
    rumoured_places,
    site_in_brief,
    steps_to,
)
from zztpp.fortress.adventure.folk.guards import fine_owed
from zztpp.fortress.adventure.folk.people import creature_of, first_name
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.quests import guide, progress
from zztpp.fortress.adventure.quests.danger import danger_at
from zztpp.fortress.adventure.quests.records import Quest
from zztpp.fortress.adventure.quests.table import errand_of, giver_of
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital, counted
from zztpp.ui.fortress.world.travel_view import TRAVEL_GUIDES, TravelView
from zztpp.ui.toolkit.dialogs import Question
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, HEADING, LINK, TEXT

from .talk import ADVISERS
from .view import ACTING, GUIDES, STATE_LINES

INDENT = 4


class QuestLog(FullList):
    """Every quest and every place that has been heard of, with its bearing from here."""

    title, live = "Quest log", True

    def __init__(self, adventure: Adventure) -> None:
        super().__init__()
        self.adventure, self.world = adventure, adventure.world
        self._roads = roads_from(adventure.world, adventure.journey.square)
        self._quest_of_line: dict[int, Quest] = {}
        guide.note_log_read(adventure)

    def _way(self, square: int) -> str:
        here = self.adventure.journey.square
        return (
            "here"
            if square == here
            else f"{bearing(self.world, here, square)} ({march_in_words(self._roads, square)})"
        )

    def _indented(self, text: str, colour: int = TEXT) -> list[Line]:
        return flowed([Piece(" " * INDENT + text, colour)], self.prose_width, INDENT)

    def make_lines(self) -> list[Line]:
        adventure, lines = self.adventure, list[Line]()
        quests = adventure.journey.quests
        self._quest_of_line = {}
        for number, quest in enumerate(quests.in_hand()):
            own = self._quest_lines(quest, is_tracked=not number)
            self._quest_of_line |= dict.fromkeys(range(len(lines), len(lines) + len(own)), quest)
            lines += own
        if not lines:
            lines += [[Piece("You have no quest. Walk into anyone in a town, and ask who needs help.")], []]
        sections = {
            "Places that you have heard of": list(self._place_lines()),
            "What is said of you": list(self._deed_lines()),
            "Quests that are over": [
                line for one in quests.taken if not one.is_in_hand for line in self._end(one)
            ],
        }
        for heading, section in sections.items():
            lines += [[Piece(heading, HEADING)], *section, []] if section else []
        return lines

    def _quest_lines(self, quest: Quest, is_tracked: bool) -> list[Line]:
        adventure, world, history = self.adventure, self.world, self.world.history
        giver, goal = giver_of(adventure, quest), history.sites[quest.goal]
        heading = [
            Piece(capital(errand_of(adventure, quest)), HEADING),
            Piece(" (tracked)" * is_tracked, DIM),
        ]
        lines = flowed(heading, self.prose_width, INDENT)
        where = f"{world.say(goal.name)}, {self._way(goal.square)}"
        if quest.state == "won":
            lines += self._indented(f"Done. Tell {first_name(world, giver)} at {where}.", GOOD)
        else:
            danger, days = danger_at(adventure, goal), progress.days_left(adventure, quest)
            lines += self._indented(f"Go to {where}.", LINK)
            is_late = days < 2 * self._roads.days.get(goal.square, 0)
            terms = f"Danger: {danger.rating} ({danger.foes}). {counted(days, 'day')} left."
            lines += self._indented(terms, BAD if is_late else TEXT)
        town = world.say(history.sites[quest.town].name)
        lines += self._indented(
            f"For {world.say(giver.name)} of {town}, who offers {counted(quest.reward, 'coin')}."
        )
        return [
            *lines,
            *self._indented(plain(Narrator(world).sentence(history.events[quest.cause])), DIM),
            [],
        ]

    def _place_lines(self) -> Iterator[Line]:
        for lead in rumoured_places(self.adventure):
            what = (
                f", {site_in_brief(self.world, self.world.history.sites[lead.site])}"
                if lead.site is not None
                else ""
            )
            yield from flowed(
                [Piece(f"{' ' * INDENT}{lead.name + what:<33} "), Piece(self._way(lead.square), LINK)],
                self.prose_width,
                2 * INDENT,
            )

    def _deed_lines(self) -> Iterator[Line]:
        adventure = self.adventure
        known = deeds.known_here(adventure)
        for deed in reversed(deeds.own_deeds(adventure)):
            colour = GOOD if deeds.facts_of(self.world, deed).worth > 0 else BAD
            where = " Not known here." if deed not in known else " The fine is paid." * deed.atoned
            yield from self._indented(f"You {deed.what}.{where}", colour if deed in known else DIM)
        if fine := fine_owed(adventure):
            yield from self._indented(f"A town near here would fine you {counted(fine, 'coin')}.", BAD)

    def _end(self, quest: Quest) -> list[Line]:
        is_done = quest.state == "done"
        text = f"{capital(quest.state)}: to {errand_of(self.adventure, quest)}. {quest.outcome}"
        return self._indented(text, TEXT if is_done else BAD)

    def _chosen_quest(self) -> Quest:
        if not (quest := self._quest_of_line.get(self.index)):
            raise Refused("Move the cursor to a quest first.")
        return quest

    def choose(self) -> None:
        progress.track(self.adventure, self._chosen_quest())
        self.index = 0

    def give_up(self) -> None:
        quest = self._chosen_quest()
        text = f"Break your promise to {errand_of(self.adventure, quest)}? People will hear of it."
        self.app.push(Question(text, {"No": None, "Yes": lambda: progress.give_up(self.adventure, quest)}))

    def switch_guide(self) -> None:
        quests = self.adventure.journey.quests
        quests.is_guided = not quests.is_guided

    keymap: Keymap[QuestLog] = Keymap(FullList.keymap)
    keymap.add("enter", "Track", lambda log: log.choose())
    keymap.add("x", "Give up", give_up)
    keymap.add("g", "Guide", switch_guide, lit=lambda log: log.adventure.journey.quests.is_guided)
    keymap.add("q", "", lambda log: log.close())


def say_tracked_quest(adventure: Adventure) -> Iterator[tuple[str, int]]:
    world, place = adventure.world, adventure.here
    if adventure.journey.folk.arrest:
        turns = -((world.now - adventure.journey.folk.arrest) // adventure.hero.cycle)
        yield f"Fine due: {counted(turns, 'turn')}", BAD
    for quest in adventure.journey.quests.in_hand()[:1]:
        goal = world.history.sites[quest.goal]
        if goal is not place.site:
            yield f"! {world.say(goal.name)}: {bearing(world, adventure.journey.square, goal.square)}", LINK
        elif is_town(world, goal) and (giver := creature_of(adventure, quest.giver)):
            yield (
                f"! {first_name(world, giver_of(adventure, quest))}: {steps_to(adventure.hero, giver)}",
                LINK,
            )
        else:
            yield f"! {capital(errand_of(adventure, quest))}", LINK


ACTING.add("q", "Quest log", lambda view: view.app.push(QuestLog(view.adventure)), hint="Quests")
TravelView.keymap.add("q", "Quests", lambda view: view.app.push(QuestLog(view.adventure)))
STATE_LINES.append(say_tracked_quest)
GUIDES.append(lambda view: guide.advice(view.adventure))
TRAVEL_GUIDES.append(guide.advice)
ADVISERS.append(guide.advice_in_talk)
