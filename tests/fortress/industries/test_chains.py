"""Orders pull their own inputs, and say what they lack."""

import pytest

from tests.fortress.kit import RAWS, check_books, conjure, erect, give, run, settled, twin
from zztpp.fortress.colony import workshops
from zztpp.fortress.colony.industries.recipes import first_materials
from zztpp.fortress.colony.industries.uses import uses_of
from zztpp.fortress.colony.jobs.crafting import Craft
from zztpp.fortress.colony.work.supplies import materials_in
from zztpp.fortress.content.checks import DataProblem
from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.content.merging import standard_text
from zztpp.fortress.content.raws import Recipe
from zztpp.fortress.saves.world_file import to_bytes
from zztpp.fortress.site.entities import settler
from zztpp.fortress.site.map.survey import missing_minerals


def with_shops(*kinds):
    game, fort = settled()
    for number, kind in enumerate(kinds):
        erect(fort, kind, 3 * number - 3, 3)
    for dwarf in fort.dwarves.values():
        for labour in fort.raws.labours:
            dwarf.learn(labour, 15)
    return game, fort


def count(fort, product):
    material, kind = product.split()
    return fort.stock.counts[kind][material]


def test_there_are_80_recipes_and_every_product_has_a_use():
    assert len(RAWS.recipes) >= 80
    products = {kind for recipe in RAWS.recipes.values() for kind in (recipe.makes, *recipe.also)}
    assert [kind for kind in sorted(products) if not uses_of(RAWS, kind)] == []
    assert not uses_of(RAWS, "coin")


def test_a_named_material_binds_every_ingredient_of_its_kind():
    _, fort = with_shops("forge")
    conjure(fort, "bar", "steel"), conjure(fort, "bar", "copper"), conjure(fort, "fuel", "coal")
    give(fort, "make 1 steel mail")
    assert "smelter" in workshops.lacking(fort, fort.colony.orders[0])
    conjure(fort, "bar", "steel")
    run(fort, days=6, until=lambda: count(fort, "steel mail"))
    assert [count(fort, one) for one in ("steel mail", "steel bar", "copper bar")] == [1, 0, 1]


def test_the_data_says_what_is_eaten_and_drunk():
    items = standard_text("items") + 'jerky = { glyph = "%", goods = "food", meets = "hunger", appeal = 20 }'
    raws = read_raws({"items": items.replace('meets = "hunger", appeal = 2,', 'meets = "",')})
    assert raws.foods["hunger"][0] == "jerky" and uses_of(raws, "jerky") == ["eaten"]
    assert "egg" in RAWS.foods["hunger"] and "egg" not in raws.foods["hunger"]
    older = standard_text("items").replace(', meets = "thirst"', "").replace(', meets = "hunger"', "")
    assert read_raws({"items": older}).foods == RAWS.foods
    with pytest.raises(DataProblem, match='none has meets = "thirst"'):
        read_raws({"items": standard_text("items").replace('meets = "thirst"', 'meets = ""')})


def test_every_recipe_can_be_reached_from_what_the_land_and_the_animals_give():
    have = {kind for kind, facts in RAWS.items.items() if facts.source}
    undone = dict(RAWS.recipes)
    for _ in RAWS.recipes:
        for name, recipe in list(undone.items()):
            if all(have.intersection(wanted.split()[-1].split("|")) for wanted in recipe.takes):
                have |= {recipe.makes, *recipe.also}
                del undone[name]
    assert not undone
    assert all(recipe.digs or first_materials(RAWS, recipe) for recipe in RAWS.recipes.values())
    assert materials_in(RAWS, "flux") == ["limestone", "marble"]


def test_ore_becomes_a_steel_crossbow_from_one_order_and_nothing_is_made_to_spare():
    game, fort = with_shops("furnace", "smelter", "forge")
    conjure(fort, "ore", "iron", 3), conjure(fort, "stone", "marble"), conjure(fort, "ore", "copper")
    give(fort, "make 1 steel crossbow")
    run(fort, days=1)
    other = twin(game)
    run(fort, days=1), run(other.game, days=1)
    assert to_bytes(game) == to_bytes(other)
    run(fort, days=20, until=lambda: not fort.colony.orders)
    assert count(fort, "steel crossbow") == 1
    assert (count(fort, "iron ore"), count(fort, "copper ore"), count(fort, "oak log")) == (2, 1, 3)
    assert not fort.stock["bar"] and not fort.jobs.of_kind(Craft)
    check_books(fort)


def test_an_order_says_what_its_chain_lacks_and_starts_none_of_it_meanwhile():
    _, fort = with_shops("forge")
    give(fort, "make 1 steel crossbow")
    (order,) = fort.colony.orders
    assert workshops.lacking(fort, order) == "needs a smelter, for steel bar"
    erect(fort, "smelter", 0, 3)
    assert workshops.lacking(fort, order) == "needs iron ore (from mining iron)"
    conjure(fort, "ore", "iron")
    assert workshops.lacking(fort, order) == "needs a furnace, for fuel"
    conjure(fort, "fuel", "coal", 4)
    assert workshops.lacking(fort, order).startswith("needs flux stone (")
    workshops.fill_workshops(fort)
    assert not fort.jobs.of_kind(Craft)
    conjure(fort, "stone", "limestone")
    assert workshops.lacking(fort, order) == ""
    give(fort, "labour all smelting off")
    assert workshops.lacking(fort, order) == "nobody has the labour smelting, for steel bar"


def test_what_the_land_has_not_must_be_requested():
    _, fort = with_shops("smelter")
    absent = next(
        name for name in missing_minerals(fort.world, fort.plot.square) if RAWS.materials[name].veins
    )
    assert RAWS.material_numbers.index(absent) not in fort.ground.materials
    give(fort, f"make 1 {absent} bar")
    assert "none here: request it" in workshops.lacking(fort, fort.colony.orders[0])


def test_no_square_has_every_mineral_and_every_mineral_is_somewhere():
    world = settled()[1].world
    missing = [set(missing_minerals(world, square)) for square in range(world.land.size**2)]
    assert all(missing) and not set.intersection(*missing)
    assert {"tin", "coal", "sand"} <= set.union(*missing)


def test_a_stock_is_kept_through_three_workshops_by_volunteers_and_then_work_stops():
    _, fort = with_shops("loom", "tailor")
    conjure(fort, "fibre", "wool", 10)
    give(fort, "keep 2 tunic")
    run(fort, days=8)
    assert count(fort, "wool tunic") == 2 and count(fort, "wool fibre") == 9
    assert sum("clothwork" in settler(dwarf).labours for dwarf in fort.dwarves.values()) == 1


def test_nobody_volunteers_for_a_labour_that_the_player_has_turned_off():
    _, fort = with_shops("loom")
    run(fort, days=1)
    give(fort, "labour all clothwork off")
    run(fort, days=1)
    assert not any("clothwork" in settler(dwarf).labours for dwarf in fort.dwarves.values())


def test_an_order_for_any_metal_leaves_alone_the_steel_that_another_names():
    _, fort = with_shops("forge")
    conjure(fort, "bar", "steel"), conjure(fort, "bar", "copper"), conjure(fort, "fuel", "coal", 4)
    give(fort, "make 2 goblet\nmake 1 steel mail")
    run(fort, days=4)
    assert fort.colony.ledger.totals("made") == {"copper goblet": 1} and count(fort, "steel bar")


@pytest.mark.parametrize(
    ("order", "goods", "made"),
    [
        ("keep 2 bronze", ["copper bar", "tin bar", "iron bar", "iron bar", "coal fuel"], "bronze bar"),
        ("keep 2 bronze bar", ["copper bar", "tin bar", "coal fuel"], "bronze bar"),
        ("keep 2 stool", ["granite chair", "granite chair"], "oak chair"),
        ("keep 2 oak door", [], "oak door"),
    ],
)
def test_only_what_was_asked_for_counts_toward_a_stock(order, goods, made):
    _, fort = with_shops("smelter", "carpenter")
    for material, kind in map(str.split, goods):
        conjure(fort, kind, material)
    give(fort, order)
    run(fort, days=3)
    assert count(fort, made) == 2


def test_recipes_that_feed_each_other_in_a_circle_wait_instead_of_looping():
    _, fort = with_shops("mason")
    fort.raws.recipes["melt"] = Recipe("mason", "masonry", ["coin"], "skull")
    fort.raws.recipes["mint"] = Recipe("mason", "masonry", ["skull"], "coin")
    fort.raws.__dict__.pop("recipes_for", None)
    give(fort, "make 1 mint")
    assert workshops.lacking(fort, fort.colony.orders[0]).startswith("needs coin")


def test_inputs_that_cannot_be_reached_are_made_afresh():
    _, fort = with_shops("carpenter", "still")
    conjure(fort, "barrel", "pine", cell=fort.entrance - 6 * fort.ground.up)
    conjure(fort, "plant", "cavecap", 2)
    give(fort, "make 12 ale")
    run(fort, days=5, until=lambda: not fort.colony.orders)
    assert not fort.colony.orders and count(fort, "pine barrel") == 1


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [("flux stone", "chalk stone", '"chalk"'), (", digs = true", "", "must either take something")],
)
def test_a_bad_recipe_is_refused_in_a_line(old, new, told):
    with pytest.raises(DataProblem, match=told):
        read_raws({"recipes": standard_text("recipes").replace(old, new)})


@pytest.mark.parametrize(
    ("order", "goods"),
    [("make 1 slippers", ["wool fibre"]), ("make 1 iron sword", ["iron ore", "pine log"])],
)
def test_one_batch_serves_every_step_that_it_is_enough_for(order, goods):
    _, fort = with_shops("loom", "tailor", "furnace", "smelter", "forge")
    for log in list(fort.stock["log"].values()):
        fort.items.destroy(log)
    for material, kind in map(str.split, goods):
        conjure(fort, kind, material)
    give(fort, order)
    run(fort, days=10, until=lambda: not fort.colony.orders)
    assert not fort.colony.orders
