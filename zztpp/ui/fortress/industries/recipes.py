"""Choosing a recipe, giving an order for it, and seeing the chain that the order needs."""

from __future__ import annotations

from collections import Counter
from functools import partial

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.industries.chains import Planner
from zztpp.fortress.colony.industries.lacks import links
from zztpp.fortress.colony.industries.recipes import (
    first_materials,
    is_alloy,
    shops_by_workshop,
    workshop_of,
)
from zztpp.fortress.colony.industries.uses import uses_of
from zztpp.fortress.colony.records import Order
from zztpp.fortress.colony.work.supplies import in_words
from zztpp.fortress.colony.workshops import chains, lacking
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.prose import a, capital, counted, listed
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.dialogs import wrapped
from zztpp.ui.toolkit.forms import Form, Row, choice_row, field, number_row
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, HEADING, LINK, TEXT

USUALLY_KEPT = {
    "ale": 80,
    "meal": 50,
    "goblet": 10,
    "charcoal": 4,
    "bar": 4,
    "barrel": 2,
    "mechanism": 2,
    **dict.fromkeys(("bed", "table", "chair", "coffin", "instrument", "trap"), 1),
}
"""The stocks that the form offers to keep, which are those that the guide asks for."""
USUAL_COUNT, USUAL_FOOD = 3, 20
THING_WIDTH, LINES_OF_LACK = 32, 3


def order_words(order: Order) -> str:
    return " ".join(
        filter(None, ["Keep" if order.keep else "Make", str(order.count), order.material, order.recipe])
    )


def _materials_to_offer(raws: Raws, name: str) -> list[str]:
    """An alloy has no ore."""
    recipe = raws.recipes[name]
    alloys = [
        other.material for other in raws.recipes.values() if is_alloy(other) and other.makes == recipe.makes
    ]
    return [] if recipe.material else [one for one in first_materials(raws, recipe) if one not in alloys]


class OrderForm(Form):
    def __init__(self, fort: Fort, recipe: str) -> None:
        raws = fort.raws
        product = raws.recipes[recipe].makes
        self.fort, self.recipe = fort, recipe
        facts = raws.items[product]
        self.count = USUALLY_KEPT.get(recipe, USUAL_FOOD if facts.meets else USUAL_COUNT)
        self.keep = int(recipe in USUALLY_KEPT or bool(facts.meets or facts.lasts))
        self.materials, self.material = ["any", *_materials_to_offer(raws, recipe)], 0
        super().__init__(f"Order: {recipe}", self._rows)

    @property
    def _material(self) -> str:
        return self.materials[self.material] if self.material else ""

    def _rows(self) -> list[Row]:
        lack = lacking(self.fort, Order(0, self.recipe, 1, False, self._material))
        note = wrapped(f"It would wait: {lack}." if lack else "Whatever it takes will be made for it.")
        return [
            Row("Give the order", "", self._give),
            number_row("How many", *field(self, "count"), range(1, orders.LARGEST_ORDER + 1)),
            choice_row("Sort", ("make that many", "keep that many in stock"), *field(self, "keep")),
            choice_row("From", self.materials, *field(self, "material")),
            *(Row(line) for line in ["", *note[:LINES_OF_LACK]]),
        ]

    def _give(self) -> None:
        orders.order(self.fort, self.recipe, self.count, bool(self.keep), self._material)
        self.close()


def _ingredients(takes: list[str]) -> str:
    words = (f"{count} {in_words(kind)}".removeprefix("1 ") for kind, count in Counter(takes).items())
    return ", ".join(words) or "dug nearby"


class RecipeList(FullList):
    """The recipes of one workshop or of all, with those that stand first. Typing narrows the list."""

    live = True
    heading = f"{'Recipe':<12}{'Makes':<15}{'At':<11}From"

    def __init__(self, fort: Fort, workshop: str = "") -> None:
        super().__init__()
        raws, shops = fort.raws, shops_by_workshop(fort)
        self.fort, self.typed = fort, ""
        self.standing = {name for name, built in shops.items() if built}
        ranks = {name: (name not in self.standing, rank) for rank, name in enumerate(shops)}
        wanted = workshop_of(raws, workshop)
        offered = (name for name, one in raws.recipes.items() if wanted in ("", one.workshop))
        self.offered = sorted(offered, key=lambda name: ranks[raws.recipes[name].workshop])
        self.shown = self.offered

    def _closeness(self, name: str) -> int | None:
        """Rank a recipe by how well it fits what has been typed: by name, product, workshop or ingredient."""
        recipe, typed = self.fort.raws.recipes[name], self.typed
        words = [name, recipe.makes, recipe.workshop, *" ".join(recipe.takes).replace("|", " ").split()]
        fits = [name == typed, *(word.lower().startswith(typed) for word in words)]
        return min(fits.index(True), 4) if any(fits) else None

    def make_lines(self) -> list[Line]:
        self.title = (
            f"Make what? {self.typed}_" if self.typed else "Make what? Type a name, workshop or ingredient"
        )
        ranks = {name: rank for name in self.offered if (rank := self._closeness(name)) is not None}
        self.shown = sorted(ranks, key=ranks.__getitem__)
        return [self._line(name) for name in self.shown] or [[Piece("No recipe has that word.", DIM)]]

    def _line(self, name: str) -> Line:
        raws = self.fort.raws
        recipe = raws.recipes[name]
        colour = TEXT if recipe.workshop in self.standing else DIM
        makes = counted(recipe.count, recipe.makes, raws.plural(recipe.makes))
        return [
            Piece(f"{name:<11} ", LINK if colour == TEXT else DIM, partial(self._order, name)),
            Piece(f"{makes:<14} {recipe.workshop:<10} {_ingredients(recipe.takes)}", colour),
        ]

    def _order(self, name: str) -> None:
        self.close()
        self.app.push(OrderForm(self.fort, name))

    def _type(self, typed: str) -> None:
        self.typed, self.index = typed, 0
        self.refresh()

    def key(self, key: str) -> None:
        if len(key) == 1 and key.isalnum():
            self._type(self.typed + key.lower())
        else:
            super().key(key)

    def draw(self, screen: CellScreen) -> None:
        """The foot says what the chosen product is for."""
        super().draw(screen)
        if self.shown:
            raws, body = self.fort.raws, self.body
            uses = uses_of(raws, raws.recipes[self.shown[self.index]].makes) or ["for trade"]
            screen.write(
                body.left, body.bottom, capital("; ".join(uses))[: body.width].ljust(body.width), HEADING
            )

    keymap: Keymap[RecipeList] = Keymap(FullList.keymap)
    keymap.add("enter", "Order it", FullList.choose)
    keymap.add("backspace", "Rub out", lambda view: view._type(view.typed[:-1]), when=lambda view: view.typed)


class ChainPage(FullList):
    """What an order's next batch is made from, step by step."""

    live = True
    heading = f"{'The next batch takes':<{THING_WIDTH}}State"

    def __init__(self, fort: Fort, order: Order) -> None:
        super().__init__()
        self.fort, self.order, self.title = fort, order, order_words(order)

    def make_lines(self) -> list[Line]:
        fort, order, planner = self.fort, self.order, Planner(self.fort)
        planned = (step for other, step in chains(fort, planner, in_full=True) if other is order)
        step = next(planned, None)
        lines = [] if step else [[Piece("Enough is made or being made. Another batch would take this:", DIM)]]
        step = step or planner.plan(order, in_full=True)
        for link in links(fort, step, f"{order.material} {order.recipe}".strip()):
            thing = Piece(
                f"{'  ' * link.depth}{link.thing} ".ljust(THING_WIDTH), HEADING if not link.depth else TEXT
            )
            state = Piece(link.state, BAD if link.is_lacking else GOOD if link.is_there else TEXT)
            lines += flowed([thing, state], self.prose_width, THING_WIDTH)
        recipes = [fort.raws.recipes[one.recipe] for one in step.steps()]
        labours = listed(list(dict.fromkeys(recipe.labour for recipe in recipes)))
        shops = listed(list(dict.fromkeys(a(recipe.workshop) for recipe in recipes)))
        return [
            *lines,
            [],
            *flowed([Piece(f"It is made at {shops}. The work is {labours}.", DIM)], self.prose_width),
        ]
