"""The lists of a fortress's orders, jobs and stocks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from enum import IntEnum
from functools import partial

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Haul, Job, Mark, PostedJob
from zztpp.fortress.colony.records import GAINS, LOSSES, Order
from zztpp.fortress.colony.work.finding import why_stalled
from zztpp.fortress.colony.work.supplies import in_words
from zztpp.fortress.colony.work.table import title_of
from zztpp.fortress.colony.workshops import in_stock, lacking
from zztpp.fortress.prose import capital
from zztpp.fortress.site.creatures.nourishment import FOODS
from zztpp.ui.fortress.descriptions import with_count
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.dialogs import Choice
from zztpp.ui.toolkit.forms import Form, Row, choice_row, field, number_row
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import clamp
from zztpp.ui.toolkit.list_view import FullList, Line, Piece
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, HEADING, LINK, TEXT

USUAL_COUNTS = {"ale": 50, "meal": 20, "bed": 7, "barrel": 2, "charcoal": 6, "bar": 6, "goblet": 10}
USUAL_COUNT = 3
PRODUCT_WIDTH = 24
USUALLY_KEPT = ("barrel", "charcoal", "bar")
"""An order for one of these, or for any food, is to keep a stock unless the player says otherwise."""
MOST_ASKED = 300
"""Only this many marks of one kind are asked why they wait, since asking is slow."""


class OrderForm(Form):
    def __init__(self, fort: Fort, recipe: str) -> None:
        raws = fort.raws
        self.fort, self.recipe = fort, recipe
        self.count = USUAL_COUNTS.get(recipe, USUAL_COUNT)
        self.keep = int(recipe in USUALLY_KEPT or raws.recipes[recipe].makes in FOODS)
        main_ingredient = raws.recipes[recipe].takes[0].split("|")[0]
        self.materials, self.material = ["any", *raws.of_family(raws.items[main_ingredient].made_of)], 0
        super().__init__(f"Order: {recipe}", self._rows)

    def _rows(self) -> list[Row]:
        return [
            Row("Give the order", "", self._give),
            number_row("How many", *field(self, "count"), range(1, orders.LARGEST_ORDER + 1)),
            choice_row("Sort", ("make that many", "keep that many in stock"), *field(self, "keep")),
            choice_row("From", self.materials, *field(self, "material")),
        ]

    def _give(self) -> None:
        material = self.materials[self.material] if self.material else ""
        orders.order(self.fort, self.recipe, self.count, bool(self.keep), material)
        self.close()


def _ingredients(takes: list[str]) -> str:
    return ", ".join(f"{count} {in_words(kind)}".removeprefix("1 ") for kind, count in Counter(takes).items())


def recipe_menu(app: App, fort: Fort, workshop: str = "") -> Choice:
    """Offer the recipes of one workshop, or of all. Choosing one opens the form for an order."""
    choices = {
        f"{name:<9} {recipe.workshop:<9} {_ingredients(recipe.takes)}": partial(
            app.push, OrderForm(fort, name)
        )
        for name, recipe in fort.raws.recipes.items()
        if workshop in ("", recipe.workshop)
    }
    return Choice("Make what?", choices)


class FortList(FullList):
    """A list about a fortress. `jump_to` closes it, and shows a cell on the map."""

    live = True

    def __init__(self, fort: Fort, jump_to: Callable[[int], object]) -> None:
        super().__init__()
        self.fort: Fort = fort
        self.jump_to: Callable[[int], object] = jump_to

    def link_to(self, cell: int) -> Callable[[], object] | None:
        """Return the action for a link to a cell, or None for cell 0, which is nowhere."""
        return partial(self.jump_to, cell) if cell else None


class OrderList(FortList):
    title, heading = "Orders", f"{'Order':<30}{'So far':<9}State"

    def make_lines(self) -> list[Line]:
        lines = [self._line(order) for order in self.fort.colony.orders]
        return lines or [[Piece("There are none. N gives one.", DIM)]]

    def _line(self, order: Order) -> Line:
        have = in_stock(self.fort, order) if order.keep else order.made
        words = ["Keep" if order.keep else "Make", str(order.count), order.material, order.recipe]
        if have >= order.count:
            state = Piece("in stock", GOOD)
        elif lacks := lacking(self.fort, order):
            state = Piece(lacks, BAD)
        else:
            state = Piece("in hand")
        return [Piece(f"{' '.join(filter(None, words)):<30}", LINK), Piece(f"{have:<9}"), state]

    def has_orders(self) -> bool:
        return bool(self.fort.colony.orders)

    def change_count(self, by: int) -> None:
        order = self.fort.colony.orders[self.index]
        order.count = clamp(order.count + by, 1, orders.LARGEST_ORDER)

    def cancel(self) -> None:
        orders.cancel_order(self.fort, self.fort.colony.orders[self.index])

    keymap: Keymap[OrderList] = Keymap(FortList.keymap)
    keymap.add("n", "New order", lambda view: view.app.push(recipe_menu(view.app, view.fort)))
    keymap.add("+", "More", lambda view: view.change_count(1), when=has_orders)
    keymap.add("-", "Fewer", lambda view: view.change_count(-1), when=has_orders)
    keymap.add("x", "Cancel", cancel, when=has_orders)


class Progress(IntEnum):
    """How far a job has got. The list is in this order."""

    STALLED, WAITING, TAKEN = range(3)


PROGRESS_COLOURS = {Progress.STALLED: BAD, Progress.WAITING: TEXT, Progress.TAKEN: GOOD}


class JobList(FortList):
    title, heading = "Jobs", f"{'Job':<30}Who, or why not"

    def make_lines(self) -> list[Line]:
        lines = [
            [Piece(f"{'Order: ' + order.recipe:<30}", LINK), Piece(lacks, BAD)]
            for order in self.fort.colony.orders
            if (lacks := lacking(self.fort, order))
        ]
        for (progress, title, state), jobs in sorted(self._groups().items()):
            label = Piece(
                f"{with_count(capital(title), len(jobs)):<30}", LINK, partial(self.jump_to, jobs[0].cell)
            )
            lines.append([label, Piece(state, PROGRESS_COLOURS[progress])])
        return lines or [[Piece("There is nothing to do.", DIM)]]

    def _groups(self) -> dict[tuple[Progress, str, str], list[Job]]:
        """Group the jobs by their progress, their title, and their worker or the reason that they wait."""
        fort, asked = self.fort, Counter[type[Job]]()
        groups: dict[tuple[Progress, str, str], list[Job]] = {}
        for job in fort.jobs.values():
            if job.worker and isinstance(job, PostedJob | Haul):
                groups[Progress.TAKEN, title_of(fort, job), fort.name_of(fort.creatures[job.worker])] = [job]
            elif isinstance(job, PostedJob):
                asked[type(job)] += 1
                too_many = isinstance(job, Mark) and asked[type(job)] > MOST_ASKED
                why = "" if too_many else why_stalled(fort, job)
                progress = Progress.STALLED if why else Progress.WAITING
                groups.setdefault((progress, title_of(fort, job), why or "waits for a free hand"), []).append(
                    job
                )
        return groups

    keymap: Keymap[JobList] = Keymap(FortList.keymap)
    keymap.add("enter", "Go to", FortList.choose)


class StockList(FortList):
    heading = f"{'':<{PRODUCT_WIDTH}}{'Have':>5}" + "".join(
        f"{entry.title():>8}" for entry in (*GAINS, *LOSSES)
    )

    def make_lines(self) -> list[Line]:
        fort, ledger = self.fort, self.fort.colony.ledger
        self.title = f"Stocks. The fortress is worth {fort.colony.wealth:,}"
        products, columns = ledger.totals(*GAINS), [ledger.totals(entry) for entry in (*GAINS, *LOSSES)]
        return [
            [
                *self._name_and_count(kind, product),
                Piece("".join(f"{c.get(product, ''):>8}" for c in columns)),
            ]
            for kind in fort.raws.items
            for product in products
            if product.endswith(f" {kind}")
        ]

    def _name_and_count(self, kind: str, product: str) -> Line:
        have = [item for item in self.fort.stock[kind].values() if item.product == product]
        cell = next((item.cell for item in have if item.cell), 0)
        name = Piece(f"{product:<{PRODUCT_WIDTH}}", LINK if have else DIM, self.link_to(cell))
        return [name, Piece(f"{len(have):>5}", HEADING)]

    keymap: Keymap[StockList] = Keymap(FortList.keymap)
    keymap.add("enter", "Go to one", FortList.choose)
