"""The screen of an adventurer's companions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial

from zztpp.fortress import bodies
from zztpp.fortress.adventure.folk.bearings import steps_to
from zztpp.fortress.adventure.folk.opinion import opinion_of, standing
from zztpp.fortress.adventure.folk.party import members
from zztpp.fortress.adventure.folk.people import portrait, she
from zztpp.fortress.adventure.folk.records import Companion
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital, counted, listed
from zztpp.fortress.site.creatures.fighting import most_carried
from zztpp.fortress.site.entities import Item
from zztpp.fortress.site.stores.crowd import apart
from zztpp.ui.fortress.descriptions import with_count
from zztpp.ui.fortress.world.travel_view import TravelView
from zztpp.ui.toolkit.dialogs import Menu, Question
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.styles import BAD, DIM, HEADING, LABEL, TEXT

from .panels.state import short_name
from .talk import talk
from .view import ACTING, STATE_LINES

ARMS_LENGTH, LEFT_BEHIND = 3, 8
ALONE = (
    "You travel alone. Ask people to come with you: a sellsword comes for pay, one who hates your quarry "
    "comes for revenge, and anyone who thinks highly of you comes for nothing."
)


class PartyView(FullList):
    title, live = "Companions", True

    def __init__(self, adventure: Adventure) -> None:
        super().__init__()
        self.adventure = adventure
        self._owner_of_line: list[Companion] = []

    def make_lines(self) -> list[Line]:
        lines, self._owner_of_line = list[Line](), []
        for companion in self.adventure.journey.folk.companions:
            heading, *rest = self._paragraphs(companion)
            own = [[heading]]
            for piece in (piece for piece in rest if piece.text):
                own += flowed([piece._replace(text=f"  {piece.text}")], self.prose_width, indent=2)
            lines += [*own, []]
            self._owner_of_line += [companion] * (len(own) + 1)
        return lines or flowed([Piece(ALONE)], self.prose_width)

    def _paragraphs(self, companion: Companion) -> list[Piece]:
        adventure, world = self.adventure, self.adventure.world
        figure, body = members.figure_in(adventure, companion), members.body_of(adventure, companion)
        names = Counter(self._name(item) for item in members.pack_of(adventure, companion))
        things = listed([with_count(name, count) for name, count in names.items()]) or "nothing"
        troubles = [*bodies.wounds(body.parts), *["hungry"] * companion.is_hungry]
        feeling = f"{capital(she(figure))} {standing(opinion_of(adventure, figure))}."
        return [
            Piece(world.say(figure.name) + ", waiting" * companion.waits, HEADING),
            Piece(portrait(adventure, figure), DIM),
            Piece(f"{self._terms(companion)} {feeling}", TEXT),
            Piece(f"Fighting {body.skill('fighting')}. Carries: {things}.", TEXT),
            Piece(capital(listed(troubles)), BAD),
        ]

    def _terms(self, companion: Companion) -> str:
        world = self.adventure.world
        if companion.foe is not None:
            return f"Follows you to be revenged on {world.say(world.history.figures[companion.foe].name)}."
        if companion.wage:
            days = world.raws.tuning.folk.wage_days - (world.now - companion.paid) // DAY
            return f"Follows you for pay: {counted(companion.wage, 'coin')}, due in {counted(days, 'day')}."
        if companion.bond == "escort":
            home = world.history.sites[members.figure_in(self.adventure, companion).home]
            return f"Will not fight, and wants to go home to {world.say(home.name)}."
        return "Follows you for your good name."

    def _name(self, item: Item) -> str:
        return item.label or (self.adventure.world.say(item.name) if item.name else item.product)

    def _chosen(self, must_be_near: bool = False) -> Companion:
        adventure, companion = self.adventure, self._owner_of_line[self.index]
        if (
            must_be_near
            and adventure.place
            and apart(members.body_of(adventure, companion), adventure.hero) > ARMS_LENGTH
        ):
            raise Refused("Your companion is too far off for that.")
        return companion

    def choose(self) -> None:
        if self._owner_of_line and self.adventure.place:
            talk(self.app, self.adventure, members.body_of(self.adventure, self._chosen(must_be_near=True)))

    def switch_orders(self) -> None:
        companion = self._chosen()
        members.give_orders(self.adventure, companion, not companion.waits)

    def pass_a_thing(self, to_companion: bool) -> None:
        adventure, companion = self.adventure, self._chosen(must_be_near=True)
        own, theirs = adventure.belongings, members.pack_of(adventure, companion)
        things, held = (list(own), theirs) if to_companion else (list(theirs), own)
        taker = members.body_of(adventure, companion) if to_companion else adventure.hero
        if sum(not adventure.world.raws.items[item.kind].covers for item in held) >= most_carried(taker):
            raise Refused("There are no hands free for more.")
        if not things:
            raise Refused("There is nothing to hand over.")

        def hand_over(index: int) -> None:
            members.hand_over(adventure, companion, things[index], to_companion)

        self.app.push(
            Menu("Give" if to_companion else "Take", [self._name(item) for item in things], hand_over)
        )

    def dismiss(self) -> None:
        adventure, companion = self.adventure, self._chosen()
        name = adventure.world.say(members.figure_in(adventure, companion).name)
        send = partial(members.part, adventure, companion, f"You send {name} home.")
        self.app.push(Question(f"Send {name} home?", {"No": None, "Yes": send}))

    def _has_company(self) -> bool:
        return bool(self.adventure.journey.folk.companions)

    def _has_company_in_a_place(self) -> bool:
        return self._has_company() and self.adventure.place is not None

    keymap: Keymap[PartyView] = Keymap(FullList.keymap)
    keymap.add("enter", "Talk", lambda view: view.choose(), when=_has_company_in_a_place)
    keymap.add("w", "Wait or follow", switch_orders, when=_has_company_in_a_place)
    keymap.add("g", "Give", lambda view: view.pass_a_thing(True), when=_has_company)
    keymap.add("t", "Take", lambda view: view.pass_a_thing(False), when=_has_company)
    keymap.add("x", "Dismiss", dismiss, when=_has_company)
    keymap.add("c", "", lambda view: view.close())


ACTING.add("c", "Companions", lambda view: view.app.push(PartyView(view.adventure)), hint="Party")
TravelView.keymap.add("c", "Companions", lambda view: view.app.push(PartyView(view.adventure)))


def say_who_is_missing(adventure: Adventure) -> Iterator[tuple[str, int]]:
    """Say where each companion is who has fallen behind, or was told to wait."""
    for companion in adventure.journey.folk.companions:
        creature = members.body_of(adventure, companion)
        if apart(creature, adventure.hero) > LEFT_BEHIND:
            yield f"{short_name(adventure, creature)} is {steps_to(adventure.hero, creature)}", LABEL


STATE_LINES.append(say_who_is_missing)
