"""Our own Super ZZT world. The solution's digests were read out of the original, so it is won there too."""

import gzip
import json

from tests.samples import FIXTURES
from tests.ui.zzt.playing import Playing
from zztpp.cli import main
from zztpp.cli.trace import trace
from zztpp.storage.sources import OUR_SUPER_WORLD, OUR_WORLD, open_world
from zztpp.zzt.replay.cases import Case
from zztpp.zzt.state.events import Notice

SOLUTION = json.loads(gzip.decompress((FIXTURES / "undertow-solution.jsonl.gz").read_bytes()))


def test_the_solution_visits_every_board_and_ends_with_the_wheel_turning():
    case, world = Case.from_json(SOLUTION), open_world(OUR_SUPER_WORLD).world
    game = case.begin(world)
    visited, read, events = set(), set(), []
    for key in case.keys:
        events += game.step(key)
        visited.add(game.boards.current)
        read.update(game.window.lines if game.window else game.display.message(game))
    assert visited == set(range(len(world.boards)))
    assert ("$THE END" in read, game.world.stones, game.world.health) == (True, 4, 0)
    assert [line for line in read if line.startswith("ERR")] == []
    assert [event for event in events if isinstance(event, Notice)] == []


def test_the_original_plays_the_solution_just_as_we_do():
    ours = trace(Case.from_json(SOLUTION), open_world(OUR_SUPER_WORLD).world)
    for part in ("states", "sounds", "screens"):
        assert ours[part] == SOLUTION[part]


def test_the_check_finds_nothing(capsys):
    assert main(["check", str(OUR_SUPER_WORLD), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == []


def test_it_is_picked_from_the_first_title_screen():
    desk = Playing(OUR_WORLD)
    desk.press("w")
    assert "__pycache__" not in desk.text
    desk.click("Our own Super ZZT world")
    desk.press("enter", "enter", "p", "enter")
    assert (desk.game.playing, desk.game.board.title) == (True, "The Valley")
