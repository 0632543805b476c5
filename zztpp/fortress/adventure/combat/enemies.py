"""How everyone but the adventurer fights in an adventure: with the same moves, chosen by simple habits."""

from __future__ import annotations

from zztpp.fortress import bodies
from zztpp.fortress.adventure.places import Visit
from zztpp.fortress.site.creatures import ai, fighting
from zztpp.fortress.site.creatures.footwork import is_within_reach
from zztpp.fortress.site.creatures.shooting import can_shoot, line_of_fire
from zztpp.fortress.site.creatures.tactics import DUELLING, Duelling
from zztpp.fortress.site.creatures.tiring import exert, tiredness
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import post
from zztpp.fortress.site.map.terrain import OUTSIDE
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.stores.crowd import PREY, apart

from . import morale, moves, stealth, throwing, wrestling
from .events import Stumbled
from .footing import ASLEEP, enemies_in_reach, hero_of, holder_of, outer_parts

WINDING_UP, GRABBING, BLOCKING, STONING, HURLING, CALLING, STRUGGLING = 0.2, 0.12, 0.12, 0.12, 0.5, 0.5, 0.5
"""The chance on a turn that a fighter who could make each of these moves does."""
CUNNING_A_LEVEL = 0.07
"""By its skill, the chance that a fighter aims, or answers a wind-up."""
OUT_OF_DANGER = 10
"""One who runs away stops at this distance."""
SWIFT_LEGS = 4
"""A beast with so many sound legs runs down one who dashes away."""


def take_turn(scene: Scene, creature: Creature) -> bool:
    """Do whatever comes before a creature's usual rule. Returns whether that has taken its turn."""
    if creature.side == "hero" and not creature.tactic:
        return False
    if creature.stance in moves.PASSING_STANCES or (
        creature.stance == "winding up" and not enemies_in_reach(scene, creature)
    ):
        creature.stance = ""
    is_hostile = creature.side in ("foe", "wild")
    has_suffered = creature.wounding or creature.dread or creature.held_by or creature.stance
    if is_hostile and has_suffered and (creature.attacker or creature.dread) and _falter(scene, creature):
        return True
    if (creature.stance or creature.held_by) and _recover(scene, creature):
        return True
    if not is_hostile or creature.tactic == ASLEEP or creature.tactic in scene.raws.tuning.combat.fearless:
        return False
    if creature.unseen:
        hero = hero_of(scene)
        return hero is not None and stealth.stalk(scene, creature, hero)
    enemy = scene.creatures.get(creature.attacker) or _notice(scene, creature)
    if enemy and enemy.side in PREY and not enemy.unseen:
        return _press(scene, creature, enemy)
    return False


def _notice(scene: Scene, foe: Creature) -> Creature | None:
    """Have a foe with nothing else in mind take on the nearest prey, if that is in plain sight."""
    is_idle = foe.side == "foe" and not (foe.tactic or foe.leaves or foe.errand == "steal")
    if not (is_idle and scene.creatures.crowd.may_meet_enemy(foe)):
        return None
    for prey in scene.creatures.crowd.near(foe, PREY, ai.GUARDS_SIGHT)[:1]:
        if line_of_fire(scene, foe.cell, prey.cell):
            foe.attacker = prey.id
            return prey
    return None


def _falter(scene: Scene, creature: Creature) -> bool:
    """Lose heart, or get it back out of danger. A foe who has rallied lies in wait."""
    enemies = scene.creatures.crowd.near(creature, PREY, OUT_OF_DANGER)
    if not enemies:
        if creature.stance == "fleeing":
            creature.stance, creature.dread, creature.post = "", 0, creature.cell
            is_bold = not morale.is_shaken(scene, creature) and morale.can_speak(scene, creature)
            creature.unseen, creature.attacker = is_bold and not _is_outside(scene, creature), 0
        return False
    if creature.side == "wild" and scene.raws.creatures[creature.species].temper == "timid":
        return False
    heart = morale.heart_of(scene, creature)
    has_broken = creature.stance == "fleeing" or (heart is not None and heart <= 0)
    if has_broken and morale.lose_heart(scene, creature, enemies):
        return True
    if creature.stance == "fleeing":
        creature.stance = ""
    return False


def _is_outside(scene: Scene, creature: Creature) -> bool:
    return bool(scene.ground.marks[creature.cell] & OUTSIDE)


def _recover(scene: Scene, creature: Creature) -> bool:
    """Get up from the ground, or deal with whoever has hold of it."""
    if holder := holder_of(scene, creature):
        if scene.dice.chance(STRUGGLING):
            wrestling.break_free(scene, creature)
        else:
            moves.deal_blow(scene, creature, holder)
        return True
    creature.held_by = 0
    if creature.stance != "down":
        return False
    if scene.world.now >= creature.thinks_at:
        moves.get_up(scene, creature)
    return True


def _press(scene: Scene, creature: Creature, enemy: Creature) -> bool:
    """Go on with a fight that has begun: call for help, take up a weapon, throw, or give chase."""
    dice, far, tuning = scene.dice, apart(creature, enemy), scene.raws.tuning.combat
    if far > tuning.pursuit:
        creature.attacker = 0
        return False
    if creature.stance or (creature.side == "wild" and not scene.creatures.are_enemies(creature, enemy)):
        return False
    is_worried = creature.pain or creature.dread
    if is_worried and dice.chance(CALLING) and morale.call_for_help(scene, creature, enemy):
        return True
    if morale.can_speak(scene, creature) and (
        _take_up_weapon(scene, creature) or _hurl(scene, creature, enemy)
    ):
        return True
    if creature.tactic or is_within_reach(scene, creature, enemy):
        return False
    is_swift = len(bodies.working(creature.parts, "stand")) >= SWIFT_LEGS and not tiredness(scene, creature)
    if enemy.stance == "fleeing" and is_swift and ai.strike_or_chase(scene, creature, enemy):
        exert(scene, creature, tuning.breath_for_dashing)
        return enemy.id not in scene.creatures or ai.strike_or_chase(scene, creature, enemy)
    if creature.side == "wild" or far <= ai.GUARDS_SIGHT:
        return False
    return ai.skirmish(scene, creature) or ai.strike_or_chase(scene, creature, enemy)


def _take_up_weapon(scene: Scene, creature: Creature) -> bool:
    lying = scene.items.lying.get(creature.cell, ())
    weapon = next((item for item in lying if scene.raws.items[item.kind].harm), None)
    if not weapon or fighting.weapon_of(scene, creature) or not bodies.working(creature.parts, "grasp"):
        return False
    scene.items.give(creature, weapon)
    creature.stance = "off balance"
    post(scene, Stumbled(creature, "{who} stoops for the {what}.", thing=weapon.product))
    return True


def _hurl(scene: Scene, creature: Creature, enemy: Creature) -> bool:
    """Throw a spare weapon, or now and then a stone. One with no way to its enemy throws more."""
    if is_within_reach(scene, creature, enemy) or can_shoot(scene, creature):
        return False
    wielded, components = fighting.weapon_of(scene, creature), scene.ground.components
    spare = next((item for item in throwing.weapons_carried(scene, creature) if item is not wielded), None)
    is_cut_off = components[creature.cell] != components[enemy.cell]
    if not scene.dice.chance(HURLING if spare or is_cut_off else STONING):
        return False
    if throwing.why_not_throw(scene, creature, enemy):
        return False
    throwing.throw(scene, creature, enemy, spare)
    return True


def choose_move(scene: Scene, fighter: Creature, enemy: Creature) -> None:
    """Make a move against an enemy in reach. The mindless only strike, and beasts only strike or lunge."""
    dice, cunning = scene.dice, CUNNING_A_LEVEL * fighter.skill("fighting")
    fighter.attacker = fighter.attacker or enemy.id
    is_plain = fighter.tactic in scene.raws.tuning.combat.fearless or fighter.unseen
    if is_plain or fighter.stance or enemy.stunned > scene.world.now:
        moves.deal_blow(scene, fighter, enemy)
    elif holder_of(scene, enemy) is fighter:
        _use_hold(scene, fighter, enemy)
    elif morale.can_speak(scene, fighter) and _outwit(scene, fighter, enemy, cunning):
        return
    elif not moves.why_not_exert(scene, fighter) and dice.chance(WINDING_UP):
        moves.wind_up(scene, fighter)
    else:
        moves.deal_blow(scene, fighter, enemy, _weak_spot(scene, enemy) if dice.chance(cunning) else None)


def _outwit(scene: Scene, fighter: Creature, enemy: Creature, cunning: float) -> bool:
    """Block, dodge or grab, if it sees a reason to. Returns whether it has."""
    dice = scene.dice
    sees_it_coming = enemy.stance == "winding up" and dice.chance(cunning + BLOCKING)
    has_shield = fighting.carried(scene, fighter, fighting.SHIELD)
    wants_guard = (tiredness(scene, fighter) and dice.chance(STRUGGLING)) or (
        has_shield and dice.chance(BLOCKING)
    )
    has_edge = len(enemies_in_reach(scene, enemy)) > 1 or not fighting.weapon_of(scene, fighter)
    may_grab = (has_edge or enemy.stance == "blocking") and not holder_of(scene, enemy)
    if sees_it_coming and not moves.why_not_dodge(scene, fighter):
        moves.dodge(scene, fighter)
    elif (sees_it_coming or wants_guard) and not moves.why_not_block(scene, fighter):
        moves.block(scene, fighter)
    elif may_grab and dice.chance(GRABBING) and not wrestling.why_not_grab(scene, fighter, enemy):
        wrestling.grab(scene, fighter, enemy)
    else:
        return False
    return True


def _use_hold(scene: Scene, fighter: Creature, held: Creature) -> None:
    uses = [wrestling.throw_down]
    if not wrestling.peril_beside(scene, held):
        uses += [wrestling.disarm] * bool(fighting.weapon_of(scene, held))
        uses += [wrestling.choke] * wrestling.can_be_choked(scene, held)
    scene.dice.pick(uses)(scene, fighter, held)


def _weak_spot(scene: Scene, enemy: Creature) -> int:
    """Choose the largest of the sound parts that have the least armour."""
    parts = enemy.parts
    return min(
        outer_parts(enemy),
        key=lambda n: (not parts[n].works, fighting.armour_of(scene, enemy, parts[n]), -parts[n].size),
    )


DUELLING[Visit] = Duelling(take_turn, choose_move)
