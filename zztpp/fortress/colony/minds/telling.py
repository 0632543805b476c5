"""Saying why dwarves are miserable, and what would help."""

from __future__ import annotations

from collections.abc import Sequence

from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, name_or_count
from zztpp.fortress.site.log import Cause, Level
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import burdens, mood, remedies, thought_text

BURDENS_TOLD = 2


def pronoun(scene: Scene, dwarf: Creature) -> str:
    return "she" if scene.people[dwarf.id].female else "he"


def who_are(scene: Scene, dwarves: Sequence[Creature]) -> str:
    """Begin a sentence, as in "Urist is" or "7 dwarves are"."""
    names = name_or_count(scene, [dwarf.id for dwarf in dwarves])
    return f"{names} {'is' if len(dwarves) == 1 else 'are'}"


def headline(scene: Scene, dwarves: Sequence[Creature], words: str) -> str:
    """Word a standing alert, as in "Urist is mad" or "3 are mad"."""
    if len(dwarves) == 1:
        return f"{scene.name_of(dwarves[0]).split()[0]} is {words}"
    return f"{len(dwarves)} are {words}"


def worst_off(scene: Scene, dwarves: Sequence[Creature]) -> Creature:
    return min(dwarves, key=lambda dwarf: mood(scene.world, dwarf))


def root_of_misery(scene: Scene, dwarf: Creature) -> Cause | None:
    """Return the event behind the heaviest of a dwarf's thoughts that has one, if it is among those told."""
    told = burdens(scene.world, dwarf)[:BURDENS_TOLD]
    return next((thought.cause for thought in told if thought.cause), None)


def what_would_help(scene: Scene, dwarf: Creature) -> str:
    helps = remedies(burdens(scene.world, dwarf))[:BURDENS_TOLD]
    return f"What would help: {'; '.join(helps) or 'ale, meals, a bed and company'}."


def what_ails(scene: Scene, dwarves: Sequence[Creature]) -> str:
    """Go on from a sentence about these dwarves, with what ails the worst off of them."""
    dwarf = worst_off(scene, dwarves)
    who = pronoun(scene, dwarf).capitalize() if len(dwarves) == 1 else f"{scene.name_of(dwarf)}, for one,"
    thoughts = [thought_text(thought) for thought in burdens(scene.world, dwarf)[:BURDENS_TOLD]]
    return f"{who} {', and '.join(thoughts)}." if thoughts else ""


def causes_and_remedies(scene: Scene, dwarves: Sequence[Creature]) -> str:
    return f"{what_ails(scene, dwarves)} {what_would_help(scene, worst_off(scene, dwarves))}".lstrip()


def tell_misery(scene: Scene, state: str, dwarves: Sequence[Creature], level: Level) -> Announcement:
    """Announce a sentence about miserable dwarves, with its causes and what would help."""
    text, advice = f"{state} {what_ails(scene, dwarves)}", what_would_help(scene, worst_off(scene, dwarves))
    return Announcement(text.rstrip(), dwarves[0].cell, level, advice=advice)
