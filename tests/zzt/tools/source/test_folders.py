import errno
import shutil
from pathlib import Path
from random import Random

import pytest

from tests.samples import FIXTURES, RECORDED, mutated
from tests.zzt.tools.source.worlds import arrange, contents, dump_folder, insert, mill, put, room, zztpp
from zztpp.formats import SUPER_ZZT, ZZT, FormatError, build_board, build_world, parse_world
from zztpp.formats.board import pack
from zztpp.storage import atomic
from zztpp.storage.sources import open_world
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.dump import build, dump
from zztpp.zzt.tools.source import build_source, source_texts

both_games = pytest.mark.parametrize("layout", [ZZT, SUPER_ZZT], ids=["zzt", "super"])


@pytest.fixture
def folder(tmp_path):
    return dump_folder(mill(), tmp_path / "mill")


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


def assert_comes_back(data):
    world = parse_world(data)
    assert build_source(source_texts(world, False, {}, [])).data == data
    assert build(dump(world).encode()) == data


@both_games
def test_mutated_worlds_come_back_byte_for_byte(layout):
    random, whole, tried = Random(1), build_world(mill(layout)), 0
    for _ in range(40):
        try:
            assert_comes_back(mutated(random, whole))
            tried += 1
        except FormatError as error:
            assert "header" in str(error) or "claims" in str(error)
    assert tried > 30


@both_games
def test_text_that_looks_like_our_own_lines_comes_back(layout):
    world = mill(layout)
    lane = world.boards[1]
    lane.title, world.flags[2] = ' "Lane" \0\r', "A B "
    lane.stats[2].program = b"[end]\r[lion at 1,1]\r<<<<<<< x\r=======\rprogram:\r# \r\r" + bytes(range(256))
    for code in range(256):
        lane[10 + code % 32, 1 + code // 32] = (47 if layout is ZZT else 73), code
    put(lane, 5, 5, Kind.LION, leader=1, follower=900)
    lane.stats[1].follower, lane.settings.exits = 5, (200, 0, 0, 2)
    assert_comes_back(build_world(world))


@both_games
def test_a_lone_board_is_dumped_as_json_only(tmp_path, layout):
    (tmp_path / "a.brd").write_bytes(data := build_board(mill(layout).boards[1]))
    assert zztpp("dump", tmp_path / "a.brd", "-o", tmp_path / "a.json") == 0
    assert build((tmp_path / "a.json").read_bytes()) == data
    assert zztpp("dump", tmp_path / "a.brd", "--folder", tmp_path / "a") == 2


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-8", "\r")])
def test_version_1_builds_however_it_was_saved(tmp_path, encoding, newline):
    copy = shutil.copytree(FIXTURES / "source-1", tmp_path / "pier")
    for name in contents(copy):
        (copy / name).write_text((copy / name).read_text("utf-8"), encoding, newline=newline)
    assert zztpp("build", copy, "-o", tmp_path / "PIER.ZZT") == 0
    assert (tmp_path / "PIER.ZZT").read_bytes() == (FIXTURES / "pier.zzt").read_bytes()


def test_a_folder_knows_a_save_from_a_locked_world(tmp_path):
    save = RECORDED / "saves" / "layouts-0-after-1.sav"
    for file, is_save in ((save, True), (shutil.copy(save, tmp_path / "LOCKED.ZZT"), False)):
        assert zztpp("dump", file, "--folder", tmp_path / "f") == 0
        source = open_world(tmp_path / "f" / "world.manifest")
        assert (source.is_save, source.data) == (is_save, save.read_bytes())


@pytest.mark.parametrize("title", ["Orchard", "Mill", "", "CON"])
def test_inserting_a_board_changes_no_other_boards_file(folder, title):
    before, world, board = contents(folder), mill(), room(title)
    board[9, 9] = Kind.GEM, 3
    insert(world, 1, board)
    after = contents(dump_folder(world, folder))
    assert [name for name in before if before[name] != after[name]] == ["boards.order"]
    assert (len(after) - len(before), open_world(folder).data) == (1, build_world(world))


def test_an_oddly_packed_board_stays_so_when_its_links_are_renumbered(folder):
    world = mill()
    packed = pack(world.boards[3])
    world.boards[3] = (len(packed) + 2).to_bytes(2, "little") + packed[2:] + b"junk"
    dump_folder(world, folder)
    shutil.copy(folder / "boards/title.board", folder / "boards/new.board")
    edit(folder / "boards.order", "lane\n", "new\nlane\n")
    board = open_world(folder).world.boards[4]
    assert (board.settings.exits, board.source[-4:]) == ((0, 0, 3, 5), b"junk")


def test_edits_by_hand_are_built(folder):
    lane = folder / "boards/lane.board"
    edit(lane, "Halt!", "Halt! ☺\n\n#give gems 1")
    edit(lane, "east: bridge", "East :  LOFT ")
    edit(lane, "to=mill", "to = loft  cycle=3")
    edit(lane, "02|  ", "02|77")
    edit(lane, "[colours]", f"[text]\n2|{'Hi':60}|\n[colours]")
    edit(folder / "world.manifest", "keys: none", "keys: red, blue\nflag: LIT")
    world = open_world(folder).world
    board = world.boards[1]
    assert board.stats[2].program.endswith(b"Halt! \x01\r\r#give gems 1\r")
    assert (board.settings.exits[3], board.stats[4].p3, board[2, 2]) == (4, 4, (53, ord("i")))
    assert (world.keys, world.flags[0]) == ([1, 0, 0, 1, 0, 0, 0], "LIT")


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("world.manifest", "version: 1", "version: 2", "newer zztpp"),
        ("world.manifest", "ammo: 0", "ammo: lots", "line 8: ammo must be a whole number"),
        ("world.manifest", "ammo: 0", "ammo: 99999", "ammo cannot be 99999"),
        ("world.manifest", "ammo: 0", "stones: 4", "ZZT has no stones"),
        ("boards.order", "loft", "../loft", "one board's name"),
        ("boards.order", "loft", "attic", "there is no boards/attic.board"),
        ("boards.order", "loft", "Lane", "listed twice"),
        ("boards/lane.board", "east: bridge", "east: brige", 'none named "brige"'),
        ("boards/lane.board", "east: bridge", "east: title", "no exit can lead"),
        ("boards/lane.board", "east: bridge", "east: #3", "board 3 is now mill"),
        ("boards/lane.board", "dark: 0", "dark: 0\ndark: 1", "given twice"),
        ("boards/lane.board", "02| ", "02|", "59 characters"),
        ("boards/lane.board", "lion at 5,5", "lion at 6,5", '6,5 is "empty"'),
        ("boards/lane.board", "[lion at 5,5]", "[lion at 5,5]\n[lion at 5,5]", "two stats are at 5,5"),
        ("boards/lane.board", "@Guard", "@Sentry", "bound_to=@guard must name one stat"),
        ("boards/lane.board", "to=mill", "p3=3", "needs to="),
        ("boards/lane.board", "[end of object at 5,10]", "", "has no [end]"),
        ("boards/lane.board", "Halt!", "5 €", "code page 437 lacks"),
        ("boards/lane.board", "Halt!", "<<<<<<< HEAD", "merge conflict"),
    ],
)
def test_a_mistake_gets_one_line_that_names_its_file(folder, capsys, name, old, new, cause):
    edit(folder / name, old, new)
    assert zztpp("build", folder, "-o", folder / "W.ZZT") == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert (Path(name).name in line, cause in line, (folder / "W.ZZT").exists()) == (True, True, False), line


def test_mutated_texts_are_built_or_refused():
    random, texts, built = Random(2), source_texts(mill(), False, {}, []), 0
    for _ in range(200):
        path = random.choice(["world.manifest", "boards.order", "boards/lane.board"])
        lines = texts[path].split("\n")
        at = random.choice([n for n, line in enumerate(lines) if "|" not in line or n % 20 == 0])
        cut = random.randrange(len(lines[at]) + 1)
        lines[at] = random.choice([lines[at][:cut] + random.choice("-9=#,:[ é"), random.choice(lines), ""])
        try:
            built += bool(build_source(texts | {path: "\n".join(lines)}))
        except ValueError as error:
            assert error.file in texts and "\n" not in str(error)
    assert 20 < built < 180


def test_dumping_again_removes_only_our_files_and_keeps_comments(folder, capsys):
    theirs = {"notes.txt": b"a", "boards/idea.txt": b"b", "boards/attic.board": b"c"}
    for name, data in theirs.items():
        (folder / name).write_bytes(data)
    lane = folder / "boards/lane.board"
    edit(lane, "[lion", "# He is tame.\n[lion")
    lane.write_bytes(lane.read_bytes().replace(b"\n", b"\r\n"))
    world = mill()
    arrange(world, [*world.boards[:4], room("Attic")])
    world.boards[1].stats[1].p1 = 4
    after = contents(dump_folder(world, folder))
    assert (theirs.items() <= after.items(), "boards/loft.board" in after) == (True, False)
    assert b"# He is tame.\r\n[lion at 5,5] cycle=2 p1=4\r\n" in after["boards/lane.board"]
    assert zztpp("build", folder, "-o", folder / "W.ZZT") == 0
    assert (folder / "W.ZZT").read_bytes() == build_world(world)
    assert "attic.board: left out" in capsys.readouterr().err


def test_a_manifest_that_is_not_ours_is_replaced_only_by_force(folder):
    (folder / "world.manifest").write_text("my shopping list")
    before = contents(folder)
    assert (zztpp("dump", FIXTURES / "quay.zzt", "--folder", folder), contents(folder)) == (2, before)
    assert zztpp("dump", FIXTURES / "quay.zzt", "--folder", folder, "--force") == 0
    assert contents(folder)["boards/lane.board"] == before["boards/lane.board"]


@pytest.mark.parametrize(("step", "failing"), [("_fill", 0), ("_fill", 5), ("_replace", 0), ("_replace", 3)])
def test_a_failed_write_loses_nothing(folder, monkeypatch, step, failing):
    before, real, calls = contents(folder), getattr(atomic, step), iter(range(99))

    def fail_once(*arguments):
        if next(calls) == failing:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(*arguments)

    monkeypatch.setattr(atomic, step, fail_once)
    assert zztpp("dump", FIXTURES / "quay.zzt", "--folder", folder) == 2
    assert contents(folder) == before
