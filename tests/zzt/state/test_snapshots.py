import pytest

from tests.samples import RECORDED
from tests.scenes import scene
from tests.zzt.replay.test_recordings import RECORDINGS
from zztpp.formats import parse_world
from zztpp.zzt.game import Game
from zztpp.zzt.replay.cases import Case
from zztpp.zzt.replay.digests import digests


@pytest.mark.parametrize("recording", RECORDINGS[::4], ids=lambda recording: recording["name"])
def test_a_new_game_goes_on_from_a_snapshot_as_the_original_did(recording):
    case = Case.from_json(recording)
    game = case.begin(parse_world((RECORDED / case.world).read_bytes()))
    for step, key in enumerate(case.keys, start=1):
        if step % 20 == 1 and game.can_snapshot:
            snapshot, game = game.snapshot(), Game()
            game.resume(snapshot)
        now = digests(game, game.step(key))
        assert (now.state, now.screen) == (recording["states"][step], recording["screens"][step])


def test_there_is_no_snapshot_in_the_middle_of_a_tick():
    game = scene("@a", a="One\nTwo")
    game.wait()
    with pytest.raises(RuntimeError, match="between the ticks"):
        game.snapshot()
