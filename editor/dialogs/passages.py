"""Asking where passages lead that have come from another world, in which the boards had other numbers."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from zztpp.editor.dialogs.boards import board_row
from zztpp.editor.model.board_edits import Spot
from zztpp.editor.model.board_order import LINKABLE_BOARDS, passages_of
from zztpp.editor.state import Editor
from zztpp.formats import Stat
from zztpp.ui.toolkit.forms import Form, Row


class StrayPassages(Form):
    """A row for each board that the passages led to. `old_titles` has its title by their spots.

    Until the author says otherwise they lead to the board here that has that title, or else to their own.
    """

    footer = "Enter picks a board, Esc accepts"
    label_width = 21

    def __init__(self, editor: Editor, old_titles: Mapping[Spot, str]) -> None:
        self.draft = draft = editor.draft
        self._groups: dict[tuple[int, str], list[Stat]] = {}
        for stat in passages_of(draft.board):
            if (stat.x, stat.y) in old_titles:
                self._groups.setdefault((stat.p3, old_titles[stat.x, stat.y]), []).append(stat)
        titles = draft.titles()[:LINKABLE_BOARDS]
        for (_, title), stats in self._groups.items():
            is_elsewhere = title != draft.board.title and title in titles
            self._lead(stats, titles.index(title) if is_elsewhere else draft.number % LINKABLE_BOARDS)
        super().__init__("Where should the passages lead?", self._rows)

    @staticmethod
    def _lead(stats: list[Stat], number: int) -> None:
        for stat in stats:
            stat.p3 = number

    def _keep_numbers(self) -> None:
        for (number, _), stats in self._groups.items():
            self._lead(stats, number)

    def _rows(self) -> list[Row]:
        rows = []
        for (_, title), stats in self._groups.items():
            label = f"To {title}"[: self.label_width - 1]
            rows.append(board_row(self.draft, label, stats[0].p3, partial(self._lead, stats)))
        return [
            *rows,
            Row(""),
            Row("Use their old numbers", "", self._keep_numbers),
            Row("Done", "", self.back),
        ]
