import subprocess
import sys

import pytest

from zztpp.formats import FormatError
from zztpp.zzt.replay.cases import Case


def test_a_case_needs_only_its_world_and_may_carry_other_fields():
    assert Case.from_json({"world": "A.ZZT", "keys": "up .", "states": []}) == Case(
        world="A.ZZT", keys=["up", "."]
    )


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ([], "object"),
        ({}, "world"),
        ({"world": "A", "seed": "1"}, "seed"),
        ({"world": "A", "board": 1.5}, "board"),
        ({"world": "A", "mode": "fly"}, "mode"),
        ({"world": "A", "keys": "jump"}, "jump"),
        ({"world": "A", "documents": {"A.HLP": 1}}, "documents"),
    ],
)
def test_a_bad_case_is_refused_with_the_field_at_fault(values, named):
    with pytest.raises(FormatError, match=named):
        Case.from_json(values)


def test_starting_a_game_does_not_load_msgspec():
    code = "import sys, zztpp.zzt.replay.cases; sys.exit('msgspec' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
