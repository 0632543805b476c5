"""What games leave behind in a world: ruins, dropped items and the score list."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, field

from .calendar import MONTH, month_and_year, year_of
from .colony.records import Ledger
from .colony.society.records import Veteran
from .language import Name
from .renown import Renown
from .site.entities import Item
from .site.log import Log
from .site.people import Person
from .site.scene import PackedScene
from .wayside import Wayside
from .world import World


class Score(Struct):
    """The record of one game. It is in the list from the moment that the game begins."""

    sort: Literal["fortress", "adventurer"]
    name: Name
    subject: int
    """The id of the fortress's site, or of the adventurer's figure."""
    began: int
    square: int
    """The square of the world in which it ended, or began if it is still in play."""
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
    log: Log | None = None
    people: list[Person] = []
    """A fortress has these two here once its ruin has been reclaimed. Until then the ruin has them."""
    portrait: str = ""
    """Who an adventurer was on setting out."""
    last_words: list[str] = []
    """How an adventurer died, and why."""

    @property
    def is_fortress(self) -> bool:
        return self.sort == "fortress"


class Legacy(Struct):
    ruins: dict[int, PackedScene] = {}
    """The map of each fallen fortress, by the id of its site."""
    caches: dict[str, list[Item]] = {}
    """The items that lie in each other place where an adventurer has been, by `places.cache_key`."""
    scores: list[Score] = []
    veterans: list[Veteran] = []
    """The retired adventurers who are waiting for the next fortress."""
    renown: Renown = field(default_factory=Renown)
    wayside: Wayside = field(default_factory=Wayside)

    def fortress_scores(self, site: int | None) -> list[Score]:
        """Return the games that were played at a site. There are several if it has been reclaimed."""
        return [score for score in self.scores if score.is_fortress and score.subject == site]


def score_lines(world: World, legacy: Legacy) -> Iterator[str]:
    """Yield the score list as text, the best game first."""
    for score in sorted(legacy.scores, key=lambda score: -score.points):
        end = world.now if score.ended is None else score.ended
        years = f"{year_of(score.began)} to {year_of(end)}"
        yield f"{world.say(score.name)}, {score.sort}, {years}: {score.points:,} points"
        yield f"  {score.fate or 'Still in play.'}"
        for line in (*_overseer_lines(score, end), *score.story, *_production_lines(score)):
            yield f"  {line}"
        yield ""
    if not legacy.scores:
        yield "Nobody has played in this world yet."


def _overseer_lines(score: Score, end: int) -> Iterator[str]:
    handovers = [*(since for _, since in score.overseers[1:]), end]
    for (overseer, since), until in zip(score.overseers, handovers, strict=False):
        yield f"Overseer {overseer}, {month_and_year(since)} to {month_and_year(until)}"


def _production_lines(score: Score) -> Iterator[str]:
    """Say how much a fortress made of each product. That stays hidden until an adventurer recovers it."""
    for product in sorted(score.unlocked):
        months = score.ledger.by_month(product)
        each = ", ".join(f"{count} in {month_and_year(month * MONTH)}" for month, count in months.items())
        yield f"{product}: {sum(months.values())} in all ({each})"
    if score.is_fortress and set(score.ledger.totals("made")) - set(score.unlocked):
        records = "other records" if score.unlocked else "records"
        yield f"Its {records} lie in the ruin, until an adventurer brings them to a town."
