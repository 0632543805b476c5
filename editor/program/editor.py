"""The program editor's view."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.editor.program.draft import Draft
from zztpp.editor.program.text import Refusal, admitted
from zztpp.formats import World
from zztpp.tiles import CellScreen
from zztpp.ui.app import View
from zztpp.zzt.window import TextWindow


class ProgramEditor(View):
    see_through = True

    def __init__(
        self,
        program: bytes,
        title: str,
        keep: Callable[[bytes], None],
        world: World | None = None,
        board: int = 0,
        stat: int | None = None,
        line: int = 1,
    ) -> None:
        self.draft, self.title, self.keep = Draft(program), title, keep
        self.draft.go_to(line - 1)

    @property
    def program(self) -> bytes:
        return self.draft.program

    def draw(self, screen: CellScreen) -> None:
        TextWindow(self.title, list(self.draft.document.lines), self.draft.row + 1).draw_whole(screen)

    def key(self, key: str) -> None:
        draft = self.draft
        if key == "escape":
            self.close()
            self.keep(self.program)
        elif key == "backspace":
            draft.replace(max(draft.cursor - 1, 0), draft.cursor, "")
        elif key in ("up", "down"):
            draft.go_to(draft.row + (1 if key == "down" else -1))
        elif key == "enter" or len(key) == 1:
            try:
                draft.insert(admitted("\n" if key == "enter" else key))
            except Refusal as refusal:
                self.app.say(str(refusal))
