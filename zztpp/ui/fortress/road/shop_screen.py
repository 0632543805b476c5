"""A shop's counter: its services, its wares, and what it would pay for the adventurer's things."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.road import baggage
from zztpp.fortress.adventure.sites import services, shops
from zztpp.fortress.adventure.sites.trades import HEALER
from zztpp.fortress.prose import a, capital, counted
from zztpp.fortress.site.creatures.fighting import SHIELD
from zztpp.fortress.site.creatures.nourishment import HUNGER
from zztpp.fortress.site.creatures.shooting import CROSSBOW
from zztpp.fortress.site.entities import Item
from zztpp.ui.fortress.descriptions import health, with_count
from zztpp.ui.toolkit.dialogs import Choices, Question
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, HEADING, LINK, TEXT

NAME_WIDTH = 36
USES = {SHIELD: "blocks blows and bolts", CROSSBOW: "shoots bolts; helps in a hunt"}
HARMS = {"edge": "cuts", "blunt": "crushes", "point": "pierces"}


def _strength(adventure: Adventure, item: Item) -> int:
    """Return a weapon's force or a piece of armour's hardness, as a fight reckons them."""
    raws = adventure.world.raws
    hardness, force = raws.all_materials[item.material].hardness, raws.items[item.kind].force
    return round((force * (0.5 + hardness / 100) if force else hardness) * (1 + item.quality / 12))


def use_of(adventure: Adventure, item: Item) -> str:
    """Say what a ware is good for, beside the best of its sort that the adventurer has."""
    raws, tuning = adventure.world.raws, adventure.world.raws.tuning.road
    facts = raws.items[item.kind]
    if item.kind in USES:
        return USES[item.kind]
    if facts.force or facts.covers:
        is_like = (
            (lambda held: raws.items[held.kind].harm) if facts.harm else (lambda held: held.kind == item.kind)
        )
        own = max((_strength(adventure, held) for held in adventure.belongings if is_like(held)), default=0)
        does = HARMS[facts.harm] if facts.harm else "shot" if facts.force else "guards"
        return f"{does} {_strength(adventure, item)}" + (f" (yours {own})" if own else "")
    if facts.meets:
        return f"food for {tuning.meal_days} days" if facts.meets == HUNGER else "drink, for dry country"
    if facts.heals:
        return f"mends wounds by {facts.heals} days"
    against = [name for name, weather in tuning.weather.items() if weather.guarded_by == item.kind]
    return "against foul weather" if against else ""


class ShopScreen(FullList):
    live = True
    keymap: Keymap[ShopScreen] = Keymap(FullList.keymap)
    keymap.add("enter", "Choose", FullList.choose)
    keymap.add("escape", "Leave", FullList.back)

    def __init__(
        self,
        adventure: Adventure,
        shop: shops.Shop,
        title: str,
        company: Choices | None = None,
    ) -> None:
        super().__init__()
        self.adventure, self.shop, self.title, self.company = adventure, shop, title, company or {}
        self._told: list[str] = []

    def settle(self) -> None:
        if self.adventure.is_dead and self.on_top:
            self.close()

    def go_to(self, index: int, link: int = 0) -> None:
        """The cursor passes over headings, and the first of them stays in view."""
        choices = [number for number, line in enumerate(self.lines) if any(piece.action for piece in line)]
        onward = (
            [n for n in choices if n >= index]
            if index >= self.index
            else [n for n in choices if n <= index][::-1]
        )
        nearest = onward[0] if onward else min(choices, key=lambda n: abs(n - index), default=0)
        super().go_to(nearest)
        if choices[:1] == [nearest] and nearest < self.body.height:
            self.first = 0

    def make_lines(self) -> list[Line]:
        adventure, percent = self.adventure, round(100 * (self.shop.factor - 1))
        if adventure.is_dead:
            return []
        room = max(baggage.room_left(adventure), 0)
        coins, food = counted(adventure.journey.coins, "coin"), baggage.days_of_food(adventure)
        self.heading = f"{coins}. Food for {food} days. Room for {room} more."
        if percent:
            self.heading += f" Prices {percent:+}%, for your name."
        sections = {
            "Services": list(self._services()),
            "For hire": [[Piece("  "), Piece(name, LINK, talk)] for name, talk in self.company.items()],
            "Buy": list(self._wares()),
            "Sell": list(self._offers()),
        }
        lines = [
            line for text in self._told for line in flowed([Piece(text, GOOD)], self.prose_width, indent=2)
        ]
        if self.shop.trade == HEALER and adventure.place:
            lines += flowed(
                [Piece("You are looked over: "), health(adventure.place, adventure.hero)], self.prose_width
            )
        for title, rows in sections.items():
            lines += [[Piece(title, HEADING)], *rows] if rows else []
        return lines

    def _row(
        self, name: str, price: int, about: str, action: Callable[[], object], costs: bool = True
    ) -> Line:
        is_too_dear = costs and price > self.adventure.journey.coins
        name = capital(name)[:NAME_WIDTH]
        return [
            Piece("  "),
            Piece(name.ljust(NAME_WIDTH), DIM if is_too_dear else LINK, action),
            Piece(f"{price:>6,}  ", BAD if is_too_dear else TEXT),
            Piece(about, DIM),
        ]

    def _services(self) -> Iterator[Line]:
        for service in services.services(self.adventure, self.shop) if self.adventure.place else ():
            yield self._row(service.label, service.price, service.about, partial(self._engage, service))

    def _engage(self, service: services.Service) -> None:
        self._told, self.index = services.engage(self.adventure, service), 0

    def _wares(self) -> Iterator[Line]:
        for ware in shops.wares(self.adventure, self.shop):
            name = with_count(baggage.describe(self.adventure, ware.sample), ware.left)
            yield self._row(name, ware.price, use_of(self.adventure, ware.sample), partial(self._buy, ware))

    def _buy(self, ware: shops.Ware) -> None:
        shops.buy(self.adventure, self.shop, ware)
        self.app.say(f"You buy {a(baggage.describe(self.adventure, ware.sample))}.")

    def _offers(self) -> Iterator[Line]:
        adventure = self.adventure
        wanted = [item for item in adventure.belongings if shops.offer(adventure, self.shop, item)]
        names = [baggage.describe(adventure, item) for item in wanted]
        counts = Counter(names)
        for name, item in dict(zip(names, wanted, strict=True)).items():
            price, about = (
                shops.offer(adventure, self.shop, item),
                f"worth {item.value(adventure.world.raws):,}",
            )
            yield self._row(
                with_count(name, counts[name]), price, about, partial(self._sell, item), costs=False
            )

    def _sell(self, item: Item) -> None:
        """What fights or has a name is not sold by a stray key."""
        sell, name = (
            partial(shops.sell, self.adventure, self.shop, item),
            baggage.describe(self.adventure, item),
        )
        facts = self.adventure.world.raws.items[item.kind]
        is_the_last = sum(held.kind == item.kind for held in self.adventure.belongings) == 1
        if item.name or (is_the_last and (facts.harm or facts.covers)):
            self.app.push(
                Question(
                    f"Sell {name if item.name else f'your only {item.kind}'}?", {"No": None, "Yes": sell}
                )
            )
        else:
            sell()
