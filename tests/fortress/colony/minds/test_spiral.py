"""Five friends die in a wretched fortress, which is then played for up to a year."""

import pytest

from tests.fortress.kit import check_books, conjure, erect, give, run, settled
from zztpp.fortress.colony.dwarves.population import new_dwarf
from zztpp.fortress.colony.society.relations import FRIEND, relate
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.fortress.site.mind import Stage

pytestmark = pytest.mark.soak
WEEKS_A_YEAR, CALM_WEEKS = 48, 6


def bereaved(seed):
    """It has no beds, no coffins and no meals, only enough ale to live on, and no enemies."""
    _, fort = settled()
    fort.dice.seed = seed
    give(fort, "difficulty peaceful")
    fort.raws.tuning.most_settlers = 1
    for item in list(fort.stock["meal"].values()):
        fort.items.destroy(item)
    conjure(fort, "plant", "cavecap", 150)
    conjure(fort, "ale", "cavecap", 200)
    survivors = list(fort.dwarves.values())[: 3 + seed % 5]
    for dwarf in [one for one in fort.dwarves.values() if one not in survivors]:
        kill(fort, dwarf, "blood loss")
    for _ in range(5):
        friend = new_dwarf(fort, fort.entrance, [])
        for dwarf in survivors:
            relate(fort, dwarf, friend, FRIEND)
        kill(fort, friend, "blood loss")
    return fort


def outcome(fort):
    calm = 0
    for _ in range(WEEKS_A_YEAR):
        run(fort, days=7)
        if not fort.dwarves:
            return "fallen"
        is_calm = all(dwarf.settler.mind.stage < Stage.SHIRKING for dwarf in fort.dwarves.values())
        calm = calm + 1 if is_calm else 0
        if calm >= CALM_WEEKS:
            return "recovered"
    return "still going"


def test_it_has_either_recovered_or_fallen_within_a_year_and_the_log_is_short():
    outcomes = []
    for seed in range(10):
        fort = bereaved(seed)
        start = fort.log.last_id
        outcomes.append(outcome(fort))
        news = [entry for entry in fort.log.after(start) if entry.level != "detail"]
        assert len(news) < 80 and any(entry.kind == "broke down" for entry in news)
        check_books(fort)
    assert "still going" not in outcomes and "fallen" in outcomes


def test_four_dwarves_in_five_come_through_if_the_causes_are_removed():
    at_first = at_last = 0
    for seed in range(20):
        fort = bereaved(seed)
        at_first += len(fort.dwarves)
        run(fort, days=7)
        conjure(fort, "meal", "cavecap", 100)
        for x in range(9):
            for y, kind in enumerate(("coffin", "bed", "table")):
                erect(fort, kind, x - 4, 3 + y)
        assert outcome(fort) != "still going"
        at_last += len(fort.dwarves)
    assert at_last >= 0.8 * at_first
