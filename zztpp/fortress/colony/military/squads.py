"""Squads: who is in each, and the orders that the player gives them."""

from __future__ import annotations

from collections.abc import Sequence

from zztpp.fortress import bodies
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.nicknames import checked_nickname
from zztpp.fortress.colony.people.pasts import fear_of
from zztpp.fortress.colony.people.traits import COWARD, has_trait
from zztpp.fortress.colony.society.relations import grown_dwarves
from zztpp.fortress.colony.work.table import is_emergency, is_interruptible, labour_of
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.entities import Creature, Side, settler
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.map.terrain import HIDDEN

from .records import AT_PLACES, FIRST_SQUAD, MOST_POINTS, MOST_SQUADS, Duty, Squad, Uniform

HUNTED_SIDES: tuple[Side, ...] = ("foe", "wild")


def first_squad(fort: Fort) -> Squad:
    return fort.colony.military.squads[FIRST_SQUAD]


def squad_of(fort: Fort, dwarf: Creature) -> Squad | None:
    military = fort.colony.military
    number = military.enlisted.get(dwarf.id, FIRST_SQUAD if settler(dwarf).drafted else None)
    return None if number is None else military.squads[number]


def members(fort: Fort, squad: Squad) -> list[Creature]:
    return [dwarf for dwarf in fort.dwarves.values() if squad_of(fort, dwarf) is squad]


def has_soldiers(fort: Fort) -> bool:
    return any(squad_of(fort, dwarf) for dwarf in fort.dwarves.values())


def races_feared(fort: Fort, dwarf: Creature) -> list[str]:
    """List the raiding races from which an old fear would make a dwarf run."""
    return [race for race in fort.raws.in_role("tribe") if fear_of(fort.people[dwarf.id], race)]


def recruits(fort: Fort) -> list[Creature]:
    """List the grown who are in no squad and are no cowards: the fearless and good fighters first."""

    def promise(dwarf: Creature) -> tuple[bool, int]:
        trades = (level for skill, level in dwarf.skills().items() if skill in fort.raws.labours)
        return not races_feared(fort, dwarf), 2 * dwarf.skill("fighting") - sum(trades)

    free = (dwarf for dwarf in grown_dwarves(fort) if not squad_of(fort, dwarf))
    able = (one for one in free if bodies.working(one.parts, "grasp") and not has_trait(fort, one, COWARD))
    return sorted(able, key=promise, reverse=True)


def possible_targets(fort: Fort) -> list[Creature]:
    game = (one for side in HUNTED_SIDES for one in fort.creatures.sides[side].values())
    return [one for one in game if not (one.unseen or fort.ground.marks[one.cell] & HIDDEN)]


def quarry_of(fort: Fort, squad: Squad) -> Creature | None:
    """Return the creature that a squad is to attack, while that is at large."""
    quarry = fort.creatures.get(squad.target)
    return quarry if quarry and quarry.side in HUNTED_SIDES and not quarry.unseen else None


def _is_mustered(fort: Fort, squad: Squad) -> bool:
    return bool(fort.colony.alarm and squad.muster) and squad.duty in (Duty.TRAIN, Duty.OFF)


def duty_of(fort: Fort, squad: Squad) -> Duty:
    """Return what a squad does now. A target comes before its standing duty, and so may the alarm."""
    if squad.target and quarry_of(fort, squad):
        return Duty.ATTACK
    return Duty.POST if _is_mustered(fort, squad) else squad.duty


def place_of(fort: Fort, squad: Squad) -> int:
    """Return the cell that a squad keeps to or makes for, or 0 if its duty has none."""
    if _is_mustered(fort, squad):
        return squad.muster
    return squad.points[squad.leg % len(squad.points)] if squad.duty in AT_PLACES else 0


def is_on_duty(fort: Fort, dwarf: Creature) -> bool:
    """Tell whether a dwarf is a soldier who has more to do than train."""
    squad = squad_of(fort, dwarf)
    return squad is not None and duty_of(fort, squad) not in (Duty.TRAIN, Duty.OFF)


def squad_named(fort: Fort, name: str) -> Squad | None:
    squads = fort.colony.military.squads.values()
    return next((squad for squad in squads if squad.name.casefold() == name.casefold()), None)


def checked_name(text: str) -> str:
    try:
        name = checked_nickname(text)
    except Refused as refusal:
        raise Refused(str(refusal).replace("A nickname", "A squad's name")) from refusal
    if not name:
        raise Refused("A squad needs a name.")
    return name


def form_squad(fort: Fort, name: str) -> Squad:
    squads = fort.colony.military.squads
    if len(squads) >= MOST_SQUADS:
        raise Refused(f"A fortress has at most {MOST_SQUADS} squads.")
    squad = Squad(max(squads) + 1)
    rename(fort, squad, name)
    squads[squad.id] = squad
    return squad


def rename(fort: Fort, squad: Squad, text: str) -> None:
    name = checked_name(text)
    if (namesake := squad_named(fort, name)) and namesake is not squad:
        raise Refused(f"There is already a squad called {namesake.name}.")
    squad.name = name


def disband(fort: Fort, squad: Squad) -> None:
    """Dismiss a squad's members. The first squad stays, empty."""
    military = fort.colony.military
    for dwarf in members(fort, squad):
        enlist(fort, dwarf, None)
    military.enlisted = {dwarf: own for dwarf, own in military.enlisted.items() if own != squad.id}
    if squad.id != FIRST_SQUAD:
        del military.squads[squad.id]


def enlist(fort: Fort, dwarf: Creature, squad: Squad | None) -> None:
    """Put a dwarf in a squad, or with none, dismiss it."""
    if dwarf.id in fort.colony.society.children:
        raise Refused(f"{capital(fort.name_of(dwarf))} is a child, and neither works nor fights.")
    if squad:
        fort.colony.military.enlisted[dwarf.id] = squad.id
    else:
        fort.colony.military.enlisted.pop(dwarf.id, None)
    _call(fort, dwarf, squad)


def draft(fort: Fort, dwarf: Creature, drafted: bool) -> None:
    """Draft a dwarf into the first squad, unless it is serving in another, or dismiss it."""
    serving = squad_of(fort, dwarf) if settler(dwarf).drafted else None
    enlist(fort, dwarf, (serving or first_squad(fort)) if drafted else None)


def _call(fort: Fort, dwarf: Creature, squad: Squad | None) -> None:
    """Have a dwarf drop what can wait, and think afresh about its duty."""
    own, job = settler(dwarf), fort.jobs.of_worker(dwarf)
    was_drafted, own.drafted = own.drafted, squad is not None and duty_of(fort, squad) is not Duty.OFF
    if own.drafted or was_drafted:
        if job and (labour_of(job) or is_interruptible(job)) and not is_emergency(job):
            fort.jobs.release(job)
        own.next_job_search = dwarf.thinks_at = 0
    fort.colony.military.next_fitting.pop(dwarf.id, None)


def call_squad(fort: Fort, squad: Squad) -> None:
    """Tell a squad's members that what it must do has changed."""
    for dwarf in members(fort, squad):
        enlist(fort, dwarf, squad)


def check_footing(fort: Fort, cell: int) -> None:
    if not fort.ground.components[cell] or fort.ground.marks[cell] & HIDDEN:
        raise Refused("Nobody can stand there.")


def command(fort: Fort, squad: Squad, duty: Duty, points: Sequence[int] = ()) -> None:
    """Give a squad a standing duty. A post or a hold takes one point, and a patrol several.

    A point may still have to be dug or built. Until then the squad keeps to the meeting place.
    """
    assert duty is not Duty.ATTACK
    assert bool(points) == (duty in AT_PLACES)
    if len(points) > MOST_POINTS:
        raise Refused(f"A patrol has at most {MOST_POINTS} points.")
    squad.duty, squad.points, squad.target, squad.leg, squad.moves_on = duty, list(points), 0, 0, 0
    call_squad(fort, squad)


def station(fort: Fort, squad: Squad, duty: Duty, cell: int) -> None:
    """Send a squad to a cell that can be stood on. For a patrol, the cell is added to its points."""
    check_footing(fort, cell)
    command(fort, squad, duty, [*squad.points, cell] if duty is Duty.PATROL else [cell])


def set_post(fort: Fort, cell: int, charge: bool = False) -> None:
    """Tell the first squad where to stand, or to sally. With no cell and no charge, it trains."""
    duty = Duty.SALLY if charge else Duty.POST if cell else Duty.TRAIN
    command(fort, first_squad(fort), duty, [cell] if duty is Duty.POST else [])


def set_muster(fort: Fort, squad: Squad, cell: int) -> None:
    """Choose where a squad goes at the alarm, if it has no other duty. With 0, it goes nowhere."""
    squad.muster = cell
    call_squad(fort, squad)


def set_target(fort: Fort, squad: Squad, quarry: Creature) -> None:
    if quarry.side not in HUNTED_SIDES:
        raise Refused("Soldiers attack only enemies and wild beasts.")
    squad.target = quarry.id
    call_squad(fort, squad)


def set_uniform(fort: Fort, squad: Squad, uniform: Uniform) -> None:
    squad.uniform = uniform
    call_squad(fort, squad)


@reacts(Died, on=Fort)
def strike_off_the_roll(fort: Fort, event: Died) -> None:
    fort.colony.military.enlisted.pop(event.victim.id, None)
    fort.colony.military.next_fitting.pop(event.victim.id, None)
