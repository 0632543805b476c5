"""The screen for bartering with a caravan."""

from __future__ import annotations

from collections import Counter
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from zztpp.fortress.colony import trade
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.entities import Item
from zztpp.tiles import CellScreen
from zztpp.ui.fortress.industries.requests import RequestList
from zztpp.ui.fortress.industries.searching import SearchList
from zztpp.ui.toolkit.dialogs import Question
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import clamp
from zztpp.ui.toolkit.list_view import FullList, Line, Piece
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.styles import DIM, GOOD, HEADING, LINK

FIGURES_WIDTH = 13
"""The columns that a lot's price and count take."""
WIDEST_SIDE = 60
ALL = 10**6
"""More items than any lot holds."""


class Lot(NamedTuple):
    """Items that are alike, and so are traded on one line."""

    is_ours: bool
    name: str


def _balance(price: int, offer: int) -> str:
    if not price and not offer:
        return "Pick from their goods on the left, and ours on the right."
    sums = f"They ask {price}. We offer {offer}."
    if offer >= price:
        return f"{sums} A deal, with {offer - price} over for goodwill."
    return f"{sums} Offer {price - offer} more."


class TradeList(SearchList):
    """The caravan's goods on the left, and ours on the right."""

    def __init__(self, fort: Fort) -> None:
        super().__init__()
        self.fort, self.caravan, self.picked = fort, trade.open_caravan(fort), Counter[Lot]()
        self._sort_goods()

    def _sort_goods(self) -> None:
        fort, fetched = self.fort, set(self.fort.colony.industries.fetched)
        self.lots: dict[Lot, list[Item]] = {}
        goods = {False: trade.wares(fort, self.caravan), True: trade.for_sale(fort, self.caravan)}
        for is_ours, items in goods.items():
            for item in sorted(
                items, key=lambda item: (item.id not in fetched, -item.value(fort.raws), item.product)
            ):
                name = fort.describe(item) + (" (asked for)" if item.id in fetched and not is_ours else "")
                self.lots.setdefault(Lot(is_ours, name), []).append(item)

    def _chosen(self, ours: bool) -> list[Item]:
        lots = (lot for lot in self.lots if lot.is_ours == ours)
        return [item for lot in lots for item in self.lots[lot][: self.picked[lot]]]

    def _pick(self, lot: Lot, by: int) -> None:
        self.picked[lot] = clamp(self.picked[lot] + by, 0, len(self.lots[lot]))

    def make_lines(self) -> list[Line]:
        price = trade.asked(self.fort, self.caravan, self._chosen(ours=False))
        offer = trade.offered(self.fort, self.caravan, self._chosen(ours=True))
        self.heading, world, kinds = _balance(price, offer), self.fort.world, self.fort.raws.items
        self.title = (
            f"Trading with {world.say(world.history.groups[self.caravan.group].name)}{self.narrowing}"
        )
        # What has been picked stays in view, so that nothing is traded unseen.
        shown = [
            lot
            for lot, items in self.lots.items()
            if self.picked[lot] or self.matches(lot.name, kinds[items[0].kind].goods)
        ]
        self.sides = [[lot for lot in shown if lot.is_ours == is_ours] for is_ours in (False, True)]
        return [
            [*self._half_line(theirs), *self._half_line(ours)] for theirs, ours in zip_longest(*self.sides)
        ]

    def _half_line(self, lot: Lot | None) -> Line:
        width = min(self.body.width // 2, WIDEST_SIDE)
        if lot is None:
            return [Piece(" " * width)]
        items, picked, name_width = self.lots[lot], self.picked[lot], width - FIGURES_WIDTH
        value_of = trade.offered if lot.is_ours else trade.asked
        count = f"{picked}/{len(items)}"
        name = lot.name if len(lot.name) < name_width else f"{lot.name[: name_width - 2]}►"
        return [
            Piece(name.ljust(name_width), LINK, partial(self._pick, lot, 1)),
            Piece(f"{value_of(self.fort, self.caravan, items[:1]):>4}", HEADING),
            Piece(f"{count:>7}  ", GOOD if picked else DIM),
        ]

    def _lot_at_cursor(self) -> Lot | None:
        lots = [side[self.index] for side in self.sides if self.index < len(side)]
        return lots[self.link] if lots else None

    def _pick_chosen(self, by: int) -> None:
        if lot := self._lot_at_cursor():
            self._pick(lot, by)

    def draw(self, screen: CellScreen) -> None:
        """The chosen lot is named in full at the foot, since its column may be too narrow for that."""
        super().draw(screen)
        if lot := self._lot_at_cursor():
            screen.write(
                self.body.left, self.body.bottom, f"{'Ours' if lot.is_ours else 'Theirs'}: {lot.name}", DIM
            )

    def _deal(self) -> None:
        if not self.picked.total():
            raise Refused("Nothing has been picked.")
        trade.barter(self.fort, self.caravan, self._chosen(ours=True), self._chosen(ours=False))
        self.app.say("Done. What you bought lies at the depot.")
        self.picked.clear()
        self._sort_goods()

    def _rob(self) -> None:
        trade.rob(self.fort, self.caravan)
        self.close()

    def _ask_to_rob(self) -> None:
        self.app.push(Question("Seize all their goods? It may mean war.", {"No": None, "Yes": self._rob}))

    keymap: Keymap[TradeList] = Keymap(SearchList.keymap)
    keymap.add("h f1", "Help", lambda view: view.app.push(help_page(view, "fortress")), hint="")
    keymap.add("enter", "More", FullList.choose)
    keymap.add("-", "Less", lambda view: view._pick_chosen(-1))
    keymap.add("a", "All", lambda view: view._pick_chosen(ALL))
    keymap.add("n", "None", lambda view: view._pick_chosen(-ALL))
    keymap.add("t", "Trade", _deal)
    keymap.add("q", "Request", lambda view: view.app.push(RequestList(view.fort)))
    keymap.add("r", "Rob", _ask_to_rob)
