"""The list of announcements, and the choice of which of them pause the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import get_args

from zztpp.fortress.calendar import date
from zztpp.fortress.colony.events import pausing
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.prose import capital
from zztpp.fortress.site.log import Level, LogEntry, Topic
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress.colony.order_screens import FortList
from zztpp.ui.toolkit.forms import Form, Row, switch_row
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import Line, Piece
from zztpp.ui.toolkit.styles import DIM

from .event_page import LEVEL_STYLES, EventPage, dated_lines
from .story_view import StoryView, latest_annals

LEVEL_FILTERS: list[tuple[str, tuple[Level, ...]]] = [
    ("news and above", ("news", "alert", "decision")),
    ("everything", get_args(Level)),
    ("alerts and decisions", ("alert", "decision")),
    ("decisions", ("decision",)),
]
TOPIC_FILTERS: list[Topic | None] = [None, *get_args(Topic)]
KIND_WIDTH = 30
LEVEL_NAMES: dict[Level, str] = {"news": "All news", "alert": "All alerts", "decision": "All decisions"}


def pausing_form(fort: Fort) -> Form:
    """Offer each level, and under it the kinds of event that this fortress has had at that level."""
    colony = fort.colony
    examples = {entry.kind: entry for entry in fort.log.entries if entry.kind and entry.level != "detail"}

    def kind_row(example: LogEntry) -> Row:
        pauses = pausing.pauses(colony, example)
        return switch_row(
            f"  {capital(example.kind)}", pauses, lambda on: pausing.set_for_kind(colony, example, bool(on))
        )

    def level_row(level: Level) -> Row:
        pauses = pausing.level_pauses(colony, level)
        return switch_row(
            LEVEL_NAMES[level], pauses, lambda on: pausing.set_for_level(colony, level, bool(on))
        )

    def rows() -> list[Row]:
        return [
            row
            for level in reversed(LEVEL_NAMES)
            for row in (
                level_row(level),
                *(kind_row(one) for _, one in sorted(examples.items()) if one.level == level),
            )
        ]

    form = Form("What pauses the game", rows)
    form.label_width = KIND_WIDTH
    return form


class NewsList(FortList):
    manual = "story"
    title = "Announcements, the latest first"
    live = False

    def __init__(self, fort: Fort, jump_to: Callable[[int], object], open_world: OpenWorld | None) -> None:
        super().__init__(fort, jump_to)
        self.open_world: OpenWorld | None = open_world
        self._levels = self._topic = 0
        self._entry_of_line: list[LogEntry] = []

    @property
    def chosen(self) -> LogEntry | None:
        return self._entry_of_line[self.index] if self.index < len(self._entry_of_line) else None

    def make_lines(self) -> list[Line]:
        (name, levels), topic = LEVEL_FILTERS[self._levels], TOPIC_FILTERS[self._topic]
        self.heading = f"Showing {name}, {f'about {topic}' if topic else 'on every topic'}"
        lines: list[Line] = []
        self._entry_of_line = []
        for entry in reversed(self.fort.log.entries):
            if entry.level in levels and topic in (None, entry.topic):
                times = f" (x{entry.times})" if entry.times > 1 and not entry.together else ""
                words = Piece(entry.text + times, LEVEL_STYLES[entry.level])
                own = dated_lines(date(entry.moment), partial(self.ask_why, entry), words, self.prose_width)
                lines += own
                self._entry_of_line += [entry] * len(own)
        return lines or [[Piece("There is nothing of that sort.", DIM)]]

    def ask_why(self, entry: LogEntry) -> None:
        self.app.push(EventPage(self.fort, self.jump_to, entry))

    def choose(self) -> None:
        if self.chosen:
            self.ask_why(self.chosen)

    def clicked(self, on_link: bool) -> None:
        self.choose()

    def go_there(self) -> None:
        assert self.chosen
        self.jump_to(self.chosen.cell)

    def change_filters(self, levels: int = 0, topic: int = 0) -> None:
        self._levels = (self._levels + levels) % len(LEVEL_FILTERS)
        self._topic = (self._topic + topic) % len(TOPIC_FILTERS)
        self.index = 0
        self.refresh()

    def read_story(self) -> None:
        assert self.open_world
        self.app.push(StoryView(latest_annals(self.open_world.campaign)))

    keymap: Keymap[NewsList] = Keymap(FortList.keymap)
    keymap.add("enter ?", "Why?", choose, when=lambda view: view.chosen)
    keymap.add("z", "Go there", go_there, when=lambda view: view.chosen and view.chosen.cell)
    keymap.add("l", "Level", lambda view: view.change_filters(levels=1))
    keymap.add("t", "Topic", lambda view: view.change_filters(topic=1))
    keymap.add("p", "Pausing", lambda view: view.app.push(pausing_form(view.fort)))
    keymap.add("s", "Story", read_story, when=lambda view: view.open_world)
