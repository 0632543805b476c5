"""How soldiers come by the arms of their uniform, and change them for better."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from zztpp.fortress import bodies
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.work.steps import fetch
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.site.creatures.fighting import SHIELD, force_of, hardness_of
from zztpp.fortress.site.creatures.outfits import weapon_kinds
from zztpp.fortress.site.creatures.shooting import BOLT, CROSSBOW, bolts_in, bolts_of
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.map.terrain import OUTSIDE

from .records import Uniform
from .squads import squad_of

WEAPON = "weapon"
FITTING_TICKS = DAY // 2
"""A soldier who has found nothing better does not look again for so long."""


class Equip(Job, tag="equip"):
    pass


def _armour_slots(raws: Raws) -> dict[str, list[str]]:
    """Group the kinds of armour by the first part that each covers. A soldier wears one of each group."""
    by_part: dict[str, list[str]] = {}
    for name, kind in raws.items.items():
        if kind.covers and kind.goods == "arms":
            by_part.setdefault(kind.covers[0], []).append(name)
    return {kinds[0]: kinds for kinds in by_part.values()}


def slots_of(raws: Raws, uniform: Uniform) -> dict[str, list[str]]:
    """Name each thing that a uniform calls for, the most needed first, with the kinds that will do."""
    slots = {CROSSBOW: [CROSSBOW], BOLT: [BOLT]} if uniform.crossbow else {}
    slots |= {WEAPON: weapon_kinds(raws)} if uniform.melee else {}
    slots |= {SHIELD: [SHIELD]} if uniform.shield else {}
    slots |= _armour_slots(raws) if uniform.armour else {}
    return {slot: kinds for slot, kinds in slots.items() if kinds and kinds[0] in raws.items}


def _merit(fort: Fort, item: Item) -> float:
    return force_of(fort, item) if fort.raws.items[item.kind].force else hardness_of(fort, item)


def _best_held(fort: Fort, soldier: Creature, kinds: list[str]) -> Item | None:
    held = (item for item in fort.items.carried_by(soldier) if item.kind in kinds and not item.job)
    return max(held, key=lambda item: _merit(fort, item), default=None)


def kit_of(fort: Fort, dwarf: Creature) -> list[Item]:
    """List what a dwarf carries as its uniform. One with no weapon keeps any tool that can wound."""
    if not (squad := squad_of(fort, dwarf)):
        return []
    slots = slots_of(fort.raws, squad.uniform)
    if WEAPON in slots:
        slots[WEAPON] = [name for name, kind in fort.raws.items.items() if kind.harm and name != CROSSBOW]
    bolts = [item for item in fort.items.carried_by(dwarf) if item.kind == BOLT and BOLT in slots]
    return [*filter(None, (_best_held(fort, dwarf, kinds) for kinds in slots.values())), *bolts]


def lacking(fort: Fort, dwarf: Creature) -> list[str]:
    """Name the things of its uniform that a dwarf has none of."""
    squad = squad_of(fort, dwarf)
    slots = slots_of(fort.raws, squad.uniform) if squad else {}
    return [slot for slot, kinds in slots.items() if not _best_held(fort, dwarf, kinds)]


def fetch_better_gear(fort: Fort, soldier: Creature) -> bool:
    """Send a soldier for the best thing that would better its uniform. Returns whether there is any."""
    squad, fittings = squad_of(fort, soldier), fort.colony.military.next_fitting
    if not squad or not bodies.working(soldier.parts, "grasp"):
        return False
    is_due = fittings.get(soldier.id, 0) <= fort.world.now
    if not is_due and not (squad.uniform.crossbow and not bolts_of(fort, soldier)):
        return False
    for kinds in slots_of(fort.raws, squad.uniform).values():
        if gear := _better(fort, soldier, kinds):
            fort.jobs.begin(Equip(), soldier, [gear])
            return True
    fittings[soldier.id] = fort.world.now + FITTING_TICKS
    return False


def _better(fort: Fort, soldier: Creature, kinds: list[str]) -> Item | None:
    """With an enemy near, a soldier goes only for what it has none of."""
    held, ground = _best_held(fort, soldier, kinds), fort.ground
    if held and fort.creatures.is_enemy_near(soldier):
        return None
    if kinds == [BOLT]:
        if bolts_of(fort, soldier) >= fort.raws.tuning.military.bolts_carried:
            return None
        return max(
            _within_reach(fort, soldier, kinds),
            key=lambda item: (_merit(fort, item) * bolts_in(fort, item), -item.id),
            default=None,
        )
    least = _merit(fort, held) if held else -1
    return max(
        (item for item in _within_reach(fort, soldier, kinds) if _merit(fort, item) > least),
        key=lambda item: (_merit(fort, item), -ground.distance(item.cell, soldier.cell), -item.id),
        default=None,
    )


def _within_reach(fort: Fort, soldier: Creature, kinds: Iterable[str]) -> Iterator[Item]:
    """Yield the free items that a soldier can walk to. It does not leave shelter while enemies are about."""
    components, marks = fort.ground.components, fort.ground.marks
    here = components[soldier.cell]
    barred = OUTSIDE if fort.creatures.any_foe_awake() and not marks[soldier.cell] & OUTSIDE else 0
    for kind in kinds:
        for number, cell in fort.items.free[kind].items():
            if components[cell] == here and not marks[cell] & barred:
                yield fort.items[number]


@job_kind(Equip, "fetching gear", (fetch,))
def keep_gear(fort: Fort, soldier: Creature, job: Equip) -> None:
    """Put down whatever the new thing replaces."""
    for number in job.items:
        fort.items[number].job = 0
    job.items = []
    _bundle_up(fort, soldier)
    kit = {item.id for item in kit_of(fort, soldier)}
    for item in fort.items.carried_by(soldier):
        if item.id not in kit and fort.raws.items[item.kind].goods == "arms":
            fort.items.drop(soldier, item)


def _bundle_up(fort: Fort, soldier: Creature) -> None:
    """Put loose bolts of one material together, so that they do not fill a soldier's hands."""
    bundles: dict[str, Item] = {}
    for item in fort.items.carried_by(soldier):
        if item.kind != BOLT:
            continue
        other = bundles.get(item.material)
        if other and bolts_in(fort, item) <= other.wear:
            other.wear -= bolts_in(fort, item)
            soldier.carried.remove(item.id)
            fort.stock.disown(item, "used")
            fort.items.destroy(item)
        else:
            bundles[item.material] = item
