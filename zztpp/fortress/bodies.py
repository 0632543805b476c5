"""A body is a tree of parts. Nothing has hit points."""

from __future__ import annotations

from enum import IntEnum

from msgspec import Struct

from .content.raws import Body, Faculty

VITAL: dict[Faculty, str] = {"think": "", "pump": "", "breathe": "suffocation"}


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
    """The index of an earlier part, or -1 for the trunk."""
    size: int
    does: tuple[Faculty, ...] = ()
    inner: bool = False
    state: State = State.WHOLE
    open: bool = False
    """The wound has yet to close. A closed one that still shows is for life."""
    tended: bool = False
    festering: bool = False
    mended: float = 0.0
    """Days."""

    @property
    def works(self) -> bool:
        return self.state < State.BROKEN

    @property
    def condition(self) -> str:
        state = "damaged" if self.inner and self.state == State.BROKEN else self.state.name.lower()
        return state + (", festering" if self.festering else ", tended" if self.open and self.tended else "")


def grow(body: Body) -> list[Part]:
    parts: list[Part] = []
    for plan in body.parts:
        names = [part.name for part in parts]
        for side in ("left ", "right ") if plan.pair else ("",):
            parents = (name for name in (side + plan.on, plan.on, f"left {plan.on}") if name in names)
            on = next((names.index(name) for name in parents), -1)
            parts.append(Part(side + plan.name, on, plan.size, plan.does, plan.inner))
    return parts


def hanging_from(parts: list[Part], index: int) -> list[int]:
    """With the part itself."""
    found = [index]
    for later in range(index + 1, len(parts)):
        if parts[later].on in found:
            found.append(later)
    return found


def working(parts: list[Part], faculty: Faculty) -> list[int]:
    """A hand is no use on a ruined arm."""
    return [
        index
        for index, part in enumerate(parts)
        if faculty in part.does
        and part.works
        and (part.on <= 0 or "see" in part.does or parts[part.on].works)
    ]


def share_working(parts: list[Part], faculty: Faculty) -> float:
    """1 for a body that never had the faculty."""
    count = sum(faculty in part.does for part in parts)
    return len(working(parts, faculty)) / count if count else 1


def can_fly(parts: list[Part]) -> bool:
    return any("fly" in part.does for part in parts) and share_working(parts, "fly") == 1


def is_addled(parts: list[Part]) -> bool:
    return any("think" in part.does and part.inner and part.state == State.BROKEN for part in parts)


def slowness(parts: list[Part]) -> float:
    return 1 + 2 * (1 - share_working(parts, "stand")) + 0.5 * is_addled(parts)


def fatal_loss(parts: list[Part]) -> str:
    """Why this body cannot live, if it cannot."""
    for faculty, cause in VITAL.items():
        organs = [part for part in parts if faculty in part.does]
        if organs and all(part.state >= State.MANGLED for part in organs):
            return cause or f"a destroyed {organs[0].name}"
    return ""


def wounds(parts: list[Part]) -> list[str]:
    """A missing arm stands for its hand."""
    shown = (p for p in parts if p.state and not (p.on >= 0 and parts[p.on].state == State.MISSING))
    return [f"{part.name}: {part.condition}" for part in shown]
