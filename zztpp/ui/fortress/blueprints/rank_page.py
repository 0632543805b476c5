"""The page of the fortress's rank: what it brings and costs, and what the next one takes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zztpp.fortress.calendar import date
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.government.demands import demand_in_words, progress_in_words
from zztpp.fortress.colony.ranks.dues import living_realm, share_of_wealth, treasure_worth
from zztpp.fortress.colony.ranks.favours import FAVOURS, ask_favour, why_not_granted
from zztpp.fortress.colony.ranks.nobles import noble_of, styled
from zztpp.fortress.colony.ranks.requirements import Requirement, ladder, next_rank, rank_of, requirements
from zztpp.fortress.colony.rooms.worth import GRADES
from zztpp.fortress.content.tuning.plans import FavourName, Rank
from zztpp.fortress.prose import a, capital, counted
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed, text_of
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.styles import BAD, DIM, FIGURE, GOOD, HEADING, LINK, RULE, TEXT

WORDS_WIDTH, FIGURES_WIDTH, BAR_WIDTH = 22, 17, 10


class RankPage(FullList):
    live = True

    def __init__(self, fort: Fort) -> None:
        super().__init__()
        self.fort = fort
        name = fort.world.say(fort.site.name) if fort.site else "The fortress"
        self.title = f"{name} is {a(rank_of(fort)[0])}"

    def make_lines(self) -> list[Line]:
        fort, (own_name, own) = self.fort, rank_of(self.fort)
        steps = [
            piece
            for name, rank in ladder(fort)
            for piece in (Piece(" > ", RULE), Piece(capital(name), GOOD if rank.level <= own.level else DIM))
        ]
        lines: list[Line] = [steps[1:]]
        if present := [*self._favours(own), *self._reckoning(own), *self._noble(), *self._notice(own)]:
            lines += [[], [Piece(f"As {a(own_name)}", HEADING)], *self._wrapped(present)]
        if not (higher := next_rank(fort)):
            return [*lines, [], [Piece("There is no higher rank. Now keep it.", HEADING)]]
        name, rank = higher
        lines += [[], [Piece(f"To become {a(name)}", HEADING)]]
        for requirement in requirements(fort, rank):
            lines += self._progress(requirement)
        return [
            *lines,
            [],
            [Piece(f"What {a(name)} brings", HEADING)],
            *self._wrapped([*self._changes(own, rank)]),
        ]

    def _wrapped(self, paragraphs: list[Line]) -> list[Line]:
        return [line for pieces in paragraphs for line in flowed([Piece("  "), *pieces], self.prose_width, 4)]

    def _progress(self, need: Requirement) -> list[Line]:
        filled = BAR_WIDTH * min(max(need.has, 0), need.needs) // need.needs
        colour, figures = GOOD if need.is_met else TEXT, f"{need.has:,} of {need.needs:,}"
        words = f"{need.words:<{WORDS_WIDTH}}{figures:>{FIGURES_WIDTH}} "
        if len(need.words) > WORDS_WIDTH:
            words = f"{need.words} {figures.rjust(WORDS_WIDTH + FIGURES_WIDTH - len(need.words) - 1)} "
        line = [Piece(f"  {words}", colour), Piece("■" * filled, GOOD if need.is_met else FIGURE)]
        line.append(Piece("∙" * (BAR_WIDTH - filled), RULE))
        if need.is_met:
            return [[*line, Piece(" √", GOOD)]]
        if len(text_of(line) + need.advice) < self.body.width:
            return [[*line, Piece(f" {need.advice}", DIM)]]
        return [line, [Piece(f"    {need.advice}", DIM)]]

    def _ask(self, name: FavourName) -> None:
        ask_favour(self.fort, name)
        self.app.say(self.fort.log.entries[-1].text)

    def _favours(self, rank: Rank) -> Iterator[Line]:
        for name in rank.favours:
            words, why = FAVOURS[name].words(self.fort), why_not_granted(self.fort, name)
            yield [Piece(f"{words}: {why}.", DIM)] if why else [Piece(words, LINK, partial(self._ask, name))]

    def _reckoning(self, rank: Rank) -> Iterator[Line]:
        fort, standing = self.fort, self.fort.colony.standing
        if not living_realm(fort):
            return
        if owed := standing.owed or share_of_wealth(fort, rank.due):
            held, when = (
                treasure_worth(fort),
                "at once" if standing.in_arrears else f"on {date(standing.reckoning)}",
            )
            sum_owed = f"☼{owed:,}" if standing.owed else f"about ☼{owed:,}"
            text = f"The realm takes {sum_owed} {when}. The treasure to hand is worth ☼{held:,}."
            yield [Piece(text, TEXT if held >= owed else BAD)]
        if tribute := share_of_wealth(fort, rank.tribute):
            yield [
                Piece(f"The realm sends a tribute of about ☼{tribute:,} on {date(standing.reckoning)}.", GOOD)
            ]

    def _noble(self) -> Iterator[Line]:
        fort, demand = self.fort, self.fort.colony.standing.demand
        if (noble := noble_of(fort)) and demand:
            wants = (
                f"{styled(fort, noble)} demands {demand_in_words(fort, demand)} by {date(demand.deadline)}."
            )
            yield [Piece(f"{wants} So far: {progress_in_words(fort, noble, demand)}.", BAD)]
        elif noble:
            yield [Piece(f"{styled(fort, noble)} demands nothing just now.")]

    def _notice(self, rank: Rank) -> Iterator[Line]:
        if rank.pressure:
            yield [Piece(f"Its name draws {counted(rank.pressure, 'more warrior')} against it.")]

    def _changes(self, own: Rank, higher: Rank) -> Iterator[Line]:
        gains = [
            f"Once a year: {FAVOURS[name].words(self.fort).lower()}."
            for name in higher.favours
            if name not in own.favours
        ]
        if higher.tribute > own.tribute:
            gains.append(
                f"A yearly tribute of {higher.tribute}% of its wealth{'' if higher.due else ', and no due'}."
            )
        costs = [f"A yearly due of {higher.due}% of its wealth, paid in treasure."] * (higher.due > own.due)
        if higher.noble and higher.noble != own.noble:
            room = a(f"{GRADES[higher.room_grade]} bedroom")
            costs.append(
                f"{capital(a(' or '.join(higher.noble)))}, who does no work, and demands {room} and more."
            )
        if higher.pressure > own.pressure:
            costs.append(f"Armies that are {counted(higher.pressure - own.pressure, 'warrior')} larger.")
        yield from ([Piece(f"+ {text}", GOOD)] for text in gains)
        yield from ([Piece(f"- {text}", BAD)] for text in costs)

    def opened(self) -> None:
        super().opened()
        self.step_link(1)

    keymap: Keymap[RankPage] = Keymap(FullList.keymap)
    keymap.add("h ? f1", "Help", lambda view: view.app.push(help_page(view, "ranks")))
