"""The screen of a conversation."""

from __future__ import annotations

import string
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from zztpp.fortress.adventure import actions
from zztpp.fortress.adventure.folk.opinion import refuses
from zztpp.fortress.adventure.folk.records import Subject
from zztpp.fortress.adventure.folk.talk import answers, conversation
from zztpp.fortress.adventure.folk.topics import Applies, Option, Reply, always, can_chat, topics_for
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.prose import capital
from zztpp.fortress.site.entities import Creature
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.styles import DIM, GOOD, HEADING, LINK, TEXT, FormStyle

Opens = Callable[[App, Adventure, Creature], object]
GUIDE_COLOUR = 0x30
ADVISERS: list[Callable[[Adventure, Creature, Reply], str]] = []
"""Each gives what the guide has to say about a reply, or nothing."""


class ScreenTopic(NamedTuple):
    label: str
    opens: Opens
    when: Applies
    order: int
    key: str


SCREEN_TOPICS: list[ScreenTopic] = []


def screen_topic(
    label: str, when: Applies = always, order: int = 30, key: str = ""
) -> Callable[[Opens], Opens]:
    """Declare a topic that opens a screen over the conversation. One who hates the adventurer has none."""

    def declare(opens: Opens) -> Opens:
        SCREEN_TOPICS.append(ScreenTopic(label, opens, when, order, key))
        return opens

    return declare


def talk(app: App, adventure: Adventure, friend: Creature) -> None:
    app.push(TalkView(adventure, friend))


class TalkView(FullList):
    """Who the other is, what they last said, and what can be said next. Each answer has a key."""

    live = True
    keymap: Keymap[TalkView] = Keymap(FullList.keymap)
    keymap.add("escape", "Take your leave", lambda view: view.close())

    def __init__(self, adventure: Adventure, other: Creature) -> None:
        super().__init__()
        self.adventure, self.other, self.place = adventure, other, adventure.here
        self.title = capital(adventure.here.name_of(other))
        self.reply = conversation.greet(adventure, other)
        self._keys: dict[str, Option] = {}

    def _options(self) -> list[Option]:
        adventure, other = self.adventure, self.other
        if self.reply.options:
            return list(self.reply.options)
        ordered = [
            (one.order, Option(one.label, partial(one.rule, adventure, other), one.key))
            for one in topics_for(adventure, other)
        ]
        for screen in () if refuses(adventure, other) else SCREEN_TOPICS:
            if screen.when(adventure, other):
                ordered.append((screen.order, Option(screen.label, partial(self._open, screen), screen.key)))
        ordered.sort(key=lambda pair: (pair[0], pair[1].label))
        is_beside = other.cell in self.place.ground.neighbours(adventure.hero.cell)
        return [option for _, option in ordered] + [Option("Step past", self._step_past, "x")] * is_beside

    def _open(self, screen: ScreenTopic) -> Reply:
        screen.opens(self.app, self.adventure, self.other)
        return self.reply

    def _step_past(self) -> None:
        actions.step_to(self.adventure, self.other.cell, past_friends=True)

    def answer(self, option: Option) -> None:
        self.hear(option.act())

    def hear(self, reply: Reply | None) -> None:
        if reply is None:
            self.close()
        else:
            self.reply, self.index, self.first = reply, 0, 0
            self.refresh()

    @property
    def _is_over(self) -> bool:
        """A topic may have let time pass, or started a fight."""
        is_gone = self.adventure.place is not self.place or self.other.id not in self.place.creatures
        return is_gone or self.adventure.is_dead or self.other.side == "foe"

    def settle(self) -> None:
        if self.on_top and self._is_over:
            self.close()

    def make_lines(self) -> list[Line]:
        if self._is_over:
            return []
        reply, adventure = self.reply, self.adventure
        advice = " ".join(filter(None, (adviser(adventure, self.other, reply) for adviser in ADVISERS)))
        paragraphs = (
            Piece(conversation.describe(adventure, self.other), DIM),
            Piece(reply.speech and f'"{reply.speech}"', HEADING),
            Piece(reply.note, GOOD),
            Piece(advice, GUIDE_COLOUR),
        )
        lines: list[Line] = []
        for paragraph in (piece for piece in paragraphs if piece.text):
            for text in paragraph.text.split("\n"):
                lines += flowed([paragraph._replace(text=text)], self.prose_width)
            lines.append([])
        self._keys = _with_keys(self._options())
        for key, option in self._keys.items():
            lines.append(
                [Piece(f"{key.upper()}  ", LINK), Piece(option.label, TEXT, partial(self.answer, option))]
            )
        return lines

    def go_to(self, index: int, link: int = 0) -> None:
        """The cursor stays on the answers."""
        super().go_to(max(index, len(self.lines) - len(self._keys)), link)

    def key(self, key: str) -> None:
        self._refresh_if_stale()
        if option := self._keys.get(key.lower()):
            self.app.hush(problem_too=True)
            if not self.app.repeating:
                self.answer(option)
        else:
            super().key(key)


def _with_keys(options: list[Option]) -> dict[str, Option]:
    """Give each option its own key if that is free, or else the first free letter of its label."""
    wanted = {option.key for option in options}
    keyed: dict[str, Option] = {}
    for option in options:
        spare = (c for c in option.label.lower() + string.ascii_lowercase if c.isalpha() and c not in wanted)
        keyed[next(key for key in (option.key, *spare) if key and key not in keyed)] = option
    return keyed


class SubjectMenu(Menu):
    """All that has been heard of. Typing narrows it to the names that have those letters."""

    style = FormStyle()
    footer = "Type to narrow; Enter asks"
    types_ahead = False

    def __init__(self, subjects: dict[Subject, str], ask: Callable[[Subject], object]) -> None:
        self._subjects, self._shown, self._word = subjects, list(subjects), ""
        super().__init__("Ask about", list(subjects.values()), lambda index: ask(self._shown[index]))

    def key(self, key: str) -> None:
        if len(key) != 1 and key != "backspace":
            super().key(key)
            return
        self._word = self._word[:-1] if key == "backspace" else self._word + key.lower()
        word = _unaccented(self._word)
        found = [subject for subject, label in self._subjects.items() if word in _unaccented(label)]
        self._shown = sorted(found, key=lambda one: not _unaccented(self._subjects[one]).startswith(word))
        self.title = f"Ask about: {self._word}" if self._word else "Ask about"
        self.show([self._subjects[subject] for subject in self._shown])


def _unaccented(text: str) -> str:
    """Names have accents that a keyboard may lack."""
    return unicodedata.normalize("NFD", text.lower()).encode("ascii", "ignore").decode()


@screen_topic("Ask about a person, a place or an artifact...", when=can_chat, order=22, key="a")
def ask_about(app: App, adventure: Adventure, other: Creature) -> None:
    view = app.top
    assert isinstance(view, TalkView)

    def ask(subject: Subject) -> None:
        view.hear(answers.ask_about(adventure, other, subject))

    app.push(SubjectMenu(answers.subjects(adventure), ask))
