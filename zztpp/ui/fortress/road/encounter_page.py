"""The page on which an encounter is read and decided."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.road import baggage, walking
from zztpp.fortress.adventure.road.records import Meeting
from zztpp.fortress.adventure.road.table import ENCOUNTERS, Option, Outcome
from zztpp.fortress.adventure.sites.shops import caravan_from
from zztpp.fortress.prose import counted
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.styles import BAD, CHOSEN, DIM, GOOD, HEADING, LINK, TEXT, FullStyle, Surround

from .shop_screen import ShopScreen

MOST_CHOICES = 9
LEAST_LINES, FRAME_ROWS, MAP_ROWS = 9, 4, 11
"""The choices are spaced out only if that leaves so many rows of the map."""
COLOURS = {"cost": BAD, "gain": GOOD}


class PanelStyle(FullStyle):
    """A list along the foot of the window, as tall as it needs, with the map still in view above it."""

    def outline(self, area: Rect, length: int) -> Rect:
        return area.inset(top=max(area.height - max(length, LEAST_LINES) - FRAME_ROWS, 0))

    def heading_row(self, area: Rect) -> int:
        return area.top + 1

    def key_row(self, area: Rect) -> int:
        return area.bottom - 1

    def draw(self, screen: CellScreen, area: Rect, surround: Surround) -> None:
        area.fill(screen, TEXT)
        screen.write(0, area.top, surround.title.center(area.width), CHOSEN)
        self.draw_markers(screen, self.body(area), surround, HEADING)


class EncounterPage(FullList):
    """The story, and each choice with its odds and its terms. Then, what came of it."""

    live = see_through = True
    style = PanelStyle()

    def __init__(self, adventure: Adventure, meeting: Meeting, decided: Callable[[], object]) -> None:
        super().__init__()
        self.adventure, self.meeting, self.decided = adventure, meeting, decided
        self.title = ENCOUNTERS[meeting.kind].title
        self._aftermath: list[Line] = []
        self._starts: list[int] = []
        """The line on which each choice begins."""

    def opened(self) -> None:
        """The cursor starts on the first choice that can be made."""
        super().opened()
        self.point_at(1 + [bool(option.lack) for option in walking.options(self.adventure)].index(False))

    def make_lines(self) -> list[Line]:
        adventure, journey = self.adventure, self.adventure.journey
        days = baggage.days_of_food(adventure)
        food = f"Food for {counted(days, 'day')}" if days else "No food"
        self.heading = f"{counted(journey.coins, 'coin')}. {food}."
        if companions := len(journey.folk.companions):
            self.heading += f" {counted(companions, 'companion')}."
        lines = flowed([Piece(self.meeting.story, DIM if self._aftermath else TEXT)], self.prose_width)
        self._starts = []
        for paragraph in self._aftermath:
            lines += [[], *flowed(paragraph, self.prose_width)]
        choices = [
            list(self._choice(n, option)) for n, option in enumerate(walking.options(adventure), start=1)
        ]
        has_room = (
            len(lines) + sum(len(choice) + 1 for choice in choices)
            <= self.area.height - FRAME_ROWS - MAP_ROWS
        )
        for number, choice in enumerate(choices):
            lines += [[]] * (has_room or not number)
            self._starts.append(len(lines))
            lines += choice
        return lines

    def _choice(self, number: int, option: Option) -> Iterator[Line]:
        label = Piece(f"{number}. {option.label}", DIM if option.lack else LINK, partial(self.decide, option))
        reckoning = option.odds.reckoning if option.odds else ""
        note = f"  ({option.lack or reckoning})" if option.lack or reckoning else ""
        yield from flowed([label, Piece(note, DIM)], self.prose_width, indent=3)
        if option.odds and option.failure:
            yield from self._terms(f"{option.odds.percent:>5}% ", option.success, option, "no harm done")
            yield from self._terms(
                f"{100 - option.odds.percent:>5}% ", option.failure, option, "nothing comes of it"
            )
        elif option.success.terms:
            yield from self._terms(" " * 7, option.success, option, "")

    def _terms(self, lead: str, outcome: Outcome, option: Option, otherwise: str) -> list[Line]:
        pieces = [Piece(term.text, DIM if option.lack else COLOURS[term.sign]) for term in outcome.terms]
        joined = [part for piece in pieces for part in (piece, Piece("; ", DIM))][:-1] or [
            Piece(otherwise, DIM)
        ]
        return flowed([Piece(lead, TEXT), *joined], self.prose_width, indent=len(lead))

    def go_to(self, index: int, link: int = 0) -> None:
        """The cursor goes from choice to choice, and brings each one's terms into view."""
        if self._starts:
            onward = [n for n in self._starts if n >= index] or self._starts[-1:]
            back = [n for n in self._starts if n <= index] or self._starts[:1]
            index = onward[0] if index >= self.index else back[-1]
            super().go_to(next((n - 1 for n in self._starts if n > index), len(self.lines)))
        super().go_to(index)
        if self._starts[:1] == [index]:
            self.first = 0

    def point_at(self, number: int) -> None:
        """A number only moves the cursor, so that a stray key decides nothing."""
        if number <= len(self._starts):
            self.go_to(self._starts[number - 1])

    def key(self, key: str) -> None:
        if not self.app.repeating:  # A key still held from the march decides nothing.
            super().key(key)

    def choose(self) -> None:
        if self._aftermath:
            self.back()
        else:
            super().choose()

    def clicked(self, on_link: bool) -> None:
        if on_link or self._aftermath:
            self.choose()

    def decide(self, option: Option) -> None:
        adventure = self.adventure
        if option.opens_shop:
            town = adventure.world.history.sites[self.meeting.site or 0]
            title = f"Wares from {adventure.world.say(town.name)}"
            self.app.push(ShopScreen(adventure, caravan_from(adventure, town), title))
            return
        before = adventure.journey.news[-1]
        outcome = walking.decide(adventure, option)
        news = adventure.journey.news
        start = next((n + 1 for n, entry in enumerate(news) if entry is before), 0)
        is_bad = outcome is option.failure
        self._aftermath = [[Piece(outcome.text, BAD if is_bad else HEADING)]]
        if outcome.terms:
            self._aftermath += self._terms("", outcome, option, "")
        self._aftermath += [[Piece(entry.text)] for entry in news[start:] if entry.text != outcome.text]
        self.index = self.first = 0

    def back(self) -> None:
        self.close()
        if self._aftermath:
            self.decided()

    keymap: Keymap[EncounterPage] = Keymap(FullList.keymap)
    keymap.add("enter", lambda page: "Go on" if page._aftermath else "Decide", choose)
    keymap.add("space", "", lambda page: page.back() if page._aftermath else None)
    keymap.add_each({str(number): number for number in range(1, MOST_CHOICES + 1)}, "", point_at)
    keymap.add("escape", "See the map", back)
