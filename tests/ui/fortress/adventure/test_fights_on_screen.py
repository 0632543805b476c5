import pytest

from tests.desk import Desk
from tests.fortress.adventure.combat.arena import arena, foes, outfit
from zztpp.fortress.adventure.combat import morale, moves
from zztpp.fortress.calendar import DAY
from zztpp.fortress.site.buildings.erection import finish
from zztpp.fortress.site.map.terrain import LOCKED_DOOR, STAIR
from zztpp.ui.fortress.adventure.panels.news import to_the_player
from zztpp.ui.fortress.adventure.view import AdventureView
from zztpp.ui.toolkit.app import Mouse

FIELD = "_______\n___@G__\n_______"


def desk_in(drawing, **how):
    adventure = arena(drawing, **how)
    return Desk(AdventureView(adventure, None)), adventure


def tough(adventure):
    """Nobody can be hurt, so that a fight lasts."""
    for species in ("dwarf", "goblin"):
        adventure.world.raws.creatures[species].hide = 1000


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Ann Ash slashes the goblin.", "You slash the goblin."),
        ("Ann Ash misses the goblin.", "You miss the goblin."),
        ("Ann Ash seizes the goblin.", "You seize the goblin."),
        ("Ann Ash is stunned by the pain.", "You are stunned by the pain."),
        ("Ann Ash's bolt flies past the elf.", "Your bolt flies past the elf."),
        ("The goblin catches Ann Ash's blow.", "The goblin catches your blow."),
        ('Ug shouts, "I will kill Ann Ash!"', 'Ug shouts, "I will kill Ann Ash!"'),
        ("You are Ann Ash, of Tor.", "You are Ann Ash, of Tor."),
    ],
)
def test_the_news_speaks_to_the_player(text, told):
    assert to_the_player(text, "Ann Ash") == told


def test_the_menu_shows_odds_and_one_key_repeats_its_move():
    desk, adventure = desk_in(FIELD, seed=3)
    desk.press("f")
    assert all(words in desk.text for words in ("Aim: head", "kills", "disarms", "Grapple", "Flee", "☻"))
    tough(adventure)
    desk.click("Aim: belly")
    desk.press(*["tab"] * 5)
    blows = [entry.text for entry in adventure.journey.news if "goblin in the" in entry.text]
    assert len(blows) > 1 and all("belly" in blow for blow in blows)


def test_with_the_enemy_out_of_range_f_twice_stands_on_guard():
    desk, adventure = desk_in("@________G")
    began = adventure.world.now
    desk.press("f", "f")
    assert adventure.world.now > began and desk.app.top.last_move == "Block"


def test_a_wind_up_is_shown_and_stops_a_key_that_is_held():
    desk, adventure = desk_in(FIELD)
    moves.wind_up(adventure.here, foes(adventure)[0])
    desk.wait(0)
    now = adventure.world.now
    desk.app.key("right", repeating=True)
    assert "goblin: winding up" in desk.text and adventure.world.now == now
    desk.press("d")
    assert adventure.world.now > now


def test_all_the_news_of_a_turn_is_shown_or_counted():
    desk, adventure = desk_in(FIELD)
    for number in range(7):
        adventure.tell(f"Line {number}.")
    assert all(f"Line {number}." in desk.text for number in range(7)) and "☻" in desk.text
    for number in range(9, 40):
        adventure.tell(f"Line {number}.")
    assert "more lines: see A" in desk.text and "Line 39." in desk.text


def test_pointing_says_who_it_is_and_what_it_has():
    desk, adventure = desk_in(FIELD)
    outfit(adventure.here, foes(adventure)[0], "iron helm")
    desk.app.mouse(Mouse("move", *desk.at_tile(1, 0), ""))
    assert "Goblin: fighting. Has copper axe and iron helm." in desk.text


def test_a_walk_to_a_click_stops_for_an_enemy_that_comes_into_sight():
    desk, adventure = desk_in("@________\n#####_###\n#####_###\n#####_###\n#####G###")
    adventure.here.creatures.change_side(goblin := foes(adventure)[0], "captive")
    goblin.tactic = "captive"
    desk.click(desk.at_tile(3, 0))
    desk.wait(0.5)
    assert adventure.hero.x == 4
    adventure.here.creatures.change_side(goblin, "foe")
    desk.click(desk.at_tile(5, 0))
    desk.wait(0.5)
    assert adventure.hero.x == 6


def test_the_stair_key_walks_to_a_stair_that_was_seen():
    desk, adventure = desk_in("@___X\n\n____X")
    desk.press("<")
    assert "seen no stair" in desk.text
    desk.press(">", gap=0.5)
    desk.press(">")
    assert (adventure.hero.x, adventure.hero.z) == (5, 1)


def test_an_enemy_across_a_stair_is_listed_and_can_be_aimed_at():
    adventure = arena("@__\n\nG__")
    for creature in adventure.here.creatures.values():
        adventure.here.reshape(creature.cell, STAIR)
    desk = Desk(AdventureView(adventure, None))
    desk.click("g↓goblin: fighting")
    assert "From above (+15)" in desk.text


def test_a_run_stops_before_fire_and_a_step_into_it_is_asked_about():
    desk, adventure = desk_in("@______")
    adventure.here.fires.burning[adventure.here.ground.cell(5, 1, 1)] = adventure.world.now + DAY
    desk.press("shift+right")
    assert adventure.hero.x == 4
    desk.press("right")
    assert "Walk into the flames?" in desk.text


def test_with_a_lever_and_a_locked_door_at_hand_the_player_chooses():
    desk, adventure = desk_in("_@_")
    place = adventure.here
    finish(place, place.buildings.plan("lever", cell := place.ground.cell(1, 1, 1), [cell]))
    place.reshape(place.ground.cell(3, 1, 1), LOCKED_DOOR)
    desk.press("p")
    desk.click("Locked door, east")
    assert "The door" in desk.text


def test_one_who_has_yielded_is_spared_from_a_menu():
    desk, adventure = desk_in(FIELD)
    morale.give_up(adventure.here, foes(adventure)[0])
    desk.press("right", "enter")
    assert "You spare a goblin." in desk.text
