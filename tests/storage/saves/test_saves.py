"""Whose saves are whose."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from tests.scenes import room, world
from tests.ui.zzt.playing import Playing, zipped
from zztpp.formats import HighScore, build_high_scores, build_world, parse_world
from zztpp.storage.saves.origins import Origin, read_origin
from zztpp.storage.saves.store import Store
from zztpp.storage.sources import open_world
from zztpp.ui.zzt.game_pickers import save_picker

FIXTURES = Path(__file__).parents[3] / "fixtures"


@pytest.fixture
def islands(tmp_path):
    shutil.copytree(FIXTURES / "samename", tmp_path, dirs_exist_ok=True)
    return tmp_path / "east/ISLAND.ZZT", tmp_path / "west/ISLAND.ZZT"


def save_in(file, **options):
    Playing(file, **options).begin().press("s", "enter")


def restored_in(file, **options):
    desk = Playing(file, **options)
    desk.press("r", "enter")
    assert desk.game.playing
    return desk


def best_score(file, folder=None):
    return Store(open_world(file), folder).high_scores()[0].name


def edit(file):
    edited = parse_world(file.read_bytes())
    edited.boards[1][30, 20] = 21, 0x0E
    edited.boards.append(room("@"))
    file.write_bytes(build_world(edited))


def part(title, name):
    boards = [room("@" + "." * 20), room("@")]
    for number, board in enumerate(boards):
        board.title = f"{title} {number}"
    return build_world(world(boards[0], title=boards[1], name=name))


@pytest.mark.parametrize("chosen", [None, "mine"])
def test_worlds_with_one_name_have_their_own_saves_and_scores(islands, tmp_path, chosen):
    folder = chosen and tmp_path / chosen
    for file in islands:
        assert best_score(file, folder) == ""
        save_in(file, saves=folder)
        Store(open_world(file), folder).keep_high_scores([HighScore(file.parent.name, 5)])
    for file, title in zip(islands, ("Palm beach", "Ice shelf"), strict=True):
        desk = restored_in(file, saves=folder)
        assert (desk.game.board.title, desk.view.source.file) == (title, file)
        assert best_score(file, folder) == file.parent.name
        assert desk.view.store.earlier_saves() == []


@pytest.mark.parametrize("change", ["move", "zip", "edit", "edit move", "copy edit", "copy"])
@pytest.mark.parametrize("which", [0, 1])
def test_saves_and_scores_follow_a_world(islands, tmp_path, change, which):
    for file in islands:
        save_in(file)
        Store(open_world(file)).keep_high_scores([HighScore(file.parent.name, 5)])
    file, owner = islands[which], islands[which].parent.name
    for step in change.split():
        if step == "edit":
            edit(file)
        elif step == "zip":
            file = zipped(tmp_path / "again.zip", {"in/island.zzt": file.read_bytes()})
        else:
            file = Path((shutil.move if step == "move" else shutil.copy)(file, tmp_path / "Island (1).zzt"))
    assert restored_in(file).game.board.title == ("Palm beach", "Ice shelf")[which]
    assert best_score(file) == owner


def test_another_world_put_in_the_same_place_is_not_given_the_saves(islands, data_folder):
    east, west = islands
    save_in(east)
    shutil.copy(west, east)
    save_in(east)
    titles = [open_world(file).world.boards[1].title for file in sorted(data_folder.rglob("SAVED.SAV"))]
    assert titles == ["Palm beach", "Ice shelf"]


@pytest.mark.parametrize("recorded", ["west/ISLAND.ZZT", "gone/ISLAND.ZZT"])
def test_a_folder_that_two_worlds_shared_serves_both(islands, tmp_path, data_folder, recorded):
    (shared := data_folder / "saves/ISLAND").mkdir(parents=True)
    for file in islands:
        shutil.copy(file, shared / f"{file.parent.name.upper()}.SAV")
    (shared / "ISLAND.HI").write_bytes(build_high_scores([HighScore("old", 5)]))
    origin = {"version": 1, "file": str(tmp_path / recorded), "member": ""}
    (shared / "ISLAND.origin.json").write_text(json.dumps(origin))
    for file in islands * 2:
        desk = Playing(file)
        desk.press("r")
        desk.click(file.parent.name.upper())
        assert (desk.game.playing, desk.view.source.file, best_score(file)) == (True, file, "old")


def test_a_save_does_not_replace_another_worlds_in_a_chosen_folder(tmp_path):
    for name in ("ONE", "TWO", "TWO"):
        (tmp_path / f"{name}.ZZT").write_bytes(part(name, name))
        save_in(tmp_path / f"{name}.ZZT", saves=tmp_path / "mine")
    names = {file.name: open_world(file).world.name for file in tmp_path.glob("mine/*.SAV")}
    assert names == {"SAVED.SAV": "TWO", "SAVED-ONE-1.SAV": "ONE"}


def test_one_title_in_common_does_not_make_two_worlds_one(tmp_path, data_folder):
    for theme in ("Cave", "Town"):
        other = world(*(room("@...") for _ in range(5)))
        for number, board in enumerate(other.boards):
            board.title = f"{theme} {number}" if number else "Credits"
        (tmp_path / "TEST.ZZT").write_bytes(build_world(other))
        save_in(tmp_path / "TEST.ZZT")
    assert sorted(file.parent.name for file in data_folder.rglob("SAVED.SAV")) == ["TEST", "TEST.2"]


def test_version_2_of_the_origin_record_is_read_and_its_marks_still_holds(islands):
    origin = read_origin(FIXTURES / "origin-2.json")
    east = Origin.of(open_world(islands[0]))
    assert origin == Origin(Path("download.zip"), "east/ISLAND.ZZT", east.sha256, east.fingerprint)


def test_a_zips_worlds_are_offered_and_r_finds_the_saves_of_all(tmp_path):
    file = zipped(tmp_path / "pack.zip", {"a/ONE.ZZT": part("One", "ONE"), "b/TWO.ZZT": part("Two", "TWO")})
    desk = Playing(file)
    desk.click("TWO")
    desk.wait(1)
    desk.begin().press("s", "enter")
    desk = Playing(file)
    desk.press("escape", "r")
    desk.click("SAVED      TWO")
    assert (desk.game.board.title, desk.view.caption) == ("Two 0", "TWO.ZZT")


SERIES = {"ONE.ZZT": part("One", "TWO"), "TWO.ZZT": part("Two", "TWO")}


def test_in_a_zip_the_stored_name_leads_to_the_sequel_as_in_the_original(tmp_path):
    assert Playing(zipped(tmp_path / "one.zip", SERIES)).begin().game.board.title == "Two 0"
    desk = Playing(zipped(tmp_path / "pack.zip", SERIES))
    desk.press("enter", "p", "right", "s", "enter")
    assert desk.game.board.title == "One 0"
    desk.press("q", "y", "p", "right", "s", "enter")
    assert (desk.game.board.title, desk.view.caption) == ("Two 0", "TWO.ZZT")
    desk.press("q", "y", "r")
    desk.click("SAVED      ONE")
    assert (desk.game.board.title, desk.view.caption) == ("One 0", "ONE.ZZT")


@pytest.mark.parametrize(("answer", "title"), [("g", "Two 0"), ("a", "One 0")])
def test_in_a_folder_the_player_is_asked_about_the_sequel(tmp_path, answer, title):
    for name, data in SERIES.items():
        (tmp_path / name).write_bytes(data)
    desk = Playing(tmp_path / "ONE.ZZT").begin()
    assert desk.game.board.title == "One 0"
    desk.press("q", "y", "p", answer)
    assert (desk.game.playing, desk.game.board.title) == (True, title)


def test_a_copy_of_a_world_does_not_lead_to_the_file_it_was_copied_from(islands):
    copy = Path(shutil.copy(islands[0], islands[0].with_name("MINE.ZZT")))
    edit(copy)
    desk = Playing(copy).begin()
    desk.press("q", "y", "p")
    assert (desk.game.playing, desk.view.source.file) == (True, copy)


def test_the_saves_of_two_worlds_with_one_name_in_a_zip_are_listed_by_folder(islands, tmp_path):
    file = tmp_path / "both.zip"
    with zipfile.ZipFile(file, "w") as archive:
        for island in islands:
            archive.write(island, f"{island.parent.name}/ISLAND.ZZT")
    for member in open_world(file).choices:
        Store(open_world(member)).save("SAVED", open_world(member).data)
    lines = "".join(map(str, save_picker(open_world(file), None, id).lines))
    assert "east" in lines and "west" in lines
