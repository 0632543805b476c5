"""The list of dwarves, a dwarf's page, and the page about any other creature."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, Protocol, runtime_checkable

from zztpp.fortress.calendar import date
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.industries.clothes import worn_by
from zztpp.fortress.colony.industries.tastes import favourite
from zztpp.fortress.colony.people.lives import EVENTS, Phrase, Section, tell_life
from zztpp.fortress.colony.people.nicknames import LONGEST_NICKNAME, give_nickname
from zztpp.fortress.colony.people.wish_table import wish_words
from zztpp.fortress.colony.work.idleness import why_idle
from zztpp.fortress.colony.work.table import title_of
from zztpp.fortress.content.raws import COLOURS
from zztpp.fortress.history.narration import Link
from zztpp.fortress.prose import counted, listed
from zztpp.fortress.site.creatures.nourishment import HUNGER, THIRST
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.thoughts import HAPPY, mood, mood_name
from zztpp.ui.fortress.descriptions import condition, creature_name
from zztpp.ui.fortress.picture.figures import profession_of
from zztpp.ui.fortress.story import event_page
from zztpp.ui.fortress.world.legends_view import LegendsView
from zztpp.ui.toolkit.forms import Prompt
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import Line, Piece, flowed
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, HEADING, LINK, LIT, TEXT

from .order_screens import FortList

WORRYING_MOOD = -15
LABOUR_WIDTH = 3
LONGEST_NAME = 24
"""In the list, a nickname stands alone if it would be longer than this with the family name."""
TONES = {"": TEXT, "good": GOOD, "bad": BAD, "faint": DIM}
BLUE_BACKGROUND = TEXT & 0xF0
JumpTo = Callable[[int], object]


@runtime_checkable
class Follower(Protocol):
    """The view of the map, which lies under every list."""

    def follow(self, creature: Creature) -> None: ...


def doing(fort: Fort, creature: Creature) -> str:
    """Say in a few words what a dwarf is doing."""
    own = settler(creature)
    if job := fort.jobs.get(own.job):
        return title_of(fort, job)
    return why_idle(fort, creature)


class AboutSomeone(FortList):
    """A screen whose keys act on one creature, while it is on the map."""

    manual = "dwarves"

    @property
    def subject(self) -> Creature | None:
        raise NotImplementedError

    @property
    def person(self) -> Person | None:
        raise NotImplementedError

    @property
    def _here(self) -> Creature:
        assert self.subject
        return self.subject

    def is_dwarf(self) -> bool:
        return bool(self.subject and self.subject.settler)

    def follow(self) -> None:
        next(view for view in self.app.views if isinstance(view, Follower)).follow(self._here)

    def toggle_draft(self) -> None:
        orders.draft(self.fort, self._here, not settler(self._here).drafted)

    def ask_for_nickname(self) -> None:
        assert self.person
        rename = partial(give_nickname, self.person)
        # With room for more, a nickname that is too long is refused rather than cut short in silence.
        self.app.push(
            Prompt("Nickname (empty for none):", self.person.nickname, rename, 2 * LONGEST_NICKNAME, False)
        )

    keymap: Keymap[AboutSomeone] = Keymap(FortList.keymap)
    keymap.add("z", "Go to", lambda view: view.jump_to(view._here.cell), when=lambda view: view.subject)
    keymap.add("f", "Follow", follow, when=lambda view: view.subject)
    keymap.add("n", "Nickname", ask_for_nickname, when=lambda view: view.person)
    keymap.add(
        "d", lambda view: "Dismiss" if settler(view._here).drafted else "Draft", toggle_draft, when=is_dwarf
    )


class CreatureList(AboutSomeone):
    """Everything about one creature. For one of the fortress's people, living or not, that is their life."""

    def __init__(self, fort: Fort, jump_to: JumpTo, someone: Creature | Person) -> None:
        super().__init__(fort, jump_to)
        self.someone: Creature | Person = someone

    @property
    def subject(self) -> Creature | None:
        return self.fort.creatures.get(self.someone.id)

    @property
    def person(self) -> Person | None:
        return self.fort.people.get(self.someone.id)

    def make_lines(self) -> list[Line]:
        fort, creature = self.fort, self.subject
        self.title = creature_name(fort, creature) if creature else fort.name_of(self.someone)
        paragraphs = self._life(self.person) if self.person else condition(fort, self._here)
        return [line for paragraph in paragraphs for line in flowed(paragraph, self.prose_width, indent=2)]

    def _life(self, person: Person) -> Iterator[Line]:
        fort, dwarf = self.fort, self.subject
        portrait, *sections = tell_life(fort.world, fort.people, fort.log, person, dwarf)
        yield from self._paragraphs(portrait)
        if dwarf:
            yield [Piece("Doing: ", HEADING), Piece(doing(fort, dwarf))]
        for section in sections:
            if section.heading == EVENTS and dwarf:
                yield from self._particulars(dwarf)
            yield from ([], [Piece(section.heading, HEADING)], *self._paragraphs(section))
        if dwarf and all(section.heading != EVENTS for section in sections):
            yield from self._particulars(dwarf)

    def _particulars(self, dwarf: Creature) -> Iterator[Line]:
        own = settler(dwarf)
        yield []
        yield from condition(self.fort, dwarf)
        favourites = [favourite(self.fort, dwarf, need) for need in (HUNGER, THIRST)]
        yield [Piece("Favourites: ", HEADING), Piece(listed(favourites))]
        yield [Piece("Wears: ", HEADING), Piece(", ".join(worn_by(self.fort, dwarf)) or "old clothes")]
        yield [Piece("Labours: ", HEADING), Piece(", ".join(own.labours) or "none")]
        if own.gave_up:
            yield [Piece("Last gave up ", HEADING), Piece(own.gave_up)]

    def _paragraphs(self, section: Section) -> list[Line]:
        return [[self._piece(phrase) for phrase in paragraph] for paragraph in section.paragraphs]

    def _piece(self, phrase: Phrase) -> Piece:
        fort, push = self.fort, self.app.push
        if (number := phrase.person) is not None:
            return Piece(
                phrase.text, LINK, lambda: push(CreatureList(fort, self.jump_to, fort.people[number]))
            )
        if legend := phrase.legend:
            return Piece(phrase.text, LINK, lambda: push(LegendsView(fort.world, legend)))
        if entry := fort.log.get(phrase.event):
            return Piece(phrase.text, LINK, lambda: push(event_page.EventPage(fort, self.jump_to, entry)))
        return Piece(phrase.text, TONES[phrase.tone])

    def read_legends(self) -> None:
        assert self.someone.figure is not None
        self.app.push(LegendsView(self.fort.world, Link("figure", self.someone.figure)))

    def can_anoint(self) -> bool:
        items = self.fort.items
        return self.is_dwarf() and any(items[number].owned for number in items.free["ooze"])

    keymap: Keymap[CreatureList] = Keymap(AboutSomeone.keymap)
    keymap.add("l", "Legends", read_legends, when=lambda view: view.someone.figure is not None)
    keymap.add("o", "Apply ooze", lambda view: orders.anoint(view.fort, view._here), when=can_anoint)


class Column(NamedTuple):
    heading: str
    cells: list[Piece]
    """One for each dwarf."""

    @property
    def width(self) -> int:
        return max([len(self.heading), *(len(cell.text) for cell in self.cells)]) + 1


class SettlerList(AboutSomeone):
    """The dwarves, and under them those who have died or left.

    Each has a switch for each labour, which shows their skill. If the window has no room for those beside
    what the dwarves are doing, they take its place while the cursor is on them.
    """

    continues_long_lines = False

    @property
    def everyone(self) -> list[Person]:
        fort = self.fort
        gone = [person for person in fort.people.values() if person.id not in fort.dwarves]
        return [*(fort.people[number] for number in fort.dwarves), *gone]

    @property
    def person(self) -> Person | None:
        return next(iter(self.everyone[self.index :]), None)

    @property
    def subject(self) -> Creature | None:
        return self.fort.dwarves.get(self.person.id) if self.person else None

    def make_lines(self) -> list[Line]:
        fort, raws = self.fort, self.fort.raws
        dwarves = list(fort.dwarves.values())
        self.title = counted(len(dwarves), raws.founders, raws.plural(raws.founders))
        if self.link:  # The first link of a line is the name, and the labours follow.
            self.title += f": {list(raws.labours)[self.link - 1]}"
        initials = "".join(f"{labour.short:<{LABOUR_WIDTH}}" for labour in raws.labours.values()).rstrip()
        columns = self._columns(dwarves, self.body.width - len(initials))
        widths = [column.width for column in columns]
        if not self.link and sum(widths) + len(initials) > self.body.width:
            widths[-1], initials = max(widths[-1], self.body.width - sum(widths[:-1])), ""
        self.fixed_width = sum(widths) if initials else 0
        self.heading = "".join(map(str.ljust, (column.heading for column in columns), widths)) + initials
        lines = []
        for row, dwarf in enumerate(dwarves):
            cells = (column.cells[row] for column in columns)
            line = [
                cell._replace(text=cell.text.ljust(width)) for cell, width in zip(cells, widths, strict=True)
            ]
            lines.append(line + [piece for labour in raws.labours for piece in self._switch(dwarf, labour)])
        return lines + [self._absent(person, widths[0]) for person in self.everyone[len(dwarves) :]]

    def _columns(self, dwarves: list[Creature], beside_labours: int) -> list[Column]:
        """Choose as many columns as the window has room for."""
        fort = self.fort
        longest = max((len(self._short_name(person)) for person in self.everyone), default=0)
        names = Column("Name".ljust(longest), [self._name(dwarf) for dwarf in dwarves])
        trades = Column("Trade", [self._trade(dwarf) for dwarf in dwarves])
        moods = Column("Mood", [self._mood(dwarf) for dwarf in dwarves])
        room = self.body.width - names.width - trades.width - moods.width
        jobs = Column("Doing", [Piece(self._doing(dwarf, room)) for dwarf in dwarves])
        people = [fort.people[dwarf.id] for dwarf in dwarves]
        traits = Column("Traits", [Piece(", ".join(person.traits), DIM) for person in people])
        wishes = Column(
            "Wish", [Piece(wish_words(fort.world, one.wish) if one.wish else "", DIM) for one in people]
        )
        columns = [names, trades, moods, jobs, traits, wishes]
        fewest, width = (1, beside_labours) if self.link else (4, self.body.width + 1)
        if not self.link and sum(column.width for column in columns) <= beside_labours:
            return columns
        while len(columns) > fewest and sum(column.width for column in columns) > width:
            columns.pop()
        return columns

    def _doing(self, dwarf: Creature, room: int) -> str:
        """Where there is little room, others go by their first names."""
        words = doing(self.fort, dwarf)
        for other in self.everyone if len(words) > room else ():
            name = self.fort.name_of(other)
            words = words.replace(name, other.nickname or name.split()[0])
        return words

    def _open(self, person: Person) -> Callable[[], object]:
        return lambda: self.app.push(CreatureList(self.fort, self.jump_to, person))

    def _name(self, dwarf: Creature) -> Piece:
        is_hurt = any(part.open for part in dwarf.parts)
        colour = HEADING if settler(dwarf).drafted else LINK
        person = self.fort.people[dwarf.id]
        return Piece(self._short_name(person), BAD if is_hurt else colour, self._open(person))

    def _short_name(self, person: Person) -> str:
        name = self.fort.name_of(person)
        return f"'{person.nickname}'" if person.nickname and len(name) > LONGEST_NAME else name

    def _trade(self, dwarf: Creature) -> Piece:
        profession = profession_of(self.fort, dwarf)
        return Piece(profession.title, BLUE_BACKGROUND | COLOURS[profession.colour])

    def _mood(self, dwarf: Creature) -> Piece:
        spirits, mind = mood(self.fort.world, dwarf), settler(dwarf).mind
        if mind.words:
            return Piece("strange" if mind.is_in_strange_mood else mind.state, BAD)
        return Piece(
            mood_name(spirits), GOOD if spirits > HAPPY else TEXT if spirits > WORRYING_MOOD else BAD
        )

    def _switch(self, dwarf: Creature, labour: str) -> Line:
        allowed = labour in settler(dwarf).labours
        flip = partial(orders.set_labour, self.fort, dwarf, labour, not allowed)
        switch = Piece(f"{dwarf.skill(labour) or '+':>2}", LIT, flip) if allowed else Piece(" ·", DIM, flip)
        return [switch, Piece(" ")]

    def _absent(self, person: Person, name_width: int) -> Line:
        when = "" if person.left is None else f" on {date(person.left)}"
        name = self._short_name(person).ljust(name_width)
        return [
            Piece(name, DIM, self._open(person)),
            Piece(f"{'left' if person.alive else 'died'}{when}", DIM),
        ]

    keymap: Keymap[SettlerList] = Keymap(AboutSomeone.keymap)
    keymap.add(
        "enter",
        lambda view: "Switch" if view.link else "Life",
        FortList.choose,
        when=lambda view: view.person,
    )
    keymap.add("right", "Labours", lambda view: view.step_link(1), when=lambda view: view.subject)
