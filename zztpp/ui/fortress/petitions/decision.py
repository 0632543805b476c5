"""The page on which one petition is read and answered."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from zztpp.fortress.calendar import month_and_year
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.petitions import docket
from zztpp.fortress.colony.petitions.agenda import title_of
from zztpp.fortress.colony.petitions.parties import best_trade
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.table import PETITIONS, Choice
from zztpp.fortress.colony.petitions.wording import fill
from zztpp.fortress.history.narration import Link, Narrator, plain
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.log import history_id
from zztpp.fortress.site.thoughts import mood, mood_name
from zztpp.ui.fortress.colony.order_screens import FortList
from zztpp.ui.fortress.colony.people_screens import CreatureList
from zztpp.ui.fortress.world.legends_view import LegendsView
from zztpp.ui.toolkit.dialogs import Question
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import Line, Piece, flowed
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, HEADING, LINK, TEXT

SIGNS = {"cost": ("-", BAD), "gain": ("+", GOOD), "risk": ("?", TEXT)}
MOST_CAUSES, MOST_DESCRIBED, MOST_CHOICES = 2, 2, 9


class DecisionPage(FortList):
    manual = "petitions"

    def __init__(self, fort: Fort, jump_to: Callable[[int], object], petition: Petition) -> None:
        super().__init__(fort, jump_to)
        self.petition: Petition = petition
        self.kind = PETITIONS[petition.kind]
        self.choices: list[Choice] = list(self.kind.choices.values())
        self.title = title_of(fort, petition)
        self._choice_at: dict[int, Choice] = {}
        """By the index of the line that names it."""

    def opened(self) -> None:
        super().opened()
        self.point_at(list(self.kind.choices).index(self.kind.default) + 1)
        if len(self.lines) > self.body.height:  # The story must be seen first.
            self.go_to(0)

    def refresh(self) -> None:
        """The cursor stays on its choice when the lines are wrapped anew."""
        chosen = self._choice_at.get(self.index)
        super().refresh()
        if chosen:
            self.point_at(self.choices.index(chosen) + 1)

    def make_lines(self) -> list[Line]:
        days = counted(docket.days_left(self.fort, self.petition.deadline), "day")
        default = list(self.kind.choices).index(self.kind.default) + 1
        self.heading = f"{days} left. With no answer by then, it is choice {default}."
        lines = [
            line for paragraph in self._story() for line in flowed(paragraph, self.prose_width, indent=2)
        ]
        self._choice_at = {}
        for number, choice in enumerate(self.choices, start=1):
            self._choice_at[len(lines) + 1] = choice
            lines += [[], *self._choice_lines(number, choice)]
        return lines

    def _story(self) -> Iterator[Line]:
        for text in reversed(list(self._causes())):
            yield [Piece(text, DIM)]
        yield [Piece(self.petition.story, HEADING)]
        yield from self._parties()

    def _causes(self) -> Iterator[str]:
        """Give the events that led to the petition, the latest first. Everyone knows of the founding."""
        fort, entry = self.fort, self.fort.log.get(self.petition.latest)
        for _ in range(MOST_CAUSES):
            if not entry or entry.cause == fort.colony.embarked:
                return
            if (number := history_id(entry.cause)) not in (None, fort.colony.founding):
                event = fort.world.history.events[number or 0]
                yield plain(Narrator(fort.world).sentence(event))
            if entry := fort.log.get(entry.cause):
                yield f"{capital(month_and_year(entry.moment))}: {entry.text}"

    def _parties(self) -> Iterator[Line]:
        """The chief dwarves have a line each, since their traits and moods bear on what will come of it."""
        fort, petition, history = self.fort, self.petition, self.fort.world.history
        for number in petition.people[:MOST_DESCRIBED]:
            facts = list(fort.people[number].traits)
            if dwarf := fort.dwarves.get(number):
                trade = best_trade(fort, dwarf)
                facts += [mood_name(mood(fort.world, dwarf))] + [f"{trade} {dwarf.skill(trade)}"] * bool(
                    trade
                )
            yield [self._person(number), Piece(f": {', '.join(facts)}")]
        links = [self._person(number) for number in petition.people[MOST_DESCRIBED:]]
        if petition.figure is not None:
            links.append(
                self._legend(
                    fort.world.say(history.figures[petition.figure].name), Link("figure", petition.figure)
                )
            )
        for site in (
            history.sites[number] for number in (petition.site, petition.enemy) if number is not None
        ):
            name = fort.world.say(site.name)
            if site.id == petition.site or name in petition.story:  # A spy's master is a secret.
                links.append(self._legend(name, Link("site", site.id)))
        if links:
            yield [Piece("See ", DIM), *[piece for link in links for piece in (link, Piece(", ", DIM))][:-1]]

    def _person(self, number: int) -> Piece:
        fort, person = self.fort, self.fort.people[number]
        return Piece(
            fort.name_of(person), LINK, lambda: self.app.push(CreatureList(fort, self.jump_to, person))
        )

    def _legend(self, name: str, link: Link) -> Piece:
        return Piece(name, LINK, lambda: self.app.push(LegendsView(self.fort.world, link)))

    def _choice_lines(self, number: int, choice: Choice) -> list[Line]:
        fort, petition = self.fort, self.petition
        lacking = docket.lack(fort, petition, choice)
        label = Piece(
            f"{number}. {fill(fort, petition, choice.label)}",
            DIM if lacking else LINK,
            partial(self.decide, choice),
        )
        note = (
            Piece(f"  Cannot be done: {lacking}.", BAD)
            if lacking
            else Piece("  (default)" * (choice.word == self.kind.default), DIM)
        )
        lines = flowed([label, note], self.prose_width, indent=3)
        for term in choice.terms(fort, petition):
            if text := term.describe(fort, petition):
                sign, colour = SIGNS[term.sign]
                lines += flowed(
                    [Piece(f"   {sign} {capital(text)}", DIM if lacking else colour)],
                    self.prose_width,
                    indent=5,
                )
        return lines

    def move(self, lines: int) -> None:
        """The arrows go from link to link, since the lines between have nothing to choose."""
        before = self.index
        super().move(lines)
        ahead = range(self.index, len(self.lines)) if lines > 0 else range(self.index, -1, -1)
        if abs(lines) == 1 and self.index != before:
            self.go_to(next((index for index in ahead if self._links(index)), ahead[-1]))
            if chosen := self._choice_at.get(self.index):
                self.point_at(self.choices.index(chosen) + 1)

    def decide(self, choice: Choice, always: bool = False) -> None:
        told = fill(self.fort, self.petition, choice.told)
        docket.answer(self.fort, self.petition, choice.word)
        self.close()
        if always:
            docket.set_standing_answer(self.fort, self.kind.name, choice.word)
        self.app.say(capital(told))

    def point_at(self, number: int) -> None:
        """A number only moves the cursor, so that a stray key decides nothing."""
        if number <= len(self.choices):
            starts = [*self._choice_at, len(self.lines) + 1]
            self.go_to(starts[number] - 2)  # Its last term is brought into view too.
            self.go_to(starts[number - 1])

    def is_at_choice(self) -> bool:
        return self.index in self._choice_at

    def ask_for_always(self) -> None:
        always = partial(self.decide, self._choice_at[self.index], always=True)
        question = f'Answer this and every later "{self.kind.name}" petition in this way?'
        self.app.push(Question(question, {"No": None, "Yes": always}))

    keymap: Keymap[DecisionPage] = Keymap(FortList.keymap)
    keymap.add("enter", lambda view: "Decide" if view.is_at_choice() else "Open", FortList.choose)
    keymap.add("space", "", lambda view: None)  # It unpauses the map, so a player may press it from habit.
    keymap.add_each({str(number): number for number in range(1, MOST_CHOICES + 1)}, "", point_at)
    keymap.add("a", "Always", ask_for_always, when=is_at_choice)
    keymap.add("escape", "Put it off", FortList.back)
