"""The cells of many things by id, kept ready for the compiled search for the nearest."""

from __future__ import annotations

from array import array


class CellIndex(dict[int, int]):
    """Read it as a dict, and change it only with `place` and `discard`.

    It keeps its ids and cells in arrays too, in no order. Making those afresh for every search would take
    longer than the search.
    """

    def __init__(self) -> None:
        super().__init__()
        self.ids, self.cells = array("i"), array("i")
        self._rows: dict[int, int] = {}

    def place(self, thing: int, cell: int) -> None:
        if thing in self:
            self.cells[self._rows[thing]] = cell
        else:
            self._rows[thing] = len(self.ids)
            self.ids.append(thing)
            self.cells.append(cell)
        self[thing] = cell

    def discard(self, thing: int) -> None:
        """Forget a thing, if it is there. The last row moves into its place."""
        if thing in self:
            del self[thing]
            row, last, last_cell = self._rows.pop(thing), self.ids.pop(), self.cells.pop()
            if last != thing:
                self._rows[last], self.ids[row], self.cells[row] = row, last, last_cell
