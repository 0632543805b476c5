from tests.fortress.colony.military.scenes import dwarves, enlisted, field, fight, foes, outfit
from zztpp.fortress.site.creatures.fighting import PLAIN, blow_of, odds_of_hitting
from zztpp.fortress.site.creatures.tiring import breath_of, exert


def test_the_spent_strike_worse_and_are_easier_to_hit_until_they_have_rested():
    fort = field("D#G")
    (dwarf,), (goblin,) = dwarves(fort), foes(fort)
    outfit(fort, dwarf, "iron sword", fighting=8)

    def prowess():
        hits, is_hit = (
            odds_of_hitting(fort, dwarf, goblin, PLAIN),
            odds_of_hitting(fort, goblin, dwarf, PLAIN),
        )
        return hits, -is_hit, blow_of(fort, dwarf, goblin, PLAIN).force

    fresh = prowess()
    exert(fort, dwarf, 250)
    assert prowess() == fresh
    exert(fort, dwarf, 10_000)
    assert all(now < before for now, before in zip(prowess(), fresh, strict=True))
    fort.world.now += 900
    assert breath_of(fort, dwarf) == 1 and prowess() == fresh


def test_one_master_in_steel_does_not_hold_a_corridor_against_forty():
    fort = field("D____" + "G" * 40, seed=2)
    enlisted(fort, [outfit(fort, *dwarves(fort), "steel sword", "steel mail", "steel helm", fighting=15)])
    for goblin in foes(fort):
        outfit(fort, goblin, f"copper {fort.dice.pick(['axe', 'sword', 'spear', 'hammer'])}", fighting=2)
    assert not fight(fort, 8000) and 0 < len(foes(fort)) < 35
