"""What a blow would do, worked out from the same rules that settle it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from zztpp.fortress import bodies
from zztpp.fortress.bodies import Part, State
from zztpp.fortress.site.creatures import fighting
from zztpp.fortress.site.creatures.fighting import HEAVIEST, LIGHTEST, WORSENING_CHANCE, Blow, Swing
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.scene import Scene

from .footing import outer_parts

MAIMINGS = {"stand": "lames", "fly": "grounds", "see": "blinds", "grasp": "maims"}


class Effect(NamedTuple):
    """The chances, if a blow lands, of the worst that it does. With what is left, it only bruises."""

    kills: float = 0
    maims: float = 0
    cuts: float = 0


def odds_of_landing(scene: Scene, attacker: Creature, defender: Creature, swing: Swing) -> float:
    """Return the chance that a blow is neither missed nor blocked."""
    _, blocking = fighting.guard_against(scene, attacker, defender, swing)
    return fighting.odds_of_hitting(scene, attacker, defender, swing) * (1 - blocking)


def effect_of(scene: Scene, defender: Creature, blow: Blow, at: int | None) -> Effect:
    """Weigh every way that a blow may land. One that is not aimed falls on each part by its size."""
    aims = outer_parts(defender) if at is None else [at]
    total = sum(defender.parts[index].size for index in aims)
    blow = fighting.resisted(scene, defender, blow)
    kills = maims = cuts = 0.0
    for index in aims:
        for (wound, is_deep), chance in _wounds(scene, defender, blow, index).items():
            chance *= defender.parts[index].size / total
            killed = chance * _chance_of_death(defender.parts, index, blow, wound, is_deep)
            kills += killed
            if wound >= State.BROKEN:
                maims += chance - killed
            elif wound == State.CUT:
                cuts += chance - killed
    return Effect(kills, maims, cuts)


def _wounds(scene: Scene, defender: Creature, blow: Blow, at: int) -> dict[tuple[State, bool], float]:
    """Give the chance of each wound, and of whether it goes deep enough to reach an organ."""
    part, rolls = defender.parts[at], range(LIGHTEST, HEAVIEST + 1)
    stopped = fighting.armour_of(scene, defender, part) * fighting.ARMOUR_STOPS[blow.harm]
    ways: Counter[tuple[State, bool]] = Counter()
    worsening = round(WORSENING_CHANCE * 100)
    for roll in rolls:
        force = blow.force * roll / 100 - stopped
        wound, worse = fighting.wounds_from(defender, part, blow.harm, force)
        for state, percent in ((wound, 100 - worsening), (worse or wound, worsening)):
            ways[state, fighting.goes_deep(blow.harm, force, state)] += percent
    return {way: count / (100 * len(rolls)) for way, count in ways.items()}


def _chance_of_death(parts: list[Part], at: int, blow: Blow, wound: State, is_deep: bool) -> float:
    if wound == State.MISSING:
        return _is_fatal(parts, bodies.hanging_from(parts, at))
    ruined = [at] if wound == State.MANGLED else []
    organs = fighting.organs_behind(parts, at) if is_deep else []
    if _is_fatal(parts, ruined) or not organs:
        return _is_fatal(parts, ruined)
    deadly = (
        parts[organ].size
        for organ in organs
        if fighting.wound_of_organ(parts[organ], blow.harm, wound) == State.MANGLED
        and _is_fatal(parts, [*ruined, organ])
    )
    return sum(deadly) / sum(parts[organ].size for organ in organs)


def _is_fatal(parts: list[Part], ruined: Collection[int]) -> bool:
    for faculty in bodies.VITAL:
        organs = [index for index, part in enumerate(parts) if faculty in part.does]
        if organs and all(index in ruined or parts[index].state >= State.MANGLED for index in organs):
            return True
    return False


def maiming(scene: Scene, defender: Creature, at: int | None) -> str:
    """Say what it does to a creature to lose the use of a part, such as "disarms"."""
    parts = defender.parts
    if at is None:
        return "maims"
    if fighting.weapon_of(scene, defender):
        hand = bodies.working(parts, "grasp")[0]
        if at and at in (hand, parts[hand].on):
            return "disarms"
    if parts[at].works and (bodies.is_limb(parts, parts[at]) or bodies.is_eye(parts[at])):
        faculties = (one for index in bodies.hanging_from(parts, at) for one in parts[index].does)
        return next((MAIMINGS[faculty] for faculty in faculties if faculty in MAIMINGS), "maims")
    return "mauls"
