"""The list of a fortress's rooms, the page of one room, and the list of its pictures."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.leisure.feasts import order_feast
from zztpp.fortress.colony.rooms.advice import improvements, next_grade, why_unused
from zztpp.fortress.colony.rooms.marking import mark_room, remove_room
from zztpp.fortress.colony.rooms.owners import give_room, is_dormitory, own_room, owner_of
from zztpp.fortress.colony.rooms.records import BEDROOM, Room
from zztpp.fortress.colony.rooms.worth import GRADES, grade, in_words, surfaces, worth, worth_by_source
from zztpp.fortress.colony.society.relations import grown_dwarves
from zztpp.fortress.colony.work import prospects
from zztpp.fortress.colony.work.table import MARKINGS
from zztpp.fortress.prose import a, capital, listed
from zztpp.ui.fortress.descriptions import about_artwork
from zztpp.ui.toolkit.dialogs import Choice, Menu, Question
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import Line, Piece, flowed
from zztpp.ui.toolkit.styles import BAD, DIM, FIGURE, GOOD, HEADING, LINK

from .order_screens import FortList
from .tools import Tool, marker

JumpTo = Callable[[int], object]
KIND_WIDTH, WORTH_WIDTH, OWNER_WIDTH = 12, 13, 22


def room_tool(fort: Fort, kind: str) -> Tool:
    facts = fort.raws.rooms[kind]
    needs = f" It needs {listed([a(building) for building in facts.needs])}." if facts.needs else ""
    return Tool(
        capital(kind),
        f"Here {facts.about}.{needs}",
        lambda fort, cells: mark_room(fort, kind, cells),
        foresee=prospects.of_room,
    )


def owner_menu(fort: Fort, room: Room) -> Menu:
    """Offer each grown dwarf as a bedroom's owner, and say who would be turned out."""
    owner = owner_of(fort, room)
    dwarves = [dwarf for dwarf in grown_dwarves(fort) if dwarf is not owner]
    rooms = [in_words(fort, own) if (own := own_room(fort, dwarf)) else "no room" for dwarf in dwarves]
    labels = [f"{fort.name_of(dwarf):<24} has {own}" for dwarf, own in zip(dwarves, rooms, strict=True)]
    title = f"Turn {fort.name_of(owner)} out, for whom?" if owner else "Give it to whom?"
    return Menu(title, labels, lambda index: give_room(fort, room, dwarves[index]))


def removal_question(fort: Fort, room: Room) -> Question:
    owner = owner_of(fort, room)
    loss = f" {fort.name_of(owner)} will be turned out." if owner else ""
    text = f"Remove the {room.kind}? Its furniture stays.{loss}"
    return Question(text, {"No": None, "Yes": partial(remove_room, fort, room)})


def _kind_name(fort: Fort, room: Room) -> str:
    return "dormitory" if is_dormitory(fort, room) else room.kind


class RoomList(FortList):
    manual = "rooms"
    title = "Rooms"
    heading = f"{'Room':<{KIND_WIDTH}}{'Worth':<{WORTH_WIDTH}}{'Owner':<{OWNER_WIDTH}}Would be better for"

    def __init__(self, fort: Fort, jump_to: JumpTo, pick_up: Callable[[Tool], object]) -> None:
        super().__init__(fort, jump_to)
        self._pick_up = pick_up
        self._rooms: list[Room] = []

    def make_lines(self) -> list[Line]:
        """The shared rooms come first, and then the bedrooms, the best first."""
        fort = self.fort
        self._rooms = sorted(
            fort.rooms.values(), key=lambda room: (room.kind == BEDROOM, room.kind, -worth(fort, room))
        )
        lines = [self._line(room) for room in self._rooms]
        return lines or [[Piece("There are none. N marks one out: a tavern is a good first.", DIM)]]

    def _line(self, room: Room) -> Line:
        fort, owner = self.fort, owner_of(self.fort, room)
        page = partial(self.app.push, RoomPage(fort, self.jump_to, room))
        why = why_unused(fort, room)
        return [
            Piece(f"{capital(_kind_name(fort, room)):<{KIND_WIDTH - 1}} ", LINK, page),
            Piece(f"{worth(fort, room):>5} {GRADES[grade(fort, room)]}".ljust(WORTH_WIDTH), FIGURE),
            Piece(f"{fort.name_of(owner)[: OWNER_WIDTH - 1] if owner else '':<{OWNER_WIDTH}}"),
            Piece(capital(why), BAD) if why else Piece(self._best_improvements(room), DIM),
        ]

    def _best_improvements(self, room: Room) -> str:
        """List as many as fit on the line."""
        first, *others = improvements(self.fort, room)
        for other in others:
            if KIND_WIDTH + WORTH_WIDTH + OWNER_WIDTH + len(f"{first}, {other}") >= self.body.width:
                break
            first += f", {other}"
        return first

    def take_up(self, tool: Tool) -> None:
        self.jump_to(0)
        self._pick_up(tool)

    def choose_kind(self) -> None:
        choices = {
            f"{kind:<{KIND_WIDTH}}{facts.about}": partial(self.take_up, room_tool(self.fort, kind))
            for kind, facts in self.fort.raws.rooms.items()
        }
        self.app.push(Choice("Mark out which room?", choices))

    def call_feast(self) -> None:
        order_feast(self.fort)
        self.app.say("A feast is called. Work will stop for two days.")

    def has_rooms(self) -> bool:
        return bool(self._rooms)

    def is_on_bedroom(self) -> bool:
        return self.has_rooms() and _kind_name(self.fort, self.room) == BEDROOM

    @property
    def room(self) -> Room:
        return self._rooms[self.index]

    keymap: Keymap[RoomList] = Keymap(FortList.keymap)
    keymap.add("n", "New", choose_kind, when=lambda view: bool(view.fort.raws.rooms))
    keymap.add("s", "Smooth", lambda view: view.take_up(marker("smooth", MARKINGS["smooth"])))
    keymap.add("e", "Engrave", lambda view: view.take_up(marker("engrave", MARKINGS["engrave"])))
    keymap.add("g", "Give", lambda view: view.app.push(owner_menu(view.fort, view.room)), when=is_on_bedroom)
    keymap.add(
        "x", "Remove", lambda view: view.app.push(removal_question(view.fort, view.room)), when=has_rooms
    )
    keymap.add("f", "Feast", call_feast)
    keymap.add("p", "Art", lambda view: view.app.push(PictureList(view.fort, view.jump_to)))


class PictureList(FortList):
    title = "Engravings and statues"

    def make_lines(self) -> list[Line]:
        cells = [building.cell for building in self.fort.buildings.values()] + list(self.fort.finishes)
        return self.pictures(cells) or [
            [Piece("There are none. A mason engraves walls, and carves statues.", DIM)]
        ]

    def pictures(self, cells: list[int]) -> list[Line]:
        lines = []
        for cell in dict.fromkeys(cells):
            if art := about_artwork(self.fort, cell):
                pieces = [Piece(art.name, LINK, self.link_to(cell)), Piece(f". {art.subject}")]
                lines += flowed(pieces, self.prose_width, indent=2)
        return lines


class RoomPage(PictureList):
    def __init__(self, fort: Fort, jump_to: JumpTo, room: Room) -> None:
        super().__init__(fort, jump_to)
        self.room, self.title = room, capital(_kind_name(fort, room))

    def make_lines(self) -> list[Line]:
        fort, room = self.fort, self.room
        owner, why = owner_of(fort, room), why_unused(fort, room)
        sources = [
            f"{amount} for {source}" for source, amount in worth_by_source(fort, room).items() if amount
        ]
        inside = [
            fort.name_of(dwarf) for dwarf in fort.dwarves.values() if fort.rooms.at.get(dwarf.cell) is room
        ]
        paragraphs = [
            [
                Piece(capital(in_words(fort, room)), LINK, self.link_to(room.middle)),
                Piece(f", where {fort.raws.rooms[room.kind].about}."),
            ],
            [Piece("Not in use: ", HEADING), Piece(why, BAD)] if why else [],
            [Piece("Owner: ", HEADING), Piece(fort.name_of(owner))] if owner else [],
            [Piece("Worth: ", HEADING), Piece(f"{worth(fort, room)}: {listed(sources)}" if sources else "0")],
            [Piece("It takes: ", HEADING), Piece(more, GOOD)] if (more := next_grade(fort, room)) else [],
            [Piece("Would be better for: ", HEADING), Piece(listed(list(improvements(fort, room))))],
            [Piece("Here now: ", HEADING), Piece(listed(inside) or "nobody")],
        ]
        lines = [line for pieces in paragraphs if pieces for line in flowed(pieces, self.prose_width, 2)]
        return [*lines, [], *self.pictures(surfaces(fort, room))]
