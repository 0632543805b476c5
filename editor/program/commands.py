"""Every key of the program editor that is not typing."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from zztpp.editor.character_grid import CharacterGrid
from zztpp.editor.command_list import CommandList
from zztpp.editor.program.preview import Preview, tunes_in
from zztpp.editor.program.state import ProgramEditor
from zztpp.oop.encoding import TAB, to_bytes, to_program_text
from zztpp.oop.outline import Line, read_line
from zztpp.oop.reader import Role
from zztpp.storage.editor.text_files import TEXT_FILES, read_program_text, write_program_text
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import Place
from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Menu, Question
from zztpp.ui.toolkit.file_picker import FilePicker
from zztpp.ui.toolkit.forms import Prompt, file_prompt
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import clamp
from zztpp.ui.toolkit.manual import manual_page

KEYS: Keymap[ProgramEditor] = Keymap()
NARROWEST_WRAP, LONGEST_SEARCH = 10, 50
_CHAR_NUMBER = re.compile(r".*#?\bchar\b( *\d*)", re.IGNORECASE)


def _read_current_line(editor: ProgramEditor) -> Line:
    return read_line(to_bytes(editor.script.document.current_line + "\n"), editor.language.dialect)


def _has_windows(editor: ProgramEditor) -> bool:
    return editor.language.has_windows


# Moving


def _by_rows(editor: ProgramEditor, rows: int) -> None:
    """Move up or down. The buffer remembers the column while the cursor passes through shorter lines."""
    buffer, row = editor.script.buffer, editor.script.row
    target = clamp(row + rows, 0, buffer.document.line_count - 1)
    if target < row:
        buffer.cursor_up(row - target)
    elif target > row:
        buffer.cursor_down(target - row)


def _by(distance: Callable[[ProgramEditor], int | None]) -> Callable[[ProgramEditor], None]:
    """Make a command that moves the cursor by a distance in the text."""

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
    """Delete the selection, or else the character before (-1) or after (1) the cursor."""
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
KEYS.add("ctrl+y ctrl+shift+z", "Redo", lambda editor: editor.script.redo())
KEYS.add("ctrl+shift+a", "Select all", lambda editor: editor.script.select(0, len(editor.script.buffer.text)))
KEYS.add("ctrl+s", "Save the world", lambda editor: editor.save_world())


@KEYS("tab", "Complete, or indent", hint="Complete")
def complete_or_indent(editor: ProgramEditor) -> None:
    editor.complete(asked=True)
    if not editor.completions:
        editor.script.insert(" " * (TAB - editor.script.document.cursor_position_col % TAB))


@KEYS("insert", "Insert or overwrite")
def toggle_overwrite(editor: ProgramEditor) -> None:
    editor.overwrite = not editor.overwrite


@KEYS("ctrl+d", "Delete the line")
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


KEYS.add("ctrl+v", "Paste", lambda editor: editor.script.insert(to_program_text(editor.app.clipboard.get())))


@KEYS("ctrl+a", "Pick a character", hint="Character")
def pick_character(editor: ProgramEditor) -> None:
    """Pick a character to type. On a #char line, pick the number that follows the command."""
    script, line = editor.script, editor.script.document.current_line
    found = "CHAR" in _read_current_line(editor).words(Role.COMMAND) and _CHAR_NUMBER.match(line)
    if found:
        start, end = (script.line_span(script.row)[0] + at for at in found.span(1))
        current = int(found[1].strip()[:9] or 1)
        editor.app.push(CharacterGrid(current, lambda code: script.replace(start, end, f" {code}")))
    else:
        editor.app.push(CharacterGrid(1, lambda code: editor.type(to_program_text(GLYPHS[code]))))


def _change_wrap_width(by: int, editor: ProgramEditor) -> None:
    """Wrap one column sooner or later. Below the narrowest width, wrapping is off."""
    if editor.wrap_width:
        width = editor.wrap_width + by
        editor.wrap_width = min(width, editor.game.window.longest_line) if width >= NARROWEST_WRAP else 0
    elif by > 0:
        editor.wrap_width = NARROWEST_WRAP


KEYS.add("alt+-", "Wrap sooner, or not at all", partial(_change_wrap_width, -1), hint="Wrap sooner")
KEYS.add("alt++ alt+= alt+shift+=", "Wrap later", partial(_change_wrap_width, 1))


# Finding


def _pattern(editor: ProgramEditor) -> re.Pattern[str]:
    return re.compile(re.escape(editor.search_text), re.IGNORECASE)


@KEYS("f3", "Find the next")
def find_next(editor: ProgramEditor) -> None:
    text, pattern = editor.script.buffer.text, _pattern(editor)
    found = pattern.search(text, editor.script.selection[1]) or pattern.search(text)
    if not found or not editor.search_text:
        raise Refusal("This program does not contain that text.")
    editor.script.select(*found.span())


def _ask_for_search_text(editor: ProgramEditor, then: Callable[[], object] = lambda: None) -> None:
    def find(text: str) -> None:
        editor.search_text = text
        editor.script.move_to(editor.script.selection[0])
        find_next(editor)
        then()

    editor.app.push(
        Prompt("Find", editor.script.selected.partition("\n")[0][:LONGEST_SEARCH] or editor.search_text, find)
    )


KEYS.add("ctrl+f", "Find", _ask_for_search_text)


@KEYS("ctrl+h", "Replace")
def replace(editor: ProgramEditor) -> None:
    script = editor.script

    def offer(new: str, start: int = 0) -> None:
        if not (found := _pattern(editor).search(script.buffer.text, start)):
            script.move_to(script.cursor)
            return
        script.select(*found.span())

        def replace_this() -> None:
            script.insert(new)
            offer(new, script.cursor)

        def replace_rest() -> None:
            text, count = _pattern(editor).subn(lambda _found: new, script.buffer.text[found.start() :])
            script.replace(found.start(), len(script.buffer.text), text, found.start())
            editor.app.say(f"Replaced: {count}")

        answers = {
            "Yes": replace_this,
            "No": lambda: offer(new, found.end()),
            "All": replace_rest,
            "Stop": None,
        }
        editor.app.push(
            Question(f"Replace in line {script.row + 1}?\n{script.document.current_line[:80]}", answers)
        )

    _ask_for_search_text(
        editor,
        lambda: editor.app.push(Prompt("Replace it with", "", lambda new: offer(to_program_text(new)))),
    )


@KEYS("f8", "Next warning")
def next_warning(editor: ProgramEditor) -> None:
    editor.find_faults()
    if not editor.faults:
        raise Refusal("There are no warnings.")
    later = [row for row in editor.faults if row > editor.script.row]
    editor.script.go_to(min(later or editor.faults))


# Seeing and hearing


@KEYS("f1", "Help for this command", hint="Help")
def show_help(editor: ProgramEditor) -> None:
    """Open the reference at the command under the cursor, or else at the mark that the line starts with."""
    line, column = editor.script.document.current_line, editor.script.document.cursor_position_col
    commands = [token for token in _read_current_line(editor).tokens if token.role is Role.COMMAND]
    topic = ""
    if commands:
        begun = [token for token in commands if token.start <= column]
        command = begun[-1] if begun else commands[0]
        topic = rf"^#{command.text}\b"
    elif line.startswith(tuple("@:'/?!$")):
        topic = "^" + re.escape(line[0])
    editor.app.push(manual_page(editor.language.manual, topic))


@KEYS("f2", "Grow or shrink the window", hint="Grow, shrink")
def toggle_size(editor: ProgramEditor) -> None:
    editor.fills_window = not editor.fills_window


KEYS.add("f10 ctrl+p", "", lambda editor: editor.app.push(CommandList(editor, KEYS)), hint="All commands")


@KEYS("alt+p", "Preview the text", hint="Preview text", when=_has_windows)
def preview(editor: ProgramEditor) -> None:
    is_scroll = bool(editor.context and editor.context.is_scroll)
    view = Preview(editor.game, editor.script.program, editor.script.row, is_scroll)
    view.looks = editor.app.looks
    editor.app.push(view)


def _play(editor: ProgramEditor, with_gaps: bool) -> None:
    """Play the #play lines from the cursor's line on."""
    music = deque(note for note in tunes_in(editor.script.program, with_gaps) if note[0] >= editor.script.row)
    if not music:
        raise Refusal("There is no music from this line on.")
    if not editor.app.audio.output:
        raise Refusal("There is no sound device to play it on.")
    editor.music = music


KEYS.add(
    "ctrl+t",
    "Play the music from here",
    partial(_play, with_gaps=False),
    hint="Play music",
    when=_has_windows,
)
KEYS.add("alt+t", "Play it with gaps", partial(_play, with_gaps=True), when=_has_windows)


@KEYS("ctrl+r", "List the music", when=_has_windows)
def list_music(editor: ProgramEditor) -> None:
    rows = sorted({row for row, _ in tunes_in(editor.script.program)})
    if not rows:
        raise Refusal("This program has no music.")
    lines = [editor.script.document.lines[row] for row in rows]
    editor.app.push(Menu("Music", lines, lambda index: editor.script.go_to(rows[index])))


# Text files


def _read_text(editor: ProgramEditor, whole: bool) -> None:
    def read(file: Place) -> None:
        start, end = (0, len(editor.script.buffer.text)) if whole else editor.script.selection
        editor.script.replace(start, end, to_program_text(read_program_text(file)))

    editor.app.push(FilePicker("Text files", editor.folder, TEXT_FILES, read))


KEYS.add("alt+o", "Replace with a text file", partial(_read_text, whole=True))
KEYS.add("alt+i", "Insert a text file", partial(_read_text, whole=False))


@KEYS("alt+s", "Save as a text file")
def write_text(editor: ProgramEditor) -> None:
    def write(file: Path) -> None:
        write_program_text(file, editor.script.buffer.text)
        editor.app.say(f"Saved as {file}")

    editor.app.push(file_prompt("Save the text as", editor.folder / "PROGRAM.TXT", write, kind=FileKind.TEXT))
