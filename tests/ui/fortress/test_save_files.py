"""The fortress's screens lose no play, and no input breaks them."""

import random
import time

import pytest

from tests.desk import Desk
from tests.fortress import kit
from tests.ui.fortress.test_screens import KEYS, desk_at, finish
from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.saves.world_file import state_hash, to_bytes
from zztpp.fortress.worldgen.creation import Creation
from zztpp.storage.files import FileProblem
from zztpp.storage.fortress.file_names import new_world_file
from zztpp.storage.fortress.reading import read_campaign
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress.colony.fort_view import FortView
from zztpp.ui.fortress.title_view import FortressMenu
from zztpp.ui.fortress.waiting import Waiting
from zztpp.ui.fortress.worldgen_view import WorldgenView
from zztpp.ui.toolkit.app import App, Mouse
from zztpp.ui.toolkit.shutdown import keep_all_work


def adventuring():
    game = kit.campaign()
    game.set_out("dwarf")
    return game


@pytest.fixture(params=[lambda: kit.settled()[0], adventuring], ids=["fortress", "adventure"])
def played(request, tmp_path):
    """A game that is ahead of its save."""
    desk, opened = desk_at(tmp_path, request.param())
    desk.press(".", ".")
    assert not holds(opened.file, opened)
    return desk, opened


def holds(file, opened):
    return state_hash(read_campaign(file)) == state_hash(opened.campaign)


def opening(file):
    desk = Desk(FortressMenu(first=lambda menu: menu.open(file, "resume")))
    finish(desk)
    return desk


def test_a_signal_saves(played):
    desk, opened = played
    keep_all_work(desk.app, after_error=False)
    assert holds(opened.file, opened)


def test_a_signal_rescues_a_game_whose_file_was_replaced(played, tmp_path):
    desk, opened = played
    opened.file.write_bytes(b"theirs")
    keep_all_work(desk.app, after_error=False)
    assert opened.file.read_bytes() == b"theirs"
    assert [holds(file, opened) for file in tmp_path.glob("*.rescued*")] == [True]


@pytest.mark.parametrize(
    ("answer", "shown", "left"),
    [
        ("o", "w-2.world", ["w-2.world", "w.world"]),
        ("l", "w.world", ["w.world", "w.world.rescued"]),
        ("d", "w.world", ["w.world"]),
    ],
)
def test_play_is_rescued_after_an_error_and_offered_at_the_next_start(played, tmp_path, answer, shown, left):
    desk, opened = played
    good = opened.file.read_bytes()
    keep_all_work(desk.app, after_error=True)
    opened.close()
    desk = opening(opened.file)
    assert "rescued" in desk.text
    desk.press(answer)
    finish(desk)
    again = desk.app.top.open_world
    assert again.file.name == shown and holds(again.file, opened) == (answer == "o")
    again.close()
    assert opened.file.read_bytes() == good and sorted(file.name for file in tmp_path.iterdir()) == left


def test_a_damaged_rescue_is_refused_and_the_save_still_opens(tmp_path):
    (tmp_path / "w.world").write_bytes(to_bytes(kit.campaign()))
    (tmp_path / "w.world.rescued").write_bytes(b"junk")
    desk = opening(tmp_path / "w.world")
    for answer in ("escape", "o"):
        desk.press(answer)
        finish(desk)
        desk.app.drop(tmp_path / "w.world")
        finish(desk)
    assert "not a fortress" in desk.text
    desk.press("l")
    finish(desk)
    assert "Embark here" in desk.text


def test_a_game_whose_file_was_replaced_is_saved_under_another_name(played, tmp_path):
    desk, opened = played
    opened.file.write_bytes(b"theirs")
    desk.app.quit()
    assert "another program" in desk.text
    desk.press("s", "enter")
    assert not desk.app.running and holds(tmp_path / "w-2.world", opened)
    assert (tmp_path / "w.world").read_bytes() == b"theirs"
    with pytest.raises(FileProblem, match="open in another"):
        OpenWorld.open(tmp_path / "w-2.world")


def test_the_end_of_a_game_that_could_not_be_saved_is_asked_about_on_closing(tmp_path):
    desk, opened = desk_at(tmp_path, kit.settled()[0])
    opened.file.write_bytes(b"theirs")
    desk.press("escape", "end", "enter", "y", "n", "escape", "escape")
    assert "not saved" in desk.text
    desk.press("s", "enter")
    assert not desk.app.running and read_campaign(tmp_path / "w-2.world").legacy.ruins


def test_a_world_is_locked_until_it_is_closed(tmp_path):
    (tmp_path / "w.world").write_bytes(to_bytes(kit.campaign()))
    first = opening(tmp_path / "w.world")
    assert "open in another" in " ".join(opening(tmp_path / "w.world").text.split())
    first.press("escape")
    assert "Embark here" in opening(tmp_path / "w.world").text


@pytest.mark.parametrize("end", [App.quit, lambda app: keep_all_work(app, after_error=False)])
def test_ending_does_not_wait_for_the_compiler(monkeypatch, end):
    def compile_until(_say, cancelled):
        deadline = time.monotonic() + 10
        while not cancelled() and time.monotonic() < deadline:
            time.sleep(0.001)
        outcomes.append("given up" if cancelled() else "compiled")
        return not cancelled()

    outcomes = []
    monkeypatch.setattr("zztpp.ui.fortress.waiting.prepare_kernels", compile_until)
    end(App(Waiting("Opening", lambda: outcomes.append("worked"), id)))
    assert outcomes == ["given up"]


def test_dangling_links_and_folders_in_the_fortress_folder_are_passed_over():
    new_world_file("Real").write_bytes(to_bytes(kit.campaign()))
    new_world_file("Gone").symlink_to("nowhere")
    new_world_file("Folder").mkdir()
    assert "Real" in Desk(FortressMenu()).text
    assert new_world_file("Gone").name == "Gone-2.world"


SCREENS = {
    "menu": lambda _: Desk(FortressMenu()),
    "forming": lambda _: Desk(WorldgenView(Creation(read_raws(), 1, 17, 5), id)),
    "sandbox": lambda _: Desk(FortView(kit.drawn("D7_L+"), None)),
    "world": lambda folder: desk_at(folder, kit.campaign())[0],
    "fortress": lambda folder: desk_at(folder, kit.settled()[0])[0],
    "adventure": lambda folder: desk_at(folder, adventuring())[0],
}
WAYS_IN = {
    "menu": ["", "n", "o"],
    "forming": [""],
    "sandbox": ["", *"bpojukmta", "enter"],
    "world": ["", *"elszxa"],
    "fortress": ["", *"dbpojukmta", "enter", "u enter", "o n", "escape down down down enter"],
    "adventure": ["", *"ilbat", "escape"],
}


@pytest.mark.parametrize("screen", SCREENS)
def test_no_input_breaks_a_screen(tmp_path, monkeypatch, screen):
    monkeypatch.chdir(tmp_path)
    # Making a world or a site is slow, and the screens that they lead to are tried on their own.
    monkeypatch.setattr(FortressMenu, "_generate", lambda *_: None)
    monkeypatch.setattr("zztpp.ui.fortress.world.world_view.WorldView._begin", lambda *_: None)
    dice, desk = random.Random(1), SCREENS[screen](tmp_path)
    app, stack = desk.app, list(desk.app.views)
    for way_in in WAYS_IN[screen]:
        app.views[:] = stack
        app.room = dice.choice([(80, 25), (131, 44)])
        desk.press(*way_in.split())
        entered = list(app.views)
        for _ in range(40):
            app.views[:] = entered
            app.screen()
            column, row = (dice.randrange(-2, size + 2) for size in app.room)
            action = dice.choice(["press", "press", "drag", "release", "move"])
            app.mouse(Mouse(action, column, row, dice.choice(["left", "left", "middle", "right"])))
            app.wheel(dice.choice([-40, -1, 1, 40]))
            app.key(dice.choice([*KEYS, "é", "ctrl+s", "f5", "delete", "pagedown", "home"]))
            if dice.random() < 0.1:
                app.drop(dice.choice([tmp_path, tmp_path / "missing"]))
            desk.wait(0.01)
            assert not app.running or desk.text.strip()
