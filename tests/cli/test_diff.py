import gzip
import json

import numpy as np
import pytest
from PIL import Image

from tests.samples import RECORDED
from zztpp.cli import main
from zztpp.editor.model.board_edits import erase
from zztpp.editor.model.board_order import new_board
from zztpp.formats import build_world, parse_world
from zztpp.storage.sources import OUR_WORLD
from zztpp.zzt.tools.differences import compare

CASES = [
    json.loads(line) for line in gzip.decompress((RECORDED / "saves.jsonl.gz").read_bytes()).splitlines()
]
SAVED = {case["name"]: case for case in CASES if "save" in case}


def lantern():
    return parse_world(OUR_WORLD.read_bytes())


def told(a, b):
    return [str(difference) for difference in compare(a, b)]


def run(capsys, case, *options, save=None):
    files = RECORDED / case["world"], save or RECORDED / case["save"]
    status = main(["diff", *map(str, files), "--run", "--json", *map(str, options)])
    return status, json.loads(capsys.readouterr().out)


def test_junk_is_no_difference():
    a, b = lantern(), lantern()
    a.keys[0], b.keys[0], b.trailing, b.unused = 1, 255, b"junk", b"x" * 14
    b.boards[1].stats[3].address, b.boards[1].settings.unused = 77, b"y" * 16
    assert build_world(a) != build_world(b)
    assert told(a, b) == []


def test_counters_flags_and_programs():
    b = lantern()
    b.ammo, b.flags[3] = 9, "LIT"
    stat = next(stat for stat in b.boards[1].stats if stat.program.startswith(b"@Harbour"))
    stat.program = stat.program.replace(b"/i\r", b"/n\r", 1)
    ammo, flag, program = compare(lantern(), b)
    assert (str(ammo), str(flag)) == ("world: ammo: 0 -> 9", "world: flag added: LIT")
    assert {"-/i", "+/n"} < set(program.lines)


def test_removing_a_stat_shifts_neither_the_others_nor_their_links():
    b = lantern()
    for board in b.boards:
        if len(board.stats) > 2 and not any(stat.bound_to == 1 for stat in board.stats):
            erase(board, [(board.stats[1].x, board.stats[1].y)])
    found = [d for d in compare(lantern(), b) if d.part == "stat" and d.field not in ("leader", "follower")]
    assert len(found) > 5
    assert {(d.stat, d.field, d.b) for d in found} == {(1, "stat", None)}


def test_a_board_that_was_added_shifts_no_other():
    b = lantern()
    b.boards.append(new_board("More"))
    assert told(lantern(), b) == ["board 12: board added: More"]


def test_the_orphan_marker_is_named():
    case = SAVED["layouts/0-after-1"]
    a, b = (parse_world((RECORDED / case["save"]).read_bytes()) for _ in range(2))
    a.boards[0].stats[1].leader, b.boards[0].stats[1].leader = -1, -2
    assert "leader: none -> 0xFFFE (the mark of a segment with no leader)" in told(a, b)[0]


def test_exit_codes_and_the_picture(tmp_path, capsys):
    b = lantern()
    b.boards[2][1, 1] = 0, 0
    (tmp_path / "b.zzt").write_bytes(build_world(b))
    assert main(["diff", str(OUR_WORLD), str(OUR_WORLD)]) == 0
    assert main(["diff", str(OUR_WORLD), str(tmp_path / "none")]) == 2
    assert main(["diff", str(OUR_WORLD), str(tmp_path / "b.zzt"), "--png", str(tmp_path / "d.png")]) == 1
    assert capsys.readouterr().out.startswith("board 2 at 1,1: tile: ")
    pixels = np.array(Image.open(tmp_path / "d.png"))
    assert pixels.shape == (26 * 14, 121 * 8)
    assert (pixels[14, :8] == 13).all()
    assert (pixels[14, 61 * 8 :][:8] == 13).all()


@pytest.mark.parametrize("name", SAVED)
def test_every_save_of_the_original_is_reached_by_its_case(name, capsys):
    case = SAVED[name]
    assert run(capsys, case, "--board", case["board"], "--keys", case["keys"], "--seed", case["seed"])[0] == 0


@pytest.mark.parametrize("name", [name for name in SAVED if name.startswith("layouts")])
def test_the_seed_and_even_the_keys_are_found(name, capsys):
    assert run(capsys, SAVED[name], "--keys", SAVED[name]["keys"])[0] == 0
    assert run(capsys, SAVED[name], "--ticks", 20)[0] == 0


def test_an_altered_field_is_told_from_what_varies_with_the_seed(tmp_path, capsys):
    case = next(case for name, case in SAVED.items() if name.startswith("saved-elements"))
    save = parse_world((RECORDED / case["save"]).read_bytes())
    save.torches = 77
    (tmp_path / "s.sav").write_bytes(build_world(save))
    options = "--board", case["board"], "--keys", case["keys"], "--seeds", case["seed"] + 2
    status, answer = run(capsys, case, *options, save=tmp_path / "s.sav")
    assert (status, answer["seed"]) == (1, case["seed"])
    assert [(d["field"], d["b"], d["varies_with_seed"]) for d in answer["differences"]] == [
        ("torches", 77, False)
    ]


def test_with_the_wrong_seeds_random_differences_are_said_to_vary(capsys):
    case = max((c for name, c in SAVED.items() if name.startswith("saved-elements")), key=lambda c: c["seed"])
    _, answer = run(capsys, case, "--board", case["board"], "--keys", case["keys"], "--seeds", case["seed"])
    assert any(difference["varies_with_seed"] for difference in answer["differences"])
