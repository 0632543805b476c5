import pytest

from tests.scenes import EAST, NORTH, SOUTH, WEST, art, picture, piece, scene
from zztpp.formats import build_world

HEAD, SEGMENT = 44, 45
STEADY = 10, 9
"""The draw on which no head deviates."""


def links(game):
    """The leader and follower of each stat after the player."""
    return [(stat.leader, stat.follower) for stat in game.board.record().stats[1:]]


def crawl(drawing, step=EAST, **details):
    return scene(drawing, H=piece(step=step), **details)


def test_nothing_is_linked_until_the_head_moves():
    game = crawl("ssH..")
    assert links(game) == [(-1, -1)] * 3
    game.roll(STEADY)
    assert picture(game) == ".ssH."
    assert links(game) == [(2, -1), (3, 1), (-1, 2)]


def test_one_move_links_a_winding_line_and_passes_the_heads_parameters_down():
    game = scene(
        """
        ssH.
        s...
        sss.
        """,
        H=piece(step=EAST, p1=3, p2=2),
        s=piece(cycle=0),
    )
    game.roll(STEADY)
    assert picture(game) == art("""
        sssH
        s...
        ss..
    """)
    assert {(stat.p1, stat.p2) for stat in game.board.record().stats[1:]} == {(3, 2)}


@pytest.mark.parametrize(
    ("step", "before", "after"),
    [
        (WEST, "..s ..s .Hs ..s ..s", "..s ..s Hss ..s ..."),
        (EAST, "s.. s.. sH. s.. s..", "... s.. ssH s.. s.."),
        (NORTH, "..... ..H.. sssss", "..H.. ..s.. ssss."),
        (SOUTH, "sssss ..H.. .....", ".ssss ..s.. ..H.."),
    ],
    ids=["left takes lower", "right takes upper", "above takes right", "below takes left"],
)
def test_a_head_beside_the_middle_of_a_line_takes_half(step, before, after):
    game = crawl(before.replace(" ", "\n"), step)
    game.wait()
    assert picture(game).split() == after.split()


def test_the_tail_takes_on_segments_that_it_passes():
    game = crawl("sH....\n..s...", s=piece(cycle=0))
    game.wait()
    assert picture(game) == ".sH...\n..s..."
    game.wait()
    assert picture(game) == "..sH..\n..s..."
    game.wait()
    assert picture(game) == "..ssH.\n......"


def test_a_segment_without_a_stat_is_never_taken():
    game = crawl("sH.", s=piece(statless=True))
    game.wait()
    assert picture(game) == "s.H"


def test_a_segment_of_another_centipede_is_not_taken():
    game = crawl("sH..\n.H..", s=piece(cycle=0))
    game.wait(2)
    assert picture(game) == "..sH\n...H"


@pytest.mark.parametrize(
    ("before", "draws", "after"),
    [
        ("... .H# ...", [(2, 0), (2, 0)], ".H. ..# ..."),
        ("... .H# ...", [(2, 0), (2, 1)], "... ..# .H."),
        ("... .H# ...", [(2, 1), (2, 0)], ".H. ..# ..."),
        (".#. .H# ...", [(2, 0), (2, 0)], ".#. ..# .H."),
        (".#. .H# .#.", [(2, 0), (2, 0)], ".#. H.# .#."),
    ],
)
def test_at_an_obstacle_a_head_turns_aside_or_else_back(before, draws, after):
    game = crawl(before.replace(" ", "\n"))
    game.roll(STEADY, *draws)
    assert picture(game).split() == after.split()


@pytest.mark.parametrize(("draws", "after"), [([(10, 3)], "@.H.."), ([(10, 4), STEADY], "@...H")])
def test_in_line_with_the_player_a_head_turns_on_a_draw_below_its_intelligence(draws, after):
    for turned in (str, "\n".join):
        step = EAST if turned is str else SOUTH
        game = scene(turned("@..H."), H=piece(step=step, p1=4), energizer_ticks=9)
        game.roll(*draws)
        assert picture(game) == turned(after)


@pytest.mark.parametrize(
    ("deviance", "draws", "after"),
    [
        (0, [(10, 0)], "..H"),
        (4, [(10, 0), (3, 0)], "H.."),
        (4, [(10, 1)], "..H"),
        (5, [(10, 1), (3, 0)], "H.."),
    ],
)
def test_a_head_deviates_if_four_times_its_draw_is_below_its_deviance(deviance, draws, after):
    game = scene(".H.", H=piece(step=EAST, p2=deviance))
    game.roll(*draws)
    assert picture(game) == after


def test_a_new_head_picks_a_direction():
    game = scene(".H.")
    game.roll(STEADY, (3, 0))
    assert picture(game) == "H.."


def test_in_a_dead_end_head_and_tail_change_places_unseen():
    game = crawl("ssH.")
    game.wait(2)
    assert (picture(game), game.row(0, 0, 4)) == (".Hss", " OOΘ")
    game.wait()
    assert (picture(game), game.row(0, 0, 4)) == ("Hss.", "ΘOO ")


def test_reversed_head_keeps_its_leader():
    game = crawl("ssH.")
    game.wait(2)
    assert links(game) == [(2, 2), (1, 3), (2, -1)]


def test_a_new_head_later_in_the_list_moves_on_the_tick_of_the_reversal():
    game = crawl(".Hss", WEST)
    game.wait(2)
    assert picture(game) == ".ssH"


def test_a_lone_head_that_is_boxed_in_stays_a_head():
    game = scene("H", H=piece(leader=-2))
    game.wait()
    assert (picture(game), links(game)) == ("H", [(-1, -1)])


def test_a_boxed_in_centipede_that_never_linked_falls_apart_into_heads():
    game = crawl("ssH")
    game.wait(2)
    assert picture(game) == "HHH"


def test_promotion_is_not_drawn():
    game = scene("s.")
    game.wait(2)
    assert (picture(game), game.row(0, 0, 2)) == ("H.", "O ")
    game.wait()
    assert game.row(0, 0, 2) == " Θ"


def test_a_head_that_bites_dies_and_the_next_segment_leads():
    game = crawl("ssH.@")
    game.wait(2)
    assert (picture(game), game.row(0, 0, 3), game.world.health) == (".sH.@", " OΘ", 90)
    assert links(game)[:2] == [(2, -1), (-1, 1)]


def test_a_centipede_shot_in_the_middle_becomes_two():
    game = crawl("ssssH....\n...@.....", ammo=1)
    game.press(".", "shift+up")
    assert picture(game) == ".ss..sH..\n...@....."
    game.wait()
    assert picture(game) == ".sH...sH.\n...@....."
    assert links(game) == [(2, -1), (-2, 1), (4, -1), (-1, 3)]


def test_orphan_marker():
    """A save holds the leader 0xFFFE between an orphan's two turns, and for good once it is a head."""
    game = scene("s...")
    for element, leader in ((SEGMENT, -1), (SEGMENT, -2), (HEAD, -2), (HEAD, -2)):
        save = game.save()
        board = save.boards[1]
        stat = board.stats[1]
        assert (board[stat.x, stat.y].element, stat.leader) == (element, leader)
        assert (b"\xff\xff\xfe\xff" in build_world(save)) == (leader == -2)


def test_a_segment_loses_the_marker_when_it_is_taken_on():
    game = scene("sH..", H=piece(step=EAST, cycle=2), s=piece(cycle=2))
    game.wait()
    assert [game.save().boards[1].stats[1].leader for _ in range(2)] == [-2, 2]


def test_a_restored_centipede_is_still_linked():
    game = crawl("ssH....")
    game.wait()
    game.restore(game.save())
    assert picture(game) == ".ssH..."
    assert links(game) == [(2, -1), (3, 1), (-1, 2)]
