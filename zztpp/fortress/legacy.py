"""What games leave behind in a world."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, field

from .calendar import MONTH, month_and_year, year_of
from .colony.records import Ledger
from .language import Name
from .site.entities import Item
from .site.scene import PackedScene
from .world import World


class Score(Struct):
    sort: Literal["fortress", "adventurer"]
    name: Name
    subject: int
    """A site or a figure."""
    began: int
    square: int
    """Where it ended."""
    ended: int | None = None
    fate: str = ""
    points: int = 0
    ledger: Ledger = field(default_factory=Ledger)
    unlocked: list[str] = []
    """The products whose records have been recovered."""
    overseers: list[tuple[str, int]] = []
    """Each player of a succession game, and when they took over."""
    story: list[str] = []
    """The chronicle of a site from another copy of the world."""


class Legacy(Struct):
    ruins: dict[int, PackedScene] = {}
    caches: dict[str, list[Item]] = {}
    """What lies in each other place that an adventurer has been."""
    scores: list[Score] = []


def score_lines(world: World, legacy: Legacy) -> Iterator[str]:
    """The score list. A fortress's records stay hidden until they are recovered."""
    for score in sorted(legacy.scores, key=lambda score: -score.points):
        last = world.now if score.ended is None else score.ended
        yield (
            f"{world.say(score.name)}, {score.sort}, "
            f"{year_of(score.began)} to {year_of(last)}: {score.points:,} points"
        )
        yield f"  {score.fate or 'Still in play.'}"
        for (overseer, since), (_, until) in zip(
            score.overseers, [*score.overseers[1:], ("", last)], strict=False
        ):
            yield f"  Overseer {overseer}, {month_and_year(since)} to {month_and_year(until)}"
        yield from (f"  {line}" for line in score.story)
        for product in sorted(score.unlocked):
            months = score.ledger.by_month(product)
            each = ", ".join(f"{count} in {month_and_year(month * MONTH)}" for month, count in months.items())
            yield f"  {product}: {sum(months.values())} in all ({each})"
        if score.sort == "fortress" and set(score.ledger.totals("made")) - set(score.unlocked):
            yield (
                f"  Its {'other ' * bool(score.unlocked)}records lie in the ruin, "
                "until an adventurer brings them to a town."
            )
        yield ""
    if not legacy.scores:
        yield "Nobody has played in this world yet."
