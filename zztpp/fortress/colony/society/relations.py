"""How warmly dwarves feel toward each other, and what that makes them to each other."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.people import Person, Tie
from zztpp.fortress.site.scene import Scene

Someone = Creature | Person
PARENT, CHILD, SIBLING = "parent", "child", "sibling"
FRIEND, LOVER, SPOUSE, RIVAL, ENEMY = "friend", "lover", "spouse", "rival", "enemy"
MOST_WARMTH, FRIENDSHIP = 100, 40


def warmth(scene: Scene, one: Someone, other: Someone) -> int:
    tie = scene.people[one.id].ties.get(other.id)
    return tie.warmth if tie else 0


def relation(scene: Scene, one: Someone, other: Someone) -> str:
    """Say what the other is to the one, if anything."""
    tie = scene.people[one.id].ties.get(other.id)
    return tie.relation if tie else ""


def those(fort: Fort, dwarf: Someone, *relations: str) -> list[Creature]:
    """List the dwarves in the fortress who are one of these to a dwarf."""
    ties = fort.people[dwarf.id].ties.items()
    return [fort.dwarves[other] for other, tie in ties if tie.relation in relations and other in fort.dwarves]


def warm(fort: Fort, one: Someone, other: Someone, amount: int, cause: Cause | None = None) -> None:
    """Change how the one feels toward the other. A slight has a negative amount."""
    tie = fort.people[one.id].ties.setdefault(other.id, Tie())
    tie.warmth = max(min(tie.warmth + amount, MOST_WARMTH), -MOST_WARMTH)
    tie.cause = cause or tie.cause
    if not tie.relation and tie.warmth >= FRIENDSHIP:
        tie.relation = FRIEND
