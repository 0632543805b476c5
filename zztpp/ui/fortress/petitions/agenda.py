"""The list of what waits on the player: petitions, promises, the mayor's demand and the standing answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.government.office import mayor_of
from zztpp.fortress.colony.petitions import docket
from zztpp.fortress.colony.petitions.agenda import commitments, title_of
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.prose import counted, listed
from zztpp.ui.fortress.colony.order_screens import FortList
from zztpp.ui.fortress.colony.people_screens import CreatureList
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.list_view import Line, Piece, flowed
from zztpp.ui.toolkit.styles import BAD, DIM, HEADING, LINK, TEXT

from .decision import DecisionPage

DAYS_WIDTH, URGENT_DAYS = 12, 7


class Agenda(FortList):
    manual = "petitions"
    title = "Petitions and promises"
    came_to_decide = False

    def make_lines(self) -> list[Line]:
        return [
            line
            for paragraph in self._paragraphs()
            for line in flowed(paragraph, self.prose_width, DAYS_WIDTH)
        ]

    def opened(self) -> None:
        super().opened()
        self.step_link(1)

    def uncovered(self) -> None:
        """One who came only to decide goes straight back to the map once nothing is left to decide."""
        super().uncovered()
        if self.came_to_decide and not docket.open_petitions(self.fort):
            self.close()

    def _paragraphs(self) -> Iterator[Line]:
        fort, petitions = self.fort, self.fort.colony.petitions
        waiting = [
            [
                self._days(petition.deadline),
                Piece(title_of(fort, petition), LINK, partial(self.read, petition)),
            ]
            for petition in docket.open_petitions(fort)
        ]
        promises = [[self._days(deadline), Piece(text)] for deadline, text in commitments(fort)]
        answers = [
            [
                Piece(f"  {kind}: {word}  "),
                Piece("Ask me again", LINK, partial(docket.set_standing_answer, fort, kind, None)),
            ]
            for kind, word in sorted(petitions.standing_answers.items())
        ]
        sections = {
            "Waiting for an answer": waiting,
            "Promises, demands and deadlines": promises,
            "The mayor": list(self._government()),
            "Standing answers": answers,
        }
        for heading, lines in sections.items():
            yield [Piece(heading, HEADING)]
            yield from lines or [[Piece("  None.", DIM)]]
            yield []

    def _days(self, deadline: int) -> Piece:
        days = docket.days_left(self.fort, deadline)
        return Piece(f"  {counted(days, 'day')} ".ljust(DAYS_WIDTH), BAD if days <= URGENT_DAYS else TEXT)

    def _government(self) -> Iterator[Line]:
        fort, government = self.fort, self.fort.colony.government
        fewest, people = fort.raws.tuning.mayor_from, fort.raws.plural(fort.raws.founders)
        if mayor := mayor_of(fort):
            name = Piece(
                fort.name_of(mayor), LINK, lambda: self.app.push(CreatureList(fort, self.jump_to, mayor))
            )
            yield [Piece("  "), name, Piece(f": {', '.join(fort.people[mayor.id].traits)}")]
        if government.candidates:
            standing = listed([fort.name_of(fort.people[number]) for number in government.candidates])
            yield [self._days(government.next_election), Piece(f"The election, between {standing}")]
        elif len(fort.dwarves) < fewest:
            yield [Piece(f"  An election takes {fewest} {people}, and there are {len(fort.dwarves)}.", DIM)]
        elif mayor:
            yield [self._days(government.next_election), Piece("The next election")]

    def read(self, petition: Petition) -> None:
        self.app.push(DecisionPage(self.fort, self.jump_to, petition))


def show_petitions(app: App, fort: Fort, jump_to: Callable[[int], object]) -> None:
    """Open the agenda, and over it the most pressing petition if one is waiting."""
    app.push(agenda := Agenda(fort, jump_to))
    if waiting := docket.open_petitions(fort):
        agenda.came_to_decide = True
        agenda.read(waiting[0])
