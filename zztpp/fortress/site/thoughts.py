"""The table of thoughts, and moods. A mood is the sum of thoughts, which fade."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.arithmetic import add_up
from zztpp.fortress.calendar import DAY
from zztpp.fortress.world import World

from .entities import Creature, Thought

MISERABLE, HAPPY = -45, 30
MOODS = ((MISERABLE, "miserable"), (-15, "unhappy"), (HAPPY, "content"), (55, "happy"))
"""The highest value for each name."""


@dataclass(frozen=True)
class ThoughtKind:
    name: str
    """It is stored in saves, so it must not change."""
    text: str
    """It follows the dwarf's name, with {} for what the thought is about."""
    worth: int
    remedy: str = ""
    """For a bad thought, what would help. It follows "What would help:", as in "a bed of their own"."""

    def __call__(self, about: str = "", bonus: int = 0) -> Thought:
        return Thought(self.name, about, self.worth + bonus)


THOUGHTS: dict[str, ThoughtKind] = {}


def thought_kind(name: str, text: str, worth: int, remedy: str = "") -> ThoughtKind:
    """Declare a kind of thought. Calling the result makes one. A bad one needs a `remedy`."""
    assert name not in THOUGHTS
    THOUGHTS[name] = ThoughtKind(name, text, worth, remedy)
    return THOUGHTS[name]


def thought_text(thought: Thought) -> str:
    return THOUGHTS[thought.kind].text.format(thought.about)


def remember(world: World, creature: Creature, thought: Thought) -> None:
    """Give a dwarf a thought. The same thought again does not add up, but is fresh once more."""
    if creature.settler:
        thought.moment, oldest = world.now, world.now - world.raws.tuning.thought_days * DAY
        creature.settler.thoughts = [
            old
            for old in creature.settler.thoughts
            if old.moment > oldest and (old.kind != thought.kind or old.about != thought.about)
        ] + [thought]


def freshness(world: World, thought: Thought) -> float:
    """Return how much of its worth a thought still has, from 1 down to 0."""
    return max(1 - (world.now - thought.moment) / (world.raws.tuning.thought_days * DAY), 0)


def mood(world: World, creature: Creature) -> int:
    thoughts = creature.settler.thoughts if creature.settler else []
    return round(add_up(thought.worth * freshness(world, thought) for thought in thoughts))


def burdens(world: World, creature: Creature) -> list[Thought]:
    """List what weighs on a dwarf, the heaviest first: of each kind of bad thought, the worst."""
    weights: dict[str, float] = {}
    worst: dict[str, Thought] = {}
    thoughts = creature.settler.thoughts if creature.settler else []
    for thought in sorted(thoughts, key=lambda thought: thought.worth * freshness(world, thought)):
        if (weight := thought.worth * freshness(world, thought)) < 0:
            worst.setdefault(thought.kind, thought)
            weights[thought.kind] = weights.get(thought.kind, 0) + weight
    return sorted(worst.values(), key=lambda thought: weights[thought.kind])


def remedies(thoughts: list[Thought]) -> list[str]:
    """List what would help with these thoughts, in their order and without repeats."""
    return list(dict.fromkeys(filter(None, (THOUGHTS[thought.kind].remedy for thought in thoughts))))


def mood_name(value: int) -> str:
    return next((name for highest, name in MOODS if value <= highest), "ecstatic")
