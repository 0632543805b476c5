"""What the adventurer can do to an enemy now, each with its true odds, its effect and its price."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.lives.character import levels_against
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted
from zztpp.fortress.site.buildings.behaviours import step_on
from zztpp.fortress.site.creatures import ai, fighting, shooting
from zztpp.fortress.site.creatures.fighting import Blow
from zztpp.fortress.site.creatures.footwork import is_within_reach
from zztpp.fortress.site.creatures.shooting import BOLT, CROSSBOW
from zztpp.fortress.site.creatures.tactics import LIFELESS
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.crowd import apart

from . import moves, stealth, throwing, wrestling
from .danger import enemies_in_sight
from .footing import Circumstance, guards_part, holder_of, outer_parts, swing_of
from .forecast import Effect, effect_of, maiming, odds_of_landing

WORTH_TELLING = 0.005
"""A smaller chance than this would be shown as 0%."""


class Option(NamedTuple):
    name: str
    act: Callable[[], object]
    """It makes the move, and passes the turn."""
    odds: float | None = None
    words: str = ""
    """What it does if it works."""
    price: str = ""
    why_not: str = ""
    effect: Effect = Effect()

    def choose(self) -> None:
        if self.why_not:
            raise Refused(f"{self.name}: {self.why_not}.")
        self.act()


@hooks.each_turn
def lower_guard(adventure: Adventure) -> None:
    hero = adventure.hero
    if hero.stance in (*moves.PASSING_STANCES, "fleeing"):
        hero.stance = ""
    if hero.held_by and not holder_of(adventure.here, hero):
        hero.held_by = 0


@hooks.on_leaving
def end_the_fight(adventure: Adventure) -> None:
    """A ruin keeps its foes, and they do not stand as they were left until the next visit."""
    for creature in adventure.here.creatures.values():
        creature.stance, creature.held_by, creature.dread = "", 0, 0
    adventure.hero.unseen = False


def _turn(adventure: Adventure, move: Callable[..., object], *facts: object) -> Callable[[], None]:
    """Make an action of a move of the adventurer's and the turn that it takes."""

    def act() -> None:
        move(adventure.here, adventure.hero, *facts)
        adventure.pass_time()

    return act


def _likely(scene: Scene, enemy: Creature, blow: Blow, at: int | None) -> tuple[str, Effect]:
    """Put what a blow does into a few words: its two worst effects, with their chances."""
    if enemy.tactic in LIFELESS:
        return "dents it", Effect()
    effect = effect_of(scene, enemy, blow, at)
    chances = zip(("kills", maiming(scene, enemy, at), "cuts"), effect, strict=True)
    worst = [f"{word} {chance:.0%}" for word, chance in chances if chance >= WORTH_TELLING][:2]
    return ", ".join(worst) or "bruises at most", effect


def feelings(adventure: Adventure, enemy: Creature) -> list[Circumstance]:
    """Give what the adventurer's past does to its blows at an enemy."""
    if not (levels := levels_against(adventure, enemy)):
        return []
    return [
        Circumstance("old hatred" if levels > 0 else "old fear", round(100 * fighting.ODDS_A_LEVEL * levels))
    ]


def strike(adventure: Adventure, enemy: Creature, at: int | None = None) -> None:
    moves.deal_blow(adventure.here, adventure.hero, enemy, at, feelings(adventure, enemy))
    adventure.pass_time()


def _price_of_aim(scene: Scene, enemy: Creature, at: int | None) -> str:
    if at is None:
        return "It falls wherever it can. An arrow key does the same."
    if guards_part(scene, enemy, at) and enemy.stunned <= scene.world.now:
        return "It guards its head. A block, a dodge, a hold or its own wind-up would lay that bare."
    return "Aiming takes more breath. Tab on the map does it again."


def blows(adventure: Adventure, enemy: Creature) -> Iterator[Option]:
    """Give the plain blow, and then a blow at each part."""
    place, hero = adventure.here, adventure.hero
    if not is_within_reach(place, hero, enemy):
        return
    for at in [None] if enemy.tactic in LIFELESS else [None, *outer_parts(enemy)]:
        swing = swing_of(place, hero, enemy, at, feelings(adventure, enemy))
        words, effect = _likely(place, enemy, fighting.blow_of(place, hero, enemy, swing), at)
        yield Option(
            "Strike" if at is None else f"Aim: {enemy.parts[at].name}",
            partial(strike, adventure, enemy, at),
            odds_of_landing(place, hero, enemy, swing),
            words,
            _price_of_aim(place, enemy, at),
            effect=effect,
        )


def holds(adventure: Adventure, enemy: Creature) -> Iterator[Option]:
    """Give the grab, or what can be done with a hold, or the way out of one."""
    place, hero = adventure.here, adventure.hero
    if not is_within_reach(place, hero, enemy):
        return

    def option(name: str, move: Callable[..., None], words: str, price: str, why_not: str = "") -> Option:
        odds = wrestling.odds_of_wrestling(place, hero, enemy)
        return Option(name, _turn(adventure, move, enemy), odds, words, price, why_not)

    if holder_of(place, hero) is enemy:
        yield option(
            "Break free", lambda *_: wrestling.break_free(place, hero), "ends the hold", "It takes breath."
        )
    elif holder_of(place, enemy) is hero:
        _, where = wrestling.peril_beside(place, enemy) or (0, "down for 2 turns")
        yield option(
            "Throw down", wrestling.throw_down, where, "It ends the hold. The fallen are easy to hit."
        )
        unarmed = "" if fighting.weapon_of(place, enemy) else "it has no weapon"
        yield option(
            "Disarm", wrestling.disarm, "it may then yield", "The weapon falls at its feet.", unarmed
        )
        faints = f"faints after {wrestling.chokes_needed(place, enemy)}"
        airless = "" if wrestling.can_be_choked(place, enemy) else "it does not breathe"
        yield option("Choke", wrestling.choke, faints, "It is slow, but no armour helps.", airless)
    else:
        price = "Then throw, disarm or choke. It cannot run or call, but others hit you more easily."
        yield option("Grapple", wrestling.grab, "holds it", price, wrestling.why_not_grab(place, hero, enemy))


def block(adventure: Adventure) -> Option:
    place, hero = adventure.here, adventure.hero
    _, odds = fighting.guard_of(place, replace(hero, stance="blocking"), 0, parries=True)
    price = "It rests you and unbalances the attacker, but heavy blows and big foes may get through."
    return Option(
        "Block",
        _turn(adventure, moves.block),
        odds,
        "of blows stopped",
        price,
        moves.why_not_block(place, hero),
    )


def dodge(adventure: Adventure) -> Option:
    place, hero = adventure.here, adventure.hero
    price = "It takes room and breath. It beats grabs and bolts, and fells one who has wound up."
    odds = place.raws.tuning.combat.dodged / 100
    return Option(
        "Dodge",
        _turn(adventure, moves.dodge),
        odds,
        "of hits avoided",
        price,
        moves.why_not_dodge(place, hero),
    )


def wind_up(adventure: Adventure) -> Option:
    place, hero = adventure.here, adventure.hero
    words = f"next blow {place.raws.tuning.combat.heavy_force}% force"
    price = "It costs a turn, in which you are easy to hit. A wound or a step spoils it."
    why_not = "you are wound up" if hero.stance == "winding up" else moves.why_not_exert(place, hero)
    return Option("Wind up", _turn(adventure, moves.wind_up), None, words, price, why_not)


def _past_shield(scene: Scene, enemy: Creature) -> float:
    return 1 - fighting.guard_of(scene, enemy, scene.raws.tuning.military.shield_blocks_bolts)[1]


def throw(adventure: Adventure, enemy: Creature, missile: Item | None) -> Option:
    place, hero = adventure.here, adventure.hero
    words, effect = _likely(place, enemy, throwing.blow_of_missile(place, hero, missile), None)
    return Option(
        f"Throw {missile.kind if missile else 'a stone'}",
        _turn(adventure, throwing.throw, enemy, missile),
        throwing.odds_of_throw(place, hero, enemy) * _past_shield(place, enemy),
        words,
        f"Your {missile.product} ends up at its feet."
        if missile
        else "There is always a stone. It draws a foe out.",
        throwing.why_not_throw(place, hero, enemy),
        effect,
    )


def wind_crossbow(adventure: Adventure) -> Option:
    combat = adventure.journey.combat

    def wind() -> None:
        combat.winding -= 1
        adventure.tell("You wind the crossbow." if combat.winding else "The crossbow is loaded.")
        adventure.pass_time()

    why_not = "not while held" if holder_of(adventure.here, adventure.hero) else ""
    return Option("Reload", wind, None, f"{counted(combat.winding, 'turn')} to go", "", why_not)


def shoot(adventure: Adventure, enemy: Creature) -> Option:
    """Give the shot, or the reloading that must come first."""
    place, hero, military = adventure.here, adventure.hero, adventure.world.raws.tuning.military
    bolt = fighting.carried(place, hero, BOLT)
    if not (bolt and shooting.can_shoot(place, hero)):
        return Option("Shoot", bool, why_not="needs crossbow and bolt")
    if adventure.journey.combat.winding:
        return wind_crossbow(adventure)
    if holder_of(place, hero) or not shooting.has_shot_at(place, hero, enemy):
        return Option("Shoot", bool, why_not="not while held" if holder_of(place, hero) else "no clear shot")
    line = shooting.line_of_fire(place, hero.cell, enemy.cell)

    def loose() -> None:
        adventure.journey.combat.winding = military.turns_a_shot - 1
        shooting.loose_bolt(place, hero, bolt, line, enemy)
        adventure.pass_time()

    odds = shooting.odds_of_shot(place, hero, enemy, len(line)) * _past_shield(place, enemy)
    if shooting.is_in_cover(place, line):
        odds *= 1 - military.fortification_cover / 100
    words, effect = _likely(place, enemy, shooting.blow_of_bolt(place, hero, bolt), None)
    price = f"Reloading takes {counted(military.turns_a_shot - 1, 'turn')}."
    if between := next(
        (one for cell in line[:-1] for one in place.creatures.seen_at(cell) if one.side != "hero"), None
    ):
        price += f" It may hit {place.name_of(between)} first."
    return Option("Shoot", loose, odds, words, price, effect=effect)


def flee(adventure: Adventure) -> Option:
    place, hero, enemies = adventure.here, adventure.hero, enemies_in_sight(adventure)
    steps = moves.way_out(place, hero, enemies) if enemies else []
    hindrance = moves.why_not_exert(place, hero)
    why_not = hindrance if hero.stance == "down" or holder_of(place, hero) else ""
    why_not = why_not or ("" if steps else "you are cornered" if enemies else "no enemy is in sight")
    price = "It takes much breath and turns your back. Four legs are as fast."
    return Option(
        "Flee",
        partial(dash, adventure, steps),
        None,
        "one step a turn" if hindrance else "two steps a turn",
        price,
        why_not,
    )


def dash(adventure: Adventure, steps: list[int]) -> None:
    """Run along two free cells in one turn, or along one if there is no breath for more."""
    place, hero = adventure.here, adventure.hero
    wrestling.let_go(place, hero)
    hero.unseen = False
    moves.run_along(place, hero, steps)
    if not adventure.is_dead:
        step_on(place, hero)
    adventure.pass_time()


def sneak(adventure: Adventure) -> None:
    """Begin to sneak, or stop. It takes no time, but cannot be begun under an enemy's eyes."""
    place, hero = adventure.here, adventure.hero
    if not hero.unseen:
        for watcher, _ in stealth.watchers_of(place, hero):
            if watcher.attacker == hero.id or apart(watcher, hero) <= ai.GUARDS_SIGHT:
                raise Refused(f"You cannot hide while {place.name_of(watcher)} is watching.")
    hero.unseen = not hero.unseen
    adventure.tell("You sneak. A blow from hiding cannot miss." if hero.unseen else "You stop sneaking.")


def options(adventure: Adventure, enemy: Creature) -> list[Option]:
    """List all that can be done about an enemy. What cannot be done just now is listed with the reason."""
    place, hero = adventure.here, adventure.hero
    found = [*blows(adventure, enemy), *holds(adventure, enemy)]
    if hero.stance == "down":
        found.append(Option("Get up", _turn(adventure, moves.get_up), None, "takes a turn"))
    if fighting.carried(place, hero, CROSSBOW):
        found.append(shoot(adventure, enemy))
    weapons = {item.kind: item for item in throwing.weapons_carried(place, hero)}
    found += [throw(adventure, enemy, missile) for missile in (None, *weapons.values())]
    return [*found, wind_up(adventure), block(adventure), dodge(adventure), flee(adventure)]
