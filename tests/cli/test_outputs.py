"""What the commands may write over, and what they do when they cannot write."""

import io
import json
import os
import subprocess
import sys
import unicodedata
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from tests.samples import FIXTURES
from zztpp.cli import main
from zztpp.cli.common import expand_wildcards
from zztpp.formats import Stat, build_board, build_world, parse_world
from zztpp.storage.file_kinds import FileKind, kind_of, kind_of_file
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.font_palette import standard_looks
from zztpp.ui.toolkit.image_files import write_gif
from zztpp.zzt.state.clock import BEAT_SECONDS
from zztpp.zzt.tools.dump import build, dump

QUAY, DUMP, RECORDING = FIXTURES / "quay.zzt", FIXTURES / "dump-1.json", FIXTURES / "recording-1.json"
FORTRESS = FIXTURES / "fortress-1.world"


def zztpp(*words):
    return main([*map(str, words)])


def quay(**changes):
    world = parse_world(QUAY.read_bytes())
    for name, value in changes.items():
        setattr(world, name, value)
    return world


def written(write):
    write(stream := io.BytesIO())
    return stream.getvalue()


def zipped(stream):
    with zipfile.ZipFile(stream, "w") as archive:
        archive.write(QUAY, "QUAY.ZZT")


SAMPLES = {
    FileKind.WORLD: QUAY.read_bytes(),
    FileKind.SAVE: build_world(quay(saved_game=1)),
    FileKind.BOARD: build_board(quay().boards[1]),
    FileKind.SUPER_ZZT: b"\xfe\xff" + bytes(1100),
    FileKind.LIBRARY: (FIXTURES / "things.zzl").read_bytes(),
    FileKind.DUMP: DUMP.read_bytes(),
    FileKind.RECORDING: RECORDING.read_bytes(),
    FileKind.FORTRESS_WORLD: FORTRESS.read_bytes(),
    FileKind.FORTRESS_SITE: (FIXTURES / "ruin-1.site").read_bytes(),
    FileKind.PNG: written(lambda stream: Image.new("P", (1, 1)).save(stream, "png")),
    FileKind.GIF: written(lambda stream: Image.new("P", (1, 1)).save(stream, "gif")),
    FileKind.ARRAYS: written(lambda stream: np.savez(stream, a=[1])),
    FileKind.ZIP: written(zipped),
    FileKind.TEXT: b'{"version": 3, "name": "a package"}',
    FileKind.UNKNOWN: b"SQLite format 3" + bytes(40_000),
}
COMMANDS = {
    "play": (FileKind.RECORDING, "play", QUAY, "--record"),
    "render": (FileKind.PNG, "render", QUAY, "-o"),
    "diff": (FileKind.PNG, "diff", QUAY, QUAY, "--png"),
    "replay": (FileKind.GIF, "replay", RECORDING, "--last", 2, "--gif"),
    "dump": (FileKind.DUMP, "dump", QUAY, "-o"),
    "build": (FileKind.WORLD, "build", DUMP, "-o"),
    "build a board": (FileKind.BOARD, "build", FIXTURES / "board-dump-1.json", "-o"),
    "map --png": (FileKind.PNG, "fortress", "map", FORTRESS, "--png"),
    "map --npz": (FileKind.ARRAYS, "fortress", "map", FORTRESS, "--npz"),
    "export": (FileKind.FORTRESS_WORLD, "fortress", "export", FORTRESS, "-o"),
    "export --site": (
        FileKind.FORTRESS_SITE,
        "fortress",
        "export",
        FIXTURES / "adventure-1.world",
        "--site",
        "-o",
    ),
    "export-zzt": (FileKind.WORLD, "fortress", "export-zzt", FORTRESS, "-o"),
}


@pytest.fixture(autouse=True)
def no_window(monkeypatch):
    monkeypatch.setattr("zztpp.cli.play.show", lambda *_: None)


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_file_is_known_by_what_it_holds(kind):
    assert kind_of(SAMPLES[kind]) is kind


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-le", "utf-16-be"])
def test_a_dump_is_a_dump_in_any_encoding(encoding):
    mark = "" if encoding == "utf-8-sig" else "\ufeff"
    assert kind_of((mark + DUMP.read_text("utf-8")).encode(encoding)) is FileKind.DUMP


@pytest.mark.parametrize("command", COMMANDS)
def test_no_output_replaces_a_file_of_another_kind_unless_forced(command, tmp_path, capsys):
    (kind, *words), file = COMMANDS[command], tmp_path / "file"
    for other in SAMPLES.keys() - {kind}:
        file.write_bytes(SAMPLES[other])
        assert zztpp(*words, file) == 2
        refusal = f"zztpp: {file}: it is {other.value}, not {kind.value}; --force replaces it\n"
        assert capsys.readouterr().err == refusal
        assert file.read_bytes() == SAMPLES[other]
    assert zztpp(*words, file, "--force") == 0
    assert kind_of_file(file) is kind
    assert zztpp(*words, file) == (2 if kind is FileKind.FORTRESS_WORLD else 0)


def test_an_empty_file_is_written_and_a_link_is_judged_by_its_target(tmp_path):
    (tmp_path / "empty").touch()
    (tmp_path / "world").write_bytes(QUAY.read_bytes())
    (tmp_path / "link.png").symlink_to("world")
    assert zztpp("render", QUAY, "-o", tmp_path / "empty") == 0
    assert zztpp("render", QUAY, "-o", tmp_path / "link.png") == 2


@pytest.mark.parametrize("name", [".", "missing/a.gif", "run.json"])
def test_an_impossible_output_is_refused_before_any_work_even_if_forced(name, tmp_path, monkeypatch):
    (tmp_path / "run.json").write_bytes(RECORDING.read_bytes())
    monkeypatch.delattr("zztpp.cli.replay.read_file")
    assert zztpp("replay", tmp_path / "run.json", "--gif", tmp_path / name, "--force") == 2


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("words", [("info", QUAY), ("dump", QUAY), ("--help",)], ids=str)
def test_output_to_a_full_disk_gives_one_line(words):
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "zztpp", *words]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, env=buffered)
    assert result.stderr == "zztpp: the output could not be written: No space left on device\n"
    assert result.returncode == 2


def test_an_unbuffered_dump_that_runs_out_of_room_is_not_cut_short_in_silence(tmp_path):
    resource = pytest.importorskip("resource")
    with (tmp_path / "dump").open("wb") as output:
        result = subprocess.run(
            [sys.executable, "-uBm", "zztpp", "dump", QUAY],
            stdout=output,
            stderr=subprocess.PIPE,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
        )
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)


@pytest.mark.parametrize("escaped", [False, True])
def test_a_dump_with_decomposed_accents_builds_the_same_world(escaped):
    world = quay(name="Café")
    world.boards[1].elements[:256] = range(256)
    world.boards[1].stats.append(Stat(5, 5, program=bytes(range(256))))
    text = unicodedata.normalize("NFD", dump(world))
    assert text != dump(world)
    assert build((json.dumps(json.loads(text)) if escaped else text).encode()) == build_world(world)


@pytest.mark.parametrize(("name", "junk"), [("A.BRD", b""), ("a.brd", b"\x1a\0junk"), ("board", b"")])
def test_a_board_is_dumped_and_built_byte_for_byte(name, junk, tmp_path, capsys):
    (board := tmp_path / name).write_bytes(SAMPLES[FileKind.BOARD] + junk)
    assert zztpp("dump", board, "-o", tmp_path / "dump") == 0
    assert zztpp("build", tmp_path / "dump", "-o", tmp_path / "again") == 0
    assert (tmp_path / "again").read_bytes() == board.read_bytes()
    assert zztpp("info", board, "--json") == 0
    listed = json.loads(capsys.readouterr().out)["boards"]
    zztpp("info", QUAY, "--json")
    assert listed == json.loads(capsys.readouterr().out)["boards"][1:2]


def test_the_first_version_of_a_boards_dump_still_builds():
    assert build((FIXTURES / "board-dump-1.json").read_bytes()) == SAMPLES[FileKind.BOARD]


def test_a_board_is_compared_with_a_board_or_with_its_namesake_in_a_world(tmp_path, capsys):
    board, a, b = quay().boards[1], tmp_path / "A.BRD", tmp_path / "B.BRD"
    a.write_bytes(build_board(board))
    board.title = "Other"
    b.write_bytes(build_board(board))
    assert (zztpp("diff", a, a), zztpp("diff", a, QUAY), zztpp("diff", QUAY, a)) == (0, 0, 0)
    assert (zztpp("diff", a, b, "--png", tmp_path / "d.png"), zztpp("diff", QUAY, b, "--board", 1)) == (1, 1)
    assert capsys.readouterr().out == f"board 0: title: {quay().boards[1].title} -> Other\n" * 2
    assert (zztpp("diff", b, QUAY), zztpp("diff", a, b, "--run")) == (2, 2)


def test_wildcards_are_expanded_only_on_windows(tmp_path, monkeypatch):
    (folder := tmp_path / "[old]").mkdir()
    for name in ("B.ZZT", "A.ZZT", "A.SAV"):
        (folder / name).touch()
    patterns = [folder / "*.ZZT", folder / "?.SAV", folder / "*.BRD"]
    monkeypatch.setattr(sys, "platform", "linux")
    assert expand_wildcards(patterns) == patterns
    monkeypatch.setattr(sys, "platform", "win32")
    assert [file.name for file in expand_wildcards(patterns)] == ["A.ZZT", "B.ZZT", "A.SAV", "*.BRD"]


@pytest.mark.parametrize("beats", [1 / 8, 1, 2, 3])
def test_a_gif_lasts_as_long_as_the_game_did(beats, tmp_path):
    screens = [CellScreen(4, 1) for _ in range(200)]
    for number, screen in enumerate(screens):
        screen.write(0, 0, str(number), 0x0F)
    write_gif(tmp_path / "a.gif", [(screen, beats * BEAT_SECONDS) for screen in screens], standard_looks())
    with Image.open(tmp_path / "a.gif") as gif:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    # The last picture stays for one more second.
    assert sum(durations) / 1000 == pytest.approx(200 * beats * BEAT_SECONDS + 1, abs=0.006)
    assert min(durations) >= 20


def test_a_map_holds_only_its_fields_even_with_an_older_numpy(tmp_path, monkeypatch):
    def save_as_before_numpy_2_2(stream, **arrays):
        with zipfile.ZipFile(stream, "w") as archive:
            for name, array in arrays.items():
                with archive.open(f"{name}.npy", "w") as member:
                    np.save(member, array)

    monkeypatch.setattr(np, "savez_compressed", save_as_before_numpy_2_2)
    assert zztpp("fortress", "map", FORTRESS, "--npz", tmp_path / "m.npz") == 0
    with np.load(tmp_path / "m.npz") as arrays:
        assert [name for name in arrays if arrays[name].ndim != 2] == ["biome_names"]
