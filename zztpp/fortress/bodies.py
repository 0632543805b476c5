"""Bodies and their wounds. A body is a tree of parts, each in its own state. Nothing has hit points."""

from __future__ import annotations

from enum import IntEnum

from msgspec import Struct

from .content.raws import Body, Faculty

VITAL: dict[Faculty, str] = {"think": "", "pump": "", "breathe": "suffocation"}
"""The faculties that life needs. Each has a cause of death, or "" if the lost organ is named instead."""
LIMB_FACULTIES = {"grasp", "stand", "fly"}


class State(IntEnum):
    WHOLE = 0
    BRUISED = 1
    CUT = 2
    BROKEN = 3
    MANGLED = 4
    MISSING = 5


class Part(Struct, array_like=True):
    name: str
    on: int
    """The index of the earlier part that this one is attached to. The trunk has -1."""
    size: int
    does: tuple[Faculty, ...] = ()
    inner: bool = False
    state: State = State.WHOLE
    open: bool = False
    """The wound has yet to close. Any harm that is left when it closes is permanent."""
    tended: bool = False
    festering: bool = False
    mended: float = 0.0
    """For how many days the wound has been healing."""

    @property
    def works(self) -> bool:
        return self.state < State.BROKEN


def grow(body: Body) -> list[Part]:
    """Make the parts of an unhurt body from its plan. A paired part becomes a left one and a right one."""
    parts: list[Part] = []
    for plan in body.parts:
        names = [part.name for part in parts]
        for side in ("left ", "right ") if plan.pair else ("",):
            possible_parents = (side + plan.on, plan.on, f"left {plan.on}")
            parent = next((names.index(name) for name in possible_parents if name in names), -1)
            parts.append(Part(side + plan.name, parent, plan.size, plan.does, plan.inner))
    return parts


def hanging_from(parts: list[Part], index: int) -> list[int]:
    """Return the indexes of a part and of all the parts that would be lost with it."""
    found = [index]
    for later in range(index + 1, len(parts)):
        if parts[later].on in found:
            found.append(later)
    return found


def working(parts: list[Part], faculty: Faculty) -> list[int]:
    """Return the indexes of the parts that can still do something.

    A hand is no use on a broken arm. Eyes, and parts on the trunk, do not depend on their parents.
    """
    return [
        index
        for index, part in enumerate(parts)
        if faculty in part.does
        and part.works
        and (part.on <= 0 or "see" in part.does or parts[part.on].works)
    ]


def share_working(parts: list[Part], faculty: Faculty) -> float:
    """Return the share of the parts with a faculty that still work. It is 1 if the body has no such part."""
    count = sum(faculty in part.does for part in parts)
    return len(working(parts, faculty)) / count if count else 1


def can_fly(parts: list[Part]) -> bool:
    return any("fly" in part.does for part in parts) and share_working(parts, "fly") == 1


def has_brain_damage(parts: list[Part]) -> bool:
    return any("think" in part.does and part.inner and part.state == State.BROKEN for part in parts)


def slowness(parts: list[Part]) -> float:
    """Return how many times longer than usual this body takes to act."""
    lameness = 1 - share_working(parts, "stand")
    return 1 + 2 * lameness + (0.5 if has_brain_damage(parts) else 0)


def fatal_loss(parts: list[Part]) -> str:
    """Return the cause of death if the body has lost a vital faculty, or else ""."""
    for faculty, cause in VITAL.items():
        organs = [part for part in parts if faculty in part.does]
        if organs and all(part.state >= State.MANGLED for part in organs):
            return cause or f"a destroyed {organs[0].name}"
    return ""


def is_limb(parts: list[Part], part: Part) -> bool:
    """Tell whether a part grasps, stands or flies, or bears one that does. The trunk is never a limb."""
    borne = (other for other in parts if other.on >= 0 and parts[other.on] is part)
    return part.on >= 0 and any(LIMB_FACULTIES.intersection(one.does) for one in (part, *borne))


def is_eye(part: Part) -> bool:
    """Tell whether a part does nothing but see. A serpent's head sees too, and is no eye."""
    return part.does == ("see",)


def condition(parts: list[Part], part: Part) -> str:
    """Describe a part's wound, as in "broken, tended". Only a limb is said to be broken."""
    state = part.state.name.lower()
    if part.state == State.BROKEN and not is_limb(parts, part):
        state = "damaged" if part.inner else "battered"
    if part.festering:
        return f"{state}, festering"
    return f"{state}, tended" if part.open and part.tended else state


def wounds(parts: list[Part]) -> list[str]:
    """Describe each hurt part. A part that was lost with another, as a hand is with its arm, is left out."""
    shown = (p for p in parts if p.state and not (p.on >= 0 and parts[p.on].state == State.MISSING))
    return [f"{part.name}: {condition(parts, part)}" for part in shown]
