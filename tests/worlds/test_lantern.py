"""Our own world. The solution's digests were read out of the original, so it is won there too."""

import gzip
import json
from pathlib import Path

from zztpp.cli.trace import trace
from zztpp.storage.sources import OUR_WORLD, open_world
from zztpp.zzt.replay.cases import Case
from zztpp.zzt.state.events import Notice

SOLUTION = json.loads(
    gzip.decompress((Path(__file__).parents[2] / "fixtures" / "lantern-solution.jsonl.gz").read_bytes())
)


def test_the_solution_visits_every_board_and_ends_with_the_lantern_lit():
    case, world = Case.from_json(SOLUTION), open_world(OUR_WORLD).world
    game = case.begin(world)
    visited, read, events = set(), set(), []
    for key in case.keys:
        events += game.step(key)
        visited.add(game.boards.current)
        read.update(game.window.lines if game.window else [game.board.settings.message])
    assert visited == set(range(1, len(world.boards)))
    assert any("THE END" in line for line in read)
    assert "Game over" in game.board.settings.message
    assert [line for line in read if line.startswith("ERR")] == []
    assert [event for event in events if isinstance(event, Notice)] == []


def test_the_original_plays_the_solution_just_as_we_do():
    ours = trace(Case.from_json(SOLUTION), open_world(OUR_WORLD).world)
    for part in ("states", "sounds", "screens"):
        assert ours[part] == SOLUTION[part]
