"""Play that a signal or an error cuts short."""

import pytest

from tests.desk import Desk
from tests.scenes import piece, room, world
from tests.ui.zzt.playing import Playing, playing
from zztpp.cli import main
from zztpp.formats import build_world
from zztpp.storage.sources import OUR_WORLD, open_world
from zztpp.ui.toolkit.shutdown import keep_all_work, keeping_work
from zztpp.ui.zzt.recorder import Recorder
from zztpp.zzt.state.kinds import Kind


def interrupt(desk):
    keep_all_work(desk.app, after_error=False)


def continued(file):
    desk = Playing(file)
    assert "was interrupted" in desk.text
    desk.press("c")
    assert desk.game.playing
    return desk


def saves(data_folder):
    return sorted(file.name for file in data_folder.rglob("*.SAV"))


def test_play_is_kept_beside_the_save_and_offered_until_it_is_taken_up(tmp_path, data_folder):
    desk, file = playing(tmp_path), tmp_path / "TEST.ZZT"
    desk.press("s", "enter", "right", "right")
    good = (data_folder / "saves/TEST/SAVED.SAV").read_bytes()
    interrupt(desk)
    assert (data_folder / "saves/TEST/SAVED.SAV").read_bytes() == good
    Playing(file).press("l")
    desk = continued(file)
    assert desk.x == 4
    assert "was interrupted" not in Playing(file).text
    assert saves(data_folder) == ["RESUMED-1.SAV", "SAVED.SAV"]
    interrupt(desk)
    continued(file).press("right", "s", "enter")
    assert saves(data_folder) == ["SAVED.SAV"]


@pytest.mark.parametrize("keys", [("s", "enter"), ("q", "y"), ("right",)], ids=["saved", "quit", "dead"])
def test_nothing_is_kept_of_a_game_that_is_saved_or_over(tmp_path, data_folder, keys):
    desk = playing(tmp_path, "@.a", a="#end\n:touch\n#endgame")
    desk.press(*keys)
    interrupt(desk)
    assert not list(data_folder.rglob("UNSAVED*"))


def test_a_discarded_game_is_gone(tmp_path, data_folder):
    interrupt(playing(tmp_path))
    Playing(tmp_path / "TEST.ZZT").press("d")
    assert saves(data_folder) == []


def test_with_no_world_named_any_worlds_game_is_offered(tmp_path):
    interrupt(playing(tmp_path))
    assert continued(OUR_WORLD).view.source.file == tmp_path / "TEST.ZZT"


@pytest.mark.parametrize("key", ["right", "s", "q"], ids=["window", "save prompt", "quit prompt"])
def test_a_game_stopped_in_a_tick_is_kept_as_it_was_before_that_tick(tmp_path, key):
    desk = playing(tmp_path, "@♦a", a="#end\n:touch\n#give ammo 5\nOne\nTwo\n#give ammo 1")
    desk.press(key)
    assert desk.view.reading
    interrupt(desk)
    desk = continued(tmp_path / "TEST.ZZT")
    assert (desk.x, desk.game.world.gems, desk.game.world.ammo) == (2, 1, 0)


def test_a_passage_survives_an_interruption_on_it(tmp_path):
    rooms = room("@.P", P=piece(p3=2)), room("@.P.", P=piece(p3=1))
    (tmp_path / "A.ZZT").write_bytes(build_world(world(*rooms)))
    desk = Playing(tmp_path / "A.ZZT").begin()
    desk.press("right")
    assert (desk.game.boards.current, desk.game.paused) == (2, True)
    interrupt(desk)
    kept = continued(tmp_path / "A.ZZT").game.as_world()
    assert [board[3, 1].element for board in kept.boards[1:]] == [Kind.PASSAGE] * 2
    assert kept.boards[1].stats[0].x == 2


def fail_halfway(desk):
    def step(_key):
        desk.game.world.gems, desk.game.world.health = 99, 0
        raise ZeroDivisionError

    desk.game.step = step
    with pytest.raises(ZeroDivisionError), keeping_work(desk.app):
        desk.press("right")


def test_what_an_error_left_half_done_is_not_kept(tmp_path):
    fail_halfway(playing(tmp_path, "@♦..."))
    desk = continued(tmp_path / "TEST.ZZT")
    assert (desk.x, desk.game.world.gems) == (2, 1)


def test_an_error_spares_the_game_that_was_resumed(tmp_path, data_folder):
    interrupt(playing(tmp_path))
    fail_halfway(continued(tmp_path / "TEST.ZZT"))
    assert saves(data_folder) == ["RESUMED-1.SAV", "UNSAVED-1.SAV"]


def test_a_recorder_keeps_the_game_and_the_recording(tmp_path, capsys):
    interrupt(playing(tmp_path))
    desk = Desk(Recorder(open_world(tmp_path / "TEST.ZZT"), None, 1, tmp_path / "r.json"))
    desk.wait(1)
    desk.press("right", "right", "right", gap=0.3)
    interrupt(desk)
    assert main(["replay", "--check", str(tmp_path / "r.json")]) == 0
    assert f"all {desk.app.top.history.steps + 1} steps" in capsys.readouterr().out
    assert continued(tmp_path / "TEST.ZZT").x == 4
