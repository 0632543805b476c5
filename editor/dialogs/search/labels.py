"""Lists of labels and objects, of where a message leads, and of who sends one."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.editor.check.live import survey_of
from zztpp.editor.check.mentions import Sent, Use, in_capitals
from zztpp.editor.check.wiring import Reached, Wiring
from zztpp.editor.dialogs.search.places import Entry, EntryList, Place, PlaceList
from zztpp.editor.dialogs.search.preview import counted
from zztpp.editor.dialogs.search.renaming import ask_to_rename
from zztpp.editor.model.board_edits import name_of, program_holder, stat_index_at
from zztpp.editor.program.state import ProgramEditor
from zztpp.editor.search.symbols import LabelName, ObjectName
from zztpp.editor.state import Editor
from zztpp.oop.messages import GROUPS, SELF
from zztpp.oop.program import RESTART
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Piece
from zztpp.ui.toolkit.styles import BAD, DIM, HEADING, LINK, TEXT

MARKS = ":'"


def holder_in_hand(editor: Editor, program: ProgramEditor | None) -> int | None:
    """Return the stat that holds the open program, or else that of the object under the cursor."""
    index = program.stat_index if program else stat_index_at(editor.board, editor.cursor)
    return None if index is None else program_holder(editor.board, index)


def destinations_of(wiring: Wiring, board: int, holder: int, sent: Sent) -> list[Place]:
    target, label = sent.message
    if label == RESTART:
        groups = {SELF: [holder]} | {group: list(wiring.programs) for group in GROUPS if group != SELF}
        return [Place(board, other, 1) for other in groups.get(target, wiring.named.get(target, []))]
    receivers = wiring.reached_by(holder, sent.message)
    return [
        Place(board, each.holder, label.line)
        for each in receivers
        for label in wiring.landings(each, sent.use) or each.labels[:1]
    ]


class LabelList(EntryList[tuple[Place, LabelName]]):
    """The labels of the board, or of all boards. Those of the program in hand come first."""

    to_rename: bool
    everywhere: bool
    heading = f"{'Label':<22}{'Sent by':<16}Where"
    keymap: Keymap[LabelList] = Keymap(FullList.keymap)
    keymap.add("enter", lambda view: "Rename" if view.to_rename else "Go there", lambda view: view.choose())
    keymap.add("tab right", "Senders", lambda view: view.show_senders())
    keymap.add("alt+r", "Rename", lambda view: view.rename(), when=lambda view: not view.to_rename)
    keymap.add(
        "alt+b",
        lambda view: "This board" if view.everywhere else "All boards",
        lambda view: view.toggle_boards(),
    )

    def __init__(self, editor: Editor, program: ProgramEditor | None = None, to_rename: bool = False) -> None:
        super().__init__(editor, program)
        self.to_rename, self.everywhere = to_rename, False
        self.board, self.holder = editor.draft.number, holder_in_hand(editor, program)

    def toggle_boards(self) -> None:
        self.everywhere = not self.everywhere
        self.refresh()

    def make_entries(self) -> list[Entry[tuple[Place, LabelName]]]:
        others = [
            number
            for number in range(len(self.editor.draft.boards))
            if number != self.board and self.everywhere
        ]
        entries = [entry for number in (self.board, *others) for entry in self._entries_on(number)]
        self.title = f"{counted(len(entries), 'label')} on " + (
            "all boards" if self.everywhere else f"board {self.board}"
        )
        return entries

    def _entries_on(self, number: int) -> Iterator[Entry[tuple[Place, LabelName]]]:
        survey = survey_of(self.editor.draft, number)
        wiring, on_board = survey.wiring, f"{number} " if self.everywhere else ""
        for holder in sorted(
            wiring.programs, key=lambda holder: (number, holder) != (self.board, self.holder)
        ):
            stat = survey.board.stats[holder]
            owner = f"{on_board}{name_of(survey.board, holder)[:16].rstrip()} at {stat.x},{stat.y}"
            for label in wiring.programs[holder].labels:
                count, events = len(wiring.senders_of(holder, label)), wiring.events_of(label)
                if wiring.is_label(holder, label) and label.name and (count or events or not label.is_zapped):
                    senders = ", ".join(["game"] * bool(events) + [counted(count, "line")] * bool(count))
                    line = [
                        Piece(MARKS[label.is_zapped] + label.name[:20].lower().ljust(21), TEXT),
                        Piece(f"{senders or 'nothing':<16}", DIM if senders else BAD),
                        Piece(f"{owner}, line {label.line}", LINK),
                    ]
                    yield Entry(
                        (Place(number, holder, label.line), LabelName(label.word.text, number, holder)),
                        [line],
                    )

    def choose(self) -> None:
        if self.to_rename:
            self.rename()
        elif self.value:
            self.go_there(self.value[0])

    def rename(self) -> None:
        if self.value and self.value[1].name:
            ask_to_rename(self.editor, self.value[1], self.program)

    def show_senders(self) -> None:
        if self.value:
            self.app.push(LabelSenders(self.editor, self.value[1], self.program))


class LabelSenders(PlaceList):
    def __init__(self, editor: Editor, label: LabelName, program: ProgramEditor | None = None) -> None:
        super().__init__(editor, program)
        self.label, self.title = label, f"Who sends {label.name}"

    def make_entries(self) -> list[Entry[Place]]:
        name, board, holder = self.label
        wiring = survey_of(self.editor.draft, board).wiring
        program = wiring.programs.get(holder)
        labels = [label for label in program.labels if label.word.text == name] if program else []
        entries = []
        for sender, sent in dict.fromkeys(
            sender for label in labels for sender in wiring.senders_of(holder, label)
        ):
            landings = wiring.landings(
                Reached(holder, wiring.programs[holder].found_by(sent.message.label)), sent.use
            )
            use = Use.SEND if sent.use is Use.BARE and sender != holder else sent.use
            remark = Piece(f" {use.value} it", HEADING)
            if landings and not set(landings) & set(labels):
                remark = Piece(f" is caught by :{landings[0].name} first", BAD)
            entries.append(self.entry(Place(board, sender, sent.line), remark))
        events = dict.fromkeys(event for label in labels for event in wiring.events_of(label))
        entries += (self.remark(f"The game itself sends {event}.") for event in events)
        return entries or [self.remark(f"Nothing on this board sends {name}.")]


class Destinations(PlaceList):
    """The labels that the message on one line can reach."""

    def __init__(self, editor: Editor, sent: Sent, places: list[Place], program: ProgramEditor) -> None:
        super().__init__(editor, program)
        self.title, self._places = f"Where {sent.word.text} leads", places

    def make_entries(self) -> list[Entry[Place]]:
        return [self.entry(place) for place in self._places]


class ObjectUses(PlaceList):
    """The objects of one name, and the lines that name them."""

    def __init__(self, editor: Editor, name: ObjectName, program: ProgramEditor | None = None) -> None:
        super().__init__(editor, program)
        self.name, self.title = name, f"Who bears or uses the name {name.name}"

    def make_entries(self) -> list[Entry[Place]]:
        name, board = self.name
        wiring = survey_of(self.editor.draft, board).wiring
        places = [Place(board, holder, 1) for holder in wiring.named.get(name, [])]
        for holder, program in wiring.programs.items():
            lines = [word.line for word in program.bound if word.text == name]
            lines += (sent.line for sent in program.sent if in_capitals(sent.message.target) == name)
            places += (Place(board, holder, line) for line in sorted(lines))
        return [self.entry(place) for place in places]


class ObjectList(EntryList[ObjectName]):
    """The names of the board's objects, to rename one. It starts at the object under the cursor."""

    keymap: Keymap[ObjectList] = Keymap(FullList.keymap)
    keymap.add("enter", "Rename", lambda view: view.choose())
    keymap.add("tab right", "Who uses it", lambda view: view.show_uses())

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.board, self.holder = editor.draft.number, holder_in_hand(editor, None)
        self.title = f"The objects' names on board {self.board}"

    def make_entries(self) -> list[Entry[ObjectName]]:
        survey = survey_of(self.editor.draft, self.board)
        named = sorted(survey.wiring.named.items(), key=lambda pair: (self.holder not in pair[1], pair[0]))
        entries = []
        for name, holders in named:
            spots = " ".join(
                f"{survey.board.stats[holder].x},{survey.board.stats[holder].y}" for holder in holders
            )
            if name:
                entries.append(
                    Entry(
                        ObjectName(name, self.board),
                        self.wrapped(Piece(f"@{name.lower():<21}"), Piece(spots, LINK)),
                    )
                )
        return entries or [self.remark("No object on this board has a name.")]

    def choose(self) -> None:
        if self.value:
            ask_to_rename(self.editor, self.value)

    def show_uses(self) -> None:
        if self.value:
            self.app.push(ObjectUses(self.editor, self.value))
