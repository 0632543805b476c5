"""An adventurer's pack: taking things and using them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from zztpp.fortress.adventure import actions
from zztpp.fortress.adventure.combat.walking import Vigil
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import date
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital
from zztpp.fortress.site.entities import Item
from zztpp.ui.fortress.descriptions import building_name, with_count
from zztpp.ui.toolkit.app import App
from zztpp.ui.toolkit.dialogs import Choice, message
from zztpp.ui.toolkit.list_view import TextList

NAME_WIDTH = 35
Choices = dict[str, Callable[[], object]]
READINGS: dict[str, Callable[[Item], list[str]]] = {
    "journal": lambda journal: [*journal.notes, *journal.entries]
}
"""The kinds of item that can be read, each with a function that gives its lines."""


def _short_name(adventure: Adventure, item: Item) -> str:
    """Name an item without the fortress that made it, for which a menu has no room."""
    name, world = adventure.here.describe(item), adventure.world
    if item.origin is None:
        return name
    return name.replace(f" of {world.say(world.history.sites[item.origin].name)}", "")


def by_name(adventure: Adventure, items: Sequence[Item]) -> dict[str, Item]:
    """Give one item for each name, with a count after the name if there are more."""
    names = [_short_name(adventure, item) for item in items]
    counts = Counter(names)
    return {with_count(name, counts[name]): item for name, item in zip(names, items, strict=True)}


def take(app: App, adventure: Adventure) -> None:
    """Take the one item underfoot. If there are several, ask which, and go on asking."""

    def underfoot() -> Sequence[Item]:
        return adventure.here.items.lying.get(adventure.hero.cell, ())

    def take_one(item: Item) -> None:
        actions.take(adventure, item)
        if not adventure.is_dead and len(underfoot()) > 1:
            take(app, adventure)

    if not (items := underfoot()):
        raise Refused("There is nothing here to take.")
    if len(items) == 1:
        actions.take(adventure, items[0])
    else:
        raws = adventure.world.raws
        dearest = sorted(items, key=lambda item: -item.value(raws))
        choices: Choices = {}
        treasure = [
            item for item in dearest if item.treasure is not None or raws.items[item.kind].goods == "treasure"
        ]
        if len(treasure) > 1:
            choices["All the treasure that you can carry"] = partial(_take_all, adventure, treasure)
        for name, item in by_name(adventure, dearest).items():
            choices[_with_worth(name, item.value(raws))] = partial(take_one, item)
        app.push(Choice("Take", choices))


def _with_worth(name: str, worth: int) -> str:
    return f"{name:<{NAME_WIDTH}} ☼{worth}" if worth else name


def _take_all(adventure: Adventure, items: Sequence[Item]) -> None:
    """Each takes a turn, so it ends at any danger."""
    vigil = Vigil(adventure)
    for item in items:
        actions.take(adventure, item)
        if vigil.is_in_danger():
            return


def open_pack(app: App, adventure: Adventure) -> None:
    belongings = by_name(adventure, adventure.belongings)
    choices = {name: partial(_handle, app, adventure, item) for name, item in belongings.items()}
    app.push(Choice(f"You carry {adventure.journey.coins} coins, and", choices))


def _handle(app: App, adventure: Adventure, item: Item) -> None:
    world, name = adventure.world, capital(adventure.here.describe(item))
    choices: Choices = {}
    if verb := actions.verb_for(world.raws, item):
        choices[verb] = partial(actions.use, adventure, item)
    if read := READINGS.get(item.kind):
        choices["Read"] = partial(
            app.push, TextList(capital(item.label), [f" {line}" for line in read(item)])
        )
    elif item.maker:
        when = f", on {date(item.made)}" if item.treasure is None else ""
        story = f"{name}. Made by {world.say(item.maker)}{when}. It is worth {item.value(world.raws)}."
        choices["Examine"] = partial(app.push, message(story))
    choices["Drop"] = partial(actions.drop, adventure, item)
    app.push(Choice(name, choices))


def operate(app: App, adventure: Adventure) -> None:
    """Work the one machine or locked door at hand. If there are several, ask which."""
    place, hero, works = adventure.here, adventure.hero, actions.workable(adventure)
    if len(works) < 2:
        actions.operate(adventure)
        return
    ways = dict(zip((0, *place.ground.sides), ("underfoot", "north", "west", "east", "south"), strict=True))
    choices: Choices = {}
    for cell, work in works.items():
        building = place.buildings.at.get(cell)
        name = building_name(place, building) if building else "locked door"
        choices[f"{capital(name)}, {ways.get(cell - hero.cell, 'overhead')}"] = work
    app.push(Choice("Work, pry or force", choices))
