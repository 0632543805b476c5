"""The cave-in: it gets past soldiers, a support answers it, and dust and the plan warn of it."""

from tests.fortress.colony.plans.scenes import DEEP, hollow, landing, told
from tests.fortress.kit import at, check_books, conjure, give, run, twin
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.alerts import standing_alerts
from zztpp.fortress.colony.roofs.falls import strain_roofs
from zztpp.fortress.colony.roofs.spans import unsafe_if_dug
from zztpp.fortress.colony.threats.table import standing_omens
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.map.terrain import FLOOR, ROCK


def robbed_pillar():
    """A hall of 15x15, whose one pillar the miners have just dug away."""
    game, fort = landing()
    hollow(fort, 1, -7, 15, 7)
    fort.reshape(at(fort, 8, 0, DEEP), ROCK)
    give(fort, f"mine 8 0 {DEEP}")
    run(fort, days=2, until=lambda: fort.colony.plans.sagging)
    return game, fort


def pass_days(fort, days):
    for _ in range(days):
        fort.world.now += DAY
        strain_roofs(fort)


def post_soldier(fort):
    soldier = next(iter(fort.dwarves.values()))
    fort.jobs.interrupt(soldier)
    arm(fort, soldier, armoured=True)
    soldier.learn("fighting", 15)
    fort.creatures.move(soldier, at(fort, 9, 1, DEEP))
    return soldier


def test_a_roof_with_no_pillar_sheds_dust_for_six_weeks_and_then_kills_the_best_soldier():
    game, fort = robbed_pillar()
    (dust,) = told(fort, "dust fell")
    assert dust.level == "alert"
    assert any(alert.text.startswith("Cave-in in 4") for alert in standing_alerts(fort))
    assert [omen.threat for omen in standing_omens(fort)] == ["cave-in"]
    fort = twin(game).game
    soldier = post_soldier(fort)
    pass_days(fort, 41)
    assert soldier.id in fort.dwarves
    pass_days(fort, 2)
    (fall,) = told(fort, "roof fell")
    (death,) = [entry for entry in told(fort, "died") if entry.who[0] == soldier.id]
    assert soldier.id not in fort.dwarves
    assert (death.cause, fall.cause) == (fall.id, dust.id)
    assert fort.ground.elements[at(fort, 8, 0, DEEP)] == ROCK
    assert not fort.colony.plans.sagging
    check_books(fort)


def test_a_support_holds_the_roof_for_as_long_as_it_stands():
    _, fort = robbed_pillar()
    conjure(fort, "stone", "granite")
    give(fort, f"build support 5 3 {DEEP}")
    run(fort, days=3, until=lambda: fort.buildings.built("support"))
    soldier = post_soldier(fort)
    pass_days(fort, 100)
    assert soldier.id in fort.dwarves
    assert told(fort, "roof held")
    assert not standing_omens(fort)
    demolish(fort, fort.buildings.built("support")[0])
    assert list(fort.colony.plans.sagging) == [at(fort, 8, 0, DEEP)]


def test_a_wide_hall_that_was_dug_before_stands_even_when_a_passage_is_dug_from_it():
    _, fort = landing()
    hollow(fort, 1, -10, 20, 10)
    give(fort, f"mine 21 0 {DEEP}")
    run(fort, days=2, until=lambda: not fort.jobs.marked)
    assert fort.ground.elements[at(fort, 21, 0, DEEP)] == FLOOR
    assert not fort.colony.plans.sagging


def test_the_plan_shows_what_would_be_unsafe_until_a_support_is_planned():
    _, fort = landing()

    def box(right, bottom):
        return orders.box(
            fort, *(fort.ground.place_of(at(fort, *c, DEEP)) for c in ((1, -7), (right, bottom)))
        )

    assert not unsafe_if_dug(fort, box(20, 6))
    assert unsafe_if_dug(fort, box(16, 7)) == [at(fort, 8, 0, DEEP), at(fort, 9, 0, DEEP)]
    give(fort, f"mine 1 -7 {DEEP} to 16 6 {DEEP}")
    last_row = [cell for cell in box(16, 7) if cell not in fort.jobs.marked]
    assert unsafe_if_dug(fort, last_row)
    give(fort, f"build support 8 3 {DEEP}")
    assert not unsafe_if_dug(fort, last_row)
