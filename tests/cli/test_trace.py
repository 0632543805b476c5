import json

import pytest

from zztpp.cli import main
from zztpp.storage.sources import OUR_WORLD

CASE = {"name": "walk", "world": str(OUR_WORLD), "seed": 5, "keys": "right . left"}


def test_a_case_file_may_have_a_bom_crlf_and_blank_lines(tmp_path, capsys):
    file = tmp_path / "cases.jsonl"
    file.write_bytes(f"\ufeff{json.dumps(CASE)}\r\n\r\n".encode())
    assert main(["trace", str(file)]) == 0
    assert len(json.loads(capsys.readouterr().out)["states"]) == 4
    assert main(["trace", "--step", "0", str(file)]) == 0
    assert json.loads(capsys.readouterr().out)["at"] == "pause"


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"keys": "jump"}, "line 1: 'jump' is not a key"), ({"world": "gone.zzt"}, "gone.zzt: No such file")],
)
def test_a_bad_case_gets_one_line(tmp_path, capsys, change, cause):
    file = tmp_path / "cases.jsonl"
    file.write_text(json.dumps(CASE | change))
    assert main(["trace", str(file)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
