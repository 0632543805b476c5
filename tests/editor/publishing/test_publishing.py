"""What `zztpp publish` packs, and what it warns of."""

import re
import zipfile

import pytest

from tests.editor.author import Author
from tests.editor.worlds import board_with, world_of_boards, world_with
from tests.zzt.tools.source.worlds import zztpp
from zztpp.formats import SUPER_ZZT, ZZT, build_board, build_world, parse_world
from zztpp.storage.sources import open_world
from zztpp.ui.zzt.world_assets import looks_of, read_document

FONT, PALETTE = bytes(range(256)) * 14, bytes(range(48))
BOTH_GAMES = pytest.mark.parametrize("layout", [ZZT, SUPER_ZZT], ids=["ZZT", "Super ZZT"])


def save(file, world=None, **header):
    world = world or world_with()
    for name, value in {"name": file.stem.upper(), **header}.items():
        setattr(world, name, value)
    file.write_bytes(build_world(world))
    return file


def write(folder, files):
    for name, data in files.items():
        (folder / name).write_bytes(data)


def unzipped(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture
def publish(tmp_path, capsys):
    """It returns the exit code, the zip's files, and the rules that were reported."""

    def run(*words):
        status = zztpp("publish", *words, "-o", tmp_path / "OUT.ZIP")
        rules = re.findall(r"\[([\w-]+)\]$", capsys.readouterr().out, re.MULTILINE)
        return status, unzipped(tmp_path / "OUT.ZIP"), rules

    return run


def whole_game(folder, layout):
    files = {
        "story.hlp": b"Once\r\n!-more;More\r\n",
        "More.hlp": b"The end\r\n",
        "mill.chr": FONT,
        "mill.pal": PALETTE,
        "mill.txt": b"A game\n",
        "play.bat": b"@echo off\r\nzzt mill\r\n",
    }
    write(folder, {**files, "unused.hlp": b"", "notes.txt": b"", "other.bat": b"rem mill\r\nzzt town\r\n"})
    world = world_with("#end|:touch|Read|!-story;The story|", layout=layout)
    file = save(folder / f"mill{layout.world_suffix.lower()}", world)
    return file, {name.upper(): data for name, data in {file.name: file.read_bytes(), **files}.items()}


@BOTH_GAMES
def test_a_world_is_packed_with_its_files_and_plays_with_them(tmp_path, publish, layout):
    file, expected = whole_game(tmp_path, layout)
    assert publish(file) == (0, expected, [])
    source = open_world(tmp_path / "OUT.ZIP")
    assert looks_of(source, pytest.fail) == looks_of(open_world(file), pytest.fail)
    assert read_document(source, "MORE.HLP") == b"The end\r\n"


@BOTH_GAMES
def test_a_folder_of_source_takes_those_files_along_and_gives_the_same_zip(tmp_path, publish, layout):
    file, expected = whole_game(tmp_path, layout)
    assert zztpp("dump", file, "--folder", tmp_path / "my game") == 0
    assert publish(tmp_path / "my game") == (0, expected, [])


def test_dumping_replaces_no_side_file_and_brings_back_none_that_was_deleted(tmp_path):
    (file, _), folder = whole_game(tmp_path, ZZT), tmp_path / "source"
    folder.mkdir()
    write(folder, {"MILL.TXT": b"Newer"})
    zztpp("dump", file, "--folder", folder)
    (folder / "play.bat").unlink()
    zztpp("dump", file, "--folder", folder)
    assert [found.read_bytes() for found in folder.iterdir() if found.suffix.upper() in (".TXT", ".BAT")] == [
        b"Newer"
    ]


def test_a_readme_goes_along_only_if_no_other_game_could_own_it(tmp_path, publish):
    write(tmp_path, {"readme.txt": b"", "two.hlp": b""})
    one, two = save(tmp_path / "ONE.ZZT"), save(tmp_path / "TWO.ZZT", world_with("Go|!-two;Two|"))
    assert set(publish(one)[1]) == {"ONE.ZZT"}
    assert set(publish(one, "--add", two)[1]) == {"ONE.ZZT", "TWO.ZZT", "TWO.HLP", "README.TXT"}


def test_a_sequel_is_packed_and_checked(tmp_path, publish):
    save(tmp_path / "TWO.ZZT", world_of_boards(board_with("#go nowhere|", title="Later")))
    status, files, rules = publish(save(tmp_path / "ONE.ZZT", name="TWO"))
    assert (status, set(files)) == (1, {"ONE.ZZT", "TWO.ZZT"})
    assert {"stored-name", "bad-command"} <= set(rules)


@pytest.mark.parametrize(
    ("name", "header", "rule"),
    [
        ("NINECHARS.ZZT", {}, "dos-name"),
        ("A B.ZZT", {}, "dos-name"),
        ("A.B.ZZT", {}, "dos-name"),
        ("AUX.ZZT", {}, "dos-name"),
        ("A.ZZT", {"name": "B"}, "stored-name"),
        ("A.ZZT", {"name": ""}, "stored-name"),
        ("A.SAV", {}, "mid-play"),
        ("A.ZZT", {"saved_game": 1}, "mid-play"),
        ("A.ZZT", {"torch_ticks": 9}, "mid-play"),
        ("A.ZZT", {"energizer_ticks": 9}, "mid-play"),
        ("A.ZZT", {"time_passed": 9}, "mid-play"),
        ("A.ZZT", {"health": 0}, "mid-play"),
    ],
)
def test_what_the_original_would_choke_on_is_a_warning(tmp_path, publish, name, header, rule):
    status, files, rules = publish(save(tmp_path / name, **header))
    assert (status, list(files), rules) == (0, [name[:-3] + "ZZT"], [rule])


@pytest.mark.parametrize(
    ("files", "rules"),
    [
        ({"A.HLP": b"caf\x82\r\nend\n"}, []),
        ({"A.HLP": b"one\ntwo\n"}, ["help-text"]),
        ({"A.HLP": "café\r\n".encode()}, ["help-text"]),
        ({"A.HLP": b"", "A.CHR": b"no font"}, ["bad-looks"]),
        ({"A.HLP": b"", "A.TXT": b"one\ntwo\n"}, ["dos-text"]),
        ({"A.HLP": b"", "a.bat": b"cls\nzzt a\n"}, ["dos-text"]),
        ({"A.HLP": b"", "README": "café\r\n".encode()}, ["dos-text"]),
        ({"A.HLP": b"", "A.TXT": b"caf\x82\r\ntwo\r\n", "A.DOC": b"\0one\ntwo"}, []),
        ({}, ["missing-file"]),
    ],
)
def test_side_files_are_checked(tmp_path, publish, files, rules):
    write(tmp_path, files)
    assert publish(save(tmp_path / "A.ZZT", world_with("Read|!-a;More|")))[2] == rules


def test_a_help_file_that_is_added_from_elsewhere_is_not_missing(tmp_path, publish):
    (tmp_path / "text").mkdir()
    write(tmp_path / "text", {"a.hlp": b"Hello\r\n"})
    world = save(tmp_path / "A.ZZT", world_with("Read|!-a;More|"))
    assert publish(world, "--add", tmp_path / "text/a.hlp")[2] == []


@BOTH_GAMES
@pytest.mark.parametrize(
    ("size", "status", "rules"), [(19_000, 0, []), (20_000, 0, ["nearly-full"]), (20_010, 1, ["limit"])]
)
def test_board_sizes(tmp_path, publish, layout, size, status, rules):
    room = size - len(build_board(board_with("", layout=layout)))
    world = world_with("'" * room, layout=layout)
    assert publish(save(tmp_path / f"A{layout.world_suffix}", world))[::2] == (status, rules)


def test_a_world_too_large_for_dos(tmp_path, publish):
    world = world_of_boards(*(board_with("'" * 18_000) for _ in range(23)))
    assert "memory" in publish(save(tmp_path / "A.ZZT", world))[2]


def test_a_stored_name_cannot_make_a_path_in_the_zip(tmp_path, publish):
    zztpp("dump", save(tmp_path / "A.ZZT", name="../UP"), "--folder", tmp_path / "a")
    assert list(publish(tmp_path / "a")[1]) == ["__UP.ZZT"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("A.ZZT -o A.ZZT --force", "it is being read"),
        ("A.ZZT -o A.TXT --force", "it is being read"),
        ("A.ZZT -o B.BRD", "not a zip"),
        ("B.BRD -o A.ZIP", "one board"),
        ("A.ZZT -o A.ZIP --add gone.txt", "gone.txt: "),
        ("A.ZZT -o A.ZIP --add sub/a.txt", "already packed as A.TXT"),
    ],
)
def test_trouble_gets_one_line_and_writes_nothing(tmp_path, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sub").mkdir()
    write(tmp_path, {"A.TXT": b"One", "sub/a.txt": b"Two", "B.BRD": build_board(board_with())})
    save(tmp_path / "A.ZZT")
    before = {file: file.read_bytes() for file in tmp_path.glob("*.*")}
    assert zztpp("publish", *words.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert {file: file.read_bytes() for file in tmp_path.glob("*.*")} == before


@BOTH_GAMES
def test_the_editor_publishes_what_is_on_the_screen(tmp_path, layout):
    file, expected = whole_game(tmp_path, layout)
    author = Author(file).write_object(9, 9, "#go nowhere").keys("alt+u enter")
    for text in ("Published MILL.ZIP", "Errors: 1", "STORY.HLP", "unsaved changes"):
        assert text in author.text
    files = unzipped(tmp_path / "MILL.ZIP")
    assert files.keys() == expected.keys()
    assert parse_world(files[file.name.upper()]).boards[1].stats[-1].program.startswith(b"#go nowhere")
    assert file.read_bytes() == expected[file.name.upper()]


def test_the_editor_does_not_publish_over_the_zip_that_it_opened(tmp_path):
    with zipfile.ZipFile(tmp_path / "A.ZIP", "w") as archive:
        archive.writestr("A.ZZT", build_world(world_with()))
        archive.writestr("MAP.GIF", b"")
    assert "would be lost" in Author(tmp_path / "A.ZIP").keys("alt+u enter y").text
    assert "MAP.GIF" in unzipped(tmp_path / "A.ZIP")
