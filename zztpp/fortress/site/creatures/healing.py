"""What a day does to a body, and what the green ooze does."""

from __future__ import annotations

from zztpp.fortress.bodies import Part, State
from zztpp.fortress.content.raws import Faculty, Tuning
from zztpp.fortress.dice import Dice
from zztpp.fortress.site.entities import ALL_BLOOD, Creature

FESTERING_CHANCE, FATAL_INFECTION, BLOOD_A_DAY = 0.025, 30, 60
UNTENDED_PACE = 0.3
MUTATIONS: dict[str, tuple[Faculty, ...]] = {
    "extra arm": ("grasp",),
    "third eye": ("see",),
    "extra leg": ("stand",),
    "tail": (),
}


def needs_nursing(creature: Creature) -> bool:
    return any(part.open and part.state > State.BRUISED and not part.tended for part in creature.parts)


def needs_rest(creature: Creature) -> bool:
    return any(part.open and part.state > State.BRUISED for part in creature.parts)


def tend(creature: Creature) -> None:
    creature.bleeding = 0
    for part in creature.parts:
        part.tended, part.festering = part.open, False


def clean_and_mend(creature: Creature, extra_days: float) -> None:
    """Give the care of a hospital: nothing festers, any fever goes, and each wound gains so many days."""
    creature.infection = 0
    for part in creature.parts:
        if part.open:
            part.festering = False
            part.mended += extra_days


def pass_a_day(creature: Creature, tuning: Tuning, dice: Dice, resting: bool) -> str:
    """Let wounds fester or mend for a day. Returns the cause of the creature's death, if it dies."""
    creature.blood = min(creature.blood + BLOOD_A_DAY, ALL_BLOOD)
    creature.pain = 0
    for part in creature.parts:
        if part.open:
            _mend(part, tuning, dice, resting)
    is_festering = any(part.festering for part in creature.parts)
    creature.infection = max(creature.infection + (1 if is_festering else -2), 0)
    return "infection" if creature.infection >= FATAL_INFECTION else ""


def _mend(part: Part, tuning: Tuning, dice: Dice, resting: bool) -> None:
    """A wound that is worse than a break closes in time, but the part is never whole again."""
    skin_is_broken = part.state not in (State.BRUISED, State.BROKEN)
    if not part.tended and skin_is_broken and dice.chance(FESTERING_CHANCE):
        part.festering = True
    if not part.festering:
        cared_for = resting and (part.tended or part.state == State.BRUISED)
        part.mended += 1 if cared_for else UNTENDED_PACE
    if part.mended >= days_to_mend(part, tuning):
        part.open = False
        if part.state <= State.BROKEN:
            part.state = State.WHOLE


def days_to_mend(part: Part, tuning: Tuning) -> int:
    if part.state == State.BROKEN:
        return tuning.break_days
    return tuning.bruise_days * (3 if part.state > State.BROKEN else 1)


def mutate(creature: Creature, dice: Dice) -> str:
    """Make a new part grow, and return its name."""
    names = [part.name for part in creature.parts]
    name = next((name for name in MUTATIONS if name not in names and dice.chance(0.6)), "extra arm")
    creature.parts.append(Part(name, 0, 6, MUTATIONS[name]))
    return name
