import json
from random import Random

import numpy as np
import pytest
from PIL import Image

from tests.samples import FIXTURES, RECORDED, WORLDS, mutated
from zztpp.cli import main
from zztpp.formats import SUPER_ZZT, ZZT, FormatError, build_world, parse_world
from zztpp.storage.sources import OUR_WORLD
from zztpp.zzt.tools.dump import build, dump
from zztpp.zzt.tools.dump.symbols import spelling_of

QUAY, DUMP, RECORDING = FIXTURES / "quay.zzt", FIXTURES / "dump-1.json", FIXTURES / "recording-1.json"


def zztpp(*words):
    return main([*map(str, words)])


@pytest.mark.parametrize(
    "file", [*WORLDS[:4], *sorted((RECORDED / "saves").iterdir())[:4]], ids=lambda f: f.name
)
def test_dump_and_build_give_the_same_bytes_even_of_a_damaged_file(file):
    random, whole = Random(file.name), file.read_bytes()
    for data in (whole, *(mutated(random, whole) for _ in range(6))):
        try:
            world = parse_world(data)
        except FormatError:
            continue
        assert build(dump(world).encode()) == data


def test_every_element_has_its_own_symbol():
    symbols = spelling_of(ZZT).symbols
    assert (len(set(symbols)), symbols[47:54], symbols[41]) == (256, "1234567", "Ω")
    symbols = spelling_of(SUPER_ZZT).symbols
    assert (len(set(symbols)), symbols[73:80], symbols[69]) == (256, "1234567", "°")


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_version_1_of_a_dump_builds_however_it_was_saved(tmp_path, encoding, newline):
    (tmp_path / "d.json").write_text(DUMP.read_text("utf-8"), encoding, newline=newline)
    assert zztpp("build", tmp_path / "d.json", "-o", tmp_path / "W.ZZT") == 0
    assert (tmp_path / "W.ZZT").read_bytes() == QUAY.read_bytes()


def test_an_edited_dump_builds_with_its_edits(capsysbinary):
    zztpp("dump", RECORDED / "saves" / "layouts-0-after-1.sav")
    values = json.loads(capsysbinary.readouterr().out)
    values["name"], values["boards"][0]["stats"][1]["program"] = "NEW", ["Hi ☺"]
    world = parse_world(build(json.dumps(values).encode()))
    assert (world.name, world.boards[0].stats[1].program) == ("NEW", b"Hi \x01\r")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 99', "newer zztpp"),
        ('"title"', '"titel"', "titel"),
        ('"Quay"', '"Qu€y"', "board 1: 'Qu€y' has '€'"),
        ('"x": 30', '"x": 300', "x cannot be 300"),
        ('"▓▓', '"▓', "row 1 of elements"),
        ("{", "[", "line"),
    ],
)
def test_a_bad_dump_gets_one_line(tmp_path, capsys, old, new, cause):
    (tmp_path / "d.json").write_text(DUMP.read_text("utf-8").replace(old, new, 1), "utf-8")
    assert zztpp("build", tmp_path / "d.json", "-o", tmp_path / "W.ZZT") == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert ("d.json" in line, cause in line, (tmp_path / "W.ZZT").exists()) == (True, True, False)


def test_info_prints_users_text_as_text(tmp_path, capsys):
    world = parse_world(QUAY.read_bytes())
    world.boards[1].title = "\x1b[2Jx"
    (tmp_path / "w").write_bytes(build_world(world))
    zztpp("info", tmp_path / "w")
    assert "←[2Jx" in capsys.readouterr().out
    zztpp("info", "--json", OUR_WORLD)
    assert json.loads(capsys.readouterr().out)["boards"][1]["title"] == "Port Glimmer"


def test_render_draws_a_board_and_an_atlas(tmp_path):
    assert zztpp("render", QUAY, "--board", 1, "-o", tmp_path / "b.png") == 0
    assert zztpp("render", QUAY, "--atlas", "-o", tmp_path / "a.png") == 0
    board, atlas = (np.array(Image.open(tmp_path / name)) for name in ("b.png", "a.png"))
    assert board.shape == (350, 480)
    assert (atlas[14:, -480:] == board).all()
    assert zztpp("render", QUAY, "--board", 2, "-o", tmp_path / "b.png") == 2


def test_an_input_is_never_written_over(tmp_path):
    (file := tmp_path / "w.zzt").write_bytes(QUAY.read_bytes())
    assert zztpp("render", file, "-o", file) == zztpp("play", file, "--record", file) == 2
    assert file.read_bytes() == QUAY.read_bytes()


def test_version_1_of_a_recording_replays_and_a_changed_world_is_caught(tmp_path, capsys):
    assert zztpp("replay", RECORDING, "--check") == 0
    (tmp_path / "w.zzt").write_bytes(QUAY.read_bytes().replace(b"Ahoy", b"Ohoy"))
    assert zztpp("replay", RECORDING, "--check", "--world", tmp_path / "w.zzt") == 1
    assert "step 0 differs from the recording in its state" in capsys.readouterr().out
    (tmp_path / "r.json").write_bytes(RECORDING.read_bytes())
    assert zztpp("replay", tmp_path / "r.json", "--check") == 2


def test_the_first_step_that_differs_is_named(tmp_path, capsys):
    values = json.loads(RECORDING.read_bytes())
    values["screens"][3] = values["states"][5] = "0"
    (tmp_path / "r.json").write_text(json.dumps(values))
    assert zztpp("replay", tmp_path / "r.json", "--check", "--world", QUAY) == 1
    assert "step 3 differs from the recording in its screen" in capsys.readouterr().out


def test_a_gif_ends_on_the_picture_that_the_game_ends_on(tmp_path):
    count = len(json.loads(RECORDING.read_bytes())["states"])
    zztpp("replay", RECORDING, "--gif", tmp_path / "all.gif")
    zztpp("replay", RECORDING, "--gif", tmp_path / "last.gif", "--first", count - 1)
    whole, last = Image.open(tmp_path / "all.gif"), Image.open(tmp_path / "last.gif")
    assert whole.n_frames > 5
    whole.seek(whole.n_frames - 1)
    assert whole.convert("RGB").tobytes() == last.convert("RGB").tobytes()


@pytest.mark.parametrize(
    ("words", "file", "cause"),
    [
        ("build -o out", QUAY, "it is a ZZT world, not a dump"),
        ("build -o out", RECORDING, "it is a recording, not a dump"),
        ("build -o out", "empty", "the file is empty"),
        ("build -o out", "text", "not a dump: its JSON has a mistake: Expecting value: line 1"),
        ("replay --check", QUAY, "it is a ZZT world, not a recording"),
        ("replay --check", FIXTURES / "dump-2.json", "it is a dump, not a recording"),
        ("trace", QUAY, "it is a ZZT world, not a recording"),
    ],
)
def test_an_input_of_another_kind_is_named_for_what_it_is(tmp_path, monkeypatch, capsys, words, file, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").touch()
    (tmp_path / "text").write_text("hello")
    assert zztpp(*words.split(), file) == 2
    assert capsys.readouterr().err.startswith(f"zztpp: {file}: {cause}")


def test_options_can_be_cut_as_short_as_before_there_were_more(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr("zztpp.cli.play.show", lambda _, arguments: shown.append(arguments.fullscreen))
    assert (zztpp("play", "--f"), shown) == (0, [True])
    assert zztpp("diff", QUAY, OUR_WORLD, "--p", tmp_path / "a.png") == 1
    assert Image.open(tmp_path / "a.png").format == "PNG"


def test_an_atlas_that_is_too_large_is_refused_with_its_own_shape(tmp_path, capsys):
    world = parse_world(OUR_WORLD.read_bytes())
    for _ in range(40):
        world.boards.append(world.boards[0].copy())
    (tmp_path / "W.ZZT").write_bytes(build_world(world))
    assert zztpp("render", tmp_path / "W.ZZT", "--atlas", "--scale", 8, "-o", tmp_path / "a.png") == 2
    error = capsys.readouterr().err
    assert "over the limit" in error and f"1 by {len(world.boards)}" not in error
