import json
from random import Random

import pytest

from tests.desk import Desk
from tests.samples import FIXTURES, WORLDS
from tests.worlds.test_lantern import SOLUTION
from zztpp.cli import main
from zztpp.editor.model.board_order import new_world
from zztpp.formats import Stat, build_world
from zztpp.storage.sources import OUR_WORLD, open_world
from zztpp.ui.zzt.player import Player
from zztpp.ui.zzt.recorder import Recorder
from zztpp.ui.zzt.replays import Replay
from zztpp.zzt.replay.cases import Case
from zztpp.zzt.replay.digests import digests
from zztpp.zzt.replay.recordings import Recording
from zztpp.zzt.replay.rewind import History


def playing(tmp_path, *programs):
    """Objects stand in a row from 31,11, above the player's first step."""
    world = new_world("T")
    for x, program in enumerate(programs, start=31):
        world.boards[1][x, 11] = 36, 0x0F
        world.boards[1].stats.append(Stat(x, 11, cycle=1, p1=2, program=program.replace("|", "\r").encode()))
    (tmp_path / "T.ZZT").write_bytes(build_world(world))
    player = Player(open_world(tmp_path / "T.ZZT"), seed=1)
    desk = Desk(player)
    desk.press("p", gap=3)
    desk.press("right", gap=0.3)
    return desk, player.game


@pytest.mark.parametrize("file", WORLDS[:5], ids=lambda file: file.name)
def test_going_back_passes_through_just_the_states_that_were(file):
    random, history, seen = Random(1), History(), {}
    case = Case.from_json(SOLUTION)
    keys = (
        case.keys
        if file == OUR_WORLD
        else random.choices(["up", "left", "down", "right", ".", "enter"], k=200)
    )
    game = case.begin(open_world(file).world)
    for key in keys[:500]:
        seen[history.steps] = digests(game, [])
        history.note(game, key)
        game.step(key)
    end, last = digests(game, []), history.steps
    while history.go_back(game):
        assert digests(game, []) == seen[history.steps]
    assert history.steps == 0
    for key in keys[:last]:
        game.step(key)
    assert digests(game, []) == end


def test_the_oldest_past_is_dropped_to_stay_within_the_limit():
    game, history = Case().begin(open_world(FIXTURES / "quay.zzt").world), History(most_bytes=20_000)
    for key in ["left", *"." * 600]:
        history.note(game, key)
        game.step(key)
    while history.go_back(game):
        pass
    assert 100 < history.steps < 590


def test_holding_backspace_undoes_death(tmp_path):
    desk, game = playing(tmp_path, "#end|:touch|#endgame|")
    desk.press("up", gap=20)
    assert "Game over" in desk.text
    desk.hold("backspace", 0.2)
    desk.press("left", gap=1)
    assert (game.world.health, "Game over" in desk.text) == (100, False)


def test_a_recording_with_help_and_a_rewind_replays_and_traces(tmp_path, capsys):
    recorder = Recorder(open_world(OUR_WORLD), None, 5, tmp_path / "r.json")
    desk = Desk(recorder)
    desk.press("right", "escape", "h", "down", "escape", "left", "left", gap=1.5)
    desk.hold("backspace", 0.7)
    desk.press("down", "q", "y", gap=1.5)
    assert "Pick a command" in desk.text
    assert main(["replay", str(tmp_path / "r.json"), "--check"]) == 0
    capsys.readouterr()
    main(["trace", str(tmp_path / "r.json")])
    recorded = json.loads((tmp_path / "r.json").read_bytes())
    assert json.loads(capsys.readouterr().out)["states"] == recorded["states"]
    assert (recorded["keys"].split().count("left"), list(recorded["documents"])) == (1, ["GAME.HLP"])


def test_a_replay_is_shown_to_its_end():
    recording = Recording.from_json((FIXTURES / "recording-1.json").read_bytes())
    desk = Desk(Replay(recording, open_world(FIXTURES / "quay.zzt")))
    desk.press("right", "right", gap=1)
    assert " 3 of " in desk.text
    desk.press(" ", gap=10)
    assert "ends here" in desk.text


def test_the_debugger_steps_through_the_commands_of_one_tick(tmp_path):
    desk, _ = playing(tmp_path, "#end|:touch|#set a|#b:go|#end|", "@b|#end|:go|#give gems 2|#end|")
    desk.press("f3", "shift+up", "n")
    assert ("►#set a" in desk.text, "Flags: none" in desk.text) == (True, True)
    desk.press("n")
    assert ("►#b:go" in desk.text, "Flags: 1" in desk.text) == (True, True)
    desk.press("tab")
    assert "stat 2: halted" in desk.text
    desk.press("o", "o")
    assert ("►#give gems 2" in desk.text, "♦0" in desk.text) == (True, True)
    desk.press("t")
    assert "♦2" in desk.text
    desk.press("backspace", "backspace")
    assert "♦0" in desk.text


@pytest.mark.parametrize(
    ("keys", "line", "reason"),
    [
        (["home", "down", "down", "down", "b"], "►#clear a", "Breakpoint"),
        (["l", "enter"], "►:touch", "Label TOUCH"),
        (["f", "enter"], "►#set a", "This sets A"),
        (["f", "B", "enter"], "►#set b", "This sets B"),
    ],
)
def test_breakpoints_stop_play(tmp_path, keys, line, reason):
    desk, game = playing(tmp_path, "#end|:touch|#set a|#clear a|#set b|#end|")
    desk.press("f3", *keys, "escape", "up", gap=0.3)
    assert (line in desk.text, reason in desk.text) == (True, True)
    desk.press("c", "escape", gap=0.3)
    assert ("Health:" in desk.text, "B" in game.world.flags) == (True, True)


@pytest.mark.parametrize(("room", "corner"), [((80, 25), (1, 14)), ((130, 25), (61, 0)), ((80, 40), (1, 25))])
def test_the_debuggers_listing_leaves_the_board_clear_if_there_is_room(tmp_path, room, corner):
    desk, _ = playing(tmp_path, "#end|:touch|#set a|#end|")
    desk.app.room = room
    desk.press("f3")
    assert desk.find("Object, stat 1") == corner
    desk.click("#set a")
    assert "•   3 #set a" in desk.text and "Breaks: 1" in desk.text
