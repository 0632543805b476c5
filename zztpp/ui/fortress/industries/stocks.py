"""The list of stocks, by sort of goods."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import get_args

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.records import GAINS, LOSSES
from zztpp.fortress.content.raws import Goods
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import Line, Piece
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.styles import DIM, HEADING, LINK

from .animals import AnimalList
from .requests import RequestList
from .searching import SearchList

PRODUCT_WIDTH = 24


class StockList(SearchList):
    heading = f"{'':<{PRODUCT_WIDTH}}{'Have':>5}" + "".join(
        f"{entry.title():>8}" for entry in (*GAINS, *LOSSES)
    )

    def __init__(self, fort: Fort, jump_to: Callable[[int], object]) -> None:
        super().__init__()
        self.fort, self.jump_to = fort, jump_to
        self.index = 1  # The first line is a heading.

    def make_lines(self) -> list[Line]:
        fort, ledger = self.fort, self.fort.colony.ledger
        self.title = f"Stocks{self.narrowing}. The fortress is worth {fort.colony.wealth:,}"
        columns = [ledger.totals(entry) for entry in (*GAINS, *LOSSES)]
        products, lines = ledger.totals(*GAINS), list[Line]()
        for goods in get_args(Goods):
            section = [
                [
                    *self._name_and_count(kind, product),
                    Piece("".join(f"{c.get(product, ''):>8}" for c in columns)),
                ]
                for kind, facts in fort.raws.items.items()
                if facts.goods == goods
                for product in products
                if product.endswith(f" {kind}") and self.matches(product, goods)
            ]
            lines += [[Piece(goods.title(), HEADING)], *section] if section else []
        return lines or [[Piece("There is nothing of the kind.", DIM)]]

    def _name_and_count(self, kind: str, product: str) -> Line:
        have = [item for item in self.fort.stock[kind].values() if item.product == product]
        cell = next((item.cell for item in have if item.cell), 0)
        action = partial(self.jump_to, cell) if cell else None
        name = Piece(f"{product:<{PRODUCT_WIDTH - 1}}", LINK if have else DIM, action)
        return [Piece(" "), name, Piece(f"{len(have):>5}", HEADING)]

    keymap: Keymap[StockList] = Keymap(SearchList.keymap)
    keymap.add("h f1", "Help", lambda view: view.app.push(help_page(view, "industries")), hint="")
    keymap.add("enter", "Go to one", SearchList.choose)
    keymap.add("a", "Animals", lambda view: view.app.push(AnimalList(view.fort, view.jump_to)))
    keymap.add("r", "Requests", lambda view: view.app.push(RequestList(view.fort)))
