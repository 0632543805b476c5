"""The rules that keep a fight from being a foregone conclusion, and a harmless thing from killing."""

from tests.fortress.colony.threats.hold import attack, below, draft, hold, told, wall_up
from tests.fortress.kit import conjure, give, goblin_cave, run
from zztpp.fortress.bodies import State
from zztpp.fortress.colony.neighbours import founders_sites
from zztpp.fortress.colony.society.migrants import draw_migrants
from zztpp.fortress.colony.threats.forces import grudge_of, members_of
from zztpp.fortress.colony.threats.reasons import BLOOD, choose_purpose
from zztpp.fortress.site.creatures import fighting


def warriors(count):
    _, fort = hold()
    goblin_cave(fort.world).population = 100
    return fort, members_of(fort, attack(fort, count))


def test_a_large_force_is_of_veterans_in_mail():
    fort, few = warriors(4)
    assert max(foe.skill("fighting") for foe in few) <= 3
    assert not any(fighting.carried(fort, foe, "mail") for foe in few)
    fort, many = warriors(30)
    assert min(foe.skill("fighting") for foe in many) >= 5
    assert all(fighting.carried(fort, foe, "mail") for foe in many)


def test_training_stops_short_of_the_highest_skill():
    _, fort = hold()
    best = fort.raws.tuning.military.best_drill_level
    veteran, novice = draft(fort, 2)
    veteran.learn("fighting", best)
    novice.learn("fighting", 0)
    before = veteran.practice["fighting"]
    give(fort, "alarm off\nsquad Guard train")
    run(fort, days=2)
    assert veteran.practice["fighting"] == before and novice.practice["fighting"]


def test_the_beaten_do_not_come_for_the_same_thing_twice_running():
    _, fort = hold()
    home = goblin_cave(fort.world)
    grudge_of(fort, home.owner).is_sore = True
    assert choose_purpose(fort, home, None, 10, False).want == BLOOD
    attack(fort, 4, BLOOD)
    assert choose_purpose(fort, home, None, 10, False).want != BLOOD


def test_nobody_marches_for_stone():
    _, fort = hold()
    conjure(fort, "stone", "obsidian", 3000)
    assert "gold goblets" in choose_purpose(fort, goblin_cave(fort.world), None, 2, False).reason.words


def test_a_maggot_can_only_bruise():
    _, fort = hold()
    dwarf, maggot = next(iter(fort.dwarves.values())), fort.creatures.spawn("maggot", "foe", below(fort, 3))
    for _ in range(60):
        maggot.learn("fighting", 0)
        dwarf.pain = 0
        fighting.attack(fort, maggot, dwarf)
    assert max(part.state for part in dwarf.parts) == State.BRUISED


def test_migrants_who_find_the_fortress_sealed_go_home():
    for is_sealed in (False, True):
        _, fort = hold()
        fort.colony.wealth = 10_000
        max(founders_sites(fort.world), key=lambda site: site.population).population = 300
        if is_sealed:
            wall_up(fort)
        draw_migrants(fort)
        assert (len(fort.dwarves) == 7) == bool(told(fort, "migrants shut out")) == is_sealed
