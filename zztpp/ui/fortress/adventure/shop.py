"""The menus for buying and selling."""

from __future__ import annotations

from functools import partial

from zztpp.fortress.adventure import townsfolk
from zztpp.fortress.adventure.quest import Adventure
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.dialogs import Choice

from .pack import by_name


def buy(app: App, adventure: Adventure) -> None:
    choices = {
        f"{material} {kind}, for {price}": partial(townsfolk.buy, adventure, kind, material, price)
        for kind, material, price in townsfolk.wares(adventure)
    }
    app.push(Choice(f"You have {adventure.quest.coins} coins", choices))


def sell(app: App, adventure: Adventure) -> None:
    choices = {
        f"{name}, for {item.value(adventure.world.raws)}": partial(townsfolk.sell, adventure, item)
        for name, item in by_name(adventure, adventure.belongings).items()
    }
    app.push(Choice("Sell", choices))
