"""Drawn games, played or edited, and what is said of their saves."""

import pytest

from tests.scenes import piece, room, scene
from zztpp.formats import Stat, build_world, parse_world
from zztpp.zzt.game import Game
from zztpp.zzt.state.events import Saved
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.progress import Verdict, progress_of

IMPOSSIBLE, CHEAT, UNJUDGED = Verdict


def played(keys, drawing, *rooms, **details):
    """Return a drawn world, and the save made after these keys. A ?WORD is typed as a cheat."""
    world, game = scene(drawing, *rooms, **details).fresh_world, Game()
    game.start(world, paused=False)
    for key in keys.split():
        for press in [*key, "enter"] if key.startswith("?") else [key]:
            game.step(press)
    (saved,) = (event for key in ("s", "enter") for event in game.step(key) if isinstance(event, Saved))
    return parse_world(build_world(world)), parse_world(saved.data)


def told(world, save):
    return [finding[:3] for finding in progress_of(world, parse_world(build_world(save))).findings]


def test_what_play_did_is_counted():
    guard = "@Guard\n#end\n:touch\n#zap touch\n#set met\n/s\n#end"
    keys = "right right right right shift+right . . . right right right . . ."
    drawing = "@♦KDä.Lg\n#######."
    world, save = played(keys, drawing, room("@♦"), g=guard, L=piece(cycle=-100))
    progress = progress_of(world, save)
    assert progress.findings == []
    title, here, other = progress.boards
    assert (title.visited, here.visited, other.visited) == (False, True, False)
    assert here.taken == {"gem": 1, "blue key": 1, "ammo box": 1}
    assert (here.opened, here.killed, other.left) == ({"blue door": 1}, {"lion": 1}, {"gem": 1})
    assert here.objects == ["@Guard at (8,1) is now at (8,2)"]
    assert (here.zapped, here.flags) == ([":touch of @Guard at (8,1)"], ["MET"])


@pytest.mark.parametrize(
    ("cheat", "what"),
    [
        ("?+magic", "flag MAGIC is set, and no program sets it (+MAGIC)"),
        ("?-old", "flag OLD is cleared, and no program clears it (-OLD)"),
        ("?-dark", "it is lit, and was dark (-DARK)"),
        ("?ammo", "ammo is 5, and what was picked up gives at most 0 (AMMO)"),
        (
            "?keys",
            "more keys were held or used than found: blue, green, cyan, red, purple, yellow, white (KEYS)",
        ),
        ("?zap", "1 normal wall gone at (3,2) (ZAP)"),
    ],
)
def test_a_cheat_is_possible_and_is_named(cheat, what):
    world, save = played(cheat, "...\n.@=\n...", dark=1, flags=["OLD", *[""] * 9])
    assert {verdict for verdict, _, _ in told(world, save)} == {CHEAT}
    assert told(world, save)[0][2] == what


def test_a_board_behind_walls_needs_a_cheat():
    rooms = "###\n#@#P", room("P.@")
    world, save = played("?zap right right right", *rooms, P=piece(p3=2, cycle=0))
    assert progress_of(world, save).possible
    assert (CHEAT, 2, "it was visited, and no open way leads there (ZAP, or play began elsewhere)") in told(
        world, save
    )
    assert told(*played("right right right", "@.P", rooms[1], P=piece(p3=2, cycle=0))) == []


def test_a_flag_of_an_unvisited_board_needs_a_cheat():
    world, save = played("?+won", "@.", room("@a", a="#set won"))
    assert told(world, save) == [(CHEAT, None, "flag WON is set, and only board 2 sets it, unvisited (+WON)")]


@pytest.mark.parametrize(
    "details",
    [
        {"a": "#zap restart\n#end"},
        {"a": "#restore note\n#end\n'note"},
        {"a": "#zap b:x\n#end", "b": "@b\n#end\n:x1"},
        {"a": "#bind b", "b": "@b\n#char 9\n#cycle 2\n#end"},
        {"a": "#if not x put w red key\n#end"},
        {"a": "#change gem nonsense\n#end"},
        {"a": "#put w\n#end"},
        {"a": "#become yellow door"},
        {"a": "#die", "b": piece(">")},
        {"a": "#change object invisible"},
        {"a": "#give score 500\n#set a_very_long_flag_name\n#end"},
    ],
)
def test_what_programs_do_is_not_accused(details):
    world, save = played(". . . .", "@.a♦b..\n.......", **{"b": "#end"} | details)
    assert world.boards[1] != save.boards[1]
    assert told(world, save) == []


def test_a_blink_wall_can_change_where_a_passage_leads():
    details = {"L": piece(cycle=-100), "W": piece(step=(-1, 0)), "P": piece(p2=3, p3=1, cycle=0)}
    world, save = played(". . .", ".LWP\n####\n@...", **details)
    assert save.boards[1].stats[2].p3 == 7
    assert told(world, save) == []


def test_a_player_who_is_sent_back_can_carry_off_a_passage():
    second = room("..@\nP.L", L=piece(cycle=-100), reenter=1)
    world, save = played("right right right left", "@P", second, P=piece(p3=2, cycle=0))
    assert save.boards[2][1, 2].element != Kind.PASSAGE
    assert told(world, save) == []


def test_a_push_that_crushes_a_creature_can_move_the_message_timer():
    details = {"L": piece(cycle=-100), "a": "#end\n:touch\nHi\n/i\n#go n\n#end"}
    world, save = played("right . . .", ".L\n.O\n@a", **details)
    assert (save.boards[1].stats[-1].x, save.boards[1].stats[-1].y) == (0, 255)
    assert told(world, save) == []


def edited(edit, drawing="@.a♦.P\n......", **details):
    world, save = played(". .", drawing, **{"a": "@Al\n#end\n:touch\nHi", "P": piece(p3=1)} | details)
    assert told(world, save) == []
    edit(save, save.boards[1])
    return told(world, save)


def put(board, spot, tile, **stat):
    board[spot] = tile
    board.stats += [Stat(*spot, **stat)] if stat else []


@pytest.mark.parametrize(
    ("edit", "what"),
    [
        (lambda s, b: setattr(b, "title", "Mine"), 'its title is "Mine", not "Room"'),
        (
            lambda s, b: setattr(b.settings, "exits", (1, 0, 0, 0)),
            "north exit leads to board 1, not to nowhere",
        ),
        (
            lambda s, b: setattr(b.stats[1], "program", b"@Al\r#end\r:touch\rHo\r"),
            "of @Al at (3,1) was edited",
        ),
        (lambda s, b: setattr(b.stats[1], "program", b"@Al\r#end\r'touch\rHi\r"), "no #zap or #restore"),
        (lambda s, b: setattr(b.stats[1], "program", b""), "1 more object with no program, at (3,1)"),
        (lambda s, b: setattr(b.stats[1], "p1", 1), "shows character 1"),
        (lambda s, b: setattr(b.stats[2], "p3", 0), "leads to board 0, not to board 1"),
        (lambda s, b: put(b, (2, 2), (Kind.GEM, 0x0E)), "1 gem too many; look at (2,2)"),
        (lambda s, b: put(b, (2, 2), (Kind.KEY, 0x0C)), "1 red key that nothing can have put at (2,2)"),
        (lambda s, b: put(b, (2, 2), (Kind.LION, 0x0C), cycle=2), "1 lion that nothing can have put"),
        (
            lambda s, b: setattr(s, "score", 10),
            "the score is 10, and what was taken and killed gives at most 0",
        ),
        (lambda s, b: setattr(s, "energizer_ticks", 9), "the energizer has 9 ticks left"),
        (lambda s, b: s.flags.__setitem__(0, "TOO_LONG_TO_TYPE"), "and no cheat can"),
        (lambda s, b: s.boards.append(b.copy()), "it has 3 boards, and the world has 2"),
    ],
)
def test_an_edit_is_impossible(edit, what):
    ((verdict, _, words),) = edited(edit)
    assert verdict is IMPOSSIBLE
    assert what in words


def test_a_board_that_reaches_into_memory_is_not_judged():
    ((verdict, _, words),) = edited(
        lambda _, board: setattr(board, "title", "X"), "@.►", **{"►": piece(step=(0, 9))}
    )
    assert verdict is UNJUDGED
    assert "can reach past the board into memory" in words


def test_a_board_that_changed_with_no_visit_is_noticed():
    world, save = played(".", "@.P", room("P...\n..@.\n.♦.."), P=piece(p3=2))
    save.boards[2][2, 3] = Kind.EMPTY, 0
    ((verdict, board, words),) = told(world, save)
    assert (verdict, board) == (CHEAT, 2)
    assert words.startswith("it has changed at (2,3), and the player never left it")


def test_a_removed_board_does_not_make_the_others_look_edited():
    rooms = [room("@" + "♦" * number) for number in range(3)]
    for number, board in enumerate(rooms):
        board.title = f"Room {number}"
    world, save = played(".", "@.", *rooms)
    del save.boards[2]
    assert [finding[1:] for finding in told(world, save)] == [
        (None, "it has 4 boards, and the world has 5"),
        (2, "the save does not have this board"),
        (None, "these boards have other numbers, and are not compared: 3, 4"),
    ]
