"""The keys of a fight. Each makes one move at once, against the likeliest enemy."""

from __future__ import annotations

from zztpp.fortress.adventure.combat import choices
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.fighting import carried
from zztpp.fortress.site.creatures.shooting import CROSSBOW
from zztpp.fortress.site.entities import Creature

from .panels import mercy
from .view import ACTING, AdventureView


def _targets(view: AdventureView) -> list[Creature]:
    """List the enemies in sight, with the last one that was attacked first."""
    if not view.enemies:
        raise Refused("No enemy is in sight.")
    return sorted(view.enemies, key=lambda enemy: enemy.id != view.last_target)


ACTING.add("f", "Fight: aim, grapple, throw", AdventureView.open_fight, hint="Fight")


@ACTING("tab", "Make the last move again", hint="Again")
def repeat_move(view: AdventureView) -> None:
    """If it cannot be made against anyone now, the menu opens instead."""
    for enemy in _targets(view):
        for option in choices.options(view.adventure, enemy):
            if option.name == view.last_move and not option.why_not:
                view.make_move(option, enemy)
                return
    view.open_fight()


@ACTING("e", "Grapple")
def grapple(view: AdventureView) -> None:
    """With a hold already, the menu opens, to choose what to do with it."""
    hero = view.adventure.hero
    for enemy in sorted(_targets(view), key=lambda one: one.held_by != hero.id and hero.held_by != one.id):
        if holds := list(choices.holds(view.adventure, enemy)):
            view.make_move(holds[0], enemy) if len(holds) == 1 else view.open_fight(enemy)
            return
    raise Refused("No enemy is in reach.")


def _has_crossbow(view: AdventureView) -> bool:
    return carried(view.adventure.here, view.adventure.hero, CROSSBOW) is not None


@ACTING("r", "Shoot or reload", hint=lambda view: "Shoot" if _has_crossbow(view) else "")
def shoot(view: AdventureView) -> None:
    adventure = view.adventure
    if adventure.journey.combat.winding and _has_crossbow(view):
        choices.wind_crossbow(adventure).choose()
        return
    shots = [(choices.shoot(adventure, enemy), enemy) for enemy in _targets(view)]
    view.make_move(*next((shot for shot in shots if not shot[0].why_not), shots[0]))


ACTING.add("k", "Block", lambda view: choices.block(view.adventure).choose())
ACTING.add("d", "Dodge", lambda view: choices.dodge(view.adventure).choose())
ACTING.add("u", "Wind up", lambda view: choices.wind_up(view.adventure).choose())
ACTING.add("v", "Flee", lambda view: choices.flee(view.adventure).choose())
ACTING.add("y", "Yield", lambda view: mercy.offer_to_yield(view.app, view.adventure))
ACTING.add(
    "n", "Sneak", lambda view: choices.sneak(view.adventure), lit=lambda view: view.adventure.hero.unseen
)
