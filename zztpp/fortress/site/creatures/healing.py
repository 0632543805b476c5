"""What a day does to a body, and what the green ooze does."""

from __future__ import annotations

from zztpp.fortress.bodies import Part, State
from zztpp.fortress.calendar import DAY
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


def pass_a_day(creature: Creature, tuning: Tuning, dice: Dice, resting: bool) -> str:
    """Returns the cause of its death, if it dies."""
    creature.blood, creature.pain = min(creature.blood + BLOOD_A_DAY, ALL_BLOOD), 0
    for part in (part for part in creature.parts if part.open):
        if (
            not part.tended
            and part.state not in (State.BRUISED, State.BROKEN)
            and dice.chance(FESTERING_CHANCE)
        ):
            part.festering = True
        cared_for = resting and (part.tended or part.state == State.BRUISED)
        part.mended += 0 if part.festering else 1 if cared_for else UNTENDED_PACE
        if part.mended >= (
            tuning.break_days
            if part.state == State.BROKEN
            else tuning.bruise_days * (1 + 2 * (part.state > State.BROKEN))
        ):
            part.state, part.open = part.state if part.state > State.BROKEN else State.WHOLE, False
    creature.infection = max(
        creature.infection + (1 if any(part.festering for part in creature.parts) else -2), 0
    )
    return "infection" if creature.infection >= FATAL_INFECTION else ""


def privation(creature: Creature, tuning: Tuning, now: int) -> str:
    """The cause of its death, if it has gone without for too long."""
    if now - creature.drank >= tuning.parched_days * DAY:
        return "thirst"
    return "hunger" if now - creature.ate >= tuning.starved_days * DAY else ""


def mutate(creature: Creature, dice: Dice) -> str:
    """Returns the part that has grown."""
    names = [part.name for part in creature.parts]
    name = next((name for name in MUTATIONS if name not in names and dice.chance(0.6)), "extra arm")
    creature.parts.append(Part(name, 0, 6, MUTATIONS[name]))
    return name
