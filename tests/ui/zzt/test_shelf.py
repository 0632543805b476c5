"""`zztpp play FOLDER`."""

import os
import shutil
import zipfile
from pathlib import Path
from random import Random

import pytest

from tests.desk import Desk
from tests.ui.zzt.playing import world_bytes, zipped
from zztpp.cli import main
from zztpp.formats import Stat, Tile, build_world
from zztpp.formats.layout import SUPER_ZZT
from zztpp.formats.world import world_of
from zztpp.storage.sources import open_world
from zztpp.ui.toolkit.square_tiles.layers import Canvas
from zztpp.ui.zzt.player import Player
from zztpp.ui.zzt.shelf.view import ShelfView
from zztpp.zzt.state.kinds import Kind

DOWNLOADS = Path(__file__).parents[3] / "fixtures/downloads"


@pytest.fixture
def play(monkeypatch):
    """Run the command, and give the desk at which its first view stands."""

    def run(folder, *options):
        shown = []
        monkeypatch.setattr("zztpp.cli.play.show", lambda view, _: shown.append(Desk(view)))
        assert main(["play", str(folder), *options]) == 0
        shown[0].wait(0.1)
        return shown[0]

    return run


def named(name):
    return world_bytes(header={"name": name})


@pytest.fixture
def folder(tmp_path):
    story = b"\r\nBy \x90mile\r\n\r\n" + b"".join(b"line %d\r\n" % n for n in range(99)) + b"\x1ajunk"
    zipped(tmp_path / "alpha.zip", {"in/A.ZZT": named("A"), "ORDER.TXT": b"Send money", "a.txt": story})
    zipped(tmp_path / "Beta Two.ZIP", {"B1.ZZT": named("B1"), "B2.ZZT": named("B2")})
    (tmp_path / "beta.zzt").write_bytes(named("BETA"))
    (tmp_path / "BETA.TXT").write_text("About beta")
    (tmp_path / "gamma.zzt").write_bytes(named("GAMMA"))
    return tmp_path


def test_the_shelf_shows_a_title_board_and_its_text(play, folder):
    desk = play(folder)
    for expected in ("1 of 4", "alpha.zip", "gamma.zzt", "A.ZZT", "ZZT, 2 boards", "By Émile"):
        assert expected in desk.text
    desk.app.room = 120, 40
    assert "☻" in desk.text
    desk.press("tab", "end")
    assert "line 98" in desk.text and "junk" not in desk.text
    desk.press("tab")
    assert "Send money" in desk.text


def test_typing_finds_a_game_and_a_loose_world_has_only_its_own_text(play, folder):
    desk = play(folder)
    desk.press(*"beta t", gap=0.1)
    assert "B1.ZZT +1 more" in desk.text
    desk.press("down", gap=0.1)
    assert "About beta" in desk.text
    desk.press("g", gap=0.1)
    assert "4 of 4" in desk.text and "About beta" not in desk.text


@pytest.mark.parametrize("own_saves_folder", [False, True])
def test_a_game_leads_back_to_the_shelf_which_offers_its_latest_save(play, folder, own_saves_folder):
    desk = play(folder, *["--saves", str(folder / ".saves")] * own_saves_folder)
    desk.press("down", "enter", "down", "enter", "p", "right", "s", "enter", gap=0.6)
    first = desk.app.top.store.folder / "SAVED.SAV"
    os.utime(first, (0, 0))
    desk.press("right", "s", *["backspace"] * 5, "z", "enter", gap=0.6)
    x = desk.app.top.game.board.player.x
    desk.press("q", "y", "q", "y", gap=1)
    assert isinstance(desk.app.top, ShelfView) and "Z, score 0" in desk.text
    desk.press("up", "f2", gap=0.1)
    assert "Go on" not in desk.text and "1 of 4" in desk.text
    desk.press("down", "f2")
    player = desk.app.top
    assert (player.source.file.name, player.game.playing, player.game.board.player.x) == ("B2.ZZT", True, x)


def test_a_save_beside_a_world_is_offered(play, folder):
    (folder / "OLD.SAV").write_bytes(named("GAMMA"))
    desk = play(folder)
    desk.press("end", gap=0.1)
    assert "OLD, score" in desk.text


def test_the_mouse_chooses_and_then_plays(play, folder):
    desk = play(folder)
    desk.click("gamma.zzt")
    assert "4 of 4" in desk.text
    desk.click("gamma.zzt")
    assert desk.app.top.source.file.name == "gamma.zzt"


def test_a_window_gets_the_picture_in_the_worlds_own_font(play, folder):
    shutil.copy(DOWNLOADS / "comfont.zip", folder / "0.zip")
    desk = play(folder)
    desk.app.canvas = Canvas((8, 14))
    desk.app.screen()
    assert desk.app.layers[0].looks.font != desk.app.looks.font


def test_a_super_zzt_title_is_shown_around_its_player(play, folder):
    board = SUPER_ZZT.board_record.blank()
    board.stats = [Stat(70, 60)]
    board[70, 60], board[72, 61], board[5, 5] = Tile(Kind.PLAYER, 31), Tile(Kind.GEM, 9), Tile(Kind.KEY, 9)
    zipped(folder / "0.zip", {"S.SZT": build_world(world_of([board], SUPER_ZZT))})
    text = play(folder).text
    assert "Super ZZT, 1 board" in text and "♦" in text and "♀" not in text


@pytest.mark.parametrize("name", ["A.ZZT", "a.zip"])
def test_a_folder_with_one_world_plays_it(play, tmp_path, name):
    (tmp_path / "saves").mkdir()
    (tmp_path / "notes.txt").write_text("Notes")
    shutil.copy(DOWNLOADS / "pld.zip" if name == "a.zip" else DOWNLOADS.parent / "quay.zzt", tmp_path / name)
    assert isinstance(play(tmp_path).app.top, Player)


def test_other_commands_and_a_recording_take_the_first_world(play, folder):
    assert open_world(folder).file.name == "beta.zzt"
    assert play(folder, "--record", str(folder / "r.json")).app.top.source.file.name == "beta.zzt"


def test_a_folder_with_nothing_to_play_is_refused(tmp_path, capsys):
    (tmp_path / "empty").mkdir()
    assert main(["play", str(tmp_path)]) == 2
    assert "a folder with no .ZZT" in capsys.readouterr().err


def test_folders_open_as_shelves(play, folder):
    games = list(folder.iterdir())
    (folder / "all").mkdir()
    for game in games:
        game.rename(folder / "all" / game.name)
    desk = play(folder)
    assert "A folder with 4 games." in desk.text
    desk.press("enter")
    assert "alpha.zip" in desk.text
    desk.press("escape", "escape")
    assert not desk.app.running


def test_opening_a_shelf_opens_only_the_chosen_zip(play, folder, monkeypatch):
    opened, real = [], zipfile.ZipFile
    monkeypatch.setattr(zipfile, "ZipFile", lambda file: opened.append(file.name) or real(file))
    play(folder)
    assert set(opened) == {"alpha.zip"}


def test_bad_files_do_no_harm(play, tmp_path):
    random, whole = Random(1), (DOWNLOADS / "imploded.zip").read_bytes()
    (tmp_path / "0 empty.zip").touch()
    zipped(tmp_path / "no world.zip", {"A.TXT": b"Text"})
    for number in range(24):
        data = bytearray(whole if number % 2 else named("A"))
        for _ in range(4):
            data[random.randrange(-150, 0 if number % 2 else 600)] = random.randrange(256)
        (tmp_path / f"{number}.{'zip' if number % 2 else 'zzt'}").write_bytes(data)
    desk = play(tmp_path)
    assert "0 empty.zip: " in desk.text
    desk.press("enter")
    for _ in range(25):
        desk.press("down", gap=0.1)
        assert desk.app.top.preview.picture or desk.app.top.preview.remark
    assert "26 of 26" in desk.text and "no .ZZT" in desk.text
