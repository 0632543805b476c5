"""What a settler does with a turn: danger first, then needs, then duty, then work."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.site.creatures import ai, healing
from zztpp.fortress.site.creatures.fighting import attack, force_of, weapon_of
from zztpp.fortress.site.entities import Creature, Item, Settler
from zztpp.fortress.site.map.pathfinding import INDOORS, WATERSIDE
from zztpp.fortress.site.map.terrain import OUTSIDE

from . import cut_off
from .fort import POSTED, Fort, settler
from .labour import carry_on, find_work
from .means import gather
from .moods import think
from .tasks import TASKS

LOOK_AGAIN_TICKS, MAKE_DO_TICKS = 100, 300
FRIGHT, SOLDIERS_SIGHT = 5, 16
TABLE_DISTANCE = 40
INTERRUPTIBLE = (*POSTED, "haul", "train", "rest")
GEAR = ("mail", "helm")


def take_turn(fort: Fort, creature: Creature) -> None:
    own, now, tuning = settler(creature), fort.world.now, fort.raws.tuning
    if (fort.stirring or creature.attacker or own.drafted) and _face_danger(fort, creature, own):
        return
    job = fort.jobs.get(own.job)
    wanting = (
        now - creature.drank > tuning.thirsty_days * DAY or now - creature.ate > tuning.hungry_days * DAY
    )
    if (
        (wanting or now - creature.slept > tuning.waking_days * DAY)
        and now >= own.makes_do
        and (not job or job.kind in INTERRUPTIBLE)
    ):
        own.makes_do = now + MAKE_DO_TICKS
        _see_to_needs(fort, creature)
        job = fort.jobs.get(own.job)
    if job:
        carry_on(fort, creature, job)
    elif now < own.looks_again or not _find_something(fort, creature, own):
        _idle(fort, creature, own)


def _face_danger(fort: Fort, creature: Creature, own: Settler) -> bool:
    sight = ai.RAID_SIGHT if own.drafted and fort.colony.charge else SOLDIERS_SIGHT if own.drafted else FRIGHT
    enemy = ai.closest(fort, creature, fort.sides["foe"].values(), sight)
    if enemy is None:
        beasts = (
            b
            for b in fort.sides["wild"].values()
            if b.id == creature.attacker
            or (own.drafted and fort.raws.creatures[b.species].temper == "fierce")
        )
        enemy = ai.closest(fort, creature, beasts, FRIGHT)
    if enemy is None:
        return False
    if job := fort.jobs.get(own.job):
        if job.kind == "pull" and ai.apart(creature, enemy) > 1:
            return False
        fort.release(job, f"interrupted by {fort.called(enemy)}")
    # Anyone will take on a thief or a maggot, and anyone who is caught fights back.
    bold = (
        own.drafted
        or enemy.errand == "steal"
        or fort.raws.creatures[enemy.species].size < 20
        or weapon_of(fort, creature)
    )
    if not ((bold or ai.apart(creature, enemy) <= 1) and ai.strike_or_chase(fort, creature, enemy)):
        ai.flee(fort, creature, enemy)
    return True


def _begin(
    fort: Fort,
    creature: Creature,
    kind: str,
    cell: int = 0,
    items: list[Item] | None = None,
    subject: int = 0,
) -> None:
    """With no cell, it is done wherever the items are."""
    if job := fort.jobs.get(settler(creature).job):
        fort.release(job)
    fort.assign(fort.new_job(kind, cell, subject=subject), creature, items or [])


def _nearest(fort: Fort, creature: Creature, *kinds: str) -> list[Item]:
    """One of the first kind that there is any of."""
    found = (gather(fort, creature.cell, [kind]) for kind in kinds)
    return next((items for items in found if not isinstance(items, str)), [])


def _see_to_needs(fort: Fort, creature: Creature) -> None:
    now, tuning, ground = fort.world.now, fort.raws.tuning, fort.ground
    if now - creature.drank > tuning.thirsty_days * DAY:
        ale = _nearest(fort, creature, "ale")
        waterside = 0 if ale or fort.salty else ground.find(creature.cell, WATERSIDE)
        if ale or waterside:
            _begin(fort, creature, "drink", waterside, ale)
            return
    if now - creature.ate > tuning.hungry_days * DAY and (food := _nearest(fort, creature, "meal", "plant")):
        table = fort.buildings.get(
            ground.nearest(food[0].cell, {table.id: table.cell for table in fort.built("table")})
        )
        if table and ground.distance(table.cell, food[0].cell) < TABLE_DISTANCE:
            _begin(fort, creature, "eat", table.cell, food, table.id)
        else:
            _begin(fort, creature, "eat", 0, food)
    elif now - creature.slept > tuning.waking_days * DAY:
        _lie_down(fort, creature, "sleep")


def _lie_down(fort: Fort, creature: Creature, kind: str) -> None:
    own, ground = settler(creature), fort.ground
    if own.bed not in fort.buildings:
        own.bed = ground.nearest(
            creature.cell, {bed.id: bed.cell for bed in fort.built("bed") if not bed.owner}
        )
    bed = fort.buildings.get(own.bed)
    if bed:
        bed.owner = creature.id
    if bed and ground.components[bed.cell] == ground.components[creature.cell]:
        _begin(fort, creature, kind, bed.cell, subject=bed.id)
    else:
        _begin(fort, creature, kind)


def _find_something(fort: Fort, creature: Creature, own: Settler) -> bool:
    if cut_off.is_cut_off(fort, creature) and cut_off.seek_way_out(fort, creature):
        pass
    elif healing.needs_rest(creature):
        _lie_down(fort, creature, "rest")
    elif own.drafted and (gear := _better_gear(fort, creature)):
        _begin(fort, creature, "equip", 0, gear)
    elif find_work(fort, creature):
        pass
    elif own.drafted and not fort.colony.post:
        meeting = fort.colony.meeting
        _begin(
            fort,
            creature,
            "train",
            meeting if fort.ground.components[meeting] == fort.ground.components[creature.cell] else 0,
        )
    else:
        own.looks_again = fort.world.now + LOOK_AGAIN_TICKS
        _put_down_tools(fort, creature, own)
        return False
    return True


def _better_gear(fort: Fort, soldier: Creature) -> list[Item]:
    worn, weapon = {item.kind for item in fort.belongings(soldier)}, weapon_of(fort, soldier)
    arms = [name for name, kind in fort.raws.items.items() if kind.harm and name != "pick"]
    found = [
        item
        for kind in arms
        for item in _nearest(fort, soldier, kind)
        if not weapon or force_of(fort, item) > force_of(fort, weapon)
    ]
    return sorted(found, key=lambda item: force_of(fort, item))[-1:] or _nearest(
        fort, soldier, *(kind for kind in GEAR if kind not in worn)
    )


def _put_down_tools(fort: Fort, creature: Creature, own: Settler) -> None:
    """So that whoever has the labour can have them."""
    kept = {task.tool for task in TASKS.values() if task.labour in own.labours}
    weapon = weapon_of(fort, creature)
    for item in fort.belongings(creature):
        if not (item is weapon or item.kind in GEAR if own.drafted else item.kind in kept):
            fort.drop(creature, item)


def _idle(fort: Fort, creature: Creature, own: Settler) -> None:
    colony, ground = fort.colony, fort.ground
    haunt = colony.post if own.drafted and colony.post else colony.meeting
    if colony.alarm and not own.drafted and ground.marks[haunt] & OUTSIDE:
        if ground.marks[creature.cell] & OUTSIDE:
            sheltering = creature.path and not ground.marks[creature.goal] & OUTSIDE
            fort.walk(
                creature,
                creature.goal if sheltering else ground.find(creature.cell, INDOORS) or creature.cell,
            )
    elif ground.distance(creature.cell, haunt) <= ai.LEASH or not fort.walk(creature, haunt):
        ai.stroll(fort, creature, chance=0 if colony.alarm else 0.15)


def throw_tantrum(fort: Fort, creature: Creature) -> None:
    name = fort.called(creature)
    fort.report(f"{name} is throwing a tantrum!", creature.cell, "alarm")
    if job := fort.jobs.get(settler(creature).job):
        fort.release(job, "a tantrum")
    think(fort, creature, "let off steam", 15)
    witnesses = [
        other
        for other in fort.settlers.values()
        if other is not creature and ai.apart(creature, other) <= ai.SIGHT
    ]
    for other in witnesses:
        think(fort, other, f"was upset by {name}'s tantrum", -12)
    for item in [item for item in fort.lying.get(creature.cell, ()) if item.owned and not item.name][:1]:
        fort.report(f"{name} smashes the {fort.described(item)}.", creature.cell)
        fort.destroy(item)
    if victim := ai.closest(fort, creature, witnesses, 2):
        think(fort, victim, f"was beaten by {name}", -15)
        attack(fort, creature, victim, armed=False)
