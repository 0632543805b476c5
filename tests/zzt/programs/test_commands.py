"""Each command but those that send messages, which are in test_sending.py."""

import pytest

from tests.scenes import picture, piece, scene, sounds


def after(drawing, program, ticks=1, **details):
    game = scene(drawing, a=program, **details)
    game.wait(ticks)
    return game


@pytest.mark.parametrize("move", ["/e", "?e", "#go e", "#try e"])
def test_a_move_pushes_and_ends_the_turn(move):
    game = after("aO.", f"{move}\n#set next")
    assert (picture(game), game.flags) == (".aO", [])
    game.wait()
    assert game.flags == ["NEXT"]


@pytest.mark.parametrize("move", ["/e", "#go e"])
def test_slash_and_go_insist(move):
    game = after("a%@", f"{move}\n#set next", ticks=3, ammo=1)
    assert game.flags == []
    game.press("shift+left", ".")
    assert (picture(game), game.flags) == (".a@", ["NEXT"])


def test_a_question_mark_tries_once():
    assert after("a#", "?e\n#set next", ticks=1).flags == []
    assert after("a#", "?e\n#set next", ticks=2).flags == ["NEXT"]


@pytest.mark.parametrize(("drawing", "flags"), [("a#", ["BLOCKED", "NEXT"]), ("a.", [])])
def test_try_chains_only_if_blocked(drawing, flags):
    assert after(drawing, "#try e set blocked\n#set next").flags == flags


def test_moves_share_a_line_with_each_other_and_with_a_command():
    game = after("a..\n...", "/e/e?s#set there", ticks=4)
    assert (picture(game), game.flags) == ("...\n..a", ["THERE"])


@pytest.mark.parametrize("wait", ["#idle", "/i", "?i"])
def test_idling_takes_one_turn(wait):
    assert [after("a", f"{wait}\n#set next", ticks).flags for ticks in (1, 2)] == [[], ["NEXT"]]


def test_go_idle_waits_for_ever():
    assert after(".a.", "#go i\n#set next", ticks=50).flags == []
    assert after(".a.", "#try i set blocked").flags == ["BLOCKED"]


def test_walk_takes_no_turn_and_goes_on_until_changed():
    assert picture(after("a....", "#walk e\n/i/i\n#walk i", ticks=5)) == "..a.."


def test_shoot_fires_an_enemy_bullet_and_ends_the_turn():
    game = scene("a...", a="#shoot e\n#set next")
    assert sounds(game.wait()) == ["2 48:1 38:1"]
    assert (picture(game), game.stat(2).p1, game.flags) == ("a.→.", 1, [])


@pytest.mark.parametrize(
    ("before", "result", "health"), [("a@", "a@", 90), ("a%", "a.", 100), ("a♦", "a♦", 100)]
)
def test_shoot_at_point_blank(before, result, health):
    game = after(before, "#shoot e")
    assert (picture(game), game.world.health) == (result, health)


def test_throwstar_is_silent():
    game = scene("a.", a="#throwstar e\n#set next")
    assert sounds(game.wait()) == []
    assert (picture(game), game.flags) == ("a*", [])


def test_end_halts():
    game = after("a", "#end\n#set next", ticks=3)
    assert (game.flags, game.stat(1).position) == ([], -1)


def test_restart_goes_on_in_the_same_turn():
    assert after("a", "#give gems 1\n/i\n#restart", ticks=3).world.gems == 3


@pytest.mark.parametrize(
    ("program", "field", "value"),
    [
        ("#lock", "p2", 1),
        ("#lock\n#unlock", "p2", 0),
        ("#cycle 7", "cycle", 7),
        ("#cycle 0", "cycle", 1),
        ("#cycle", "cycle", 1),
        ("#cycle 300", "cycle", 300),
        ("#char 255", "p1", 255),
        ("#char 0", "p1", ord("a")),
        ("#char 256", "p1", ord("a")),
    ],
)
def test_commands_on_the_object_itself(program, field, value):
    assert getattr(after("a", program).stat(1), field) == value


def test_char_is_shown_at_once():
    assert after("a", "#char 1").row(0, 0, 1) == "☺"


def test_play_offers_music_and_goes_on():
    game = scene("a", a="#play cd\n#play zzz\n#set next")
    assert sounds(game.wait()) == ["-1 48:1 50:1"]
    assert game.flags == ["NEXT"]


def test_endgame_takes_all_health_but_leaves_the_sidebar():
    game = after("a", "#endgame\n#set next")
    assert (game.world.health, game.flags, game.row(7, 72, 75)) == (0, ["NEXT"], "100")


def test_set_fills_the_lowest_free_slot_and_clear_leaves_a_gap():
    game = after("a", "#set one\n#set Two\n#set ONE\n#set three\n#clear one\n#clear two\n#set four")
    assert game.world.flags[:4] == ["FOUR", "", "THREE", ""]


def test_eleventh_flag():
    assert after("a", "\n".join(f"#set {flag}" for flag in "abcdefghijk")).flags == list("ABCDEFGHIK")


@pytest.mark.parametrize("counter", ["health", "ammo", "gems", "torches", "score", "time"])
def test_give_and_take(counter):
    field = "time_passed" if counter == "time" else counter
    lines = f"#give {counter} 5 set no\n/i\n#take {counter} 16 set short\n#take {counter} 15 set no"
    game = after("a", lines, **{field: 10})
    assert getattr(game.world, field) == 15
    game.wait()
    assert (getattr(game.world, field), game.flags, game.message) == (0, ["SHORT"], "")


@pytest.mark.parametrize("program", ["#take keys 1 set no", "#take gems 0 set no", "#give gems -1 set no"])
def test_give_and_take_ignore_what_they_do_not_understand(program):
    game = after("a", program)
    assert (game.world.gems, game.flags, game.message) == (0, [], "")


def test_give_can_fail():
    game = after("a", "#give gems 767\n#give gems 1 set full", gems=32000)
    assert (game.world.gems, game.flags) == (32767, ["FULL"])


@pytest.mark.parametrize(
    ("before", "result"), [("a..", "a♦."), ("aO.", "a♦O"), ("a=.", "a♦."), ("a@#", "a@#"), ("a@.", "a♦@")]
)
def test_put_pushes_and_then_replaces_all_but_the_player(before, result):
    assert picture(after(before, "#put e gem")) == result


def test_put_misses_the_bottom_row():
    assert picture(after(".\na\n.", "#put n gem\n#put s gem", at=(1, 23))) == "♦\na\n."


KINDS = [
    "empty",
    "0",
    "70",
    "-",
    "monitor",
    "3",
    "07",
    "1",
    "player",
    "4",
    "1F",
    "1",
    "ammo",
    "5",
    "03",
    "-",
    "torch",
    "6",
    "06",
    "-",
    "gem",
    "7",
    "0C",
    "-",
    "key",
    "8",
    "0C",
    "-",
    "door",
    "9",
    "4F",
    "-",
    "scroll",
    "10",
    "0F",
    "1",
    "passage",
    "11",
    "4F",
    "0",
    "duplicator",
    "12",
    "0F",
    "2",
    "bomb",
    "13",
    "0C",
    "6",
    "energizer",
    "14",
    "05",
    "-",
    "star",
    "15",
    "0A",
    "1",
    "clockwise",
    "16",
    "0C",
    "3",
    "counter",
    "17",
    "0C",
    "2",
    "bullet",
    "18",
    "0F",
    "1",
    "water",
    "19",
    "0C",
    "-",
    "forest",
    "20",
    "20",
    "-",
    "solid",
    "21",
    "0C",
    "-",
    "normal",
    "22",
    "0C",
    "-",
    "breakable",
    "23",
    "0C",
    "-",
    "boulder",
    "24",
    "0C",
    "-",
    "sliderns",
    "25",
    "0C",
    "-",
    "sliderew",
    "26",
    "0C",
    "-",
    "fake",
    "27",
    "0C",
    "-",
    "invisible",
    "28",
    "0C",
    "-",
    "blinkwall",
    "29",
    "0C",
    "1",
    "transporter",
    "30",
    "0C",
    "2",
    "line",
    "31",
    "0C",
    "-",
    "ricochet",
    "32",
    "0A",
    "-",
    "bear",
    "34",
    "06",
    "3",
    "ruffian",
    "35",
    "0D",
    "1",
    "object",
    "36",
    "0C",
    "3",
    "slime",
    "37",
    "0C",
    "3",
    "shark",
    "38",
    "07",
    "3",
    "spinninggun",
    "39",
    "0C",
    "2",
    "pusher",
    "40",
    "0C",
    "4",
    "lion",
    "41",
    "0C",
    "2",
    "tiger",
    "42",
    "0B",
    "2",
    "head",
    "44",
    "0C",
    "2",
    "segment",
    "45",
    "0C",
    "2",
]


@pytest.mark.parametrize(("kind", "element", "colour", "cycle"), list(zip(*[iter(KINDS)] * 4, strict=True)))
def test_put_knows_each_kinds_colour_and_cycle(kind, element, colour, cycle):
    # The window holds the tick, so that the new stat does not act.
    game = after("a.", f"#put e red {kind}\nHold\nit")
    assert game.board.tile_at(2, 1) == (int(element), int(colour, 16))
    assert [str(stat.cycle) for stat in game.board.record().stats[2:]] == ([] if cycle == "-" else [cycle])


@pytest.mark.parametrize(
    ("floor", "phrase", "colour"),
    [
        *(
            (0, f"{name} key", 9 + n)
            for n, name in enumerate(["blue", "green", "cyan", "red", "purple", "yellow", "white"])
        ),
        (0x00, "key", 0x0F),
        (0x4A, "key", 0x4A),
        (0x00, "door", 0x7F),
        (0x70, "door", 0x8F),
    ],
)
def test_a_new_tile_has_the_named_colour_or_that_of_the_old(floor, phrase, colour):
    assert after("af", f"#put e {phrase}", f=piece(".", floor)).board.colour_at(2, 1) == colour


def test_nameless_kind():
    assert picture(after(".a♦", "#put w\n#change gem\n#become")) == "EEE"


def test_change_replaces_every_match():
    game = after("a♦r♦g", "#change red gem boulder\n#change gem ammo", r=piece("♦", 0x1C), g=piece("♦", 0x04))
    assert picture(game) == "aäOää"


def test_change_to_the_same_kind_only_recolours():
    game = after("aX", "#change bomb blue bomb", X=piece(cycle=0, p1=5))
    assert (game.board.tile_at(2, 1), game.stat(2).p1) == ((13, 9), 5)


def test_change_goes_row_by_row():
    game = after("a.O\nO..", "#change boulder bomb")
    assert [(stat.x, stat.y) for stat in map(game.stat, (2, 3))] == [(3, 1), (1, 2)]


def test_fixed_colours_never_match():
    assert picture(after("aL", "#change red lion gem", L=piece(colour=0x0C, cycle=0))) == "aL"
    assert picture(after("aL", "#change lion gem", L=piece(colour=0x0C, cycle=0))) == "a♦"


def test_bad_change_uses_leftovers():
    game = after("a♦O", "#change gem ammo\n#change boulder nonsense")
    assert (picture(game), game.message) == ("aää", "ERR: Bad #CHANGE")


def test_die_wipes_out_the_floor_as_well():
    game = scene("a", a=piece(program="#die\n#set next", under=(27, 0x2E)))
    assert sounds(game.wait(2)) == []
    assert (game.board.tile_at(1, 1), len(game.board.stats), game.flags) == ((0, 0x70), 1, [])


def test_become_takes_the_floor_colour():
    game = after("a", piece(colour=0x0C, program="#become gem", under=(27, 0x2E)))
    assert game.board.tile_at(1, 1) == (7, 0x2E)


def test_become_object_makes_a_blank_one_at_the_end_of_the_list():
    game = after("aX", "#become object")
    assert (picture(game), game.stat(2).x, game.stat(2).program, game.stat(2).cycle) == ("☻X", 1, b"", 3)


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("#dance", "Bad command DANCE"),
        ("#gonorth", "Bad command GONORTH"),
        ("#char5", "Bad command CHAR5"),
        ("#walk up", "Bad direction"),
        ("?up", "Bad direction"),
        ("#if any dragon", "Bad object kind"),
        ("#become dragon", "Bad #BECOME"),
        ("#put e dragon", "Bad #PUT"),
        ("#put i gem", "Bad #PUT"),
        ("#change gem dragon", "Bad #CHANGE"),
    ],
)
def test_an_error_is_shown_and_halts_until_a_message_comes(line, error):
    game = scene("@a.", a=f"{line}\n#set next\n:touch\n#set revived")
    assert sounds(game.wait(3)) == ["5 80:10"]
    assert (picture(game), game.message, game.flags) == ("@a.", f"ERR: {error}", [])
    game.press("right")
    assert game.flags == ["REVIVED"]


def test_bad_slash_repeats_its_error():
    assert sounds(scene("a", a="/up").wait(3)) == ["5 80:10"] * 3
