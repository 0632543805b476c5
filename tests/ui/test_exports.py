"""The screens' exports never replace a file of another kind."""

import pytest

from tests.desk import Desk
from tests.editor.author import Author
from tests.samples import FIXTURES
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.ui.fortress.world.world_view import WorldView

SITE, QUAY = (FIXTURES / "ruin-1.site").read_bytes(), (FIXTURES / "quay.zzt").read_bytes()


def name_the_file(desk, name):
    desk.press(*["backspace"] * 30)
    desk.type(f"{name}\n")


def is_refused(desk):
    return "choose another name" in " ".join(desk.text.split()) and "Replace it?" not in desk.text


@pytest.mark.parametrize("keys", ["s", "t e enter", "o s enter", "e alt+s"])
def test_the_editor_refuses_a_file_of_another_kind(keys, tmp_path):
    (tmp_path / "a.x").write_bytes(SITE)
    author = Author(tmp_path / "NEW.ZZT").write_object(5, 5, "@One\n").keys(keys)
    name_the_file(author, "a.x")
    assert is_refused(author)
    assert (tmp_path / "a.x").read_bytes() == SITE


@pytest.mark.parametrize("export", ["the world", "the latest ruin", "the legends", "the map"])
def test_the_fortress_refuses_a_file_of_another_kind(export, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.x").write_bytes(QUAY)
    (tmp_path / "w.world").write_bytes((FIXTURES / "adventure-1.world").read_bytes())
    desk = Desk(WorldView(OpenWorld.open(tmp_path / "w.world")))
    desk.press("x")
    desk.click(f"Export {export}")
    name_the_file(desk, "a.x")
    assert is_refused(desk)
    assert (tmp_path / "a.x").read_bytes() == QUAY
