import gzip
import json

import pytest

from tests.samples import FIXTURES, SUPER_WORLDS
from tests.scenes import room, world
from zztpp.cli import main
from zztpp.formats import build_world, parse_world
from zztpp.storage.sources import OUR_WORLD
from zztpp.zzt.replay.cases import Case
from zztpp.zzt.state.events import Saved


def saved(file, keys, folder, **case):
    game = Case(**case).begin(parse_world(file.read_bytes()))
    (save,) = (event for key in [*keys, "s", "enter"] for event in game.step(key) if isinstance(event, Saved))
    (folder / "GAME.SAV").write_bytes(save.data)
    return folder / "GAME.SAV"


@pytest.fixture(scope="module")
def late_save(tmp_path_factory):
    """Our world, saved shortly before its end."""
    case = json.loads(gzip.decompress((FIXTURES / "lantern-solution.jsonl.gz").read_bytes()))
    keys, game = case["keys"].split(), Case(seed=case["seed"]).begin(parse_world(OUR_WORLD.read_bytes()))
    ticks = [count for count, key in enumerate(keys, 1) if game.step(key) is not None and game.at == "tick"]
    return saved(
        OUR_WORLD, keys[: ticks[len(ticks) * 4 // 5]], tmp_path_factory.mktemp("save"), seed=case["seed"]
    )


def diff(capsys, *arguments):
    status = main(["diff", *map(str, arguments)])
    printed = capsys.readouterr()
    return status, printed.out + printed.err


def test_a_screenful_comes_first_and_detail_on_request(late_save, capsys):
    status, text = diff(capsys, OUR_WORLD, late_save, "--progress")
    assert status == 0
    assert text.startswith("GAME.SAV can have come from playing LANTERN.ZZT. It needs no cheat.\n")
    assert len(text.splitlines()) <= 24
    assert max(map(len, text.splitlines())) <= 80
    assert diff(capsys, OUR_WORLD, late_save, "--progress", "--detail")[1].count("\nBoard ") > 5
    assert diff(capsys, OUR_WORLD, late_save, "--progress", "--board", 2)[1].count("\nBoard ") == 1


def test_json_and_the_exit_code(late_save, tmp_path, capsys):
    save = parse_world(late_save.read_bytes())
    save.boards[3].title, save.flags[-1] = "Mine", "MADEUP"
    (tmp_path / "x.sav").write_bytes(build_world(save))
    status, text = diff(capsys, OUR_WORLD, tmp_path / "x.sav", "--progress", "--json")
    answer = json.loads(text)
    assert (status, answer["possible"], len(answer["boards"])) == (1, False, 12)
    assert [(f["board"], "Mine" in f["what"]) for f in answer["impossible"]] == [(3, True)]
    assert [(f["board"], "MADEUP" in f["what"]) for f in answer["cheats"]] == [(None, True)]


@pytest.mark.parametrize(
    ("other", "words"), [(FIXTURES / "quay.zzt", "another world"), (SUPER_WORLDS[0], "Super")]
)
def test_a_save_of_another_world_gets_one_finding(other, words, late_save, capsys):
    status, text = diff(capsys, other, late_save, "--progress")
    assert (status, len(text.splitlines())) == (1, 3)
    assert words in text


@pytest.mark.parametrize(
    "options", ["--progress --run", "--progress --seed 0", "--detail", "--progress --board 99"]
)
def test_options_that_do_not_fit_are_refused(options, late_save, capsys):
    status, text = diff(capsys, OUR_WORLD, late_save, *options.split())
    assert (status, len(text.splitlines())) == (2, 1)


def test_a_long_result_is_summed_up_first(late_save, capsys):
    count = len(json.loads(diff(capsys, OUR_WORLD, late_save, "--json")[1])["differences"])
    summary = diff(capsys, OUR_WORLD, late_save)[1].partition("\n\n")[0].splitlines()
    assert summary[0].startswith(f"{count} differences, on ")
    assert summary[-1].startswith("--progress tells")
    assert len(summary) <= 16


def test_run_finds_the_time_on_a_title_board_that_counts_in_a_loop(tmp_path, capsys):
    title = room("@a.", a="@a\n:loop\n#give score 1\n/e\n/w\n#loop")
    (file := tmp_path / "T.ZZT").write_bytes(build_world(world(room("@..."), title=title)))
    save = saved(file, [*"." * 37, "p", "right", "right"], tmp_path, mode="title")
    status, text = diff(capsys, file, save, "--run", "--seeds", 1)
    assert (status, text) == (0, "Reached with seed 0, 37 ticks on the title board.\n")


@pytest.mark.parametrize(("file", "start"), [(OUR_WORLD, "p"), (SUPER_WORLDS[-2], "enter")])
def test_run_allows_for_the_title_board_of_both_games(file, start, tmp_path, capsys):
    keys = ["left"]
    save = saved(file, [*"." * 25, start, *keys], tmp_path, mode="title", seed=2, board=1)
    options = "--run", "--json", "--board", 1, "--keys", " ".join(keys), "--ticks", 40, "--seeds", 3
    status, text = diff(capsys, file, save, *options)
    assert (status, json.loads(text)["keys"].split()[:1]) == (0, keys)
    assert 0 < json.loads(text)["title_ticks"] <= 25
