"""Every key of the program editor that is not typing."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from zztpp.editor.character_grid import CharacterGrid
from zztpp.editor.program.encoding import TAB, admitted, to_bytes
from zztpp.editor.program.preview import Preview, tunes_in
from zztpp.oop.reader import Role
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import Place, blaming, read_file, write_file
from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Menu, Question
from zztpp.ui.toolkit.file_picker import FilePicker
from zztpp.ui.toolkit.forms import Prompt, file_prompt
from zztpp.ui.toolkit.keymap import Keymap, command_menu
from zztpp.ui.toolkit.manual import manual_page
from zztpp.zzt.classic.language import read_line
from zztpp.zzt.display.text_window import LINE_ROOM

if TYPE_CHECKING:
    from zztpp.editor.program.view import ProgramEditor

KEYS: Keymap[ProgramEditor] = Keymap()
NARROWEST_WRAP = 10
TEXT_FILES = ".TXT", ".OOP", ".HLP"
_CHAR_NUMBER = re.compile(r".*#?\bchar\b( *\d*)", re.IGNORECASE)


# Moving


def _by_rows(view: ProgramEditor, rows: int) -> None:
    """The Buffer keeps the column through shorter lines."""
    buffer, row = view.script.buffer, view.script.row
    if count := min(abs(rows), row if rows < 0 else buffer.document.line_count - 1 - row):
        (buffer.cursor_up if rows < 0 else buffer.cursor_down)(count)


def _by(distance: Callable[[ProgramEditor], int | None]) -> Callable[[ProgramEditor], None]:
    def go(view: ProgramEditor) -> None:
        view.script.buffer.cursor_position += distance(view) or 0

    return go


_MOVES: dict[str, Callable[[ProgramEditor], None]] = {
    "left": _by(lambda _view: -1),
    "right": _by(lambda _view: 1),
    "up": lambda view: _by_rows(view, -1),
    "down": lambda view: _by_rows(view, 1),
    "pageup": lambda view: _by_rows(view, 1 - len(view.page.area[1])),
    "pagedown": lambda view: _by_rows(view, len(view.page.area[1]) - 1),
    "home": _by(lambda view: view.script.document.get_start_of_line_position()),
    "end": _by(lambda view: view.script.document.get_end_of_line_position()),
    "ctrl+left": _by(lambda view: view.script.document.find_previous_word_beginning()),
    "ctrl+right": _by(lambda view: view.script.document.find_next_word_ending(include_current_position=True)),
    "ctrl+home": _by(lambda view: view.script.document.get_start_of_document_position()),
    "ctrl+end": _by(lambda view: view.script.document.get_end_of_document_position()),
}


def _move(go: Callable[[ProgramEditor], None], selecting: bool, view: ProgramEditor) -> None:
    view.script.anchor(selecting)
    go(view)


for _key, _go in _MOVES.items():
    _held, _plus, _name = _key.rpartition("+")
    KEYS.add(_key, "", partial(_move, _go, False))
    KEYS.add(f"{_held}{_plus}shift+{_name}", "", partial(_move, _go, True))


# Changing


def _delete(towards: int, view: ProgramEditor) -> None:
    start, end = view.script.selection
    if start == end:
        start, end = sorted((start, max(start + towards, 0)))
    view.script.replace(start, end, "", run="deleting")


KEYS.add("escape", "Done", lambda view: view.close())
KEYS.add("enter shift+enter", "", lambda view: view.script.insert("\n"))
KEYS.add("backspace shift+backspace", "", partial(_delete, -1))
KEYS.add("delete", "", partial(_delete, 1))
KEYS.add("ctrl+delete", "", lambda view: view.script.insert(""))
KEYS.add("ctrl+z", "Undo", lambda view: view.script.undo())
KEYS.add("ctrl+shift+z", "Redo", lambda view: view.script.redo())
KEYS.add("ctrl+shift+a", "Select all", lambda view: view.script.select(0, len(view.script.buffer.text)))
KEYS.add("ctrl+s", "Save the world", lambda view: view.save_world())


@KEYS("tab", "Complete, or indent")
def tab(view: ProgramEditor) -> None:
    view.complete(asked=True)
    if not view.completions:
        view.script.insert(" " * (TAB - view.script.document.cursor_position_col % TAB))


@KEYS("insert", "Insert or overwrite")
def overwrite(view: ProgramEditor) -> None:
    view.overwrite ^= True


@KEYS("ctrl+y", "Delete the line")
def delete_line(view: ProgramEditor) -> None:
    start, end = view.script.line_span(view.script.row)
    view.script.replace(start, end + 1, "")


@KEYS("ctrl+c", "Copy")
def copy(view: ProgramEditor) -> None:
    if view.script.selected:
        view.app.clipboard.put(view.script.selected)


@KEYS("ctrl+x", "Cut")
def cut(view: ProgramEditor) -> None:
    copy(view)
    view.script.insert("")


KEYS.add("ctrl+v", "Paste", lambda view: view.script.insert(admitted(view.app.clipboard.get())))


@KEYS("ctrl+a", "Pick a character")
def character(view: ProgramEditor) -> None:
    script, line = view.script, view.script.document.current_line
    found = "CHAR" in read_line(to_bytes(line + "\n")).words(Role.COMMAND) and _CHAR_NUMBER.match(line)
    if found:
        start, end = (script.line_span(script.row)[0] + at for at in found.span(1))
        now = int(found[1].strip()[:9] or 1)
        view.app.push(CharacterGrid(now, lambda code: script.replace(start, end, f" {code}")))
    else:
        view.app.push(CharacterGrid(1, lambda code: view.type(admitted(GLYPHS[code]))))


def _rewrap(by: int, view: ProgramEditor) -> None:
    width = view.width + by if view.width else NARROWEST_WRAP * (by > 0)
    view.width = min(width, LINE_ROOM) if width >= NARROWEST_WRAP else 0


KEYS.add("alt+-", "Wrap sooner, or not at all", partial(_rewrap, -1))
KEYS.add("alt++ alt+= alt+shift+=", "Wrap later", partial(_rewrap, 1))


# Finding


def _pattern(view: ProgramEditor) -> re.Pattern[str]:
    return re.compile(re.escape(view.sought), re.IGNORECASE)


@KEYS("f3", "Find the next")
def find_next(view: ProgramEditor) -> None:
    text, pattern = view.script.buffer.text, _pattern(view)
    found = pattern.search(text, view.script.selection[1]) or pattern.search(text)
    if not found or not view.sought:
        raise Refusal("This program does not have that.")
    view.script.select(*found.span())


def _ask_what(view: ProgramEditor, then: Callable[[], object] = tuple) -> None:
    def find(sought: str) -> None:
        view.sought = sought
        view.script.move_to(view.script.selection[0])
        find_next(view)
        then()

    view.app.push(Prompt("Find", view.script.selected.partition("\n")[0][:LINE_ROOM] or view.sought, find))


KEYS.add("ctrl+f", "Find", _ask_what)


@KEYS("ctrl+h", "Replace")
def replace(view: ProgramEditor) -> None:
    script = view.script

    def offer(new: str, start: int = 0) -> None:
        if not (found := _pattern(view).search(script.buffer.text, start)):
            script.move_to(script.cursor)
            return
        script.select(*found.span())

        def one() -> None:
            script.insert(new)
            offer(new, script.cursor)

        def rest() -> None:
            text, count = _pattern(view).subn(lambda _found: new, script.buffer.text[found.start() :])
            script.replace(found.start(), len(script.buffer.text), text, found.start())
            view.app.say(f"Replaced: {count}")

        answers = {"Yes": one, "No": lambda: offer(new, found.end()), "All": rest, "Stop": None}
        view.app.push(
            Question(f"Replace in line {script.row + 1}?\n{script.document.current_line[:80]}", answers)
        )

    _ask_what(view, lambda: view.app.push(Prompt("Replace it with", "", lambda new: offer(admitted(new)))))


@KEYS("f8", "Next warning")
def next_warning(view: ProgramEditor) -> None:
    view.find_faults()
    if not view.faults:
        raise Refusal("There are no warnings.")
    view.script.go_to(min(view.faults, key=lambda row: (row <= view.script.row, row)))


# Seeing and hearing


@KEYS("f1", "Help for this command")
def show_help(view: ProgramEditor) -> None:
    document = view.script.document
    tokens = read_line(to_bytes(document.current_line + "\n")).tokens
    commands = [token for token in tokens if token.role is Role.COMMAND]
    reached = [token for token in commands if token.start <= document.cursor_position_col] or commands[:1]
    mark = re.escape(document.current_line[:1]) if document.current_line.startswith(tuple("@:'/?!$")) else ""
    view.app.push(manual_page("zzt-oop", rf"^:;#{reached[-1].text}\b" if reached else mark and f"^:;{mark}"))


@KEYS("f2", "Grow or shrink the window")
def grow(view: ProgramEditor) -> None:
    view.fills_window ^= True


KEYS.add("f10", "", lambda view: view.app.push(command_menu(view, KEYS)))


@KEYS("alt+p", "Preview the text")
def preview(view: ProgramEditor) -> None:
    is_scroll = bool(view.surroundings and view.surroundings.is_scroll)
    view.app.push(Preview(view.script.program, view.script.row, is_scroll))


def _play(with_gaps: bool, view: ProgramEditor) -> None:
    music = deque(note for note in tunes_in(view.script.program, with_gaps) if note[0] >= view.script.row)
    if not music:
        raise Refusal("There is no music from this line on.")
    if not view.app.audio.output:
        raise Refusal("There is no sound device to play it on.")
    view.music = music


KEYS.add("ctrl+t", "Play the music from here", partial(_play, False))
KEYS.add("alt+t", "Play it with gaps", partial(_play, True))


@KEYS("ctrl+r", "List the music")
def list_music(view: ProgramEditor) -> None:
    rows = sorted({row for row, _ in tunes_in(view.script.program)})
    if not rows:
        raise Refusal("This program has no music.")
    lines = [view.script.document.lines[row] for row in rows]
    view.app.push(Menu("Music", lines, lambda index: view.script.go_to(rows[index])))


# Text files


def _read_text(whole: bool, view: ProgramEditor) -> None:
    def read(file: Place) -> None:
        with blaming(file):
            text = admitted(
                read_file(file).decode("cp437" if file.name.upper().endswith(".HLP") else "utf-8-sig")
            )
        view.script.replace(*((0, len(view.script.buffer.text)) if whole else view.script.selection), text)

    view.app.push(FilePicker("Text files", view.folder, TEXT_FILES, read))


KEYS.add("alt+o", "Replace with a text file", partial(_read_text, True))
KEYS.add("alt+i", "Insert a text file", partial(_read_text, False))


@KEYS("alt+s", "Save as a text file")
def write_text(view: ProgramEditor) -> None:
    def write(file: Path) -> None:
        text = view.script.buffer.text
        for_zzt = file.suffix.upper() == ".HLP"
        write_file(file, to_bytes(text).replace(b"\r", b"\r\n") if for_zzt else text.encode())
        view.app.say(f"Saved as {file}")

    view.app.push(file_prompt("Save the text as", view.folder / "PROGRAM.TXT", write, kind=FileKind.TEXT))
