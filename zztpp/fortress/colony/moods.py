"""A mood is the sum of thoughts that fade."""

from __future__ import annotations

from zztpp.fortress.arithmetic import add_up
from zztpp.fortress.calendar import DAY
from zztpp.fortress.site.entities import Creature, Thought
from zztpp.fortress.site.scene import Scene

MISERABLE, HAPPY = -45, 30
MOODS = ((MISERABLE, "miserable"), (-15, "unhappy"), (HAPPY, "content"), (55, "happy"))
FRIENDS_DEATH, ANY_DEATH = -40, -12


def think(scene: Scene, creature: Creature, text: str, worth: int) -> None:
    """The same thought again is only fresher."""
    if creature.settler:
        kept = [t for t in creature.settler.thoughts if t.text != text and freshness(scene, t)]
        creature.settler.thoughts = [*kept, Thought(text, worth, scene.world.now)]


def freshness(scene: Scene, thought: Thought) -> float:
    return max(1 - (scene.world.now - thought.moment) / (scene.raws.tuning.thought_days * DAY), 0)


def mood(scene: Scene, creature: Creature) -> int:
    return (
        round(add_up(t.worth * freshness(scene, t) for t in creature.settler.thoughts))
        if creature.settler
        else 0
    )


def mood_name(value: int) -> str:
    return next((name for most, name in MOODS if value <= most), "ecstatic")


def mourn(scene: Scene, dead: Creature) -> None:
    name = scene.called(dead)
    for other in scene.sides["colony"].values():
        if other.settler and dead.id in other.settler.friends:
            other.settler.friends.remove(dead.id)
            think(scene, other, f"has lost a friend, {name}", FRIENDS_DEATH)
        elif other is not dead:
            think(scene, other, f"was saddened by the death of {name}", ANY_DEATH)
