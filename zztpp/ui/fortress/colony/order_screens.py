"""The lists of a fortress's orders and jobs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from enum import IntEnum
from functools import partial
from textwrap import shorten

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.industries.chains import Planner, Step
from zztpp.fortress.colony.industries.lacks import first_lack
from zztpp.fortress.colony.job_records import Haul, Job, Mark, PostedJob
from zztpp.fortress.colony.records import Order
from zztpp.fortress.colony.work.finding import why_stalled
from zztpp.fortress.colony.work.table import title_of
from zztpp.fortress.colony.workshops import chains, lacks
from zztpp.fortress.prose import capital, listed
from zztpp.ui.fortress.descriptions import with_count
from zztpp.ui.fortress.industries.recipes import ChainPage, RecipeList, order_words
from zztpp.ui.fortress.industries.stocks import StockList as StockList
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import clamp
from zztpp.ui.toolkit.list_view import FullList, Line, Piece
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, LINK, TEXT

ORDER_WIDTH, COUNT_WIDTH = 27, 7
MOST_ASKED = 300
"""Only this many marks of one kind are asked why they wait, since asking is slow."""


def recipe_menu(app: App, fort: Fort, workshop: str = "") -> RecipeList:
    """Offer the recipes of one workshop, or of all. Choosing one opens the form for an order."""
    return RecipeList(fort, workshop)


def _to_fit(state: str, room: int) -> str:
    """Where a line has no room, the remark in brackets goes first. The order's chain has it all."""
    return state if len(state) <= room else shorten(state.partition(" (")[0], max(room, 8), placeholder="...")


class FortList(FullList):
    """A list about a fortress. `jump_to` closes it, and shows a cell on the map."""

    live = True
    manual = "fortress"
    """The page of the manual that H shows."""
    keymap: Keymap[FortList] = Keymap(FullList.keymap)
    keymap.add("h f1", "Help", lambda view: view.app.push(help_page(view, view.manual)), hint="")

    def __init__(self, fort: Fort, jump_to: Callable[[int], object]) -> None:
        super().__init__()
        self.fort: Fort = fort
        self.jump_to: Callable[[int], object] = jump_to

    def link_to(self, cell: int) -> Callable[[], object] | None:
        """Return the action for a link to a cell, or None for cell 0, which is nowhere."""
        return partial(self.jump_to, cell) if cell else None


class OrderList(FortList):
    manual = "industries"
    title, heading = "Orders", f"{'Order':<{ORDER_WIDTH}}{'So far':<{COUNT_WIDTH}}State"

    def make_lines(self) -> list[Line]:
        planner = Planner(self.fort)
        steps = {order.id: step for order, step in chains(self.fort, planner, in_full=True)}
        lines = [self._line(one, planner.progress(one), steps.get(one.id)) for one in self.fort.colony.orders]
        return lines or [[Piece("There are none. N gives one.", DIM)]]

    def _line(self, order: Order, have: int, step: Step | None) -> Line:
        room = self.body.width - ORDER_WIDTH - COUNT_WIDTH
        if have >= order.count:
            state = Piece("in stock", GOOD)
        elif step and step.is_blocked:
            state = Piece(_to_fit(first_lack(self.fort, step), room), BAD)
        else:
            parts = list(dict.fromkeys(part.recipe for part in step.steps()))[:-1] if step else []
            state = Piece(_to_fit(f"first making {listed(parts)}", room) if parts else "in hand")
        show_chain = partial(self.app.push, ChainPage(self.fort, order))
        return [
            Piece(f"{order_words(order):<{ORDER_WIDTH}}", LINK, show_chain),
            Piece(f"{have:<{COUNT_WIDTH}}"),
            state,
        ]

    def has_orders(self) -> bool:
        return bool(self.fort.colony.orders)

    def change_count(self, by: int) -> None:
        order = self.fort.colony.orders[self.index]
        order.count = clamp(order.count + by, 1, orders.LARGEST_ORDER)

    def cancel(self) -> None:
        orders.cancel_order(self.fort, self.fort.colony.orders[self.index])

    keymap: Keymap[OrderList] = Keymap(FortList.keymap)
    keymap.add("n", "New order", lambda view: view.app.push(recipe_menu(view.app, view.fort)))
    keymap.add("enter", "Chain", FortList.choose, when=has_orders)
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
        why_not = lacks(self.fort)
        lines = [
            [
                Piece(f"{'Order: ' + order.recipe:<30}", LINK),
                Piece(_to_fit(why_not[order.id], self.body.width - 30), BAD),
            ]
            for order in self.fort.colony.orders
            if order.id in why_not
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
