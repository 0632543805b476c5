"""The menu of a conversation."""

from __future__ import annotations

from functools import partial

from zztpp.fortress.adventure import townsfolk
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.prose import capital
from zztpp.fortress.site.entities import Creature
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.dialogs import Choice, Question

from . import shop
from .pack import Choices


def talk(app: App, adventure: Adventure, friend: Creature) -> None:
    adventure.tell(f"You greet {townsfolk.introduction(adventure, friend)}.")
    choices: Choices = {
        "Ask for news": partial(_hear_rumour, app, adventure),
        "Buy": partial(shop.buy, app, adventure),
        "Sell": partial(shop.sell, app, adventure),
        "Step past": partial(adventure.here.creatures.move, adventure.hero, friend.cell),
    }
    app.push(Choice(capital(adventure.here.name_of(friend)), choices))


def _hear_rumour(app: App, adventure: Adventure) -> None:
    answers = {"More": partial(_hear_rumour, app, adventure), "Enough": None}
    app.push(Question(townsfolk.hear_rumour(adventure), answers))
