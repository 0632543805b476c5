"""A person at the editor."""

from tests.desk import Desk
from zztpp.editor.board.view import EditorView
from zztpp.editor.model.board_edits import program_of, stat_index_at
from zztpp.editor.model.document import open_or_create
from zztpp.formats import parse_world


class Author(Desk):
    def __init__(self, file):
        self.file, self.view = file, EditorView(open_or_create(file))
        super().__init__(self.view)
        self.editor = self.view.editor

    def keys(self, words):
        self.press(*(" " if word == "space" else word for word in words.split()))
        return self

    def wait(self, seconds):
        super().wait(seconds)
        return self

    def at(self, x, y):
        across, down = x - self.editor.cursor[0], y - self.editor.cursor[1]
        self.press(*["right" if across > 0 else "left"] * abs(across))
        self.press(*["down" if down > 0 else "up"] * abs(down))
        return self

    def write_object(self, x, y, program):
        self.at(x, y).keys("f2 o e")
        self.app.clipboard.put(program)
        return self.keys("ctrl+v escape")

    def set(self, label, value):
        """A row of the open form."""
        self.press("home")
        while self.app.top.rows[self.app.top.index].label.strip(" *") != label:
            assert self.app.top.index < len(self.app.top.rows) - 1, f"no row {label!r}"
            self.press("down")
        self.type(f"\n{value}\n")
        return self

    def add_board(self, title):
        self.keys("b end enter").type(f"{title}\n")
        return self

    def saved(self):
        self.keys("s enter")
        return parse_world(self.file.read_bytes())

    @property
    def board(self):
        return self.editor.board

    def stat(self, x, y):
        return self.board.stats[stat_index_at(self.board, (x, y))]

    def program(self, x, y):
        return program_of(self.board, stat_index_at(self.board, (x, y)))

    def picture(self, left, top, width, height):
        self.wait(0.5)  # The cursor blinks off.
        return [row[left - 1 :][:width] for row in self.text.split("\n")[top - 1 :][:height]]
