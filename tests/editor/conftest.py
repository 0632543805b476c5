import pytest

from tests.editor.author import Author
from zztpp.storage.sources import OUR_WORLD


@pytest.fixture
def author(tmp_path):
    """At 5,5 of a new world."""
    return Author(tmp_path / "NEW.ZZT").at(5, 5)


@pytest.fixture
def lantern(tmp_path):
    (tmp_path / "LANTERN.ZZT").write_bytes(OUR_WORLD.read_bytes())
    return Author(tmp_path / "LANTERN.ZZT")
