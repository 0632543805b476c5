"""What the program editor holds while it is open. Its commands act on this."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from pathlib import Path

from prompt_toolkit.completion import CompleteEvent, Completion

from zztpp.editor.check.programs import Fault
from zztpp.editor.program.completion import ProgramCompleter
from zztpp.editor.program.context import ProgramContext
from zztpp.editor.program.script import Script
from zztpp.editor.program.wrapping import wrap
from zztpp.editor.state import Editor
from zztpp.formats.board import LONGEST_PROGRAM
from zztpp.ui.toolkit.app import App


class ProgramEditor:
    """A program's text, with its completions and warnings.

    `on_change` is given the program after every change. With no `context`, there are no warnings.
    """

    def __init__(
        self,
        app: App,
        title: str,
        program: bytes,
        on_change: Callable[[bytes], object],
        folder: Path,
        room: int = LONGEST_PROGRAM,
        context: ProgramContext | None = None,
    ) -> None:
        self.app, self.title, self.folder, self.context = app, title, folder, context
        self.script = Script(program, room)
        self.save_world: Callable[[], object] = lambda: None
        self.board_editor: Editor | None = None
        """If the program is on a board, this is its editor, and `stat_index` is its stat on that board."""
        self.stat_index = 0
        self.overwrite = False
        self.game = (context or ProgramContext()).game
        self.wrap_width = self.game.text_width
        """Lines of text are wrapped at this column as they are typed. At 0 they are not."""
        self.search_text = ""
        self.fills_window = False
        self.visible_rows = 1
        """The number of lines that the view shows, for Page Up and Page Down."""
        self.last_input = app.now
        self.finished = False
        """The author has chosen to leave, and the view closes."""
        self.music: deque[tuple[int, bytes]] = deque()
        """The notes that are still to be played, each with its row."""
        self.completions: list[Completion] = []
        self.completion_index = 0
        self.enter_completes = False
        """Enter accepts a completion only if the author asked for the list or moved in it."""
        self.faults: dict[int, Fault] = {}
        """The worst fault of each row that has one."""
        self._completer = ProgramCompleter(context or ProgramContext())
        self.language = self._completer.context.language
        self._on_change, self._reported = on_change, program
        self._checked: bytes | None = None

    def finish(self) -> None:
        self.finished = True

    def report_change(self) -> None:
        """Call `on_change` if the program has changed since the last call."""
        if (program := self.script.program) != self._reported:
            self._reported = program
            self._on_change(program)

    @property
    def needs_check(self) -> bool:
        return self._checked != self._reported

    def find_faults(self) -> None:
        if self.context and self.needs_check:
            self.faults = {}
            for fault in sorted(self.context.faults(self._reported)):
                self.faults.setdefault(fault.line - 1, fault)
        self._checked = self._reported

    def type(self, text: str) -> None:
        script = self.script
        start, end = script.selection
        if self.overwrite and start == end:
            end += min(len(text), len(script.document.current_line_after_cursor))
        script.replace(start, end, text, group="typing")
        wrap(script, self.wrap_width)

    def complete(self, asked: bool) -> None:
        """List completions. Unless they were asked for, only a word that is half typed gets any."""
        document = self.script.document
        found = list(self._completer.get_completions(document, CompleteEvent(not asked, asked)))
        empty_or_whole = any(-completion.start_position in (0, len(completion.text)) for completion in found)
        inside_word = document.current_char.isalnum()
        self.completions = found if asked or not (empty_or_whole or inside_word) else []
        self.completion_index, self.enter_completes = 0, asked

    def accept_completion(self, completion: Completion) -> None:
        """Insert a completion. After an object's name and its colon, offer that object's labels."""
        cursor = self.script.cursor
        self.script.replace(cursor + completion.start_position, cursor, completion.text)
        if completion.text.endswith(":"):
            self.complete(asked=True)
