"""The screen that asks "why?" of one event."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from zztpp.fortress.calendar import date
from zztpp.fortress.colony.events import pausing
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.history.narration import Link
from zztpp.fortress.history.records import Event
from zztpp.fortress.prose import capital
from zztpp.fortress.site.log import Level, LogEntry
from zztpp.fortress.story.causes import Causes
from zztpp.ui.fortress.colony import people_screens
from zztpp.ui.fortress.colony.order_screens import FortList
from zztpp.ui.fortress.world.legends_view import LegendsView
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import Line, Piece, flowed
from zztpp.ui.toolkit.styles import BAD, DIM, HEADING, LINK, TEXT

LEVEL_STYLES: dict[Level, int] = {"detail": DIM, "news": TEXT, "alert": BAD, "decision": HEADING}
DATE_WIDTH = 20
MOST_PEOPLE = 12


def dated_lines(when: str, action: Callable[[], object], words: Piece, width: int) -> list[Line]:
    """Lay out an event. Its date is the link."""
    pieces = [Piece(" " * (DATE_WIDTH - len(when))), Piece(when, LINK, action), Piece(" "), words]
    return flowed(pieces, width, indent=DATE_WIDTH + 1)


class EventPage(FortList):
    """An event with its people, its chain of causes back into the world's history, and what came of it."""

    manual = "story"

    def __init__(self, fort: Fort, jump_to: Callable[[int], object], entry: LogEntry) -> None:
        super().__init__(fort, jump_to)
        self.entry: LogEntry = entry
        self.causes: Causes = Causes(fort.world, fort.log)
        self.title = f"{date(entry.moment)}: {entry.kind or entry.level}"

    def make_lines(self) -> list[Line]:
        entry, width = self.entry, self.prose_width
        times = (
            f" (This happened {entry.times} times that day.)"
            if entry.times > 1 and not entry.together
            else ""
        )
        lines = flowed([Piece(entry.text, LEVEL_STYLES[entry.level]), Piece(times, DIM)], width)
        if people := list(self._people()):
            lines += [[], *flowed([Piece("Who: ", HEADING), *people[:-1]], width, indent=5)]
        chain, consequences = self.causes.chain(entry), self.causes.consequences(entry)
        lines += [
            [],
            [Piece("Why? Each of these followed from the one below it." if chain else "Why?", HEADING)],
        ]
        lines += [line for cause in chain for line in self._lines_of(cause)]
        lines += [] if chain else [[Piece("No earlier event led to it.", DIM)]]
        if consequences:
            lines += [[], [Piece("What came of it", HEADING)]]
            lines += [line for later in consequences for line in self._lines_of(later)]
        return lines

    def _people(self) -> Iterator[Piece]:
        fort = self.fort
        people = [fort.people[number] for number in self.entry.who if number in fort.people]
        for person in people[:MOST_PEOPLE]:
            page = partial(people_screens.CreatureList, fort, self.jump_to, person)
            yield from (Piece(capital(fort.name_of(person)), LINK, partial(self._open, page)), Piece(", "))
        if others := len(people[MOST_PEOPLE:]):
            yield from (Piece(f"and {others} more"), Piece(""))

    def _open(self, make: Callable[[], FortList | LegendsView]) -> None:
        self.app.push(make())

    def _lines_of(self, event: LogEntry | Event) -> list[Line]:
        page: Callable[[], FortList | LegendsView]
        if isinstance(event, LogEntry):
            when, colour = date(event.moment), LEVEL_STYLES[event.level]
            page = partial(EventPage, self.fort, self.jump_to, event)
        else:
            when, colour = f"the legends of {event.year}", TEXT
            page = partial(LegendsView, self.fort.world, Link("event", event.id))
        words = Piece(self.causes.words(event), colour)
        return dated_lines(when, partial(self._open, page), words, self.prose_width)

    def pauses(self) -> bool:
        return pausing.pauses(self.fort.colony, self.entry)

    keymap: Keymap[EventPage] = Keymap(FortList.keymap)
    keymap.add("enter", "Follow", FortList.choose)
    keymap.add("z", "Go there", lambda view: view.jump_to(view.entry.cell), when=lambda view: view.entry.cell)
    keymap.add(
        "p",
        lambda view: "Stop pausing for these" if view.pauses() else "Pause for these",
        lambda view: pausing.set_for_kind(view.fort.colony, view.entry, not view.pauses()),
        when=lambda view: view.entry.kind and view.entry.level != "detail",
    )
