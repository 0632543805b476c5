"""Finding one's way as an adventurer: the key that explores, who is who in a town, and the world's map."""

import pytest

from tests.desk import Desk
from tests.fortress import kit
from tests.fortress.adventure.combat.arena import arena
from tests.fortress.adventure.folk.scenes import take_quest
from tests.fortress.adventure.lives.ruins import BONES, COFFIN, go_to, ruined, stand_at, told
from tests.fortress.adventure.test_sites import before
from zztpp.fortress.adventure.folk.people import trade_of
from zztpp.fortress.adventure.lives import reading
from zztpp.fortress.adventure.quests import guide
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.buildings.erection import finish
from zztpp.fortress.site.creatures.fighting import Swing, blow_of
from zztpp.fortress.site.map.terrain import LOCKED_DOOR
from zztpp.ui.fortress.adventure.panels.townsfolk import dressed
from zztpp.ui.fortress.adventure.view import AdventureView
from zztpp.ui.fortress.picture.figures import look_of
from zztpp.ui.fortress.site_picture import explored_patch
from zztpp.ui.fortress.world.travel_view import TravelView
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.square_tiles.shapes import shape_of


def explore(adventure):
    """Press Enter until it is refused, and return why."""
    view = AdventureView(adventure, None)
    desk = Desk(view)
    for _ in range(20):
        desk.press("enter")
        desk.wait(5)
        if view.refusal:
            break
    return view.refusal


def test_exploring_reads_every_relic_of_a_ruin_and_then_says_that_it_is_done():
    game, site, _ = ruined()
    adventure = game.set_out("dwarf")
    go_to(adventure, site)
    adventure.here.raws.creatures[adventure.hero.species].hide = 1000
    assert len(reading.unread(adventure)) >= 4
    assert explore(adventure) == "You have explored all that you can walk to."
    assert not reading.unread(adventure)


def test_exploring_stops_before_a_trap_that_bars_the_way():
    game, site, _ = ruined()
    adventure = game.set_out("dwarf")
    place = go_to(adventure, site)
    finish(place, place.buildings.plan("trap", cell := kit.at(place, 0, 0, -1), [cell]))
    stand_at(adventure, (2, 0, 0))
    assert explore(adventure).startswith("You stop before the trap")
    assert adventure.hero.cell == kit.at(place, 0, 0, 0)


def test_a_heap_of_treasure_is_taken_at_once_and_t_walks_out_before_it_travels():
    game, site, _ = ruined()
    adventure = game.set_out("dwarf")
    place = go_to(adventure, site)
    place.raws.creatures[adventure.hero.species].hide = 1000
    stand_at(adventure, (2, 5, -2))
    adventure.journey.seen.update(place.ground.route(adventure.hero.cell, place.entrance))
    desk = Desk(AdventureView(adventure, None))
    desk.press("g", "enter")
    assert [item.kind for item in adventure.belongings].count("goblet") == 2
    desk.press("t")
    desk.wait(2)
    assert isinstance(desk.app.top, TravelView)


def test_a_click_on_someone_who_is_walking_ends_in_talk():
    _, adventure, town = before("hall")
    place, hero = go_to(adventure, town), adventure.hero
    caller = next(one for one in place.creatures.sides["guest"].values() if one.tactic == "hailing")
    place.creatures.move(caller, hero.cell - 7)
    adventure.look_around()
    desk = Desk(AdventureView(adventure, None))
    desk.click("wants a word")
    desk.wait(1)
    assert desk.app.top.other is caller


def test_bones_show_through_whatever_is_heaped_on_them():
    game, site, _ = ruined()
    place = go_to(game.set_out("dwarf"), site)
    cell = kit.at(place, *BONES)
    x, y, z = place.ground.place_of(cell)
    place.items.put(place.items.new("stone", "marble"), cell)
    tiles = explored_patch(place, z, Rect(x, y, 1, 1), 0, {cell}, {cell}).tiles
    assert tiles.shapes[0, 0] == shape_of("corpse", place.raws.items["corpse"].glyph)


def test_a_beast_with_a_name_bites_with_its_teeth_and_its_legs_are_named_in_full():
    adventure = arena("_@__")
    place = adventure.here
    wolf = place.creatures.spawn("wolf", "foe", adventure.hero.cell + place.ground.height)
    wolf.name = adventure.figure.name
    blow = blow_of(place, wolf, adventure.hero, Swing())
    assert (blow.verb, blow.weapon) == ("bites", "its teeth")
    desk = Desk(AdventureView(adventure, None))
    desk.press("f")
    assert "Aim: L hind leg" in desk.text


def test_an_adventurer_sets_out_knowing_the_way_to_the_latest_ruin_and_its_survivors_stand_out():
    game, site, _ = ruined()
    adventure, name = game.set_out("dwarf"), game.world.say(site.name)
    assert site.square in adventure.journey.heard_of and f"the end of {name}" in told(adventure)
    place = adventure.here
    figure = next(one for one in game.world.history.figures if one.played and one is not adventure.figure)
    survivor = place.creatures.spawn("dwarf", "guest", place.creatures.free_cell_near(place.entrance), figure)
    assert dressed(adventure, survivor, look_of(place, survivor)).badge
    desk = Desk(AdventureView(adventure, None))
    assert f"of {name}" in "".join(row[-25:] for row in desk.text.split("\n"))


@pytest.mark.parametrize("kind", ["hall", "town"])
def test_townsfolk_are_drawn_by_their_trades(kind):
    _, adventure, town = before(kind)
    place = go_to(adventure, town)
    guests = place.creatures.sides["guest"].values()
    looks = {trade_of(adventure, one): dressed(adventure, one, look_of(place, one)) for one in guests}
    assert looks["guard"] != looks["innkeeper"] and len(set(looks.values())) >= 4


def test_an_artifact_shows_over_a_journal_is_remembered_and_is_taken_with_the_treasure():
    game, site, _ = ruined()
    adventure = game.set_out("dwarf")
    place = go_to(adventure, site)
    stand_at(adventure, (2, 5, -2))
    hero, door = adventure.hero, place.items.new("door", "marble")
    door.treasure = 0
    place.items.put(place.items.new("journal", "marble", notes=["A page."]), hero.cell)
    place.items.put(door, hero.cell)
    place.creatures.move(hero, (cell := hero.cell) - 1)
    for visible in ({cell}, set()):
        tiles = explored_patch(place, hero.z, Rect(hero.x, hero.y + 1, 1, 1), 0, visible, {cell}).tiles
        assert tiles.shapes[0, 0] == shape_of("door", place.raws.items["door"].glyph) and tiles.colours[0, 0]
    assert not explored_patch(place, hero.z, Rect(hero.x, hero.y + 1, 1, 1), 0, (), ()).tiles.colours[0, 0]
    place.creatures.move(hero, cell)
    Desk(AdventureView(adventure, None)).press("g", "enter")
    assert door in adventure.belongings


def test_a_building_stays_on_the_map_when_it_is_out_of_sight():
    game, site, _ = ruined()
    place = go_to(game.set_out("dwarf"), site)
    x, y, z = place.ground.place_of(cell := kit.at(place, *COFFIN))
    seen, remembered = (
        explored_patch(place, z, Rect(x, y, 1, 1), 0, one, {cell}).tiles for one in ({cell}, ())
    )
    assert seen.shapes[0, 0] == remembered.shapes[0, 0] and seen.colours[0, 0] != remembered.colours[0, 0]


def test_a_walk_that_an_enemy_bars_says_so():
    adventure = arena("#####\n#@G_#\n#####")
    view = AdventureView(adventure, None)
    Desk(view)
    with pytest.raises(Refused, match="The goblin is in your way"):
        view.follow([adventure.hero.cell + adventure.here.ground.height])


def test_the_guide_leads_up_to_a_trap_and_not_over_it():
    game, site, _ = ruined()
    adventure = game.set_out("dwarf")
    take_quest(adventure, "journal")
    guide.note_log_read(adventure)
    place = go_to(adventure, site)
    finish(place, place.buildings.plan("trap", cell := kit.at(place, 0, 0, -1), [cell]))
    stand_at(adventure, (0, 0, -2))
    assert "press P to take the trap apart" in guide.advice(adventure)


def test_exploring_passes_by_traps_that_lead_nowhere_and_tells_of_a_locked_door():
    game, site, _ = ruined()
    adventure = game.set_out("dwarf")
    place = go_to(adventure, site)
    place.raws.creatures[adventure.hero.species].hide = 1000
    for x in (6, 7):
        finish(place, place.buildings.plan("trap", cell := kit.at(place, x, 2, -2), [cell]))
    place.reshape(kit.at(place, 10, 2, -2), LOCKED_DOOR)
    assert explore(adventure).startswith("There is only a locked door left")
