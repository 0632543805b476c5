"""What the screens say about squads and their members."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.military import squads
from zztpp.fortress.colony.military.gear import kit_of
from zztpp.fortress.colony.military.records import Duty, Squad, Uniform
from zztpp.fortress.colony.people.traits import BRAVE, COWARD, has_trait
from zztpp.fortress.prose import counted, listed
from zztpp.fortress.site.creatures.healing import needs_rest
from zztpp.fortress.site.creatures.lifecycle import introduce
from zztpp.fortress.site.creatures.shooting import BOLT, MARKSMANSHIP, bolts_of
from zztpp.fortress.site.entities import Creature, settler

DUTIES = {
    Duty.TRAIN: "training",
    Duty.POST: "at its post",
    Duty.HOLD: "holding its ground",
    Duty.SALLY: "out after every foe",
    Duty.OFF: "off duty",
}


def duty_in_words(fort: Fort, squad: Squad) -> str:
    duty = squads.duty_of(fort, squad)
    if quarry := squads.quarry_of(fort, squad):
        return f"attacking {introduce(fort, quarry)}"
    if duty is Duty.PATROL:
        return f"on patrol, {counted(len(squad.points), 'point')}"
    return DUTIES[duty] + (
        ", musters at the alarm" if squad.muster and duty in (Duty.TRAIN, Duty.OFF) else ""
    )


def uniform_in_words(uniform: Uniform) -> str:
    return ", ".join(part for part in Uniform.__struct_fields__ if getattr(uniform, part)) or "no arms"


def skills_in_words(dwarf: Creature) -> str:
    return f"{dwarf.skill('fighting'):>5} {dwarf.skill(MARKSMANSHIP):>5}"


def mettle(fort: Fort, dwarf: Creature) -> str:
    """Say what a player should know before trusting a dwarf in a fight."""
    traits = [trait for trait in (COWARD, BRAVE) if has_trait(fort, dwarf, trait)]
    fears = [f"fears {fort.raws.plural(race)}" for race in squads.races_feared(fort, dwarf)]
    return ", ".join([*traits, *fears, *["hurt"] * needs_rest(dwarf)])


def labours_lost(fort: Fort, dwarf: Creature) -> str:
    """Name the work that no other civilian is allowed, since soldiers do none."""
    others = (settler(one) for one in fort.dwarves.values() if one is not dwarf)
    covered = {labour for other in others if not other.drafted for labour in other.labours}
    lost = sorted(set(settler(dwarf).labours) - covered)
    return f"nobody else for {listed(lost)}" if lost else ""


def gear_in_words(fort: Fort, dwarf: Creature) -> str:
    kit = kit_of(fort, dwarf)
    bolts = [counted(bolts_of(fort, dwarf), BOLT)] if any(item.kind == BOLT for item in kit) else []
    return ", ".join([*(item.product for item in kit if item.kind != BOLT), *bolts])
