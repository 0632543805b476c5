"""The odds of a risky choice, and all that goes into them."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.fortress.adventure.folk import deeds
from zztpp.fortress.adventure.folk.opinion import weigh
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.site.creatures.healing import needs_rest

from . import baggage

FIGHTING, SNEAKING, PERSUASION, HUNTING = "fighting", "sneaking", "persuasion", "hunting"
NURSING, MECHANICS = "nursing", "mechanics"
WORST, BEST = 5, 95
MOST_FROM_A_NAME, WORTH_A_POINT, FROM_GEAR = 25, 2, 25
FEARED = {
    kind.name for kind in (deeds.SLAYING, deeds.GREAT_SLAYING, deeds.CRUELTY, deeds.ROBBERY, deeds.MURDER)
}


class Odds(NamedTuple):
    base: int
    skill: str
    """The skill that is tried, and so practised."""
    factors: tuple[tuple[str, int], ...]

    @property
    def percent(self) -> int:
        return max(WORST, min(self.base + sum(worth for _, worth in self.factors), BEST))

    def plus(self, why: str, worth: int) -> Odds:
        return self._replace(factors=(*self.factors, (why, worth))) if worth else self

    @property
    def reckoning(self) -> str:
        """Say what has moved them, as in "sneaking +12, companions -8"."""
        return ", ".join(f"{why} {worth:+}" for why, worth in self.factors)


def _within_bounds(worth: int) -> int:
    return max(-MOST_FROM_A_NAME, min(round(worth / WORTH_A_POINT), MOST_FROM_A_NAME))


def good_name(adventure: Adventure) -> int:
    """Return what the deeds that are known here add to the odds of being believed."""
    return _within_bounds(sum(weigh(adventure, None, deed) for deed in deeds.known_here(adventure)))


def of_skill(adventure: Adventure, base: int, skill: str, hands: int = 0, gear: str = "") -> Odds:
    """Reckon a try at something. `hands` is 1 if companions help, and -1 if they get in the way."""
    tuning, journey = adventure.world.raws.tuning.road, adventure.journey
    odds = Odds(base, skill, ()).plus(skill, tuning.odds_a_level * adventure.hero.skill(skill))
    odds = odds.plus("companions", hands * tuning.odds_a_companion * len(journey.folk.companions))
    odds = odds.plus(gear, FROM_GEAR * baggage.has(adventure, gear))
    odds = odds.plus("hunger", -tuning.lean_odds * journey.road.is_lean)
    return odds.plus("wounds", -tuning.hurt_odds * needs_rest(adventure.hero))


def of_hiding(adventure: Adventure, base: int) -> Odds:
    return of_skill(adventure, base, SNEAKING, hands=-1)


def of_pleading(adventure: Adventure, base: int) -> Odds:
    return of_skill(adventure, base, PERSUASION).plus("your name", good_name(adventure))


def of_cowing(adventure: Adventure, base: int, foes: int) -> Odds:
    """Any bloody deed helps, whether it was a good one or not."""
    bloody = (deed for deed in deeds.known_here(adventure) if deed.kind in FEARED)
    dread = _within_bounds(sum(abs(weigh(adventure, None, deed)) for deed in bloody))
    odds = of_skill(adventure, base, FIGHTING, hands=1).plus("your name", dread)
    return odds.plus("their number", -adventure.world.raws.tuning.road.odds_a_foe * foes)
