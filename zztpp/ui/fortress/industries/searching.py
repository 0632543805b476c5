"""A long list that can be narrowed down by a word."""

from __future__ import annotations

from zztpp.ui.toolkit.forms import Prompt
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList


class SearchList(FullList):
    """F asks for a word. A subclass leaves out whatever `matches` turns down."""

    live = True
    word = ""

    def matches(self, *texts: str) -> bool:
        return any(self.word in text.lower() for text in texts)

    @property
    def narrowing(self) -> str:
        """What to add to the title."""
        return f', only "{self.word}"' if self.word else ""

    def find(self, word: str) -> None:
        self.word, self.index = word.strip().lower(), 0
        self.refresh()

    def back(self) -> None:
        """Escape first brings back the whole list."""
        if self.word:
            self.find("")
        else:
            super().back()

    keymap: Keymap[SearchList] = Keymap(FullList.keymap)
    keymap.add(
        "f /", "Find", lambda view: view.app.push(Prompt("Show only what has the word", "", view.find, 20))
    )
