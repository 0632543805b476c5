from tests.desk import Desk
from tests.fortress.adventure.lives.ruins import BONES, go_to, ruined, stand_at
from tests.fortress.kit import campaign
from tests.ui.fortress.adventure.test_people_and_quests import follow_the_guide
from tests.ui.fortress.test_screens import finish
from zztpp.fortress.site.creatures.lifecycle import kill
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress.adventure.view import AdventureView
from zztpp.ui.fortress.world.adventurer_form import AdventurerForm
from zztpp.ui.fortress.world.world_view import WorldView


def at_the_form(game, tmp_path):
    made = []
    desk = Desk(WorldView(OpenWorld.create(tmp_path / "a.world", game)))
    desk.app.push(AdventurerForm(game, made.append))
    return desk, made


def go_to_row(desk, label):
    desk.press("home")
    while desk.app.top.row.label != label:
        desk.press("down")


def test_enter_at_once_gives_an_adventurer_with_a_past(tmp_path):
    game = campaign()
    desk, made = at_the_form(game, tmp_path)
    name = game.world.say(desk.app.top.outline_made.name)
    assert f"Enter sets out as {name}" in desk.text
    desk.press("enter")
    adventure = game.set_out(made[0])
    assert game.world.say(adventure.figure.name) == name and adventure.journey.life.past.memories


def test_from_the_worlds_map_to_a_quest_takes_at_most_20_keys(tmp_path):
    game = campaign()
    desk = Desk(WorldView(OpenWorld.create(tmp_path / "a.world", game)))
    desk.press("a", "enter")
    finish(desk)
    assert 2 + follow_the_guide(desk, game.game, game.game.journey.quests.in_hand) <= 20


def test_each_row_changes_the_adventurer_and_the_budget_is_kept(tmp_path):
    desk, made = at_the_form(campaign(), tmp_path)
    for label in ("Race", "Past", "Trait", "Weapon", "Sneaking", "Armour"):
        go_to_row(desk, label)
        desk.press("right")
    desk.press("s")
    assert not made and "8 points too many" in desk.text
    desk.press("left", "s")
    [outline] = made
    assert (outline.race, outline.traits, outline.levels) == ("elf", ["brave"], {"sneaking": 1})
    assert outline.kit == {"weapon": 1, "armour": 0}


def test_a_survivor_is_shown_with_scars_and_kin(tmp_path):
    game, _, (widow, slain, _) = ruined()
    desk, made = at_the_form(game, tmp_path)
    desk.press("down", "right")
    assert f"{game.world.say(slain.name)} (dead)" in desk.text and "missing" in desk.text
    desk.press("s")
    assert made[0].survivor.figure.id == widow.figure


def playing(game, tmp_path):
    desk = Desk(WorldView(OpenWorld.create(tmp_path / "a.world", game), "resume"))
    assert isinstance(desk.app.top, AdventureView)
    return desk


def test_x_pieces_the_ruin_together_and_a_death_ends_with_why_and_the_life(tmp_path):
    game, site, (_, slain, _) = ruined()
    adventure = game.set_out("dwarf")
    go_to(adventure, site)
    stand_at(adventure, BONES)
    desk = playing(game, tmp_path)
    desk.press("x")
    assert f"The bones of {game.world.say(slain.name)}" in desk.text and "Still to be found" in desk.text
    kill(adventure.here, adventure.hero, "thirst")
    desk.press("escape")
    desk.wait(0.1)
    assert "Why it ended" in desk.text and "died of thirst at" in desk.text and game.game is None


def test_retiring_asks_whether_to_migrate(tmp_path):
    game = campaign()
    adventure = game.set_out("dwarf")
    desk = playing(game, tmp_path)
    desk.press("escape")
    desk.click("Retire in this town")
    desk.press("m")
    assert [veteran.figure for veteran in game.legacy.veterans] == [adventure.figure.id]
    assert "Losing" not in desk.text and "wait for word of a new fortress" in " ".join(desk.text.split())
