"""The findings of the check, and the silences with which the author hides some."""

from __future__ import annotations

from functools import partial

from zztpp.editor.check import ERROR, Finding, silences_of
from zztpp.editor.check.live import check_draft, surveys_of
from zztpp.editor.check.rules import RULES
from zztpp.editor.check.silences import Scope, Silence
from zztpp.editor.dialogs.search.places import INDENT, Entry, EntryList, go_to_finding
from zztpp.editor.model.board_edits import name_of
from zztpp.editor.search.silencing import add_silence, remove_silence
from zztpp.editor.state import Editor
from zztpp.ui.toolkit.dialogs import Choice
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Piece
from zztpp.ui.toolkit.manual import manual_page
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, LINK, TEXT

NOTHING_WRONG = "The check found nothing wrong."


def _findings(editor: Editor, with_idioms: bool) -> list[Finding]:
    source = editor.document.source
    return check_draft(editor.draft, source.folder, is_save=source.is_save, with_idioms=with_idioms)


class FindingList(EntryList[Finding]):
    keymap: Keymap[FindingList] = Keymap(FullList.keymap)
    keymap.add("enter", "Go there", lambda view: view.choose())
    keymap.add("delete", "Silence", lambda view: view.offer_to_silence())
    keymap.add("alt+s", "Silenced", lambda view: view.app.push(SilenceList(view.editor)))
    keymap.add(
        "alt+i", lambda view: "No idioms" if view.with_idioms else "Idioms", lambda view: view.toggle_idioms()
    )
    keymap.add("f1", "Help", lambda view: view.show_help())
    with_idioms = False

    def toggle_idioms(self) -> None:
        self.with_idioms = not self.with_idioms
        self.refresh()

    def make_entries(self) -> list[Entry[Finding]]:
        findings = sorted(
            _findings(self.editor, self.with_idioms), key=lambda finding: finding.severity != ERROR
        )
        errors = sum(finding.severity == ERROR for finding in findings)
        self.title = f"Errors: {errors}, warnings: {len(findings) - errors}"
        return [self._entry(finding) for finding in findings] or [self.remark(NOTHING_WRONG, GOOD)]

    def _entry(self, finding: Finding) -> Entry[Finding]:
        colour = BAD if finding.severity == ERROR else DIM if RULES[finding.rule].is_idiom else TEXT
        heading = self.wrapped(Piece(self._where(finding), LINK), Piece(f" [{finding.rule}]", DIM))
        return Entry(finding, [*heading, *self.wrapped(Piece(finding.message, colour), first_indent=INDENT)])

    def _where(self, finding: Finding) -> str:
        if finding.board is None:
            return "The world"
        board = self.editor.draft.board_at(finding.board)
        where = f"{finding.board} {board.title[:30].strip()}"
        if finding.stat is not None:
            where += f": {name_of(board, finding.stat)[:24].rstrip()}"
        if finding.x is not None:
            where += f" at {finding.x},{finding.y}"
        return where if finding.line is None else f"{where}, line {finding.line}"

    def choose(self) -> None:
        if self.value and not go_to_finding(self.editor, self.value):
            message = self.value.message
            self.close()
            self.app.say(message[0].upper() + message[1:])

    def show_help(self) -> None:
        self.app.push(manual_page("check", self.value.rule if self.value else ""))

    def offer_to_silence(self) -> None:
        if not (finding := self.value):
            return
        rule, board = finding.rule, finding.board or 0
        own = [Silence(Scope.BOARD, rule, finding.subject, each) for each in (board, *finding.other_boards)]
        silences = {"Only this finding": own}
        if finding.subject and finding.board is not None:
            silences[f"All of {rule} on board {board}"] = [Silence(Scope.BOARD, rule, "", board)]
            silences[f'"{finding.subject}" on every board'] = [Silence(Scope.WORLD, rule, finding.subject)]
        silences[f"All of {rule} in the world"] = [Silence(Scope.WORLD, rule)]
        self.app.push(
            Choice("Silence", {label: partial(self._silence, each) for label, each in silences.items()})
        )

    def _silence(self, silences: list[Silence]) -> None:
        self.editor.undo_group = None
        for silence in silences:
            add_silence(self.editor.draft, silence)
        self.app.say("Silenced. Alt+S lists the silences, and Ctrl+Z on the board takes this one back.")


class SilenceList(EntryList[Silence]):
    title = "What the check is silent on"
    keymap: Keymap[SilenceList] = Keymap(FullList.keymap)
    keymap.add("delete", "Report it again", lambda view: view.remove())

    def make_entries(self) -> list[Entry[Silence]]:
        entries = []
        for silence in silences_of(surveys_of(self.editor.draft)):
            board = self.editor.draft.board_at(silence.board)
            on_board = f"on board {silence.board} {board.title.strip()}"
            where = {
                Scope.WORLD: "in the whole world",
                Scope.BOARD: on_board,
                Scope.PROGRAM: f"in {name_of(board, silence.stat)} {on_board}",
            }
            what = Piece(f"{silence.rule} {silence.subject}".rstrip())
            entries.append(Entry(silence, self.wrapped(what, Piece(f" {where[silence.scope]}", LINK))))
        return entries

    def remove(self) -> None:
        if self.value:
            self.editor.undo_group = None
            remove_silence(self.editor.draft, self.value)


def show_findings(editor: Editor) -> None:
    surveys = surveys_of(editor.draft)
    if any(survey.findings or survey.silences for survey in surveys) or _findings(editor, with_idioms=True):
        editor.app.push(FindingList(editor))
    else:
        editor.app.say(NOTHING_WRONG)
