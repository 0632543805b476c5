"""Barter with a caravan."""

from __future__ import annotations

from collections import Counter
from functools import partial

from zztpp.fortress.colony import trade
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.entities import Item
from zztpp.ui.fortress.list_view import DIM, GOOD, HEADING, LINK, Keys, LiveSheet, Piece, Row
from zztpp.ui.toolkit.dialogs import Question

Lot = tuple[bool, str]
"""Whether it is ours, and what it is."""


class TradeSheet(LiveSheet):
    def __init__(self, fort: Fort) -> None:
        super().__init__()
        self.fort, self.caravan, self.picked = fort, trade.open_caravan(fort), Counter[Lot]()
        self.title = f"Trading with {fort.world.say(fort.world.history.groups[self.caravan.group].name)}"
        self._sort_goods()

    def _sort_goods(self) -> None:
        fort = self.fort
        self.lots: dict[Lot, list[Item]] = {}
        for ours, items in (
            (False, trade.wares(fort, self.caravan)),
            (True, trade.for_sale(fort, self.caravan)),
        ):
            for item in sorted(items, key=lambda item: (-item.value(fort.raws), item.product)):
                self.lots.setdefault((ours, fort.describe(item)), []).append(item)

    def _chosen(self, ours: bool) -> list[Item]:
        return [
            item for lot, items in self.lots.items() if lot[0] == ours for item in items[: self.picked[lot]]
        ]

    def _pick(self, lot: Lot, by: int) -> None:
        self.picked[lot] = min(max(self.picked[lot] + by, 0), len(self.lots[lot]))

    def make_rows(self) -> list[Row]:
        fort, caravan = self.fort, self.caravan
        price, offer = (
            trade.asked(fort, caravan, self._chosen(False)),
            trade.offered(fort, caravan, self._chosen(True)),
        )
        verdict = (
            "Pick from their goods on the left, and ours on the right."
            if not price + offer
            else f"They would take it. The {offer - price} to spare buys goodwill."
            if offer >= price
            else f"Offer {price - offer} more."
        )
        self.heading = f"They ask {price}. We offer {offer}. {verdict}" if price + offer else verdict
        self.columns = [[lot for lot in self.lots if lot[0] == ours] for ours in (False, True)]
        return [
            [piece for column in self.columns for piece in self._pieces(column, index)]
            for index in range(max(map(len, self.columns)))
        ]

    def _pieces(self, column: list[Lot], index: int) -> Row:
        if index >= len(column):
            return [Piece(" " * 38)]
        lot = column[index]
        items, picked = self.lots[lot], self.picked[lot]
        price = (trade.offered if lot[0] else trade.asked)(self.fort, self.caravan, items[:1])
        return [
            Piece(f"{lot[1][:24]:<25}", LINK, partial(self._pick, lot, 1)),
            Piece(f"{price:>4}", HEADING),
            Piece(f"{f'{picked}/{len(items)}':>7}  ", GOOD if picked else DIM),
        ]

    def _pick_chosen(self, by: int) -> None:
        if lots := [column[self.index] for column in self.columns if self.index < len(column)]:
            self._pick(lots[self.link], by)

    def _deal(self) -> None:
        if not self.picked.total():
            raise Refused("Nothing has been picked.")
        trade.barter(self.fort, self.caravan, self._chosen(True), self._chosen(False))
        self.app.say("Done. What you bought lies at the depot.")
        self.picked.clear()
        self._sort_goods()

    def _rob(self) -> None:
        trade.rob(self.fort, self.caravan)
        self.close()

    def keys(self) -> Keys:
        return {
            "enter": ("One more", self.follow),
            "-": ("One less", partial(self._pick_chosen, -1)),
            "a": ("All", partial(self._pick_chosen, 10**6)),
            "n": ("None", partial(self._pick_chosen, -(10**6))),
            "t": ("Trade", self._deal),
            "r": (
                "Rob",
                lambda: self.app.push(
                    Question("Seize all their goods? It may mean war.", {"No": None, "Yes": self._rob})
                ),
            ),
        }
