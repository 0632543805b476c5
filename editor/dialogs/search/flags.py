"""The list of a world's flags, and of who sets, clears and tests one."""

from __future__ import annotations

from zztpp.editor.check.flags import Flag, gather_flags, is_read_by_the_game, most_at_once
from zztpp.editor.check.live import surveys_of
from zztpp.editor.dialogs.search.places import Entry, EntryList, Place, PlaceList
from zztpp.editor.dialogs.search.preview import counted
from zztpp.editor.dialogs.search.renaming import ask_to_rename
from zztpp.editor.program.state import ProgramEditor
from zztpp.editor.search.symbols import FlagName
from zztpp.editor.state import Editor
from zztpp.oop.reader import Role
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Piece
from zztpp.ui.toolkit.styles import BAD, DIM, HEADING, TEXT

VERBS = {Role.FLAG_SET: "sets", Role.FLAG_CLEARED: "clears", Role.FLAG_TESTED: "tests"}


def flags_of(editor: Editor) -> dict[str, Flag]:
    return gather_flags(
        (survey.flag_places for survey in surveys_of(editor.draft)), editor.draft.header.flags
    )


def _in_order(name: str) -> tuple[str, int, str]:
    """Return a sort key that puts D2 before D10."""
    return name.rstrip("0123456789"), len(name), name


class FlagList(EntryList[FlagName]):
    """If it is opened `to_rename`, Enter renames."""

    to_rename: bool
    heading = f"{'Flag':<21}{'Set':>4}{'Cleared':>9}{'Tested':>8}"
    keymap: Keymap[FlagList] = Keymap(FullList.keymap)
    keymap.add(
        "enter", lambda view: "Rename" if view.to_rename else "Who uses it", lambda view: view.choose()
    )
    keymap.add("alt+r", "Rename", lambda view: view.rename(), when=lambda view: not view.to_rename)

    def __init__(self, editor: Editor, program: ProgramEditor | None = None, to_rename: bool = False) -> None:
        super().__init__(editor, program)
        self.to_rename = to_rename

    def opened(self) -> None:
        super().opened()
        if self.value is None:
            self.go_to_entry(1)

    def make_entries(self) -> list[Entry[FlagName]]:
        flags, layout = flags_of(self.editor), self.editor.draft.game.layout
        most, lasting = most_at_once(flags.values()), sum(flag.lasts for flag in flags.values())
        at_once = f"up to {most} set at once, and {layout.name} holds {layout.flag_count}"
        self.title = f"{counted(len(flags), 'flag')}: {at_once}"
        entries = [self._entry(flags[name]) for name in sorted(flags, key=_in_order)]
        if most > layout.flag_count:
            remark = (
                f"{lasting} are never cleared. Whether over {layout.flag_count} are ever set together "
                "depends on the order of play. If they are, each new one overwrites the last."
            )
            entries.insert(0, self.remark(remark, BAD if lasting > layout.flag_count else DIM))
        return entries or [self.remark("No program sets, clears or tests a flag.")]

    def _entry(self, flag: Flag) -> Entry[FlagName]:
        sets, clears, tests = (len(flag.places[role]) for role in VERBS)
        is_read = tests or is_read_by_the_game(flag.name, self.editor.draft.game)
        remarks = {
            Piece("  set at the start", DIM): flag.is_set_at_start,
            Piece("  never set", BAD): not flag.can_be_set,
            Piece("  never tested", BAD): not is_read,
            Piece("  stays set", DIM): flag.lasts and is_read,
        }
        counts = Piece(f"{flag.name:<21}{sets:>4}{clears:>9}{tests:>8}", TEXT)
        return Entry(
            FlagName(flag.name), [[counts, *(piece for piece, applies in remarks.items() if applies)]]
        )

    def choose(self) -> None:
        if self.to_rename:
            self.rename()
        elif self.value:
            self.app.push(FlagUses(self.editor, self.value, self.program))

    def rename(self) -> None:
        if self.value:
            ask_to_rename(self.editor, self.value, self.program)


class FlagUses(PlaceList):
    def __init__(self, editor: Editor, flag: FlagName, program: ProgramEditor | None = None) -> None:
        super().__init__(editor, program)
        self.flag, self.title = flag, f"Who sets, clears and tests {flag.name}"

    def make_entries(self) -> list[Entry[Place]]:
        flag = flags_of(self.editor).get(self.flag.name, Flag(self.flag.name))
        entries = [
            self.entry(Place(number, place.stat, place.line), Piece(f" {verb} it", HEADING))
            for role, verb in VERBS.items()
            for number, place in flag.places[role]
        ]
        return entries + [self.remark("It is set when the world starts.")] * flag.is_set_at_start
