"""Seeded mutations of our own worlds. Each plays or is refused in one line. ZZTPP_FUZZ=N tries N of each."""

import os
import zipfile
from random import Random

import pytest

from tests.desk import Desk
from tests.editor.author import Author
from tests.samples import SUPER_WORLDS, WORLDS, mutated
from zztpp.cli import main
from zztpp.editor.model.board_order import new_world
from zztpp.formats import Stat, Tile, build_world, parse_world
from zztpp.storage.files import FileProblem
from zztpp.storage.sources import OUR_SUPER_WORLD, open_world
from zztpp.ui.zzt.player import Player
from zztpp.ui.zzt.world_assets import read_document
from zztpp.zzt.replay.cases import Case

SEEDS = range(int(os.environ.get("ZZTPP_FUZZ", "3")))
KEYS = [*["up", "down", "left", "right", ".", "shift+left", "enter", "escape"] * 3, "t", "s", "h", " "]
SAMPLES = {"W.ZZT": WORLDS, "W.SZT": [OUR_SUPER_WORLD, *SUPER_WORLDS]}
EXTREMES = [0, 1, -1, -2, 2, 255, 32767, -32768]


def off_the_board(random, board):
    for stat in random.choices(board.stats, k=5):
        stat.x = random.choice([0, board.width + 1, 255, stat.x])
        stat.y = random.choice([0, board.height + 1, 255, stat.y])


def crowd(random, board):
    while len(board.stats) < 200:
        spot = random.randint(1, board.width), random.randint(1, board.height)
        board[spot] = random.randrange(80), 15
        board.stats.append(Stat(*spot, random.choice([0, 1]), 0, 1, *random.randbytes(3)))


def unknown_elements(random, board):
    for _ in range(300):
        board.elements[random.randrange(len(board.elements))] = random.randrange(256)
    for stat in board.stats:
        stat.under = Tile(random.randrange(256), 0)


def rings(random, board):
    for stat in board.stats[1:]:
        if stat.x and stat.y:
            board[stat.x, stat.y] = random.choice([44, 45]), 9
        stat.cycle, stat.follower, stat.leader = 1, *random.choices(range(-2, len(board.stats) + 2), k=2)


def endless_lines(random, board):
    programs = [
        b"#",
        b"#" * 300,
        b"#\r" * 100,
        b"#if not a " * 30,
        b"\r:a\r#a\r",
        b"#all:restart\r",
        b"/" * 200,
        b"/i 0\r?seek 99999\r#change empty stone\r#restart\r",
    ]
    for stat in board.stats[1:][:3]:
        if stat.x and stat.y:
            board[stat.x, stat.y] = 36, 9
        stat.program, stat.cycle, stat.bound_to = random.choice(programs), 1, 0


def extreme_values(random, board):
    for stat in board.stats:
        for name in random.sample(["cycle", "step_x", "step_y", "position", "follower", "leader"], 2):
            setattr(stat, name, random.choice(EXTREMES))
        stat.bound_to = random.choice([0, 0, 0, 1, 999])


def extreme_settings(random, board):
    settings = board.settings
    settings.camera_x, settings.camera_y, settings.time_limit = random.choices(EXTREMES, k=3)
    settings.exits, settings.reenter = tuple(random.choices([0, 1, 2, 33, 255], k=4)), 1
    for stat in board.stats:
        stat.under = Tile(random.choice([1, 4, 11, 48, 49, 50, 51]), 0)
    player = board.stats[0]
    player.x, player.y = random.choice([1, board.width]), random.choice([1, board.height])


SORTS = [
    mutated,
    off_the_board,
    crowd,
    unknown_elements,
    rings,
    endless_lines,
    extreme_values,
    extreme_settings,
]


def spoilt(samples, sort, seed):
    random = Random(seed)
    data = random.choice(samples).read_bytes()
    if sort is mutated:
        return mutated(random, data)
    world = parse_world(data)
    world.current_board = random.randrange(len(world.boards))
    sort(random, world.boards[world.current_board])
    return build_world(world)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("sort", SORTS)
@pytest.mark.parametrize("name", SAMPLES)
def test_a_spoilt_world_works_in_every_tool_or_is_refused(name, sort, seed, tmp_path, capsysbinary):
    (file := tmp_path / name).write_bytes(spoilt(SAMPLES[name], sort, seed))
    commands = (
        ["info"],
        ["check"],
        ["dump", "-o", str(tmp_path / "a.json")],
        ["diff", str(SAMPLES[name][1])],
        ["render", "-o", str(tmp_path / "a.png")],
    )
    statuses = [main([*command, str(file)]) for command in commands]
    if statuses[0]:
        assert (statuses, capsysbinary.readouterr().err.count(b"\n")) == ([2] * 5, 5)
        return
    assert max(statuses) < 2
    assert main(["build", str(tmp_path / "a.json"), "-o", str(tmp_path / "built")]) == 0
    assert (tmp_path / "built").read_bytes() == file.read_bytes()
    desk = Desk(Player(open_world(file), seed=seed))
    for key in ["p", "enter", "left", "up", "f3", "escape", "backspace", "right"]:
        desk.press(key, gap=0.4)
        assert desk.text
    game = Case(seed=seed).begin(open_world(file).world)
    for key in Random(seed).choices(KEYS, k=60):
        game.step(key)
    assert len(parse_world(build_world(game.as_world())).boards) == len(open_world(file).world.boards)
    author = Author(file)
    for key in [
        "ctrl+s",
        "end",
        "enter",
        "escape",
        "escape",
        "ctrl+t",
        "escape",
        "i",
        "escape",
        "ctrl+a",
        "ctrl+c",
    ]:
        assert author.keys(key).text
    assert author.keys("ctrl+v enter f5").text


def test_a_zip_bomb_is_refused_unread(tmp_path):
    with zipfile.ZipFile(tmp_path / "b.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("A.ZZT", bytes(65 << 20))
    with pytest.raises(FileProblem, match="64 MB"):
        open_world(tmp_path / "b.zip")


@pytest.mark.parametrize("seed", range(40))
def test_a_spoilt_zip_opens_or_is_refused(tmp_path, seed):
    random = Random(seed)
    with zipfile.ZipFile(tmp_path / "z.zip", "w", random.choice([0, 8, 12, 14])) as archive:
        archive.writestr("in/A.ZZT", build_world(new_world("A")))
    (tmp_path / "z.zip").write_bytes(mutated(random, (tmp_path / "z.zip").read_bytes()))
    assert main(["info", str(tmp_path / "z.zip")]) in (0, 2)


def test_nothing_leads_out_of_the_worlds_folder(tmp_path, data_folder):
    (inside := tmp_path / "in").mkdir()
    (tmp_path / "SECRET.HLP").write_text("secret")
    (inside / "W.ZZT").write_bytes(build_world(new_world("../../OUT")))
    with zipfile.ZipFile(inside / "z.zip", "w") as archive:
        archive.writestr("../UP.ZZT", (inside / "W.ZZT").read_bytes())
    with pytest.raises(FileProblem, match=r"no \.ZZT"):
        open_world(inside / "z.zip")
    source = open_world(inside / "W.ZZT")
    for link in ("../SECRET.HLP", "..\\SECRET.HLP", "*../SECRET.HLP", str(tmp_path / "SECRET.HLP")):
        assert read_document(source, link) == b""
    Desk(Player(source)).press("p", "right", "s", "enter", gap=2)
    assert [file.parent.parent for file in data_folder.rglob("*.SAV")] == [data_folder / "saves"]
