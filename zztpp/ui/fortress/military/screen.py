"""The list of the alarm, the squads and the prisoners, and the list from which dwarves are drafted."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.military import alarm, fates, squads
from zztpp.fortress.colony.military.gear import lacking
from zztpp.fortress.colony.military.prisoners import captives, is_jailed
from zztpp.fortress.colony.military.records import FIRST_SQUAD, Squad
from zztpp.fortress.colony.people.nicknames import LONGEST_NICKNAME
from zztpp.fortress.colony.society.relations import grown_dwarves
from zztpp.fortress.prose import capital, counted, listed
from zztpp.fortress.site.entities import Creature
from zztpp.ui.fortress.colony.order_screens import FortList
from zztpp.ui.fortress.descriptions import creature_name
from zztpp.ui.fortress.picture.figures import profession_of
from zztpp.ui.toolkit.app import View
from zztpp.ui.toolkit.dialogs import Question
from zztpp.ui.toolkit.forms import Prompt
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import Line, Piece, flowed
from zztpp.ui.toolkit.styles import BAD, DIM, FIGURE, GOOD, HEADING, LINK, TEXT

from . import menus
from .words import duty_in_words, gear_in_words, labours_lost, mettle, skills_in_words, uniform_in_words

NAME_WIDTH, SWITCH_WIDTH = 22, 20
SKILL_HEADINGS = "Fight Shoot"


def _name(fort: Fort, dwarf: Creature) -> str:
    return fort.name_of(dwarf)[: NAME_WIDTH - 1].ljust(NAME_WIDTH)


class MilitaryList(FortList):
    """Its keys act on the squad that the cursor is in, or else on the first."""

    manual = "military"
    title = "The alarm, squads and prisoners"

    def __init__(self, view: menus.Overseer) -> None:
        super().__init__(view.fort, view.jump_to)
        self.view = view
        self._squad_of_line: dict[int, Squad] = {}

    def make_lines(self) -> list[Line]:
        lines, self._squad_of_line = list(self._alarm_lines()), {}
        for squad in self.fort.colony.military.squads.values():
            lines.append([])
            for line in self._squad_lines(squad):
                self._squad_of_line[len(lines)] = squad
                lines.append(line)
        return [*lines, *self._prisoner_lines()]

    def _alarm_lines(self) -> Iterator[Line]:
        fort, military = self.fort, self.fort.colony.military
        where = "to the refuge" if military.refuge else "indoors"
        if fort.colony.alarm:
            yield _switch("End the alarm", self.toggle_alarm, f"It is sounding: civilians keep {where}.", BAD)
        else:
            yield _switch("Sound the alarm", self.toggle_alarm, f"Civilians will keep {where}.")
        if military.keeps_watch:
            yield _switch("Watch (W): on", self.toggle_watch, "The alarm sounds and ends by itself.", GOOD)
        else:
            yield _switch(
                "Watch (W): off", self.toggle_watch, "With it on, the alarm sounds and ends by itself."
            )
        if not military.refuge:
            yield _switch("Refuge (R): none", self.mark_refuge, "Mark out a safe place to run to.")
            return
        room = alarm.room_in_refuge(fort)
        civilians = sum(not squads.squad_of(fort, dwarf) for dwarf in fort.dwarves.values())
        about = f"{counted(room, 'tile')} in reach, for {counted(civilians, 'civilian')}. "
        yield [
            *_switch("Refuge (R): marked", self.mark_refuge, about, GOOD if room >= civilians else BAD),
            Piece("Show", LINK, self.link_to(military.refuge[len(military.refuge) // 2])),
            Piece(" "),
            Piece("Remove", LINK, partial(alarm.set_refuge, fort, [])),
        ]

    def _squad_lines(self, squad: Squad) -> Iterator[Line]:
        fort, members = self.fort, squads.members(self.fort, squad)
        yield [
            Piece(f"{squad.name}: ", HEADING),
            Piece(duty_in_words(fort, squad), LINK, partial(self._open, menus.orders_menu, self.view, squad)),
            Piece(". Arms: ", DIM),
            Piece(
                uniform_in_words(squad.uniform), LINK, partial(self._open, menus.uniform_form, fort, squad)
            ),
        ]
        count = counted(len(members), "soldier") if members else "Nobody yet. Draft some."
        draft = Piece(count, LINK, partial(self._open, DraftList, fort, self.jump_to, squad))
        headings = " " * (NAME_WIDTH - len(count)) + SKILL_HEADINGS if members else ""
        yield [Piece("  "), draft, Piece(headings, DIM)]
        for dwarf in members:
            yield from self._member_lines(dwarf)

    def _member_lines(self, dwarf: Creature) -> Iterator[Line]:
        fort, lacks = self.fort, lacking(self.fort, dwarf)
        start = [
            Piece("  "),
            Piece(_name(fort, dwarf), TEXT, self.link_to(dwarf.cell)),
            Piece(f"{skills_in_words(dwarf)}  ", FIGURE),
        ]
        notes = [
            (mettle(fort, dwarf), HEADING),
            (gear_in_words(fort, dwarf), TEXT),
            (f"lacks {listed(lacks)}" if lacks else "", BAD),
        ]
        indent = sum(len(piece.text) for piece in start)
        pieces = [Piece(f"{capital(text)}. ", colour) for text, colour in notes if text]
        first, *rest = flowed(pieces, self.body.width - indent - 1)
        yield start + first
        yield from ([Piece(" " * indent), *line] for line in rest)

    def _prisoner_lines(self) -> Iterator[Line]:
        fort = self.fort
        if held := captives(fort):
            yield []
            yield [Piece("Prisoners: ", HEADING), Piece("Enter on one decides its fate.", DIM)]
        for number, captive in enumerate(held, start=1):
            home = "" if captive.home is None else fort.world.say(fort.world.history.sites[captive.home].name)
            yield [
                Piece(f"{number:>3} ", DIM),
                Piece(
                    creature_name(fort, captive), LINK, partial(self._open, menus.fate_menu, fort, captive)
                ),
                Piece(f" of {home}: " if home else ": "),
                Piece(
                    fates.state_of(fort, captive),
                    GOOD if is_jailed(fort, captive) else BAD,
                    self.link_to(captive.cell),
                ),
            ]

    def _open(self, make: Callable[..., View], *facts: object) -> None:
        self.app.push(make(*facts))

    @property
    def squad(self) -> Squad:
        return self._squad_of_line.get(self.index) or squads.first_squad(self.fort)

    def toggle_alarm(self) -> None:
        """The list closes, since whoever does this wants to see what happens."""
        alarm.sound_alarm(self.fort, not self.fort.colony.alarm)
        self.close()

    def toggle_watch(self) -> None:
        alarm.set_watch(self.fort, not self.fort.colony.military.keeps_watch)

    def mark_refuge(self) -> None:
        menus.take_up(self.view, menus.refuge_tool())

    def form_squad(self) -> None:
        def form(name: str) -> None:
            squad = squads.form_squad(self.fort, name)
            self.refresh()
            self.go_to(next(line for line, own in self._squad_of_line.items() if own is squad))

        usual = f"Squad {max(self.fort.colony.military.squads) + 2}"
        self.app.push(Prompt("The new squad's name", usual, form, LONGEST_NICKNAME))

    def rename(self) -> None:
        rename = partial(squads.rename, self.fort, self.squad)
        self.app.push(Prompt("The squad's name", self.squad.name, rename, LONGEST_NICKNAME))

    def disband(self) -> None:
        squad = self.squad
        deed = "Dismiss everyone in" if squad.id == FIRST_SQUAD else "Disband"
        answers = {"No": None, "Yes": partial(squads.disband, self.fort, squad)}
        self.app.push(Question(f"{deed} {squad.name}? They will put down their arms.", answers))

    keymap: Keymap[MilitaryList] = Keymap(FortList.keymap)
    keymap.add("a", "Alarm", toggle_alarm)
    keymap.add("w", "Keep watch, or stop", toggle_watch, hint="")
    keymap.add("r", "Mark out the refuge", mark_refuge, hint="")
    keymap.add("d", "Draft", lambda view: view.app.push(DraftList(view.fort, view.jump_to, view.squad)))
    keymap.add("o", "Orders", lambda view: view.app.push(menus.orders_menu(view.view, view.squad)))
    keymap.add("e", "Equip", lambda view: view.app.push(menus.uniform_form(view.fort, view.squad)))
    keymap.add("n", "Form a new squad", form_squad, hint="New")
    keymap.add("c", "Change its name", rename, hint="Call it")
    keymap.add("x", "Disband", disband)


def _switch(label: str, action: Callable[[], object], about: str, colour: int = DIM) -> Line:
    return [Piece(label.ljust(SWITCH_WIDTH), LINK, action), Piece(about, colour)]


class DraftList(FortList):
    """The grown dwarves: the squad's own first, and then the likeliest recruits."""

    manual = "military"
    heading = f"  {'Who':<{NAME_WIDTH}}{SKILL_HEADINGS}  {'Now':<{NAME_WIDTH}}Mettle"

    def __init__(self, fort: Fort, jump_to: Callable[[int], object], squad: Squad) -> None:
        super().__init__(fort, jump_to)
        self.squad, self.title = squad, f"Who is in {squad.name}"
        ranked = [*squads.members(fort, squad), *squads.recruits(fort), *grown_dwarves(fort)]
        self._dwarves = list(dict.fromkeys(ranked))

    def make_lines(self) -> list[Line]:
        return [self._line(dwarf) for dwarf in self._dwarves]

    def _line(self, dwarf: Creature) -> Line:
        fort, own = self.fort, squads.squad_of(self.fort, dwarf)
        is_member = own is self.squad
        toggle = partial(squads.enlist, fort, dwarf, None if is_member else self.squad)
        now = own.name if own else profession_of(fort, dwarf).title
        return [
            Piece("√ " if is_member else "  ", GOOD),
            Piece(_name(fort, dwarf), HEADING if is_member else LINK, toggle),
            Piece(f"{skills_in_words(dwarf)}  ", FIGURE),
            Piece(now.ljust(NAME_WIDTH), TEXT if own else DIM),
            Piece(f"{mettle(fort, dwarf)}  ".lstrip(), HEADING),
            Piece(labours_lost(fort, dwarf), BAD),
        ]

    keymap: Keymap[DraftList] = Keymap(FortList.keymap)
    keymap.add("enter", "Draft or dismiss", FortList.choose)
