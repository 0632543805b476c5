"""The list of settlers, and the page about one creature."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.society.relations import FRIEND, those
from zztpp.fortress.colony.work.table import title_of
from zztpp.fortress.history.narration import Link
from zztpp.fortress.prose import capital, listed
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.thoughts import HAPPY, freshness, mood, mood_name, thought_text
from zztpp.ui.fortress.descriptions import condition, creature_name
from zztpp.ui.fortress.world.legends_view import LegendsView
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import clamp
from zztpp.ui.toolkit.list_view import Line, Piece, flowed
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, HEADING, LINK, LIT, TEXT

from .order_screens import FortList

WORRYING_MOOD = -15
MOOD_WIDTH, LABOUR_WIDTH = 10, 3
NAME_WIDTHS, DOING_WIDTHS = (17, 26), (11, 30)
"""The least and the greatest widths of the columns that grow with the window."""


def doing(fort: Fort, creature: Creature) -> str:
    """Say in a word or two what a settler is doing."""
    own = settler(creature)
    if job := fort.jobs.get(own.job):
        return title_of(fort, job)
    if creature.id in fort.colony.stranded:
        return "cut off"
    return "on guard" if own.drafted else "idle"


def _draft_label(dwarf: Creature) -> str:
    return "Dismiss" if settler(dwarf).drafted else "Draft"


def _toggle_draft(fort: Fort, dwarf: Creature) -> None:
    orders.draft(fort, dwarf, not settler(dwarf).drafted)


class CreatureList(FortList):
    """Everything about one creature."""

    def __init__(self, fort: Fort, jump_to: Callable[[int], object], creature: Creature) -> None:
        super().__init__(fort, jump_to)
        self.creature: Creature = creature
        self.title = creature_name(fort, creature)

    def make_lines(self) -> list[Line]:
        paragraphs = self._about_settler() if self.creature.settler else condition(self.fort, self.creature)
        return [line for paragraph in paragraphs for line in flowed(paragraph, self.prose_width, indent=2)]

    def _about_settler(self) -> Iterator[Line]:
        fort, dwarf, own = self.fort, self.creature, settler(self.creature)
        spirits = capital(mood_name(mood(fort.world, dwarf)))
        friends = [fort.name_of(friend) for friend in those(fort, dwarf, FRIEND)]
        yield [Piece(f"{spirits}, and {doing(fort, dwarf)}. Likes {own.liking}.")]
        yield from condition(fort, dwarf)
        yield [Piece("Friends: ", HEADING), Piece(listed(friends) or "none")]
        yield [Piece("Labours: ", HEADING), Piece(", ".join(own.labours) or "none")]
        if own.gave_up:
            yield [Piece("Last gave up ", HEADING), Piece(own.gave_up)]
        yield []
        yield [Piece("Lately:", HEADING)]
        for thought in reversed(own.thoughts):
            if worth := round(thought.worth * freshness(fort.world, thought)):
                yield [
                    Piece(f"{worth:>+4} ", GOOD if worth > 0 else BAD),
                    Piece(capital(thought_text(thought))),
                ]

    def read_legends(self) -> None:
        assert self.creature.figure is not None
        self.app.push(LegendsView(self.fort.world, Link("figure", self.creature.figure)))

    def can_anoint(self) -> bool:
        items = self.fort.items
        return bool(self.creature.settler) and any(items[number].owned for number in items.free["ooze"])

    keymap: Keymap[CreatureList] = Keymap(FortList.keymap)
    keymap.add("z", "Go to", lambda view: view.jump_to(view.creature.cell))
    keymap.add("l", "Legends", read_legends, when=lambda view: view.creature.figure is not None)
    keymap.add(
        "d",
        lambda view: _draft_label(view.creature),
        lambda view: _toggle_draft(view.fort, view.creature),
        when=lambda view: view.creature.settler,
    )
    keymap.add("o", "Apply ooze", lambda view: orders.anoint(view.fort, view.creature), when=can_anoint)


class SettlerList(FortList):
    """The settlers, with a switch for each labour that shows their skill. The labours scroll sideways."""

    @property
    def chosen(self) -> Creature:
        return list(self.fort.dwarves.values())[self.index]

    def make_lines(self) -> list[Line]:
        raws = self.fort.raws
        room = self.body.width - MOOD_WIDTH - LABOUR_WIDTH * len(raws.labours)
        self._name_width = clamp(room - DOING_WIDTHS[0], *NAME_WIDTHS)
        self._doing_width = clamp(room - self._name_width, *DOING_WIDTHS)
        self.fixed_width = self._name_width + MOOD_WIDTH + self._doing_width
        initials = " ".join(f"{labour.short:<2}" for labour in raws.labours.values())
        self.heading = (
            f"{'Name':<{self._name_width}}{'Mood':<{MOOD_WIDTH}}Doing".ljust(self.fixed_width) + initials
        )
        self.title = f"{len(self.fort.dwarves)} {raws.plural(raws.founders)}"
        if self.link:  # The first link of a line is the name, and the labours follow.
            self.title += f": {list(raws.labours)[self.link - 1]}"
        return [self._line(dwarf) for dwarf in self.fort.dwarves.values()]

    def _line(self, dwarf: Creature) -> Line:
        job = _column(doing(self.fort, dwarf), self._doing_width)
        line = [self._name(dwarf), self._mood(dwarf), Piece(job)]
        for labour in self.fort.raws.labours:
            line += [self._switch(dwarf, labour), Piece(" ")]
        return line

    def _name(self, dwarf: Creature) -> Piece:
        is_hurt = any(part.open for part in dwarf.parts)
        colour = HEADING if settler(dwarf).drafted else LINK
        return Piece(
            _column(self.fort.name_of(dwarf), self._name_width),
            BAD if is_hurt else colour,
            lambda: self.app.push(CreatureList(self.fort, self.jump_to, dwarf)),
        )

    def _mood(self, dwarf: Creature) -> Piece:
        spirits = mood(self.fort.world, dwarf)
        colour = TEXT if spirits > WORRYING_MOOD else BAD
        return Piece(_column(mood_name(spirits), MOOD_WIDTH), GOOD if spirits > HAPPY else colour)

    def _switch(self, dwarf: Creature, labour: str) -> Piece:
        allowed = labour in settler(dwarf).labours
        flip = partial(orders.set_labour, self.fort, dwarf, labour, not allowed)
        return Piece(f"{dwarf.skill(labour) or '+':>2}", LIT, flip) if allowed else Piece(" ·", DIM, flip)

    def has_settlers(self) -> bool:
        return bool(self.fort.dwarves)

    keymap: Keymap[SettlerList] = Keymap(FortList.keymap)
    keymap.add(
        "enter",
        lambda view: "Switch labour" if view.link else "Thoughts and wounds",
        FortList.choose,
        when=has_settlers,
    )
    keymap.add("right", "Labours", lambda view: view.step_link(1), when=has_settlers)
    keymap.add(
        "d",
        lambda view: _draft_label(view.chosen),
        lambda view: _toggle_draft(view.fort, view.chosen),
        when=has_settlers,
    )
    keymap.add("z", "Go to", lambda view: view.jump_to(view.chosen.cell), when=has_settlers)


def _column(text: str, width: int) -> str:
    """Cut or pad text to fill a column, with at least one space after it."""
    return text[: width - 1].rstrip(": ").ljust(width)
