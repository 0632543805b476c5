import doctest
from pathlib import Path

import pytest

from zztpp import api, docs


def test_the_manuals_examples_run():
    failed, tried = doctest.testfile(str(Path(docs.__file__).with_name("library.md")), module_relative=False)
    assert (failed, tried > 15) == (0, True)


def test_mistakes_raise_what_is_documented(tmp_path):
    world = api.load_world(api.OUR_WORLD)
    with pytest.raises(api.FileProblem, match=r"none\.zzt"):
        api.load_world(tmp_path / "none.zzt")
    with pytest.raises(ValueError, match="boards 0 to"):
        api.Game(world, board=99)
    with pytest.raises(ValueError, match="jump"):
        api.Game(world).step("jump")
