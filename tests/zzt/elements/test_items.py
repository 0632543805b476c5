import pytest

from tests.scenes import picture, piece, scene, sounds

NAMES = "Blue", "Green", "Cyan", "Red", "Purple", "Yellow", "White"


@pytest.mark.parametrize(
    ("item", "counters", "sound", "hint"),
    [
        ("ä", {"ammo": 5}, "2 48:1 49:1 50:1", "Ammunition - 5 shots per container."),
        ("¥", {"torches": 1}, "3 48:1 57:1 52:2", "Torch - used for lighting in the underground."),
        ("♦", {"gems": 1, "health": 101, "score": 10}, "2 64:1 55:1 52:1 48:1", "Gems give you Health!"),
    ],
)
def test_an_item_is_picked_up(item, counters, sound, hint):
    game = scene(f"@{item}")
    assert sounds(game.press("right")) == [sound]
    assert picture(game) == ".@"
    assert {name: getattr(game.world, name) for name in counters} == counters
    assert game.message == hint


def test_counters_wrap_at_16_bits():
    game = scene("@ä", ammo=32767)
    game.press("right")
    assert game.world.ammo == -32764


def test_sidebar_clamps_health():
    game = scene("@♦", health=32767)
    game.press("right")
    assert game.world.health == 0


def test_empties_keep_colour():
    game = scene("@g.", g=piece("♦", 0x4D))
    game.press("right", "right")
    assert game.board.tile_at(2, 1) == (0, 0x4D)
    assert game.cell(2, 1) == (32, 0x0F)


@pytest.mark.parametrize(("number", "name"), list(enumerate(NAMES, start=1)))
def test_a_key_opens_one_door_of_its_colour(number, name):
    game = scene("@KDD", K=piece(colour=8 + number), D=piece(colour=number * 16 + 15))
    game.press("right")
    assert game.message == f"You now have the {name} key."
    assert game.world.keys == [held == number for held in range(1, 8)]
    assert game.cell(72 + number, 13) == (12, 0x18 + number)
    assert sounds(game.press("right")) == ["3 48:1 55:1 59:1 48:1 55:1 59:1 64:4"]
    assert game.message == f"The {name} door is now open."
    assert sounds(game.press("right")) == ["3 23:1 16:1"]
    assert game.message == f"The {name} door is locked!"
    assert picture(game) == "..@D"


def test_a_second_key_of_a_colour_stays_where_it_is_even_in_its_dark_shade():
    game = scene("@Kk.", k=piece("K", 0x01))
    game.press("right")
    assert sounds(game.press("right")) == ["2 48:2 32:2"]
    assert (picture(game), game.message) == (".@K.", "You already have a Blue key!")


def test_a_door_stays_locked_to_other_keys():
    game = scene("@D", keys=[0, 1, 1, 1, 1, 1, 1])
    game.press("right")
    assert picture(game) == "@D"


def test_black_key():
    game = scene("@KD", K=piece(colour=0x08), D=piece(colour=0x0F), gems=3)
    game.press("right")
    assert game.world.gems == 259
    assert game.message.startswith("You now have the .-\x05....\\\x04Blue")
    assert len(game.message) == 58
    game.press("right")
    assert (picture(game), game.world.gems) == ("..@", 3)


def test_an_energizer_lasts_75_ticks_and_warns_with_10_left():
    game = scene("@⌂", energizer_ticks=30)
    phrase = " 35:3 36:3 37:3 53:3 37:3 35:3 32:3"
    assert sounds(game.press("right")) == ["9 32:3" + phrase + (" 48:3" + phrase) * 6]
    assert (game.world.energizer_ticks, game.message) == (74, "Energizer - You are invincible")
    assert sounds(game.wait(63)) == []
    assert sounds(game.wait()) == ["9 32:3 26:3 23:3 22:3 21:3 19:3 16:3"]
    game.wait(10)
    assert (game.world.energizer_ticks, game.cell(2, 1)[1]) == (0, 0x1F)


def test_an_energizer_tells_every_unlocked_object():
    game = scene("@⌂ab", a="#end\n:energize\n#set a", b="#lock\n#end\n:energize\n#set b")
    game.press(".", "right")
    assert game.flags == ["A"]
