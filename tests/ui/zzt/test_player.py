import json
import shutil
from pathlib import Path

import pytest

from tests.ui.zzt.playing import Playing, playing, world_bytes, zipped
from zztpp.cli import main
from zztpp.formats import parse_high_scores, parse_world
from zztpp.formats.fonts import parse_palette
from zztpp.ui.toolkit.font_palette import EGA, standard_looks
from zztpp.ui.zzt.world_assets import BUILT_IN

FIXTURES = Path(__file__).parents[3] / "fixtures"
READER = {"drawing": "@.a", "a": "#end\n:touch\n!-{};Read\nmore"}


def test_a_game_is_saved_to_the_data_folder_and_restored(tmp_path, data_folder):
    desk = playing(tmp_path)
    desk.press("right", "s", "o", "n", "e", "enter", "right", "q", "y", "r", "enter")
    assert parse_world((data_folder / "saves/TEST/ONE.SAV").read_bytes()).boards[1].stats[0].x == 3
    assert (desk.x, desk.game.playing) == (3, True)
    assert [file.name for file in tmp_path.iterdir()] == ["TEST.ZZT"]


def test_a_renamed_world_in_a_zip_restarts_even_from_its_save(tmp_path, data_folder):
    members = {"__MACOSX/._A.zzt": b"junk", "readme.txt": b"Hi", "Game/my copy.zZt": world_bytes()}
    Playing(zipped(tmp_path / "Download.ZIP", members)).begin().press("right", "s", "enter")
    desk = Playing(data_folder / "saves/TEST/SAVED.SAV")
    assert desk.x == 3
    desk.press("escape", "y", "p")
    assert (desk.x, desk.game.playing) == (1, True)


def test_the_first_version_of_the_origin_record_is_read(tmp_path, monkeypatch):
    (tmp_path / "saves").mkdir()
    record = Path(shutil.copy(FIXTURES / "origin-1.json", tmp_path / "saves/TEST.origin.json"))
    monkeypatch.chdir(tmp_path)
    origin = json.loads(record.read_text())
    zipped(tmp_path / origin["file"], {origin["member"]: world_bytes()})
    (tmp_path / "saves/A.SAV").write_bytes(world_bytes())
    assert Playing(tmp_path / "saves/A.SAV").view.source.file.name == "TEST.ZZT"


def test_a_save_without_its_world_says_what_is_missing(tmp_path):
    (tmp_path / "lone.sav").write_bytes(world_bytes(header={"saved_game": 1}))
    desk = Playing(tmp_path / "lone.sav")
    desk.press("escape", "y", "p")
    assert "needs TEST.ZZT" in desk.text


def test_saves_go_where_the_user_says_whatever_the_world_is_called(tmp_path):
    (tmp_path / "A.ZZT").write_bytes(world_bytes(header={"name": "../../x"}))
    Playing(tmp_path / "A.ZZT", saves=tmp_path / "mine").begin().press("s", "enter")
    assert {file.name for file in (tmp_path / "mine").iterdir()} == {"SAVED.SAV", "______X.origin.json"}


def test_a_failed_save_says_why_and_can_be_tried_again(tmp_path, data_folder):
    (data_folder / "saves").write_text("in the way")
    desk = playing(tmp_path)
    desk.press("s", "enter")
    assert "The game was not saved" in desk.text
    (data_folder / "saves").unlink()
    desk.press("t")
    assert (data_folder / "saves/TEST/SAVED.SAV").exists()


def test_a_high_score_is_kept_for_next_time(tmp_path, data_folder):
    desk = playing(tmp_path, "@.a", a="#end\n:touch\n#give score 70\n#endgame")
    desk.press("right", "escape", "M", "e", "enter")
    assert parse_high_scores((data_folder / "saves/TEST/TEST.HI").read_bytes())[0].score == 70
    again = Playing(tmp_path / "TEST.ZZT")
    again.press("h")
    assert "70  Me" in again.text


def test_the_world_picker_goes_through_folders_and_zips(tmp_path):
    (tmp_path / "more").mkdir()
    zipped(tmp_path / "more/pack.zip", {"!odd.zzt": world_bytes(header={"name": "OTHER"})})
    desk = playing(tmp_path)
    desk.press("q", "y", "w")
    for entry in ("more\\", "pack.zip\\", "..\\", "pack.zip\\", "!odd"):
        desk.click(entry)
    desk.wait(1)
    assert "OTHER" in desk.text


def test_picking_a_bad_file_says_why_and_keeps_the_world(tmp_path):
    (tmp_path / "BAD.ZZT").write_text("Dear diary")
    desk = playing(tmp_path)
    desk.press("q", "y", "w", "b", "enter")
    assert "not a ZZT world" in " ".join(desk.text.split())
    assert desk.begin().x == 2


@pytest.mark.parametrize(("link", "shown"), [("story", True), ("*STORY.HLP", True), ("../secret", False)])
def test_a_file_link_reads_only_from_beside_the_world(tmp_path, link, shown):
    (tmp_path / "game").mkdir()
    for file in ("game/Story.hlp", "secret.HLP"):
        (tmp_path / file).write_bytes(b"Once upon\r\na time\r\n\x1a")
    desk = playing(tmp_path / "game", READER["drawing"], a=READER["a"].format(link))
    desk.press("right", "enter")
    assert ("Once upon" in desk.text) == shown


@pytest.mark.parametrize("file", sorted(BUILT_IN.glob("*.HLP")), ids=lambda file: file.name)
def test_our_help_fits_the_window_and_its_links_lead_somewhere(file):
    lines = file.read_text(encoding="utf-8").splitlines()
    assert max(map(len, lines)) <= 42
    for link in (line[1:].partition(";")[0] for line in lines if line.startswith("!")):
        assert (BUILT_IN / f"{link[1:]}.HLP").exists() or any(line.startswith(f":{link};") for line in lines)


def test_h_shows_help(tmp_path):
    desk = playing(tmp_path)
    desk.press("h")
    assert "You are the ☻" in desk.text


def test_a_worlds_font_and_palette_are_used(tmp_path):
    members = {"TEST.ZZT": world_bytes(), "art.chr": b"\xff" * 3584 + b"\x1a", "test.pal": b"\x3f\0\x15" * 16}
    app = Playing(zipped(tmp_path / "a.zip", members)).app
    assert (app.looks.picture(app.screen()) == (255, 0, 85)).all()
    assert app.looks.masks.shape == (256, 14, 8)
    assert app.looks.masks.all()


def test_a_bad_font_is_named_and_left_out(tmp_path):
    desk = Playing(zipped(tmp_path / "a.zip", {"TEST.ZZT": world_bytes(), "TEST.CHR": b"short"}))
    assert "not a font" in " ".join(desk.text.split())
    assert desk.app.looks == standard_looks()


def test_a_palette_of_64_colours_is_read_through_the_ega_registers():
    def level(number, high, low):
        return 42 * (number >> high & 1) + 21 * (number >> low & 1)

    assert (
        parse_palette(bytes(level(n, *bits) for n in range(64) for bits in ((2, 5), (1, 4), (0, 3)))) == EGA
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b"Some text", "not a ZZT world"), (b"\xfe\xff" * 600, "Super ZZT"), (b"PK\3\4", "zip")],
)
def test_a_file_that_is_no_world_gets_one_line(tmp_path, capsys, data, cause):
    (tmp_path / "A.ZZT").write_bytes(data)
    assert main(["play", str(tmp_path / "A.ZZT")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "A.ZZT" in line
    assert cause in line
