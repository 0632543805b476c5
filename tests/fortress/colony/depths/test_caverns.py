"""What the depths give, and what taking it costs."""

import numpy as np

from tests.fortress.colony.depths.scenes import opened, seen_floor, stir
from tests.fortress.colony.perils.scenes import built, goes_on_alike, hall, hold, told
from tests.fortress.kit import RAWS, check_books, conjure, give, run, twin
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony import workshops
from zztpp.fortress.colony.depths.opening import notice_the_depths, regrow_caverns, replace_a_spider
from zztpp.fortress.colony.depths.unrest import disturb, unrest
from zztpp.fortress.colony.dwarves.thirst import fresh_waterside
from zztpp.fortress.colony.industries.wares import materials_of
from zztpp.fortress.colony.work.excavation import excavate
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.depths import caverns
from zztpp.fortress.site.depths.lodes import danger_beside, lay_lodes
from zztpp.fortress.site.depths.spiders import spiders
from zztpp.fortress.site.map.terrain import FLOOR, HIDDEN, VEIN


def grown(fort):
    """The trees, the shrubs and the webs that can be seen."""
    return [
        caverns.growing(fort, seen_floor(fort), one) for one in (*caverns.plants(fort), caverns.webs(fort))
    ]


def lodes(fort):
    ground, number = fort.ground, fort.raws.material_numbers.index("orichalcum")
    is_ore = (ground.planes.elements == VEIN) & (np.frombuffer(ground.materials, np.uint8) == number)
    return np.flatnonzero(is_ore).tolist()


def test_nothing_changes_until_the_depths_are_reached():
    game, fort = hall()
    before = state_hash(game)
    notice_the_depths(fort), regrow_caverns(fort), replace_a_spider(fort)
    assert state_hash(game) == before


def test_the_caverns_give_wood_food_silk_and_water_and_taking_them_is_noticed():
    game, fort = opened()
    assert "brings out the spiders" in told(fort, "caverns opened")[0].text
    assert caverns.is_cavern(fort.ground, fresh_waterside(fort, int(seen_floor(fort)[0])))
    for verb, cells in zip(("fell", "gather", "gather"), grown(fort), strict=True):
        give(fort, f"{verb} {place(fort, cells[0])} to {place(fort, cells[0])}")
    assert goes_on_alike(game, 0.2)
    run(fort, days=8, until=lambda: unrest(fort) == 5)
    made = fort.colony.ledger.totals("made")
    assert made["glowstalk log"] and made["silk fibre"] and "silk seed" not in made
    assert made.get("nightberry seed") or made.get("ghostcorn seed")
    assert unrest(fort) == 5
    check_books(fort)


def place(fort, cell):
    here, origin = fort.ground.place_of(cell), fort.ground.place_of(fort.entrance)
    return " ".join(str(one - other) for one, other in zip(here, origin, strict=True))


def test_plants_grow_back_but_webs_only_while_a_spider_lives():
    _, fort = opened()
    stir(fort)
    for cells in grown(fort):
        for cell in cells:
            fort.reshape(cell, FLOOR, "granite")
    for _ in range(30):
        regrow_caverns(fort)
    trees, shrubs, webs = grown(fort)
    assert 0 < len(trees) <= len(seen_floor(fort)) / 30 + 1 and shrubs and not webs
    for _ in range(30):
        replace_a_spider(fort), regrow_caverns(fort)
    assert len(spiders(fort)) == 1 and grown(fort)[2]


def test_a_spider_comes_once_something_is_taken_keeps_to_its_webs_and_bites_whoever_is_near():
    _, fort = opened()
    replace_a_spider(fort)
    assert not spiders(fort)
    disturb(fort, "gathering", int(seen_floor(fort)[0]))
    (spider,), dwarf = spiders(fort), next(iter(fort.dwarves.values()))
    run(fort, days=1)
    assert fort.ground.distance(spider.cell, spider.post) <= 6
    hold(fort, dwarf, fort.ground.neighbours(spider.cell)[0])
    run(fort, ticks=30)
    assert dwarf.attacker == spider.id


def test_the_rarest_metal_is_signposted_lies_by_danger_and_is_laid_once():
    game, fort = opened()
    (news,) = told(fort, "lode glimpsed")
    assert "better arms than steel" in news.text and "magma lies under it" in news.text
    assert news.cell in lodes(fort) and not fort.ground.marks[news.cell] & HIDDEN
    assert len(lodes(fort)) >= 10 and all(danger_beside(fort, cell) for cell in lodes(fort))
    excavate(fort, news.cell, FLOOR)
    assert fort.stock.counts["ore"]["orichalcum"] == 1 and unrest(fort) == 15
    assert not lay_lodes(twin(game).game)
    assert max(RAWS.materials, key=lambda name: RAWS.materials[name].hardness) == "orichalcum"


def test_no_merchant_has_what_is_deep():
    offered = {name for kind in RAWS.items for name in materials_of(RAWS, kind)}
    assert "steel" in offered and not [name for name in offered if RAWS.all_materials[name].deep]


def test_only_an_order_that_names_the_rarest_metal_uses_it():
    _, fort = hall()
    built(fort, "smelter", 10, -3), built(fort, "forge", 14, -3)
    conjure(fort, "ore", "orichalcum"), conjure(fort, "fuel", "coal", 2)
    give(fort, "make 1 goblet\nmake 1 orichalcum sword")
    goblet, sword = fort.colony.orders
    assert workshops.lacking(fort, goblet) and not workshops.lacking(fort, sword)


def test_one_order_turns_silk_into_a_tunic_that_lasts_twice_as_long_and_pleases():
    _, fort = hall()
    built(fort, "loom", 10, -3), built(fort, "tailor", 14, -3)
    give(fort, "make 1 silk tunic")
    run(fort, days=1)
    assert "from the caverns" in workshops.lacking(fort, fort.colony.orders[0])
    conjure(fort, "fibre", "silk", cell=fort.home)
    dwarf = next(iter(fort.dwarves.values()))
    wardrobe = fort.colony.industries.wardrobes[dwarf.id]
    wardrobe["body"].until = fort.world.now
    run(fort, days=24, until=lambda: any(one.kind == "finery" for one in dwarf.settler.thoughts))
    assert "silk tunic" in [one.about for one in dwarf.settler.thoughts if one.kind == "finery"]
    assert wardrobe["body"].until > fort.world.now + 990 * DAY
