"""Labels, #send, #zap, #restore and #bind."""

import pytest

from tests.scenes import piece, scene


def after(program, ticks=1, drawing="a", **others):
    game = scene(drawing, a=program, **others)
    game.wait(ticks)
    return game


def text(game, index=1):
    return game.stat(index).program.decode().replace("\r", "\n").rstrip()


@pytest.mark.parametrize(
    ("command", "receivers"),
    [
        ("#x", "A"),
        ("#send X", "A"),
        ("#self:x", "A"),
        ("#send all:x", "ABCD"),
        ("#others:x", "BCD"),
        ("#twin:x", "BC"),
        ("#big:x", "D"),
        ("#me:x", "A"),
        ("#nobody:x", ""),
        ("#send nothing", ""),
    ],
)
def test_a_message_reaches_its_targets_unless_another_stats_lock_is_in_the_way(command, receivers):
    names = {"b": "twin", "c": "Twin", "d": "Big Door", "e": "twin"}
    others = {
        letter: piece(program=f"@{name}\n#end\n:x\n#set {letter}", p2=letter == "e")
        for letter, name in names.items()
    }
    game = after(f"@me\n#lock\n{command}\n#end\n:x\n#set a", drawing="abcde", **others)
    assert ("".join(game.flags), game.message) == (receivers, "")


def test_an_earlier_stat_acts_on_a_message_at_its_next_turn_and_only_on_the_last():
    game = after("#b:x\n#b:y", drawing="ba", b="@b\n#end\n:x\n#set x\n#end\n:y\n#set y")
    assert game.flags == []
    game.wait()
    assert game.flags == ["Y"]


def test_restart_is_a_label_that_every_program_has():
    game = after("/i\n#b:restart", 2, "ab", b="@b\n#give gems 1\n#end\n:restart\n#set no")
    assert (game.world.gems, game.flags) == (2, [])


def test_first_line_label():
    assert after(":top\n#top").message == "ERR: Bad command TOP"


def test_labels_match_by_prefix():
    assert after("#a\n:ab\n#set ab\n:a_\n#set a_\n:a1\n#set a1\n#end\n:a\n#set a").flags == ["A1"]


def test_send_can_halt():
    """The 33rd command is a send to all, and the last stat has no such label."""
    program = "#give gems 1\n" * 32 + "#all:x\n:x\n#set jumped"
    assert after(program, 2).flags == ["JUMPED"]
    assert after(program, 2, "ab", b="#end").flags == []


def test_zap_turns_one_label_at_a_time_into_a_comment():
    game = after("#zap x\n#x\n:x\n#set first\n#end\n:x\n#set second")
    assert game.flags == ["SECOND"]
    assert text(game).endswith("'x\n#set first\n#end\n:x\n#set second")


def test_zap_and_restore_reach_locked_stats():
    locked = piece(program="#end\n:x\n:x", p2=1)
    game = after("#zap others:x\n#zap others:x\n/i\n#restore others:x", drawing="abc", b=locked, c=locked)
    assert text(game, 2) == text(game, 3) == "#end\n'x\n'x"
    game.wait()
    assert text(game, 2) == text(game, 3) == "#end\n:x\n'x"


def test_restore_skips_labels_before_text():
    game = after("#restore x\n#end\n'x\nFirst\n'x\nText\n'x\n#end\n'x too\n#end")
    assert text(game).endswith(":x\nFirst\n'x\nText\n:x\n#end\n'x too\n#end")


def test_zap_by_name_stops_early():
    twin = "@twin\n#end\n:x"
    game = after("#zap twin:x\n#end\n:twin", drawing="bca", b=twin, c=twin)
    assert [text(game, index).split()[-1] for index in (1, 2, 3)] == ["'x", ":x", "'twin"]


def test_zap_restart():
    assert text(after("@name\n#zap restart")) == "@'ame\n#zap restart"


def test_bind_skips_a_line():
    game = after("#bind others", drawing="ab", b=piece(program="#set first\n#set second", cycle=0))
    assert game.flags == ["SECOND"]


def test_bind_to_nobody_does_nothing():
    game = after("#bind nobody\n#set next")
    assert (game.flags, game.message) == (["NEXT"], "")


def test_bound_objects_share_their_zaps_even_after_a_save():
    shared = "@b\n#end\n:touch\n#zap touch\n#give gems 1\n#end\n:touch\n#give ammo 1"
    game = after("#bind b", drawing="a@bc\n#.##", b=shared, c="#bind b")
    save = game.save()
    assert [(stat.bound_to, bool(stat.program)) for stat in save.boards[1].stats[1:]] == [
        (0, True),
        (1, False),
        (2, False),
    ]
    game.restore(save)
    game.press("down", "up", "left", "right")
    assert (game.world.gems, game.world.ammo) == (1, 1)


def test_a_shared_program_outlives_its_owner():
    game = after("@a\n#end\n:touch\n#give gems 1\n#die", drawing="a@b", b="#bind a")
    game.press("left", "right")
    assert (len(game.board.stats), game.world.gems) == (1, 2)


def test_player_never_shares():
    """The player's tile is turned into an object, which binds to another."""
    game = scene("@b", b="@b\n#end", **{"@": piece(program="#bind b")})
    game.board.set_element(1, 1, 36)
    game.wait()
    assert [(stat.bound_to, stat.program) for stat in game.board.record().stats] == [(0, b"@b\r#end\r")] * 2
