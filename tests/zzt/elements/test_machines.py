"""Bombs, conveyors, duplicators, transporters and pushers."""

import pytest

from tests.scenes import Scene, art, picture, piece, room, scene, sounds, world

ABOUT_TO_BLOW = piece(p1=2)


def films(game, ticks, look=picture):
    frames = []
    for _ in range(ticks):
        game.wait()
        frames.append(look(game))
    return frames


def glyphs(game, ticks):
    return "".join(films(game, ticks, lambda game: game.row(0, 0, 1)))


def test_a_touch_lights_a_bomb_and_the_next_pushes_it():
    game = scene("@X.", X=piece(cycle=0))
    assert sounds(game.press("right")) == ["4 48:1 53:1 64:1 69:1 80:1"]
    assert (game.row(0, 0, 3), game.message) == ("☻9 ", "Bomb activated!")
    assert sounds(game.press("right")) == []
    assert picture(game) == ".@X"


def test_a_bomb_counts_down_aloud():
    game = scene("X", X=piece(p1=9))
    assert sounds(game.wait(2)) == ["1 248:1", "1 245:1"]
    assert glyphs(game, 5) == "65432"
    assert sounds(game.wait()) == ["1 96:1 80:1 64:1 48:1 32:1 16:1"]
    assert game.row(0, 0, 1) == "♂"


def test_a_blast_fills_an_oval_and_then_clears_it():
    field = "\n".join(["." * 17] * 5 + ["........X........"] + ["." * 17] * 5)
    game = scene(field, X=ABOUT_TO_BLOW)
    game.wait()
    assert picture(game) == art("""
        .................
        ....%%%%%%%%%....
        ...%%%%%%%%%%%...
        ..%%%%%%%%%%%%%..
        ..%%%%%%%%%%%%%..
        .%%%%%%%X%%%%%%%.
        ..%%%%%%%%%%%%%..
        ..%%%%%%%%%%%%%..
        ...%%%%%%%%%%%...
        ....%%%%%%%%%....
        .................
    """)
    game.wait()
    assert picture(game) == field.replace("X", ".")


def test_a_blast_draws_its_colours_column_by_column():
    game = scene("X.\n..", X=ABOUT_TO_BLOW)
    game.roll((7, 0), (7, 3), (7, 6))
    assert [game.cell(*place)[1] for place in ((1, 2), (2, 1), (2, 2))] == [9, 12, 15]


def test_a_blast_reaches_through_walls_but_lights_no_other_bomb():
    asleep = {"L": piece(cycle=0), "y": piece("*", cycle=0), "z": piece("X")}
    game = scene("@a♦L#Xyz%Oä", X=ABOUT_TO_BLOW, a="#end\n:bombed\n#set boom", energizer_ticks=9, **asleep)
    game.wait(3)
    assert picture(game) == "@a..#..X.Oä"
    assert (game.world.health, game.world.score, game.flags) == (90, 0, ["BOOM"])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("O.. .↻. ..♦", ".O. .↻. .♦."),
        ("O.. .↺. ..♦", "... O↺♦ ..."),
        ("Oä♦ K↻K ♦äO", "KOä ♦↻♦ äOK"),
        ("OO# .↻. ...", "OO# .↻. ..."),
        ("O.# .↻. O..", ".O# O↻. ..."),
        ("O:. .↻↕ ...", "O:. .↻↕ ..."),
        ("@.. .↻. ..X", ".@. .↻. .X."),
    ],
)
def test_a_conveyor_turns_its_pushable_neighbours(before, after):
    game = scene(before.replace(" ", "\n"))
    game.wait()
    assert picture(game).split() == after.split()


@pytest.mark.parametrize(("conveyor", "expected"), [("↻", "││///───\\\\\\│"), ("↺", "\\──//││\\\\──/")])
def test_a_conveyor_spins(conveyor, expected):
    assert glyphs(scene(conveyor), 12) == expected


def test_conveyor_swaps_stats():
    game = scene("...\nT↻.\nL..", L=piece(cycle=0, p1=1), T=piece(cycle=0, p1=2), order="LT")
    game.wait()
    assert picture(game) == "T..\nL↻.\n..."
    assert (game.board.stat_at(1, 1).p1, game.board.stat_at(1, 2).p1) == (1, 2)


@pytest.mark.parametrize(
    ("before", "after", "works"),
    [
        ("OU.", "OUO", True),
        ("♦Uä.", "♦U♦ä", True),
        ("@U.", "@U.", True),
        ("OU#", "OU#", False),
        ("OU:", "OU:", False),
    ],
)
def test_a_duplicator_copies_its_source_if_it_can_clear_its_output(before, after, works):
    game = scene(before)
    assert sounds(game.wait()) == ["3 48:2 50:2 52:2 53:2 55:2" if works else "3 24:1 22:1"]
    assert picture(game) == after


def test_a_duplicator_swells_through_six_phases_at_its_own_rate():
    game = scene("U", U=piece(p1=0, p2=8))
    assert glyphs(game, 18) == "···∙∙∙°°°oooOOO···"
    assert game.stat(1).cycle == 3


def test_a_duplicated_object_gets_its_own_program_from_the_start():
    game = scene("aU.", a="#give gems 1\n#end\n:x")
    game.wait()
    assert (picture(game), game.world.gems) == ("aUa", 2)
    assert (game.stat(3).bound_to, game.stat(3).program) == (0, game.stat(1).program)


def test_duplicator_touches_for_the_player():
    game = scene("äU@")
    game.wait()
    assert (picture(game), game.world.ammo) == (".U@", 5)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("@>.", ".>@"),
        ("@<.", "@<."),
        ("@>O.", ".>@O"),
        ("@>#.<.", ".>#.<@"),
        ("@>#<#<.", ".>#<#<@"),
        ("@>#>.", "@>#>."),
        ("@>#E<.", "@>#E<."),
        ("@O>#<.", ".@>#<O"),
    ],
)
def test_a_transporter_leads_to_its_far_side_or_past_the_next_that_faces_it(before, after):
    game = scene(before)
    heard = sounds(game.press("right"))
    assert picture(game) == after
    assert ("3 48:1 66:1 52:1 70:1 56:1 74:1 64:1 82:1" in heard) == (before != after)


def test_a_transporter_without_a_stat_is_unseen_and_carries_nothing():
    game = scene("@x.", x=piece(">", statless=True))
    game.press("right")
    assert (picture(game), game.row(0, 0, 3)) == ("@>.", "☻  ")


@pytest.mark.parametrize(("symbol", "phases"), [("^", "~^-^"), ("v", "_v-v"), ("<", "<(│("), (">", ">)│)")])
def test_a_transporter_flickers(symbol, phases):
    assert glyphs(scene(symbol), 4) == phases


@pytest.mark.parametrize(
    ("before", "after"),
    [("►O↔.", ".►O↔"), (".O◄", "O◄."), ("▼ ↕ .", ". ▼ ↕"), (". ▲", "▲ ."), ("►↕.", "►↕.")],
)
def test_a_pusher_pushes(before, after):
    game = scene(before.replace(" ", "\n"))
    assert sounds(game.wait()) == ([] if before == after else ["2 21:1"])
    assert picture(game).split() == after.split()


def test_a_pusher_points_its_way():
    assert scene("►◄▲▼").row(0, 0, 4) == "►◄▲▼"


def test_a_train_of_pushers_follows_its_leader_at_once():
    game = scene("pp►..", p=piece("►", cycle=0))
    game.wait()
    assert picture(game) == ".►►►."


def test_a_pusher_stays_on_track_when_it_crushes_an_earlier_stat():
    game = scene("LO◄.X", L=piece(cycle=0))
    game.wait()
    assert picture(game) == "O◄..X"


def test_long_step_transporter_is_drawn_as_a_space():
    game = Scene()
    game.start(world(room("@x", x=piece(">", step=(256, 0)))))
    assert game.cell(2, 1)[0] == ord(" ")
