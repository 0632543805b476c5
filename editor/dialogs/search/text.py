"""Finding and replacing text in all programs."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice
from typing import Any

from zztpp.editor.dialogs.search.places import Entry, Place, PlaceList
from zztpp.editor.dialogs.search.preview import Preview
from zztpp.editor.program.state import ProgramEditor
from zztpp.editor.search.text import MOST_HITS, Query, hits, plan_replacement
from zztpp.editor.state import Editor
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.forms import Prompt
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import Piece

FOUND = 0x3F
NOT_FOUND = "No program contains that text."
OPTIONS: Keymap[Any] = Keymap()
"""These keys change the `query` of a list, which then has to `search_again`."""
OPTIONS.add(
    "alt+c",
    lambda view: "Any case" if view.query.matches_case else "Match case",
    lambda view: view.search_again(replace(view.query, matches_case=not view.query.matches_case)),
)
OPTIONS.add(
    "alt+w",
    lambda view: "Parts" if view.query.whole_words else "Words",
    lambda view: view.search_again(replace(view.query, whole_words=not view.query.whole_words)),
)


def _described(query: Query) -> str:
    return f'"{query.text}"' + " as a whole word" * query.whole_words + " in this case" * query.matches_case


class HitList(PlaceList):
    query: Query
    keymap: Keymap[HitList] = Keymap(PlaceList.keymap, OPTIONS)
    keymap.add("ctrl+h", "Replace", lambda view: _ask_for_replacement(view.editor, view.query, view.program))

    def __init__(self, editor: Editor, query: Query, program: ProgramEditor | None) -> None:
        super().__init__(editor, program)
        self.query = query

    def search_again(self, query: Query) -> None:
        self.query = query
        self.refresh()

    def pieces_of(self, row: str) -> list[Piece]:
        pieces: list[Piece] = []
        done = 0
        for found in self.query.pattern.finditer(row):
            pieces += Piece(row[done : found.start()]), Piece(found[0], FOUND)
            done = found.end()
        return [*pieces, Piece(row[done:])]

    def make_entries(self) -> list[Entry[Place]]:
        draft = self.editor.draft
        found = list(islice(hits(draft, self.query, range(len(draft.boards))), MOST_HITS))
        places = dict.fromkeys(
            Place(number, holder, draft.board_at(number).stats[holder].program.count(b"\r", 0, start) + 1)
            for number, holder, start, _, _ in found
        )
        count = f"The first {len(places):,}" if len(found) == MOST_HITS else f"{len(places):,}"
        self.title = f"{count} found: {_described(self.query)}"
        return [self.entry(place) for place in places]


class ReplacementPreview(Preview):
    keymap: Keymap[ReplacementPreview] = Keymap(Preview.keymap, OPTIONS)

    def __init__(self, editor: Editor, query: Query, new: str, program: ProgramEditor | None) -> None:
        self.query, self.new, draft = query, new, editor.draft
        super().__init__(
            editor,
            "",
            lambda boards: plan_replacement(draft, self.query, new, boards),
            draft.number,
            True,
            program,
        )

    def search_again(self, query: Query) -> None:
        self.query = query
        self.plan_again()

    def refresh(self) -> None:
        self.title = f'Replace {_described(self.query)} with "{self.new}"'
        super().refresh()


def _query_for(editor: Editor, text: str) -> Query:
    editor.search_text, query = text, Query(text)
    if not any(hits(editor.draft, query, range(len(editor.draft.boards)))):
        raise Refusal(NOT_FOUND)
    return query


def search_programs(editor: Editor, program: ProgramEditor | None = None) -> None:
    def show(text: str) -> None:
        editor.app.push(HitList(editor, _query_for(editor, text), program))

    editor.app.push(Prompt("Search all programs for", editor.search_text, show))


def replace_in_programs(editor: Editor, program: ProgramEditor | None = None) -> None:
    def ask(text: str) -> None:
        _ask_for_replacement(editor, _query_for(editor, text), program)

    editor.app.push(Prompt("In all programs, replace", editor.search_text, ask))


def _ask_for_replacement(editor: Editor, query: Query, program: ProgramEditor | None) -> None:
    def show(new: str) -> None:
        editor.app.push(ReplacementPreview(editor, query, new, program))

    editor.app.push(Prompt(f'Replace "{query.text[:24]}" with', query.text, show))
