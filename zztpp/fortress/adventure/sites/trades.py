"""The people of a town, and which of them keep its shops."""

from __future__ import annotations

from itertools import cycle

from zztpp.fortress.adventure.folk.households import townspeople
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.history.scribe import ADULT_AGE
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.site.creatures.outfits import arm, give_shield
from zztpp.fortress.site.scene import Scene

from .guards import keeping_shop
from .layouts.sketch import Plan

INNKEEPER, HEALER, GUARD, SELLSWORD = "innkeeper", "healer", "guard", "sellsword"
WANTED = (INNKEEPER, "grocer", HEALER, "smith", GUARD, SELLSWORD, "clothier", GUARD, SELLSWORD)
"""A small town fills only the first of these."""
FIGHTING_SKILLS = {GUARD: 5, SELLSWORD: 6}


def trade_of(legacy: Legacy, figure: int | None) -> str:
    """Return what a figure does in its town, or "" if it has none of the trades that an adventurer needs."""
    return "" if figure is None else legacy.wayside.trades.get(figure, "")


def _appoint(scene: Scene, legacy: Legacy, people: list[Figure]) -> None:
    """Fill each vacant trade. Rulers and the players' own are left free, and so are children."""
    world, trades = scene.world, legacy.wayside.trades
    vacant = list(WANTED)
    for figure in people:
        if trades.get(figure.id) in vacant:
            vacant.remove(trades[figure.id])
        else:
            trades.pop(figure.id, None)
    rulers = {group.ruler for group in world.history.groups}
    adults = (one for one in reversed(people) if world.year - one.born >= ADULT_AGE)
    free = [one.id for one in adults if one.id not in trades and one.id not in rulers and not one.played]
    trades.update(zip(free, vacant, strict=False))


def add_townsfolk(scene: Scene, legacy: Legacy, site: Site, plan: Plan) -> None:
    """Put each keeper behind a counter, and the rest in the square and in their homes."""
    people = townspeople(scene.world, site, scene.scribe)
    _appoint(scene, legacy, people)
    street = [scene.entrance + 2 * side for side in scene.ground.sides[:3]]
    idling = cycle([*street, *plan.beds[::3]])
    places = {trade: cycle(cells) for trade, cells in plan.workplaces.items()}
    for figure in people:
        trade = trade_of(legacy, figure.id)
        person = scene.creatures.spawn(
            figure.race, "guest", next(places.get(trade, idling)), figure, home=site.id
        )
        if trade in places and trade != GUARD:
            person.tactic = keeping_shop.name
        if skill := FIGHTING_SKILLS.get(trade):
            person.learn("fighting", max(skill, person.skill("fighting")))
            arm(scene, person, armoured=True)
            give_shield(scene, person)
