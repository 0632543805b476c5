"""Orders, jobs, stocks and announcements."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from zztpp.fortress.calendar import date
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.job_records import Haul, Job, Mark, PostedJob
from zztpp.fortress.colony.records import GAINS, LOSSES, Order
from zztpp.fortress.colony.work.finding import why_stalled
from zztpp.fortress.colony.work.supplies import in_words
from zztpp.fortress.colony.work.table import title_of
from zztpp.fortress.colony.workshops import in_stock, lacking
from zztpp.fortress.prose import capital
from zztpp.fortress.site.log import LogEntry
from zztpp.ui.fortress.choosing import Choice
from zztpp.ui.fortress.list_view import (
    BAD,
    DIM,
    GOOD,
    HEADING,
    LINK,
    TEXT,
    Keys,
    LiveSheet,
    Piece,
    Row,
    flowed,
)
from zztpp.ui.toolkit.forms import Form, choice_row, number_row
from zztpp.ui.toolkit.forms import Row as FormRow

if TYPE_CHECKING:
    from .fort_view import FortView

USUAL_COUNTS = {"ale": 50, "meal": 20, "bed": 7, "barrel": 2, "charcoal": 6, "bar": 6, "goblet": 10}
KEPT = ("ale", "meal", "barrel", "charcoal", "bar")
MOST_ASKED = 300
"""Of the marks of one kind, how many are asked why they wait."""
TONES = {"fight": DIM, "news": TEXT, "alarm": BAD}


class OrderForm(Form):
    def __init__(self, view: FortView, recipe: str) -> None:
        raws = view.fort.raws
        self.fort, self.recipe = view.fort, recipe
        self.count, self.keep, self.material = USUAL_COUNTS.get(recipe, 3), int(recipe in KEPT), 0
        self.materials = [
            "any",
            *raws.of_family(raws.items[raws.recipes[recipe].takes[0].split("|")[0]].made_of),
        ]
        super().__init__(f"Order: {recipe}", self._rows)

    def _rows(self) -> list[FormRow]:
        return [
            FormRow("Give the order", "", self._give),
            number_row(
                "How many", self.count, partial(setattr, self, "count"), range(1, orders.LARGEST_ORDER + 1)
            ),
            choice_row(
                "Sort",
                ("make that many", "keep that many in stock"),
                self.keep,
                partial(setattr, self, "keep"),
            ),
            choice_row("From", self.materials, self.material, partial(setattr, self, "material")),
        ]

    def _give(self) -> None:
        orders.order(
            self.fort,
            self.recipe,
            self.count,
            bool(self.keep),
            self.materials[self.material] if self.material else "",
        )
        self.close()


def _ingredients(takes: list[str]) -> str:
    return ", ".join(f"{count} {in_words(kind)}".removeprefix("1 ") for kind, count in Counter(takes).items())


def new_order(view: FortView, workshop: str = "") -> None:
    recipes = {
        name: recipe for name, recipe in view.fort.raws.recipes.items() if workshop in ("", recipe.workshop)
    }
    choices = {
        f"{name:<10}{recipe.workshop:<10}{_ingredients(recipe.takes)}": partial(
            view.app.push, OrderForm(view, name)
        )
        for name, recipe in recipes.items()
    }
    view.app.push(Choice("Make what?", choices))


class FortSheet(LiveSheet):
    def __init__(self, view: FortView) -> None:
        super().__init__()
        self.view, self.fort = view, view.fort


class OrdersSheet(FortSheet):
    title, heading = "Orders", f"{'Order':<30}{'So far':<9}State"

    def make_rows(self) -> list[Row]:
        return [self._row(order) for order in self.fort.colony.orders] or [
            [Piece("There are none. N gives one.", DIM)]
        ]

    def _row(self, order: Order) -> Row:
        fort = self.fort
        have = in_stock(fort, order) if order.keep else order.made
        what = " ".join(
            filter(None, ["Keep" if order.keep else "Make", str(order.count), order.material, order.recipe])
        )
        lacks = lacking(fort, order)
        return [
            Piece(f"{what:<30}", LINK),
            Piece(f"{have:<9}"),
            Piece("in stock", GOOD)
            if have >= order.count
            else Piece(lacks, BAD)
            if lacks
            else Piece("in hand"),
        ]

    def _change(self, by: int) -> None:
        order = self.fort.colony.orders[self.index]
        order.count = min(max(order.count + by, 1), orders.LARGEST_ORDER)

    def keys(self) -> Keys:
        keys: Keys = {"n": ("New order", partial(new_order, self.view))}
        if self.index < len(standing := self.fort.colony.orders):
            keys |= {"+": ("More", partial(self._change, 1)), "-": ("Fewer", partial(self._change, -1))}
            keys["x"] = "Cancel", partial(orders.cancel_order, self.fort, standing[self.index])
        return keys


class JobsSheet(FortSheet):
    title, heading = "Jobs", f"{'Job':<30}Who, or why not"

    def make_rows(self) -> list[Row]:
        fort, asked = self.fort, Counter[str]()
        groups: dict[tuple[int, str, str], list[Job]] = {}
        for job in fort.jobs.values():
            if job.worker and isinstance(job, PostedJob | Haul):
                groups[2, title_of(fort, job), fort.name_of(fort.creatures[job.worker])] = [job]
            elif isinstance(job, PostedJob):
                asked[job.kind] += 1
                why = (
                    why_stalled(fort, job)
                    if not isinstance(job, Mark) or asked[job.kind] <= MOST_ASKED
                    else ""
                )
                groups.setdefault((not why, title_of(fort, job), why or "waits for a free hand"), []).append(
                    job
                )
        rows = [
            [Piece(f"{'Order: ' + o.recipe:<30}", LINK), Piece(lacks, BAD)]
            for o in fort.colony.orders
            if (lacks := lacking(fort, o))
        ]
        for (rank, name, state), jobs in sorted(groups.items(), key=lambda group: group[0]):
            label = capital(name) + f" x{len(jobs)}" * (len(jobs) > 1)
            rows.append(
                [
                    Piece(f"{label:<30}", LINK, partial(self.view.jump_to, jobs[0].cell)),
                    Piece(state, (BAD, TEXT, GOOD)[rank]),
                ]
            )
        return rows or [[Piece("There is nothing to do.", DIM)]]

    def keys(self) -> Keys:
        return {"enter": ("Go to", self.follow)}


class StocksSheet(FortSheet):
    heading = f"{'':<22}{'Have':>6}" + "".join(f"{entry.title():>8}" for entry in (*GAINS, *LOSSES))

    def make_rows(self) -> list[Row]:
        fort, ledger = self.fort, self.fort.colony.ledger
        self.title = f"Stocks. The fortress is worth {fort.colony.wealth:,}"
        columns = [ledger.totals(entry) for entry in (*GAINS, *LOSSES)]
        rows: list[Row] = []
        for kind in fort.raws.items:
            for product in (product for product in ledger.totals(*GAINS) if product.endswith(f" {kind}")):
                have = [item for item in fort.stock[kind].values() if item.product == product]
                cell = next((item.cell for item in have if item.cell), 0)
                figures = "".join(f"{column.get(product, ''):>8}" for column in columns)
                rows.append(
                    [
                        Piece(
                            f"{product[:21]:<22}",
                            LINK if have else DIM,
                            partial(self.view.jump_to, cell) if cell else None,
                        ),
                        Piece(f"{len(have):>6}", HEADING),
                        Piece(figures),
                    ]
                )
        return rows

    def keys(self) -> Keys:
        return {"enter": ("Go to one", self.follow)}


class NewsSheet(FortSheet):
    title, blows = "Announcements, the latest first", False

    def make_rows(self) -> list[Row]:
        reports = (
            report for report in reversed(self.fort.log.entries) if self.blows or report.tone != "fight"
        )
        return [row for report in reports for row in flowed(self._pieces(report), self.width, 21)]

    def _pieces(self, report: LogEntry) -> Row:
        return [
            Piece(f"{date(report.moment):>20} ", DIM),
            Piece(
                report.text,
                TONES[report.tone],
                partial(self.view.jump_to, report.cell) if report.cell else None,
            ),
        ]

    def keys(self) -> Keys:
        return {
            "enter": ("Go to", self.follow),
            "b": (
                "Hide blows" if self.blows else "Show every blow",
                partial(setattr, self, "blows", not self.blows),
            ),
        }
