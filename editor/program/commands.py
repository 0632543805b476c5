"""Every key of the program editor that is not typing."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from zztpp.editor.character_grid import CharacterGrid
from zztpp.editor.program.encoding import TAB, admitted, to_bytes
from zztpp.editor.program.preview import Preview, tunes_in
from zztpp.editor.program.state import ProgramEditor
from zztpp.oop.reader import Role
from zztpp.storage.editor.text_files import TEXT_FILES, read_program_text, write_program_text
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import Place
from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Menu, Question, command_menu
from zztpp.ui.toolkit.file_picker import FilePicker
from zztpp.ui.toolkit.forms import Prompt, file_prompt
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.manual import manual_page
from zztpp.zzt.classic.language import read_line
from zztpp.zzt.display.text_window import LINE_ROOM

KEYS: Keymap[ProgramEditor] = Keymap()
NARROWEST_WRAP = 10
_CHAR_NUMBER = re.compile(r".*#?\bchar\b( *\d*)", re.IGNORECASE)


# Moving


def _by_rows(editor: ProgramEditor, rows: int) -> None:
    """The Buffer keeps the column through shorter lines."""
    buffer, row = editor.script.buffer, editor.script.row
    if count := min(abs(rows), row if rows < 0 else buffer.document.line_count - 1 - row):
        (buffer.cursor_up if rows < 0 else buffer.cursor_down)(count)


def _by(distance: Callable[[ProgramEditor], int | None]) -> Callable[[ProgramEditor], None]:
    def go(editor: ProgramEditor) -> None:
        editor.script.buffer.cursor_position += distance(editor) or 0

    return go


_MOVES: dict[str, Callable[[ProgramEditor], None]] = {
    "left": _by(lambda _editor: -1),
    "right": _by(lambda _editor: 1),
    "up": lambda editor: _by_rows(editor, -1),
    "down": lambda editor: _by_rows(editor, 1),
    "pageup": lambda editor: _by_rows(editor, 1 - editor.visible_rows),
    "pagedown": lambda editor: _by_rows(editor, editor.visible_rows - 1),
    "home": _by(lambda editor: editor.script.document.get_start_of_line_position()),
    "end": _by(lambda editor: editor.script.document.get_end_of_line_position()),
    "ctrl+left": _by(lambda editor: editor.script.document.find_previous_word_beginning()),
    "ctrl+right": _by(
        lambda editor: editor.script.document.find_next_word_ending(include_current_position=True)
    ),
    "ctrl+home": _by(lambda editor: editor.script.document.get_start_of_document_position()),
    "ctrl+end": _by(lambda editor: editor.script.document.get_end_of_document_position()),
}


def _move(go: Callable[[ProgramEditor], None], selecting: bool, editor: ProgramEditor) -> None:
    editor.script.anchor(selecting)
    go(editor)


for _key, _go in _MOVES.items():
    _held, _plus, _name = _key.rpartition("+")
    KEYS.add(_key, "", partial(_move, _go, False))
    KEYS.add(f"{_held}{_plus}shift+{_name}", "", partial(_move, _go, True))


# Changing


def _delete(towards: int, editor: ProgramEditor) -> None:
    start, end = editor.script.selection
    if start == end:
        start, end = sorted((start, max(start + towards, 0)))
    editor.script.replace(start, end, "", group="deleting")


KEYS.add("escape", "Done", lambda editor: editor.finish())
KEYS.add("enter shift+enter", "", lambda editor: editor.script.insert("\n"))
KEYS.add("backspace shift+backspace", "", partial(_delete, -1))
KEYS.add("delete", "", partial(_delete, 1))
KEYS.add("ctrl+delete", "", lambda editor: editor.script.insert(""))
KEYS.add("ctrl+z", "Undo", lambda editor: editor.script.undo())
KEYS.add("ctrl+shift+z", "Redo", lambda editor: editor.script.redo())
KEYS.add("ctrl+shift+a", "Select all", lambda editor: editor.script.select(0, len(editor.script.buffer.text)))
KEYS.add("ctrl+s", "Save the world", lambda editor: editor.save_world())


@KEYS("tab", "Complete, or indent")
def tab(editor: ProgramEditor) -> None:
    editor.complete(asked=True)
    if not editor.completions:
        editor.script.insert(" " * (TAB - editor.script.document.cursor_position_col % TAB))


@KEYS("insert", "Insert or overwrite")
def overwrite(editor: ProgramEditor) -> None:
    editor.overwrite ^= True


@KEYS("ctrl+y", "Delete the line")
def delete_line(editor: ProgramEditor) -> None:
    start, end = editor.script.line_span(editor.script.row)
    editor.script.replace(start, end + 1, "")


@KEYS("ctrl+c", "Copy")
def copy(editor: ProgramEditor) -> None:
    if editor.script.selected:
        editor.app.clipboard.put(editor.script.selected)


@KEYS("ctrl+x", "Cut")
def cut(editor: ProgramEditor) -> None:
    copy(editor)
    editor.script.insert("")


KEYS.add("ctrl+v", "Paste", lambda editor: editor.script.insert(admitted(editor.app.clipboard.get())))


@KEYS("ctrl+a", "Pick a character")
def character(editor: ProgramEditor) -> None:
    script, line = editor.script, editor.script.document.current_line
    found = "CHAR" in read_line(to_bytes(line + "\n")).words(Role.COMMAND) and _CHAR_NUMBER.match(line)
    if found:
        start, end = (script.line_span(script.row)[0] + at for at in found.span(1))
        now = int(found[1].strip()[:9] or 1)
        editor.app.push(CharacterGrid(now, lambda code: script.replace(start, end, f" {code}")))
    else:
        editor.app.push(CharacterGrid(1, lambda code: editor.type(admitted(GLYPHS[code]))))


def _rewrap(by: int, editor: ProgramEditor) -> None:
    width = editor.wrap_width + by if editor.wrap_width else NARROWEST_WRAP * (by > 0)
    editor.wrap_width = min(width, LINE_ROOM) if width >= NARROWEST_WRAP else 0


KEYS.add("alt+-", "Wrap sooner, or not at all", partial(_rewrap, -1))
KEYS.add("alt++ alt+= alt+shift+=", "Wrap later", partial(_rewrap, 1))


# Finding


def _pattern(editor: ProgramEditor) -> re.Pattern[str]:
    return re.compile(re.escape(editor.search_text), re.IGNORECASE)


@KEYS("f3", "Find the next")
def find_next(editor: ProgramEditor) -> None:
    text, pattern = editor.script.buffer.text, _pattern(editor)
    found = pattern.search(text, editor.script.selection[1]) or pattern.search(text)
    if not found or not editor.search_text:
        raise Refusal("This program does not have that.")
    editor.script.select(*found.span())


def _ask_what(editor: ProgramEditor, then: Callable[[], object] = tuple) -> None:
    def find(sought: str) -> None:
        editor.search_text = sought
        editor.script.move_to(editor.script.selection[0])
        find_next(editor)
        then()

    editor.app.push(
        Prompt("Find", editor.script.selected.partition("\n")[0][:LINE_ROOM] or editor.search_text, find)
    )


KEYS.add("ctrl+f", "Find", _ask_what)


@KEYS("ctrl+h", "Replace")
def replace(editor: ProgramEditor) -> None:
    script = editor.script

    def offer(new: str, start: int = 0) -> None:
        if not (found := _pattern(editor).search(script.buffer.text, start)):
            script.move_to(script.cursor)
            return
        script.select(*found.span())

        def one() -> None:
            script.insert(new)
            offer(new, script.cursor)

        def rest() -> None:
            text, count = _pattern(editor).subn(lambda _found: new, script.buffer.text[found.start() :])
            script.replace(found.start(), len(script.buffer.text), text, found.start())
            editor.app.say(f"Replaced: {count}")

        answers = {"Yes": one, "No": lambda: offer(new, found.end()), "All": rest, "Stop": None}
        editor.app.push(
            Question(f"Replace in line {script.row + 1}?\n{script.document.current_line[:80]}", answers)
        )

    _ask_what(
        editor, lambda: editor.app.push(Prompt("Replace it with", "", lambda new: offer(admitted(new))))
    )


@KEYS("f8", "Next warning")
def next_warning(editor: ProgramEditor) -> None:
    editor.find_faults()
    if not editor.faults:
        raise Refusal("There are no warnings.")
    editor.script.go_to(min(editor.faults, key=lambda row: (row <= editor.script.row, row)))


# Seeing and hearing


@KEYS("f1", "Help for this command")
def show_help(editor: ProgramEditor) -> None:
    document = editor.script.document
    tokens = read_line(to_bytes(document.current_line + "\n")).tokens
    commands = [token for token in tokens if token.role is Role.COMMAND]
    reached = [token for token in commands if token.start <= document.cursor_position_col] or commands[:1]
    mark = re.escape(document.current_line[:1]) if document.current_line.startswith(tuple("@:'/?!$")) else ""
    editor.app.push(manual_page("zzt-oop", rf"^#{reached[-1].text}\b" if reached else mark and f"^{mark}"))


@KEYS("f2", "Grow or shrink the window")
def grow(editor: ProgramEditor) -> None:
    editor.fills_window ^= True


KEYS.add("f10", "", lambda editor: editor.app.push(command_menu(editor, KEYS)))


@KEYS("alt+p", "Preview the text")
def preview(editor: ProgramEditor) -> None:
    is_scroll = bool(editor.surroundings and editor.surroundings.is_scroll)
    editor.app.push(Preview(editor.script.program, editor.script.row, is_scroll))


def _play(with_gaps: bool, editor: ProgramEditor) -> None:
    music = deque(note for note in tunes_in(editor.script.program, with_gaps) if note[0] >= editor.script.row)
    if not music:
        raise Refusal("There is no music from this line on.")
    if not editor.app.audio.output:
        raise Refusal("There is no sound device to play it on.")
    editor.music = music


KEYS.add("ctrl+t", "Play the music from here", partial(_play, False))
KEYS.add("alt+t", "Play it with gaps", partial(_play, True))


@KEYS("ctrl+r", "List the music")
def list_music(editor: ProgramEditor) -> None:
    rows = sorted({row for row, _ in tunes_in(editor.script.program)})
    if not rows:
        raise Refusal("This program has no music.")
    lines = [editor.script.document.lines[row] for row in rows]
    editor.app.push(Menu("Music", lines, lambda index: editor.script.go_to(rows[index])))


# Text files


def _read_text(whole: bool, editor: ProgramEditor) -> None:
    def read(file: Place) -> None:
        start, end = (0, len(editor.script.buffer.text)) if whole else editor.script.selection
        editor.script.replace(start, end, admitted(read_program_text(file)))

    editor.app.push(FilePicker("Text files", editor.folder, TEXT_FILES, read))


KEYS.add("alt+o", "Replace with a text file", partial(_read_text, True))
KEYS.add("alt+i", "Insert a text file", partial(_read_text, False))


@KEYS("alt+s", "Save as a text file")
def write_text(editor: ProgramEditor) -> None:
    def write(file: Path) -> None:
        write_program_text(file, editor.script.buffer.text)
        editor.app.say(f"Saved as {file}")

    editor.app.push(file_prompt("Save the text as", editor.folder / "PROGRAM.TXT", write, kind=FileKind.TEXT))
