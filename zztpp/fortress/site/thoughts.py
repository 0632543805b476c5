"""The table of thoughts, and moods. A mood is the sum of thoughts, which fade."""

from __future__ import annotations

import re
from dataclasses import dataclass

from zztpp.fortress.arithmetic import add_up
from zztpp.fortress.calendar import DAY
from zztpp.fortress.world import World

from .entities import Creature, Thought

MISERABLE, HAPPY = -45, 30
MOODS = ((MISERABLE, "miserable"), (-15, "unhappy"), (HAPPY, "content"), (55, "happy"))
"""The highest value for each name."""
SATED = 30
"""Joys beyond this total count half."""
BEARABLE, OVERWHELMING, LEAST_SAVOUR = 10, 50, 0.25
"""As a dwarf's sorrows grow from the first total to the second, its joys count for less and less."""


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


def forget(creature: Creature, kind: ThoughtKind) -> None:
    """Lift a kind of thought at once, rather than let it fade."""
    if creature.settler:
        creature.settler.thoughts = [old for old in creature.settler.thoughts if old.kind != kind.name]


def freshness(world: World, thought: Thought) -> float:
    """Return how much of its worth a thought still has, from 1 down to 0."""
    return max(1 - (world.now - thought.moment) / (world.raws.tuning.thought_days * DAY), 0)


def _weights_by_kind(world: World, creature: Creature) -> dict[tuple[str, bool], float]:
    """Add up a dwarf's thoughts, by their kind and whether they are good.

    Of one kind, each counts half as much as the next stronger, so any number weigh less than two would.
    """
    thoughts = creature.settler.thoughts if creature.settler else []
    felt = [(thought.worth * freshness(world, thought), thought.kind) for thought in thoughts]
    weights: dict[tuple[str, bool], float] = {}
    for weight, kind in sorted(felt, key=lambda pair: abs(pair[0])):
        if weight:
            weights[kind, weight > 0] = weights.get((kind, weight > 0), 0) / 2 + weight
    return weights


def mood(world: World, creature: Creature) -> int:
    """Sorrow also takes the savour out of every joy, or comforts would drown any grief."""
    weights = _weights_by_kind(world, creature).values()
    joys = add_up(weight for weight in weights if weight > 0)
    sorrows = add_up(weight for weight in weights if weight < 0)
    joys -= max(joys - SATED, 0) / 2
    savour = 1 - (-sorrows - BEARABLE) / (OVERWHELMING - BEARABLE)
    return round(joys * min(max(savour, LEAST_SAVOUR), 1) + sorrows)


def burdens(world: World, creature: Creature) -> list[Thought]:
    """List what weighs on a dwarf, the heaviest first: of each kind of bad thought, the worst."""
    weights = _weights_by_kind(world, creature)
    worst: dict[str, Thought] = {}
    thoughts = creature.settler.thoughts if creature.settler else []
    for thought in sorted(thoughts, key=lambda thought: thought.worth * freshness(world, thought)):
        if thought.worth * freshness(world, thought) < 0:
            worst.setdefault(thought.kind, thought)
    return sorted(worst.values(), key=lambda thought: weights[thought.kind, False])


def remedies(thoughts: list[Thought]) -> list[str]:
    """List what would help with these thoughts, in their order and without repeats."""
    helps: list[str] = []
    said = {""}
    for remedy in (THOUGHTS[thought.kind].remedy for thought in thoughts):
        clauses = re.split(", (?:and|or) ", remedy)  # Many begin alike, as "time, and a grave to visit" does.
        if fresh := [clause for clause in clauses if clause not in said]:
            helps.append(remedy if fresh == clauses else ", ".join(fresh))
            said.update(clauses)
    return helps


def mood_name(value: int) -> str:
    return next((name for highest, name in MOODS if value <= highest), "ecstatic")
