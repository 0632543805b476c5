from tests.real_window import RealWindow, needs_x, x_server
from zztpp.formats import parse_world
from zztpp.storage.sources import OUR_WORLD, open_world


@needs_x
def test_our_world_is_played_saved_quit_and_restored(tmp_path):
    world = open_world(OUR_WORLD).world
    start = world.boards[world.current_board].stats[0]
    with x_server() as display:
        with RealWindow(display, tmp_path) as window:
            window.see("LANTERN")
            window.press("p")
            window.see("Pausing...")
            window.press("Right")
            window.see("Harbourmistress")
            window.press("Escape")
            window.see("Harbourmistress", there=False)
            window.press("question")
            window.see("▼")
            window.press(*"ammo", "Return")
            window.see(f"Ammo:{world.ammo + 5} ")
            window.press("s")
            window.see("Save game:")
            window.press(*"one", "Return")
            window.see("Saved as")
            window.press("q")
            window.see("End this game?")
            window.press("y")
            window.see("Pick a command")
            window.press("q")
            window.see("Quit ZZT?")
            window.press("y")
            assert window.exit_code() == 0

        save = parse_world((tmp_path / "zztpp/saves/LANTERN/ONE.SAV").read_bytes())
        assert save.boards[save.current_board].stats[0].x == start.x + 1

        with RealWindow(display, tmp_path) as window:
            window.see("Restore game")
            window.press("r")
            window.see("» ONE")
            window.press("Return")
            assert f"Ammo:{world.ammo + 5} " in window.see("Pausing...")


@needs_x
def test_a_fortress_is_founded_dug_and_saved(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.real_window.PATIENCE", 180)  # The kernels may have to be compiled.
    with x_server() as display, RealWindow(display, tmp_path, "fortress", "--quick", "--seed", 1) as window:
        window.enlarge_text_until("Speed x1")
        window.press("s", "Return", "Return", "greater")
        window.see("stair")
        window.press("Escape", "Return")
        window.see("Continue the fortress")
        window.press("Escape", "Escape")
        assert window.exit_code() == 0
    assert len(list(tmp_path.glob("zztpp/fortress/*.world"))) == 1
