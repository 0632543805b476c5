"""The fortress mode by keys and clicks."""

import random

import pytest

from tests.desk import Desk
from tests.fortress import kit
from zztpp.fortress.calendar import MONTH, SEASON
from zztpp.fortress.colony import trade
from zztpp.fortress.saves.world_file import state_hash
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.storage.fortress.reading import read_campaign
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.storage.sources import OUR_WORLD, open_world
from zztpp.tiles import StatList
from zztpp.ui.fortress.adventure.view import AdventureView
from zztpp.ui.fortress.colony.fort_view import FortView
from zztpp.ui.fortress.title_view import FortressMenu
from zztpp.ui.fortress.waiting import Waiting
from zztpp.ui.fortress.world.world_view import WorldView
from zztpp.ui.fortress.worldgen_view import WorldgenView
from zztpp.ui.toolkit.font_palette import standard_looks
from zztpp.ui.zzt.player import Player


def finish(desk):
    while isinstance(desk.app.top, Waiting | WorldgenView):
        desk.wait(0.1)


def desk_at(tmp_path, game):
    opened = OpenWorld.create(tmp_path / "w.world", game)
    return Desk(WorldView(opened, "resume")), opened


def test_the_title_screen_leads_to_a_new_world_that_is_watched_browsed_and_read():
    desk = Desk(Player(open_world(OUR_WORLD)))
    desk.wait(1)
    assert "F  Fortress" in desk.text
    desk.press(
        "f", "n", "down", "left", "left", "down", *"7", "enter", "down", *"60", "enter", "home", "enter"
    )
    desk.wait(3)
    assert "Wearing down" in desk.text and "≈" in desk.text
    finish(desk)
    world = desk.app.top.world
    assert (world.seed, world.land.size, world.year) == (7, 33, 61)
    desk.press("escape", "c")
    finish(desk)
    site, view = world.history.sites[0], desk.app.top
    view.move_to(*world.land.xy(site.square))
    assert world.say(site.name) in desk.text
    desk.press("tab", "tab")
    assert f"Temperature: {world.land.at('temperature', site.square)}" in desk.text
    desk.press("enter")
    founder = world.history.figures[0].name
    desk.click(world.say(founder).split()[0])
    assert f"({world.say(founder, native=True)})" in desk.text
    desk.press("escape")
    assert f"({world.say(site.name, native=True)})" in desk.text


def test_a_quick_start_ends_in_a_saved_fortress():
    desk = Desk(FortressMenu(first=FortressMenu.quick_start))
    finish(desk)
    assert "7 alive" in desk.text and read_campaign(desk.app.top.open_world.file).game


def test_a_survey_leads_to_the_site_that_was_chosen(tmp_path):
    desk, opened = desk_at(tmp_path, kit.campaign())
    desk.press("e", "-", "-", "-", "left")
    assert "48x48, 32 levels" in desk.text and "Trees:" in desk.text
    desk.press("enter")
    finish(desk)
    assert (opened.campaign.game.plot.x, opened.campaign.game.plot.width) == (5, 1)


def test_it_runs_at_100_ticks_a_second_pauses_steps_and_equals_a_run_with_no_display(tmp_path):
    game, _fort = kit.settled()
    unseen, start = kit.twin(game), game.world.now
    desk, _ = desk_at(tmp_path, game)
    desk.wait(1)
    desk.press(".")
    assert game.world.now == start + 1
    desk.press(" ")
    desk.wait(2)
    assert 199 <= game.world.now - start <= 203 and "7 alive" in desk.text
    kit.run(unseen.game, game.world.now - start)
    assert state_hash(unseen) == state_hash(game)


def test_it_saves_each_season_and_on_quitting(tmp_path):
    game, _fort = kit.settled()
    desk, opened = desk_at(tmp_path, game)
    game.world.now += SEASON - 1
    desk.press(".", ".")
    assert read_campaign(opened.file).world.now == game.world.now - 1
    desk.app.quit()
    assert read_campaign(opened.file).world.now == game.world.now


def test_after_a_fall_the_world_offers_a_new_game_and_not_the_old(tmp_path):
    game, fort = kit.settled()
    desk, opened = desk_at(tmp_path, game)
    for creature in list(fort.dwarves.values()):
        kill(fort, creature, "thirst")
    desk.press(".")
    assert "Losing is fun" in desk.text
    opened.close()
    again = Desk(WorldView(OpenWorld.open(opened.file), "resume"))
    assert "Embark here" in again.text and "Continue" not in again.text


def test_a_death_pauses_the_game_and_one_key_goes_to_the_spot(tmp_path):
    game, fort = kit.settled()
    desk, _ = desk_at(tmp_path, game)
    victim = next(iter(fort.dwarves.values()))
    desk.press(" ", ">", "shift+left")
    kill(fort, victim, "hunger")
    desk.wait(0.2)
    desk.press("z")
    assert "PAUSED" in desk.text and desk.app.top.cell == victim.cell


def test_the_screens_show_labours_stalls_and_stocks(tmp_path):
    game, fort = kit.settled()
    desk, _ = desk_at(tmp_path, game)
    first = next(iter(fort.dwarves.values()))
    desk.press("u", "right", "enter", "d")
    assert "mining" not in first.settler.labours and first.settler.drafted
    desk.press("left", "enter", "end")
    assert "Skills: " in desk.text and "Health: whole" in desk.text
    desk.press("escape", "escape", "o", "n", *"gob", "enter", "enter", "escape", "j")
    assert "needs a forge" in desk.text
    desk.press("escape", "k")
    assert [line.split()[-2:] for line in desk.text.split("\n") if "cavecap ale" in line] == [["84", "84"]]


def test_trading(tmp_path):
    game, fort = kit.settled()
    kit.erect(fort, "depot", 4, 4)
    kit.conjure(fort, "goblet", "gold", 2)
    group = game.world.history.groups[fort.site.owner]
    trade.send_caravan(fort, group, game.world.history.sites_of(group)[0])
    kit.run(fort, days=3)
    desk, _ = desk_at(tmp_path, game)
    desk.press("t", "enter", "t")
    assert "The merchant wants" in desk.text
    desk.click("gold goblet")
    desk.press("t")
    assert fort.colony.ledger.totals("sold") == {"gold goblet": 1}


def test_an_adventurer_talks_travels_and_dies(tmp_path):
    desk, opened = desk_at(tmp_path, kit.campaign())
    desk.press("a", "enter")
    finish(desk)
    adventure = opened.campaign.game
    neighbour = next(iter(adventure.here.creatures.sides["guest"].values()))
    adventure.here.creatures.move(neighbour, adventure.hero.cell + 1)
    desk.press("down")
    assert "Take your leave" in desk.text and adventure.journey.heard_of
    desk.press("escape", "t")
    assert adventure.place is None
    desk.press("enter")
    kill(adventure.here, adventure.hero, "hunger")
    desk.wait(0)
    desk.press("escape")
    assert "Losing is fun" in desk.text and read_campaign(opened.file).game is None


KEYS = [
    *"abcdfgijklmnoprstuvwxz<>.+- ",
    *["enter", "escape", "up", "down", "left", "right"] * 4,
    "tab",
    "shift+up",
    "end",
]


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.soak) for n in range(4, 24))]
)
def test_no_run_of_keys_and_clicks_breaks_a_screen(tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    dice, game = random.Random(seed), kit.started(20)
    if seed % 2:
        site = game.game.site
        game.end_game()
        kit.visit(game.set_out("dwarf"), site)
    desk, opened = desk_at(tmp_path, game)
    assert isinstance(desk.app.top, FortView | AdventureView)
    desk.app.room = dice.choice([(80, 25), (131, 44)])
    for _ in range(400):
        if dice.random() < 0.2:
            desk.drag(
                *((dice.randrange(80), dice.randrange(25)) for _ in range(2)),
                button=dice.choice(["left", "left", "right"]),
            )
        else:
            desk.press(dice.choice(KEYS), gap=0.02)
        if not desk.app.running:
            desk = Desk(WorldView(OpenWorld.open(opened.file), "resume"))
        finish(desk)
        assert desk.text.strip()
    desk.app.quit()
    read_campaign(opened.file)


def test_the_level_below_is_dimmed_through_open_space_and_a_sandbox_runs_in_the_window():
    desk = Desk(FortView(kit.drawn("_7_\n\n#.#"), None))
    desk.press(" ")
    desk.wait(0.2)
    assert "Open space, over:" in desk.text and "Water, 7 deep" in desk.text
    assert MONTH > desk.app.top.fort.world.now > 0


def test_a_fortress_and_a_zzt_board_have_one_scheduler_and_one_renderer(monkeypatch):
    scheduled, turns = [], StatList.turns
    monkeypatch.setattr(StatList, "turns", lambda stats, tick: scheduled.append(stats) or turns(stats, tick))
    zzt, fortress = Player(open_world(OUR_WORLD)), FortView(kit.drawn("D.."), None)
    for view in (zzt, fortress):
        desk = Desk(view)
        desk.press(" ")
        desk.wait(2)
        assert standard_looks().picture(desk.app.screen()).any()
    assert {id(stats) for stats in scheduled} == {id(zzt.game.board.stats), id(fortress.fort.stats)}


def test_an_adventure_is_saved_on_coming_to_a_site(tmp_path):
    game = kit.campaign()
    adventure = game.set_out("dwarf")
    desk, opened = desk_at(tmp_path, game)
    cave = kit.goblin_cave(game.world)
    kit.visit(adventure, cave)
    desk.wait(0)
    assert read_campaign(opened.file).game.here.site_id == cave.id


def test_a_larger_window_is_filled_with_the_map(tmp_path):
    desk, _ = desk_at(tmp_path, kit.started(20))
    desk.app.room = 160, 50
    assert all(line[:135].startswith("░") and line[:135].endswith("░") for line in desk.text.split("\n")[:40])
