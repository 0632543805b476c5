import pytest

from tests.fortress.kit import at, check_books, conjure, give, run, settled, twin, visit
from zztpp.fortress.adventure import actions
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.buildings.wells import DRINKS_A_BUCKET, DRINKS_A_TUB, describe_well
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.creatures.nourishment import feels
from zztpp.fortress.site.map.terrain import FLOOR, FULL, ICE, MAGMA, OPEN
from zztpp.fortress.site.thoughts import thought_text

DEPTH = 4


def with_a_well(fluid=FULL, salty=False):
    """The only water on the map lies at the foot of a shaft, out of a dwarf's reach."""
    game, fort = settled()
    fort.ground.planes.fluid[:] = 0
    fort.salty = salty
    fort.reshape(at(fort, 3, 4), FLOOR)
    for level in range(DEPTH + 1):
        fort.reshape(at(fort, 4, 4, -level), OPEN if level < DEPTH else FLOOR)
    fort.ground.fill(at(fort, 4, 4, -DEPTH), fluid, "poured")
    for kind in ("stone", "barrel", "mechanism"):
        conjure(fort, kind, "granite")
    give(fort, "build well 4 4 0")
    run(fort, days=2)
    (well,) = fort.buildings.built("well")
    return game, fort, well


def make_thirsty(fort, with_ale):
    for ale in [] if with_ale else list(fort.stock["ale"].values()):
        fort.items.destroy(ale)
    for dwarf in fort.dwarves.values():
        dwarf.needs_met["thirst"] -= 15 * DAY


def test_a_well_fills_its_tub_from_the_shaft_and_conserves_the_water():
    _, fort, well = with_a_well()
    buckets = DRINKS_A_TUB // DRINKS_A_BUCKET
    assert describe_well(fort, well) == "well (12 of 12 drinks)"
    assert fort.ground.fluid[at(fort, 4, 4, -DEPTH)] == FULL - buckets
    assert fort.ground.tally["water drawn"] == -buckets
    check_books(fort)


def test_dwarves_with_no_ale_drink_at_the_well_the_same_after_a_reload():
    game, fort, _ = with_a_well()
    make_thirsty(fort, with_ale=False)
    run(fort, 320)
    copy = twin(game)
    for each in (game, copy):
        run(each.game, days=1)
    assert state_hash(copy) == state_hash(game)
    for dwarf in fort.dwarves.values():
        assert not feels(fort.world, dwarf, "thirst")
        assert "drank cool water from a well" in map(thought_text, dwarf.settler.thoughts)


def test_dwarves_prefer_ale():
    _, fort, well = with_a_well()
    make_thirsty(fort, with_ale=True)
    run(fort, days=1)
    assert well.state.drinks == DRINKS_A_TUB and fort.colony.ledger.totals("used")["cavecap ale"] == 7


@pytest.mark.parametrize(
    ("fluid", "salty", "told"),
    [
        (0, False, "no water under it"),
        (ICE | FULL, False, "no water under it"),
        (MAGMA | FULL, False, "no water under it"),
        (FULL, True, "the water is salt"),
    ],
)
def test_a_well_draws_only_fresh_water_and_says_why_it_is_empty(fluid, salty, told):
    _, fort, well = with_a_well(fluid, salty)
    assert describe_well(fort, well) == f"well ({told})"


def test_a_well_needs_a_hole():
    _, fort = settled()
    with pytest.raises(Refused, match="dig a channel first"):
        orders.build(fort, "well", [at(fort, 2, 2)])


def test_an_adventurer_drinks_from_the_well_of_a_ruin():
    game, fort, _ = with_a_well()
    game.end_game()
    adventure = game.set_out("dwarf")
    ruin = visit(adventure, fort.site)
    ruin.creatures.move(adventure.hero, at(fort, 3, 4))
    actions.operate(adventure)
    assert "You drink from the well." in [entry.text for entry in adventure.journey.news]
    assert game.world.now - adventure.hero.needs_met["thirst"] < 100
